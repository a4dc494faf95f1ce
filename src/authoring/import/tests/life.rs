//! Creatures, generators, mirrors, launchers and doors that can be broken.

use super::builder::*;
use super::{checked, game, names};
use crate::engine::rules::Presence;

const AXE: u16 = 18;
const APPLE: u16 = 29;

fn creatures(game: &crate::engine::game::Game) -> usize {
    game.now().crowd(0).all().iter().filter(|it| it.presence == Presence::Here).count()
}

#[test]
fn a_choppable_door_yields_to_an_axe() {
    let map = Map::new(0, &[".D."]).square(1, 0, 0x84).put(1, 0, 0, door(1 << 8)).put(
        0,
        0,
        1,
        weapon(AXE),
    );
    let mut game = game(&File::new([0, 0, EAST], [map]));
    assert!(!game.play("strike").is_open("0,1,0"));
    assert!(game.play("take; strike").is_open("0,1,0"));
}

#[test]
fn a_generator_brings_its_number_of_creatures_when_it_is_set() {
    const SCREAMER: u16 = 6;
    let map = Map::new(0, &["....."]).put(1, 0, 0, Sensor::new(3, 0).sends(0, 4, 0)).put(
        4,
        0,
        0,
        Sensor::new(6, SCREAMER).delayed(3),
    );
    let mut game = game(&File::new([0, 0, EAST], [map]));
    assert_eq!([creatures(&game), creatures(game.play("forward"))], [0, 3]);
}

#[test]
fn a_creature_leaves_what_it_carries_and_what_its_kind_does() {
    // A record of zeros is one giant scorpion, which an axe defeats.
    let map = Map::new(0, &["..."]).put(0, 0, 1, weapon(AXE)).put(
        1,
        0,
        0,
        Thing::Holder(4, vec![misc(APPLE)]),
    );
    let mut game = game(&File::new([0, 0, EAST], [map]));
    assert_eq!([creatures(&game), creatures(game.play("take; strike"))], [1, 0]);
    assert_eq!(names(&game.play("take").party().hand), ["APPLE"]);
}

#[test]
fn a_mirror_names_its_champion_and_yields_the_gear() {
    let map = Map::new(0, &["..#"])
        .put(1, 0, 0, Thing::Text(false, "ANNA\nTHE\nPATIENT\nF\nAAAA"))
        .put(2, 0, WEST, Sensor::new(127, 3))
        .put(2, 0, WEST, weapon(AXE))
        .put(2, 0, WEST, misc(APPLE));
    let file = File::new([0, 0, EAST], [map]);
    assert_eq!(checked(&file.bytes()).notes.summary(), [""; 0]);
    let mut game = game(&file);
    assert_eq!(game.play("forward").message(), Some("ANNA THE PATIENT"));
    assert_eq!(names(game.play("use; use").party().all_items()), ["AXE", "APPLE"]);
}

#[test]
fn a_launcher_shoots_what_is_in_its_wall_at_any_signal() {
    let map = Map::new(0, &["....#"])
        .put(1, 0, 0, Sensor::new(3, 0).sends(1, 4, 0).target_cell(WEST))
        .put(4, 0, WEST, Sensor::new(14, 0))
        .put(4, 0, WEST, misc(APPLE));
    let mut game = game(&File::new([0, 0, EAST], [map]));
    assert_eq!(names(&game.play("forward; wait 60; take").party().hand), ["APPLE"]);
}
