//! Dungeons that cannot be finished, in a room that is too large for trying every action.

use super::*;

#[track_caller]
fn cause_on(levels: &[(&str, &str)]) -> String {
    match solved_to(Goal::Ending, levels) {
        Solution::Unfinishable(causes) => {
            format!("{}: {}", causes[0].subject.place, causes[0].message)
        }
        Solution::Finishable(way) => panic!("finishable:\n{}", way.script),
        Solution::Unknown(shortfall) => panic!("unknown: {shortfall:?}"),
    }
}

#[track_caller]
fn cause(things: &[&str]) -> String {
    let junk = [lying(3, 3, "scroll apple"), lying(7, 2, "scroll")].concat();
    cause_on(&[(&hall(), &[things.concat().as_str(), &junk, ENDING].concat())])
}

const LOCK: &str = r#"<lock x="1" y="-1" side="south" key="iron"><open x="22" y="0"/></lock>"#;

#[test]
fn keys_that_are_absent_shut_in_or_too_few_are_named() {
    assert_eq!(
        cause(&[DOOR, LOCK]),
        "0,1,-1: this lock needs the iron key, and there is none in the dungeon"
    );
    assert_eq!(
        cause(&[DOOR, LOCK, &lying(25, 0, "key")]),
        "0,25,0: the only iron key is behind its own door"
    );
    let second = r#"<door x="26" y="0" opens="remote"/><lock x="24" y="-1" side="south" key="iron"><open x="26" y="0"/></lock>"#;
    assert_eq!(
        cause(&[DOOR, LOCK, second, &lying(5, 5, "key")]),
        "0,24,-1: this lock needs the iron key, but only one can be had, and the lock at 1,-1 of level 0 uses it up"
    );
}

#[test]
fn a_key_below_a_pit_with_no_way_back_is_no_use() {
    let upper = [DOOR, LOCK, ENDING, r#"<pit x="1" y="1"/>"#].concat();
    let cause = cause_on(&[(&hall(), &upper), ("... ...", &lying(0, 0, "key"))]);
    assert_eq!(
        cause,
        "0,1,1: beyond this pit there is no way back to the ending at 29,0 of level 0"
    );
}

#[test]
fn mechanisms_that_cannot_work_are_named() {
    let with_door =
        |things: &str| cause(&[DOOR, &things.replace("OPEN", r#"<open x="22" y="0"/>"#)]);
    assert_eq!(with_door(""), "0,22,0: nothing opens this door");
    assert_eq!(
        with_door(r#"<lever x="25" y="-1" side="south">OPEN</lever>"#),
        "0,25,-1: this lever is behind the door at 22,0 of level 0, which it is needed for"
    );
    assert_eq!(
        with_door(
            r#"<button x="2" y="-1" side="south" once="true"><close x="0" y="-1"/></button><counter x="0" y="-1" count="2">OPEN</counter>"#
        ),
        "0,0,-1: this counter needs 2 signals, and can get 1"
    );
    assert_eq!(
        with_door(r#"<plate x="4" y="4" by="items" weight="5000">OPEN</plate>"#),
        "0,4,4: this plate needs 5 kg, and 0.4 kg can be brought to it"
    );
    assert_eq!(
        with_door(r#"<plate x="4" y="4" by="creatures">OPEN</plate>"#),
        "0,4,4: no creature can get to this plate"
    );
}

#[test]
fn doors_that_shut_too_soon_are_named() {
    let button = r#"<button x="11" y="-1" side="south"><open x="22" y="0"/><close x="22" y="0" delay="100"/></button>"#;
    assert_eq!(
        cause(&[DOOR, button]),
        "0,22,0: this door shuts after 100 ticks, and the way to it takes at least 120"
    );
    let plate = r#"<plate x="20" y="0" by="party"><hold x="22" y="0"/></plate>"#;
    assert!(
        cause(&[DOOR, plate]).starts_with("0,22,0: this door shuts as soon as the party leaves")
    );
}

#[test]
fn what_stands_in_the_way_is_named() {
    assert_eq!(
        cause(&[r#"<creature x="22" y="0" ref="guard"/>"#]),
        "0,22,0: this creature is in the way, and nothing can move it"
    );
    assert_eq!(
        cause(&[r#"<teleporter x="22" y="0" to="0,0,0"/>"#]),
        "0,22,0: nothing switches this teleporter off"
    );
    assert_eq!(
        cause(&[r#"<door x="22" y="0" opens="remote" strength="9"/>"#, &lying(1, 1, "axe")]),
        "0,22,0: this door takes a force of 9 to break, and the most that can be had is 3"
    );
    assert_eq!(
        cause_on(&[(".#.", r#"<ending x="2" y="0">Out</ending>"#)]),
        "0,2,0: no passage leads to this ending"
    );
    assert_eq!(cause_on(&[("...", "")]), "0,0,0: the dungeon has no <ending>");
}

#[test]
fn what_the_optimist_cannot_see_is_proved_by_trying_everything() {
    let things = r#"
        <lever x="0" y="-1" side="south"><toggle x="1" y="0"/><toggle x="2" y="0"/></lever>
        <door x="1" y="0" opens="remote"/><door x="2" y="0" opens="remote" state="open"/>
        <ending x="3" y="0">Out</ending>"#;
    assert!(
        cause_on(&[("....", things)])
            .starts_with("0,2,0: the party can never get past this door: every order")
    );
}

#[test]
fn a_short_cut_that_opens_from_the_far_side_is_not_blamed() {
    let things = r#"
        <door x="1" y="0" opens="remote"/><button x="2" y="-1" side="south"><open x="1" y="0"/></button>
        <door x="1" y="2" opens="remote"/><lock x="-1" y="1" side="east" key="iron"><open x="1" y="2"/></lock>
        <door x="2" y="1"/><ending x="2" y="0">Out</ending>"#;
    assert!(
        cause_on(&[("... .#. ...", things)]).starts_with("0,-1,1: this lock needs the iron key")
    );
}
