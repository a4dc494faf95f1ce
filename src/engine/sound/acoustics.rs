//! The ways by which sound reaches the party: round corners, and through closed doors.

use super::noise::{Arrival, Bearing};
use crate::engine::grid::{Cell, Facing, Place};
use crate::engine::rules::Situation;
use crate::engine::world::{Feature, WallKind};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Nothing is heard from further off than this many steps.
const RANGE: u32 = 48;
/// A closed door weakens a sound as much as this many steps do.
const DOOR_STEPS: u32 = 4;
/// Where no way leads, a sound carries this far through the rock, as if through two doors.
const THROUGH_ROCK: u32 = 10;
/// A sound from this many steps away has half its strength.
const HALVING_STEPS: f32 = 4.0;
/// Some of a sound that is full to one side still reaches the other ear.
const WIDTH: f32 = 0.9;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SoundPath {
    /// With what its doors add.
    steps: u32,
    doors: u8,
    /// Where it seems to come from: the last cell on it that needs no detour.
    mouth: Cell,
}

/// It holds for as long as the party stays on its cell and no door or wall is switched.
#[derive(Clone)]
pub struct Acoustics {
    pub ear: Place,
    paths: FxHashMap<Cell, SoundPath>,
}

impl Acoustics {
    pub fn new(now: Situation<'_>) -> Self {
        let (ear, dungeon) = (now.state.party().pose.place(), now.rules.dungeon());
        let muffles = |place| {
            let is_solid = match dungeon.feature(place) {
                Some(Feature::Door(door)) => !door.style.is_see_through,
                Some(Feature::FalseWall(wall)) => wall.kind == WallKind::Sliding,
                _ => false,
            };
            is_solid && place != ear && now.is_open(place) == Some(false)
        };
        let start = SoundPath { steps: 0, doors: 0, mouth: ear.cell };
        let (mut paths, mut waiting) =
            (FxHashMap::default(), BinaryHeap::from([Reverse((start, ear.cell))]));
        while let Some(Reverse((path, cell))) = waiting.pop().filter(|it| it.0.0.steps <= RANGE) {
            if paths.contains_key(&cell) {
                continue;
            }
            paths.insert(cell, path);
            let (place, is_shut) = (Place { cell, ..ear }, muffles(Place { cell, ..ear }));
            let (steps, doors) =
                (path.steps + 1 + DOOR_STEPS * u32::from(is_shut), path.doors + u8::from(is_shut));
            for next in Facing::ALL.map(|way| place.towards(way)) {
                if dungeon.is_not_rock(next) && !paths.contains_key(&next.cell) {
                    let is_direct =
                        steps - DOOR_STEPS * u32::from(doors) == ear.cell.steps_to(next.cell);
                    let mouth = if is_direct { next.cell } else { path.mouth };
                    waiting.push(Reverse((SoundPath { steps, doors, mouth }, next.cell)));
                }
            }
        }
        Self { ear, paths }
    }

    /// None if there is no way.
    pub fn steps_to(&self, cell: Cell) -> Option<u32> {
        self.paths.get(&cell).map(|path| path.steps)
    }

    /// Of a sound that is made in a cell or, with a side, on that face of it. None if it is not heard.
    pub fn arrival(&self, source: Place, side: Option<Facing>, facing: Facing) -> Option<Arrival> {
        let (ear, cell) =
            (self.ear.cell, side.map_or(source.cell, |side| source.cell.towards(side)));
        let through_rock = || {
            let steps = ear.steps_to(cell);
            (steps <= THROUGH_ROCK).then_some(SoundPath {
                steps: 2 * (steps + DOOR_STEPS),
                doors: 2,
                mouth: cell,
            })
        };
        let path = self
            .paths
            .get(&cell)
            .copied()
            .or_else(through_rock)
            .filter(|_| source.level == self.ear.level)?;
        let mouth = if path.mouth == cell { source.cell } else { path.mouth };
        let (east, south) = (mouth.x - ear.x, mouth.y - ear.y);
        let along = |way: Facing| (east * way.offset().0 + south * way.offset().1) as f32;
        let (ahead, right) = (along(facing), along(facing.turned(1)));
        let pan = WIDTH * right / (ahead * ahead + right * right).sqrt().max(1.0);
        let bearing = match () {
            () if mouth == ear => Bearing::Here,
            () if right.abs() >= ahead.abs() => {
                [Bearing::Left, Bearing::Right][usize::from(right > 0.0)]
            }
            () => [Bearing::Behind, Bearing::Ahead][usize::from(ahead > 0.0)],
        };
        let strength = HALVING_STEPS / (HALVING_STEPS + path.steps as f32);
        let gains = [-pan, pan].map(|pan| strength * ((1.0 + pan) / 2.0).sqrt());
        Some(Arrival { gains, doors: path.doors, bearing })
    }
}
