//! What a pack says about play, which no game changes.

use super::crowd::Crowd;
use super::device_id::DeviceId;
use super::figure::Figure;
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
    /// The props and creatures as they start, by level.
    pub(super) crowds: Arc<[Arc<Crowd>]>,
}

impl Rules {
    pub(super) fn new(registry: Arc<Registry>, dungeon: Arc<Dungeon>) -> Self {
        let ages = |item| registry.change_due(item).is_some();
        let sites = dungeon.sites_unordered().filter(|(_, site)| site.all_items().any(ages));
        let crowds = dungeon.levels.iter().enumerate().map(|(index, level)| {
            let figures = level.sites_unordered().flat_map(|(cell, site)| {
                Figure::declared(Place::new(index, cell), &site.devices, &registry)
            });
            Arc::new(Vec::from_iter(figures).into())
        });
        Self {
            ageing_places: sites.map(|(place, _)| place).collect(),
            crowds: crowds.collect(),
            registry,
            dungeon,
        }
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
