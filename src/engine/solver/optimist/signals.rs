//! What signals may do, and doors that are open only for a moment.

use super::facts::{Fact, Load, Optimist, Task};
use super::items::OFTEN;
use super::stock::Home;
use crate::engine::grid::{Facing, Place};
use crate::engine::rules::{DeviceId, Flight, Signal};
use crate::engine::solver::chart::is_locked;
use crate::engine::solver::goal::Goal;
use crate::engine::world::{Device, DeviceKind, Effect, Link};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// A door that is open for longer than this many steps is taken to be open for good.
const LONGEST_DASH: u32 = 200;

/// How long after the party has left a device it shuts what one of its links has opened.
fn ticks_open(device: &Device, index: usize, on: bool) -> Option<u32> {
    let opening = &device.links[index];
    let shuts = |link: &Link, on| {
        link.target == opening.target && link.effect_when(on) == Some(Effect::Close)
    };
    let is_left = on && !device.once && matches!(device.kind, DeviceKind::Plate { .. });
    let closings = device.links.iter().enumerate().filter(|&(at, link)| {
        shuts(link, on) && (link.delay, at) > (opening.delay, index)
            || is_left && shuts(link, false) && link.delay >= opening.delay
    });
    closings.map(|(_, link)| link.delay).min()
}

impl Optimist<'_> {
    pub fn fire_both(&mut self, id: DeviceId) {
        [true, false].into_iter().for_each(|on| self.fire(id, on, None));
    }

    /// `party` is where the party is at that moment, if only the party can have done it.
    pub fn fire(&mut self, id: DeviceId, on: bool, party: Option<Place>) {
        let device = self.puzzle.rules.device(id);
        // A creature that is driven off says so every time.
        let is_fright = !on && device.kind.creature().is_some();
        if self.now.device(id).state.spent && !is_fright
            || !self.learn(Fact::Fires(id, on, party.is_some()))
        {
            return;
        }
        let is_first = self.learn(Fact::Goes(id, on));
        let times = if device.once && !is_fright { u32::from(is_first) } else { OFTEN };
        for (index, link @ &Link { target, side, input, .. }) in device.links.iter().enumerate() {
            let Some(effect) = link.effect_when(on) else { continue };
            let signal = Signal { effect, target, side, input, is_ambient: false };
            let is_door = self.puzzle.dungeon().feature(target).is_some_and(is_locked);
            let moment = party
                .zip(ticks_open(device, index, on))
                .filter(|_| is_door && effect == Effect::Open);
            match moment {
                Some((from, ticks)) if self.open_briefly(target, from, ticks) => {
                    self.receive(signal, times)
                }
                _ => self.deliver(signal, times),
            }
        }
    }

    /// False if how soon the party can be at the door cannot be told.
    fn open_briefly(&mut self, door: Place, origin: Place, ticks: u32) -> bool {
        let needs = &self.puzzle.needs;
        // One step more than the quickest party has time for.
        let most_steps = ticks / 6 + 1;
        if needs.has_banishers || needs.has_ropes || most_steps > LONGEST_DASH {
            return false;
        }
        let (mut steps, mut waiting) = (FxHashMap::default(), VecDeque::from([(origin, 0)]));
        while let Some((place, count)) = waiting.pop_front() {
            if count <= LONGEST_DASH.min(4 * most_steps + 8)
                && self.puzzle.chart.index(place).is_some()
                && !steps.contains_key(&place)
            {
                steps.insert(place, count);
                self.puzzle
                    .dungeon()
                    .destination(place)
                    .inspect(|&to| waiting.push_front((to, count)));
                waiting.extend(Facing::ALL.map(|way| (place.towards(way), count + 1)));
            }
        }
        self.puzzle.meter.charge(steps.len() * 2);
        self.learn(Fact::Ajar(door));
        for from in Facing::ALL.map(|way| door.towards(way)) {
            let steps =
                steps.get(&from).copied().unwrap_or(LONGEST_DASH.min(4 * most_steps + 8) + 1);
            self.tasks.push(Task::Dash { from, door, steps, ticks });
        }
        true
    }

    pub fn deliver(&mut self, signal: Signal, times: u32) {
        if self.now.is_open(signal.target).is_some() {
            for open in [true, false].map(|was_open| signal.effect.applied_to(was_open)) {
                self.learn(Fact::Set(signal.target, open));
            }
        }
        self.receive(signal, times);
    }

    fn receive(&mut self, Signal { effect, target, input, .. }: Signal, times: u32) {
        for device in self.now.devices(target).filter(|it| !it.state.spent) {
            let id = device.id;
            match device.kind {
                DeviceKind::Ending { .. } => self.has_won |= self.puzzle.goal == Goal::Ending,
                DeviceKind::Gate { .. } => {
                    for is_set in [true, false].map(|was_set| effect.applied_to(was_set)) {
                        self.learn(Fact::Input(id, input.clamp(1, 8) - 1, is_set));
                    }
                }
                DeviceKind::Counter if effect != Effect::Open => {
                    let pulses = self.pulses.entry(id).or_default();
                    (*pulses, self.has_news) = (pulses.saturating_add(times), true);
                }
                DeviceKind::Launcher { .. } if effect != Effect::Close => {
                    let Some(way) = device.side else { continue };
                    let cells = Flight::SHOT_SPOTS as u8 / 2;
                    let front = Some(target.towards(way))
                        .filter(|&it| self.puzzle.chart.index(it).is_some());
                    for (piece, front) in
                        self.stock.at(Home::Device(id)).filter_map(|it| Some((it, front?)))
                    {
                        self.launch(Load::Piece(piece), front, way, cells);
                    }
                }
                DeviceKind::Creature { .. }
                    if effect != Effect::Close && self.learn(Fact::Signalled(id)) =>
                {
                    self.wake(id);
                    self.tasks.push(Task::Return(id));
                }
                _ => {}
            }
            let is_relay = matches!(device.kind, DeviceKind::Gate { .. } | DeviceKind::Counter);
            if is_relay && self.learn(Fact::Signalled(id)) {
                self.tasks.extend([Task::Relay(id, true), Task::Relay(id, false)]);
            }
        }
    }

    /// The first input of a gate, from 0, that cannot be as it wants, and how it wants it.
    pub fn missing_input(&self, gate: DeviceId, wants: u8) -> Option<(u8, bool)> {
        let has = self.now.device(gate).state.inputs;
        let differing = (0..8).filter(|bit| (has ^ wants) >> bit & 1 == 1);
        let mut wanted = differing.map(|bit| (bit, wants >> bit & 1 == 1));
        wanted.find(|&(bit, is_set)| !self.knows(Fact::Input(gate, bit, is_set)))
    }

    pub fn relay(&mut self, id: DeviceId, on: bool) -> bool {
        let count = self.now.device(id).state.count;
        let is_possible = match *self.kind_of(id) {
            DeviceKind::Gate { wants } => !on || self.missing_input(id, wants).is_none(),
            _ => count > 0 && (!on || self.pulses.get(&id) >= Some(&count)),
        };
        if is_possible {
            self.fire(id, on, None);
        }
        is_possible
    }
}
