//! Looks for steps after which the goal is out of reach.
//!
//! From each stage of a way through, of a tour of everything, and of that way with each errand
//! left out, it tries all that a reasonable player might. Then it goes on from the states that
//! this makes, until there are no more or its work is done.

use super::errand::Errand;
use super::exhaustion::{Exhausted, Exhaustion};
use super::judging::{Judgement, judge};
use super::optimist::{self, Hindrance};
use super::options::{self, Temper};
use super::player::{Beat, Player};
use super::puzzle::Puzzle;
use super::shortening::{follow, shorten};
use super::story::{self, Doing};
use crate::engine::rules::{Action, State};
use crate::engine::world::DeviceKind;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;

const MOST_TRAPS: usize = 50;
/// The most work that goes into finding the very shortest way into one trap.
const SHORTEST_WORK: u64 = 600_000;

pub struct Snare {
    pub doing: Doing,
    /// Whether it is waiting after that which springs it.
    pub is_delay: bool,
    pub beats: Vec<Beat>,
    pub cause: Hindrance,
    pub is_intended: bool,
}

/// What was searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct TrapSearch {
    /// The states from which reasonable steps were tried, and those steps.
    pub states: usize,
    pub steps: usize,
    /// Whether those are all the states that such steps lead to.
    pub is_complete: bool,
    /// Of the states that those steps lead to, the ones from which a way on was neither found nor
    /// disproved.
    pub undecided: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Prospect {
    Unproved,
    Alive,
    Dead,
}

struct Stage<'a> {
    state: State,
    /// What was left to do of the good way that it branched off from.
    rest: &'a [Errand],
    /// The first stage from which it was reached, and how.
    origin: Option<(usize, Errand)>,
    /// All that lead to it.
    sources: Vec<usize>,
    prospect: Prospect,
    is_fateful: bool,
}

struct TrapHunt<'a> {
    puzzle: &'a Puzzle<'a>,
    most_bytes: usize,
    /// The work for shortening one trap's replay.
    polish: u64,
    stages: Vec<Stage<'a>>,
    by_fingerprint: FxHashMap<u128, usize>,
    /// The errands that have led into a trap already.
    sprung: FxHashSet<Errand>,
    snares: Vec<Snare>,
    searched: TrapSearch,
}

/// `ways` each lead from `start` to the goal, and the first is the shortest.
pub fn hunt(
    puzzle: &Puzzle<'_>,
    start: &State,
    ways: [&[Errand]; 2],
    most_bytes: usize,
) -> (Vec<Snare>, TrapSearch) {
    let first = Stage {
        state: start.clone(),
        rest: ways[0],
        origin: None,
        sources: Vec::new(),
        prospect: Prospect::Alive,
        is_fateful: false,
    };
    let by_fingerprint = FxHashMap::from_iter([(puzzle.rough_fingerprint(start), 0)]);
    let polish = SHORTEST_WORK.min(puzzle.meter.left() / 10);
    let (sprung, snares, searched) = Default::default();
    let mut hunt = TrapHunt {
        puzzle,
        most_bytes,
        polish,
        stages: vec![first],
        by_fingerprint,
        sprung,
        snares,
        searched,
    };
    puzzle.meter.within(puzzle.meter.left() / 4 * 3, || hunt.explore(ways));
    hunt.look_for_ways_on();
    (hunt.snares, hunt.searched)
}

impl<'a> TrapHunt<'a> {
    fn explore(&mut self, [way, tour]: [&'a [Errand]; 2]) {
        let along_way = self.follow_good_way(way);
        let mut waiting =
            VecDeque::from_iter(along_way.iter().copied().chain(self.follow_good_way(tour)));
        self.puzzle.meter.within(self.puzzle.meter.left() / 5, || {
            for (index, &from) in along_way.iter().enumerate().take(way.len()) {
                if self.puzzle.meter.is_spent() {
                    break;
                }
                let end = way[index + 1..]
                    .iter()
                    .fold(from, |at, errand| self.go_on(at, errand).unwrap_or(at));
                waiting.push_back(end);
            }
        });
        // Each step where it first can be taken, in case the work does not last for more.
        let (mut tried, mut visited) = (FxHashSet::default(), FxHashSet::default());
        for &from in &waiting {
            self.searched.states += usize::from(visited.insert(from));
            if self.try_errands(from, |errand| tried.insert(errand.clone())).is_none() {
                return;
            }
        }
        let (mut expanded, mut queued) = (FxHashSet::default(), 0);
        loop {
            if waiting.is_empty() {
                waiting
                    .extend(std::mem::replace(&mut queued, self.stages.len())..self.stages.len());
            }
            let Some(from) = waiting.pop_front() else { return self.searched.is_complete = true };
            if self.stages[from].prospect != Prospect::Dead && expanded.insert(from) {
                self.searched.states += usize::from(visited.insert(from));
                if self.try_errands(from, |_| true).is_none() {
                    return;
                }
            }
        }
    }

    /// None if the work or the memory has run out.
    fn try_errands(
        &mut self,
        from: usize,
        mut is_wanted: impl FnMut(&Errand) -> bool,
    ) -> Option<()> {
        let mut errands = options::errands(self.puzzle, &self.stages[from].state, Temper::Curious);
        errands.sort_by_key(|&(cost, _)| cost);
        for (_, errand) in errands.into_iter().filter(|(_, errand)| is_wanted(errand)) {
            let has_room = self.stages.len() * self.puzzle.state_bytes <= self.most_bytes / 2;
            (has_room && !self.puzzle.meter.is_spent()).then_some(())?;
            self.searched.steps += 1;
            self.go_on(from, &errand);
        }
        (!self.puzzle.meter.is_spent()).then_some(())
    }

    /// Gives the stages that it passes.
    fn follow_good_way(&mut self, way: &'a [Errand]) -> Vec<usize> {
        let (mut passed, mut state) = (vec![0], self.stages[0].state.clone());
        for (index, errand) in way.iter().enumerate() {
            let done = follow(self.puzzle, &state, std::slice::from_ref(errand));
            let Some(player) = done.filter(|it| {
                !it.news.has_won
                    && self.stages.len() * self.puzzle.state_bytes < self.most_bytes / 4
            }) else {
                break;
            };
            state = player.state;
            // Always a stage of its own, since the rest of the way may depend on the very state.
            self.by_fingerprint
                .entry(self.puzzle.rough_fingerprint(&state))
                .or_insert(self.stages.len());
            let origin = passed.last().map(|&from| (from, errand.clone()));
            passed.push(self.stages.len());
            self.stages.push(Stage {
                state: state.clone(),
                rest: &way[index + 1..],
                origin,
                sources: Vec::new(),
                prospect: Prospect::Alive,
                is_fateful: false,
            });
        }
        passed
    }

    /// The stage that an errand leads to, unless that is the goal or a trap.
    fn go_on(&mut self, from: usize, errand: &Errand) -> Option<usize> {
        let Player { state, news, .. } =
            follow(self.puzzle, &self.stages[from].state, std::slice::from_ref(errand))?;
        if news.has_won {
            self.mark_alive(from);
            return None;
        }
        let new = self.stages.len();
        let index =
            *self.by_fingerprint.entry(self.puzzle.rough_fingerprint(&state)).or_insert(new);
        if index == new {
            // A door can shut behind a party that steps out of it.
            let place = self.stages[from].state.party().pose.place();
            let is_in_doorway = self.puzzle.chart.cell(place).is_some_and(|it| it.has_feature);
            let is_fateful = news.is_fateful || is_in_doorway || {
                let before = &self.stages[from].state;
                before.next_signal().is_some()
                    || before.has_timed_boons()
                    || self.puzzle.needs.has_ageing
            };
            let is_dead = is_fateful && optimist::is_hopeless(self.puzzle, &state);
            let origin = Some((from, errand.clone()));
            self.stages.push(Stage {
                state,
                rest: self.stages[from].rest,
                origin,
                sources: Vec::new(),
                prospect: Prospect::Unproved,
                is_fateful,
            });
            if is_dead {
                self.mark_dead(index, None);
            }
        }
        self.stages[index].sources.push(from);
        match self.stages[index].prospect {
            Prospect::Alive => self.mark_alive(from),
            Prospect::Dead => return None,
            Prospect::Unproved => {}
        }
        Some(index)
    }

    fn mark_alive(&mut self, index: usize) {
        let mut waiting = vec![index];
        while let Some(stage) = waiting.pop().map(|index| &mut self.stages[index]) {
            if stage.prospect == Prospect::Unproved {
                stage.prospect = Prospect::Alive;
                waiting.extend(&stage.sources);
            }
        }
    }

    /// The optimist misses some traps, so the stages that are not known to lead on get a search of
    /// their own: first those that follow an errand which has not had one.
    fn look_for_ways_on(&mut self) {
        let (mut looked_at, mut order) =
            (FxHashSet::default(), Vec::from_iter(1..self.stages.len()));
        order.retain(|&it| {
            self.stages[it].is_fateful && self.stages[it].prospect == Prospect::Unproved
        });
        order.sort_by_cached_key(|&it| {
            !looked_at.insert(self.stages[it].origin.clone().map(|(_, errand)| errand))
        });
        for index in order {
            let source = self.stages[index].origin.as_ref().map_or(0, |it| it.0);
            if self.stages[index].prospect != Prospect::Unproved {
                continue;
            } else if self.stages[source].prospect == Prospect::Dead {
                self.stages[index].prospect = Prospect::Dead;
            } else if self.puzzle.meter.is_spent() {
                self.searched.undecided += 1;
            } else {
                match self.judge(index) {
                    Judgement::Way(_) => self.mark_alive(index),
                    Judgement::Hopeless(causes) => self.mark_dead(index, causes.into_iter().next()),
                    Judgement::Unknown(_) => self.searched.undecided += 1,
                }
            }
        }
    }

    fn judge(&self, index: usize) -> Judgement {
        let meter = self.puzzle.meter;
        // Mostly the way that was good before still is.
        let mut player = Player::new(self.puzzle, &self.stages[index].state);
        self.stages[index].rest.iter().for_each(|errand| _ = errand.run(&mut player));
        if player.news.has_won {
            return Judgement::Way(Vec::new());
        }
        meter.within(meter.left() / 2 + 1, || {
            judge(self.puzzle, &self.stages[index].state, self.most_bytes / 2)
        })
    }

    /// Without a cause, it is the optimist that has proved it.
    fn mark_dead(&mut self, index: usize, cause: Option<Hindrance>) {
        self.stages[index].prospect = Prospect::Dead;
        let Some((from, errand)) = self.stages[index].origin.clone() else { return };
        if self.snares.len() >= MOST_TRAPS || !self.sprung.insert(errand) {
            return;
        }
        // The step that did it may be an earlier one, which only a longer search shows.
        if self.stages[from].prospect == Prospect::Unproved {
            match self.puzzle.meter.within(self.puzzle.meter.left() / 8, || self.judge(from)) {
                Judgement::Hopeless(causes) => {
                    return self.mark_dead(from, causes.into_iter().next());
                }
                Judgement::Way(_) => self.mark_alive(from),
                Judgement::Unknown(_) => {}
            }
        }
        let origins = std::iter::successors(self.stages[index].origin.as_ref(), |it| {
            self.stages[it.0].origin.as_ref()
        });
        let mut errands = Vec::from_iter(origins.map(|(_, errand)| errand.clone()));
        errands.reverse();
        // A trap that has been proved is told of, even if the work runs out in the telling.
        let snare = self.puzzle.meter.in_overtime(|| self.snare(errands, cause));
        self.snares.extend(snare);
    }

    fn snare(&self, mut errands: Vec<Errand>, cause: Option<Hindrance>) -> Option<Snare> {
        let (puzzle, start) = (self.puzzle, &self.stages[0].state);
        let mut player = follow(puzzle, start, &errands)?;
        let end = puzzle.rough_fingerprint(&player.state);
        let is_dead = |state: &State| {
            puzzle.rough_fingerprint(state) == end && cause.is_some()
                || optimist::is_hopeless(puzzle, state)
        };
        let (doing, ..) = self.springing(&player.beats, cause.is_some())?;
        if self.snares.iter().any(|it| (it.doing.place, it.doing.part) == (doing.place, doing.part))
        {
            return None;
        }
        // A replay that rests on a proof of one very state is left as it is.
        if cause.is_none() {
            let springs = |it: &Player<'_>| {
                is_dead(&it.state)
                    && self.springing(&it.beats, false).is_some_and(|(it, ..)| it.is_like(&doing))
            };
            puzzle.meter.within(20 * self.polish, || shorten(puzzle, start, &mut errands, springs));
            let hurried =
                Vec::from_iter(errands.iter().map(|it| Errand { is_hurried: true, ..it.clone() }));
            player = follow(puzzle, start, &hurried)
                .filter(springs)
                .or_else(|| follow(puzzle, start, &errands))?;
        }
        let (mut doing, mut is_delay, length) = self.springing(&player.beats, cause.is_some())?;
        let mut beats = player.beats[..length].to_vec();
        if let Some(shortest) = self.shortest_way_to(&doing).filter(|it| it.len() < beats.len()) {
            (doing, is_delay, _) = self.springing(&shortest, false)?;
            beats = shortest;
        }
        let state =
            follow(puzzle, start, &Vec::from_iter(beats.iter().copied().map(Errand::of_beat)))?
                .state;
        let cause = optimist::disprove(puzzle, &state, true)
            .and_then(|it| it.into_iter().next())
            .or(cause)?;
        let is_intended =
            puzzle.now(start).devices(doing.place).any(|it| it.kind == DeviceKind::IntendedTrap);
        Some(Snare { doing, is_delay, beats, cause, is_intended })
    }

    /// The last thing that is done before all hope is gone, whether only waiting comes after it,
    /// and how many beats it takes until then.
    fn springing(&self, beats: &[Beat], is_at_end: bool) -> Option<(Doing, bool, usize)> {
        let (puzzle, start) = (self.puzzle, &self.stages[0].state);
        let after = |count: usize| {
            let mut player = Player::new(puzzle, start);
            beats[..count].iter().for_each(|&beat| player.play(beat));
            player.state
        };
        let is_alive_after = |count: &usize| !optimist::is_hopeless(puzzle, &after(*count));
        let length = if is_at_end {
            beats.len()
        } else {
            Vec::from_iter(0..beats.len()).partition_point(is_alive_after)
        };
        let doings = story::tell(puzzle, start, &beats[..length]).doings;
        let last = doings.iter().rposition(Option::is_some);
        // A timer runs out as well while the party walks.
        let is_timed_out =
            last.is_some_and(|it| it + 1 < length) && after(length - 1).next_signal().is_some();
        let is_delay = is_timed_out
            || matches!(beats[..length], [.., before, Beat::Wait(_)] if !matches!(before, Beat::Act(Action::Throw(_))));
        let walk = || story::walk_on(puzzle, start, &beats[..length]);
        let is_last = is_timed_out
            || last
                .is_some_and(|it| it + 1 == length || matches!(beats[length - 1], Beat::Wait(_)));
        let doing = last.filter(|_| is_last).and_then(|it| doings[it].clone()).unwrap_or_else(walk);
        Some((doing, is_delay, length))
    }

    /// By trying every action, which only a small dungeon allows.
    fn shortest_way_to(&self, doing: &Doing) -> Option<Vec<Beat>> {
        let puzzle = self.puzzle;
        let springs = |before: &State, player: &Player<'_>| {
            player.news.is_fateful
                && story::tell(puzzle, before, &player.beats)
                    .doings
                    .iter()
                    .flatten()
                    .any(|it| it.is_like(doing))
                && optimist::is_hopeless(puzzle, &player.state)
                && !optimist::is_hopeless(puzzle, before)
        };
        let mut exhaustion = Exhaustion::new(puzzle, &self.stages[0].state);
        let found =
            puzzle.meter.within(self.polish, || exhaustion.search(self.most_bytes / 4, springs));
        let Exhausted::Found(beats) = found else { return None };
        Some(beats[..self.springing(&beats, false)?.2].to_vec())
    }
}
