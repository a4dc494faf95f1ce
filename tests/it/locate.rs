//! `flagstone locate`

use crate::shots::{desktop, score, write_shots};
use crate::support::Scratch;
use flagstone::Pack;
use image::imageops::{self, FilterType};
use image::{DynamicImage, Rgba};
use rand::SeedableRng;

/// As a JPEG of another size, which records nothing.
fn send(scratch: &Scratch, from: &str, to: &str) {
    let sent = imageops::resize(&scratch.read_png(from), 800, 600, FilterType::Triangle);
    DynamicImage::from(sent).to_rgb8().save(scratch.write(to, "").path(to)).unwrap();
}

#[test]
fn shots_as_players_send_them_are_located() {
    let scratch = Scratch::new();
    let shots = write_shots(&Pack::built_in(), &scratch.path("shots"), 20, 1);
    let score = score(&shots, &scratch.run("locate shots --json").json());
    assert!(score.distinct >= 12 && score.sure >= 10 && score.missed.len() <= 1, "{score:#?}");
    assert!(score.confidently_wrong.is_empty() && score.noisy.is_empty(), "{score:#?}");
}

#[test]
fn what_differs_beyond_the_noise_is_shown() {
    let scratch = Scratch::new();
    scratch.run("render -o f.png").exits(0);
    let mut frame = scratch.read_png("f.png");
    imageops::overlay(
        &mut frame,
        &image::RgbaImage::from_pixel(12, 10, Rgba([0, 255, 0, 255])),
        100,
        60,
    );
    send(scratch.write_png("f.png", &frame), "f.png", "bug.jpg");
    let found = scratch.run("locate bug.jpg --json -o out.png").exits(0).json();
    assert_eq!(found["pose"], Pack::built_in().start().to_string());
    assert_eq!(found["candidates"][0]["pose"], found["pose"]);
    assert_eq!(found["difference"]["region_count"], 1);
    for (key, wanted) in [("left", 100), ("top", 60), ("width", 12), ("height", 10)] {
        assert!(
            found["difference"]["regions"][0][key].as_i64().unwrap().abs_diff(wanted) <= 3,
            "{found}"
        );
    }
    assert_eq!(scratch.read_png("out.png").dimensions(), (960, 200));
    scratch.run("locate f.png").exits(0).says("(sure). Beyond noise, 120 pixels differ");
    scratch.run("locate f.png -o f.png").exits(2).says("is an input");
}

#[test]
fn a_picture_of_anything_else_is_given_no_pose() {
    let scratch = Scratch::new();
    scratch.run("generate --seed 3 -o other").exits(0);
    scratch.run("render other -o f.png").exits(0);
    send(&scratch, "f.png", "shots/other.jpg");
    std::fs::copy(scratch.path("f.png"), scratch.path("shots/other.png")).unwrap();
    desktop(&mut SeedableRng::seed_from_u64(1), 1280, 800)
        .save(scratch.path("shots/desktop.png"))
        .unwrap();
    for side in [1, 500] {
        scratch.write_png(&format!("shots/black-{side}.png"), &image::RgbaImage::new(side, side));
    }
    let found =
        scratch.write("shots/cut.png", "not a picture").run("locate shots --json").exits(1).json();
    let shots = found["shots"].as_array().unwrap();
    assert!(shots.len() == 6 && shots.iter().all(|it| it["pose"].is_null()), "{found}");
    assert_eq!(shots.iter().filter(|it| it["error"].is_string()).count(), 1);
    scratch.run("locate shots/other.jpg other").exits(0);
    scratch.run("locate shots/cut.png").exits(2).says("not a PNG, JPEG");
}

#[test]
fn a_pose_is_read_wherever_another_program_has_put_it() {
    let scratch = Scratch::new();
    scratch.run("render --at 0,4,6,west -o f.png").exits(0);
    let mut bytes = std::fs::read(scratch.path("f.png")).unwrap();
    let start = bytes.windows(4).position(|it| it == b"tEXt").unwrap() - 4;
    let end = start + 12 + usize::from(bytes[start + 3]);
    let chunk = Vec::from_iter(bytes.drain(start..end));
    bytes.splice(bytes.len() - 12..bytes.len() - 12, chunk);
    let found =
        scratch.write("f.png", bytes).run("render --at f.png -o g.png --json").exits(0).json();
    assert_eq!(found["pose"], "0,4,6,west");
}
