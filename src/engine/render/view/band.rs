//! Some rows of the viewport, which one thread paints.

use crate::engine::pixels::Rgba;
use crate::engine::pixels::lanes::MOST_LANES;
use std::ops::Range;

pub struct Band<'b, M> {
    pub pixels: &'b mut [Rgba],
    pub stride: usize,
    pub rows: Range<i32>,
    pub marker: &'b mut M,
}

impl<'b, M> Band<'b, M> {
    pub fn new(pixels: &'b mut [Rgba], stride: usize, top: usize, marker: &'b mut M) -> Self {
        Self { rows: top as i32..(top + pixels.len() / stride) as i32, pixels, stride, marker }
    }

    /// Those of some rows that are in the band.
    #[inline]
    pub fn clip(&self, rows: &Range<i32>) -> Range<i32> {
        overlap(rows, &self.rows)
    }

    #[inline]
    pub fn index(&self, x: usize, y: i32) -> usize {
        (y - self.rows.start) as usize * self.stride + x
    }

    /// Whether a register that starts within some width of any row stays in the band.
    pub fn has_room_for(&self, width: usize) -> bool {
        self.stride >= width
            && self.pixels.len() + self.stride >= self.rows.len() * self.stride + width + MOST_LANES
    }

    /// From the start of a row to the end of the band.
    #[inline]
    pub fn row(&mut self, y: i32) -> (&mut [Rgba], &mut M) {
        let start = self.index(0, y);
        (&mut self.pixels[start..], self.marker)
    }
}

/// Empty, and perhaps backwards, if they do not meet.
#[inline]
pub fn overlap(a: &Range<i32>, b: &Range<i32>) -> Range<i32> {
    a.start.max(b.start)..a.end.min(b.end)
}
