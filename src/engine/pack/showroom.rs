//! A gallery of a pack's items, to see them in place without editing a map.

use super::layer::BUILT_IN_NAME;
use crate::engine::art::Art;
use crate::engine::grid::{Cell, Corner, Facing, Place};
use crate::engine::world::{Device, DeviceKind, Dungeon, Item, ItemKind, Level, Registry, Terrain};

/// Of the items that mods name or repaint or, if none, of all.
pub fn gallery(registry: &Registry, art: &Art, built_in: &Art) -> Dungeon {
    let is_modded = |kind: &&ItemKind| {
        let [now, before] = [art, built_in].map(|art| {
            art.item_sprite(kind, registry)
                .map(|it| Vec::from_iter(it.frames().map(|it| it.bytes())))
        });
        &*kind.pack != BUILT_IN_NAME || now != before
    };
    let mut shown: Vec<_> = registry.kinds().iter().filter(is_modded).collect();
    if shown.is_empty() {
        shown.extend(registry.kinds());
    }
    aisles(&shown, registry)
}

/// Aisles that run north, joined at both ends, with two items to a cell.
fn aisles(kinds: &[&ItemKind], registry: &Registry) -> Dungeon {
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
            site.devices.push(Device::new(DeviceKind::message(names.join("\n")), None));
        });
    }
    let start = Place::new(0, Cell::new(1, last - 1)).facing(Facing::North);
    Dungeon { name: "Showroom".into(), active_items: true, start, levels: vec![level] }
}
