//! A point of a level, and the cell, spot and wall that it means.

use crate::engine::grid::{Cell, Facing, Place, Spot};
use crate::engine::world::Level;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub level: usize,
    /// In cells.
    pub point: [f64; 2],
}

impl Aim {
    pub fn cell(self) -> Cell {
        Cell::containing(self.point)
    }

    pub fn place(self) -> Place {
        Place::new(self.level, self.cell())
    }

    pub fn spot(self) -> Spot {
        let doubled = Cell::containing(self.point.map(|it| 2.0 * it));
        Spot::from_doubled(doubled.x, doubled.y)
    }

    /// From 0 to 1, how far it is from one edge of its cell.
    pub fn distance_to(self, edge: Facing) -> f64 {
        let ([x, y], (east, south)) = (self.cell().middle(), edge.offset());
        0.5 - (self.point[0] - x) * f64::from(east) - (self.point[1] - y) * f64::from(south)
    }

    /// Its cell's edges, nearest first.
    pub fn edges(self) -> [Facing; 4] {
        let mut edges = Facing::ALL;
        edges.sort_by(|&a, &b| self.distance_to(a).total_cmp(&self.distance_to(b)));
        edges
    }

    /// The nearest wall that meets floor at an edge of its cell, and the side of it that does.
    pub fn face(self, level: &Level) -> Option<(Cell, Facing)> {
        let cell = self.cell();
        self.edges().into_iter().find_map(|edge| {
            match [cell, cell.towards(edge)].map(|cell| level.looks_like_wall(cell)) {
                [true, false] => Some((cell, edge)),
                [false, true] => Some((cell.towards(edge), edge.opposite())),
                _ => None,
            }
        })
    }
}
