//! Finds a way as a player does: makes the nearest progress that there is, and goes on from there.
//!
//! Progress is a new zone, more of a needed item than ever before, or a gate or a counter that is
//! nearer to going on. Between two such moments it tries
//! errands cheapest first, and puts off those that follow one which changed nothing new.

use super::errand::{Chore, Errand, Whereto};
use super::optimist;
use super::options::{self, Temper};
use super::player::{Beat, Player, Token, token, zone_token};
use super::puzzle::Puzzle;
use super::walking::Distances;
use crate::engine::rules::{Action, State};
use crate::engine::world::{Boon, DeviceKind, DeviceState};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// What it costs to go on from a state that has nothing new.
const STALENESS: u32 = 500;
/// After this many errands with no progress, it asks whether there is still hope.
const DOUBT_AFTER: usize = 60;
/// Each is a few kilobytes.
const MOST_STATES: usize = 10_000;

pub struct Ascent<'a> {
    puzzle: &'a Puzzle<'a>,
    /// The first goes the likeliest way, and each later one another.
    attempt: u32,
    /// What the walk of one errand may cost.
    pub furthest: u32,
    pub state: State,
    pub errands: Vec<Errand>,
    /// The progress that has been made.
    achieved: FxHashSet<Token>,
    pub zones_seen: usize,
}

/// A state since the last progress.
struct Foothold {
    state: State,
    errands: Vec<Errand>,
    cost: u32,
}

impl<'a> Ascent<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, state: &State, attempt: u32) -> Self {
        let (errands, achieved) = Default::default();
        let mut ascent = Self {
            puzzle,
            attempt,
            furthest: u32::MAX,
            state: state.clone(),
            errands,
            achieved,
            zones_seen: 1,
        };
        let zone = puzzle.chart.cell(state.party().pose.place()).and_then(|it| it.zone);
        ascent.achieved.extend(
            ascent
                .holdings(state)
                .into_iter()
                .chain(ascent.advances(state))
                .chain(zone.map(zone_token)),
        );
        // A party that has been playing has most likely seen what it can walk to.
        if puzzle.is_resumed && ascent.is_thrifty() {
            let (distances, _) = Distances::measure(puzzle, puzzle.now(state), false, |_| false);
            let zones = distances.reached.iter().filter_map(|&it| puzzle.chart.cells[it].zone);
            ascent.achieved.extend(zones.map(zone_token));
        }
        ascent
    }

    /// Most attempts neither tour old ground nor part with luggage, but some must, in case that is the way.
    fn is_thrifty(&self) -> bool {
        self.attempt % 4 != 3
    }

    /// Returns whether its errands reach the goal. `patience` is the work that one progress may take.
    pub fn climb(&mut self, patience: u64) -> bool {
        while let Some(has_won) = self.puzzle.meter.within(patience, || self.progress()) {
            if has_won {
                return true;
            }
        }
        false
    }

    /// One for each needed item that is carried: the first of its kind, the second, and so on.
    fn holdings(&self, state: &State) -> Vec<Token> {
        let mut counts = FxHashMap::default();
        let needs = &self.puzzle.needs;
        let needed = state.party().all_items().filter(|it| {
            needs.is_needed(&it.id)
                && !needs.is_only_for_speed(&it.id)
                && !needs.is_only_charm(&it.id)
        });
        let numbered = needed.map(|item| {
            token((&item.id, *counts.entry(&item.id).and_modify(|it| *it += 1).or_insert(1)))
        });
        numbered.collect()
    }

    /// One for each counter that is lower than it started, and each gate that is nearer to going on.
    fn advances(&self, state: &State) -> Vec<Token> {
        let now = self.puzzle.now(state);
        let advances = self.puzzle.chart.relays.iter().filter_map(|&id| {
            let lack = |state: &DeviceState| match now.rules.device(id).kind {
                DeviceKind::Gate { wants } => (wants ^ state.inputs).count_ones(),
                _ => state.count,
            };
            let (at_first, present) =
                (lack(&now.rules.device(id).state), lack(now.device(id).state));
            (present < at_first).then(|| token((id, present)))
        });
        advances.collect()
    }

    /// For taking something from where the dungeon put it.
    fn first_fetch(&self, errand: &Errand) -> Option<Token> {
        if let Chore::Rummage(id) = &errand.chore {
            return Some(token((errand.whereto, id)));
        }
        let (Whereto::Spot(place, corner), Chore::Fetch(id)) = (errand.whereto, &errand.chore)
        else {
            return None;
        };
        let is_felt = self.puzzle.chart.cell(place)?.has_trigger;
        let declared = self.puzzle.dungeon().site(place).filter(|_| !is_felt)?.stack(corner);
        let mut items = declared.iter().flat_map(|item| item.with_contents());
        items.any(|it| it.id == *id).then(|| token((place, corner, id)))
    }

    fn options(&self, state: &State) -> impl Iterator<Item = (u32, Errand)> + use<> {
        let (attempt, salt) = (self.attempt, self.errands.len());
        let listed =
            options::errands(self.puzzle, state, Temper::Purposeful(&self.achieved, self.furthest));
        (0..).zip(listed).map(move |(index, (cost, errand))| {
            let dice = crate::engine::grid::Cell::new(index, salt as i32).scramble(attempt);
            let noise = dice % (1 + 30 * attempt.saturating_sub(1).min(20));
            (cost + noise, Errand { is_hurried: attempt % 3 == 2, ..errand })
        })
    }

    /// None if it finds none, and else whether that is the goal.
    fn progress(&mut self) -> Option<bool> {
        let puzzle = self.puzzle;
        let mut footholds =
            vec![Foothold { state: self.state.clone(), errands: Vec::new(), cost: 0 }];
        let mut seen = FxHashSet::from_iter([puzzle.rough_fingerprint(&self.state)]);
        let (mut changes, mut listed) = (FxHashSet::default(), Vec::new());
        // By cost: a foothold, and an errand from it. With none, its errands are yet to be listed.
        let mut waiting = BinaryHeap::from([Reverse((0, 0, None))]);
        for tried in 0.. {
            let Reverse((cost, from, errand)) =
                waiting.pop().filter(|_| !puzzle.meter.is_spent())?;
            let foothold: &Foothold = &footholds[from];
            if tried == DOUBT_AFTER && optimist::is_hopeless(puzzle, &self.state) {
                break;
            }
            let Some(errand) = errand else {
                for (more, errand) in self.options(&foothold.state) {
                    waiting.push(Reverse((foothold.cost + more, from, Some(listed.len()))));
                    listed.push(errand);
                }
                continue;
            };
            let (errand, mut player): (&Errand, _) =
                (&listed[errand], Player::new(puzzle, &foothold.state));
            if errand.run(&mut player).is_none() {
                continue;
            }
            let errands = [&foothold.errands[..], std::slice::from_ref(errand)].concat();
            let Player { state, news, .. } = player;
            let new_zones =
                FxHashSet::from_iter(news.zones.iter().filter(|it| !self.achieved.contains(it)));
            let gains = [
                // What a potion leaves in the hand is no reason to stop while it lasts.
                if state.has_timed_boons() { Vec::new() } else { self.holdings(&state) },
                news.zones.clone(),
                self.advances(&state),
                // Ballast that makes up for some that was thrown away is no progress.
                Vec::from_iter(self.first_fetch(errand).filter(|_| from == 0)),
            ]
            .concat();
            // A key of the same kind may well be owed to a lock on the way.
            let is_wasteful = self.is_thrifty()
                && errand.chore != Chore::Beat(Beat::Act(Action::Use))
                && puzzle.luggage_lacking(&state) > puzzle.luggage_lacking(&self.state);
            if news.has_won || !is_wasteful && gains.iter().any(|it| !self.achieved.contains(it)) {
                // Most dungeons have no trap, so the first attempt saves itself this question.
                if !news.has_won && self.attempt > 0 && optimist::is_hopeless(puzzle, &state) {
                    continue;
                }
                self.zones_seen += new_zones.len();
                self.achieved.extend(gains);
                self.errands.extend(errands);
                self.state = state;
                return Some(news.has_won);
            }
            if footholds.len() < MOST_STATES && seen.insert(puzzle.rough_fingerprint(&state)) {
                let boons = [Boon::Speed, Boon::Climbing].map(|it| puzzle.now(&state).has_boon(it));
                // Where creatures go is news only to one who is waiting for them.
                let is_waiting = matches!(errand.chore, Chore::Beat(Beat::Wait(_)));
                let roamings = news.roamings.into_iter().filter(|_| is_waiting);
                let pending = state.signals().map(|(_, signal)| token(signal));
                let all =
                    news.changes.into_iter().chain(roamings).chain(pending).chain(gains).chain(
                        state
                            .party()
                            .belongings()
                            .map(|it| token(self.puzzle.needs.is_needed(&it.id).then_some(&it.id))),
                    );
                let is_fresh = all.filter(|it| changes.insert(token((it, boons)))).count() > 0;
                // One that was urged has not kept its promise.
                let cost = cost.max(foothold.cost + options::ERRAND)
                    + if is_fresh { 0 } else { STALENESS };
                waiting.push(Reverse((cost, footholds.len(), None)));
                footholds.push(Foothold { state, errands, cost });
            }
        }
        None
    }
}
