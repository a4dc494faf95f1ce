//! Lists the objects in view, each with its box and its shade, in draw order.

use super::columns::rank;
use super::figures;
use super::nearby::{Body, Nearby};
use super::object::{Object, Whereabouts};
use super::recess::{ALCOVE_DEPTH, ALCOVE_SHELF};
use super::setting::ObjectSetting;
use crate::engine::grid::{Cell, Corner, Facing, Spot};
use crate::engine::pixels::Rect;
use crate::engine::render::camera::{self, WALL_HEIGHT};
use crate::engine::render::placement::{self, Between, EYE_ROW, MIDDLE_COLUMN, NEAREST_ROW};
use crate::engine::render::standing::Standing;
use crate::engine::world::{DeviceKind, Item};

/// Items that share a place.
struct Pile<'a> {
    items: &'a [Item],
    whereabouts: Whereabouts,
    /// In cells.
    point: [f64; 2],
    height: f64,
    column: f64,
    row: f64,
}

/// Objects have faded out by this row. Where lights make pools, they show as far as the floor does.
fn farthest_row(setting: ObjectSetting<'_, '_>) -> f64 {
    setting.pools.map_or(0.0, |_| EYE_ROW - setting.camera.far)
}

pub fn place<'a>(
    setting: ObjectSetting<'a, '_>,
    nearby: &Nearby<'a>,
    standing: &[Standing<'a>],
) -> Vec<Object<'a>> {
    let ObjectSetting { scene, camera, .. } = setting;
    let (mut piles, farthest) = (Vec::with_capacity(64), farthest_row(setting));
    let mut add = |items: &'a [Item], whereabouts, point, height| {
        if !items.is_empty() {
            let (offset, depth) = camera.locate(point);
            let (column, row) = (offset + MIDDLE_COLUMN, EYE_ROW - depth);
            if row > farthest && row < 7.0 && offset.abs() < 5.5 - 0.6 * row.min(0.0) {
                piles.push(Pile { items, whereabouts, point, height, column, row });
            }
        }
    };
    for (tile, site) in nearby.tiles().iter().filter_map(|tile| Some((tile, tile.site?))) {
        for corner in Corner::ALL {
            let spot = Spot { cell: tile.cell, corner };
            add(site.stack(corner), Whereabouts::Floor(spot), spot.middle(), 0.0);
        }
        for side in Facing::ALL.into_iter().filter(|_| matches!(tile.body, Body::Wall)) {
            if let Some((_, alcove)) = site.shown(side)
                && matches!(alcove.kind, DeviceKind::Alcove { .. })
            {
                let ([x, y], (dx, dy), out) =
                    (tile.cell.middle(), side.offset(), 0.5 - ALCOVE_DEPTH * 0.3);
                let point = [x + f64::from(dx) * out, y + f64::from(dy) * out];
                add(&alcove.state.items, Whereabouts::Alcove(tile.cell, side), point, ALCOVE_SHELF);
            }
        }
    }
    for (item, point, height) in scene.flying() {
        add(std::slice::from_ref(item), Whereabouts::Air(Cell::containing(point)), point, height);
    }
    for prop in standing {
        let cell = Cell::containing(prop.point);
        add(prop.shelf.0, Whereabouts::Shelf(cell), prop.point, figures::shelf_height(prop));
    }
    piles.sort_by(|a, b| a.row.total_cmp(&b.row).then(a.column.total_cmp(&b.column)));
    let mut objects = Vec::with_capacity(piles.iter().map(|pile| pile.items.len()).sum());
    standing.iter().for_each(|figure| figures::place(figure, setting, &mut objects));
    let has_figures = !objects.is_empty();
    piles.iter().for_each(|pile| pile.place(setting, &mut objects));
    if has_figures {
        // A pile's depth has been through its row, so a rounding must not put it behind its shelf.
        objects.sort_by_key(|object| std::cmp::Reverse(rank(object.depth)));
    }
    objects
}

impl<'a> Pile<'a> {
    fn place(&self, setting: ObjectSetting<'a, '_>, objects: &mut Vec<Object<'a>>) {
        let ObjectSetting { scene, camera, .. } = setting;
        let depth = EYE_ROW - self.row;
        let (column, row) = (self.column as i32, self.row as i32);
        let is_whole =
            [f64::from(column), f64::from(row), 0.0] == [self.column, self.row, camera.lift];
        let resting_spot = match self.whereabouts {
            Whereabouts::Floor(spot) if is_whole && row > 0 && camera.lens.is_classic => Some(spot),
            _ => None,
        };
        let between = resting_spot.is_none().then(|| Between::new(self.column, self.row));
        let brightness = camera::brightness(depth);
        let light = scene.lighting.as_ref().map_or(1.0, |lighting| lighting.at(self.point));
        let lit_from = match self.whereabouts {
            Whereabouts::Alcove(wall, side) => wall.towards(side),
            other => other.cell(),
        };
        let gains = setting.gains(lit_from, self.point, depth);
        let fading =
            (self.row - farthest_row(setting)).min(f64::from(NEAREST_ROW + 1) - self.row).min(1.0);
        let raised = WALL_HEIGHT * (self.height - camera.lift) / camera::foreshortening(depth);
        let is_plain = resting_spot.is_some() && scene.lighting.is_none() && camera.scale == 1;
        for (index, item) in self.items.iter().enumerate() {
            let Some(kind) = scene.registry.kind(&item.id) else { continue };
            let Some(sprite) = scene.art.item_sprite(kind, scene.registry) else { continue };
            let picture = sprite.frame(scene.tick, camera.scale as usize);
            let size = picture.screen_size();
            let (light, gains) = if kind.glow {
                (1.0, setting.glowing_gains(depth, brightness))
            } else {
                (light, gains)
            };
            let area = match (resting_spot, &between) {
                (Some(spot), _) => {
                    let position = placement::get_object_pos(column, row, spot, index);
                    placement::standing_on(position, placement::scaled_size(size, row))
                        .scaled(camera.scale)
                }
                (None, between) => {
                    let [dx, dy] = self.offset(index, depth);
                    between.as_ref().map_or(Rect::default(), |at| {
                        let [right, down] = camera.lens.shift();
                        at.sprite_box(size, [dx, dy - raised], camera.lens.zoom).moved(right, down)
                    })
                }
            };
            objects.push(Object {
                item: Some(item),
                cut_off: i32::MAX,
                whereabouts: self.whereabouts,
                index,
                area,
                shadow: (100.5 - 100.0 * brightness * light) as u32,
                picture,
                depth,
                gains,
                opacity: (fading * 255.0 + 0.5) as u32,
                plain_row: is_plain.then_some(row),
                is_animated: sprite.is_animated(),
            });
        }
    }

    /// How far an item is moved from the pile's anchor, on the 320×200 screen.
    fn offset(&self, index: usize, depth: f64) -> [f64; 2] {
        match self.whereabouts {
            Whereabouts::Floor(spot) => placement::jitter(spot, index).map(f64::from),
            // A shelf has room to set things side by side.
            Whereabouts::Alcove(..) | Whereabouts::Shelf(_) => {
                let shown = self.items.len().min(3);
                let place = (index % shown) as f64 - (shown - 1) as f64 / 2.0;
                [place * 200.0 / (shown as f64 + 0.5) / depth, 0.0]
            }
            Whereabouts::Air(_) | Whereabouts::Figure(..) => [0.0; 2],
        }
    }
}
