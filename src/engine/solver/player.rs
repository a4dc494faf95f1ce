//! Plays by the real rules as a replay would, and notes what happens.

use super::goal::Goal;
use super::puzzle::Puzzle;
use crate::engine::grid::Pose;
use crate::engine::rules::{Action, Deed, Event, Listener, Situation, State, play};
use crate::engine::world::{DeviceKind, DeviceState, Item, Name};
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};

/// Whatever has not come to rest after this many ticks never will.
const PATIENCE_TICKS: u32 = 10_000;
const SOON_TICKS: u64 = 40;

/// A line of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Beat {
    Act(Action),
    Wait(u32),
}

/// Stands for something that has been so, such as that a door is open.
pub type Token = u64;

pub fn token(of: impl Hash) -> Token {
    FxBuildHasher.hash_one(of)
}

pub fn zone_token(zone: u32) -> Token {
    token(("zone", zone))
}

/// What has happened since a player was made.
#[derive(Default)]
pub struct News {
    pub changes: Vec<Token>,
    /// The steps that creatures have taken.
    pub roamings: Vec<Token>,
    /// The zones that the party has been in.
    pub zones: Vec<Token>,
    /// Whether anything has happened that may not be undone.
    pub is_fateful: bool,
    /// Whether a feature has opened or closed since this was last cleared.
    pub has_switched: bool,
    pub has_won: bool,
}

struct Ears<'a> {
    puzzle: &'a Puzzle<'a>,
    news: &'a mut News,
}

impl Listener for Ears<'_> {
    fn hear(&mut self, event: Event, now: Situation<'_>) {
        let (Puzzle { chart, needs, goal, .. }, news) = (self.puzzle, &mut *self.news);
        let change = match event {
            Event::LookedAround => {
                let zone = chart.cell(now.state.party().pose.place()).and_then(|it| it.zone);
                let zone = zone.map(zone_token).filter(|it| news.zones.last() != Some(it));
                return news.zones.extend(zone);
            }
            Event::Ended(_) => return news.has_won |= *goal == Goal::Ending,
            Event::FeatureSwitched(place) => {
                news.has_switched = true;
                return news.changes.push(token((place, now.is_open(place))));
            }
            Event::DeviceChanged(id) => match now.device(id) {
                it if matches!(
                    it.kind,
                    DeviceKind::Message { .. }
                        | DeviceKind::Light { .. }
                        | DeviceKind::Button { .. }
                ) =>
                {
                    return;
                }
                it => {
                    let DeviceState { on, spent, inputs, count, items } = it.state;
                    let is_told_apart = |item: &&Item| needs.holds_needed(item);
                    // Digging down to a needed item is news, and burying one is not.
                    let depth = items.len().min(if items.len() < it.definition.state.items.len() {
                        usize::MAX
                    } else {
                        1
                    });
                    token((
                        id,
                        on,
                        spent,
                        inputs,
                        count,
                        depth,
                        Vec::from_iter(items.iter().filter(is_told_apart)),
                    ))
                }
            },
            Event::DevicesRearranged(place) => {
                token(Vec::from_iter(now.devices(place).map(|it| it.id)))
            }
            Event::Worked { id, on } => token((id, on)),
            Event::Landed { item, place } => token((
                place,
                needs.is_needed(&item).then_some(item),
                now.floor_items(place).count(),
            )),
            Event::Figure { id, place, deed } if needs.counts(id) => {
                let change = token((id, place, deed as u8));
                if now.creature_kind(id).is_some() && matches!(deed, Deed::Stepped | Deed::Noticed)
                {
                    return news.roamings.push(change);
                }
                change
            }
            Event::Used { item, .. } | Event::Aged { item, .. } => token(("used", item)),
            Event::Discovered(place) if now.rules.dungeon().destination(place).is_some() => {
                token(place)
            }
            Event::TookStairs(place) => {
                let dungeon = now.rules.dungeon();
                if dungeon.destination(place).and_then(|it| dungeon.destination(it)) == Some(place)
                {
                    return;
                }
                token(place)
            }
            Event::Caught { .. } | Event::Threw(_) => return news.is_fateful = true,
            _ => return,
        };
        news.changes.push(change);
        news.is_fateful = true;
    }
}

pub struct Player<'a> {
    pub puzzle: &'a Puzzle<'a>,
    pub state: State,
    /// All that it has done.
    pub beats: Vec<Beat>,
    pub news: News,
}

/// Does a beat, and lets the party come to rest. Returns the ticks that a wait has then taken.
pub fn perform(
    puzzle: &Puzzle<'_>,
    state: &mut State,
    beat: Beat,
    listener: &mut dyn Listener,
) -> u32 {
    let (rules, start, mut ticks) = (puzzle.rules, state.tick(), 0);
    let mut tick = |state: &mut State, listener: &mut dyn Listener| {
        play::tick(rules, state, listener);
        ticks += 1;
        ticks
    };
    match beat {
        Beat::Act(action) => {
            while !play::step(rules, state, action, listener)
                && tick(state, listener) < PATIENCE_TICKS
            {}
        }
        Beat::Wait(wanted) => {
            while let left @ 1.. = start + u64::from(wanted) - state.tick() {
                play::skip_quiet_ticks(rules, state, left - 1);
                tick(state, listener);
            }
        }
    }
    let limit = state.tick() + u64::from(PATIENCE_TICKS);
    while state.motion().is_some() && state.tick() < limit {
        tick(state, listener);
    }
    let crowd = puzzle.now(state).crowd(state.party().pose.level);
    let cost_of_tick = if crowd.is_busy() { 2 + crowd.all().len() / 8 } else { 1 };
    puzzle.meter.charge(8 + ticks as usize * cost_of_tick);
    (state.tick() - start) as u32
}

impl<'a> Player<'a> {
    pub fn new(puzzle: &'a Puzzle<'a>, state: &State) -> Self {
        puzzle.meter.charge(10);
        let has_won = puzzle.has_arrived(state);
        let news = News { has_won, ..News::default() };
        Self { puzzle, state: state.clone(), beats: Vec::new(), news }
    }

    pub fn now(&self) -> Situation<'_> {
        self.puzzle.now(&self.state)
    }

    pub fn pose(&self) -> Pose {
        self.state.party().pose
    }

    pub fn hand(&self) -> Option<&Name> {
        self.state.party().hand.as_ref().map(|item| &item.id)
    }

    /// Does nothing once the goal has been reached.
    pub fn play(&mut self, beat: Beat) {
        if self.news.has_won {
            return;
        }
        let mut ears = Ears { puzzle: self.puzzle, news: &mut self.news };
        let ticks = perform(self.puzzle, &mut self.state, beat, &mut ears);
        self.news.has_won |= self.puzzle.has_arrived(&self.state);
        match (beat, self.beats.last_mut()) {
            (Beat::Wait(_), Some(Beat::Wait(earlier))) => *earlier += ticks,
            (Beat::Wait(_), _) => self.beats.push(Beat::Wait(ticks)),
            _ => self.beats.push(beat),
        }
    }

    pub fn act(&mut self, action: Action) {
        self.play(Beat::Act(action));
    }

    /// Waits for a mechanism that is about to act, if none has yet.
    pub fn await_effect(&mut self) {
        let end = self.state.tick() + SOON_TICKS;
        while let Some(ticks) =
            self.state.next_signal().filter(|it| self.state.tick() + it.max(&1) <= end)
            && !(self.news.has_switched || self.news.has_won)
        {
            self.play(Beat::Wait(ticks.max(1) as u32));
        }
    }

    /// Waits for as long as something holds.
    pub fn wait_while(&mut self, holds: impl Fn(&State) -> bool) {
        for _ in 0..PATIENCE_TICKS {
            if self.news.has_won || !holds(&self.state) {
                break;
            }
            self.play(Beat::Wait(1));
        }
    }
}
