//! Which rows of each column of a relief stand how far out, so that the others need no look.

use super::{Rgba, colour};
use std::ops::Range;

/// Distances from the wall, from 0 to 255, are taken in this many layers.
const LAYERS: usize = 32;
const NO_ROWS: [u16; 2] = [u16::MAX, 0];

/// By column and layer: the first row, and the one after the last.
pub struct ReliefIndex(Vec<[[u16; 2]; LAYERS]>);

fn layers(from: u8, to: u8) -> Range<usize> {
    usize::from(from) * LAYERS / 256..usize::from(to) * LAYERS / 256 + 1
}

impl ReliefIndex {
    /// Of texels by columns, whose red is how far out their front is and whose green their back.
    pub fn new(texels: &[Rgba], height: usize) -> Self {
        let index = |column: &[Rgba]| {
            let mut extents = [NO_ROWS; LAYERS];
            for (row, texel) in (0..).zip(column).filter(|&(_, &it)| colour::alpha(it) > 0) {
                let [front, back, ..] = texel.to_le_bytes();
                for [top, bottom] in &mut extents[layers(front.min(back), front.max(back))] {
                    (*top, *bottom) = (row.min(*top), row + 1);
                }
            }
            extents
        };
        Self(texels.chunks(height).map(index).collect())
    }

    /// At least the rows of a column that have something between two distances.
    pub fn rows(&self, column: usize, [inner, outer]: [u8; 2]) -> Range<u32> {
        let extents = self.0[column][layers(inner, outer)].iter();
        let [top, bottom] =
            extents.fold(NO_ROWS, |[top, bottom], it| [top.min(it[0]), bottom.max(it[1])]);
        top.into()..bottom.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_rows_at_the_distance_are_given() {
        let [low, high] = [colour::rgb(40, 0, 0), colour::rgb(200, 150, 0)];
        let index = ReliefIndex::new(&[0, low, high, low, high, 0, 0, 0], 4);
        assert_eq!([[0, 9], [160, 170], [30, 150]].map(|it| index.rows(0, it)), [1..4, 2..3, 1..4]);
        assert_eq!(index.rows(1, [200, 255]), 0..1);
        assert!(index.rows(0, [60, 140]).is_empty() && index.rows(1, [0, 100]).is_empty());
    }
}
