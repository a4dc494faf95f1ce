//! Walks a straight line from cell to cell.

use super::{Cell, Facing};

/// A line entering a cell.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub cell: Cell,
    /// The face of `cell` that the line comes in by.
    pub face: Facing,
    /// How far along the line, in multiples of its direction.
    pub distance: f64,
}

pub struct Ray {
    cell: Cell,
    /// For x and for y: the step, the next crossing, and the distance between crossings.
    step: [i32; 2],
    next: [f64; 2],
    period: [f64; 2],
}

impl Ray {
    /// From `origin`, in cells, along `direction`.
    #[inline]
    pub fn new(origin: [f64; 2], direction: [f64; 2]) -> Self {
        let cell = Cell::containing(origin);
        let inside = [origin[0] - f64::from(cell.x), origin[1] - f64::from(cell.y)];
        let period = direction.map(|d| 1.0 / d.abs());
        let step = direction.map(|d| if d < 0.0 { -1 } else { 1 });
        let next =
            [0, 1].map(|i| period[i] * if step[i] < 0 { inside[i] } else { 1.0 - inside[i] });
        Self { cell, step, next, period }
    }

    /// The cell that the line is in now.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    #[inline]
    pub fn advance(&mut self) -> Crossing {
        let (face, distance);
        if self.next[0] < self.next[1] {
            (face, distance) =
                ([Facing::West, Facing::East][usize::from(self.step[0] < 0)], self.next[0]);
            self.cell.x += self.step[0];
            self.next[0] += self.period[0];
        } else {
            (face, distance) =
                ([Facing::North, Facing::South][usize::from(self.step[1] < 0)], self.next[1]);
            self.cell.y += self.step[1];
            self.next[1] += self.period[1];
        }
        Crossing { cell: self.cell, face, distance }
    }
}
