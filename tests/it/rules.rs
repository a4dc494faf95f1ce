//! The rules as the manual gives them, on the real program.

use crate::packs_to_try::{corridor, dungeon, stack};
use crate::support::Scratch;
use flagstone::{Frame, Pack, Viewer};
use serde_json::Value;

const DOOR: &str = r#"<door x="1" y="2" opens="remote"/>"#;
const HOLD: &str = r#"<hold x="1" y="2"/>"#;
const WEST_WALL: &str = r#"x="0" y="3" side="east""#;

fn after(dungeon: &str, script: &str) -> Value {
    let scratch = Scratch::new();
    scratch.write("m/dungeon.xml", dungeon).write("r.txt", script);
    scratch.run("render m --replay r.txt -o f.png --json").exits(0).json()
}

#[test]
fn a_failed_try_does_not_spend_what_works_once() {
    let torch = stack(1, 3, "nw", &["ITEM003"]);
    let both_ways = r#"<open x="1" y="2"/><close x="1" y="2" when="off"/>"#;
    let press = |input| {
        format!(
            r#"<button {WEST_WALL}><toggle x="0" y="0" input="{input}" delay="{input}"/></button>"#
        )
    };
    let presses = press(1) + &press(2);
    for links in [HOLD, both_ways] {
        for device in [
            format!(r#"<button {WEST_WALL} item="ITEM003" once="true">{links}</button>"#),
            format!(r#"<lock {WEST_WALL} key="ITEM003">{links}</lock>"#),
            format!(r#"{presses}<gate x="0" y="0" wants="11" once="true">{links}</gate>"#),
            format!(r#"{presses}<counter x="0" y="0" count="3" once="true">{links}</counter>"#),
        ] {
            let script =
                "turn left; use; turn right; take; turn left; use; turn right; wait 60; forward 2";
            let found = after(&corridor(&format!("{DOOR}{torch}{device}")), script);
            assert_eq!(found["pose"], "0,1,1,north", "{device}");
        }
    }
}

#[test]
fn a_plate_notices_what_the_party_on_it_takes_and_parts_with() {
    let plate = format!(r#"<plate x="1" y="3" by="party" item="ITEM003">{HOLD}</plate>"#);
    let map = corridor(&format!("{DOOR}{plate}{}", stack(1, 2, "sw", &["ITEM003"])));
    for (script, pose) in
        [("", "0,1,2,north"), ("throw", "0,1,3,north"), ("drop far-left", "0,1,3,north")]
    {
        assert_eq!(
            after(&map, &format!("take far-left; {script}; wait 60; forward"))["pose"],
            pose
        );
    }
}

#[test]
fn a_runaway_gate_starves_no_other_and_is_warned_of() {
    let again = |delay| format!(r#"<toggle x="0" y="0" when="always" delay="{delay}"/>"#);
    let map = |links: &str| {
        corridor(&format!(
            r#"{DOOR}<lever {WEST_WALL}><toggle x="0" y="0"/></lever><gate x="0" y="0" wants="1">{links}</gate>
            <lever x="2" y="3" side="west"><hold x="2" y="0"/></lever><gate x="2" y="0" wants="1">{HOLD}</gate>"#
        ))
    };
    let script =
        "turn left; use; wait 900; turn left; turn left; use; wait 600; turn left; forward 2";
    assert_eq!(after(&map(&(again(30) + &again(45))), script)["pose"], "0,1,1,north");
    let reset = r#"<close x="0" y="0"/>"#.to_owned();
    for (links, warnings) in
        [(again(30) + &again(45), 1), (again(0), 1), (again(30), 0), (reset, 0)]
    {
        let scratch = Scratch::new();
        let checked = scratch.write("m/dungeon.xml", map(&links)).run("check m").exits(0);
        assert_eq!(checked.stdout.matches("loop of signals").count(), warnings, "{links}");
    }
}

#[test]
fn a_gate_answers_every_signal_and_a_counter_stays_at_zero() {
    let press = format!(r#"{DOOR}<button {WEST_WALL}><open x="0" y="0"/></button>"#);
    let gate = r#"<gate x="0" y="0" wants="1"><toggle x="1" y="2"/></gate>"#;
    let twice = "turn left; use; wait 60; use; wait 60; turn right; forward 2";
    assert_eq!(after(&corridor(&(press + gate)), twice)["pose"], "0,1,3,north");
    let lever = format!(
        r#"{DOOR}<lever {WEST_WALL}><close x="0" y="0" when="on"/><open x="0" y="0" when="off"/></lever>"#
    );
    let counter = format!(r#"<counter x="0" y="0" count="1">{HOLD}</counter>"#);
    assert_eq!(after(&corridor(&(lever + &counter)), twice)["pose"], "0,1,1,north");
}

#[test]
fn an_alcove_that_vanishes_lets_its_item_fall() {
    let alcove = format!(r#"<alcove {WEST_WALL} after="vanish">{HOLD}</alcove>"#);
    let map = corridor(&format!("{DOOR}{alcove}{}", stack(1, 3, "nw", &["ITEM003"])));
    let found = after(&map, "take; turn left; use; use");
    assert_eq!(
        [&found["message"], &found["objects"][0]["item"]],
        ["There is nothing here to use.", "ITEM003"]
    );
}

#[test]
fn what_will_not_work_says_why() {
    let item = r#"<item ref="ITEM003"/>"#;
    for (tag, rest, words) in [
        ("torch", ">".into(), "It is fixed to the wall."),
        ("holder", format!(r#"spent="true">{item}"#), "It is fixed to the wall."),
        ("dispenser", ">".into(), "It is empty, and has no more to give."),
        ("dispenser", r#"spent="true">"#.into(), "It is empty, and has no more to give."),
        (
            "dispenser",
            format!(r#"item="ITEM001">{item}"#),
            "It wants the right thing held out to it.",
        ),
        ("button", r#"hand="full">"#.into(), "It wants the right thing held out to it."),
        ("lever", r#"spent="true">"#.into(), "It has done its work."),
    ] {
        let map = corridor(&format!("<{tag} {WEST_WALL} {rest}</{tag}>"));
        assert_eq!(after(&map, "turn left; use")["message"], words, "{tag} {rest}");
    }
}

#[test]
fn a_game_saved_while_a_door_rises_goes_on_exactly() {
    let map = corridor(r#"<door x="1" y="2"/>"#);
    let pack = Pack::from_memory(&[("dungeon.xml", map.as_bytes())]).unwrap();
    let mut game = Viewer::new(&pack, pack.start()).unwrap();
    game.begin("use").unwrap();
    game.wait(9);
    let loaded = Viewer::from_save(&pack, &game.save().unwrap()).unwrap();
    let [saved, loaded] = [game, loaded].map(|viewer| {
        let mut frame = Frame::new(1).unwrap();
        viewer.draw(&mut frame);
        frame
    });
    assert!(saved == loaded);
}

#[test]
fn the_arrow_of_stairs_down_points_down_the_screen_whichever_way_they_and_the_party_face() {
    for (stairs, pose) in [
        ("1\" y=\"2", "north"),
        ("2\" y=\"3", "east"),
        ("1\" y=\"4", "south"),
        ("0\" y=\"3", "west"),
    ] {
        let things = format!(r#"<stairs x="{stairs}" direction="down" facing="east"/>"#);
        let scratch = Scratch::new();
        scratch.write("m/dungeon.xml", dungeon("... ... ... ... ...", &things));
        let frame = scratch.frame(&format!("m --at 0,1,3,{pose}"));
        let is_orange = |x, y| frame[(x, y)].0 == [0xfc, 0x84, 0x14, 255];
        let widths = (35..123).map(|y| (228..316).filter(|&x| is_orange(x, y)).count());
        let widths: Vec<_> = widths.filter(|&width| width > 0).collect();
        let widest = widths.iter().position(|width| Some(width) == widths.iter().max()).unwrap();
        // The head is widest just below the shaft, and narrows to its tip.
        let jump = |from: Option<usize>| widths[widest] - from.map_or(0, |row| widths[row]);
        assert!(jump(widest.checked_sub(1)) > jump(Some(widest + 1)), "{pose} {widths:?}");
    }
}
