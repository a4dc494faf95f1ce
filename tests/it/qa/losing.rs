//! Slips that must cost no references, and losses that must not pass.

use super::{FRAMES, Mod, SWORD, TORCH};
use crate::support::{Scratch, project};
use image::RgbaImage;

#[test]
fn approving_with_the_pack_left_out_or_with_another_changes_nothing_unless_forced() {
    let it = Mod::recorded();
    it.run("generate --seed 1 --size 11x11 --levels 1 -o other").exits(0);
    let before = it.reference_files();
    for line in ["approve", "approve other", "approve --scene start", "record"] {
        it.run(&format!("qa {line} --refs refs")).exits(2).says("are of refs/../m").says("--force");
    }
    assert!(it.reference_files() == before);
    std::fs::rename(it.edit_dungeon(SWORD, "").path("m"), it.path("moved")).unwrap();
    it.run("qa approve moved --refs refs").exits(0);
    it.run("qa approve other --refs refs --force").exits(0);
    it.run("qa test other --refs refs").exits(0);
}

#[test]
fn a_mod_that_was_left_out_is_missed_even_by_references_that_list_no_packs() {
    let it = Mod::unrecorded();
    it.write("top/texts.xml", r#"<texts><text id="The cellar">The vault</text></texts>"#);
    it.qa("record --mod top").exits(0);
    it.qa("approve").exits(2).says("refs/../top");
    let scratch = Scratch::new();
    for (path, bytes) in scratch.files(&project("tests/fixtures/qa-1/refs").to_string_lossy()) {
        scratch.write(&format!("refs/{}", path.display()), bytes);
    }
    scratch.run("qa approve --refs refs").exits(2).says("are of another pack");
}

#[test]
fn approving_removes_only_what_was_recorded_and_names_it() {
    let it = Mod::recorded();
    it.run("render m --tick 9 -o refs/scenes/mine.png").exits(0);
    it.run("render m --scale 2 -o refs/scenes/start.png").exits(0);
    std::fs::remove_file(it.path("refs/scenes.toml")).unwrap();
    it.qa("test").exits(1).says("mine");
    it.qa("approve")
        .exits(0)
        .says("Removed refs/scenes/far room.png")
        .says("Left refs/scenes/mine.png");
    assert_eq!(it.files("refs/scenes").len(), 2);
    it.qa("test").exits(0);
}

#[test]
fn a_scene_renamed_in_letter_case_keeps_its_picture_where_case_makes_no_difference() {
    let it = Mod::recorded();
    // To such a disk, both names lead to one file.
    it.link("refs/scenes/Start.png", "start.png");
    it.edit("refs/scenes.toml", "start", "Start");
    it.qa("approve").exits(0);
    assert_eq!(it.counts(""), [FRAMES, 0, 0, 0]);
}

#[test]
fn a_lost_or_damaged_index_fails_until_it_is_recorded_by_force() {
    for text in [None, Some("version 1"), Some("My sources")] {
        let it = Mod::recorded();
        std::fs::remove_file(it.path("refs/references.txt")).unwrap();
        text.inspect(|text| _ = it.write("refs/references.txt", text));
        it.qa("test").exits(2).says("references.txt").says("record --force");
        it.qa("approve").exits(2);
        it.qa("record --force --all-poses").exits(0);
        assert_eq!(it.counts(""), [FRAMES, 0, 0, 0]);
        assert_eq!(it.path("refs/references-001.txt.bak").exists(), text.is_some());
    }
}

#[test]
fn a_snapshot_has_only_what_the_pack_uses_from_outside() {
    let it = Mod::unrecorded();
    for name in ["private/holiday.png", "private/used.png", "m/gfx/sketch.png"] {
        it.write_png(name, &RgbaImage::from_pixel(9, 9, image::Rgba([9, 9, 9, 255])));
    }
    let item = r#"<item name="ITEM011"><floor_image>../../stuff/used.png</floor_image></item>"#;
    it.link("m/gfx/stuff", "../../private").write("m/items.xml", format!("<items>{item}</items>"));
    it.qa("record").exits(0);
    let snapshot = String::from_utf8_lossy(&it.reference_files()[&it.snapshots()[0]]).into_owned();
    let has = ["gfx/stuff/holiday.png", "gfx/stuff/used.png", "gfx/sketch.png", TORCH];
    assert_eq!(has.map(|name| snapshot.contains(name)), [false, true, true, true]);
    it.qa("test").exits(0);
}
