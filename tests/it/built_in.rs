//! The built-in dungeon, played.

use crate::support::{Scratch, project};
use serde_json::Value;

fn after(script: &str) -> Value {
    let scratch = Scratch::new();
    scratch.write("play.replay", script);
    scratch.run("render --replay play.replay -o end.png --json").exits(0).json()
}

fn read(name: &str) -> String {
    std::fs::read_to_string(project(name)).unwrap()
}

#[test]
fn the_walkthrough_reaches_the_best_ending_with_smooth_or_instant_steps() {
    let script = read("tests/walkthrough.replay");
    assert!(!script.contains("ghost") && !script.contains("\nstart"));
    for setting in ["instant off\n", "instant on\n"] {
        let end = after(&(setting.to_owned() + &script));
        assert!(end["ending"].as_str().is_some_and(|it| it.contains("no secret left")), "{end}");
    }
}

#[test]
fn it_uses_every_wall_set_and_mechanism() {
    let elements = "door stairs pit teleporter false_wall torch inscription alcove holder button \
        lever lock dispenser plate message ending gate counter prop creature talk open close toggle hold";
    let attributes =
        r#"walls="cistern" walls="crypt" light=" kind="illusion" kind="sliding" delay=""#;
    let dungeon = read("data/dungeon.xml");
    let wanted = elements.split(' ').map(|tag| format!("<{tag} "));
    for text in wanted.chain(attributes.split(' ').map(String::from)) {
        assert!(dungeon.contains(&text), "it has no {text}");
    }
}

#[test]
fn the_first_frame_has_objects_near_and_far() {
    let first = after("");
    let rows = first["objects"].as_array().unwrap().iter().map(|it| it["y"].as_i64().unwrap());
    let rows: std::collections::BTreeSet<_> = rows.collect();
    assert!(rows.len() >= 3, "objects lie on the rows {rows:?}");
}

#[test]
fn every_trap_has_a_way_out() {
    // Into the trap, where that leaves the party, out again, and where that leaves it.
    let traps = [
        ("start 0,13,10,west; forward", "1,12,10,west", "back 2; left", "0,14,11,north"),
        ("start 2,12,5,east; forward", "3,13,5,east", "forward 3", "2,11,5,east"),
        (
            "start 1,13,4,north; use; right; forward 3; right 4; wait 300; left",
            "1,18,1,north",
            "use; left 2",
            "1,16,1,north",
        ),
        ("start 3,6,1,north; use; back 3", "3,6,2,north", "forward; use; back 3", "3,6,4,north"),
    ];
    for (way_in, trapped, way_out, free) in traps {
        assert_eq!(after(way_in)["pose"], trapped);
        assert_eq!(after(&format!("{way_in}; {way_out}"))["pose"], free);
    }
}

#[test]
fn the_second_dungeon_has_no_fault_and_its_replay_and_a_copy_of_it_reach_the_ending() {
    let scratch = Scratch::new();
    scratch.run("check built-in:silent-bell").exits(0).says("4 levels: 0 errors, 0 warnings");
    scratch.run("new copy --silent-bell").exits(0);
    scratch.write("r.txt", read("dungeons/silent-bell.replay"));
    for pack in ["built-in:silent-bell", "copy"] {
        let end =
            scratch.run(&format!("render {pack} --replay r.txt -o f.png --json")).exits(0).json();
        assert_eq!(end["outcome"]["picture"], "dawn");
    }
}

#[cfg(feature = "editor")]
#[test]
fn editing_the_second_dungeon_in_place_is_refused_with_the_way_to_copy_it() {
    Scratch::new().run("edit built-in:silent-bell").exits(2).says("--silent-bell");
}
