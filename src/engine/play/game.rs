//! A game in progress, and the passing of its time.

use super::mechanisms::{DOOR_TICKS, Signal};
use super::motion::Move;
use super::throwing::Flight;
use super::{Action, Party, Script, Viewpoint};
use crate::engine::grid::{Cell, Place, Pose};
use crate::engine::world::{Dungeon, Level, Lighting, Registry, visible_cells};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

/// Actions that may wait for a move to end.
const QUEUE_LENGTH: usize = 2;
/// A message stays for this many steps and turns.
const MESSAGE_MOVES: u8 = 4;

#[derive(Clone)]
pub struct Game {
    pub registry: Arc<Registry>,
    pub dungeon: Dungeon,
    pub party: Party,
    pub tick: u64,
    /// The closing words, once the game is won.
    pub ending: Option<String>,
    /// Whether the hand's item is being read or has been opened.
    pub looking: bool,
    /// When set, every action is added to it.
    pub recording: Option<Script>,
    pub(super) instant: bool,
    pub(super) ghost: bool,
    pub(super) seen: FxHashSet<Place>,
    /// False walls, hidden pits and hidden teleporters that the party has found out.
    pub(super) discovered: FxHashSet<Place>,
    /// The move under way, and its ticks so far.
    pub(super) motion: Option<(Move, u32)>,
    /// The pits and teleporters that have carried the party since it last stepped.
    pub(super) carried_by: Vec<Place>,
    /// By the tick at which they are due.
    pub(super) signals: BTreeMap<u64, Vec<Signal>>,
    pub(super) signal_count: usize,
    /// How many of the signals each target has.
    pub(super) waiting_for: FxHashMap<Place, usize>,
    pub(super) is_delivering: bool,
    /// Doors and false walls on their way, by how many ticks open they are.
    pub(super) travelling: BTreeMap<Place, u32>,
    /// Buttons that are springing back, by their ticks left.
    pub(super) springing: BTreeMap<Place, u32>,
    pub(super) flights: Vec<Flight>,
    message: Option<(String, u8)>,
    queue: VecDeque<Action>,
    /// Ticks since the party came to rest after its last action, once it has.
    idle: Option<u32>,
    stairs_taken: u64,
}

impl Game {
    /// The party stands at `pose`, which [`Dungeon::check_standing`] must accept.
    pub fn new(registry: Arc<Registry>, dungeon: Dungeon, pose: Pose) -> Self {
        let mut game = Self {
            registry,
            dungeon,
            party: Party::new(pose),
            tick: 0,
            ending: None,
            looking: false,
            recording: None,
            instant: false,
            ghost: false,
            seen: FxHashSet::default(),
            discovered: FxHashSet::default(),
            motion: None,
            carried_by: Vec::new(),
            signals: BTreeMap::new(),
            signal_count: 0,
            waiting_for: FxHashMap::default(),
            is_delivering: false,
            travelling: BTreeMap::new(),
            springing: BTreeMap::new(),
            flights: Vec::new(),
            message: None,
            queue: VecDeque::new(),
            idle: Some(0),
            stairs_taken: 0,
        };
        game.settle_all_plates();
        game.jump_to(pose);
        game
    }

    /// Makes a game in which nothing has happened yet look as if it had started at `pose`.
    pub fn jump_to(&mut self, pose: Pose) {
        let from = std::mem::replace(&mut self.party.pose, pose).place();
        self.settle_plates(from);
        self.settle_plates(pose.place());
        self.message = None;
        self.seen.clear();
        self.show_floor_messages(false);
        self.look_around();
    }

    /// Takes new data from the pack, keeping the party's belongings and, if it can, its place.
    pub fn reload(&mut self, registry: Arc<Registry>, dungeon: Option<Dungeon>) {
        self.registry = registry;
        if let Some(dungeon) = dungeon {
            let Pose { level, cell, facing } = self.party.pose;
            let near =
                (0..4).flat_map(|radius| cell.around(radius)).map(|cell| Place::new(level, cell));
            let open = near.into_iter().find(|&place| dungeon.check_standing(place).is_ok());
            let pose = open.map_or(dungeon.start, |place| place.facing(facing));
            let old = std::mem::replace(self, Self::new(self.registry.clone(), dungeon, pose));
            self.party = Party { pose, ..old.party };
            self.seen.extend(old.seen);
            (self.tick, self.instant, self.ghost) = (old.tick, old.instant, old.ghost);
            (self.recording, self.stairs_taken) = (old.recording, old.stairs_taken);
        }
        self.look_around();
    }

    pub fn level(&self) -> &Level {
        &self.dungeon.levels[self.party.pose.level]
    }

    pub fn has_seen(&self, place: Place) -> bool {
        self.seen.contains(&place)
    }

    pub fn has_discovered(&self, place: Place) -> bool {
        self.discovered.contains(&place)
    }

    pub fn is_instant(&self) -> bool {
        self.instant
    }

    pub fn is_ghost(&self) -> bool {
        self.ghost
    }

    /// Grows by one each time that the party arrives by stairs.
    pub fn stairs_taken(&self) -> u64 {
        self.stairs_taken
    }

    pub(super) fn count_stairs(&mut self) {
        self.stairs_taken += 1;
    }

    pub fn message(&self) -> Option<&str> {
        self.message.as_ref().map(|(text, _)| text.as_str())
    }

    /// Shows a text, given by its id or in words.
    pub fn say(&mut self, text: &str) {
        self.message = Some((self.registry.text(text).into(), MESSAGE_MOVES));
    }

    /// Shows a text with another in place of its `{}`.
    pub fn say_about(&mut self, id: &str, subject: &str) {
        self.message =
            Some((self.registry.text_about(id, self.registry.text(subject)), MESSAGE_MOVES));
    }

    pub(super) fn age_message(&mut self) {
        self.message =
            self.message.take().filter(|(_, left)| *left > 1).map(|(text, left)| (text, left - 1));
    }

    /// The eye, `sub_tick` (0 to 1) of the way to the next tick.
    pub fn viewpoint(&self, sub_tick: f64) -> Viewpoint {
        match self.motion {
            Some((motion, ticks)) => motion.viewpoint(
                self.party.pose,
                (f64::from(ticks) + sub_tick) / f64::from(motion.ticks()),
            ),
            None => self.party.pose.into(),
        }
    }

    /// How far open, from 0 to 1, a door or false wall on this level is, given where it is heading.
    pub fn openness(&self, cell: Cell, open: bool, sub_tick: f64) -> f64 {
        let place = Place::new(self.party.pose.level, cell);
        match self.travelling.get(&place) {
            Some(_) if !open && place == self.party.pose.place() => 1.0,
            Some(&ticks) => {
                (f64::from(ticks) + if open { sub_tick } else { -sub_tick }) / f64::from(DOOR_TICKS)
            }
            None => f64::from(u8::from(open)),
        }
        .clamp(0.0, 1.0)
    }

    /// None on a fully lit level.
    pub fn lighting(&self, position: [f64; 2]) -> Option<Lighting> {
        // A ghost is a visitor, who has no way to find a torch first.
        let carried =
            || self.registry.light(self.party.belongings()).max(if self.ghost { 4 } else { 0 });
        (self.level().light < 100)
            .then(|| Lighting::new(self.level(), &self.registry, position, carried()))
    }

    pub(super) fn look_around(&mut self) {
        let Pose { level, cell, facing } = self.party.pose;
        let cells =
            visible_cells(self.level(), cell, facing, self.lighting(cell.middle()).as_ref());
        self.seen.extend(cells.into_iter().map(|cell| Place::new(level, cell)));
    }

    /// Whether the party is at rest with nothing more to do.
    pub fn is_ready(&self) -> bool {
        self.motion.is_none() && self.queue.is_empty()
    }

    /// Whether anything that shows is on its way somewhere.
    pub fn is_moving(&self) -> bool {
        let held_open = |(&place, &ticks): (&Place, &u32)| {
            place == self.party.pose.place() && ticks == DOOR_TICKS
        };
        !(self.is_ready()
            && self.flights.is_empty()
            && self.springing.is_empty()
            && self.travelling.iter().all(held_open))
    }

    /// How many ticks from now the next delayed mechanism acts.
    pub fn next_signal(&self) -> Option<u64> {
        self.signals.keys().next().map(|due| due.saturating_sub(self.tick))
    }

    /// Acts now if the party is at rest, and otherwise as soon as it is. Too many are dropped.
    pub fn act(&mut self, action: Action) {
        let is_setting = matches!(action, Action::Instant(_) | Action::Ghost(_));
        if self.queue.len() < QUEUE_LENGTH || is_setting {
            self.queue.push_back(action);
        }
        self.run_queue();
    }

    /// Lets one sixtieth of a second pass.
    pub fn advance(&mut self) {
        self.tick += 1;
        self.add_idle(1);
        self.advance_motion();
        self.advance_flights();
        self.advance_mechanisms();
        self.run_queue();
    }

    /// Lets many ticks pass, skipping those in which nothing happens.
    pub fn wait(&mut self, ticks: u64) {
        let end = self.tick.saturating_add(ticks);
        while self.tick < end {
            if !self.is_moving() {
                let quiet =
                    self.next_signal().unwrap_or(u64::MAX).min(end - self.tick).saturating_sub(1);
                self.tick += quiet;
                self.add_idle(quiet.try_into().unwrap_or(u32::MAX));
            }
            self.advance();
        }
    }

    fn add_idle(&mut self, ticks: u32) {
        self.idle = self.idle.map(|idle| idle.saturating_add(ticks));
    }

    fn run_queue(&mut self) {
        while self.motion.is_none()
            && let Some(&action) = self.queue.front()
            && !self.waits_for_door(action)
        {
            self.queue.pop_front();
            let idle = self.idle.take().unwrap_or(0);
            if let Some(script) = &mut self.recording {
                script.add(idle, action);
            }
            self.perform(action);
            self.deliver_signals();
            if self.motion.is_none() {
                self.look_around();
            }
        }
        if self.is_ready() {
            self.idle.get_or_insert(0);
        }
    }

    fn perform(&mut self, action: Action) {
        let was_looking = self.looking;
        self.looking &= matches!(action, Action::Slot(_) | Action::Unpack(_));
        match action {
            Action::Step(step) => self.step(step),
            Action::Turn(side) => self.turn(side),
            Action::Use => self.use_ahead(),
            Action::Take(reach) => self.take(reach),
            Action::Drop(reach) => self.drop_at(reach),
            Action::Throw(side) => self.throw(side),
            Action::Slot(slot) => self.use_slot(slot),
            Action::Stow => self.stow(),
            Action::Look if was_looking => {}
            Action::Look => self.look(),
            Action::Unpack(index) => self.unpack(index),
            Action::Instant(on) => self.instant = on,
            Action::Ghost(on) => self.ghost = on,
        }
        // A plate may ask what the party carries, which any action on the spot can change.
        if self.motion.is_none() {
            self.weigh_plates(self.party.pose.place());
        }
    }
}
