//! Reads the texels along a scanline of the ground or the ceiling, a register at a time.

use crate::engine::art::Picture;
use crate::engine::pixels::lanes::Lanes;
use crate::engine::pixels::{Mip, Rgba, Shade, TexelOrder};
use fearless_simd::prelude::*;

/// Positions are in fixed point with this many bits for the part of a cell.
pub const BITS: u32 = 24;
pub const CELL: i32 = 1 << BITS;

/// Part of a span that lies in one cell. Positions are x and y, from the corner of what is nearby.
#[derive(Clone, Copy)]
pub struct GroundRun {
    pub position: [i32; 2],
    pub step: [i32; 2],
    pub footprint: f64,
}

impl GroundRun {
    #[inline(always)]
    pub fn position_after(&self, pixels: i32) -> [i32; 2] {
        [self.position[0] + self.step[0] * pixels, self.position[1] + self.step[1] * pixels]
    }

    /// How many pixels are left before the next cell, or `most`.
    #[inline(always)]
    pub fn length_in_cell(&self, mut most: i32) -> i32 {
        for (position, step) in self.position.into_iter().zip(self.step) {
            if (position + step * (most - 1)) >> BITS != position >> BITS {
                let inside = position & (CELL - 1);
                most = (if step < 0 { inside } else { CELL - 1 - inside }) / step.abs() + 1;
            }
        }
        most
    }
}

/// A texture in the size and the order that suit a run.
pub struct Grain<'a> {
    mip: &'a Mip,
    order: TexelOrder,
}

impl<'a> Grain<'a> {
    #[inline(always)]
    pub fn new(picture: &'a Picture, run: &GroundRun) -> Self {
        let order = match run.step {
            [0, _] => TexelOrder::Columns,
            [_, 0] => TexelOrder::Rows,
            _ => TexelOrder::Blocks,
        };
        Self { mip: picture.square(order).mip(run.footprint), order }
    }

    /// From some pixels into the run.
    #[inline(always)]
    pub fn sampler<S: Simd>(
        &self,
        lanes: Lanes<S>,
        run: &GroundRun,
        skipped: usize,
        shade: Shade,
    ) -> Sampler<'a, S> {
        let side_bits = self.mip.width.trailing_zeros();
        // Steps round toward zero, so that a run never leaves its texture.
        let scaled = |value: i32| (value.abs() >> (BITS - 16 - side_bits)) * value.signum();
        let ordered = |x: i32, y: i32| match self.order {
            TexelOrder::Columns => [scaled(y), scaled(x)],
            _ => [scaled(x), scaled(y)],
        };
        let [x, y] = run.position_after(skipped as i32);
        Sampler {
            lanes,
            texels: self.mip.shaded(shade),
            side_bits,
            is_slanting: self.order == TexelOrder::Blocks,
            position: ordered(x & (CELL - 1), y & (CELL - 1)),
            step: ordered(run.step[0], run.step[1]),
        }
    }
}

/// Reads a run's texels.
pub struct Sampler<'a, S: Simd> {
    pub lanes: Lanes<S>,
    texels: &'a [Rgba],
    side_bits: u32,
    is_slanting: bool,
    /// Along a line and across the lines, in 65536ths of a texel: at the next pixel, and per pixel.
    position: [i32; 2],
    step: [i32; 2],
}

impl<S: Simd> Sampler<'_, S> {
    #[inline(always)]
    pub fn is_straight_and_enlarged(&self) -> bool {
        !self.is_slanting && self.step[0].abs() <= 1 << 16
    }

    /// Moves on along its line. Gives the first texel that a register has of it, and the offsets from that.
    #[inline(always)]
    fn advance(&mut self) -> (i32, S::u32s) {
        let (along, step, count) = (self.position[0], self.step[0], Lanes::<S>::COUNT as i32);
        self.position[0] += step * count;
        let from = along.min(along + step * (count - 1)).max(0) >> 16;
        (from, (self.lanes.ramp() * step as u32 + (along - (from << 16)) as u32) >> 16)
    }

    #[inline(always)]
    pub fn next_straight_and_enlarged(&mut self) -> S::u32s {
        let (line, (from, offsets)) = ((self.position[1] >> 16) << self.side_bits, self.advance());
        self.lanes.pick_near(self.texels, (line + from) as usize, offsets)
    }

    /// The texels past the end of the run are of no account.
    #[inline(always)]
    pub fn next(&mut self) -> S::u32s {
        let (lanes, count) = (self.lanes, Lanes::<S>::COUNT as i32);
        let (across, [step, drift]) = (self.position[1], self.step);
        let (from, offsets) = self.advance();
        self.position[1] += drift * count;
        if !self.is_slanting {
            // A texel is always wider than half a pixel here, or a smaller mip level would be in use.
            let line = (across >> 16) << self.side_bits;
            return lanes.pick(self.texels, (line + from) as usize, offsets);
        }
        let rows = (lanes.ramp() * drift as u32 + across as u32) >> 16;
        if step.abs() * (count - 1) >= (count / 2 - 1) << 16 || drift.abs() * (count - 1) >= 4 << 16
        {
            let indices =
                ((rows & !3) << self.side_bits) + ((offsets + from as u32) << 2) + (rows & 3);
            return lanes.gather(self.texels, indices);
        }
        // Much enlarged, a register's texels lie in a short stretch of two rows of blocks.
        let inside = (offsets << 2) + (rows & 3);
        let last_row = (1 << self.side_bits) - 1;
        let blocks_at = |across: i32| (across >> 16).clamp(0, last_row) & !3;
        let (first, last) = (blocks_at(across), blocks_at(across + drift * (count - 1)));
        let start = |blocks: i32| ((blocks << self.side_bits) + 4 * from) as usize;
        (rows & !3).simd_eq(first as u32).select(
            lanes.pick(self.texels, start(first), inside),
            lanes.pick(self.texels, start(last), inside),
        )
    }
}
