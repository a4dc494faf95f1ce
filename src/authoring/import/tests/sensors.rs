//! Each kind of sensor, played. The party starts at 1,1 and faces the wall at 1,0.

use super::builder::*;
use super::{checked, game, names};
use crate::engine::game::Game;

const DOOR: &str = "0,3,3";
/// The icons of the two things at the party's feet, on its left and its right.
const KEY: u16 = 176;
const APPLE: u16 = 168;
/// Entries of the list of wall ornaments.
const BUTTON: u16 = 1;
const ALCOVE: u16 = 2;
const LEVER_UP: u16 = 3;
const LEVER_DOWN: u16 = 4;
const SCONCE: u16 = 5;
const TORCH: u16 = 6;
const HOOK: u16 = 7;

fn room() -> Map {
    let map = Map::new(0, &["####", "#..#", "#.##", "###D"]);
    Map { wall_ornaments: vec![53, 1, 44, 45, 38, 46, 4], floor_ornaments: vec![1], ..map }
        .put(1, 1, 0, misc(9))
        .put(1, 1, 1, misc(29))
}

fn enter(map: Map) -> Game {
    game(&File::new([1, 1, NORTH], [map]))
}

fn with_face(things: &[Thing]) -> Game {
    enter(things.iter().fold(room(), |map, thing| map.put(1, 0, SOUTH, thing.clone())))
}

fn on_wall(sensor: Sensor) -> Game {
    with_face(&[sensor.showing(BUTTON).into()])
}

/// To the party's right.
fn on_floor(sensor: Sensor) -> Game {
    enter(room().put(2, 1, 0, sensor.showing(1)))
}

fn to_door(kind: u16, data: u16, effect: u16) -> Sensor {
    Sensor::new(kind, data).sends(effect, 3, 3)
}

/// Plays each script in turn, and gives `o` or `-` for whether the door is then open.
fn door_after(game: &mut Game, scripts: &[&str]) -> String {
    scripts.iter().map(|script| if game.play(script).is_open(DOOR) { 'o' } else { '-' }).collect()
}

fn picture(game: &Game) -> Option<&str> {
    game.now().device_ahead()?.definition.image()
}

#[test]
fn a_click_sets_clears_or_toggles_and_once_means_once() {
    let clicks = ["use"; 3];
    assert_eq!(door_after(&mut on_wall(to_door(1, 0, Sensor::SET)), &clicks), "ooo");
    assert_eq!(door_after(&mut on_wall(to_door(1, 0, Sensor::TOGGLE)), &clicks), "o-o");
    assert_eq!(door_after(&mut on_wall(to_door(1, 0, Sensor::TOGGLE).once()), &clicks), "ooo");
    let then_shut = to_door(1, 0, Sensor::CLEAR).delayed(15);
    let mut timed = with_face(&[to_door(1, 0, Sensor::SET).into(), then_shut.into()]);
    // Fifteen sixths of a second are 150 ticks, and each script takes 60 more than it says.
    assert_eq!(door_after(&mut timed, &["use", "wait 29", "wait 0"]), "oo-");
}

#[test]
fn kind_2_wants_a_full_hand_or_inverted_an_empty_one() {
    let (sensor, scripts) = (to_door(2, 0, Sensor::TOGGLE), ["use", "take; use", "stow; use"]);
    assert_eq!(door_after(&mut on_wall(sensor), &scripts), "-oo");
    assert_eq!(door_after(&mut on_wall(sensor.inverted()), &scripts), "oo-");
    assert_eq!(door_after(&mut on_wall(to_door(2, 0, Sensor::HOLD)), &scripts), "-o-");
}

#[test]
fn kinds_3_and_4_want_their_item_and_4_uses_it_up() {
    let scripts = ["use", "take near-right; use", "take near-left; use"];
    for (kind, kept) in [(3, vec!["IRON KEY"]), (4, vec![])] {
        let mut game = on_wall(to_door(kind, KEY, Sensor::SET));
        assert_eq!(door_after(&mut game, &scripts), "--o");
        assert_eq!(names(&game.party().hand), kept);
    }
    let inverted = to_door(3, KEY, Sensor::HOLD).inverted();
    assert_eq!(door_after(&mut on_wall(inverted), &scripts), "oo-");
}

#[test]
fn kinds_11_and_17_act_only_when_last_and_then_cycle_or_go() {
    for kind in [11, 17] {
        let (lock, hook) = (to_door(kind, KEY, Sensor::SET), Sensor::new(0, 0).showing(HOOK));
        let mut game = with_face(&[hook.into(), lock.showing(BUTTON).into()]);
        assert_eq!(door_after(&mut game, &["use", "take; use"]), "-o");
        assert_eq!((picture(&game), &game.party().hand), (Some("hook"), &None));
        let left = game.level().devices(game.party().pose.ahead().cell).len();
        assert_eq!(left, if kind == 17 { 1 } else { 2 });
        assert_eq!(door_after(&mut with_face(&[lock.into(), hook.into()]), &["take; use"]), "-");
    }
}

#[test]
fn kind_12_gives_an_item_to_an_empty_hand() {
    let mut game = on_wall(to_door(12, 127, Sensor::SET));
    assert_eq!(door_after(&mut game, &["take; use", "stow; use"]), "-o");
    assert_eq!(
        names(game.play("stow; use").party().belongings()),
        ["GOLD COIN", "IRON KEY", "GOLD COIN"]
    );
}

#[test]
fn kind_13_gives_and_takes_its_item() {
    let holder = to_door(13, 4, Sensor::HOLD).showing(TORCH);
    let mut game = with_face(&[Sensor::new(0, 0).showing(SCONCE).into(), holder.into(), weapon(2)]);
    let is_lit = |game: &Game| game.now().is_on(game.now().device_ahead().unwrap().id);
    assert!(is_lit(&game));
    assert!(!is_lit(game.play("use")));
    assert_eq!(names(&game.party().hand), ["TORCH"]);
    assert_eq!(door_after(&mut game, &["use", "use", "take; use"]), "o--");
    assert!(!is_lit(&game), "it takes no key");
}

#[test]
fn kind_16_swaps_its_item_for_the_first_of_the_square() {
    let mut game = with_face(&[to_door(16, APPLE, Sensor::SET).into(), weapon(8), weapon(10)]);
    assert_eq!(door_after(&mut game, &["take; use", "take; use"]), "-o");
    assert_eq!(names(&game.party().hand), ["DAGGER"]);
}

#[test]
fn kind_18_ends_the_game_on_a_signal() {
    let button = Sensor::new(1, 0).sends(Sensor::CLEAR, 0, 0);
    let mut game = enter(room().put(1, 0, SOUTH, button).put(0, 0, NORTH, Sensor::new(18, 0)));
    assert_eq!(game.play("ghost on; left; forward; back; right").ending(), None);
    assert!(game.play("use").ending().is_some());
}

#[test]
fn a_lever_is_two_sensors_that_rotate() {
    let behind = Sensor::new(1, 0).rotating().showing(LEVER_DOWN);
    let mut game =
        with_face(&[behind.into(), to_door(1, 0, Sensor::TOGGLE).showing(LEVER_UP).into()]);
    for is_down in [true, false, true] {
        assert_eq!(game.play("use").is_open(DOOR), is_down);
        assert_eq!(game.now().device_ahead().map(|it| it.state.on), Some(is_down));
    }
}

#[test]
fn a_face_rotates_once_however_many_sensors_ask() {
    let sensors =
        [HOOK, LEVER_DOWN, BUTTON].map(|it| Sensor::new(1, 0).rotating().showing(it).into());
    let mut game = with_face(&sensors);
    for expected in ["hook", "lever_on", "button", "hook"] {
        assert_eq!(picture(game.play("use")), Some(expected));
    }
}

#[test]
fn sensors_in_an_alcove_feel_items_come_and_go() {
    let in_alcove = |sensor: Sensor| with_face(&[sensor.showing(ALCOVE).into()]);
    let scripts = ["take near-right; use", "take near-left; use", "use", "stow; use"];
    assert_eq!(door_after(&mut in_alcove(to_door(1, 0, Sensor::HOLD)), &scripts), "ooo-");
    for kind in [2, 3] {
        assert_eq!(door_after(&mut in_alcove(to_door(kind, KEY, Sensor::HOLD)), &scripts), "-o--");
    }
    let taken = to_door(2, KEY, Sensor::SET).inverted().showing(ALCOVE);
    let mut game = with_face(&[taken.into(), Sensor::new(0, 0).showing(ALCOVE).into(), misc(9)]);
    assert_eq!(door_after(&mut game, &["wait 0", "use"]), "-o");
}

/// Buttons ahead and to the left work what is at 0,0.
fn with_logic(ahead: Sensor, left: Sensor, logic: Sensor) -> Game {
    enter(room().put(1, 0, SOUTH, ahead).put(0, 1, EAST, left).put(0, 0, WEST, logic))
}

const USE_LEFT: &str = "turn left; use; turn right";

#[test]
fn a_gate_is_true_while_its_inputs_match() {
    let input = |cell| Sensor::new(1, 0).sends(Sensor::TOGGLE, 0, 0).target_cell(cell);
    let (gate, scripts) =
        (to_door(5, 0b0001 << 4 | 0b1000, Sensor::HOLD), ["use", USE_LEFT, "use"]);
    assert_eq!(door_after(&mut with_logic(input(0), input(3), gate), &scripts), "-o-");
    assert_eq!(door_after(&mut with_logic(input(0), input(3), gate.inverted()), &scripts), "o-o");
}

#[test]
fn a_gate_can_rotate_its_face_to_show_an_alcove() {
    let map = room()
        .put(0, 1, EAST, Sensor::new(1, 0).sends(Sensor::SET, 1, 0))
        .put(1, 0, SOUTH, Sensor::new(0, 0).showing(ALCOVE))
        .put(1, 0, SOUTH, Sensor::new(5, 1 << 4).rotating())
        .put(1, 0, SOUTH, weapon(8));
    let mut game = enter(map);
    assert_eq!(picture(game.play("take alcove")), None);
    assert_eq!(names(&game.play(USE_LEFT).play("take alcove").party().hand), ["DAGGER"]);
}

#[test]
fn a_counter_counts_down_to_zero_and_stops_there() {
    let [down, up] = [Sensor::CLEAR, Sensor::SET].map(|it| Sensor::new(1, 0).sends(it, 0, 0));
    let mut game = with_logic(down, up, to_door(6, 2, Sensor::TOGGLE));
    assert_eq!(door_after(&mut game, &["use", USE_LEFT, "use", "use", USE_LEFT, "use"]), "---ooo");
    let mut inverted = with_logic(down, up, to_door(6, 2, Sensor::HOLD).inverted());
    assert_eq!(door_after(&mut inverted, &["use", "use"]), "o-");
}

#[test]
fn plates_are_pressed_by_what_their_kind_says() {
    let lay = |spot| format!("take {spot}; turn right; drop far-left; turn left");
    let scripts = ["right", "left", &lay("near-right"), &lay("near-left")];
    let cases = [(1, 0, "o-oo"), (2, 0, "o---"), (3, 0, "o---"), (4, KEY, "---o"), (9, 20, "o---")];
    let inert = [(0, 0), (5, 0), (6, 0), (7, 0), (9, 21), (47, 0)].map(|(a, b)| (a, b, "----"));
    for (kind, data, expected) in cases.into_iter().chain(inert) {
        let mut game = on_floor(to_door(kind, data, Sensor::HOLD));
        assert_eq!(door_after(&mut game, &scripts), expected, "kind {kind}");
    }
    let on_leaving = to_door(3, 0, Sensor::SET).inverted();
    assert_eq!(door_after(&mut on_floor(on_leaving), &["right", "left"]), "-o");
}

#[test]
fn kind_3_may_want_a_facing() {
    let mut game = on_floor(to_door(3, 1 + EAST, Sensor::HOLD));
    assert_eq!(door_after(&mut game, &["right", "turn right", "turn right"]), "-o-");
}

#[test]
fn kind_5_is_pressed_on_stairs() {
    let upper = room().square(2, 1, 0x60).put(2, 1, 0, to_door(5, 0, Sensor::SET));
    let mut game = game(&File::new([1, 1, EAST], [upper, Map::new(1, &["###", "#.<"])]));
    assert_eq!(door_after(&mut game, &["forward"]), "o");
    assert_eq!(game.party().pose.level, 1);
}

#[test]
fn kind_8_looks_through_the_pack_on_entering_and_on_leaving() {
    let chest = Thing::Holder(9, vec![weapon(8)]);
    let plate = |sensor: Sensor| enter(room().put(1, 1, 1, chest.clone()).put(2, 1, 0, sensor));
    let scripts = ["right", "left", "take near-right; stow; right", "left"];
    assert_eq!(door_after(&mut plate(to_door(8, 32, Sensor::HOLD)), &scripts), "--oo");
    assert_eq!(door_after(&mut plate(to_door(8, 32, Sensor::HOLD).inverted()), &scripts), "oo--");
    assert_eq!(door_after(&mut plate(to_door(8, 32, Sensor::TOGGLE)), &scripts), "--o-");
}

#[test]
fn signals_show_and_hide_texts_but_leave_a_smashed_door_alone() {
    let map = room()
        .square(3, 3, 0x85)
        .put(3, 3, 0, door(0))
        .put(1, 0, SOUTH, to_door(1, 0, Sensor::CLEAR))
        .put(1, 0, SOUTH, Sensor::new(1, 0).sends(Sensor::SET, 0, 1).target_cell(EAST))
        .put(1, 0, SOUTH, Sensor::new(1, 0).sends(Sensor::SET, 2, 1))
        .put(0, 1, EAST, Thing::Text(false, "WALL"))
        .put(2, 1, 0, Thing::Text(false, "FLOOR"));
    let file = File::new([1, 1, NORTH], [map]);
    assert_eq!(checked(&file.bytes()).notes.summary(), ["1 signal to things that are left out"]);
    let mut game = game(&file);
    assert_eq!(game.play("right; left; turn left").message(), None);
    assert!(game.now().device_ahead().is_none());
    assert_eq!(game.play("turn right; use; right").message(), Some("FLOOR"));
    assert_eq!(
        game.play("left; turn left").now().device_ahead().unwrap().kind.text(),
        Some("WALL")
    );
    assert!(game.is_open(DOOR));
}
