//! Launchers, which shoot items down a corridor.

use super::device_id::DeviceId;
use super::simulation::Simulation;
use super::state::Flight;
use crate::engine::grid::{Side, Spot};

/// With this many items in the air, endless launchers hold their fire.
const MOST_FLIGHTS: usize = 1024;

impl Simulation<'_> {
    /// Returns whether it has shot.
    pub fn launch(&mut self, id: DeviceId, is_endless: bool) -> bool {
        let launcher = self.now().device(id);
        let (Some(way), Some(item)) = (launcher.side, launcher.state.items.last().cloned()) else {
            return false;
        };
        let (front, is_crowded) = (id.place.towards(way), self.state.flights.len() >= MOST_FLIGHTS);
        let is_idle = launcher.state.spent || self.now().is_covered(id) || is_endless && is_crowded;
        if is_idle || !self.rules.dungeon.is_not_rock(front) {
            return false;
        }
        if !is_endless {
            self.edit_device(id, |state| state.items.pop());
        }
        let spot = Spot { cell: front.cell, corner: way.opposite().back_corner(Side::Left) };
        self.state.flights.push(Flight {
            spots_left: Flight::SHOT_SPOTS,
            is_shot: true,
            is_likeness: is_endless,
            is_awaited: !is_endless && !self.is_ambient,
            ..Flight::new(item, front.level, spot, way)
        });
        self.fire(id, true)
    }
}
