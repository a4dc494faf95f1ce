//! The report: its JUnit file, and its page in headless Chromium.

use super::{Mod, SWORD};
use crate::support::{Ran, project};
use std::process::Command;

const MARKUP: &str = "</script><img src=x onerror=alert(1)>";

/// Runs one of the walks in `click_through.cjs` on `report/index.html`.
#[track_caller]
fn click_through(it: &Mod, walk: &str) {
    let mut node = Command::new("node");
    node.arg(project("tests/it/qa/click_through.cjs")).arg(walk).arg(it.path("report/index.html"));
    node.env("NODE_PATH", project("target/js/node_modules"));
    Ran::from(node.output().expect("tools/test installs Node.js")).exits(0).says("walked");
}

/// With two causes, and with markup in the names of an item and of a scene.
fn failing() -> Mod {
    let it = Mod::unrecorded();
    let name = MARKUP.replace('<', "&lt;");
    it.write("m/texts.xml", format!(r#"<texts><text id="ITEM003">{name}</text></texts>"#));
    it.edit("refs/scenes.toml", "start", MARKUP).qa("record --all-poses").exits(0);
    it.change_a_pixel_of_the_torch().edit_dungeon(SWORD, "");
    it
}

#[test]
fn the_page_can_be_clicked_through() {
    let it = failing();
    it.qa("test --report report").exits(1).says("Report: report/index.html");
    click_through(&it, "causes");
    std::fs::remove_dir_all(it.path("report/pictures/actual")).unwrap();
    click_through(&it, "lost");
}

#[test]
fn the_page_shows_new_missing_and_skipped_frames_and_unseen_edits() {
    let it = Mod::unrecorded();
    it.edit("refs/scenes.toml", "start", "dropped").qa("record").exits(0);
    let (open, shut) = ("###...#</row>\n      <row>####.##", "###.#.#</row>\n      <row>####.##");
    it.edit_dungeon(open, shut).qa("approve").exits(0);
    it.edit("refs/scenes.toml", "dropped", "added");
    it.write("m/texts.xml", r#"<texts><text id="ITEM003">BRAND</text></texts>"#);
    it.qa("test --report report").exits(1);
    click_through(&it, "statuses");
}

#[test]
fn the_page_plays_a_clip() {
    let it = Mod::unrecorded();
    let scene = "name = 'turning'\nduring = 'turn left'\ntick = 0\nuntil = 12\nevery = 2";
    it.write("refs/scenes.toml", format!("[[scene]]\n{scene}\n"));
    it.qa("record").exits(0);
    it.edit_dungeon(SWORD, "").qa("test --report report").exits(1);
    click_through(&it, "clip");
}

#[test]
fn the_page_stays_usable_with_10000_failures() {
    let it = Mod::unrecorded();
    let grid = format!("<row>{}</row>", ".".repeat(50)).repeat(50);
    let level = format!(r#"<start x="1" y="1"/><level><grid>{grid}</grid></level>"#);
    it.write("m/dungeon.xml", format!("<dungeon>{level}</dungeon>")).write("refs/scenes.toml", "");
    it.qa("test --all-poses --report report --pictures 20").exits(1).says("10000 new");
    click_through(&it, "many");
}

#[test]
fn the_junit_file_is_well_formed_and_has_every_frame() {
    let it = failing();
    let changed = it.qa("test --report report --json").exits(1).json()["changed"].to_string();
    let query = |path: &str| {
        let mut xmllint = Command::new("xmllint");
        xmllint.args(["--xpath", path]).arg(it.path("report/junit.xml"));
        Ran::from(xmllint.output().expect("tools/test installs xmllint")).exits(0).stdout
    };
    assert_eq!(query("count(//testcase)").trim(), super::FRAMES.to_string());
    assert_eq!(query("count(//testcase/failure)").trim(), changed);
    assert_eq!(query("string(//testcase/@name)").trim(), MARKUP);
}

#[test]
fn the_reports_pictures_are_the_frames_and_its_commands_work_in_a_shell() {
    let it = failing();
    it.run("render m --at 0,4,8,north -o actual.png").exits(0);
    let found = it.qa("test --report report --json").exits(1).json();
    let failures = found["failures"].as_array().unwrap();
    let pose = failures.iter().find(|failure| failure["name"] == "0,4,8,north").unwrap();
    let [expected, actual] = ["expected", "actual"].map(|kind| {
        let [scene, pose] = [&failures[0], pose].map(|it| it["pictures"][kind].as_str().unwrap());
        assert!(it.read_png(&format!("report/{scene}")) == it.read_png(&format!("report/{pose}")));
        it.read_png(&format!("report/{pose}"))
    });
    assert!(actual == it.read_png("actual.png") && expected != actual);
    let shell = |command: &serde_json::Value| {
        let script =
            format!("flagstone() {{ \"$0\" \"$@\"; }}; {}", command["line"].as_str().unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_flagstone")]).current_dir(it.path(""));
        Ran::from(shell.output().unwrap())
    };
    let (reproduce, approve) = (&failures[0]["commands"][0], &failures[0]["commands"][1]);
    shell(reproduce).exits(1).says("0 passed, 1 changed");
    shell(approve).exits(0);
    shell(reproduce).exits(0);
    for cause in found["causes"].as_array().unwrap() {
        shell(&cause["approve"]).exits(0);
    }
    it.qa("test").exits(0);
}
