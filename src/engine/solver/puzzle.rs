//! What every part of a search shares.

use super::chart::{Chart, heeds_signals};
use super::goal::Goal;
use super::meter::Meter;
use super::needs::{Needs, uses_of};
use crate::engine::rules::{Rules, Situation, State};
use crate::engine::world::{Dungeon, Item, Name};
use std::hash::Hash;

pub struct Puzzle<'a> {
    pub rules: &'a Rules,
    pub goal: Goal,
    /// See [`Quest::luggage`](super::Quest::luggage).
    luggage: &'a [Name],
    /// Whether it starts in the middle of a game.
    pub is_resumed: bool,
    pub chart: Chart,
    pub needs: Needs<'a>,
    pub meter: &'a Meter<'a>,
    /// About the most memory that a state takes, in a queue that has just doubled.
    pub state_bytes: usize,
}

impl<'a> Puzzle<'a> {
    /// For `state` and all that can follow it. None if there is not even the work left to chart it.
    pub fn new(
        rules: &'a Rules,
        state: &State,
        goal: Goal,
        luggage: &'a [Name],
        meter: &'a Meter<'a>,
    ) -> Option<Self> {
        let levels = rules.dungeon().levels.iter();
        meter.charge(levels.map(|it| it.width() * it.height()).sum::<usize>() * 2);
        if meter.is_spent() {
            return None;
        }
        let chart = Chart::new(rules.dungeon());
        let needs = Needs::new(rules, Situation { rules, state }, &chart, luggage);
        let crowds = (0..rules.dungeon().levels.len())
            .map(|it| Situation { rules, state }.crowd(it).all().len());
        let state_bytes = 3 * size_of::<State>() + 300 * crowds.max().unwrap_or(0);
        let is_resumed = state.tick() > 0;
        Some(Self { rules, goal, luggage, is_resumed, chart, needs, meter, state_bytes })
    }

    pub fn dungeon(&self) -> &'a Dungeon {
        self.rules.dungeon()
    }

    pub fn now<'b>(&'b self, state: &'b State) -> Situation<'b> {
        Situation { rules: self.rules, state }
    }

    /// How many of the items that the party is to bring it has not got.
    pub fn luggage_lacking(&self, state: &State) -> usize {
        let is_lacking = |&(index, id): &(usize, &Name)| {
            let earlier = self.luggage[..index].iter().filter(|it| *it == id).count();
            state.party().all_items().filter(|it| it.id == *id).count() <= earlier
        };
        self.luggage.iter().enumerate().filter(is_lacking).count()
    }

    fn in_luggage(&self, id: &str) -> usize {
        self.luggage.iter().filter(|it| ***it == *id).count()
    }

    /// Whether the party stands at a level or cell that is the goal, with all that it was to bring.
    pub fn has_arrived(&self, state: &State) -> bool {
        self.goal.is_met_at(state.party().pose.place()) && self.luggage_lacking(state) == 0
    }

    /// How many of a kind of item may still be asked for. It is a guess, and no proof rests on it.
    pub fn demand(&self, state: &State, id: &str) -> usize {
        /// For what is needed in other ways than by name.
        const A_FEW: usize = 4;
        let (now, needs) = (self.now(state), &self.needs);
        let Some(kind) = needs.kinds.get(id).filter(|_| needs.is_needed(id)) else { return 0 };
        let askers = Vec::from_iter(self.chart.askers.iter().filter(|(_, it)| kind.answers_to(it)));
        let open = askers.iter().filter(|(asker, _)| !now.device(*asker).state.spent).count();
        let asked = match () {
            () if needs.is_only_weapon(id, u8::MAX) || needs.is_only_charm(id) => 1,
            () if askers.is_empty() && self.in_luggage(id) == 0
                || uses_of(self.rules, kind).any(|it| needs.is_worthwhile(it)) =>
            {
                open + A_FEW
            }
            () => open,
        };
        asked + self.in_luggage(id)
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
