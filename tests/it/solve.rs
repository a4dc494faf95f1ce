//! `flagstone solve`, what `check` says from it, and `expect` in replays.

use crate::support::{Scratch, project};

/// A corridor of five cells, which the party starts in the middle of with a key at its feet.
fn corridor(things: &str) -> String {
    format!(
        r#"<dungeon version="1">
  <start x="3" y="1" facing="north"/>
  <level>
    <grid><row>#######</row><row>#.....#</row><row>#######</row></grid>
    <stack x="3" y="1" corner="nw"><item ref="ITEM137"/></stack>
    <door x="4" y="1" opens="remote"/>
    {things}
  </level>
</dungeon>"#
    )
}

const RIGHT_LOCK: &str = r#"<lock x="3" y="2" side="north" key="iron"><open x="4" y="1"/></lock>"#;
const WRONG_LOCK: &str = r#"<lock x="3" y="0" side="south" key="iron"><open x="2" y="1"/></lock><door x="2" y="1" opens="remote"/>"#;
const ENDING: &str = r#"<ending x="5" y="1">Out.</ending>"#;

fn scratch_with(things: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("m/dungeon.xml", corridor(&things.join("\n")));
    scratch
}

#[test]
fn the_built_in_dungeon_s_way_is_a_commented_replay_that_render_plays_to_the_end() {
    let scratch = Scratch::new();
    scratch.run("solve --trap-effort 0 -o way.txt").exits(0).says("finishable");
    let way = scratch.read("way.txt");
    assert!(
        way.contains("# Use the IRON KEY in the lock (0,11,5)\nuse\n")
            && way.ends_with("expect ending\n")
    );
    let end = scratch.run("render --replay way.txt -o end.png --json").exits(0).json();
    assert!(end["ending"].as_str().unwrap().starts_with("The Moonstone is home"));
}

#[test]
fn a_trap_is_located_comes_with_its_replay_and_can_be_marked_as_intended() {
    let scratch = scratch_with(&[WRONG_LOCK, RIGHT_LOCK, ENDING]);
    let found = scratch.run("solve m -o way.txt --json").exits(1).json();
    assert_eq!((&found["verdict"], &found["traps"][0]["line"]), (&"finishable".into(), &7.into()));
    let trap = scratch.read("way-trap-1.txt");
    let actions = Vec::from_iter(trap.lines().filter(|it| !it.starts_with('#')).skip(2));
    assert_eq!(actions, ["take near-left", "use"]);
    scratch.run("check m").exits(0).says("a player can get stuck here");
    let marked = scratch_with(&[WRONG_LOCK, RIGHT_LOCK, ENDING, r#"<intended_trap x="3" y="0"/>"#]);
    let found = marked.run("solve m --json").exits(0).json();
    assert_eq!(
        [&found["traps"], &found["intended_traps"]].map(|it| it.as_array().unwrap().len()),
        [0, 1]
    );
    marked.run("check m").says("0 warnings");
}

#[test]
fn an_unfinishable_dungeon_gets_a_cause_and_no_replay() {
    let scratch = scratch_with(&[ENDING]);
    scratch
        .run("solve m -o way.txt")
        .exits(1)
        .says("nothing opens this door")
        .says("m/dungeon.xml:6:6");
    assert!(!scratch.path("way.txt").exists());
    scratch.run("check m").exits(0).says("the dungeon cannot be finished: nothing opens this door");
}

#[test]
fn a_dungeon_with_no_ending_is_not_faulted_by_check_and_can_be_solved_to_a_place() {
    let scratch = scratch_with(&[RIGHT_LOCK]);
    scratch.run("check m").says("0 warnings");
    scratch.run("solve m").exits(1).says("the dungeon has no <ending>");
    scratch.run("solve m --to 0,5,1 -o way.txt").exits(0);
    assert!(scratch.read("way.txt").ends_with("expect at 0,5,1,east\n"));
}

#[test]
fn slips_are_refused() {
    let scratch = scratch_with(&[RIGHT_LOCK, ENDING]);
    scratch.run("solve m --to 5,1").exits(2).says("neither LEVEL nor LEVEL,X,Y");
    scratch.run("solve m --to 1").exits(2).says("the last is level 0");
    scratch.run("solve m --to 0,0,0").exits(2).says("inside a wall");
    scratch.run("solve m -o m/dungeon.xml").exits(2).says("which is an input");
    scratch.write("m/dungeon.xml", corridor("<door/>"));
    scratch.run("solve m").exits(2).says("m/dungeon.xml:7");
}

#[test]
fn an_item_s_name_cannot_put_a_line_into_a_replay() {
    let scratch = scratch_with(&[RIGHT_LOCK, ENDING]);
    scratch.write("m/texts.xml", "<texts><text id='ITEM137'>KEY\nghost on</text></texts>");
    scratch.run("solve m -o way.txt").exits(0);
    assert!(scratch.read("way.txt").contains("# Take the KEY ghost on"));
}

#[test]
fn a_failed_expectation_names_its_line_and_what_was_found() {
    let scratch = scratch_with(&[RIGHT_LOCK, ENDING]);
    let play =
        |script: &str| scratch.write("r.txt", script).run("render m --replay r.txt -o end.png");
    play("expect at 0,3,1,north; take; expect carrying ITEM137; expect closed 0,4,1; expect off 0,3,2
          turn left; turn left; use; expect open 0,4,1; expect on 0,3,2,north; left 2; expect ending").exits(0);
    for (script, found) in [
        ("take\nexpect at 0,1,1,north", "the party is at 0,3,1,north"),
        ("take\nexpect carrying ITEM001", "the party carries ITEM137"),
        ("take\nexpect ending", "the game has not ended"),
        ("take\nexpect open 0,4,1", "the door is closed"),
        ("take\nexpect on 0,3,2", "the lock is off"),
        ("take\nexpect on 0,1,1", "there is no device there"),
    ] {
        play(script).exits(1).says("r.txt:2:1").says(found);
    }
    play("expect carying X").exits(2).says("did you mean 'carrying'?");
}

#[test]
#[ignore = "reads files that are not in the project"]
fn the_known_cases_get_their_verdicts_and_causes() {
    for (case, verdict, list, words) in [
        ("one-key-two-doors", "unfinishable", "causes", "only one can be had"),
        (
            "key-behind-its-door",
            "unfinishable",
            "causes",
            "the only iron key is behind its own door",
        ),
        ("gate-input-unwired", "unfinishable", "causes", "input 2 of this gate is not wired"),
        ("ending-item-absent", "unfinishable", "causes", "there is none in the dungeon"),
        (
            "plate-too-heavy",
            "unfinishable",
            "causes",
            "needs 90 kg, and 0.2 kg can be brought to it",
        ),
        ("key-in-wrong-lock", "finishable", "traps", "Use the IRON KEY in the lock"),
        ("pit-no-way-back", "finishable", "traps", "Step into the pit"),
    ] {
        let line =
            format!("solve {} --json", project("../shared/cases/solve").join(case).display());
        let found = Scratch::new().run(&line).exits(1).json();
        assert_eq!(
            (&found["verdict"], found[list].as_array().unwrap().len()),
            (&verdict.into(), 1)
        );
        assert!(found[list][0]["message"].as_str().unwrap().contains(words), "{found}");
    }
}

#[test]
fn a_way_goes_on_from_a_replay_and_includes_it() {
    let scratch = scratch_with(&[RIGHT_LOCK, WRONG_LOCK, ENDING]);
    scratch.write("key.txt", "take; turn left; turn left").write("spent.txt", "take; use");
    scratch.run("solve m --replay key.txt --trap-effort 0 -o way.txt").exits(0);
    assert!(scratch.read("way.txt").contains("start 0,3,1,north\ntake\nturn left\nturn left\n"));
    scratch.run("render m --replay way.txt -o f.png").exits(0);
    scratch.run("solve m --replay spent.txt").exits(1).says("unfinishable");
    scratch.run("solve m --replay key.txt -o key.txt").exits(2);
    scratch
        .write("ghost.txt", "ghost on")
        .run("solve m --replay ghost.txt")
        .exits(2)
        .says("ordinary play");
    scratch
        .write("bad.txt", "expect ending")
        .run("solve m --replay bad.txt")
        .exits(2)
        .says("has failed");
}

#[test]
fn a_way_can_be_asked_to_bring_an_item() {
    let apple = r#"<stack x="1" y="1" corner="nw"><item ref="ITEM157"/></stack>"#;
    let scratch = scratch_with(&[RIGHT_LOCK, apple]);
    scratch.run("solve m --to 0,5,1 --carrying ITEM157 --trap-effort 0 -o way.txt").exits(0);
    scratch.write("way.txt", scratch.read("way.txt") + "expect carrying ITEM157");
    let end = scratch.run("render m --replay way.txt -o f.png --json").exits(0).json();
    assert!(end["pose"].as_str().unwrap().starts_with("0,5,1,"));
    let slots = end["slots"].as_array().unwrap();
    assert_eq!(slots.len(), 24);
    assert!(slots.iter().chain([&end["hand"]["id"]]).any(|it| it == "ITEM157"));
    // The lock keeps the key.
    scratch.run("solve m --to 0,5,1 --carrying ITEM137").exits(1).says("not with those items");
    scratch.run("solve m --to 0 --carrying ITEM15").exits(2).says("no item has the id 'ITEM15'");
    scratch.run("solve m --carrying ITEM157").exits(2).says("--to");
}

#[test]
fn a_way_goes_on_from_a_replay_that_ends_while_a_door_is_moving() {
    let timed = r#"<button x="3" y="0" side="south"><open x="4" y="1"/><close x="4" y="1" delay="90"/></button>"#;
    let scratch = scratch_with(&[timed, ENDING]);
    scratch
        .write("press.txt", "use")
        .run("solve m --replay press.txt --trap-effort 0 -o way.txt")
        .exits(0);
    scratch.run("render m --replay way.txt -o f.png").exits(0);
}
