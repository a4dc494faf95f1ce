//! Finds gates whose signals feed each other until time cannot keep up.

use super::Game;
use crate::engine::grid::Place;
use crate::engine::world::{DeviceKind, Dungeon, Level, Registry, Site};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

/// No more gates than this are tried, and none for more than this many rounds of signals.
const MOST_TRIED: usize = 64;
const MOST_ROUNDS: usize = 2000;
/// More than a loop that keeps time, or one that ends, leaves waiting for each of its links.
const RUNAWAY_SIGNALS: usize = 16;

/// One gate of each loop that never ends and either takes no time or multiplies its signals. The
/// rules themselves are tried, on the gates alone.
pub fn runaway_gates(dungeon: &Dungeon) -> Vec<(Place, usize)> {
    let looped = gates_in_loops(dungeon);
    let mut levels = vec![Level::new("", 0, 0); dungeon.levels.len()];
    let mut gates = Vec::new();
    for (place, site) in dungeon.sites().filter(|(place, _)| looped.contains(place)) {
        let mut devices = site.devices.clone();
        devices.iter_mut().for_each(|it| it.links.retain(|link| looped.contains(&link.target)));
        gates.extend(
            (0..devices.len()).filter(|&at| is_gate(&devices[at].kind)).map(|at| (place, at)),
        );
        levels[place.level]
            .edit_site(place.cell, |bare| *bare = Site { devices, ..Site::default() });
    }
    let bare = Dungeon { levels, ..Dungeon::default() };
    let (mut found, mut reached) = (Vec::new(), FxHashSet::default());
    for (place, index) in gates.into_iter().take(MOST_TRIED) {
        let mut game = Game::new(Arc::new(Registry::default()), bare.clone(), bare.start);
        if !reached.contains(&place) && game.runs_away_from(place, index) {
            reached.extend(game.waiting_for.into_keys());
            found.push((place, index));
        }
    }
    found
}

fn is_gate(kind: &DeviceKind) -> bool {
    matches!(kind, DeviceKind::Gate { .. })
}

/// What is left when the gates that no other gate signals are taken away, again and again.
fn gates_in_loops(dungeon: &Dungeon) -> FxHashSet<Place> {
    let targets = |place| {
        let devices = dungeon.site(place).into_iter().flat_map(|site| &site.devices);
        devices.filter(|it| is_gate(&it.kind)).flat_map(|gate| &gate.links).map(|link| link.target)
    };
    let places = dungeon.sites_unordered().filter(|&(place, _)| targets(place).next().is_some());
    let mut senders: FxHashMap<Place, usize> = places.map(|(place, _)| (place, 0)).collect();
    for target in senders.keys().flat_map(|&place| targets(place)).collect::<Vec<_>>() {
        senders.entry(target).and_modify(|count| *count += 1);
    }
    let mut unsignalled: Vec<_> = senders.iter().filter(|it| *it.1 == 0).map(|it| *it.0).collect();
    while let Some(place) = unsignalled.pop() {
        for target in targets(place) {
            if let Some(count) = senders.get_mut(&target) {
                *count -= 1;
                unsignalled.extend((*count == 0).then_some(target));
            }
        }
    }
    senders.into_iter().filter(|&(_, count)| count > 0).map(|(place, _)| place).collect()
}

impl Game {
    fn runs_away_from(&mut self, place: Place, index: usize) -> bool {
        self.edit_device(place, index, |gate| {
            if let DeviceKind::Gate { has, wants } = &mut gate.kind {
                *has = *wants;
            }
        });
        self.fire(place, index, true);
        let devices = self.dungeon.sites_unordered().flat_map(|(_, site)| &site.devices);
        let links: usize = devices.map(|device| device.links.len()).sum();
        for _ in 0..MOST_ROUNDS {
            let Some(ticks) = self.next_signal() else { return false };
            self.tick += ticks;
            self.deliver_signals();
            if self.signal_count > RUNAWAY_SIGNALS * links {
                return true;
            }
        }
        self.next_signal() == Some(0)
    }
}
