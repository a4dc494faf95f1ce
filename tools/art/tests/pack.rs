//! Checks the committed pictures against the generator and against the way items are drawn.

use flagstone_art::{BUILT_IN, PACKS, Pack, SILENT_BELL};
use image::RgbaImage;
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

fn open(file: &Path) -> RgbaImage {
    image::open(file).unwrap_or_else(|error| panic!("{}: {error}", file.display())).into_rgba8()
}

fn pngs_under(folder: &Path) -> BTreeSet<PathBuf> {
    let mut found = BTreeSet::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(pngs_under(&path));
        } else if path.extension().is_some_and(|extension| extension == "png") {
            found.insert(path);
        }
    }
    found
}

fn sprite_folder(pack: &Pack) -> PathBuf {
    pack.gfx_folder().join("3DView/items_floor")
}

fn sprites() -> impl Iterator<Item = (String, RgbaImage)> {
    let name = |file: &Path| file.file_name().unwrap().to_string_lossy().into_owned();
    let files = PACKS.into_iter().flat_map(|pack| pngs_under(&sprite_folder(&pack)));
    files.map(move |file| (name(&file), open(&file)))
}

#[test]
fn committed_pictures_are_what_the_generator_paints() {
    for pack in PACKS {
        let stale: Vec<_> = pack
            .pictures()
            .into_iter()
            .filter(|picture| open(&pack.gfx_folder().join(&picture.path)) != (picture.paint)())
            .map(|picture| picture.path)
            .collect();
        assert!(stale.is_empty(), "run `cargo art` to repaint {stale:?}");
    }
}

#[test]
fn every_committed_picture_has_one_painter() {
    for pack in PACKS {
        let mut unclaimed = pngs_under(&pack.gfx_folder());
        for picture in pack.pictures() {
            let claimed = unclaimed.remove(&pack.gfx_folder().join(&picture.path));
            assert!(claimed, "{} is missing or painted twice", picture.path);
        }
        assert!(unclaimed.is_empty(), "nothing paints {unclaimed:?}");
    }
}

#[test]
fn the_second_pack_replaces_only_the_crack() {
    let paths = SILENT_BELL.pictures().into_iter().map(|picture| picture.path);
    let replaced: Vec<_> = paths.filter(|path| BUILT_IN.gfx_folder().join(path).exists()).collect();
    assert_eq!(replaced, ["3DView/ornaments/crack.png"]);
}

#[test]
fn the_second_pack_is_small() {
    let files = pngs_under(&SILENT_BELL.gfx_folder());
    let bytes: u64 = files.iter().map(|file| file.metadata().unwrap().len()).sum();
    assert!(bytes <= 1_800_000, "its pictures take {bytes} bytes");
}

#[test]
fn every_item_has_its_floor_image() {
    let items = fs::read_to_string(BUILT_IN.gfx_folder().join("../items.xml")).unwrap();
    let images: Vec<_> =
        items.split("<floor_image>").skip(1).filter_map(|rest| rest.split('<').next()).collect();
    assert!(images.len() >= 180);
    for image in images {
        assert!(sprite_folder(&BUILT_IN).join(image).is_file(), "{image} is missing");
    }
}

#[test]
fn sprites_are_many_and_all_different() {
    let mut seen = HashMap::new();
    for (name, sprite) in sprites() {
        if let Some(twin) = seen.insert((sprite.width(), sprite.into_raw()), name.clone()) {
            panic!("{name} equals {twin}");
        }
    }
    assert!(seen.len() >= 86, "only {} sprites", seen.len());
}

#[test]
fn sprites_are_small_cropped_and_hard_edged() {
    for (name, sprite) in sprites() {
        let (width, height) = sprite.dimensions();
        assert!(width <= 80 && height <= 34, "{name} is {width}x{height}");
        assert!((0..width).any(|x| sprite[(x, height - 1)][3] > 0), "{name} floats");
        let solid_or_shadow = sprite.pixels().all(|p| p[3] == 255 || p.0[..3] == [0; 3]);
        assert!(solid_or_shadow, "{name} has translucent colour");
    }
}

#[test]
fn no_sprite_vanishes_at_the_farthest_row() {
    const FLOOR: [u8; 3] = [112, 104, 94];
    let shadowed = |channel: u8| u32::from(channel) * 35 / 100;
    let sampled = |source: u32| {
        let shrunk = (f64::from(source) * 0.32).round().max(1.0) as u32;
        (0..shrunk).map(move |d| (2 * d + 1) * source / (2 * shrunk))
    };
    for (name, sprite) in sprites() {
        let showing = sampled(sprite.height())
            .flat_map(|y| sampled(sprite.width()).map(move |x| (x, y)))
            .map(|at| sprite[at])
            .filter(|p| p[3] == 255)
            .filter(|p| (0..3).any(|c| shadowed(p[c]).abs_diff(shadowed(FLOOR[c])) >= 12))
            .count();
        assert!(showing >= 5, "{name} shows as {showing} pixels");
    }
}
