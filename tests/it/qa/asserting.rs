//! Assertions, the ending, and scenes that cover a range of ticks.

use super::{Mod, SWORD};

#[test]
fn a_failed_expect_names_its_line_and_its_cause_and_cannot_be_approved() {
    let it = Mod::unrecorded();
    it.write("refs/walk.replay", "forward 2\nuse\nwait 40\nexpect open 0,4,5\n");
    it.edit("refs/scenes.toml", "\"start\"", "'start'\nreplay = 'walk.replay'")
        .qa("record")
        .exits(0);
    let before =
        it.edit_dungeon(r#"state="closed""#, r#"state="closed" opens="remote""#).files("refs");
    let fails = || it.qa("test").exits(1).says("walk.replay:4").says("the door is closed");
    fails().says("opens changed from the default to remote");
    for line in ["approve", "approve --force", "approve --scene start", "record --force"] {
        it.qa(line).exits(2).says("walk.replay:4");
    }
    assert!(it.files("refs") == before);
    it.approve_cause("opens").says("1 still failing");
    fails();
}

#[test]
fn the_edit_after_which_the_dungeon_cannot_be_finished_is_named_though_no_frame_shows_it() {
    let it = Mod::unrecorded();
    it.add(r#"<ending x="4" y="1">The end</ending>"#).qa("record").exits(0);
    it.edit_dungeon("ITEM001", "ITEM002").qa("test").exits(0);
    it.edit_dungeon(r#"state="closed""#, r#"state="closed" opens="remote""#);
    it.is_blamed_on(&["door, level 0 cell 4,5: opens changed from the default to remote"]);
    it.qa("test")
        .exits(1)
        .says("failed the ending: the dungeon could be finished, and cannot be after");
    it.qa("approve").exits(0).says("no longer can");
    it.qa("test").exits(0);
}

#[test]
fn a_clip_is_a_sheet_of_the_frames_that_render_draws_and_says_when_it_differs() {
    let it = Mod::unrecorded();
    let scene = "name = 'turn'\nduring = 'forward'\nuntil = 18\nmask = ['hud']";
    it.write("refs/scenes.toml", format!("[[scene]]\n{scene}"));
    it.qa("record").exits(0);
    it.run("render m --during forward --tick 16 -o f.png").exits(0);
    let sheet = it.read_png("refs/scenes/turn.png");
    assert_eq!(sheet.dimensions(), (8 * 320, 2 * 200));
    assert!(image::imageops::crop_imm(&sheet, 0, 200, 320, 200).to_image() == it.read_png("f.png"));
    it.darken("gfx/screen/frame.png").qa("test").exits(0);
    it.edit_dungeon(SWORD, "").is_blamed_on(&["SWORD (ITEM011), level 0 cell 4,7 se: removed"]);
    let changed = it.qa("test --json").json()["failures"][0]["clip"]["changed"].take();
    assert!(changed[0] == 0 && changed.get(7).is_none(), "the party walks past it: {changed}");
    for (fields, words) in [
        ("until = 0", "later than"),
        ("until = 9000", "limit of 240"),
        ("every = 3", "needs `until`"),
    ] {
        it.write("refs/scenes.toml", format!("[[scene]]\nname = 'a'\n{fields}"));
        it.qa("test").exits(2).says(words);
    }
}
