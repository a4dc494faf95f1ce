//! What users stored with each version of a format, which every later release must open whole.
//! The files are never edited: a new version gets new ones.

use crate::support::{Scratch, project};
use serde_json::{Value, json};

fn after(arguments: &str, script: &str) -> Value {
    let (scratch, out) = (Scratch::new(), "-o /dev/null --json");
    scratch.write("more.replay", script);
    let line = format!(
        "render pack-1 {} {out}",
        arguments.replace("MORE", &scratch.path("more.replay").to_string_lossy())
    );
    let mut command = scratch.command(&line.split(' ').collect::<Vec<_>>());
    let ran =
        crate::support::Ran::from(command.current_dir(project("tests/fixtures")).output().unwrap())
            .exits(0);
    assert_eq!(ran.stderr, "");
    ran.json()
}

#[test]
fn a_pack_of_version_1() {
    assert_eq!(after("--replay MORE", "take")["message"], "RELIQUE DORÉE. Press R to open it.");
}

#[test]
fn a_replay_and_a_save_of_version_1() {
    for arguments in ["--replay replay-1.replay", "--load save-1.json"] {
        let state = after(arguments, "");
        let kept = json!([state["pose"], state["hand"], state["inventory"]]);
        assert_eq!(
            kept,
            json!(["0,1,4,north", {"id": "RELIC"}, [{"id": "ITEM105", "text": "Inside"}]])
        );
        assert_eq!(state["objects"][0]["item"], "ITEM137");
    }
    // The lock's delayed signal was under way.
    let ending = |script| after("--load save-1.json --replay MORE", script)["ending"].clone();
    assert_eq!([ending("forward 4"), ending("wait 600; forward 4")], [Value::Null, json!("Done")]);
}

#[test]
fn a_save_that_holds_another_dungeon_than_it_names_is_damaged() {
    let pack = flagstone::Pack::load(&[project("tests/fixtures/pack-1")]).unwrap();
    let save = std::fs::read_to_string(project("tests/fixtures/save-1.json")).unwrap();
    let save = save.replace(r#"name=\"Version 1"#, r#"name=\"Version 0"#);
    let fault = flagstone::Viewer::from_save(&pack, save.as_bytes()).err().unwrap();
    assert_eq!(fault.to_string(), "it is damaged: it names two dungeons");
}

/// The second pack has what has been added to version 1: light, creatures, uses and the journal.
#[test]
fn a_save_and_a_screenshot_of_the_second_pack() {
    let scratch = Scratch::new();
    let [pack, save, shot] =
        ["pack-2", "save-2.json", "screenshot-2.png"].map(|it| project("tests/fixtures").join(it));
    scratch.write("r.txt", "forward 2");
    for start in [format!("--load {}", save.display()), format!("--at {}", shot.display())] {
        let end = scratch
            .run(&format!("render {} {start} --replay r.txt -o f.png --json", pack.display()))
            .exits(0)
            .json();
        let kept = json!([
            end["hand"]["used"],
            end["outcome"]["steps"],
            end["outcome"]["secrets_found"],
            end["creatures"][0]["creature"]
        ]);
        assert_eq!(kept, json!([1, 3, 1, "KEEPER"]));
    }
    assert_eq!(scratch.read_png("f.png").dimensions(), (640, 400));
    let pack = flagstone::Pack::load(&[pack]).unwrap();
    let again =
        flagstone::Viewer::from_save(&pack, &std::fs::read(save).unwrap()).unwrap().save().unwrap();
    for words in ["Shake well.", "It glows.", "Go on.", "My note"] {
        let chronicle = serde_json::from_slice::<Value>(&again).unwrap()["chronicle"].to_string();
        assert!(chronicle.contains(words), "{words}");
    }
}
