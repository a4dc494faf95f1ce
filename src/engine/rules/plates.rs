//! Pressure plates.

use super::device_id::DeviceId;
use super::simulation::Simulation;
use super::situation::Situation;
use crate::engine::grid::Place;
use crate::engine::world::{DeviceKind, Item, Locomotion, PressedBy};

impl Situation<'_> {
    /// The plates at a place that are not yet as their load has them, and whether each is pressed.
    pub(super) fn changed_plates(self, place: Place) -> Vec<(DeviceId, bool)> {
        let (registry, pose) = (&self.rules.registry, self.state.party.pose);
        let changed = self.devices(place).filter_map(|device| {
            let DeviceKind::Plate { by, item, weight, facing } = &device.kind else { return None };
            let by_party = !matches!(by, PressedBy::Items | PressedBy::Creatures)
                && pose.place() == place
                && facing.is_none_or(|facing| facing == pose.facing)
                && item.as_ref().is_none_or(|item| match by {
                    PressedBy::Party => self.is_carrying(item),
                    PressedBy::PartyWithout => !self.is_carrying(item),
                    PressedBy::Anything | PressedBy::Items | PressedBy::Creatures => false,
                });
            let feels_items = matches!(by, PressedBy::Anything | PressedBy::Items);
            let feels_creatures = matches!(by, PressedBy::Anything | PressedBy::Creatures);
            let is_felt = |lying: &&Item| {
                feels_items && item.as_ref().is_none_or(|item| registry.matches(lying, item))
            };
            let lying = self.floor_items(place).filter(is_felt).map(|item| registry.weight(item));
            let standing = self.figures_on(place).filter(|it| item.is_none() && !it.is_walking());
            let standing = standing.filter_map(|it| {
                match (self.creature_kind(it.id), self.rules.device(it.id).kind.prop()) {
                    (Some(kind), _) => {
                        (feels_creatures && kind.moves == Locomotion::Walk).then_some(kind.weight)
                    }
                    (None, prop) => {
                        prop.filter(|it| feels_items && it.is_solid()).map(|it| it.weight)
                    }
                }
            });
            let mut loads = lying.chain(standing.map(u64::from)).scan(0, |sum, load| {
                *sum += load;
                Some(*sum)
            });
            let by_load = loads.any(|sum| sum >= u64::from(*weight));
            (device.state.on != (by_party || by_load)).then_some((device.id, !device.state.on))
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
