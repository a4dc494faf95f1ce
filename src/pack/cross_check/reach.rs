//! Finds areas that cannot be reached, even if every mechanism can be worked.

use super::Fault;
use crate::diagnostic::Severity;
use crate::formats::dungeon::Part;
use crate::grid::{Facing, Place};
use crate::world::{Dungeon, Feature, Opens, WallKind};
use rustc_hash::FxHashSet;

pub fn check(dungeon: &Dungeon, found: &mut dyn FnMut(Fault)) {
    if !dungeon.is_open(dungeon.start.place()) {
        return;
    }
    let links =
        dungeon.sites().flat_map(|(_, site)| &site.devices).flat_map(|device| &device.links);
    let worked: FxHashSet<Place> = links.map(|link| link.target).collect();
    let stays_shut = |place| {
        let is_shut = match dungeon.feature(place) {
            Some(Feature::Door(door)) => !door.open && door.opens == Opens::Remote,
            Some(Feature::FalseWall(wall)) => !wall.open && wall.kind == WallKind::Sliding,
            _ => false,
        };
        is_shut && !worked.contains(&place)
    };
    let mut flood = Flood::new(dungeon);
    flood.fill(dungeon.start.place(), stays_shut);
    for (index, level) in dungeon.levels.iter().enumerate() {
        for place in level.cells().map(|cell| Place::new(index, cell)) {
            let message = match flood.fill(place, |_| false) {
                0 => continue,
                1 => format!("cell {} of level {index} cannot be reached", place.cell),
                cells => format!(
                    "an area of {cells} cells, from cell {} of level {index}, cannot be reached",
                    place.cell
                ),
            };
            found(Fault::new(Severity::Warning, place, Part::Terrain, message));
        }
    }
}

struct Flood<'a> {
    dungeon: &'a Dungeon,
    /// By level, in reading order.
    filled: Vec<Vec<bool>>,
}

impl<'a> Flood<'a> {
    fn new(dungeon: &'a Dungeon) -> Self {
        let levels = dungeon.levels.iter();
        Self { dungeon, filled: levels.map(|l| vec![false; l.width() * l.height()]).collect() }
    }

    /// False if the place is rock or was filled before.
    fn mark(&mut self, place: Place) -> bool {
        let Place { level, cell } = place;
        self.dungeon.levels[level].contains(cell) && {
            let index = cell.y as usize * self.dungeon.levels[level].width() + cell.x as usize;
            !std::mem::replace(&mut self.filled[level][index], true) && self.dungeon.is_open(place)
        }
    }

    /// How many places were newly filled.
    fn fill(&mut self, from: Place, stops: impl Fn(Place) -> bool) -> usize {
        let mut waiting = std::collections::VecDeque::from_iter(self.mark(from).then_some(from));
        let mut count = 0;
        while let Some(place) = waiting.pop_front() {
            count += 1;
            if !stops(place) {
                let next = Facing::ALL.into_iter().map(|way| place.towards(way));
                let next = next.chain(self.dungeon.destination(place));
                waiting.extend(next.filter(|&place| self.mark(place)));
            }
        }
        count
    }
}
