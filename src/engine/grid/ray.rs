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

/// A line's progress along x or along y.
struct AxisProgress {
    cell: i32,
    step: i32,
    /// The face by which it enters each cell.
    face: Facing,
    /// The distance to the next crossing, and between crossings.
    next: f64,
    period: f64,
}

impl AxisProgress {
    /// `face` is the one that it enters by if `direction` is positive.
    #[inline(always)]
    fn new(cell: i32, origin: f64, direction: f64, face: Facing) -> Self {
        let (inside, period) = (origin - f64::from(cell), 1.0 / direction.abs());
        match direction < 0.0 {
            true => Self { cell, step: -1, face: face.opposite(), next: period * inside, period },
            false => Self { cell, step: 1, face, next: period * (1.0 - inside), period },
        }
    }

    #[inline(always)]
    fn cross(&mut self) -> (Facing, f64) {
        let distance = self.next;
        self.cell += self.step;
        self.next += self.period;
        (self.face, distance)
    }
}

pub struct Ray {
    x: AxisProgress,
    y: AxisProgress,
}

impl Ray {
    /// From `origin`, in cells, along `direction`.
    #[inline(always)]
    pub fn new(origin: [f64; 2], direction: [f64; 2]) -> Self {
        let cell = Cell::containing(origin);
        Self {
            x: AxisProgress::new(cell.x, origin[0], direction[0], Facing::West),
            y: AxisProgress::new(cell.y, origin[1], direction[1], Facing::North),
        }
    }

    #[inline(always)]
    pub fn advance(&mut self) -> Crossing {
        let (face, distance) =
            if self.x.next < self.y.next { self.x.cross() } else { self.y.cross() };
        Crossing { cell: Cell::new(self.x.cell, self.y.cell), face, distance }
    }
}
