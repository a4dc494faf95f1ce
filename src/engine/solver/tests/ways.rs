//! Each kind of puzzle, in a room that is too large for trying every action.

use super::*;

/// The words of the way's steps, which are the texts' ids.
#[track_caller]
fn steps(things: &[&str]) -> String {
    let way = way_on(&[(&hall(), &[things.concat().as_str(), ENDING].concat())]);
    Vec::from_iter(way.steps.iter().map(|(words, _)| words.trim_start_matches("UI_DO_"))).join(" ")
}

const OPEN: &str = r#"<open x="22" y="0"/>"#;
const HOLD: &str = r#"<hold x="22" y="0"/>"#;

#[test]
fn a_key_is_dug_out_of_a_chest_under_other_things() {
    let pile = r#"<stack x="3" y="9" corner="se"><item ref="chest"><item ref="key"/></item><item ref="apple"/></stack>"#;
    let lock = format!(r#"<lock x="5" y="-1" side="south" key="iron">{OPEN}</lock>"#);
    assert_eq!(steps(&[DOOR, pile, &lock]), "TAKE TAKE_FROM LOCK END");
}

#[test]
fn eight_levers_are_set_as_a_gate_wants_them() {
    let lever = |n| {
        format!(r#"<lever x="{n}" y="-1" side="south"><hold x="0" y="-1" input="{n}"/></lever>"#)
    };
    let gate = format!(r#"<gate x="0" y="-1" wants="10110010">{HOLD}</gate>"#);
    assert_eq!(
        steps(&[DOOR, &gate, &String::from_iter((1..=8).map(lever))]),
        "LEVER LEVER LEVER LEVER END"
    );
}

#[test]
fn a_button_is_pressed_as_often_as_a_counter_needs() {
    let things = format!(
        r#"<button x="4" y="-1" side="south"><close x="0" y="-1"/></button><counter x="0" y="-1" count="7">{OPEN}</counter>"#
    );
    assert_eq!(steps(&[DOOR, &things]), "BUTTON ".repeat(7) + "END");
}

#[test]
fn a_plate_gets_enough_weight() {
    let plate = format!(r#"<plate x="9" y="5" by="items" weight="27000">{HOLD}</plate>"#);
    let items =
        [lying(2, 2, "rock apple"), lying(17, 12, "rock"), lying(3, 13, "coin rock")].concat();
    assert_eq!(steps(&[DOOR, &plate, &items]).matches("WEIGH").count(), 3);
}

#[test]
fn an_item_is_thrown_over_a_pit() {
    let things =
        r#"<pit x="22" y="0" to="0,0,0"/><plate x="25" y="0"><close x="22" y="0"/></plate>"#;
    assert_eq!(steps(&[things, &lying(4, 4, "apple")]), "TAKE THROW END");
}

#[test]
fn a_timed_door_is_raced_with_a_potion_where_that_is_needed() {
    let button = |ticks| {
        format!(
            r#"<button x="11" y="-1" side="south">{OPEN}<close x="22" y="0" delay="{ticks}"/></button>"#
        )
    };
    // Ten steps of 12 ticks lead to the cell before the door.
    assert_eq!(steps(&[DOOR, &button(121), &lying(4, 4, "water")]), "BUTTON END");
    assert_eq!(steps(&[DOOR, &button(70), &lying(4, 4, "water")]), "TAKE BUTTON APPLY END");
}

#[test]
fn a_recipe_is_followed_from_the_water_up() {
    let things = format!(
        r#"<ornament x="3" y="-1" side="south" image="crack"/><holder x="8" y="-1" side="south" item="glow">{OPEN}</holder>"#
    );
    assert_eq!(
        steps(&[DOOR, &things, &lying(1, 1, "vial"), &lying(9, 9, "salt")]).replace("TAKE ", ""),
        "USE_ON COMBINE PUT END"
    );
}

#[test]
fn an_item_is_waited_for_until_it_has_changed() {
    let lock = format!(r#"<lock x="1" y="-1" side="south" key="vial">{OPEN}</lock>"#);
    assert_eq!(steps(&[DOOR, &lock, &lying(1, 0, "glow")]), "TAKE LOCK END");
}

#[test]
fn doors_yield_to_an_axe_and_to_a_wand() {
    let weak = r#"<door x="22" y="0" opens="remote" strength="3"/>"#;
    assert_eq!(steps(&[weak, &lying(5, 5, "axe")]), "TAKE BREAK END");
    assert_eq!(steps(&[DOOR, &lying(5, 5, "wand")]), "TAKE APPLY END");
}

#[test]
fn a_prop_is_pushed_round_a_corner_onto_a_plate() {
    let things = format!(
        r#"<prop x="4" y="4" image="block" pushable="true"/><plate x="8" y="7" by="items" weight="40000">{HOLD}</plate>"#
    );
    assert_eq!(steps(&[DOOR, &things]), "PUSH ".repeat(7) + "END");
}

#[test]
fn creatures_are_driven_off_defeated_lured_led_and_bargained_with() {
    let creature = |kind: &str, x, y, inside: &str| {
        format!(r#"<creature x="{x}" y="{y}" ref="{kind}">{inside}</creature>"#)
    };
    let plate = format!(r#"<plate x="9" y="5" by="creatures">{HOLD}</plate>"#);
    let lock = format!(r#"<lock x="1" y="-1" side="south" key="coin">{OPEN}</lock>"#);
    let talk = r#"<talk x="6" y="6" item="apple" takes="true">Thanks<item ref="coin"/></talk>"#;
    let (axe, apple) = (lying(2, 2, "axe"), lying(2, 12, "apple"));
    assert!(steps(&[&creature("guard", 22, 0, ""), &axe]).contains("STRIKE"));
    assert!(steps(&[DOOR, &lock, &creature("chaser", 12, 9, ""), &axe]).contains("STRIKE"));
    assert!(steps(&[DOOR, &plate, &creature("glutton", 12, 5, ""), &apple]).contains("WEIGH"));
    assert!(
        steps(&[DOOR, &plate.replace("hold", "open"), &creature("pet", 12, 8, "")])
            .ends_with("END")
    );
    assert_eq!(
        steps(&[DOOR, &lock, &creature("guard", 6, 6, ""), talk, &apple]),
        "TAKE OFFER LOCK END"
    );
}

#[test]
fn a_rope_brings_the_party_back_with_what_lies_below() {
    let upper = [DOOR, ENDING, &lying(9, 9, "rope"), r#"<pit x="1" y="1"/><lock x="1" y="-1" side="south" key="iron"><open x="22" y="0"/></lock>"#].concat();
    let way = way_on(&[(&hall(), &upper), ("... ...", &lying(0, 0, "key"))]);
    assert!(way.script.to_string().contains("# UI_DO_CLIMB"));
    assert_eq!(
        Vec::from_iter(way.traps.iter().map(|it| it.step.subject.place.to_string()))[0],
        "0,1,1"
    );
}

#[test]
fn a_way_to_a_place_ends_there_and_needs_no_ending() {
    let levels = [("...", r#"<stairs x="2" y="0" direction="down"/>"#), ("...", "")];
    for (goal, last) in [
        ("1", "expect at 1,2,0,east"),
        ("1,0,0", "expect at 1,0,0,west"),
        ("0", "expect at 0,0,0,east"),
    ] {
        let Solution::Finishable(way) = solved_to(goal.parse().unwrap(), &levels) else {
            panic!("{goal}")
        };
        assert_eq!(way.script.to_string().lines().last(), Some(last));
    }
}

#[test]
fn a_search_that_is_stopped_says_unknown() {
    let (pack, effort) = (Pack::built_in(), Effort { should_stop: &|| true, ..EFFORT });
    let Solution::Unknown(shortfall) = solve(&pack.registry, &pack.dungeon, Goal::Ending, effort)
    else {
        panic!("settled")
    };
    assert_eq!(shortfall.halt, crate::engine::solver::Halt::Time);
    assert!(shortfall.zones > 1);
}
