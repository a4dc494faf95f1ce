//! Art as modders supply it: numbered by exporters, in other formats, and in the wrong places.

use crate::packs_to_try::{LIME, SPRITES, corridor, is_lime, viewport};
use crate::support::Scratch;
use image::{Rgba, RgbaImage};
use std::collections::BTreeSet;

const ORNAMENTS: &str = "m/gfx/3DView/ornaments";

fn plain(colour: Rgba<u8>) -> RgbaImage {
    RgbaImage::from_pixel(12, 8, colour)
}

fn warnings(scratch: &Scratch) -> Vec<String> {
    let found = scratch.run("check m --json").exits(0).json();
    let line = |it: &serde_json::Value| format!("{}: {}", it["file"], it["message"]);
    found["diagnostics"].as_array().unwrap().iter().map(line).collect()
}

#[track_caller]
fn assert_one_warning(scratch: &Scratch, words: &[&str]) {
    let found = warnings(scratch);
    assert!(found.len() == 1 && words.iter().all(|it| found[0].contains(it)), "{found:#?}");
}

#[test]
fn a_series_that_is_partly_replaced_names_the_rest_and_one_numbered_from_1_replaces_it_all() {
    let map = corridor(
        r#"<torch x="1" y="0" side="south"/><lever x="0" y="1" side="east" after="cycle"/>"#,
    );
    for (folder, name, rest) in [
        ("ornaments", "torch", "torch-2.png"),
        ("ornaments", "lever", "lever.relief.png, lever_on.png"),
        ("wall_sets/stone", "wall", "wall-2.png"),
    ] {
        let (scratch, path) = (Scratch::new(), format!("m/gfx/3DView/{folder}/{name}"));
        scratch.write("m/dungeon.xml", &map).write_png(&format!("{path}.png"), &plain(LIME));
        assert_one_warning(&scratch, &["built-in", rest, &format!("'{name}-1.png'")]);
        std::fs::rename(
            scratch.path(&format!("{path}.png")),
            scratch.path(&format!("{path}-1.png")),
        )
        .unwrap();
        assert_eq!(warnings(&scratch), [""; 0]);
        scratch.write("r.txt", if name == "lever" { "turn left; use" } else { "" });
        let at = if name == "wall" { "0,1,2,east" } else { "0,1,1,north" };
        for tick in [0, 8, 16, 24] {
            let frame =
                viewport(&scratch.frame(&format!("m --at {at} --replay r.txt --tick {tick}")));
            assert!(is_lime(&frame[(112, 50)]), "{name} at {tick}");
        }
    }
}

#[test]
fn frames_play_as_exporters_number_them() {
    for names in [
        ["lamp", "lamp-2", "lamp-3"],
        ["lamp-1", "lamp-2", "lamp-3"],
        ["lamp", "lamp-02", "lamp-03"],
        ["lamp-00", "lamp-01", "lamp-02"],
        ["lamp_1", "lamp_2", "lamp_3"],
        ["lamp0001", "lamp0002", "lamp0003"],
    ] {
        let scratch = Scratch::new();
        scratch.write(
            "m/dungeon.xml",
            corridor(r#"<ornament x="1" y="0" side="south" image="lamp"/>"#),
        );
        for (name, red) in names.into_iter().zip([0, 100, 200]) {
            scratch.write_png(&format!("{ORNAMENTS}/{name}.png"), &plain(Rgba([red, 0, 0, 255])));
        }
        assert_eq!(warnings(&scratch), [""; 0]);
        let shown = [0, 8, 16]
            .map(|tick| scratch.frame(&format!("m --at 0,1,1,north --tick {tick}"))[(112, 90)].0);
        assert_eq!(BTreeSet::from(shown).len(), 3, "{names:?}");
    }
}

#[test]
fn numbered_pictures_that_a_dungeon_names_stay_pictures_of_their_own() {
    let scratch = Scratch::new();
    scratch
        .write("m/dungeon.xml", corridor(r#"<ornament x="1" y="0" side="south" image="sign-1"/>"#));
    scratch.write_png(&format!("{ORNAMENTS}/sign-1.png"), &plain(LIME));
    scratch.write_png(&format!("{ORNAMENTS}/sign-2.png"), &plain(Rgba([255, 0, 0, 255])));
    for tick in [0, 8] {
        assert!(is_lime(&scratch.frame(&format!("m --at 0,1,1,north --tick {tick}"))[(112, 90)]));
    }
}

#[test]
fn a_file_that_is_not_read_says_what_to_do() {
    for (path, advice) in [
        ("gfx/3DView/items_floor/apple.jpg", "save it as one"),
        ("gfx/3DView/doors/gate.aseprite", "save it as one"),
        ("3DView/items_floor/new.png", "move it to gfx/3DView/items_floor/"),
        ("apple.png", "move it to gfx/3DView/items_floor/"),
        ("art/apple.bmp", "save it as a PNG in gfx/3DView/items_floor/"),
        ("weapons.xml", "move what it declares into items.xml"),
        ("ITEMS.XML", "'items.xml' is read in its place"),
    ] {
        let scratch = Scratch::with_lime_box(&corridor(""));
        scratch
            .write("m/cover.png", "")
            .write(&format!("m/{SPRITES}/box.xcf"), "")
            .write("m/gfx/LICENSE", "");
        scratch.run("render -o m/frame.png").exits(0);
        assert_one_warning(scratch.write(&format!("m/{path}"), ""), &[path, "is not read", advice]);
    }
}

#[test]
fn a_picture_that_cannot_show_well_is_warned_of() {
    for (path, [width, height], words) in [
        (&*format!("{SPRITES}/apple.png"), [256, 256], "256x256, and will cover"),
        ("gfx/font/04.png", [192, 192], "make it 128x176"),
        ("gfx/font/04.png", [128, 176], "no transparency"),
    ] {
        let scratch = Scratch::new();
        scratch.write_png(&format!("m/{path}"), &RgbaImage::from_pixel(width, height, LIME));
        assert_one_warning(&scratch, &[path, words]);
    }
}

#[test]
fn a_git_lfs_pointer_is_named_as_one() {
    for path in [&*format!("{SPRITES}/apple.png"), "dungeon.xml"] {
        let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";
        Scratch::new().write(&format!("m/{path}"), pointer).run("check m").exits(1).says("Git LFS");
    }
}

#[test]
fn folders_that_each_link_often_to_the_next_load_at_once() {
    let scratch = Scratch::new();
    // Followed blindly, these would be a million million folders.
    for level in 0..30 {
        for name in ["a", "b", "c"] {
            scratch.link(&format!("m/gfx/{level}/{name}"), &format!("../{}", level + 1));
        }
    }
    scratch.write("m/gfx/30/end.txt", "").run("check m").exits(0).says("too many other names");
}
