//! Doors, stairs, pits, teleporters, false walls and ornaments.

use super::builder::*;
use super::{checked, game, names, pose};
use crate::engine::grid::{Axis, Cell};
use crate::engine::world::{Feature, Opens};

#[test]
fn doors_keep_their_style_state_axis_and_button() {
    let states = [(0, true), (1, true), (2, false), (4, false), (5, true)];
    for (state, open) in states {
        let map = Map::new(0, &[".D"]).square(1, 0, 0x80 | state).put(1, 0, 0, door(1 | 1 << 6));
        let dungeon = checked(&File::new([0, 0, EAST], [map]).bytes()).dungeon;
        let Some(Feature::Door(door)) = dungeon.levels[0].feature(Cell::new(1, 0)) else {
            panic!()
        };
        assert_eq!((door.open, &*door.style, door.axis), (open, "iron", Some(Axis::EastWest)));
        assert_eq!(door.opens == Opens::Button, state != 5, "a smashed door ignores its button");
    }
    let mut game = game(&File::new([0, 0, SOUTH], [Map::new(0, &[".", "D"])]));
    assert!(!game.play("use").is_open("0,0,1"), "only a door with a button opens by hand");
}

#[test]
fn stairs_and_pits_find_their_map_by_level_and_origin() {
    let top = Map { origin: [10, 10], ..Map::new(3, &[".O", ">#"]) };
    let elsewhere = Map::new(4, &[".."]);
    let below = Map { origin: [9, 9], ..Map::new(4, &["###", "##.", "#<.", "#.#"]) };
    let file = File::new([0, 0, SOUTH], [top, elsewhere, below]);
    assert_eq!(pose(game(&file).play("forward")), "2,1,2,south");
    assert_eq!(pose(game(&file).play("forward; forward; back")), "0,0,1,north");
    let mut fallen = game(&file);
    assert_eq!(pose(fallen.play("left")), "2,2,1,south");
    assert!(fallen.dungeon().has_hole(2, Cell::new(2, 1)));
}

#[test]
fn teleporters_turn_the_party_and_keep_to_their_scope() {
    let (right, face_west, party) = (1 << 10, 3 << 10 | 1 << 12, 2 << 13);
    let cases = [
        (party, "1,1,0,east"),
        (party | right, "1,1,0,south"),
        (party | face_west, "1,1,0,west"),
        (0, "0,1,0,east"),
        (1 << 13, "0,1,0,east"),
    ];
    for (more, expected) in cases {
        let map =
            Map::new(0, &[".T"]).put(1, 0, 0, misc(29)).put(1, 0, 0, teleporter(1, 1, 0, more));
        let file = File::new([0, 0, EAST], [map, Map::new(9, &[".."])]);
        assert_eq!(pose(game(&file).play("forward")), expected);
    }
}

#[test]
fn false_walls_block_unless_open_or_an_illusion_and_may_hide_items() {
    for (flags, x) in [(0, 0), (1, 1), (4, 1)] {
        let map = Map::new(0, &[".F"]).square(1, 0, 0xC0 | flags).put(1, 0, 0, misc(29));
        let mut game = game(&File::new([0, 0, EAST], [map]));
        assert_eq!(game.play("forward").party().pose.cell.x, x);
        assert_eq!(names(game.level().site(Cell::new(1, 0)).unwrap().floor_items()), ["APPLE"]);
    }
}

#[test]
fn a_ghost_passes_walls_and_doors() {
    let mut game = game(&File::new([0, 0, EAST], [Map::new(0, &[".D#."])]));
    assert_eq!(pose(game.play("forward 3")), "0,0,0,east");
    assert_eq!(pose(game.play("ghost on; forward 9")), "0,3,0,east");
}

#[test]
fn random_ornaments_follow_the_hash_and_give_way_to_sensors() {
    let corridor = |x| {
        (0..8).fold(Map::new(0, &["########", "........"]), |map, each| {
            let map = map.square(each, 0, 0x02).square(each, 1, 0x28);
            if each == x { map.put(x, 0, SOUTH, Sensor::new(0, 0)) } else { map }
        })
    };
    let shown = |bare_x| {
        let lists =
            Map { wall_ornaments: vec![4; 15], floor_ornaments: vec![2; 15], ..corridor(bare_x) };
        let file = File { seed: 99, ..File::new([0, 1, EAST], [Map { random: 15, ..lists }]) };
        let level = checked(&file.bytes()).dungeon.levels.remove(0);
        let row = |y| (0..8).filter(|&x| level.site(Cell::new(x, y)).is_some()).collect::<Vec<_>>();
        [row(0), row(1), row(2)]
    };
    let hash = |x: i32, k: i32| {
        ((((2000 + 32 * x + k) * 31417 % 65536) / 2 + 3010 * 11 + 99) % 65536) / 4 % 30
    };
    let expected = [3, 1, 3].map(|k| (0..8).filter(|&x| hash(x, k) < 15).collect::<Vec<_>>());
    assert_eq!(shown(8), expected, "south faces, floors, and north faces outside the map");
    assert_eq!(shown(expected[0][0] as usize)[0], expected[0][1..]);
}

#[test]
fn oddities_are_warnings() {
    let map = Map::new(0, &["#.>OTT.."])
        .square(7, 0, 0xE0)
        .put(5, 0, 0, teleporter(9, 0, 0, 2 << 13))
        .put(1, 0, 0, weapon(99))
        .put(6, 0, 0, Sensor::new(4, 400).showing(3))
        .put(6, 0, 0, door(0));
    let file = File { checksum: true, ..File::new([0, 0, EAST], [map]) };
    let mut bytes = file.bytes();
    *bytes.last_mut().unwrap() ^= 1;
    let warnings = checked(&bytes).notes.warnings.join("\n");
    let expected = [
        "the checksum is wrong",
        "cell 0,0: the start is in a wall: moved to 0,1,0",
        "cell 1,0: an item of the unknown kind 99",
        "cell 2,0: a staircase leads off the maps",
        "cell 3,0: a pit leads off the maps",
        "cell 4,0: a teleporter has no record",
        "cell 5,0: a teleporter leads off the maps",
        "cell 6,0: a door or teleporter on another kind of square",
        "cell 6,0: a sensor wants the unknown item 400",
        "cell 6,0: an ornament that is not in the map's list",
        "cell 7,0: the square is of no known kind",
    ];
    assert_eq!(expected.iter().find(|&&words| !warnings.contains(words)), None, "{warnings}");
    assert_eq!(pose(game(&file).play("forward 6")), "0,7,0,east");
}
