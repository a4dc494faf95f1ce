//! Screenshots as players send them, for the tests and the benchmark of `locate`.

use flagstone::{Cell, Facing, Frame, Pack, Pose, Viewer};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice};
use std::collections::BTreeMap;
use std::path::Path;

const VIEWPORT: [u32; 4] = [0, 33, 224, 136];
const FILTERS: [FilterType; 3] = [FilterType::Nearest, FilterType::Triangle, FilterType::Lanczos3];

pub struct Shot {
    pub pose: Pose,
    /// Whether every other pose differs clearly in a hundredth of the viewport's worth of pixels.
    pub is_distinct: bool,
}

fn draw(pack: &Pack, pose: Pose, scale: u32, tick: u32) -> RgbImage {
    let (mut viewer, mut frame) =
        (Viewer::new(pack, pose).unwrap(), Frame::new(scale as usize).unwrap());
    viewer.wait(tick);
    viewer.draw(&mut frame);
    let bytes = frame.pixels().iter().flat_map(|it| it.to_le_bytes().into_iter().take(3));
    RgbImage::from_raw(320 * scale, 200 * scale, bytes.collect()).unwrap()
}

fn viewport(screen: &RgbImage) -> RgbImage {
    let [left, top, width, height] = VIEWPORT.map(|it| it * screen.width() / 320);
    imageops::crop_imm(screen, left, top, width, height).to_image()
}

fn look_alike(a: &RgbImage, b: &RgbImage) -> bool {
    let differs = |(a, b): &(&Rgb<u8>, &Rgb<u8>)| (0..3).any(|it| a[it].abs_diff(b[it]) > 24);
    a.pixels().zip(b.pixels()).filter(differs).nth(224 * 136 / 100).is_none()
}

/// A gradient with windows on it, full of lines that stand for text.
pub fn desktop(dice: &mut Dice, width: u32, height: u32) -> RgbImage {
    let base: [u8; 3] = dice.random();
    let mut desktop =
        RgbImage::from_fn(width, height, |x, y| Rgb(base.map(|it| it / 2 + ((x + y) / 40) as u8)));
    for _ in 0..6 {
        let (paper, ink): ([u8; 3], [u8; 3]) = dice.random();
        let (across, down) = (dice.random_range(80..width), dice.random_range(60..height));
        let window = RgbImage::from_fn(across, down, |x, y| {
            Rgb(if y < 22 || y % 14 < 7 && (x * 7 + y * 13) % 11 < 4 { ink } else { paper })
        });
        let [x, y] = [width, height].map(|side| dice.random_range(-200..i64::from(side) - 100));
        imageops::overlay(&mut desktop, &window, x, y);
    }
    desktop
}

/// Writes shots of random poses into a folder, and gives each by its file's name.
pub fn write_shots(pack: &Pack, folder: &Path, count: usize, seed: u64) -> BTreeMap<String, Shot> {
    let mut dice = Dice::seed_from_u64(seed);
    let cells = (0..64 * 64).map(|it| Cell { x: it % 64, y: it / 64 });
    let facings = [Facing::North, Facing::East, Facing::South, Facing::West];
    let places = (0..8).flat_map(|level| cells.clone().map(move |cell| (level, cell)));
    let poses = places.flat_map(|(level, cell)| facings.map(|facing| Pose { level, cell, facing }));
    let poses = poses.filter(|&pose| Viewer::new(pack, pose).is_ok());
    let frames = Vec::from_iter(poses.map(|pose| {
        let screen = draw(pack, pose, 1, 0);
        (pose, [viewport(&screen), screen])
    }));
    std::fs::create_dir_all(folder).unwrap();
    let shots = (0..count).map(|number| {
        let (pose, own) = &frames[dice.random_range(0..frames.len())];
        let (layout, scale) = (
            ["screen", "viewport", "bordered", "desktop"][number % 4],
            [1, 1, 2, 4][dice.random_range(0..4)],
        );
        let (screen, part) =
            (draw(pack, *pose, scale, dice.random_range(0..12)), usize::from(layout != "viewport"));
        let source = if part == 0 { viewport(&screen) } else { screen };
        let factor = dice.random_range(0.8..4.0) / scale as f32;
        let tallness = if dice.random_range(0..3) == 0 { 1.2 } else { 1.0 };
        let [width, height] = [source.width() as f32, source.height() as f32 * tallness]
            .map(|it| (it * factor) as u32);
        let mut shot = imageops::resize(&source, width, height, FILTERS[dice.random_range(0..3)]);
        let surround = match layout {
            "bordered" => Some(RgbImage::new(
                width + dice.random_range(0..400),
                height + dice.random_range(0..200),
            )),
            "desktop" => Some(desktop(&mut dice, 1920, 1080)),
            _ => None,
        };
        if let Some(mut surround) = surround {
            let [x, y] = [surround.width() - width, surround.height() - height]
                .map(|it| dice.random_range(0..=it));
            imageops::overlay(&mut surround, &shot, x.into(), y.into());
            shot = surround;
        }
        let format = ["png", "jpg", "jpg", "bmp", "webp"][number % 5];
        let name = format!("{number:03}-{layout}-{scale}x.{format}");
        if format == "jpg" {
            let file = std::io::BufWriter::new(std::fs::File::create(folder.join(&name)).unwrap());
            JpegEncoder::new_with_quality(file, dice.random_range(50..95))
                .encode_image(&shot)
                .unwrap();
        } else {
            shot.save(folder.join(&name)).unwrap();
        }
        let is_distinct =
            frames.iter().all(|(other, it)| other == pose || !look_alike(&own[part], &it[part]));
        (name, Shot { pose: *pose, is_distinct })
    });
    shots.collect()
}

/// How `locate --json` did on a folder of shots.
#[derive(Debug, Default)]
pub struct Score {
    pub distinct: usize,
    /// The shots of distinct poses that it got wrong.
    pub missed: Vec<String>,
    pub confidently_wrong: Vec<String>,
    pub sure: usize,
    /// Those in which it says that more than a hundredth differs.
    pub noisy: Vec<String>,
}

pub fn score(shots: &BTreeMap<String, Shot>, json: &serde_json::Value) -> Score {
    let mut score = Score::default();
    assert_eq!(json["shots"].as_array().unwrap().len(), shots.len());
    for found in json["shots"].as_array().unwrap() {
        let name = found["shot"].as_str().unwrap();
        let Shot { pose, is_distinct } = &shots[name];
        let (is_right, is_sure) =
            (found["pose"] == pose.to_string(), found["confidence"] == "sure");
        let told = || format!("{name} of {pose}: {} {}", found["pose"], found["confidence"]);
        score.distinct += usize::from(*is_distinct);
        score.sure += usize::from(is_sure);
        score.missed.extend((*is_distinct && !is_right).then(told));
        score.confidently_wrong.extend((is_sure && !is_right).then(told));
        score
            .noisy
            .extend((found["difference"]["different_pixels"].as_u64() > Some(640)).then(told));
    }
    score
}
