//! Checks the committed scenery against what the viewer assumes about it.

use flagstone_art::PACKS;
use image::RgbaImage;
use std::ops::Range;

/// The picture at `path` in the first pack that has it.
fn open(path: &str) -> RgbaImage {
    let mut files = PACKS.iter().map(|pack| pack.gfx_folder().join(path));
    let file = files.find(|file| file.exists()).unwrap_or_else(|| panic!("{path} is missing"));
    image::open(file).unwrap_or_else(|error| panic!("{path}: {error}")).into_rgba8()
}

fn files_in(folder: &str) -> Vec<String> {
    let file = |path: &str| Some(path.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
    let pictures = PACKS.iter().flat_map(|pack| pack.pictures());
    let files: Vec<_> = pictures.filter_map(|picture| file(&picture.path)).collect();
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

/// How many of the pixels that are not clear lie inside a box, and how many outside it.
fn drawn(path: &str, columns: Range<u32>, rows: Range<u32>) -> (usize, usize) {
    let image = open(path);
    let (inside, outside): (Vec<_>, Vec<_>) = (image.enumerate_pixels())
        .filter(|(_, _, pixel)| pixel[3] > 0)
        .partition(|(x, y, _)| columns.contains(x) && rows.contains(y));
    (inside.len(), outside.len())
}

#[test]
fn openings_are_left_clear() {
    for name in ["alcove", "alcove_arched", "altar"] {
        assert_eq!(drawn(&format!("3DView/ornaments/{name}.png"), 48..144, 36..92).0, 0, "{name}");
    }
    assert_eq!(drawn("3DView/ground/pit_rim.png", 12..116, 12..116).0, 0);
}

#[test]
fn the_door_button_stays_on_the_jamb() {
    for name in ["door_button", "door_button_on"] {
        assert_eq!(drawn(&format!("3DView/ornaments/{name}.png"), 175..190, 44..64).1, 0, "{name}");
    }
}

#[test]
fn a_relief_lifts_only_solid_texels_and_keeps_its_back_behind_its_front() {
    for file in files_in("3DView/ornaments") {
        let Some(name) = file.strip_suffix(".relief.png") else { continue };
        let picture = open(&format!("3DView/ornaments/{name}.png"));
        for (x, y, depth) in open(&format!("3DView/ornaments/{file}")).enumerate_pixels() {
            let sound = depth[3] == 0 || picture[(x, y)][3] == 255 && depth[1] <= depth[0];
            assert!(sound, "{file} at {x}, {y}");
        }
    }
}

#[test]
fn every_overlay_and_ornament_has_a_map_tile() {
    for shelf in ["ground", "ornaments"] {
        let starts_a_series = |file: &&String| !file.contains('-') && !file.contains("_on.");
        for file in files_in(&format!("3DView/{shelf}")).iter().filter(starts_a_series) {
            let tile =
                open(&format!("map/{shelf}/{}", file.replace(".relief", "").replace(".glow", "")));
            assert_eq!(tile.dimensions(), (16, 16), "{file}");
            assert!(tile.pixels().any(|pixel| pixel[3] > 0), "{file} is blank");
        }
    }
}

#[test]
fn every_frame_of_what_glows_has_a_glow_of_its_own_size() {
    for folder in ["3DView/ground", "3DView/ornaments"] {
        let files = files_in(folder);
        for name in files.iter().filter_map(|file| file.strip_suffix(".glow.png")) {
            let [picture, glow] = ["", ".glow"].map(|it| open(&format!("{folder}/{name}{it}.png")));
            assert_eq!(picture.dimensions(), glow.dimensions(), "{name}");
            assert!(glow.pixels().any(|pixel| pixel[3] == 255), "{name} has nothing bright");
            let frames = files.iter().filter(|file| file.starts_with(&format!("{name}-")));
            for frame in frames.filter_map(|file| file.split('.').next()) {
                assert!(files.contains(&format!("{frame}.glow.png")), "{frame} goes dark");
            }
        }
    }
}

#[test]
fn the_haze_is_clear_at_its_corners() {
    for file in files_in("3DView/effects") {
        for (x, y) in [(0, 0), (168, 0), (0, 104), (168, 104)] {
            let corner = drawn(&format!("3DView/effects/{file}"), x..x + 24, y..y + 24);
            assert_eq!(corner.0, 0, "{file}");
        }
    }
}

#[test]
fn water_is_no_rougher_across_its_edges_than_within() {
    for file in files_in("3DView/ground").iter().filter(|file| file.starts_with("water")) {
        let water = open(&format!("3DView/ground/{file}"));
        for water in [image::imageops::rotate90(&water), water] {
            let step = |x: u32| -> u32 {
                let gap = |y| water[(x, y)][1].abs_diff(water[((x + 1) % 128, y)][1]);
                (0..128).map(|y| u32::from(gap(y))).sum()
            };
            assert!((0..127).any(|x| step(x) >= step(127)), "{file} has a seam");
        }
    }
}
