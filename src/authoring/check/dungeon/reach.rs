//! Finds areas that cannot be reached, by a party that works every mechanism it can get to.
//!
//! It errs on the side of silence: nothing ever closes again, and a throw can reach any plate.

use super::fault::Fault;
use crate::engine::diagnostic::Severity;
use crate::engine::formats::dungeon::Part;
use crate::engine::grid::{Facing, Place};
use crate::engine::world::{
    Device, DeviceKind, Dungeon, Feature, Item, Opens, PressedBy, Registry, WallKind,
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;

pub fn check(dungeon: &Dungeon, registry: &Registry, found: &mut dyn FnMut(Fault)) {
    if !dungeon.is_not_rock(dungeon.start.place()) {
        return;
    }
    let mut flood = Flood::new(dungeon);
    Explorer::new(dungeon, registry).explore(&mut flood);
    for (index, level) in dungeon.levels.iter().enumerate() {
        for place in level.cells().map(|cell| Place::new(index, cell)) {
            flood.add(place);
            let mut cells = 0;
            while let Some(next) = flood.waiting.pop_front() {
                flood.spread(next);
                cells += 1;
            }
            let message = match cells {
                0 => continue,
                1 => format!("cell {} of level {index} cannot be reached", place.cell),
                _ => format!(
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
    waiting: VecDeque<Place>,
}

impl<'a> Flood<'a> {
    fn new(dungeon: &'a Dungeon) -> Self {
        let filled = dungeon.levels.iter().map(|it| vec![false; it.width() * it.height()]);
        Self { dungeon, filled: filled.collect(), waiting: VecDeque::new() }
    }

    /// Unless it is rock, or was added before.
    fn add(&mut self, place: Place) {
        let (level, cell) = (&self.dungeon.levels[place.level], place.cell);
        if level.contains(cell) {
            let filled =
                &mut self.filled[place.level][cell.y as usize * level.width() + cell.x as usize];
            if !std::mem::replace(filled, true) && !level.is_rock(cell) {
                self.waiting.push_back(place);
            }
        }
    }

    fn spread(&mut self, from: Place) {
        let neighbours = Facing::ALL.into_iter().map(|way| from.towards(way));
        neighbours.chain(self.dungeon.destination(from)).for_each(|place| self.add(place));
    }
}

struct Explorer<'a> {
    dungeon: &'a Dungeon,
    registry: &'a Registry,
    /// The places that a link has reached.
    signalled: FxHashSet<Place>,
    /// Doors and walls at which the party waits for a signal.
    stopped_at: FxHashSet<Place>,
    /// The ids and key words of the items to be had, and the locks that wait for others, in lower case.
    keys: FxHashSet<String>,
    locks: FxHashMap<String, Vec<&'a Device>>,
    to_work: Vec<&'a Device>,
}

impl<'a> Explorer<'a> {
    fn new(dungeon: &'a Dungeon, registry: &'a Registry) -> Self {
        let (signalled, stopped_at, keys, locks) = Default::default();
        let mut explorer =
            Self { dungeon, registry, signalled, stopped_at, keys, locks, to_work: Vec::new() };
        for (place, site) in dungeon.sites() {
            let is_for_items = |device: &&Device| {
                matches!(
                    device.kind,
                    DeviceKind::Plate { by: PressedBy::Anything | PressedBy::Items, .. }
                )
            };
            explorer.to_work.extend(site.devices.iter().filter(is_for_items));
            if dungeon.destination(place).is_some() {
                explorer.collect(site.floor_items());
            }
        }
        explorer
    }

    fn explore(&mut self, flood: &mut Flood<'_>) {
        flood.add(self.dungeon.start.place());
        loop {
            if let Some(device) = self.to_work.pop() {
                self.work(device, flood);
            } else if let Some(place) = flood.waiting.pop_front() {
                self.visit(place, flood);
            } else {
                return;
            }
        }
    }

    fn visit(&mut self, place: Place, flood: &mut Flood<'_>) {
        let level = &self.dungeon.levels[place.level];
        if let Some(site) = level.site(place.cell) {
            self.collect(site.floor_items());
            let is_shut = match &site.feature {
                Some(Feature::Door(door)) => !door.open && door.opens == Opens::Remote,
                Some(Feature::FalseWall(wall)) => !wall.open && wall.kind == WallKind::Sliding,
                _ => false,
            };
            if is_shut && !self.signalled.contains(&place) {
                self.stopped_at.insert(place);
                return;
            }
            self.to_work.extend(
                site.devices.iter().filter(|it| matches!(it.kind, DeviceKind::Plate { .. })),
            );
        }
        for way in Facing::ALL {
            let on_wall = level.devices(place.cell.towards(way)).iter();
            self.to_work.extend(
                on_wall.filter(|it| it.side == Some(way.opposite()) && it.kind.is_on_wall()),
            );
        }
        flood.spread(place);
    }

    fn work(&mut self, device: &'a Device, flood: &mut Flood<'_>) {
        if let DeviceKind::Lock { key, .. } = &device.kind
            && !self.keys.contains(&key.to_ascii_lowercase())
        {
            return self.locks.entry(key.to_ascii_lowercase()).or_default().push(device);
        }
        self.collect(&device.state.items);
        for target in device.links.iter().map(|link| link.target) {
            if self.signalled.insert(target) {
                let relays = self.dungeon.site(target).into_iter().flat_map(|site| &site.devices);
                self.to_work.extend(relays.filter(|it| it.kind.takes_signals()));
                flood.waiting.extend(self.stopped_at.take(&target));
            }
        }
    }

    fn collect(&mut self, items: impl IntoIterator<Item = &'a Item>) {
        for item in items.into_iter().flat_map(Item::with_contents) {
            let word = self.registry.kind(&item.id).and_then(|kind| kind.key.as_ref());
            for key in
                [Some(&item.id), word].into_iter().flatten().map(|it| it.to_ascii_lowercase())
            {
                self.to_work.extend(self.locks.remove(&key).unwrap_or_default());
                self.keys.insert(key);
            }
        }
    }
}
