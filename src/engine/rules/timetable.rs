//! The clock, and what waits for it.

use crate::engine::grid::{Facing, Place};
use crate::engine::world::{Boon, Effect};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Signal {
    pub effect: Effect,
    pub target: Place,
    pub side: Option<Facing>,
    pub input: u8,
    /// Whether a creature set it off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_ambient: bool,
}

/// Two are equal if the same things are as far off, whatever their clocks say.
#[derive(Clone, Debug, Default)]
pub struct Timetable {
    pub now: u64,
    /// By the tick at which they are due.
    signals: BTreeMap<u64, Vec<Signal>>,
    count: usize,
    count_by_target: BTreeMap<Place, usize>,
    /// No item changes by itself before this tick.
    pub next_ageing: Option<u64>,
    /// The tick at which each effect that a use has granted ends.
    pub boons: BTreeMap<Boon, u64>,
}

impl Timetable {
    pub fn starting_at(now: u64) -> Self {
        Self { now, ..Self::default() }
    }

    /// In order, each with the ticks until it is due.
    pub fn waiting(&self) -> impl Iterator<Item = (u32, Signal)> {
        self.signals.iter().flat_map(|(due, signals)| {
            signals.iter().map(|&signal| (due.saturating_sub(self.now) as u32, signal))
        })
    }

    /// Each with its ticks left.
    pub fn boons_left(&self) -> impl Iterator<Item = (Boon, u32)> {
        self.boons.iter().map(|(&boon, end)| (boon, end.saturating_sub(self.now) as u32))
    }

    pub fn ticks_to_ageing(&self) -> Option<u64> {
        self.next_ageing.map(|due| due.saturating_sub(self.now))
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn count_for(&self, target: Place) -> usize {
        self.count_by_target.get(&target).copied().unwrap_or(0)
    }

    pub fn ticks_to_next(&self) -> Option<u64> {
        self.signals.keys().next().map(|due| due.saturating_sub(self.now))
    }

    pub fn add(&mut self, delay: u32, signal: Signal) {
        self.count += 1;
        *self.count_by_target.entry(signal.target).or_default() += 1;
        self.signals.entry(self.now + u64::from(delay)).or_default().push(signal);
    }

    /// Up to `most` of the signals of the earliest tick, if that has come.
    pub fn take_due(&mut self, most: usize) -> Vec<Signal> {
        let batch = match self.signals.first_entry().filter(|due| *due.key() <= self.now) {
            Some(due) if due.get().len() <= most => due.remove(),
            Some(mut due) => due.get_mut().drain(..most).collect(),
            None => Vec::new(),
        };
        self.count -= batch.len();
        for signal in &batch {
            match self.count_by_target.get_mut(&signal.target) {
                Some(count @ 2..) => *count -= 1,
                _ => drop(self.count_by_target.remove(&signal.target)),
            }
        }
        batch
    }
}

impl PartialEq for Timetable {
    fn eq(&self, other: &Self) -> bool {
        self.waiting().eq(other.waiting())
            && self.boons_left().eq(other.boons_left())
            && self.ticks_to_ageing() == other.ticks_to_ageing()
    }
}

impl Eq for Timetable {}

impl Hash for Timetable {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.waiting().for_each(|signal| signal.hash(hasher));
        self.boons_left().for_each(|boon| boon.hash(hasher));
        self.ticks_to_ageing().hash(hasher);
    }
}
