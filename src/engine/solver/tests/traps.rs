//! Each kind of trap, and the replay that springs it.

use super::*;
use crate::engine::game::Game;
use crate::engine::solver::{Hint, hint, is_stuck};

/// Each trap's place and words. Its replay must leave the party stuck, and no sooner.
#[track_caller]
fn traps_on(levels: &[(&str, &str)]) -> Vec<String> {
    let (way, dungeon) = (way_on(levels), dungeon(levels));
    let described = way.traps.iter().map(|trap| {
        let mut game = Game::new(registry(kinds()), dungeon.clone(), dungeon.start);
        assert!(!is_stuck(game.now()));
        trap.script.run(&mut game).unwrap();
        assert!(matches!(hint(game.now()), Hint::Stuck), "{}", trap.script);
        let intended = if trap.is_intended { " (intended)" } else { "" };
        format!(
            "{} {}{intended}",
            trap.step.subject.place,
            trap.step.message.trim_start_matches("UI_DO_")
        )
    });
    described.collect()
}

#[track_caller]
fn traps(things: &[&str]) -> Vec<String> {
    traps_on(&[(&hall(), &[things.concat().as_str(), ENDING].concat())])
}

const LOCK: &str = r#"<lock x="1" y="-1" side="south" key="iron"><open x="22" y="0"/></lock>"#;
const WRONG_LOCK: &str = r#"<lock x="5" y="-1" side="south" key="iron"><open x="9" y="9"/></lock><door x="9" y="9" opens="remote"/>"#;

#[test]
fn a_key_can_be_spent_in_the_wrong_lock_unless_there_are_two() {
    assert_eq!(traps(&[DOOR, LOCK, WRONG_LOCK, &lying(4, 4, "key")]), ["0,5,-1 LOCK"]);
    assert_eq!(traps(&[DOOR, LOCK, WRONG_LOCK, &lying(4, 4, "key key")]), [""; 0]);
}

#[test]
fn a_trap_can_be_marked_as_intended() {
    let mark = r#"<intended_trap x="5" y="-1"/>"#;
    assert_eq!(
        traps(&[DOOR, LOCK, WRONG_LOCK, &lying(4, 4, "key"), mark]),
        ["0,5,-1 LOCK (intended)"]
    );
}

#[test]
fn a_needed_item_can_be_drunk() {
    let holder = r#"<holder x="8" y="-1" side="south" item="water"><open x="22" y="0"/></holder>"#;
    assert_eq!(traps(&[DOOR, holder, &lying(4, 4, "water")]), ["0,4,4 APPLY"]);
}

#[test]
fn a_one_way_teleporter_can_be_taken_without_what_is_needed_beyond() {
    let upper = [r#"<teleporter x="9" y="9" to="1,0,0"/>"#, &lying(4, 4, "coin")].concat();
    let lower = r#"<ending x="2" y="0" item="coin">Out</ending>"#;
    assert_eq!(traps_on(&[(&hall(), &upper), ("...", lower)]), ["0,9,9 TELEPORTER"]);
}

#[test]
fn a_prop_can_be_pushed_into_a_corner() {
    let things = r#"<prop x="1" y="13" image="block" pushable="true"/><plate x="3" y="13" by="items"><hold x="22" y="0"/></plate>"#;
    assert_eq!(traps(&[DOOR, things]), ["0,1,13 PUSH"]);
}

#[test]
fn a_door_that_opens_only_once_can_be_missed() {
    let button = r#"<button x="19" y="-1" side="south" once="true"><open x="22" y="0"/><close x="22" y="0" delay="200"/></button>"#;
    // One who waits in the doorway can also step out on the wrong side.
    assert_eq!(traps(&[DOOR, button]), ["0,19,-1 BUTTON, then wait", "0,21,0 WALK"]);
}

#[test]
fn a_hint_names_the_next_thing_and_nothing_once_the_game_is_won() {
    let dungeon = dungeon(&[(
        &hall(),
        &[DOOR, LOCK, ENDING, &lying(0, 0, "key"), &lying(3, 3, "apple")].concat(),
    )]);
    let mut game = Game::new(registry(kinds()), dungeon.clone(), dungeon.start);
    let mut next = |script: &str| match hint(game.play(script).now()) {
        Hint::Next(doing) => format!("{} {}", doing.words(game.registry()), doing.place),
        Hint::NothingToFind => "nothing".into(),
        Hint::Stuck | Hint::NoIdea => "?".into(),
    };
    assert_eq!(next(""), "UI_DO_TAKE 0,0,0");
    assert_eq!(next("turn left; take"), "UI_DO_LOCK 0,1,-1");
    assert_eq!(next("right; use"), "UI_DO_END 0,29,0");
    assert_eq!(next("right 28"), "nothing");
}
