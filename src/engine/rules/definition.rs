//! What a pack says about play, which no game changes.

use crate::engine::grid::Place;
use crate::engine::world::{Device, Dungeon, Registry};
use std::sync::Arc;

/// Cheap to clone, and shared by every state of one game.
#[derive(Clone)]
pub struct Rules {
    pub registry: Arc<Registry>,
    /// As it is at the start.
    pub(super) dungeon: Arc<Dungeon>,
    /// The cells that start with an item which changes with time.
    pub(super) ageing_places: Arc<[Place]>,
}

/// Stays with a device however its face is cycled, and whatever vanishes beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DeviceId {
    pub place: Place,
    /// Among the devices that the dungeon declares there.
    pub index: usize,
}

impl Rules {
    pub(super) fn new(registry: Arc<Registry>, dungeon: Arc<Dungeon>) -> Self {
        let ages = |item| registry.change_due(item).is_some();
        let sites = dungeon.sites_unordered().filter(|(_, site)| site.all_items().any(ages));
        Self { ageing_places: sites.map(|(place, _)| place).collect(), registry, dungeon }
    }

    /// Whether a use or an effect counts in this dungeon.
    pub fn allows(&self, is_opt_in: bool) -> bool {
        !is_opt_in || self.dungeon.active_items
    }

    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    pub fn device(&self, id: DeviceId) -> &Device {
        &self.dungeon.levels[id.place.level].devices(id.place.cell)[id.index]
    }
}
