//! Finds areas that cannot be reached, by a party that works every mechanism it can get to.
//!
//! It errs on the side of silence: nothing ever closes again, a throw can reach any plate, every
//! creature comes to the party, and no prop is in the way.

use super::fault::Fault;
use crate::engine::diagnostic::Severity;
use crate::engine::formats::dungeon::Part;
use crate::engine::grid::{Facing, Place};
use crate::engine::world::{
    Device, DeviceKind, Dungeon, Feature, Item, ItemKind, ItemUse, Name, Opens, PressedBy,
    Registry, WallKind,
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
    /// The kinds of item to be had, and the uses that wait for others to combine with.
    owned: FxHashSet<&'a Name>,
    recipes: FxHashMap<&'a Name, Vec<&'a ItemUse>>,
    to_use: Vec<&'a ItemUse>,
    force: u8,
    /// Whether an item sends signals to whatever is ahead.
    signals_ahead: bool,
}

impl<'a> Explorer<'a> {
    fn new(dungeon: &'a Dungeon, registry: &'a Registry) -> Self {
        let (signalled, stopped_at, keys, locks, owned, recipes, to_use, force, signals_ahead) =
            Default::default();
        let mut explorer = Self {
            dungeon,
            registry,
            signalled,
            stopped_at,
            keys,
            locks,
            to_work: Vec::new(),
            owned,
            recipes,
            to_use,
            force,
            signals_ahead,
        };
        for (place, site) in dungeon.sites() {
            let is_worked_afar = |device: &&Device| match device.kind {
                DeviceKind::Plate { by, .. } => {
                    !matches!(by, PressedBy::Party | PressedBy::PartyWithout)
                }
                DeviceKind::Creature { .. } | DeviceKind::Talk { .. } => true,
                _ => false,
            };
            explorer.to_work.extend(site.devices.iter().filter(is_worked_afar));
            if dungeon.destination(place).is_some() {
                explorer.collect(site.floor_items());
            }
        }
        explorer
    }

    fn explore(&mut self, flood: &mut Flood<'_>) {
        flood.add(self.dungeon.start.place());
        let mut tried_force = 0;
        loop {
            if let Some(device) = self.to_work.pop() {
                self.work(device, flood);
            } else if let Some(found) = self.to_use.pop() {
                self.follow(found, flood);
            } else if self.force > tried_force {
                tried_force = self.force;
                flood.waiting.extend(self.stopped_at.drain());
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
                Some(Feature::Door(door)) => {
                    !door.open
                        && door.opens == Opens::Remote
                        && door.strength.is_none_or(|it| it > self.force)
                }
                Some(Feature::FalseWall(wall)) => !wall.open && wall.kind == WallKind::Sliding,
                _ => false,
            };
            if is_shut && !self.signalled.contains(&place) {
                self.stopped_at.insert(place);
                return;
            }
            self.to_work.extend(site.devices.iter().filter(|it| {
                matches!(it.kind, DeviceKind::Plate { .. } | DeviceKind::Prop { .. })
            }));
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
        if let Some(creature) = device.kind.creature() {
            self.registry.creature(&creature.id).drops.iter().for_each(|id| self.own(id));
        }
        device.links.iter().for_each(|link| self.signal(link.target, flood));
    }

    fn signal(&mut self, target: Place, flood: &mut Flood<'_>) {
        if self.signalled.insert(target) {
            let relays = self.dungeon.site(target).into_iter().flat_map(|site| &site.devices);
            self.to_work.extend(relays.filter(|it| it.kind.takes_signals()));
            flood.waiting.extend(self.stopped_at.take(&target));
        }
    }

    /// Whatever a use is on is taken to be somewhere within reach.
    fn follow(&mut self, found: &'a ItemUse, flood: &mut Flood<'_>) {
        if let Some(other) = found.occasion.with().filter(|other| !self.owned.contains(other)) {
            return self.recipes.entry(other).or_default().push(found);
        }
        found.products().for_each(|id| self.own(id));
        for link in &found.links {
            let levels = link.level.map_or(0..self.dungeon.levels.len(), |it| it..it + 1);
            match link.cell {
                Some(cell) => levels.for_each(|level| self.signal(Place::new(level, cell), flood)),
                None if std::mem::replace(&mut self.signals_ahead, true) => {}
                None => {
                    self.dungeon.sites_unordered().for_each(|(place, _)| self.signal(place, flood))
                }
            }
        }
    }

    fn collect(&mut self, items: impl IntoIterator<Item = &'a Item>) {
        items.into_iter().flat_map(Item::with_contents).for_each(|item| self.own(&item.id));
    }

    /// With all that it becomes in time.
    fn own(&mut self, id: &'a Name) {
        let mut next = Some(id);
        while let Some(id) = next.filter(|id| self.owned.insert(id)) {
            let kind: Option<&ItemKind> = self.registry.kind(id);
            let word = kind.and_then(|kind| kind.key.as_ref());
            for key in [Some(id), word].into_iter().flatten().map(|it| it.to_ascii_lowercase()) {
                self.to_work.extend(self.locks.remove(&key).unwrap_or_default());
                self.keys.insert(key);
            }
            let uses = kind.into_iter().flat_map(|kind| &kind.uses);
            self.to_use.extend(uses.filter(|it| !it.opt_in || self.dungeon.active_items));
            self.to_use.extend(self.recipes.remove(id).unwrap_or_default());
            self.force = self.force.max(kind.map_or(0, |kind| kind.force));
            next = kind.and_then(|kind| kind.after.as_ref()?.becomes.id());
        }
    }
}
