//! Tries every action at every tick, which settles a small dungeon either way.
//!
//! It leaves out only what provably cannot help: taking what nothing needs, putting an item down
//! where nothing feels it, and acting before all is still where nothing depends on time.

use super::meter::Halt;
use super::player::{Beat, Player};
use super::puzzle::Puzzle;
use crate::engine::grid::{Place, Side};
use crate::engine::keyword::Keyword;
use crate::engine::rules::{Action, Flight, Reach, Situation, State, Step};
use crate::engine::world::Carries;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;

/// About what a state takes once it has been gone on from.
const SEEN_BYTES: usize = 100;
const FEW_SIGNALS: usize = 3;

pub enum Exhausted {
    Found(Vec<Beat>),
    Nothing,
    Halted(Halt),
}

pub struct Exhaustion<'a> {
    puzzle: &'a Puzzle<'a>,
    seen: FxHashSet<u128>,
    waiting: VecDeque<(usize, State)>,
    /// Those that are gone on from last, since pressing a timed button can make them without end.
    put_off: VecDeque<(usize, State)>,
    /// For each state but the first: the one before, and what was done and then waited.
    trail: Vec<(usize, Beat, u32)>,
    /// The cells that the party has stood on.
    pub stood: FxHashSet<Place>,
}

impl<'a> Exhaustion<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, state: &State) -> Self {
        Self {
            puzzle,
            seen: FxHashSet::from_iter([fingerprint(puzzle, state)]),
            waiting: [(0, state.clone())].into(),
            put_off: VecDeque::new(),
            trail: vec![(0, Beat::Wait(0), 0)],
            stood: FxHashSet::from_iter([state.party().pose.place()]),
        }
    }

    pub fn states(&self) -> usize {
        self.seen.len()
    }

    /// Goes on from where it last stopped. `is_wanted` is given a state and a player who has just
    /// gone on from it.
    pub fn search(
        &mut self,
        most_bytes: usize,
        mut is_wanted: impl FnMut(&State, &Player<'_>) -> bool,
    ) -> Exhausted {
        let puzzle = self.puzzle;
        loop {
            let left = self.waiting.len() + self.put_off.len();
            if left * puzzle.state_bytes + self.seen.len() * SEEN_BYTES > most_bytes {
                return Exhausted::Halted(Halt::Memory);
            }
            if puzzle.meter.is_spent() && left > 0 {
                return Exhausted::Halted(Halt::Work);
            }
            let Some((from, state)) = self.waiting.pop_front().or_else(|| self.put_off.pop_front())
            else {
                return Exhausted::Nothing;
            };
            for beat in beats(puzzle, puzzle.now(&state)) {
                let mut player = Player::new(puzzle, &state);
                player.play(beat);
                if !puzzle.needs.is_timed {
                    player.wait_while(|state| state.is_moving() && state.next_signal().is_none());
                }
                let is_found = is_wanted(&state, &player);
                if is_found
                    || !player.news.has_won && self.seen.insert(fingerprint(puzzle, &player.state))
                {
                    let waited =
                        if let [_, Beat::Wait(ticks)] = player.beats[..] { ticks } else { 0 };
                    self.trail.push((from, player.beats.first().copied().unwrap_or(beat), waited));
                    self.stood.insert(player.pose().place());
                    let is_crowded = player.state.signals().nth(FEW_SIGNALS).is_some();
                    let queue = if is_crowded { &mut self.put_off } else { &mut self.waiting };
                    queue.push_back((self.trail.len() - 1, player.state));
                }
                if is_found {
                    return Exhausted::Found(self.way_to(self.trail.len() - 1));
                }
            }
        }
    }

    fn way_to(&self, mut index: usize) -> Vec<Beat> {
        let mut beats = Vec::new();
        while index > 0 {
            let (from, beat, waited) = self.trail[index];
            beats.extend((waited > 0).then_some(Beat::Wait(waited)).into_iter().chain([beat]));
            index = from;
        }
        beats.reverse();
        beats
    }
}

fn fingerprint(puzzle: &Puzzle<'_>, state: &State) -> u128 {
    let party = state.party();
    puzzle.fingerprint(state, (party.pose, &party.hand), party.slots.iter().flatten().collect())
}

fn beats(puzzle: &Puzzle<'_>, now: Situation<'_>) -> Vec<Beat> {
    let (needs, party) = (&puzzle.needs, now.state.party());
    let (pose, is_holding) = (party.pose, party.hand.is_some());
    // A bump is only a wait, unless there is something underfoot to notice it.
    let is_on_feature = puzzle.chart.cell(pose.place()).is_none_or(|it| it.has_feature);
    let leads_on = |step: &&Step| {
        let next = pose.place().towards(pose.facing.turned(**step as i32));
        is_on_feature || puzzle.chart.index(next).is_some()
    };
    let mut actions = Vec::from_iter(Step::ALL.iter().filter(leads_on).map(|&it| Action::Step(it)));
    actions.extend([Action::Turn(Side::Left), Action::Turn(Side::Right), Action::Use]);
    let has_plates = !needs.item_plates.is_empty();
    let is_felt = |place: Place| {
        let is_way = now.carries_if_open(place, Carries::Items).is_some();
        needs.has_use_for_floor || has_plates && (is_way || needs.item_plates.contains(&place))
    };
    for &reach in Reach::ALL {
        let spot = now.reachable_spot(reach).map(|it| (Place::new(pose.level, it.cell), it.corner));
        let is_worth_taking = spot.is_none_or(|(place, corner)| {
            needs.has_use_for_ballast
                || is_felt(place)
                || now.stack(place, corner).iter().any(|item| needs.holds_needed(item))
        });
        let can_take = is_worth_taking && now.top_item(reach).is_some();
        let has_room = spot.map_or(now.alcove_ahead().is_some(), |(place, _)| is_felt(place));
        actions.extend(can_take.then_some(Action::Take(Some(reach))));
        actions.extend((is_holding && has_room).then_some(Action::Drop(reach)));
    }
    let line = std::iter::successors(Some(pose.place()), |it| Some(it.towards(pose.facing)));
    let mut line = line.take(1 + Flight::THROWN_SPOTS as usize / 2);
    if is_holding && (needs.has_creatures || line.any(is_felt)) {
        actions.extend(Side::ALL.iter().map(|&side| Action::Throw(side)));
    }
    let filled = Vec::from_iter((0..party.slots.len()).filter(|&it| party.slots[it].is_some()));
    actions.extend(filled.iter().map(|&slot| Action::Slot(slot)));
    actions.extend(
        filled.iter().filter(|&&it| now.recipe(it).is_some()).map(|&it| Action::Combine(it)),
    );
    actions.extend((now.plain_use().is_some() || now.can_climb_up()).then_some(Action::Apply));
    if let Some(item) = &party.hand {
        actions.extend([Action::Stow, Action::Strike]);
        actions.extend((now.rules.registry.capacity(item) > 0).then_some(Action::Look));
    }
    actions.extend((0..now.open_chest().map_or(0, |it| it.contents.len())).map(Action::Unpack));
    // The longer wait finds nothing new, but finds it sooner.
    let waits = [Beat::Wait(1), Beat::Wait(12)];
    let is_stirring = now.state.is_moving() || now.is_stirring() || now.state.next_due().is_some();
    actions.into_iter().map(Beat::Act).chain(waits.into_iter().filter(|_| is_stirring)).collect()
}
