//! Paints the objects and the slices together, far to near, so that each hides what is behind it.

use super::band::{Band, overlap};
use super::columns::{Columns, rank};
use super::object::Object;
use super::slice::Slice;
use crate::engine::pixels::colour;
use crate::engine::pixels::lanes::{Lanes, MOST_LANES, PADDING};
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
}

impl<'a> Waiting<'a> {
    fn new(columns: &'a Columns<'a>) -> Self {
        let slices: Vec<_> = columns.slices().collect();
        let mut farthest = Vec::with_capacity(slices.len() + MOST_LANES);
        farthest
            .extend(slices.iter().map(|slices| slices.last().map_or(0, |slice| rank(slice.depth))));
        farthest.extend([0; MOST_LANES]);
        Self { slices, farthest }
    }

    fn paint_beyond(
        &mut self,
        depth: u32,
        columns: Range<usize>,
        camera: &Camera,
        band: &mut Band<'_, impl Marker>,
    ) {
        for x in columns {
            while self.farthest[x] > depth
                && let Some((slice, nearer)) = self.slices[x].split_last()
            {
                slice.draw(x, camera, band);
                (self.slices[x], self.farthest[x]) =
                    (nearer, nearer.last().map_or(0, |next| rank(next.depth)));
            }
        }
    }
}

#[inline(always)]
pub fn paint_with_slices<S: Simd>(
    lanes: Lanes<S>,
    objects: &[Object<'_>],
    camera: &Camera,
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
            if lanes.load(&waiting.farthest, x).simd_gt(depth).any_true() {
                waiting.paint_beyond(depth, x..x + count, camera, band);
            }
            let offset = [(x as i32 - area.left) as usize, (rows.start - area.top) as usize];
            let stripe = Stripe { lanes, object, x, rows: rows.clone(), offset, shows };
            match object.plain_row {
                Some(row) => stripe.prepared(row, id, band),
                None => stripe.stretched(id, band),
            }
        }
    }
    waiting.paint_beyond(0, 0..columns.walls.len(), camera, band);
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
        let mut from = self.offset[1] * width + self.offset[0];
        for y in self.rows.clone() {
            self.blend(self.lanes.load(sprite, from), y, id, band);
            from += width;
        }
    }

    /// From the source picture, at any size and in any light.
    #[inline(always)]
    fn stretched<M: Marker>(&self, id: M::Id, band: &mut Band<'_, M>) {
        let (lanes, &Object { picture, area, gains, opacity, .. }) = (self.lanes, self.object);
        let (image, [red, green, blue]) = (picture.image(), gains);
        let (across, down) =
            (Sampling::new(image.width(), area.width), Sampling::new(image.height(), area.height));
        let (first, mut offsets) = (across.at(self.offset[0]), lanes.splat(0));
        for (lane, offset) in offsets.as_mut_slice().iter_mut().enumerate() {
            *offset = (across.at(self.offset[0] + lane) - first) as u32;
        }
        let is_narrow = (offsets.reduce_max() as usize) < 4 * Lanes::<S>::COUNT;
        let (mut made_from, mut top) = (usize::MAX, lanes.splat(0));
        for (index, y) in self.rows.clone().enumerate() {
            // An enlarged sprite shows each of its rows several times.
            let from = down.at(self.offset[1] + index) * image.width() + first;
            if std::mem::replace(&mut made_from, from) != from {
                let pixels = if is_narrow && from + PADDING <= image.pixels().len() {
                    lanes.pick_far(image.pixels(), from, offsets)
                } else {
                    lanes.gather(image.pixels(), offsets + from as u32)
                };
                top = lanes.amplified(pixels, [red, green, blue, (opacity + 1) << 8]);
            }
            self.blend(top, y, id, band);
        }
    }

    #[inline(always)]
    fn blend<M: Marker>(&self, top: S::u32s, y: i32, id: M::Id, band: &mut Band<'_, M>) {
        let (lanes, at) = (self.lanes, band.index(self.x, y));
        let (top, pixels) =
            (self.shows.select(top, lanes.splat(0)), &mut band.pixels[at..at + Lanes::<S>::COUNT]);
        lanes.store(lanes.over(top, lanes.load(pixels, 0)), pixels, 0);
        if M::IS_ON {
            let drawn = (self.x..).zip(top.as_slice()).filter(|(_, top)| colour::alpha(**top) > 0);
            drawn.for_each(|(x, _)| band.marker.mark(id, x, y));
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
