//! Paints the wall that ends each column: it is read by columns and written by rows.

use super::band::Band;
use super::columns::Columns;
use super::upended::Upended;
use crate::engine::pixels::colour;
use crate::engine::pixels::lanes::Lanes;
use crate::engine::render::marks::Marker;
use fearless_simd::prelude::*;

#[inline(always)]
pub fn paint<S: Simd, M: Marker>(lanes: Lanes<S>, columns: &Columns<'_>, band: &mut Band<'_, M>) {
    let (count, mut upended) = (Lanes::<S>::COUNT, Upended::default());
    for (index, group) in columns.strips.chunks_exact(count).enumerate() {
        let x = index * count;
        let (tops, bottoms) = (lanes.load(&columns.tops, x), lanes.load(&columns.bottoms, x));
        let rows = band.clip(&(tops.reduce_min() as i32..bottoms.reduce_max() as i32));
        if rows.is_empty() {
            continue;
        }
        upended.resize(count, rows.len());
        for (i, &strip) in group.iter().enumerate() {
            let (column, mut y) =
                (&mut upended.column(i)[..rows.len().next_multiple_of(count)], rows.start);
            let wash = columns.washes.get(x + i);
            for register in column.chunks_exact_mut(count) {
                let mut texels = strip.read(lanes, y, 1);
                if let Some(wash) = wash {
                    texels = wash.light(lanes, texels, y, 1);
                }
                lanes.store(texels | colour::BLACK, register, 0);
                y += count as i32;
            }
        }
        let shared = tops.reduce_max() as i32..bottoms.reduce_min() as i32;
        let (corner, stride) = (band.index(x, rows.start), band.stride);
        let pixels = &mut band.pixels[corner..];
        for first in rows.clone().step_by(count) {
            let (above, end) = ((first - rows.start) as usize, first + count as i32);
            let is_whole = shared.start <= first && end <= shared.end.min(rows.end);
            for (i, &row) in upended.rows(lanes, above)[..count].iter().enumerate() {
                let (at, y) = ((above + i) * stride, first + i as i32);
                if is_whole {
                    lanes.store(row, pixels, at);
                } else if y < rows.end {
                    let is_wall = tops.simd_le(y as u32) & bottoms.simd_gt(y as u32);
                    lanes.store(is_wall.select(row, lanes.load(pixels, at)), pixels, at);
                }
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
