//! The shapes that tools draw.

use crate::engine::grid::{Cell, Facing};
use crate::engine::world::Level;

/// A rectangle of cells, never empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub north_west: Cell,
    pub south_east: Cell,
}

impl Area {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            north_west: Cell::new(a.x.min(b.x), a.y.min(b.y)),
            south_east: Cell::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub fn of_cell(cell: Cell) -> Self {
        Self::between(cell, cell)
    }

    pub fn of_level(level: &Level) -> Self {
        let last = |side: usize| side.max(1) as i32 - 1;
        Self::between(Cell::default(), Cell::new(last(level.width()), last(level.height())))
    }

    pub fn size(self) -> (i32, i32) {
        (self.south_east.x - self.north_west.x + 1, self.south_east.y - self.north_west.y + 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    /// Its cell that is nearest to one that may be outside.
    pub fn nearest(self, cell: Cell) -> Cell {
        let Self { north_west: first, south_east: last } = self;
        Cell::new(cell.x.clamp(first.x, last.x), cell.y.clamp(first.y, last.y))
    }

    /// The part of it that is in another, if any is.
    pub fn within(self, other: Self) -> Option<Self> {
        let part = Self::between(other.nearest(self.north_west), other.nearest(self.south_east));
        self.contains(part.north_west).then_some(part)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { north_west: first, south_east: last } = self;
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Cell::new(x, y)))
    }

    pub fn moved(self, (east, south): (i32, i32)) -> Self {
        Self::between(self.north_west.moved(east, south), self.south_east.moved(east, south))
    }

    /// With one more cell on every side.
    pub fn grown(self) -> Self {
        Self::between(self.north_west.moved(-1, -1), self.south_east.moved(1, 1))
    }
}

/// The cells from one to another, each sharing an edge with the last, so that it can be walked.
pub fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let (wide, high) = (i64::from((to.x - from.x).abs()), i64::from((to.y - from.y).abs()));
    let (mut cells, mut cell, mut across, mut down) = (vec![from], from, 0, 0);
    while cell != to {
        if (2 * across + 1) * high < (2 * down + 1) * wide {
            (cell.x, across) = (cell.x + (to.x - from.x).signum(), across + 1);
        } else {
            (cell.y, down) = (cell.y + (to.y - from.y).signum(), down + 1);
        }
        cells.push(cell);
    }
    cells
}

/// The cells that are joined to one and have its terrain. Doors and false walls bound it.
pub fn region(level: &Level, from: Cell) -> Vec<Cell> {
    use crate::engine::world::Feature::{Door, FalseWall};
    flood(level, from, |cell| {
        level.terrain(cell) == level.terrain(from)
            && (cell == from || !matches!(level.feature(cell), Some(Door(_) | FalseWall(_))))
    })
}

pub(super) fn flood(level: &Level, from: Cell, passes: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut is_seen = vec![false; level.width() * level.height()];
    let mut enters = |&cell: &Cell| {
        let index = || cell.y as usize * level.width() + cell.x as usize;
        level.contains(cell) && !std::mem::replace(&mut is_seen[index()], true) && passes(cell)
    };
    let (mut cells, mut next) = (Vec::from_iter(Some(from).filter(&mut enters)), 0);
    while let Some(&cell) = cells.get(next) {
        cells.extend(Facing::ALL.map(|way| cell.towards(way)).into_iter().filter(&mut enters));
        next += 1;
    }
    cells
}
