//! A map as a level: its grid, and the doors, stairs, pits, teleporters and false walls on it.

use super::dat::{Dat, Record, Square, SquareKind};
use super::here::Here;
use super::notes::{LeftOut, Notes};
use super::numbering::Wardrobe;
use super::{faces, floors};
use crate::engine::grid::{Axis, Cell, Place};
use crate::engine::world::{
    Direction, Door, Dungeon, FalseWall, Feature, Level, Opens, Pit, Site, Stairs, Teleporter,
    Terrain, WallKind,
};

/// In percent: enough to grope along by, for a visitor who has found no torch and has no spell.
const DARK: u8 = 35;
pub const SMASHED: u8 = 5;
/// The force that breaks a door which a weapon could, and one which took a fireball.
const CHOPPED: u8 = 2;
const BURNT: u8 = 3;

pub fn level(dat: &Dat, wardrobe: Wardrobe, index: usize, notes: &mut Notes) -> Level {
    let map = &dat.maps[index];
    let mut level = Level::new(format!("Level {index}"), map.width, map.height);
    level.walls = wardrobe.wall_set(map.wall_set).into();
    level.light = if map.is_lit { 100 } else { DARK };
    // The walls just outside the map have ornaments too.
    for y in -1..=map.height as i32 {
        for cell in (-1..=map.width as i32).map(|x| Cell::new(x, y)) {
            let here = Here { dat, wardrobe, place: Place::new(index, cell) };
            let mut site = Site { feature: feature(here, notes), ..Site::default() };
            if here.square().kind != SquareKind::Wall {
                level.set_terrain(cell, Terrain::Floor);
                floors::furnish(here, &mut site, notes);
            }
            if matches!(here.square().kind, SquareKind::Wall | SquareKind::FalseWall) {
                faces::furnish(here, &mut site, notes);
            }
            if site != Site::default() {
                level.edit_site(cell, |empty| *empty = site);
            }
        }
    }
    level
}

fn feature(here: Here<'_>, notes: &mut Notes) -> Option<Feature> {
    let square = here.square();
    let is_astray = |record: &Record| match record {
        Record::Door { .. } => square.kind != SquareKind::Door,
        Record::Teleporter(_) => square.kind != SquareKind::Teleporter,
        _ => false,
    };
    if square.records().any(is_astray) {
        notes.warn(here.place, "a door or teleporter on another kind of square is left out");
    }
    Some(match square.kind {
        SquareKind::Wall | SquareKind::Floor => return None,
        SquareKind::Door => Feature::Door(door(here, notes)),
        SquareKind::Stairs => Feature::Stairs(stairs(here, notes)),
        SquareKind::Teleporter => Feature::Teleporter(teleporter(here, notes)?),
        SquareKind::Pit => Feature::Pit(Pit {
            open: square.flag(3),
            hidden: square.flag(2),
            illusion: square.flag(0),
            to: if square.flag(0) { None } else { way_to_level(here, 1, "pit", notes) },
        }),
        SquareKind::FalseWall => Feature::FalseWall(FalseWall {
            kind: if square.flag(0) { WallKind::Illusion } else { WallKind::Sliding },
            open: square.flag(2),
        }),
    })
}

fn axis(square: &Square) -> Axis {
    if square.flag(3) { Axis::NorthSouth } else { Axis::EastWest }
}

fn door(here: Here<'_>, notes: &mut Notes) -> Door {
    let state = here.square().flags & 7;
    let mut door = Door {
        open: matches!(state, 0 | 1 | SMASHED),
        axis: Some(axis(here.square())),
        opens: Opens::Remote,
        style: here.wardrobe.door_style(1, None).as_str().into(),
        ..Door::default()
    };
    match here.square().records().find(|record| matches!(record, Record::Door { .. })) {
        Some(&Record::Door { style, has_button, ornament, is_burnable, is_choppable }) => {
            let ornament = ornament.and_then(|entry| here.map().door_ornaments.get(entry).copied());
            door.style =
                here.wardrobe.door_style(here.map().door_styles[style], ornament).as_str().into();
            door.opens = if has_button && state != SMASHED { Opens::Button } else { Opens::Remote };
            door.strength = is_choppable.then_some(CHOPPED).or(is_burnable.then_some(BURNT));
            notes.leave_out(
                LeftOut::DoorOrnament,
                (ornament.is_some() && here.wardrobe == Wardrobe::Ours).into(),
            );
        }
        _ => notes.warn(here.place, "a door has no record, so it is plain wood"),
    }
    door
}

fn stairs(here: Here<'_>, notes: &mut Notes) -> Stairs {
    let (direction, levels_down) =
        if here.square().flag(2) { (Direction::Up, -1) } else { (Direction::Down, 1) };
    let first = axis(here.square()).facing();
    let is_blocked = matches!(here.neighbour(first).kind, SquareKind::Wall | SquareKind::Stairs);
    Stairs {
        direction,
        facing: Some(if is_blocked { first.opposite() } else { first }),
        to: way_to_level(here, levels_down, "staircase", notes),
    }
}

/// The `to` of a pit or stairs, found through the maps' origins. None if it goes without saying.
fn way_to_level(here: Here<'_>, levels_down: i32, what: &str, notes: &mut Notes) -> Option<Place> {
    let (from, Place { level, cell }) = (here.map(), here.place);
    let to = here.dat.maps.iter().enumerate().find_map(|(index, map)| {
        let cell = cell.moved(from.origin.x - map.origin.x, from.origin.y - map.origin.y);
        (map.level == from.level + levels_down && map.contains(cell))
            .then_some(Place::new(index, cell))
    });
    let to = to.unwrap_or(Place::new(level, Cell::new(-1, -1)));
    warn_if_nowhere(here, to, what, notes);
    let is_default = to.cell == cell && to.level as i32 == level as i32 + levels_down;
    (!is_default).then_some(to)
}

fn warn_if_nowhere(here: Here<'_>, to: Place, what: &str, notes: &mut Notes) {
    let map = here.dat.maps.get(to.level).filter(|map| map.contains(to.cell));
    match map.map(|map| map.square(to.cell).kind) {
        None => notes.warn(here.place, format!("a {what} leads off the maps, so it does nothing")),
        Some(SquareKind::Wall) => {
            notes.warn(here.place, format!("a {what} leads into a wall, so it does nothing"));
        }
        Some(_) => {}
    }
}

fn teleporter(here: Here<'_>, notes: &mut Notes) -> Option<Teleporter> {
    let square = here.square();
    let Some(Record::Teleporter(teleporter)) =
        square.records().find(|record| matches!(record, Record::Teleporter(_)))
    else {
        notes.warn(here.place, "a teleporter has no record, so it is floor");
        return None;
    };
    warn_if_nowhere(here, teleporter.to, "teleporter", notes);
    Some(Teleporter { on: square.flag(3), hidden: !square.flag(2), ..teleporter.clone() })
}

/// Only a pit that drops straight down makes its own hole in the ceiling below.
pub fn open_ceilings(dungeon: &mut Dungeon) {
    let landing = |(_, site): (Place, &Site)| match site.feature {
        Some(Feature::Pit(Pit { open: true, to, .. })) => to.filter(|&to| dungeon.is_not_rock(to)),
        _ => None,
    };
    for Place { level, cell } in dungeon.sites().filter_map(landing).collect::<Vec<_>>() {
        dungeon.levels[level].edit_site(cell, |site| site.hole = true);
    }
}
