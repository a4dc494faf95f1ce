//! Devices, and what they work. The wall ahead is 1,0, and a closed door stands apart at 3,0.

use super::*;

const DOOR: &str = "0,3,0";
const AHEAD: &str = r#"x="1" y="0" side="west""#;
const BEHIND: &str = r#"x="-1" y="0" side="east""#;
const THE_DOOR: &str = r#"x="3" y="0""#;
const USE_BEHIND: &str = "turn left; turn left; use; turn left; turn left";

fn wired(things: &str) -> Game {
    game(".##. .###", &format!(r#"<door {THE_DOOR} opens="remote"/>{things}"#))
}

#[test]
fn a_button_opens_closes_or_toggles_and_springs_back() {
    let button = |effect| wired(&format!("<button {AHEAD}><{effect} {THE_DOOR}/></button>"));
    assert_eq!(button("open").openings(DOOR, &["use"; 2]), "oo");
    assert_eq!(button("close").openings(DOOR, &["use"; 2]), "--");
    let mut game = button("toggle");
    assert_eq!(game.openings(DOOR, &["use"; 3]), "o-o");
    game.act(Action::Use);
    assert!(game.now().device_ahead().unwrap().state.on);
    assert!(!game.play("wait 0").now().device_ahead().unwrap().state.on);
}

#[test]
fn a_delay_is_exact() {
    let mut game = wired(&format!(r#"<button {AHEAD}><open {THE_DOOR} delay="500"/></button>"#));
    game.act(Action::Use);
    game.wait(499);
    assert_eq!((game.is_open(DOOR), game.state().next_signal()), (false, Some(1)));
    game.wait(1);
    assert!(game.is_open(DOOR));
}

#[test]
fn a_lever_acts_both_ways_unless_its_link_says_when() {
    let lever = |link: &str| wired(&format!("<lever {AHEAD}><{link} {THE_DOOR}/></lever>"));
    assert_eq!(lever("toggle").openings(DOOR, &["use"; 4]), "o-o-");
    assert_eq!(lever("hold").openings(DOOR, &["use"; 4]), "o-o-");
    assert_eq!(lever(r#"toggle when="off""#).openings(DOOR, &["use"; 4]), "-oo-");
}

#[test]
fn a_remote_door_does_not_open_by_hand() {
    let mut game = game("..", r#"<door x="1" y="0" opens="remote"/>"#);
    assert_eq!(game.openings("0,1,0", &["use"]), "-");
    assert_eq!(game.message(), Some("SAY_DOOR_LOCKED"));
}

#[test]
fn a_lock_uses_up_one_key_and_says_what_it_lacks() {
    let lock = format!(r#"<lock {AHEAD} key="iron"><hold {THE_DOOR}/></lock>"#);
    assert_eq!(wired(&lock).play("use").message(), Some("SAY_NEEDS_KEY"));
    assert_eq!(wired(&lock).carrying("coin").play("use").message(), Some("SAY_WRONG_KEY"));
    let mut game = wired(&lock).carrying("coin key key");
    assert_eq!(game.play("use").message(), Some("SAY_KEY_IN_PACK"));
    assert_eq!(game.openings(DOOR, &["slot 1; use", "slot 2; use"]), "oo");
    assert_eq!(ids(game.party().belongings()), "key coin");
}

#[test]
fn a_lock_may_want_any_item_and_leave_it_in_the_hand() {
    let lock = format!(r#"<lock {AHEAD} key="coin" uses_key="false"><open {THE_DOOR}/></lock>"#);
    let mut game = wired(&lock).carrying("coin");
    assert_eq!(game.openings(DOOR, &["use"]), "o");
    assert_eq!((game.hand().as_str(), game.message()), ("coin", Some("SAY_ACCEPTED")));
}

#[test]
fn a_plate_is_held_down_by_the_party_or_by_enough_weight() {
    let plate = |how| wired(&format!(r#"<plate x="0" y="1" {how}><hold {THE_DOOR}/></plate>"#));
    let scripts =
        ["right", "left", "turn right; drop far-left", "slot 1; drop far-right", "take far-right"];
    let cases = [
        ("", "o-ooo"),
        (r#"by="party""#, "o----"),
        (r#"by="items" weight="9100""#, "---o-"),
        (r#"item="apple""#, "--ooo"),
        (r#"by="party" item="rock""#, "o----"),
        (r#"by="party-without" item="rock""#, "-----"),
    ];
    for (how, expected) in cases {
        assert_eq!(plate(how).carrying("apple rock").openings(DOOR, &scripts), expected, "{how}");
    }
}

#[test]
fn a_plate_that_starts_loaded_acts_only_when_its_load_goes() {
    let mut game = wired(&format!(
        r#"<plate x="0" y="1"><toggle {THE_DOOR} when="always"/></plate>
        <stack x="0" y="1" corner="nw"><item ref="coin"/></stack>"#
    ));
    assert_eq!(game.openings(DOOR, &["turn right", "forward; back", "take"]), "--o");
}

#[test]
fn a_sliding_wall_is_solid_until_it_is_opened() {
    let things = r#"<false_wall x="0" y="1" kind="sliding"/>
        <lever x="1" y="0" side="west"><hold x="0" y="1"/></lever>"#;
    let mut game = game(".# .#", things);
    assert_eq!(game.play("right").pose(), "0,0,0,east");
    assert_eq!(game.play("use; right").pose(), "0,0,1,east");
}

#[test]
fn a_link_reaches_a_teleporter_on_another_level() {
    let lever = format!(r#"<lever {AHEAD}><toggle level="1" x="0" y="0"/></lever>"#);
    let haze = r#"<teleporter x="0" y="0" to="0,0,0" state="off"/>
        <stack x="0" y="0" corner="nw"><item ref="key"/></stack>"#;
    assert_eq!(game_on(&[(".#", &lever), (".", haze)]).play("use").lying_at("0,0,0"), "key");
}

#[test]
fn a_holder_takes_a_light_and_an_alcove_feels_its_item() {
    let holder = wired(&format!("<holder {AHEAD}><hold {THE_DOOR}/></holder>"));
    assert_eq!(holder.carrying("coin torch").openings(DOOR, &["use", "slot 1; use", "use"]), "-o-");
    let alcove = wired(&format!(r#"<alcove {AHEAD} item="coin"><hold {THE_DOOR}/></alcove>"#));
    assert_eq!(alcove.carrying("key coin").openings(DOOR, &["use", "slot 1; use", "use"]), "-o-");
}

#[test]
fn a_dispenser_sells_its_top_item() {
    let stock = r#"<item ref="key"/><item ref="torch"/>"#;
    let mut game = wired(&format!(r#"<dispenser {AHEAD} item="coin">{stock}</dispenser>"#))
        .carrying("apple coin");
    assert_eq!(game.play("use").hand(), "apple");
    assert_eq!(game.play("slot 1; use").hand(), "torch");
}

#[test]
fn a_gate_wants_all_its_inputs_and_a_counter_all_its_signals() {
    let levers = format!(
        r#"<lever {AHEAD}><toggle x="2" y="0"/></lever>
        <lever {BEHIND}><toggle x="2" y="0" input="2"/></lever>"#
    );
    let scripts = ["use", USE_BEHIND, "use", "use"];
    let gate = format!(r#"{levers}<gate x="2" y="0" wants="01"><hold {THE_DOOR}/></gate>"#);
    assert_eq!(wired(&gate).openings(DOOR, &scripts), "--o-");
    let counter =
        format!(r#"{levers}<counter x="2" y="0" count="3"><toggle {THE_DOOR}/></counter>"#);
    assert_eq!(wired(&counter).openings(DOOR, &scripts), "--oo");
}

#[test]
fn inscriptions_and_floor_messages_are_read() {
    let mut game = wired(&format!(
        r#"<inscription {AHEAD}>KEEP&#10;OUT</inscription><message x="0" y="1" once="true">Cold</message>"#
    ));
    assert_eq!(game.play("use").message(), Some("KEEP OUT"));
    assert_eq!(game.play("right").message(), Some("Cold"));
    assert_eq!(game.play("left; right; left; right; left; right").message(), None);
}

#[test]
fn an_ending_waits_for_its_item() {
    let things = r#"<ending x="0" y="1" item="coin">Rich</ending>
        <stack x="0" y="0" corner="ne"><item ref="chest"><item ref="coin"/></item></stack>"#;
    let mut game = wired(things);
    assert_eq!(game.play("right; left").ending(), None);
    assert_eq!(game.play("take; right").ending(), Some("Rich"));
}

#[test]
fn a_message_that_shows_once_under_the_start_does_not_show_again() {
    let mut game = game("......", r#"<message x="0" y="0" once="true">Hello</message>"#);
    assert_eq!(game.message(), Some("Hello"));
    assert_eq!(game.play("forward 5; back 5").message(), None);
}

#[test]
fn a_secret_says_so_the_first_time_unless_its_cell_has_other_words() {
    let secrets =
        r#"<secret x="1" y="0"/><secret x="7" y="0"/><message x="7" y="0">Mine</message>"#;
    let mut game = game("........", secrets);
    assert_eq!(game.play("forward").message(), Some("SAY_SECRET"));
    assert_eq!(game.play("forward 6").message(), Some("Mine"));
    assert_eq!(game.play("back 6").message(), None);
}
