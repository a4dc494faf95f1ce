//! Pressure plates.

use super::device_id::DeviceId;
use super::simulation::Simulation;
use super::situation::Situation;
use crate::engine::grid::Place;
use crate::engine::world::{DeviceKind, Item, Locomotion, PressedBy};
use rustc_hash::FxHashMap;

impl Situation<'_> {
    /// The plates at a place that are not yet as their load has them, and whether each is pressed.
    pub(super) fn changed_plates(self, place: Place) -> Vec<(DeviceId, bool)> {
        let (pose, mut loads) = (self.state.party.pose, FxHashMap::default());
        let changed = self.devices(place).filter_map(|device| {
            let DeviceKind::Plate { by, item, weight, facing } = &device.definition.kind else {
                return None;
            };
            let by_party = !matches!(by, PressedBy::Items | PressedBy::Creatures)
                && pose.place() == place
                && facing.is_none_or(|facing| facing == pose.facing)
                && item.as_ref().is_none_or(|item| match by {
                    PressedBy::Party => self.is_carrying(item),
                    PressedBy::PartyWithout => !self.is_carrying(item),
                    PressedBy::Anything | PressedBy::Items | PressedBy::Creatures => false,
                });
            // Plates that feel the same share one weighing.
            let load = loads
                .entry((*by, item))
                .or_insert_with(|| self.load_on(place, *by, item.as_deref()));
            let by_load = load.is_some_and(|load| load >= u64::from(*weight));
            (device.state.on != (by_party || by_load)).then_some((device.id, !device.state.on))
        });
        changed.collect()
    }

    /// In grams. None if the plate feels nothing there.
    fn load_on(self, place: Place, by: PressedBy, item: Option<&str>) -> Option<u64> {
        let registry = &self.rules.registry;
        let feels_items = matches!(by, PressedBy::Anything | PressedBy::Items);
        let feels_creatures = matches!(by, PressedBy::Anything | PressedBy::Creatures);
        let is_felt =
            |lying: &&Item| feels_items && item.is_none_or(|item| registry.matches(lying, item));
        let lying = self.floor_items(place).filter(is_felt).map(|item| registry.weight(item));
        let standing = self.figures_on(place).filter(|it| item.is_none() && !it.is_walking());
        let standing = standing.filter_map(|it| {
            match (self.creature_kind(it.id), self.rules.device(it.id).kind.prop()) {
                (Some(kind), _) => {
                    (feels_creatures && kind.moves == Locomotion::Walk).then_some(kind.weight)
                }
                (None, prop) => prop.filter(|it| feels_items && it.is_solid()).map(|it| it.weight),
            }
        });
        lying.chain(standing.map(u64::from)).reduce(|sum, load| sum + load)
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
