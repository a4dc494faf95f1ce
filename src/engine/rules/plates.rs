//! Pressure plates.

use super::definition::DeviceId;
use super::simulation::Simulation;
use super::situation::Situation;
use crate::engine::grid::Place;
use crate::engine::world::{DeviceKind, PressedBy};

impl Situation<'_> {
    /// The plates at a place that are not yet as their load has them, and whether each is pressed.
    pub(super) fn changed_plates(self, place: Place) -> Vec<(DeviceId, bool)> {
        let (registry, pose) = (&self.rules.registry, self.state.party.pose);
        let changed = self.devices(place).filter_map(|device| {
            let DeviceKind::Plate { by, item, weight, facing } = &device.kind else { return None };
            let by_party = *by != PressedBy::Items
                && pose.place() == place
                && facing.is_none_or(|facing| facing == pose.facing)
                && item.as_ref().is_none_or(|item| match by {
                    PressedBy::Party => self.is_carrying(item),
                    PressedBy::PartyWithout => !self.is_carrying(item),
                    PressedBy::Anything | PressedBy::Items => false,
                });
            let lying = || {
                self.floor_items(place)
                    .filter(|lying| item.as_ref().is_none_or(|item| registry.matches(lying, item)))
            };
            let by_items = matches!(by, PressedBy::Anything | PressedBy::Items)
                && lying().next().is_some()
                && (*weight == 0
                    || lying().map(|item| registry.weight(item)).sum::<u64>()
                        >= u64::from(*weight));
            (device.state.on != (by_party || by_items)).then_some((device.id, !device.state.on))
        });
        changed.collect()
    }
}

impl Simulation<'_> {
    /// Presses or releases the plates at a place, after something has come or gone.
    pub fn weigh_plates(&mut self, place: Place) {
        for (plate, is_pressed) in self.now().changed_plates(place) {
            self.edit_device(plate, |state| state.on = is_pressed);
            self.fire(plate, is_pressed);
        }
    }

    /// Like [`Simulation::weigh_plates`], for a load that was there from the start: nothing is sent.
    pub fn settle_plates(&mut self, place: Place) {
        for (plate, is_pressed) in self.now().changed_plates(place) {
            self.edit_device(plate, |state| state.on = is_pressed);
        }
    }
}
