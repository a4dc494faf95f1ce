//! Each command, against the dungeon that it should leave.

use super::{at, document};
use crate::authoring::edit::{Area, Brush, Document, Thing, Trigger, line, region};
use crate::engine::grid::{Cell, Place};
use crate::engine::world::{Device, DeviceKind, Direction, Feature, Item, Stairs, Terrain};

const HALL: &str = "##### #...# #...# #####";

#[track_caller]
fn assert_levels(edited: &Document, expected: &[(&str, &str)]) {
    assert_eq!(edited.dungeon().levels, document(expected).dungeon().levels);
}

fn area(left: i32, top: i32, right: i32, bottom: i32) -> Area {
    Area::between(Cell::new(left, top), Cell::new(right, bottom))
}

#[test]
fn a_line_can_be_walked_from_end_to_end() {
    for to in Cell::default().around(4) {
        let cells = line(Cell::default(), to);
        assert_eq!((cells.len() as i32, cells.last()), (to.x.abs() + to.y.abs() + 1, Some(&to)));
        assert!(
            cells.windows(2).all(|it| (it[0].x - it[1].x).abs() + (it[0].y - it[1].y).abs() == 1)
        );
    }
}

#[test]
fn a_room_is_walled_in_but_keeps_the_passage_that_enters_it() {
    let mut edited = document(&[("###### ..#... ###... ###...", "")]);
    edited.dig_room(0, area(2, 1, 3, 2));
    assert_levels(&edited, &[("###### ....#. ##..#. #####.", "")]);
}

#[test]
fn a_fill_stops_at_a_door() {
    let door = "<door x='3' y='1'/>";
    let mut edited = document(&[("###### #....# ######", door)]);
    edited.paint(0, region(edited.level(0), Cell::new(1, 1)), &Brush::Terrain(Terrain::Water));
    assert_levels(&edited, &[("###### #~~..# ######", door)]);
}

#[test]
fn a_device_goes_on_the_nearest_face_from_either_side_of_it() {
    let (mut edited, torch) =
        (document(&[(HALL, "")]), Brush::Device(Device::new(DeviceKind::TORCH, None)));
    edited.put(at(1.2, 1.4), &torch).unwrap();
    edited.put(at(2.5, 0.1), &torch).unwrap();
    assert!(edited.put(at(0.5, 0.5), &torch).is_err());
    assert_levels(
        &edited,
        &[(HALL, "<torch x='0' y='1' side='east'/><torch x='2' y='0' side='south'/>")],
    );
}

#[test]
fn items_go_on_top_of_the_spot_or_into_the_alcove() {
    let mut edited = document(&[(HALL, "<alcove x='2' y='0' side='south'/>")]);
    for (x, y, id) in [(1.7, 2.2, "A"), (1.9, 2.4, "B"), (2.5, 0.5, "C")] {
        edited.put(at(x, y), &Brush::Item(Item::new(id))).unwrap();
    }
    assert!(edited.put(at(1.5, 0.5), &Brush::Item(Item::new("D"))).is_err());
    let things = "<alcove x='2' y='0' side='south'><item ref='C'/></alcove>
        <stack x='1' y='2' corner='ne'><item ref='A'/><item ref='B'/></stack>";
    assert_levels(&edited, &[(HALL, things)]);
}

#[test]
fn a_locked_door_has_its_lock_on_the_side_of_the_start() {
    let mut edited = document(&[("##### #.#.# #.#.# #.#.# #####", "")]);
    edited.put(at(2.9, 2.5), &Brush::LockedDoor("iron".into())).unwrap();
    let things = "<door x='2' y='2' style='iron' opens='remote'/>
        <lock x='2' y='3' side='west' key='iron'><open x='2' y='2'/></lock>";
    assert_levels(&edited, &[("##### #.#.# #...# #.#.# #####", things)]);
}

#[test]
fn stairs_down_from_the_last_level_make_a_level_and_the_way_back() {
    let mut edited = document(&[("### #.# ###", "")]);
    let stairs = Stairs { direction: Direction::Down, facing: None, to: None };
    edited.put(at(2.5, 1.5), &Brush::Feature(Feature::Stairs(stairs))).unwrap();
    let [down, up] = ["down", "up"].map(|way| format!("<stairs x='2' y='1' direction='{way}'/>"));
    assert_levels(&edited, &[("### #.. ###", &down), ("### ##. ###", &up)]);
}

#[test]
fn wires_take_a_gates_inputs_in_turn_and_follow_a_door_that_is_moved() {
    let things = |links: [&str; 3], door: &str| {
        let [first, second, gate] = links;
        format!(
            "<lever x='1' y='0' side='south'>{first}</lever><plate x='3' y='1'>{second}</plate>
            <gate x='0' y='3' wants='11'>{gate}</gate><door {door}/>"
        )
    };
    let mut edited = document(&[(HALL, &things([""; 3], "x='2' y='2'"))]);
    for (from, to) in [((1.5, 1.1), (0.5, 3.5)), ((3.5, 1.5), (0.5, 3.5)), ((0.5, 3.5), (2.5, 2.5))]
    {
        let trigger = Trigger::at(edited.dungeon(), at(from.0, from.1)).unwrap();
        edited.wire(trigger, edited.wire_end(trigger, at(to.0, to.1)).unwrap()).unwrap();
    }
    edited.move_thing(Thing::Feature(at(2.5, 2.5).place()), at(3.5, 2.5)).unwrap();
    let links = ["<toggle x='0' y='3'/>", "<hold x='0' y='3' input='2'/>", "<hold x='3' y='2'/>"];
    assert_levels(&edited, &[(HALL, &things(links, "x='3' y='2' opens='remote'"))]);
}

#[test]
fn a_pasted_mechanism_works_its_own_door() {
    let pair = |y| {
        format!(
            "<plate x='1' y='{y}'><open x='2' y='{y}'/><open x='3' y='1'/></plate><door x='2' y='{y}'/>"
        )
    };
    let mut edited = document(&[(HALL, &pair(1))]);
    edited.paste(&edited.copy(0, area(1, 1, 2, 1)), at(1.5, 2.5).place());
    assert_levels(&edited, &[(HALL, &(pair(1) + &pair(2)))]);
}

#[test]
fn a_moved_area_takes_the_start_and_stays_joined_to_the_level_below() {
    let stairs = |x, way, to| format!("<stairs x='{x}' y='1' direction='{way}' {to}/>");
    let (down, up) = (stairs(2, "down", ""), stairs(2, "up", ""));
    let mut edited = document(&[("##### #..## #####", &down), (HALL, &up)]);
    assert_eq!(edited.move_area(0, area(1, 1, 2, 1), (9, 0)), area(3, 1, 4, 1));
    let (down, up) = (stairs(4, "down", "to='1,2,1'"), stairs(2, "up", "to='0,4,1'"));
    assert_levels(&edited, &[("##### ###.. #####", &down), (HALL, &up)]);
    assert_eq!(edited.dungeon().start.cell, Cell::new(3, 1));
}

#[test]
fn references_follow_levels_that_are_added_resized_and_removed() {
    let top = |level, x, pit| {
        format!(
            "<plate x='1' y='1'><open level='{level}' x='{x}' y='1'/></plate>
            <teleporter x='2' y='1' to='{level},{x},2'/><pit x='3' y='1' {pit}/>"
        )
    };
    let rock = ("##### ##### ##### #####", "");
    let mut edited = document(&[(HALL, &top(1, 1, "")), (HALL, "<door x='1' y='1'/>")]);
    edited.add_level(1).unwrap();
    assert_levels(
        &edited,
        &[(HALL, &top(2, 1, "to='2,3,1'")), rock, (HALL, "<door x='1' y='1'/>")],
    );
    edited.resize_level(2, [0, -1, 0, 2]).unwrap();
    let wider = ("###### ###... ###... ######", "<door x='3' y='1'/>");
    assert_levels(&edited, &[(HALL, &top(2, 3, "to='2,5,1'")), rock, wider]);
    edited.swap_levels(1).unwrap();
    assert_levels(&edited, &[(HALL, &top(1, 3, "to='1,5,1'")), wider, rock]);
    edited.remove_level(1).unwrap();
    assert_levels(&edited, &[(HALL, "<plate x='1' y='1'/>"), rock]);
}

#[test]
fn removing_the_starts_level_moves_the_start_to_floor() {
    let mut edited = document(&[(HALL, ""), ("### ##.", "")]);
    edited.remove_level(0).unwrap();
    assert_eq!(edited.dungeon().start.place(), Place::new(0, Cell::new(2, 1)));
    assert!(edited.remove_level(0).is_err());
}

#[test]
fn a_cancelled_step_keeps_what_could_be_redone() {
    let mut edited = document(&[(HALL, "")]);
    edited.set_name("Crypt");
    let named = edited.state();
    edited.undo();
    edited.bury(0, vec![Cell::new(2, 2)]);
    edited.cancel_step();
    edited.redo();
    assert_eq!((&*edited.dungeon().name, edited.state()), ("Crypt", named));
    assert_levels(&edited, &[(HALL, "")]);
}
