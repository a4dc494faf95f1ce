//! What is known to be possible so far, and the tasks that may add to it.

use super::stock::{Home, Stock};
use crate::engine::grid::{Facing, Place};
use crate::engine::keyword::Keyword;
use crate::engine::rules::{DeviceId, Flight, Signal, Situation, State};
use crate::engine::solver::puzzle::Puzzle;
use crate::engine::world::{Boon, DeviceKind, ItemUse, UseLink};
use rustc_hash::{FxHashMap, FxHashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Clone, Copy, PartialEq)]
pub enum Caution {
    /// No item is ever used up, and the party can be anywhere that it has been.
    None,
    Choosing,
}

/// What is moved about: any of the items that the party can have, or one that it has not touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Load {
    Carried,
    Piece(usize),
}

/// Each is about something that may be so at some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fact {
    /// The party stands there.
    Stood(Place),
    /// It is there or faces it.
    Touched(Place),
    /// It comes there by other means than a step.
    Arrived(Place),
    Has(Boon),
    /// From its foot to the edge of its pit.
    Rope(Place, Place),
    /// A feature is open, or is closed, for as long as the party needs.
    Set(Place, bool),
    /// A door is open for a moment.
    Ajar(Place),
    /// That moment is long enough to step into it from the first place.
    Slips(Place, Place),
    /// A device goes on or off, and whether that is with the party at it.
    Fires(DeviceId, bool, bool),
    /// It does so either way.
    Goes(DeviceId, bool),
    Signalled(DeviceId),
    /// It is given what it asks for.
    Traded(DeviceId),
    /// A gate's input, from 0, is set or cleared.
    Input(DeviceId, u8, bool),
    /// The party has a piece, or has used it up.
    Held(usize),
    Spent(usize),
    Lies(Load, Place),
    /// With the cells that it can still enter.
    Flies(Load, Place, Facing, u8),
    /// A use sends a signal.
    Cast(Signal),
    Stands(DeviceId, Place),
    Awake(DeviceId),
    Roams(DeviceId),
    /// It is out of the party's way.
    Yields(DeviceId),
    /// The party is next to it.
    Near(DeviceId),
    Hit(DeviceId, Load),
    Frightened(DeviceId),
    /// It drops what it has.
    Sheds(DeviceId),
    Dismissed(DeviceId),
    Defeated(DeviceId),
}

/// Something to try again until it can be done.
#[derive(Clone, Copy)]
pub enum Task<'a> {
    /// These go with the party: it leaves them behind when it goes where there is no way back.
    Party(PartyTask),
    Sink(Load, Place),
    Fly(Load, Place, Facing, u8),
    /// Lets a flight that has entered a cell leave it.
    FlyOn(Load, Place, Facing, u8),
    Warp(Load, Place, Facing, u8),
    Weigh(DeviceId),
    Release(DeviceId),
    Relay(DeviceId, bool),
    Dash {
        from: Place,
        door: Place,
        steps: u32,
        ticks: u32,
    },
    Use(&'a ItemUse),
    Cast(&'a UseLink),
    Remove(DeviceId),
    Stir(DeviceId),
    Shift(DeviceId, Place, Facing, Mover),
    Tumble(DeviceId, Place),
    Return(DeviceId),
    Blow(DeviceId, Load, Blow),
    Banish(DeviceId),
    Talk(DeviceId, DeviceId),
    /// Gives a device the item that it asks for.
    Trade(DeviceId),
}

#[derive(Clone, Copy)]
pub enum PartyTask {
    Stand(Place),
    Step(Place, Facing),
    Fall(Place),
    Tie(Place, Place),
    Climb(Place, Place),
    Join(Place),
    Handle(Place),
    Tread(DeviceId),
    Trade(DeviceId),
}

/// What moves a prop or a creature by one cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Mover {
    Itself,
    Push,
    /// The party, by arriving on its cell.
    Arrival,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Blow {
    Wakes,
    Frightens,
    Defeats,
}

#[derive(Clone, Copy)]
pub enum Choosable {
    /// A device, and the piece to give it.
    Spend(DeviceId, usize),
    /// From a cell to one that has no way back.
    Leave(Place, Place),
}

/// Where the party can go from where it is.
#[derive(Clone, Default)]
pub struct Territory {
    /// By each cell's index in the chart.
    pub ahead: Vec<bool>,
    /// Of those, the ones from which it can come back. Only there does it do anything.
    pub region: Vec<bool>,
    pub standing: Vec<bool>,
    /// The ways into cells that are not yet in the region, by those cells.
    pub ways_in: FxHashMap<Place, Vec<Place>>,
}

#[derive(Clone)]
pub struct Optimist<'a> {
    pub puzzle: &'a Puzzle<'a>,
    pub now: Situation<'a>,
    pub stock: &'a Stock<'a>,
    pub caution: Caution,
    pub facts: FxHashSet<Fact>,
    pub has_won: bool,
    pub territory: Territory,
    /// The pieces that the party can have.
    pub held: Vec<usize>,
    /// Those that may move by other means.
    pub moved: FxHashSet<usize>,
    /// The pieces that may lie on each cell, and the figures that may stand there.
    pub lying: FxHashMap<Place, Vec<usize>>,
    pub standing: FxHashMap<Place, Vec<DeviceId>>,
    pub haunts: FxHashMap<DeviceId, Vec<Place>>,
    /// How many times each counter may be counted down.
    pub pulses: FxHashMap<DeviceId, u32>,
    /// The cells with something on them that the party has touched, and its ropes.
    pub touched_sites: Vec<Place>,
    pub ropes: Vec<(Place, Place)>,
    pub chosen: Vec<Choosable>,
    pub tasks: Vec<Task<'a>>,
    pub blocked: Vec<Task<'a>>,
    /// Whether a blocked task may now succeed.
    pub has_news: bool,
    is_settled: bool,
}

impl<'a> Optimist<'a> {
    pub fn new(
        puzzle: &'a Puzzle<'a>,
        state: &'a State,
        stock: &'a Stock<'a>,
        caution: Caution,
    ) -> Self {
        let (territory, held, lying, standing, haunts, pulses, touched_sites) = Default::default();
        let (moved, ropes, chosen, tasks, blocked) = Default::default();
        let facts = FxHashSet::with_capacity_and_hasher(
            puzzle.chart.cells.len().min(4096) * 3,
            Default::default(),
        );
        let mut it = Self {
            puzzle,
            now: puzzle.now(state),
            stock,
            caution,
            facts,
            has_won: false,
            territory,
            held,
            moved,
            lying,
            standing,
            haunts,
            pulses,
            touched_sites,
            ropes,
            chosen,
            tasks,
            blocked,
            has_news: false,
            is_settled: false,
        };
        it.start_items();
        it.start_figures();
        it.start_devices();
        state.signals().for_each(|(_, signal)| it.deliver(signal, 1));
        for (index, flight) in state.flights().iter().enumerate() {
            let (place, cells) =
                (Place::new(flight.level, flight.spot.cell), flight.spots_left.div_ceil(2));
            let cells = cells.min(Flight::SHOT_SPOTS) as u8;
            stock
                .at(Home::Air(index))
                .for_each(|piece| it.launch(Load::Piece(piece), place, flight.way, cells));
        }
        for &boon in Boon::ALL.iter().filter(|&&boon| puzzle.now(state).has_boon(boon)) {
            it.learn(Fact::Has(boon));
        }
        state.ropes().iter().for_each(|(&foot, rope)| it.add_rope(foot, rope.edge));
        it.set_out(state.party().pose.place());
        it
    }

    /// Returns whether it is new.
    pub fn learn(&mut self, fact: Fact) -> bool {
        let is_new = self.facts.insert(fact);
        self.has_news |= is_new;
        is_new
    }

    pub fn knows(&self, fact: Fact) -> bool {
        self.facts.contains(&fact)
    }

    /// Whether the feature at a place may be open, or may be closed.
    pub fn may_be(&self, place: Place, open: bool) -> bool {
        self.now.is_open(place) == Some(open) || self.knows(Fact::Set(place, open))
    }

    /// With all that follows, unless it wins or the work runs out first.
    pub fn settled(mut self) -> Self {
        self.is_settled = false;
        while !self.has_won && !self.puzzle.meter.is_spent() {
            if let Some(task) = self.tasks.pop() {
                self.puzzle.meter.charge(1);
                if !self.attempt(task) {
                    self.blocked.push(task);
                }
            } else if std::mem::take(&mut self.has_news) {
                std::mem::swap(&mut self.tasks, &mut self.blocked);
            } else {
                self.is_settled = true;
                break;
            }
        }
        self
    }

    /// Unless it makes a choice.
    pub fn is_hopeless(&self) -> bool {
        self.is_settled && !self.has_won
    }

    fn attempt(&mut self, task: Task<'a>) -> bool {
        match task {
            Task::Party(task) => self.attempt_for_party(task),
            Task::Sink(load, place) => self.sink(load, place),
            Task::Fly(load, place, way, cells) => self.fly_into(load, place, way, cells),
            Task::FlyOn(load, place, way, cells) => self.fly_on(load, place, way, cells),
            Task::Warp(load, place, way, cells) => self.warp(load, place, way, cells),
            Task::Weigh(plate) => self.weigh(plate),
            Task::Release(plate) => self.release(plate),
            Task::Relay(id, on) => self.relay(id, on),
            Task::Dash { from, door, steps, ticks } => {
                let is_in_time = self.ticks_for(steps) <= ticks;
                is_in_time.then(|| self.learn(Fact::Slips(from, door))).is_some()
            }
            Task::Use(found) => self.apply(found),
            Task::Cast(link) => self.cast(link),
            Task::Remove(id) => self.remove(id),
            Task::Stir(id) => self.stir(id),
            Task::Shift(id, place, way, mover) => self.shift(id, place, way, mover),
            Task::Tumble(id, place) => self.tumble(id, place),
            Task::Return(id) => self.come_back(id),
            Task::Blow(id, load, blow) => self.strike(id, load, blow),
            Task::Banish(id) => self.banish(id),
            Task::Talk(speaker, talk) => self.talk(speaker, talk),
            Task::Trade(id) => self.trade(id),
        }
    }

    /// Equal for two that have come to the same by different choices.
    pub fn summary(&self) -> (u64, Option<usize>) {
        let hash = |fact: &Fact| {
            let mut hasher = DefaultHasher::new();
            fact.hash(&mut hasher);
            hasher.finish()
        };
        self.puzzle.meter.charge(self.facts.len() / 2);
        let sum = self.facts.iter().map(hash).fold(0, u64::wrapping_add);
        (sum, self.territory.region.iter().position(|&it| it))
    }

    /// The last is tried first.
    pub fn choices(&self) -> Vec<Choosable> {
        let mut choices = self.ways_out();
        for task in &self.blocked {
            let (&Task::Trade(id) | &Task::Party(PartyTask::Trade(id))) = task else { continue };
            let mut pieces = Vec::from_iter(self.held_for(id));
            pieces.sort_by_key(|&it| &self.stock.pieces[it].id);
            pieces.dedup_by_key(|it| &self.stock.pieces[*it].id);
            choices.extend(pieces.into_iter().map(|piece| Choosable::Spend(id, piece)));
        }
        choices
    }

    pub fn after(&self, choice: Choosable) -> Self {
        let mut next = self.clone();
        self.puzzle.meter.charge(self.facts.len() / 8);
        next.chosen.push(choice);
        match choice {
            Choosable::Spend(id, piece) => {
                let is_it = |task: &Task<'_>| matches!(task, &Task::Trade(it) | &Task::Party(PartyTask::Trade(it)) if it == id);
                next.blocked.retain(|task| !is_it(task));
                next.held.retain(|&it| it != piece);
                next.learn(Fact::Spent(piece));
                next.accept(id);
            }
            Choosable::Leave(_, to) => {
                next.blocked.retain(|task| !matches!(task, Task::Party(_)));
                next.set_out(to);
            }
        }
        next
    }

    pub fn kind_of(&self, id: DeviceId) -> &'a DeviceKind {
        &self.puzzle.rules.device(id).kind
    }
}
