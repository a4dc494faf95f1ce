//! One square of a DUNGEON.DAT, with all that it takes to make sense of it.

use super::dat::{Dat, DatMap, Square};
use super::numbering::Wardrobe;
use crate::engine::grid::{Facing, Place};

#[derive(Clone, Copy)]
pub struct Here<'a> {
    pub dat: &'a Dat,
    pub wardrobe: Wardrobe,
    pub place: Place,
}

impl<'a> Here<'a> {
    pub fn map(self) -> &'a DatMap {
        &self.dat.maps[self.place.level]
    }

    pub fn square(self) -> &'a Square {
        self.map().square(self.place.cell)
    }

    pub fn neighbour(self, side: Facing) -> &'a Square {
        self.map().square(self.place.cell.towards(side))
    }

    /// The original's fixed hash, from 0 to 29. `k` tells the floor and the faces apart.
    pub fn roll(self, k: i32) -> u16 {
        let a = (2000 + 32 * self.place.cell.x + k) as u16;
        let b = (3000 + 64 * self.place.level + self.map().width + self.map().height) as u16;
        let sum = (a.wrapping_mul(31417) >> 1).wrapping_add(b.wrapping_mul(11));
        (sum.wrapping_add(self.dat.seed) >> 2) % 30
    }
}
