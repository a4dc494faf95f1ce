//! What every part of a search shares.

use super::chart::{Chart, heeds_signals};
use super::goal::Goal;
use super::meter::Meter;
use super::needs::Needs;
use crate::engine::rules::{Rules, Situation, State};
use crate::engine::world::{Dungeon, Item};
use std::hash::Hash;

pub struct Puzzle<'a> {
    pub rules: &'a Rules,
    pub goal: Goal,
    pub chart: Chart,
    pub needs: Needs<'a>,
    pub meter: &'a Meter<'a>,
}

impl<'a> Puzzle<'a> {
    /// For `state` and all that can follow it. None if there is not even the work left to chart it.
    pub fn new(rules: &'a Rules, state: &State, goal: Goal, meter: &'a Meter<'a>) -> Option<Self> {
        let levels = rules.dungeon().levels.iter();
        meter.charge(levels.map(|it| it.width() * it.height()).sum::<usize>() * 2);
        if meter.is_spent() {
            return None;
        }
        let chart = Chart::new(rules.dungeon());
        let needs = Needs::new(rules, Situation { rules, state }, &chart);
        Some(Self { rules, goal, chart, needs, meter })
    }

    pub fn dungeon(&self) -> &'a Dungeon {
        self.rules.dungeon()
    }

    pub fn now<'b>(&'b self, state: &'b State) -> Situation<'b> {
        Situation { rules: self.rules, state }
    }

    /// Equal for states that differ only in the order of the inventory, and in what `whereabouts`
    /// leaves out of the party's pose and hand.
    pub fn fingerprint(&self, state: &State, whereabouts: impl Hash, items: Vec<&Item>) -> u128 {
        let mut items = items;
        // A thief goes through the slots in order.
        if !self.needs.has_thieves {
            items.sort_by_key(|it| (&it.id, it.used, it.born, it.contents.len()));
        }
        self.meter.charge(6);
        let clock = (self.needs.has_ageing && state.has_ageing_items()).then(|| state.tick());
        let is_heeded = |target| self.dungeon().site(target).is_some_and(heeds_signals);
        self.now(state).fingerprint(
            (whereabouts, items, clock),
            |it| self.needs.counts(it),
            is_heeded,
        )
    }

    /// Equal for states in which the party is in the same zone with the same things.
    pub fn rough_fingerprint(&self, state: &State) -> u128 {
        let place = state.party().pose.place();
        let is_pressed_for_time = state.next_signal().is_some() || self.needs.has_creatures;
        let plain = self.chart.cell(place).filter(|it| !it.has_trigger && !is_pressed_for_time);
        let zone = plain.and_then(|it| it.zone).ok_or(place);
        self.fingerprint(state, zone, state.party().belongings().collect())
    }
}
