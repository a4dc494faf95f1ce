//! Checks the committed creatures and props against what the viewer assumes about them.

use flagstone_art::{BUILT_IN, PACKS};
use image::RgbaImage;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const VIEWS: [&str; 3] = ["front", "side", "back"];
/// These stand four to a cell.
const SMALL: [&str; 4] = ["cellar_rat", "gloom_bat", "lantern_wisp", "tomb_beetle"];
const FLYERS: [&str; 2] = ["gloom_bat", "lantern_wisp"];

/// The pictures of a folder, by their names without `.png`.
type Folder = BTreeMap<String, RgbaImage>;

fn by_name<T>(folder: &Path, open: fn(&Path) -> T) -> BTreeMap<String, T> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_stem().unwrap().to_string_lossy().into(), open(&path))).collect()
}

fn pictures_in(folder: &Path) -> Folder {
    by_name(folder, |file| image::open(file).unwrap().into_rgba8())
}

fn creatures() -> BTreeMap<String, Folder> {
    let creatures = by_name(&BUILT_IN.gfx_folder().join("3DView/creatures"), pictures_in);
    assert!(creatures.len() >= 14);
    creatures
}

/// Those of every pack.
fn props() -> Folder {
    PACKS.iter().flat_map(|pack| pictures_in(&pack.gfx_folder().join("3DView/props"))).collect()
}

fn folders() -> impl Iterator<Item = (String, Folder)> {
    creatures().into_iter().chain([("props".into(), props())])
}

fn without_glow(folder: &Folder) -> impl Iterator<Item = (&String, &RgbaImage)> {
    folder.iter().filter(|(name, _)| !name.ends_with(".glow"))
}

/// `name`, `name-2` and so on, up to the first that is missing.
fn series<'a>(folder: &'a Folder, name: &str) -> Vec<&'a RgbaImage> {
    let names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name}-{n}")));
    names.map_while(|name| folder.get(&name)).collect()
}

fn is_cycle(frames: &[&RgbaImage]) -> bool {
    frames.len() == 4 && (0..4).all(|i| !frames[..i].contains(&frames[i]))
}

/// Whether a pixel is of the body, and not of its shadow.
fn is_body(pixel: &image::Rgba<u8>) -> bool {
    pixel[3] > 128
}

#[test]
fn every_view_stands_and_moves() {
    for (creature, folder) in creatures() {
        for view in VIEWS {
            let (idle, walk) = (series(&folder, view), series(&folder, &format!("{view}_walk")));
            assert!(idle.len() == 1 || is_cycle(&idle), "{creature} {view} idles badly");
            let moves = is_cycle(if walk.is_empty() { &idle } else { &walk });
            assert!(moves, "{creature} {view} lacks four different frames to move with");
        }
    }
}

#[test]
fn the_second_pose_changes_the_silhouette() {
    for (creature, folder) in creatures() {
        for view in VIEWS {
            let (calm, acting) = (&folder[view], &folder[&format!("{view}_on")]);
            let pairs = calm.pixels().zip(acting.pixels());
            let changed = pairs.filter(|(a, b)| is_body(a) != is_body(b)).count();
            let percent = 100 * changed / calm.pixels().filter(|pixel| is_body(pixel)).count();
            assert!(percent >= 10, "{creature} {view}_on differs by {percent}%");
        }
    }
}

#[test]
fn every_face_shows_in_the_dark() {
    let mut dark = Vec::new();
    for (creature, folder) in creatures() {
        for (name, _) in without_glow(&folder).filter(|(name, _)| !name.starts_with("back")) {
            let glow = &folder[&format!("{name}.glow")];
            let lit = |x, y| glow.get_pixel_checked(x, y).is_some_and(is_body);
            let square = |x, y| lit(x, y) && lit(x + 1, y) && lit(x, y + 1) && lit(x + 1, y + 1);
            if !glow.enumerate_pixels().any(|(x, y, _)| square(x, y)) {
                dark.push(format!("{creature}/{name}"));
            }
        }
    }
    assert!(dark.is_empty(), "no light of 2x2 pixels in {dark:?}");
}

#[test]
fn the_pictures_of_a_view_or_a_prop_have_one_size() {
    for (owner, folder) in folders() {
        for (name, picture) in without_glow(&folder) {
            let series = name.split('-').next().unwrap();
            let first = &folder[series.trim_end_matches("_on").trim_end_matches("_walk")];
            assert_eq!(picture.dimensions(), first.dimensions(), "{owner}/{name}");
        }
    }
}

#[test]
fn a_glow_layer_is_a_part_of_its_picture() {
    for (owner, folder) in folders() {
        for (name, glow) in &folder {
            let Some(picture) = name.strip_suffix(".glow").map(|name| &folder[name]) else {
                continue;
            };
            assert_eq!(glow.dimensions(), picture.dimensions(), "{owner}/{name}");
            assert!(glow.pixels().any(is_body), "{owner}/{name} is blank");
            let agrees = glow.pixels().zip(picture.pixels()).all(|(a, b)| a[3] == 0 || a == b);
            assert!(agrees, "{owner}/{name} strays from its picture");
        }
    }
}

#[test]
fn everything_fits_its_cell() {
    for (owner, folder) in folders() {
        let (widest, tallest) = match owner.as_str() {
            // A landmark is as wide as its cell, and sinks into the floor by a part of that.
            "props" => (150, 120),
            small if SMALL.contains(&small) => (56, 112),
            _ => (128, 112),
        };
        for (name, picture) in &folder {
            let (width, height) = picture.dimensions();
            assert!(width <= widest && height <= tallest, "{owner}/{name} is {width}x{height}");
        }
    }
}

#[test]
fn flyers_hang_over_their_shadows() {
    let creatures = creatures();
    for flyer in FLYERS {
        for (name, picture) in without_glow(&creatures[flyer]) {
            let clear_below = picture.rows().rev().take(30).flatten().all(|pixel| !is_body(pixel));
            let shadow = picture[(picture.width() / 2, picture.height() - 1)][3] > 0;
            assert!(clear_below && shadow, "{flyer}/{name}");
        }
    }
}

#[test]
fn fires_flicker_and_shine() {
    let props = props();
    for name in ["brazier", "candelabra", "cauldron", "furnace_on"] {
        assert!(is_cycle(&series(&props, name)), "{name}");
        assert!(props.contains_key(&format!("{name}.glow")), "{name}");
    }
}
