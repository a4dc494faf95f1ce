//! A gallery of a pack's items, to see them in place without editing a map.

use super::Pack;
use super::layer::BUILT_IN_NAME;
use crate::grid::{Cell, Corner, Facing, Place};
use crate::world::{Device, Dungeon, Item, ItemKind, Kind, Level, Registry, Terrain};
use std::sync::Arc;

impl Pack {
    /// With a gallery for its dungeon: of the items that mods name or repaint or, if none, of all.
    pub(crate) fn with_showroom(self) -> Self {
        let built_in = Self::built_in();
        let is_modded = |kind: &&ItemKind| {
            let [now, usual] = [&self, &built_in]
                .map(|pack| pack.art.floor_sprite(&kind.floor_image).map(|it| it.bytes()));
            &*kind.pack != BUILT_IN_NAME || now != usual
        };
        let mut shown: Vec<_> = self.registry.kinds().iter().filter(is_modded).collect();
        if shown.is_empty() {
            shown.extend(self.registry.kinds());
        }
        Self { dungeon: Arc::new(gallery(&shown, &self.registry)), ..self }
    }
}

/// Aisles that run north, joined at both ends, with two items to a cell.
fn gallery(kinds: &[&ItemKind], registry: &Registry) -> Dungeon {
    let cells = kinds.len().div_ceil(2);
    let length = cells.isqrt().max(cells.min(15)).max(1);
    let mut level = Level::new("UI_SHOWROOM", 2 * cells.div_ceil(length).max(1) + 1, length + 4);
    let (width, last) = (level.width() as i32, level.height() as i32 - 2);
    for cell in level
        .cells()
        .filter(|cell| (1..width - 1).contains(&cell.x) && (1..=last).contains(&cell.y))
    {
        if cell.x % 2 == 1 || cell.y == 1 || cell.y == last {
            level.set_terrain(cell, Terrain::Floor);
        }
    }
    for (index, pair) in kinds.chunks(2).enumerate() {
        let (aisle, along) = ((index / length) as i32, (index % length) as i32);
        level.edit_site(Cell::new(2 * aisle + 1, last - 1 - along), |site| {
            for (kind, corner) in pair.iter().zip([Corner::Nw, Corner::Ne]) {
                site.stack_mut(corner).push(Item::new(kind.id.clone()));
            }
            let names: Vec<_> = pair
                .iter()
                .map(|kind| format!("{} ({})", registry.text(&kind.id), kind.id))
                .collect();
            site.devices.push(Device::new(Kind::Message { text: names.join("\n") }, None));
        });
    }
    let start = Place::new(0, Cell::new(1, last - 1)).facing(Facing::North);
    Dungeon { name: "Showroom".into(), start, levels: vec![level] }
}
