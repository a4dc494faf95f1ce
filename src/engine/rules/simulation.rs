//! A state while the rules are changing it. Every change to the dungeon goes through here.

use super::definition::Rules;
use super::device_id::DeviceId;
use super::event::{Event, Listener, Refusal};
use super::situation::Situation;
use super::state::State;
use crate::engine::grid::{Corner, Place};
use crate::engine::world::{DeviceState, Item};

pub struct Simulation<'a> {
    pub rules: &'a Rules,
    pub state: &'a mut State,
    listener: &'a mut dyn Listener,
    /// Whether signals are being sent by other signals, and not by the party.
    pub is_delivering: bool,
    /// Whether what is happening is a creature's doing, which no replay waits for.
    pub is_ambient: bool,
}

impl<'a> Simulation<'a> {
    pub fn new(rules: &'a Rules, state: &'a mut State, listener: &'a mut dyn Listener) -> Self {
        Self { rules, state, listener, is_delivering: false, is_ambient: false }
    }

    pub fn now(&self) -> Situation<'_> {
        Situation { rules: self.rules, state: self.state }
    }

    /// Where the party is.
    pub fn here(&self) -> Place {
        self.state.party.pose.place()
    }

    pub fn emit(&mut self, event: Event) {
        self.listener.hear(event, Situation { rules: self.rules, state: self.state });
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.emit(Event::Refused(refusal));
    }

    /// Those that are on a cell now, back first.
    pub fn device_ids(&self, place: Place) -> Vec<DeviceId> {
        self.now().devices(place).map(|device| device.id).collect()
    }

    pub fn switch_feature(&mut self, place: Place) {
        if !self.state.changes.switched.remove(&place) {
            self.state.changes.switched.insert(place);
        }
        self.emit(Event::FeatureSwitched(place));
    }

    pub fn edit_device<T>(&mut self, id: DeviceId, edit: impl FnOnce(&mut DeviceState) -> T) -> T {
        let mut state = self.now().device(id).state.clone();
        let result = edit(&mut state);
        if state != *self.now().device(id).state {
            match state == self.rules.device(id).state {
                true => self.state.changes.devices.remove(&id),
                false => self.state.changes.devices.insert(id, state),
            };
            self.emit(Event::DeviceChanged(id));
        }
        result
    }

    pub fn edit_stack<T>(
        &mut self,
        place: Place,
        corner: Corner,
        edit: impl FnOnce(&mut Vec<Item>) -> T,
    ) -> T {
        let mut items = self.now().stack(place, corner).to_vec();
        let result = edit(&mut items);
        if items != self.now().stack(place, corner) {
            self.state.changes.stacks.remove(&(place, corner));
            if items != self.now().stack(place, corner) {
                self.state.changes.stacks.insert((place, corner), items.into());
            }
            self.emit(Event::StackChanged(place, corner));
        }
        result
    }

    /// Leaves these devices on a cell, in this order.
    pub fn rearrange_devices(&mut self, place: Place, order: Vec<DeviceId>) {
        self.state.changes.device_orders.remove(&place);
        if order != self.device_ids(place) {
            self.state
                .changes
                .device_orders
                .insert(place, order.iter().map(|id| id.index).collect());
        }
        self.emit(Event::DevicesRearranged(place));
    }
}
