//! Which cells the party can see from where it stands.

use super::{Feature, Level, Lighting};
use crate::engine::grid::{Cell, Facing, Ray};

/// Rays are cast this many viewport columns apart.
const RAY_SPACING: usize = 2;
/// Half-cells beyond the middle of the party's cell at which the view has faded to black.
const VIEW_DEPTH: f64 = 6.99;
/// Less light than this shows nothing that could be mapped.
const DIMMEST: f64 = 0.12;

/// The cells, walls among them, that the viewport shows: the rays are those of its columns.
pub fn visible_cells(
    level: &Level,
    cell: Cell,
    facing: Facing,
    lighting: Option<&Lighting>,
) -> Vec<Cell> {
    let [ahead, right] = [facing, facing.turned(1)].map(|way| {
        let (dx, dy) = way.offset();
        [f64::from(dx), f64::from(dy)]
    });
    let mut cells = vec![cell];
    for column in (1..224).step_by(RAY_SPACING) {
        let slope = f64::from(column - 112) / 250.0;
        let origin = [0, 1].map(|i| cell.middle()[i] + right[i] * slope);
        let direction = [0, 1].map(|i| (ahead[i] + right[i] * slope) / 2.0);
        let mut ray = Ray::new(origin, direction);
        loop {
            let crossing = ray.advance();
            if crossing.distance > VIEW_DEPTH {
                break;
            }
            let entry = [0, 1].map(|i| origin[i] + direction[i] * crossing.distance);
            let within_touch = crossing.distance <= 1.0;
            if !cells.contains(&crossing.cell)
                && (within_touch || lighting.is_none_or(|light| light.at(entry) >= DIMMEST))
            {
                cells.push(crossing.cell);
            }
            if stops_sight(level, crossing.cell) {
                break;
            }
        }
    }
    cells
}

/// The open cells ahead that any shape of view might show: too many, but none that a wall or a door cuts off.
#[cfg(feature = "player")]
pub fn cells_in_prospect(level: &Level, cell: Cell, facing: Facing, depth: u32) -> Vec<Cell> {
    let (mut cells, mut next) = (vec![cell], 0);
    while let Some(&from) = cells.get(next) {
        next += 1;
        for to in [0, 1, -1].map(|quarters| from.towards(facing.turned(quarters))) {
            let is_near =
                (to.x - cell.x).unsigned_abs().max((to.y - cell.y).unsigned_abs()) <= depth;
            if is_near && !stops_sight(level, to) && !cells.contains(&to) {
                cells.push(to);
            }
        }
    }
    cells
}

fn stops_sight(level: &Level, cell: Cell) -> bool {
    match level.feature(cell) {
        Some(Feature::Door(door)) => !door.open && !door.style.is_see_through,
        Some(Feature::Stairs(_)) => true,
        _ => level.looks_like_wall(cell),
    }
}
