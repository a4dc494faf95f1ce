//! How much light falls on the cells round the party.

use super::{DeviceKind, Feature, Level, Registry, Site};
use crate::engine::grid::{Cell, Facing};

/// Cells this far from the party can be in view.
const RADIUS: i32 = 5;
const SIDE: usize = 2 * RADIUS as usize + 1;
/// How many cells a wall torch lights, and the most that an item does when it is not carried.
const TORCH_REACH: u8 = 4;

pub struct Lighting {
    /// In cells.
    party: [f64; 2],
    carried_reach: f64,
    /// At the middle of each cell round the party, from 0 to 1.
    cells: [[f32; SIDE]; SIDE],
}

impl Lighting {
    /// `carried` is the reach of the party's own light.
    pub fn new(level: &Level, registry: &Registry, party: [f64; 2], carried: u8) -> Self {
        let ambient = f32::from(level.light) / 100.0;
        let mut lighting =
            Self { party, carried_reach: carried.into(), cells: [[ambient; SIDE]; SIDE] };
        for cell in Cell::containing(party).around(RADIUS + i32::from(TORCH_REACH)) {
            let Some(site) = level.site(cell) else { continue };
            for side in Facing::ALL {
                let reach = wall_light(site, side, registry);
                if reach > 0 && level.looks_like_wall(cell) {
                    let ([x, y], (dx, dy)) = (cell.middle(), side.offset());
                    let flame = [x + 0.6 * f64::from(dx), y + 0.6 * f64::from(dy)];
                    lighting.spread(level, flame, reach);
                }
            }
            let reach = registry.light(site.floor_items());
            if reach > 0 {
                lighting.spread(level, cell.middle(), reach);
            }
        }
        lighting
    }

    /// Floods outwards from a flame, lighting the walls that stop it.
    fn spread(&mut self, level: &Level, flame: [f64; 2], reach: u8) {
        let corner = Cell::containing(self.party).moved(-RADIUS, -RADIUS);
        let mut reached = vec![(Cell::containing(flame), 0)];
        let mut next = 0;
        while let Some(&(cell, steps)) = reached.get(next) {
            next += 1;
            let light = falloff(flame, cell.middle(), reach.min(TORCH_REACH).into());
            let row = self.cells.get_mut((cell.y - corner.y) as usize);
            if let Some(lit) = row.and_then(|row| row.get_mut((cell.x - corner.x) as usize)) {
                *lit = (*lit + light as f32).min(1.0);
            }
            if light > 0.0 && steps <= TORCH_REACH && !blocks_light(level, cell) {
                for side in Facing::ALL {
                    if reached.iter().all(|&(known, _)| known != cell.towards(side)) {
                        reached.push((cell.towards(side), steps + 1));
                    }
                }
            }
        }
    }

    /// From 0 to 1, at a point given in cells.
    pub fn at(&self, point: [f64; 2]) -> f64 {
        let [left, top] = Cell::containing(self.party).moved(-RADIUS, -RADIUS).middle();
        let [x, y] = [point[0] - left, point[1] - top].map(|v| v.clamp(0.0, SIDE as f64 - 1.001));
        let (column, row) = (x as usize, y as usize);
        let mix = |a: f64, b: f64, part: f64| a + (b - a) * part;
        let along =
            |row: &[f32; SIDE]| mix(row[column].into(), row[column + 1].into(), x - column as f64);
        let fixed = mix(along(&self.cells[row]), along(&self.cells[row + 1]), y - row as f64);
        (fixed + falloff(self.party, point, self.carried_reach)).min(1.0)
    }
}

fn wall_light(site: &Site, side: Facing, registry: &Registry) -> u8 {
    match site.shown(side) {
        Some((_, device)) if device.kind == DeviceKind::Torch => TORCH_REACH,
        Some((_, device)) if !matches!(device.kind, DeviceKind::Dispenser { .. }) => {
            registry.light(&device.state.items)
        }
        _ => 0,
    }
}

fn falloff(from: [f64; 2], to: [f64; 2], reach: f64) -> f64 {
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    let distance = (dx * dx + dy * dy).sqrt();
    if distance < reach { 1.0 - distance / reach } else { 0.0 }
}

fn blocks_light(level: &Level, cell: Cell) -> bool {
    level.looks_like_wall(cell) || level.feature(cell).is_some_and(Feature::is_opaque_door)
}
