//! Signals between devices and their targets, and doors on the move.

use super::device_id::DeviceId;
use super::event::Event;
use super::simulation::Simulation;
use super::state::DOOR_TICKS;
use super::timetable::Signal;
use crate::engine::grid::Place;
use crate::engine::world::{DeviceKind, DeviceState, Effect, Feature, Link};

/// Devices that trigger each other get this many signals a tick; the rest wait for the next.
const SIGNALS_PER_TICK: usize = 256;
/// A cell with more devices than this is crowded. Once signals have reached [`CROWDED_WORK`] such
/// devices in a tick, the others for crowded cells wait for the next.
const CROWD: usize = 16;
const CROWDED_WORK: usize = 1024;
/// With this many waiting, a target that already has its share gets no more.
const MOST_SIGNALS: usize = 65_536;
/// The same for those that other signals cause, so that a runaway loop leaves room for the party's.
const MOST_KNOCK_ON_SIGNALS: usize = 4096;
/// Every target has room for this many, so that a runaway loop starves only itself.
const SHARE_OF_SIGNALS: usize = 32;

impl Simulation<'_> {
    /// Sends what a device sends on going on or off. Returns whether it has worked.
    pub fn fire(&mut self, id: DeviceId, on: bool) -> bool {
        let device = self.rules.device(id);
        if self.now().device(id).state.spent {
            return false;
        }
        self.emit(Event::Worked { id, on });
        // A device that acts only on going off must not be spent by going on.
        let has_worked = self.send(&device.links, on) || on && device.links.is_empty();
        if device.once && has_worked {
            self.edit_device(id, |state| state.spent = true);
        }
        has_worked
    }

    /// Like [`Simulation::fire`], for a try that leaves a device off. One that works only once
    /// keeps its turn, unless failed tries are all that it answers.
    pub fn fire_failed_try(&mut self, id: DeviceId) {
        let device = self.rules.device(id);
        if !(device.once && device.links.iter().any(|link| link.effect_when(true).is_some())) {
            self.fire(id, false);
        }
    }

    /// Returns whether any of the links acts at that moment.
    pub fn send(&mut self, links: &[Link], on: bool) -> bool {
        let most = if self.is_delivering { MOST_KNOCK_ON_SIGNALS } else { MOST_SIGNALS };
        let (timetable, mut has_acted) = (&mut self.state.timetable, false);
        for link @ &Link { target, side, input, delay, .. } in links {
            let Some(effect) = link.effect_when(on) else { continue };
            has_acted = true;
            if timetable.count() < most || timetable.count_for(target) < SHARE_OF_SIGNALS {
                timetable.add(
                    delay,
                    Signal { effect, target, side, input, is_ambient: self.is_ambient },
                );
            }
        }
        has_acted
    }

    pub fn deliver_signals(&mut self) {
        self.is_delivering = true;
        let (mut budget, mut crowded_work) = (SIGNALS_PER_TICK, 0);
        loop {
            let batch = self.state.timetable.take_due(budget);
            if batch.is_empty() {
                break;
            }
            budget -= batch.len();
            for signal in batch {
                let count = self.rules.dungeon.site(signal.target).map_or(0, |it| it.devices.len());
                if count > CROWD && crowded_work >= CROWDED_WORK {
                    self.state.timetable.add(1, signal);
                    continue;
                }
                crowded_work += if count > CROWD { count } else { 0 };
                self.deliver(signal);
            }
        }
        (self.is_delivering, self.is_ambient) = (false, false);
    }

    fn deliver(&mut self, signal: Signal) {
        self.is_ambient = signal.is_ambient;
        self.work_feature(signal.target, signal.effect);
        let mut devices = self.device_ids(signal.target);
        devices
            .retain(|&id| self.rules.device(id).kind.takes_signals() && self.receive(id, signal));
        self.follow_up(signal.target, &devices);
    }

    /// Returns whether the device has gone on, and so may cycle or vanish.
    fn receive(&mut self, id: DeviceId, Signal { effect, side, input, .. }: Signal) -> bool {
        let device = self.rules.device(id);
        let (was_on, was_spent) = (self.now().is_on(id), self.now().device(id).state.spent);
        match device.kind {
            DeviceKind::Inscription { .. }
                if side.is_some_and(|side| device.side != Some(side)) => {}
            DeviceKind::Inscription { .. } | DeviceKind::Message { .. } => {
                let shows = effect.applied_to(was_on);
                self.edit_device(id, |state| state.on = shows);
                if shows && !was_on && id.place == self.here() {
                    self.read_floor(false);
                }
            }
            DeviceKind::Ending { .. } if was_spent => {}
            DeviceKind::Ending { .. } => self.end(id),
            DeviceKind::Gate { .. } | DeviceKind::Counter if self.now().is_covered(id) => {}
            DeviceKind::Gate { .. } => {
                let bit = 1 << (input.clamp(1, 8) - 1);
                self.edit_device(id, |DeviceState { inputs, .. }| {
                    *inputs = if effect.applied_to(*inputs & bit != 0) {
                        *inputs | bit
                    } else {
                        *inputs & !bit
                    };
                });
                return self.relay(id, was_on) && !was_spent;
            }
            DeviceKind::Counter if was_on => {}
            DeviceKind::Counter => {
                self.edit_device(id, |DeviceState { count, .. }| match effect {
                    Effect::Open => *count = (*count + 1).min(DeviceState::MOST_COUNT),
                    _ => *count -= 1,
                });
                return self.relay(id, was_on) && !was_spent;
            }
            DeviceKind::Launcher { .. }
                if effect == Effect::Close
                    || side.is_some_and(|side| device.side != Some(side)) => {}
            DeviceKind::Launcher { endless } => return self.launch(id, endless),
            DeviceKind::Prop { .. } if device.is_shelf() => {}
            DeviceKind::Prop { .. } | DeviceKind::Light { .. } => {
                self.edit_device(id, |state| state.on = effect.applied_to(was_on))
            }
            DeviceKind::Creature { .. } => self.rouse(id, effect),
            DeviceKind::Ornament
            | DeviceKind::Talk { .. }
            | DeviceKind::IntendedTrap
            | DeviceKind::Secret
            | DeviceKind::Torch { .. }
            | DeviceKind::Alcove { .. }
            | DeviceKind::Holder { .. }
            | DeviceKind::Button { .. }
            | DeviceKind::Lever
            | DeviceKind::Lock { .. }
            | DeviceKind::Dispenser { .. }
            | DeviceKind::Plate { .. } => {}
        }
        false
    }

    /// Sends on what a gate or a counter makes of a signal. Returns whether it is on.
    fn relay(&mut self, id: DeviceId, was_on: bool) -> bool {
        let is_on = self.now().is_on(id);
        if is_on || was_on {
            self.fire(id, is_on);
        } else {
            self.fire_failed_try(id);
        }
        is_on
    }

    pub fn end(&mut self, ending: DeviceId) {
        self.edit_device(ending, |state| state.spent = true);
        self.emit(Event::Ended(ending));
    }

    /// Opens or closes the door, false wall, pit or teleporter at a place.
    pub fn work_feature(&mut self, place: Place, effect: Effect) {
        let Some(was_open) = self
            .now()
            .is_open(place)
            .filter(|&it| effect.applied_to(it) != it && !self.now().is_broken(place))
        else {
            return;
        };
        self.switch_feature(place);
        if let Some(Feature::Door(_) | Feature::FalseWall(_)) = self.rules.dungeon.feature(place) {
            self.state.travelling.entry(place).or_insert(if was_open { DOOR_TICKS } else { 0 });
            match self.is_ambient {
                true => self.state.life.unawaited_doors.insert(place),
                false => self.state.life.unawaited_doors.remove(&place),
            };
        } else if !was_open {
            self.carry_items_off(place);
            self.carry_figures_off(place);
            self.carry_party_off();
        }
    }

    pub fn advance_doors(&mut self) {
        let mut travelling = std::mem::take(&mut self.state.travelling);
        let stopped = travelling.extract_if(.., |&place, ticks| {
            if self.now().is_open(place) == Some(true) {
                *ticks += 1;
                return *ticks >= DOOR_TICKS;
            }
            let is_held = self.now().is_held_open(place);
            if is_held && place != self.here() {
                self.state.life.unawaited_doors.insert(place);
            }
            *ticks = if is_held { DOOR_TICKS } else { ticks.saturating_sub(1) };
            *ticks == 0
        });
        let stopped: Vec<_> = stopped.collect();
        self.state.travelling = travelling;
        for &(place, _) in &stopped {
            self.state.life.unawaited_doors.remove(&place);
            self.emit(Event::DoorStopped(place));
        }
        if !stopped.is_empty() && self.state.motion.is_none() {
            self.emit(Event::LookedAround);
        }
    }
}
