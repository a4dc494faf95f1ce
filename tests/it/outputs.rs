//! No output replaces an input or a file of another type, and none is in a format that its name denies.

use crate::import::tiny_dungeon;
use crate::packs_to_try::{SPRITES, corridor};
use crate::support::Scratch;
use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;

#[test]
fn no_command_replaces_an_input_or_another_type_of_file_by_any_spelling() {
    let scratch = Scratch::with_lime_box(&corridor(""));
    scratch.write("my.dat", tiny_dungeon()).write("r.txt", "forward").write("notes", "# Mine");
    scratch.run("render m -o in.png").exits(0);
    scratch.link("link.png", "in.png").link("sprite.png", &format!("m/{SPRITES}/box.png"));
    scratch.link("map.png", "m/dungeon.xml").link("dangling.png", "new.xml");
    std::fs::hard_link(scratch.path("in.png"), scratch.path("hard.png")).unwrap();
    scratch.write("misnamed.png", corridor(""));
    let before = scratch.files("");
    for (line, words) in [
        ("render my.dat -o my.dat", "an input"),
        ("render m -o m/../m/dungeon.xml", "an input"),
        ("render m -o sprite.png", "an input"),
        ("render --mod m -o map.png", "an input"),
        ("render m --at in.png -o link.png", "an input"),
        ("render --replay r.txt -o ./r.txt", "an input"),
        ("render -o notes", "not a PNG"),
        ("render -o misnamed.png", "not a PNG"),
        ("render -o m", "is a folder"),
        ("render -o a.gif", "not a .gif"),
        ("render -o a.MP4", "not a .mp4"),
        ("render -o dangling.png", "not a .xml"),
        ("items m --sheet m/items.xml", "an input"),
        ("items m --sheet sheet.jpg", "not a .jpg"),
        ("floormap in.png -o hard.png", "an input"),
        ("diff in.png sprite.png -o hard.png", "an input"),
        ("diff in.png in.png -o r.txt", "not a PNG"),
        #[cfg(feature = "window")]
        ("play m --record m/dungeon.xml", "an input"),
        #[cfg(feature = "window")]
        ("play --record notes", "not a replay"),
        #[cfg(feature = "window")]
        ("play --replay r.txt --record r.txt", "an input"),
    ] {
        scratch.run(line).exits(2).says(words);
        assert!(scratch.files("") == before, "{line}");
    }
}

#[test]
fn a_new_frame_replaces_an_old_one_under_any_name_that_promises_no_other_format() {
    let scratch = Scratch::new();
    scratch.write("empty.tmp", "");
    for name in ["f.png", "f.png", "frame", "frame", "empty.tmp", "/dev/null"] {
        scratch.run(&format!("render -o {name}")).exits(0);
    }
}

#[test]
fn a_dangling_link_is_written_through_and_a_read_only_file_is_refused() {
    let scratch = Scratch::new();
    scratch.link("link.png", "real.png").write("plain", "").run("render -o link.png").exits(0);
    let mode = |name| scratch.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert!(scratch.path("link.png").is_symlink());
    assert_eq!(mode("real.png"), mode("plain"));
    std::fs::set_permissions(scratch.path("real.png"), Permissions::from_mode(0o640)).unwrap();
    scratch.run("render -o link.png").exits(0);
    assert_eq!(mode("real.png"), 0o640);
    std::fs::set_permissions(scratch.path("real.png"), Permissions::from_mode(0o444)).unwrap();
    let before = scratch.files("");
    scratch.run("render --scale 2 -o link.png").exits(2).says("link.png: it is read-only");
    assert!(scratch.files("") == before);
}

#[test]
fn a_report_replaces_only_what_a_report_wrote() {
    let scratch = Scratch::new();
    scratch.run("render -o old/f.png").exits(0);
    scratch.run("render --tick 8 -o new/f.png").exits(0);
    scratch.run("diff old new -o report").exits(1);
    std::fs::remove_file(scratch.path("report/pictures/.flagstone-report")).unwrap();
    scratch.write("report/pictures/actual/mine.png", "mine").run("diff old old -o report").exits(0);
    let left: Vec<_> = scratch.files("report/pictures/actual").into_keys().collect();
    assert_eq!(left, ["mine.png"].map(std::path::PathBuf::from));
    scratch.write("report/junit.xml", r#"<testsuites tests="1"><testcase name="x"/></testsuites>"#);
    scratch
        .run("diff old old -o report")
        .exits(2)
        .says("junit.xml is not part of an earlier report");
}
