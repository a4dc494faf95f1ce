//! `render --animate`

use crate::support::Scratch;
use image::codecs::{gif::GifDecoder, png::PngDecoder};
use image::{AnimationDecoder, Frame};
use std::io::Cursor;

#[test]
fn a_clip_has_the_frames_that_render_draws_at_their_times() {
    let scratch = Scratch::new();
    scratch.write("walk.txt", "forward; wait 6");
    for name in ["clip.png", "clip.gif"] {
        scratch.run(&format!("render --replay walk.txt --tick 6 --animate -o {name}")).exits(0);
        let file = Cursor::new(std::fs::read(scratch.path(name)).unwrap());
        let frames = match name {
            "clip.png" => PngDecoder::new(file).unwrap().apng().unwrap().into_frames(),
            _ => GifDecoder::new(file).unwrap().into_frames(),
        };
        let frames: Vec<Frame> = frames.collect_frames().unwrap();
        // A step takes 12 ticks, and the last frame stays for 30.
        assert_eq!(frames.len(), 24 / 2 + 1);
        let time: std::time::Duration =
            frames.iter().map(|it| std::time::Duration::from(it.delay())).sum();
        assert!(time.as_millis().abs_diff(900) <= 5, "{time:?}");
        for index in [0, 3, 8, 12] {
            scratch.run(&format!("render --during forward --tick {} -o f.png", 2 * index)).exits(0);
            let (ours, theirs) = (scratch.read_png("f.png"), frames[index].buffer());
            let error: u64 =
                ours.iter().zip(theirs.iter()).map(|(a, b)| u64::from(a.abs_diff(*b))).sum();
            assert!(
                error <= if name == "clip.png" { 0 } else { 2 * ours.len() as u64 },
                "{name} {index} {error}"
            );
        }
    }
}

#[test]
fn a_clip_that_cannot_be_made_is_refused() {
    let scratch = Scratch::new();
    for (options, words) in [
        ("--animate -o a.gif", "no time passes"),
        ("--animate --tick 99999 -o a.gif", "limit of 18000"),
        ("--animate --tick 9 --every 1 -o a.gif", "--every 2"),
        ("--animate --tick 9 -o a.mp4", "not a .mp4"),
        ("--tick 9 -o a.gif", "not a .gif"),
    ] {
        scratch.run(&format!("render {options}")).exits(2).says(words);
    }
    assert!(scratch.files("").is_empty());
}
