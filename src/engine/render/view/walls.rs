//! Paints the wall that ends each column: square blocks are read by column and written by row.

use super::band::Band;
use super::columns::Columns;
use super::pools::HEIGHTS;
use super::slice::{Strip, Wash};
use crate::engine::pixels::colour;
use crate::engine::pixels::lanes::{Lanes, MOST_LANES};
use crate::engine::render::marks::Marker;
use fearless_simd::prelude::*;

#[inline(always)]
pub fn paint<S: Simd, M: Marker>(lanes: Lanes<S>, columns: &Columns<'_>, band: &mut Band<'_, M>) {
    let count = Lanes::<S>::COUNT;
    for (index, group) in columns.strips.chunks_exact(count).enumerate() {
        let x = index * count;
        let (tops, bottoms) = (lanes.load(&columns.tops, x), lanes.load(&columns.bottoms, x));
        let rows = band.clip(&(tops.reduce_min() as i32..bottoms.reduce_max() as i32));
        let shared = tops.reduce_max() as i32..bottoms.reduce_min() as i32;
        for first in rows.clone().step_by(count) {
            let mut block = [lanes.splat(0); MOST_LANES];
            for i in 0..count {
                block[i] = texels(lanes, &group[i], first);
            }
            for (i, wash) in columns.washes.iter().skip(x).take(count).enumerate() {
                let gains = &columns.gains[(x + i) * HEIGHTS..];
                block[i] = lanes.lit(block[i], light(lanes, wash, gains, first));
            }
            let block = lanes.transposed(block);
            for (y, &row) in (first..rows.end).zip(&block[..count]) {
                let (at, mut row) = (band.index(x, y), row | colour::BLACK);
                if !shared.contains(&y) {
                    let is_wall = tops.simd_le(y as u32) & bottoms.simd_gt(y as u32);
                    row = is_wall.select(row, lanes.load(band.pixels, at));
                }
                lanes.store(row, band.pixels, at);
            }
        }
    }
    for (x, wall) in columns.walls.iter().enumerate().filter(|_| M::IS_ON) {
        let (id, rows) = (
            band.marker.begin(wall.origin(), None),
            columns.tops[x] as i32..columns.bottoms[x] as i32,
        );
        band.clip(&rows).for_each(|y| band.marker.mark(id, x, y));
    }
}

/// A column's texels from a row down. Those above and below the wall are of no account.
#[inline(always)]
fn texels<S: Simd>(lanes: Lanes<S>, strip: &Strip<'_>, row: i32) -> S::u32s {
    let first = strip.position(row);
    let from = ((first as i32) >> 16).clamp(0, 255) as u32;
    let indices = (lanes.ramp() * strip.step + first) >> 16;
    if strip.step < 2 << 16 {
        lanes.pick(strip.texels, from as usize, indices - from)
    } else {
        lanes.gather(strip.texels, indices)
    }
}

/// The light on a column from a row down. `gains` starts with those of the wash.
#[inline(always)]
fn light<S: Simd>(lanes: Lanes<S>, wash: &Wash, gains: &[u32], row: i32) -> S::u32s {
    let positions: S::i32s =
        (lanes.ramp() * wash.step as u32 + (wash.start + wash.step * row) as u32).bitcast();
    let positions: S::u32s = positions.max(0).min(Wash::TOP).bitcast();
    let below = positions >> 16;
    lanes.mixed(lanes.pick(gains, 0, below), lanes.pick(gains, 1, below), positions >> 8 & 255)
}
