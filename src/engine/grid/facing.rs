//! Compass directions, and the corners of a cell as seen from each.

use crate::engine::keyword::keywords;

keywords! {
    /// A compass direction.
    pub enum Facing("facing") {
        North = "north" | "n",
        East = "east" | "e",
        South = "south" | "s",
        West = "west" | "w",
    }
}

impl Facing {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// After this many quarter turns clockwise.
    pub fn turned(self, quarters: i32) -> Self {
        Self::ALL[(self as i32 + quarters.rem_euclid(4)) as usize % 4]
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// The change in x and y of one step.
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub(crate) fn axis(self) -> Axis {
        if self.offset().0 == 0 { Axis::NorthSouth } else { Axis::EastWest }
    }

    /// The corner of a cell that lies further away, on the given side.
    pub(crate) fn back_corner(self, side: Side) -> Corner {
        Corner::Nw.turned(self as i32 + side as i32)
    }
}

keywords! {
    /// The way that one walks through a door.
    pub enum Axis("axis") {
        NorthSouth = "north-south" | "south-north" | "ns",
        EastWest = "east-west" | "west-east" | "ew" | "we",
    }
}

impl Axis {
    /// One of the two facings along the axis.
    pub fn facing(self) -> Facing {
        if self == Self::NorthSouth { Facing::North } else { Facing::East }
    }
}

keywords! {
    pub enum Side("side") { Left = "left", Right = "right" }
}

keywords! {
    /// One of the four spots of a cell.
    pub enum Corner("corner") {
        Nw = "nw" | "northwest" | "north-west",
        Ne = "ne" | "northeast" | "north-east",
        Se = "se" | "southeast" | "south-east",
        Sw = "sw" | "southwest" | "south-west",
    }
}

impl Corner {
    /// Clockwise from north-west.
    pub const ALL: [Self; 4] = [Self::Nw, Self::Ne, Self::Se, Self::Sw];

    /// After this many quarter turns clockwise about the middle of the cell.
    pub fn turned(self, quarters: i32) -> Self {
        Self::ALL[(self as i32 + quarters.rem_euclid(4)) as usize % 4]
    }

    /// 0 or 1 towards the east, and towards the south.
    pub fn offset(self) -> (i32, i32) {
        [(0, 0), (1, 0), (1, 1), (0, 1)][self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::{Corner::*, Facing::*, Side::*};

    #[test]
    fn back_and_front_rows_for_each_facing() {
        let table = [
            (North, [Nw, Ne], [Sw, Se]),
            (West, [Sw, Nw], [Se, Ne]),
            (South, [Se, Sw], [Ne, Nw]),
            (East, [Ne, Se], [Nw, Sw]),
        ];
        for (facing, back, front) in table {
            assert_eq!([Left, Right].map(|side| facing.back_corner(side)), back);
            assert_eq!([Right, Left].map(|side| facing.opposite().back_corner(side)), front);
        }
    }
}
