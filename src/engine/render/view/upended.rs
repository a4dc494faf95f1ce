//! A register's width of a picture, turned so that each of its columns can be painted as a row.

use crate::engine::pixels::Rgba;
use crate::engine::pixels::lanes::{Lanes, MOST_LANES};
use fearless_simd::prelude::*;

#[derive(Default)]
pub struct Upended {
    pixels: Vec<Rgba>,
    rows: usize,
}

impl Upended {
    /// Leaves room for a register that starts at the last row.
    #[inline(always)]
    fn stride(&self) -> usize {
        self.rows + MOST_LANES
    }

    /// From the top, and padded.
    #[inline(always)]
    pub fn column(&mut self, index: usize) -> &mut [Rgba] {
        let stride = self.stride();
        &mut self.pixels[index * stride..][..stride]
    }

    #[inline]
    pub fn resize(&mut self, columns: usize, rows: usize) {
        self.rows = rows;
        if self.pixels.len() < columns * self.stride() {
            self.pixels.resize(columns * self.stride(), 0);
        }
    }

    pub fn fill(&mut self, columns: usize, rows: usize, colour: Rgba) {
        self.resize(columns, rows);
        self.pixels.fill(colour);
    }

    /// Takes the first columns of some rows, which are `stride` pixels apart.
    #[inline(always)]
    pub fn load<S: Simd>(&mut self, lanes: Lanes<S>, pixels: &[Rgba], stride: usize, rows: usize) {
        let count = Lanes::<S>::COUNT;
        self.resize(count, rows);
        for first in (0..rows).step_by(count) {
            let mut block = [lanes.splat(0); MOST_LANES];
            for (i, row) in block[..count].iter_mut().enumerate() {
                *row = lanes.load(pixels, (first + i).min(rows - 1) * stride);
            }
            for (i, &column) in lanes.transposed(block)[..count].iter().enumerate() {
                lanes.store(column, self.column(i), first);
            }
        }
    }

    /// A register's height of its rows, from `first` down.
    #[inline(always)]
    pub fn rows<S: Simd>(&self, lanes: Lanes<S>, first: usize) -> [S::u32s; MOST_LANES] {
        let mut block = [lanes.splat(0); MOST_LANES];
        for (i, column) in block[..Lanes::<S>::COUNT].iter_mut().enumerate() {
            *column = lanes.load(&self.pixels, i * self.stride() + first);
        }
        lanes.transposed(block)
    }

    /// The reverse of [`Upended::load`].
    #[inline(always)]
    pub fn store<S: Simd>(&self, lanes: Lanes<S>, pixels: &mut [Rgba], stride: usize) {
        let count = Lanes::<S>::COUNT;
        for first in (0..self.rows).step_by(count) {
            for (i, &row) in self.rows(lanes, first)[..count].iter().enumerate() {
                if first + i < self.rows {
                    lanes.store(row, pixels, (first + i) * stride);
                }
            }
        }
    }
}
