//! Tells states apart by all that bears on the rest of the game, for a search.

use super::device_id::DeviceId;
use super::life::Life;
use super::situation::Situation;
use super::state::{State, WorldChanges};
use crate::engine::grid::Place;
use crate::engine::world::DeviceKind;
use std::hash::{Hash, Hasher};

/// Hashing many small pieces is slower than hashing them together.
struct Gathered(Vec<u8>);

impl Hasher for Gathered {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(&self.0)
    }
}

impl Situation<'_> {
    /// `party` stands in for the party. Left out are what only shows, the time until items
    /// change, each prop or creature that is not counted, and each signal that is not heeded.
    pub fn fingerprint(
        self,
        party: impl Hash,
        is_counted: impl Fn(DeviceId) -> bool,
        is_heeded: impl Fn(Place) -> bool,
    ) -> u128 {
        let State {
            party: _,
            springing: _,
            is_looking,
            is_instant,
            is_ghost,
            motion,
            carried_by,
            ropes,
            timetable,
            travelling,
            flights,
            changes,
            life,
        } = self.state;
        let WorldChanges {
            switched,
            broken_doors,
            removed_overlays,
            stacks,
            devices,
            device_orders,
        } = changes;
        let Life {
            afterimages: _,
            unawaited_doors: _,
            crowds,
            is_peaceful,
            grace_ticks,
            last_stairs,
        } = life;
        let mut bytes = Gathered(Vec::with_capacity(512));
        (party, is_looking, is_instant, is_ghost, motion, carried_by, ropes).hash(&mut bytes);
        (travelling, flights, switched, broken_doors, removed_overlays, stacks).hash(&mut bytes);
        (device_orders, is_peaceful, grace_ticks, last_stairs).hash(&mut bytes);
        let signals = timetable.waiting().filter(|(_, signal)| is_heeded(signal.target));
        Vec::from_iter(signals).hash(&mut bytes);
        timetable.boons_left().for_each(|boon| boon.hash(&mut bytes));
        for (&id, state) in devices {
            let is_button = matches!(self.rules.device(id).kind, DeviceKind::Button { .. });
            if !is_button || state.spent {
                (true, id, state).hash(&mut bytes);
            }
        }
        for (&level, crowd) in crowds {
            for figure in crowd.all().iter().filter(|it| is_counted(it.id)) {
                if self.rules.crowds[level].get(figure.id) != Some(figure) {
                    (false, level, figure).hash(&mut bytes);
                }
            }
        }
        xxhash_rust::xxh3::xxh3_128(&bytes.0)
    }
}
