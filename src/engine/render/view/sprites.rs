//! Paints the objects and the slices together, far to near, so that each hides what is behind it.

use super::band::{Band, overlap};
use super::columns::{Columns, rank};
use super::object::Object;
use super::pools::Pools;
use super::slice::{Slice, SpacedRows};
use super::upended::Upended;
use crate::engine::pixels::lanes::{Lanes, MOST_LANES, PADDING};
use crate::engine::pixels::{Rgba, colour};
use crate::engine::render::camera::Camera;
use crate::engine::render::marks::{MarkSource, Marker, Surface};
use crate::engine::render::placement;
use fearless_simd::prelude::*;
use std::ops::Range;

/// The slices that are still to be painted.
struct Waiting<'a> {
    /// By column; the last is the farthest.
    slices: Vec<&'a [Slice<'a>]>,
    /// The [`rank`] of that one.
    farthest: Vec<u32>,
    upended: Upended,
}

impl<'a> Waiting<'a> {
    fn new(columns: &'a Columns<'a>) -> Self {
        let slices: Vec<_> = columns.slices().collect();
        let mut farthest = Vec::with_capacity(slices.len() + MOST_LANES);
        farthest
            .extend(slices.iter().map(|slices| slices.last().map_or(0, |slice| rank(slice.depth))));
        farthest.extend([0; MOST_LANES]);
        Self { slices, farthest, upended: Upended::default() }
    }

    /// In a register's width of columns from `x`.
    #[inline(always)]
    fn paint_beyond<S: Simd, M: Marker>(
        &mut self,
        lanes: Lanes<S>,
        depth: u32,
        x: usize,
        camera: &Camera,
        band: &mut Band<'_, M>,
    ) {
        if !lanes.load(&self.farthest, x).simd_gt(depth).any_true() {
            return;
        }
        let mut due = [&[][..]; MOST_LANES];
        let rows = self.take_beyond(depth, x, &mut due[..Lanes::<S>::COUNT], &band.rows);
        if rows.is_empty() {
            return;
        }
        let (corner, stride) = (band.index(x, rows.start), band.stride);
        self.upended.load(lanes, &band.pixels[corner..], stride, rows.len());
        for (lane, slices) in due[..Lanes::<S>::COUNT].iter().enumerate() {
            for slice in slices.iter().rev() {
                let own = overlap(&slice.rows, &rows);
                if !own.is_empty() {
                    let id = band.marker.begin(slice.origin, None);
                    let mut mark = |y| band.marker.mark(id, x + lane, y);
                    let column =
                        &mut self.upended.column(lane)[(own.start - rows.start) as usize..];
                    let own = SpacedRows { first: own.start, spacing: 1, count: own.len() };
                    slice.lay(lanes, camera, own, column, M::IS_ON.then_some(&mut mark));
                }
            }
        }
        self.upended.store(lanes, &mut band.pixels[corner..], stride);
    }

    /// Moves to `due` those of each column from `x`, and gives the rows of a band that they reach.
    fn take_beyond(
        &mut self,
        depth: u32,
        x: usize,
        due: &mut [&'a [Slice<'a>]],
        band: &Range<i32>,
    ) -> Range<i32> {
        let mut reached = band.end..band.start;
        for ((due, slices), farthest) in
            due.iter_mut().zip(&mut self.slices[x..]).zip(&mut self.farthest[x..])
        {
            let mut nearer = *slices;
            while *farthest > depth
                && let Some((slice, rest)) = nearer.split_last()
            {
                let rows = overlap(&slice.rows, band);
                if !rows.is_empty() {
                    reached = reached.start.min(rows.start)..reached.end.max(rows.end);
                }
                (nearer, *farthest) = (rest, rest.last().map_or(0, |next| rank(next.depth)));
            }
            (*slices, *due) = slices.split_at(nearer.len());
        }
        reached
    }
}

#[inline(always)]
pub fn paint_with_slices<S: Simd>(
    lanes: Lanes<S>,
    objects: &[Object<'_>],
    camera: &Camera,
    pools: Option<&Pools<'_>>,
    columns: &Columns<'_>,
    band: &mut Band<'_, impl Marker>,
) {
    let (mut waiting, count) = (Waiting::new(columns), Lanes::<S>::COUNT);
    for (index, object) in objects.iter().enumerate() {
        let area = object.area.moved(0, -camera.lens.area.top);
        let rows = band.clip(&(area.top..area.bottom().min(object.cut_off - camera.lens.area.top)));
        if rows.is_empty() {
            continue;
        }
        let (cell, depth) = (object.whereabouts.cell(), rank(object.depth));
        let id = band.marker.begin(MarkSource { surface: Surface::Objects, cell }, Some(index));
        let across = overlap(&(area.left..area.right()), &(0..camera.width));
        for x in across.clone().step_by(count) {
            let (inside, x) = (lanes.ramp().simd_lt((across.end - x) as u32), x as usize);
            let shows = inside & lanes.load(&columns.depths, x).simd_gt(depth);
            if !shows.any_true() {
                continue;
            }
            waiting.paint_beyond(lanes, depth, x, camera, band);
            let offset = [(x as i32 - area.left) as usize, (rows.start - area.top) as usize];
            let stripe = Stripe { lanes, object, x, rows: rows.clone(), offset, shows };
            match object.plain_row {
                Some(row) => stripe.prepared(row, id, band),
                None => stripe.stretched(object.gains_under(pools), id, band),
            }
        }
    }
    for x in (0..columns.walls.len()).step_by(count) {
        waiting.paint_beyond(lanes, 0, x, camera, band);
    }
}

/// A register's width of an object, from top to bottom.
struct Stripe<'a, S: Simd> {
    lanes: Lanes<S>,
    object: &'a Object<'a>,
    x: usize,
    rows: Range<i32>,
    /// Where it starts in the object.
    offset: [usize; 2],
    /// The columns that no wall hides.
    shows: S::mask32s,
}

impl<S: Simd> Stripe<'_, S> {
    /// From a sprite that was scaled and darkened once for its row.
    #[inline(always)]
    fn prepared<M: Marker>(&self, row: i32, id: M::Id, band: &mut Band<'_, M>) {
        let (width, height) = (self.object.area.width as usize, self.object.area.height as usize);
        let sprite = self.object.picture.at_row(row as usize, |image| {
            image
                .resampled(width, height)
                .mapped(|pixel| colour::shadowed(pixel, placement::shadow(row)))
        });
        let (mut from, mut at) =
            (self.offset[1] * width + self.offset[0], band.index(self.x, self.rows.start));
        let (stride, pixels, marker) = (band.stride, &mut *band.pixels, &mut *band.marker);
        for y in self.rows.clone() {
            self.blend(self.lanes.load(sprite, from), y, &mut pixels[at..], id, marker);
            (from, at) = (from + width, at + stride);
        }
    }

    /// From the source picture, at any size and in any light.
    #[inline(always)]
    fn stretched<M: Marker>(&self, gains: [u32; 4], id: M::Id, band: &mut Band<'_, M>) {
        let (lanes, &Object { picture, area, .. }) = (self.lanes, self.object);
        let image = picture.image();
        let (across, down) =
            (Sampling::new(image.width(), area.width), Sampling::new(image.height(), area.height));
        let (first, mut offsets) = (across.at(self.offset[0]), lanes.splat(0));
        for (lane, offset) in offsets.as_mut_slice().iter_mut().enumerate() {
            *offset = (across.at(self.offset[0] + lane) - first) as u32;
        }
        let is_narrow = (offsets.reduce_max() as usize) < 4 * Lanes::<S>::COUNT;
        let (mut made_from, mut top, mut is_clear) = (usize::MAX, lanes.splat(0), true);
        let (corner, stride) = (band.index(self.x, self.rows.start), band.stride);
        let (under, marker) = (&mut band.pixels[corner..], &mut *band.marker);
        for (index, y) in self.rows.clone().enumerate() {
            // An enlarged sprite shows each of its rows several times.
            let from = down.at(self.offset[1] + index) * image.width() + first;
            if std::mem::replace(&mut made_from, from) != from {
                let pixels = if is_narrow && from + PADDING <= image.pixels().len() {
                    lanes.pick_far(image.pixels(), from, offsets)
                } else {
                    lanes.gather(image.pixels(), offsets + from as u32)
                };
                is_clear = !(pixels >> 24).simd_gt(0).any_true();
                if !is_clear {
                    top = lanes.amplified(pixels, gains);
                }
            }
            if !is_clear {
                self.blend(top, y, &mut under[index * stride..], id, marker);
            }
        }
    }

    #[inline(always)]
    fn blend<M: Marker>(
        &self,
        top: S::u32s,
        y: i32,
        pixels: &mut [Rgba],
        id: M::Id,
        marker: &mut M,
    ) {
        let (lanes, top) = (self.lanes, self.shows.select(top, self.lanes.splat(0)));
        lanes.store(lanes.over(top, lanes.load(pixels, 0)), pixels, 0);
        if M::IS_ON {
            let drawn = (self.x..).zip(top.as_slice()).filter(|(_, top)| colour::alpha(**top) > 0);
            drawn.for_each(|(x, _)| marker.mark(id, x, y));
        }
    }
}

/// `⌊(2d + 1)·source / (2·scaled)⌋` without a division for each `d`. It has enough bits to be
/// exact for the largest sprite at the highest resolution.
struct Sampling(u64);

impl Sampling {
    const BITS: u32 = 40;

    #[inline(always)]
    fn new(source: usize, scaled: i32) -> Self {
        Self(((source as u64) << Self::BITS).div_ceil(2 * scaled as u64))
    }

    #[inline(always)]
    fn at(&self, d: usize) -> usize {
        (((2 * d as u64 + 1) * self.0) >> Self::BITS) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sampling_is_exact() {
        let small = (1..70).flat_map(|source| (1..70).map(move |scaled| (source, scaled)));
        for (source, scaled) in small.chain([(4096, 108_789), (4095, 65_520), (3, 108_789)]) {
            let sampling = Sampling::new(source, scaled as i32);
            assert!((0..scaled).all(|d| sampling.at(d) == (2 * d + 1) * source / (2 * scaled)));
        }
    }
}
