//! Signals between devices and their targets, pressure plates, and doors on the move.

use super::Game;
use crate::engine::grid::{Facing, Place};
use crate::engine::world::{Device, DeviceKind, Effect, Feature, PressedBy};
use serde::{Deserialize, Serialize};

pub(super) const DOOR_TICKS: u32 = 30;
/// Devices that trigger each other get this many signals a tick; the rest wait for the next.
const SIGNALS_PER_TICK: usize = 256;
/// With this many waiting, a target that already has its share gets no more.
const MOST_SIGNALS: usize = 65_536;
/// The same for those that other signals cause, so that a runaway loop leaves room for the party's.
const MOST_KNOCK_ON_SIGNALS: usize = 4096;
/// Every target has room for this many, so that a runaway loop starves only itself.
const SHARE_OF_SIGNALS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Signal {
    pub effect: Effect,
    pub target: Place,
    pub side: Option<Facing>,
    pub input: u8,
}

impl Game {
    pub(super) fn devices(&self, place: Place) -> &[Device] {
        self.dungeon.site(place).map_or(&[], |site| &site.devices)
    }

    pub(super) fn edit_device<T>(
        &mut self,
        place: Place,
        index: usize,
        edit: impl FnOnce(&mut Device) -> T,
    ) -> T {
        self.dungeon.levels[place.level]
            .edit_site(place.cell, |site| edit(&mut site.devices[index]))
    }

    /// Sends what a device sends on going on or off. Returns whether it has worked.
    pub(super) fn fire(&mut self, place: Place, index: usize, on: bool) -> bool {
        let device = &self.devices(place)[index];
        if device.spent {
            return false;
        }
        let sent = device.links.iter().filter_map(|link| {
            let signal = Signal {
                effect: link.effect_when(on)?,
                target: link.target,
                side: link.side,
                input: link.input,
            };
            Some((self.tick + u64::from(link.delay), signal))
        });
        let sent: Vec<_> = sent.collect();
        // A device that acts only on going off must not be spent by going on.
        let has_worked = !sent.is_empty() || on && device.links.is_empty();
        self.edit_device(place, index, |device| device.spent = device.once && has_worked);
        let most = if self.is_delivering { MOST_KNOCK_ON_SIGNALS } else { MOST_SIGNALS };
        for (due, signal) in sent {
            let waiting = self.waiting_for.get(&signal.target).copied().unwrap_or(0);
            if self.signal_count < most || waiting < SHARE_OF_SIGNALS {
                self.schedule(due, signal);
            }
        }
        has_worked
    }

    /// Like [`Game::fire`], for a try that leaves a device off. One that works only once keeps
    /// its turn, unless failed tries are all that it answers.
    pub(super) fn fire_failed_try(&mut self, place: Place, index: usize) -> bool {
        let device = &self.devices(place)[index];
        let awaits_success = device.links.iter().any(|link| link.effect_when(true).is_some());
        !(device.once && awaits_success) && self.fire(place, index, false)
    }

    pub(super) fn schedule(&mut self, due: u64, signal: Signal) {
        self.signal_count += 1;
        *self.waiting_for.entry(signal.target).or_default() += 1;
        self.signals.entry(due).or_default().push(signal);
    }

    pub(super) fn deliver_signals(&mut self) {
        self.is_delivering = true;
        let mut budget = SIGNALS_PER_TICK;
        while budget > 0
            && let Some(mut due) = self.signals.first_entry().filter(|due| *due.key() <= self.tick)
        {
            let batch: Vec<_> = if due.get().len() <= budget {
                due.remove()
            } else {
                due.get_mut().drain(..budget).collect()
            };
            budget -= batch.len();
            self.signal_count -= batch.len();
            for signal in &batch {
                self.waiting_for.entry(signal.target).and_modify(|count| *count -= 1);
            }
            batch.into_iter().for_each(|signal| self.deliver(signal));
        }
        self.is_delivering = false;
    }

    fn deliver(&mut self, signal: Signal) {
        let Signal { effect, target, side, input } = signal;
        self.work_feature(target, effect);
        let mut worked = Vec::new();
        for index in 0..self.devices(target).len() {
            let device = &self.devices(target)[index];
            let was_on = device.is_on(&self.registry);
            match device.kind.clone() {
                DeviceKind::Inscription { .. }
                    if side.is_some_and(|side| device.side != Some(side)) => {}
                DeviceKind::Inscription { .. } | DeviceKind::Message { .. } => {
                    let shown = effect.applied_to(device.on);
                    let appears = shown && !device.on && target == self.party.pose.place();
                    self.edit_device(target, index, |device| device.on = shown);
                    if appears {
                        self.show_floor_messages(false);
                    }
                }
                DeviceKind::Gate { .. } | DeviceKind::Counter { .. }
                    if self.is_covered(target, index) => {}
                DeviceKind::Gate { has, wants } => {
                    let bit = 1 << (input.clamp(1, 8) - 1);
                    let has =
                        if effect.applied_to(has & bit != 0) { has | bit } else { has & !bit };
                    self.edit_device(target, index, |device| {
                        device.kind = DeviceKind::Gate { has, wants }
                    });
                    worked.extend(self.relay(target, index, was_on).then_some(index));
                }
                DeviceKind::Counter { count } if count > 0 => {
                    let count =
                        if effect == Effect::Open { (count + 1).min(511) } else { count - 1 };
                    self.edit_device(target, index, |device| {
                        device.kind = DeviceKind::Counter { count }
                    });
                    worked.extend(self.relay(target, index, was_on).then_some(index));
                }
                DeviceKind::Ending { text, .. } if !device.spent => self.end(target, index, &text),
                _ => {}
            }
        }
        self.follow_up(target, &worked);
    }

    /// Sends on what a gate or a counter makes of a signal. Returns whether it has gone on.
    fn relay(&mut self, place: Place, index: usize, was_on: bool) -> bool {
        let device = &self.devices(place)[index];
        let (is_on, was_spent) = (device.is_on(&self.registry), device.spent);
        if is_on || was_on {
            self.fire(place, index, is_on);
        } else {
            self.fire_failed_try(place, index);
        }
        is_on && !was_spent
    }

    pub(super) fn end(&mut self, place: Place, index: usize, text: &str) {
        self.edit_device(place, index, |device| device.spent = true);
        self.ending = Some(self.registry.text(text).into());
    }

    /// Opens or closes the door, false wall, pit or teleporter at a place.
    pub(super) fn work_feature(&mut self, place: Place, effect: Effect) {
        let Some(feature) = self.dungeon.feature(place) else { return };
        let Some(was_open) = feature.is_open() else { return };
        let travels = matches!(feature, Feature::Door(_) | Feature::FalseWall(_));
        let open = effect.applied_to(was_open);
        if open == was_open {
            return;
        }
        self.dungeon.levels[place.level].edit_site(place.cell, |site| {
            site.feature.iter_mut().filter_map(Feature::open_mut).for_each(|state| *state = open);
        });
        if travels {
            self.travelling.entry(place).or_insert(if was_open { DOOR_TICKS } else { 0 });
        } else if open {
            self.carry_items_off(place);
            self.carry_party_off();
        }
    }

    pub(super) fn advance_mechanisms(&mut self) {
        self.deliver_signals();
        let (party, travelling) = (self.party.pose.place(), self.travelling.len());
        self.travelling.retain(|&place, ticks| {
            if self.dungeon.feature(place).and_then(Feature::is_open) == Some(true) {
                *ticks += 1;
                return *ticks < DOOR_TICKS;
            }
            // Nothing closes on the party.
            *ticks = if place == party { DOOR_TICKS } else { ticks.saturating_sub(1) };
            *ticks > 0
        });
        if self.travelling.len() < travelling && self.motion.is_none() {
            self.look_around();
        }
        self.springing.retain(|place, ticks| {
            *ticks -= 1;
            if *ticks == 0 {
                self.dungeon.levels[place.level].edit_site(place.cell, |site| {
                    let buttons = site
                        .devices
                        .iter_mut()
                        .filter(|device| matches!(device.kind, DeviceKind::Button { .. }));
                    buttons.for_each(|button| button.on = button.spent);
                });
            }
            *ticks > 0
        });
    }

    /// The plates at a place that are not yet as their load has them.
    fn changed_plates(&self, place: Place) -> Vec<(usize, bool)> {
        let Some(site) = self.dungeon.site(place) else { return Vec::new() };
        let changed = site.devices.iter().enumerate().filter_map(|(index, device)| {
            let DeviceKind::Plate { by, item, weight, facing } = &device.kind else { return None };
            let party = *by != PressedBy::Items
                && self.party.pose.place() == place
                && facing.is_none_or(|facing| facing == self.party.pose.facing)
                && item.as_ref().is_none_or(|item| match by {
                    PressedBy::Party => self.is_carrying(item),
                    PressedBy::PartyWithout => !self.is_carrying(item),
                    PressedBy::Anything | PressedBy::Items => false,
                });
            let lying = || {
                site.floor_items().filter(|lying| {
                    item.as_ref().is_none_or(|item| self.registry.matches(lying, item))
                })
            };
            let items = matches!(by, PressedBy::Anything | PressedBy::Items)
                && lying().next().is_some()
                && (*weight == 0
                    || lying().map(|item| self.registry.weight(item)).sum::<u64>()
                        >= u64::from(*weight));
            (device.on != (party || items)).then_some((index, !device.on))
        });
        changed.collect()
    }

    /// Presses or releases the plates at a place, after something has come or gone.
    pub(super) fn weigh_plates(&mut self, place: Place) {
        for (index, pressed) in self.changed_plates(place) {
            self.edit_device(place, index, |plate| plate.on = pressed);
            self.fire(place, index, pressed);
        }
    }

    /// Like [`Game::weigh_plates`], for a load that was there from the start: nothing is sent.
    pub(super) fn settle_plates(&mut self, place: Place) {
        for (index, pressed) in self.changed_plates(place) {
            self.edit_device(place, index, |plate| plate.on = pressed);
        }
    }

    pub(super) fn settle_all_plates(&mut self) {
        let places: Vec<_> = self
            .dungeon
            .sites()
            .filter(|(_, site)| !site.devices.is_empty())
            .map(|(place, _)| place)
            .collect();
        places.into_iter().for_each(|place| self.settle_plates(place));
    }
}
