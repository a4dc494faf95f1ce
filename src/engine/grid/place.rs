//! Cells, spots, places and poses.

use super::{Corner, Facing};
use crate::engine::keyword::Keyword;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A square of a level.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Cell {
    // First, so that cells sort in reading order.
    pub y: i32,
    pub x: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The neighbour in that direction.
    pub fn towards(self, facing: Facing) -> Self {
        let (dx, dy) = facing.offset();
        self.moved(dx, dy)
    }

    pub(crate) fn moved(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// How many steps away another is, with nothing in between.
    pub(crate) fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// The direction in which another mostly lies.
    pub(crate) fn bearing_of(self, other: Self) -> Facing {
        match self.x.abs_diff(other.x) > self.y.abs_diff(other.y) {
            true if other.x > self.x => Facing::East,
            true => Facing::West,
            false if other.y > self.y => Facing::South,
            false => Facing::North,
        }
    }

    /// The middle of the cell, in cells.
    pub(crate) fn middle(self) -> [f64; 2] {
        [f64::from(self.x) + 0.5, f64::from(self.y) + 0.5]
    }

    /// The cell that holds a point given in cells.
    pub(crate) fn containing([x, y]: [f64; 2]) -> Self {
        // `floor` is a library call on plain x86-64, and this runs for every ray and scanline.
        let floor = |value: f64| value as i32 - i32::from(value < f64::from(value as i32));
        Self::new(floor(x), floor(y))
    }

    /// The square of cells at most `radius` away, in reading order.
    pub(crate) fn around(self, radius: i32) -> impl Iterator<Item = Self> {
        (-radius..=radius).flat_map(move |dy| (-radius..=radius).map(move |dx| self.moved(dx, dy)))
    }

    /// A well-mixed number for cosmetic variety, the same on every machine.
    pub(crate) fn scramble(self, salt: u32) -> u32 {
        let mixed = (self.x as u32).wrapping_mul(0x9E37_79B1)
            ^ (self.y as u32).wrapping_mul(0x85EB_CA77)
            ^ salt.wrapping_mul(0xC2B2_AE3D);
        (mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D) >> 16
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// A quarter of a cell, where a stack of objects lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Spot {
    pub cell: Cell,
    pub corner: Corner,
}

impl Spot {
    /// The position on the doubled grid.
    pub fn doubled(self) -> (i32, i32) {
        let (east, south) = self.corner.offset();
        (2 * self.cell.x + east, 2 * self.cell.y + south)
    }

    pub fn from_doubled(x: i32, y: i32) -> Self {
        let corner = [[Corner::Nw, Corner::Ne], [Corner::Sw, Corner::Se]];
        Self { cell: Cell::new(x >> 1, y >> 1), corner: corner[y as usize & 1][x as usize & 1] }
    }

    pub fn towards(self, facing: Facing) -> Self {
        let ((x, y), (dx, dy)) = (self.doubled(), facing.offset());
        Self::from_doubled(x + dx, y + dy)
    }

    /// The middle of the spot, in cells.
    pub fn middle(self) -> [f64; 2] {
        let (x, y) = self.doubled();
        [f64::from(x) / 2.0 + 0.25, f64::from(y) / 2.0 + 0.25]
    }
}

/// A cell of a given level, written `LEVEL,X,Y`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Place {
    pub level: usize,
    #[serde(flatten)]
    pub cell: Cell,
}

impl Place {
    pub const fn new(level: usize, cell: Cell) -> Self {
        Self { level, cell }
    }

    pub fn towards(self, facing: Facing) -> Self {
        Self::new(self.level, self.cell.towards(facing))
    }

    pub fn facing(self, facing: Facing) -> Pose {
        Pose { level: self.level, cell: self.cell, facing }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.level, self.cell)
    }
}

impl FromStr for Place {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers: Vec<_> = text.split(',').map(|part| part.trim().parse::<i16>()).collect();
        match numbers[..] {
            [Ok(level @ 0..), Ok(x), Ok(y)] => {
                Ok(Self::new(level as usize, Cell::new(x.into(), y.into())))
            }
            _ => Err(format!("'{text}' is not a place: write LEVEL,X,Y, as in 0,4,9")),
        }
    }
}

/// Where the party stands and looks, written `LEVEL,X,Y,FACING`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pose {
    pub level: usize,
    pub cell: Cell,
    pub facing: Facing,
}

impl Pose {
    pub(crate) fn place(self) -> Place {
        Place::new(self.level, self.cell)
    }

    pub(crate) fn ahead(self) -> Place {
        self.place().towards(self.facing)
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.place(), self.facing)
    }
}

impl FromStr for Pose {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let malformed =
            || format!("'{text}' is not a pose: write LEVEL,X,Y,FACING, as in 0,4,9,north");
        let (place, facing) = text.rsplit_once(',').ok_or_else(malformed)?;
        let place: Place = place.parse().map_err(|_| malformed())?;
        Ok(place.facing(Facing::parse_word(facing.trim())?))
    }
}

impl TryFrom<String> for Pose {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Pose> for String {
    fn from(pose: Pose) -> Self {
        pose.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn poses_are_read_as_people_type_them() {
        let pose = Place::new(0, Cell::new(4, 9)).facing(Facing::North);
        for text in ["0,4,9,north", " 0, 4, 9, NORTH ", "0,4,9,n"] {
            assert_eq!(text.parse(), Ok(pose));
        }
        assert_eq!(pose.to_string(), "0,4,9,north");
        assert!("4,9,north".parse::<Pose>().unwrap_err().contains("LEVEL,X,Y,FACING"));
        assert!("0,4,9,nroth".parse::<Pose>().unwrap_err().contains("did you mean 'north'?"));
    }

    #[test]
    fn spots_step_across_cells_on_both_sides_of_zero() {
        let spot = Spot { cell: Cell::new(0, 0), corner: Corner::Nw };
        assert_eq!(spot.towards(Facing::West), Spot { cell: Cell::new(-1, 0), corner: Corner::Ne });
        assert_eq!(spot.towards(Facing::South), Spot { cell: spot.cell, corner: Corner::Sw });
    }
}
