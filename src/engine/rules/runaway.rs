//! Finds gates whose signals feed each other until time cannot keep up.

use super::definition::Rules;
use super::device_id::DeviceId;
use super::simulation::Simulation;
use super::state::{Progress, State};
use crate::engine::grid::Place;
use crate::engine::world::{DeviceKind, Dungeon, Level, Site};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

/// No more gates than this are tried, and none for more than this many rounds of signals.
const MOST_TRIED: usize = 64;
const MOST_ROUNDS: usize = 2000;
/// More than a loop that keeps time, or one that ends, leaves waiting for each of its links.
const RUNAWAY_SIGNALS: usize = 16;

/// One gate of each loop that never ends and either takes no time or multiplies its signals. The
/// rules themselves are tried, on the gates alone.
pub fn runaway_gates(dungeon: &Dungeon) -> Vec<DeviceId> {
    let looped = gates_in_loops(dungeon);
    let mut levels = vec![Level::new("", 0, 0); dungeon.levels.len()];
    let mut gates = Vec::new();
    for (place, site) in dungeon.sites().filter(|(place, _)| looped.contains(place)) {
        let mut devices = site.devices.clone();
        devices.iter_mut().for_each(|it| it.links.retain(|link| looped.contains(&link.target)));
        gates.extend(
            (0..devices.len())
                .filter(|&at| is_gate(&devices[at].kind))
                .map(|index| DeviceId { place, index }),
        );
        levels[place.level]
            .edit_site(place.cell, |bare| *bare = Site { devices, ..Site::default() });
    }
    let dungeon = Arc::new(Dungeon { levels, ..Dungeon::default() });
    let rules = Rules::new(Arc::default(), dungeon);
    let mut reached = FxHashSet::default();
    gates.truncate(MOST_TRIED);
    gates.retain(|&gate| {
        let mut state = State::new(Progress::at(rules.dungeon.start));
        let runs_away = !reached.contains(&gate.place)
            && Simulation::new(&rules, &mut state, &mut ()).runs_away_from(gate);
        let waited_for = state.timetable.waiting().map(|(_, signal)| signal.target);
        reached.extend(state.changed_places().chain(waited_for).filter(|_| runs_away));
        runs_away
    });
    gates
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

impl Simulation<'_> {
    fn runs_away_from(&mut self, gate: DeviceId) -> bool {
        if let DeviceKind::Gate { wants } = self.rules.device(gate).kind {
            self.edit_device(gate, |state| state.inputs = wants);
        }
        self.fire(gate, true);
        let devices = self.rules.dungeon.sites_unordered().flat_map(|(_, site)| &site.devices);
        let links: usize = devices.map(|device| device.links.len()).sum();
        for _ in 0..MOST_ROUNDS {
            let Some(ticks) = self.state.next_signal() else { return false };
            self.state.timetable.now += ticks;
            self.deliver_signals();
            if self.state.timetable.count() > RUNAWAY_SIGNALS * links {
                return true;
            }
        }
        self.state.next_signal() == Some(0)
    }
}
