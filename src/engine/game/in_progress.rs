//! A game in progress: it gives the rules their actions and their time, and says what there is to show.

use super::chronicle::Outcome;
use super::exploration;
use super::presentation::Presentation;
use super::script::Script;
use super::viewpoint::Viewpoint;
use crate::engine::grid::{Cell, Place, Pose};
use crate::engine::rules::{
    Action, DOOR_TICKS, Flight, Party, Progress, Rules, Situation, State, play,
};
use crate::engine::sound::{Cue, Hearing};
use crate::engine::world::{Dungeon, Item, Lighting, Registry};
use std::collections::VecDeque;
use std::sync::Arc;

/// Actions that may wait for a move to end.
const QUEUE_LENGTH: usize = 2;
/// A dungeon that never stops moving, or never lets the party rest, is given up on after this.
const PATIENCE_TICKS: u32 = 10_000;

#[derive(Clone)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) state: State,
    pub(super) shown: Presentation,
    /// When set, every action is added to it.
    pub recording: Option<Script>,
    queue: VecDeque<Action>,
    /// Ticks since the party came to rest after its last action, once it has.
    idle: Option<u32>,
}

impl Game {
    /// The party stands at `pose`, which [`Dungeon::check_standing`] must accept.
    pub fn new(registry: Arc<Registry>, dungeon: impl Into<Arc<Dungeon>>, pose: Pose) -> Self {
        Self::resumed(registry, dungeon.into(), Progress::at(pose))
    }

    pub(super) fn resumed(
        registry: Arc<Registry>,
        dungeon: Arc<Dungeon>,
        progress: Progress,
    ) -> Self {
        let rules = play::rules_of(registry, dungeon);
        let mut shown = Presentation::new(rules.dungeon().clone());
        let state = play::start(&rules, progress, &mut shown);
        Self::of(rules, state, shown)
    }

    pub(super) fn of(rules: Rules, state: State, shown: Presentation) -> Self {
        Self { rules, state, shown, recording: None, queue: VecDeque::new(), idle: Some(0) }
    }

    /// Starts again at a pose, which is quicker than making a new game.
    pub fn restart_at(&mut self, pose: Pose) {
        self.restart_holding(pose, None);
    }

    pub fn restart_holding(&mut self, pose: Pose, hand: Option<Item>) {
        let progress = Progress { party: Party { hand, ..Party::new(pose) }, ..Progress::at(pose) };
        self.shown.stale.extend(self.state.changed_places());
        (self.shown.messages, self.shown.chronicle) = Default::default();
        self.shown.exploration.seen.clear();
        self.shown.exploration.discovered.clear();
        self.state = play::start(&self.rules, progress, &mut self.shown);
    }

    /// Takes new items and texts, and goes on.
    #[cfg(feature = "game")]
    pub fn replace_registry(&mut self, registry: Arc<Registry>) {
        play::take_registry(&mut self.rules, registry, &mut self.state, &mut self.shown);
    }

    /// Takes the same items in another language, which changes nothing in play.
    #[cfg(feature = "player")]
    pub fn replace_texts(&mut self, registry: Arc<Registry>) {
        self.rules.registry = registry;
        self.shown.messages.repeat_in(&self.rules.registry);
    }

    /// Starts a new dungeon with the party's belongings, as near to `wanted` as one can stand.
    #[cfg(feature = "game")]
    pub fn replace_dungeon(&mut self, dungeon: Arc<Dungeon>, wanted: Pose) {
        let near = (0..4).flat_map(|radius| wanted.cell.around(radius));
        let open =
            near.map(|cell| Place::new(wanted.level, cell)).find(|&it| dungeon.is_not_rock(it));
        let pose = open.map_or(dungeon.start, |place| place.facing(wanted.facing));
        let Progress { tick, party, is_ghost, boons, .. } = self.state.progress();
        let progress = Progress {
            tick,
            party: Party { pose, ..party },
            is_ghost,
            boons,
            ..Progress::at(pose)
        };
        let dungeon = with_lifetimes_from(tick, dungeon, self.registry());
        let old =
            std::mem::replace(self, Self::resumed(self.rules.registry.clone(), dungeon, progress));
        self.shown.exploration.seen.extend(old.shown.exploration.seen);
        self.shown.chronicle = old.shown.chronicle;
        self.act(Action::Instant(old.state.is_instant()));
        self.act(Action::Peaceful(old.state.is_peaceful()));
        self.recording = old.recording;
    }

    /// For asking the rules about the game as it stands.
    pub fn now(&self) -> Situation<'_> {
        Situation { rules: &self.rules, state: &self.state }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn registry(&self) -> &Arc<Registry> {
        &self.rules.registry
    }

    pub fn party(&self) -> &Party {
        self.state.party()
    }

    pub fn tick(&self) -> u64 {
        self.state.tick()
    }

    /// As it stands.
    pub fn dungeon(&self) -> &Dungeon {
        &self.shown.dungeon
    }

    #[cfg(any(test, feature = "player"))]
    pub fn level(&self) -> &crate::engine::world::Level {
        &self.dungeon().levels[self.party().pose.level]
    }

    pub fn has_seen(&self, place: Place) -> bool {
        self.shown.exploration.is_on_map(place, self.dungeon())
    }

    pub fn sees_secrets(&self) -> bool {
        self.shown.exploration.sees_secrets
    }

    pub fn has_discovered(&self, place: Place) -> bool {
        self.sees_secrets() || self.shown.exploration.discovered.contains(&place)
    }

    pub fn message(&self) -> Option<&str> {
        self.shown.messages.latest()
    }

    /// Who says the message, if it is speech: a creature's id, or nothing for a prop.
    pub fn speaker(&self) -> Option<&str> {
        self.shown.messages.speaker.as_deref()
    }

    #[cfg(feature = "player")]
    pub fn dismiss_speech(&mut self) {
        self.shown.messages.end_speech();
    }

    /// What the party has heard since this was last asked, each with its tick. The first call
    /// makes it listen.
    pub fn take_cues(&mut self) -> Vec<(u64, Cue)> {
        let hearing = self.shown.hearing.get_or_insert_with(Hearing::default);
        hearing.catch_up(Situation { rules: &self.rules, state: &self.state });
        std::mem::take(&mut hearing.cues)
    }

    /// The closing words, once the game is won and until they are dismissed.
    pub fn ending(&self) -> Option<&str> {
        self.shown.messages.ending.as_deref()
    }

    /// The figures of the ending that shows. A released save of one has none.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.ending().and(self.shown.chronicle.outcome.as_ref())
    }

    #[cfg(feature = "player")]
    pub fn dismiss_ending(&mut self) {
        self.shown.messages.ending = None;
    }

    /// Shows a text with another in place of its `{}`.
    #[cfg(feature = "player")]
    pub fn say_about(&mut self, id: &str, subject: &str) {
        self.shown.messages.say_about(&self.rules.registry, id, subject);
    }

    /// Whether the party has taken stairs since this was last asked.
    #[cfg(feature = "player")]
    pub fn take_wish_to_autosave(&mut self) -> bool {
        std::mem::take(&mut self.shown.wants_autosave)
    }

    /// The eye, `sub_tick` (0 to 1) of the way to the next tick.
    pub fn viewpoint(&self, sub_tick: f64) -> Viewpoint {
        let pose = self.party().pose;
        self.state.motion().map_or(pose.into(), |(motion, ticks)| {
            Viewpoint::during(
                motion,
                pose,
                ((f64::from(ticks) + sub_tick) / f64::from(self.now().ticks_of(motion))).min(1.0),
            )
        })
    }

    /// How far open, from 0 to 1, a door or false wall on this level is, given where it is heading.
    pub fn openness(&self, cell: Cell, open: bool, sub_tick: f64) -> f64 {
        let pose = self.party().pose;
        match self.state.travelled(Place::new(pose.level, cell)) {
            Some(_) if !open && self.now().is_held_open(Place::new(pose.level, cell)) => 1.0,
            Some(ticks) => {
                (f64::from(ticks) + if open { sub_tick } else { -sub_tick }) / f64::from(DOOR_TICKS)
            }
            None => f64::from(u8::from(open)),
        }
        .clamp(0.0, 1.0)
    }

    /// The items in the air on the party's level: each with its position in cells and its height.
    pub fn flying(&self, sub_tick: f64) -> impl Iterator<Item = (&Item, [f64; 2], f64)> {
        let flights = self.state.flights().iter().filter(|it| it.level == self.party().pose.level);
        flights.map(move |flight| {
            let to_go =
                1.0 - (f64::from(flight.ticks) + sub_tick) / f64::from(Flight::TICKS_PER_SPOT);
            let ([x, y], (dx, dy)) = (flight.spot.middle(), flight.way.offset());
            let position = [x - f64::from(dx) * to_go / 2.0, y - f64::from(dy) * to_go / 2.0];
            let height_with = |spots_left: f64| 0.55 * (spots_left / 4.0).min(1.0).sqrt();
            let left = f64::from(flight.spots_left);
            let height = match self.now().can_fly_on(flight) {
                true => height_with(left + to_go),
                false => height_with(left + 1.0) * to_go,
            };
            (&flight.item, position, height)
        })
    }

    /// None on a fully lit level.
    pub fn lighting(&self, position: [f64; 2], sub_tick: f64) -> Option<Lighting> {
        exploration::lighting(self.now(), self.dungeon(), position, sub_tick)
    }

    /// Whether the party is at rest with nothing more to do.
    pub fn is_ready(&self) -> bool {
        self.state.motion().is_none() && self.queue.is_empty()
    }

    /// Whether anything is on its way that a replay waits for.
    pub fn is_moving(&self) -> bool {
        !self.queue.is_empty() || self.state.is_moving()
    }

    /// Acts now if the party is at rest, and otherwise as soon as it is. Too many are dropped.
    pub fn act(&mut self, action: Action) {
        if self.queue.len() < QUEUE_LENGTH || action.is_setting() {
            self.queue.push_back(action);
        }
        self.run_queue();
    }

    /// Lets one sixtieth of a second pass.
    pub fn advance(&mut self) {
        self.add_idle(1);
        play::tick(&self.rules, &mut self.state, &mut self.shown);
        self.run_queue();
    }

    /// Lets many ticks pass, skipping those in which nothing happens.
    pub fn wait(&mut self, ticks: u64) {
        let end = self.tick().saturating_add(ticks);
        while let left @ 1.. = end - self.tick() {
            if self.queue.is_empty() {
                let quiet = play::skip_quiet_ticks(&self.rules, &mut self.state, left - 1);
                self.add_idle(quiet.try_into().unwrap_or(u32::MAX));
            }
            self.advance();
        }
    }

    pub(super) fn advance_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        self.watch_until(is_done, &mut |_| {});
    }

    /// `watch` sees the game before each tick.
    pub(super) fn watch_until(
        &mut self,
        is_done: impl Fn(&Self) -> bool,
        watch: &mut dyn FnMut(&Self),
    ) {
        for _ in 0..PATIENCE_TICKS {
            if is_done(self) {
                break;
            }
            watch(self);
            self.advance();
        }
    }

    /// Like [`Game::wait`], but `watch` sees the game before each tick.
    pub fn watch(&mut self, ticks: u32, watch: &mut dyn FnMut(&Self)) {
        for _ in 0..ticks {
            watch(self);
            self.advance();
        }
    }

    fn add_idle(&mut self, ticks: u32) {
        self.idle = self.idle.map(|idle| idle.saturating_add(ticks));
    }

    fn run_queue(&mut self) {
        while let Some(&action) = self.queue.front()
            && play::step(&self.rules, &mut self.state, action, &mut self.shown)
        {
            self.queue.pop_front();
            let idle = self.idle.take().unwrap_or(0);
            self.recording.iter_mut().for_each(|script| script.add(idle, action));
        }
        if self.is_ready() {
            self.idle.get_or_insert(0);
        }
        let now = Situation { rules: &self.rules, state: &self.state };
        self.shown.catch_up(now);
        self.shown.hearing.iter_mut().for_each(|hearing| hearing.catch_up(now));
    }
}

/// A dungeon that starts at a later tick than 0, so that its items have their whole time.
#[cfg(feature = "game")]
fn with_lifetimes_from(tick: u64, mut dungeon: Arc<Dungeon>, registry: &Registry) -> Arc<Dungeon> {
    fn restart(items: &mut [Item], tick: u64, registry: &Registry) {
        for item in items {
            item.born += registry.change_due(item).map_or(0, |_| tick);
            restart(&mut item.contents, tick, registry);
        }
    }
    let ages = |item| registry.change_due(item).is_some();
    let sites = dungeon.sites_unordered().filter(|(_, site)| site.all_items().any(ages));
    for place in sites.map(|(place, _)| place).collect::<Vec<_>>() {
        Arc::make_mut(&mut dungeon).levels[place.level].edit_site(place.cell, |site| {
            let held = site.devices.iter_mut().map(|device| &mut device.state.items);
            site.stacks.iter_mut().chain(held).for_each(|items| restart(items, tick, registry));
        });
    }
    dungeon
}
