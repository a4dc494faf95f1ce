//! The references that the repository keeps.

use crate::support::{Ran, Scratch, project};

#[test]
fn the_built_in_pack_draws_its_reference_frames() {
    let mut command = Scratch::new().command(&["qa", "test", "--refs", "tests/frames"]);
    let ran = Ran::from(
        command.args(["--report", "target/frames"]).current_dir(project("")).output().unwrap(),
    );
    assert!(
        ran.status == Some(0),
        "{}{}\nLook at target/frames/index.html. If the change is meant, run:\n  \
         cargo run -- qa record --force --refs tests/frames",
        ran.stdout,
        ran.stderr
    );
}

/// Its snapshot has art of its own, so this holds whatever becomes of the renderer and our art.
#[test]
fn references_of_format_version_1_open() {
    let scratch = Scratch::new();
    let fixture = project("tests/fixtures/qa-1");
    for entry in walkdir::WalkDir::new(&fixture).into_iter().map(Result::unwrap) {
        if let Ok(bytes) = std::fs::read(entry.path()) {
            scratch.write(entry.path().strip_prefix(&fixture).unwrap().to_str().unwrap(), bytes);
        }
    }
    let causes = |line: &str| {
        let found = scratch.run(line).json();
        assert_eq!(found["notes"], serde_json::json!([]));
        let count = |status: &str| found[status].as_u64().unwrap();
        assert_eq!(
            [count("passed") + count("changed"), count("new"), count("missing")],
            [14, 0, 0]
        );
        found["causes"].to_string()
    };
    let untouched = causes("qa test pack --refs refs --json");
    assert!(!untouched.contains("scene ") && !untouched.contains("cell "), "{untouched}");
    scratch.write("pack/dungeon.xml", scratch.read("pack/dungeon.xml").replace("\"nw\"", "\"ne\""));
    let moved = "(PEBBLE), level 0 cell 0,0 nw: moved to level 0 cell 0,0 ne";
    assert!(causes("qa test pack --refs refs --json").contains(moved));
    scratch.run("qa approve pack --refs refs").exits(0);
    scratch.run("qa test pack --refs refs").exits(0).says("14 passed");
}

#[test]
fn the_approvals_of_two_merged_branches_open() {
    let scratch = Scratch::new();
    for fixture in ["qa-1", "qa-approvals-1"] {
        for (path, bytes) in
            scratch.files(&project("tests/fixtures").join(fixture).to_string_lossy())
        {
            scratch.write(&path.to_string_lossy(), bytes);
        }
    }
    let found = scratch.run("qa test pack --refs refs --json").json();
    // Both branches' edits are known, whatever has become of the renderer.
    let edits = format!("{} {}", found["causes"], found["unseen"]);
    assert!(!edits.contains("cell ") && !edits.contains("active_items"), "{edits}");
    assert_eq!(found["notes"], serde_json::json!([]));
}

#[test]
fn a_screenshot_of_the_first_kind_that_carries_a_game_opens() {
    let scratch = Scratch::new();
    let shot = project("tests/fixtures/screenshot-1.png");
    let mut render = scratch.command(&["render", "--json", "-o", "f.png", "--load"]);
    let ran =
        Ran::from(render.arg(shot).arg(project("tests/fixtures/qa-1/pack")).output().unwrap());
    let found = ran.exits(0).json();
    assert_eq!(found["tick"], 121);
    assert_eq!(found["message"], "There is nothing within reach.");
}
