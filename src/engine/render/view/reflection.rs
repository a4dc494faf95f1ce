//! What water mirrors: the view upside down, at about the resolution of the 320×200 screen.

use super::columns::{Columns, rank};
use super::object::{Object, Whereabouts};
use super::pools::Pools;
use super::slice::SpacedRows;
use super::upended::Upended;
use crate::engine::art::Series;
use crate::engine::pixels::lanes::{Lanes, PADDING};
use crate::engine::pixels::{Image, Rgba, colour, nearest};
use crate::engine::render::camera::{Camera, WATER_LEVEL};
use fearless_simd::prelude::*;
use std::ops::Range;

/// How far a ripple moves a row sideways, for each row that it has come.
const RIPPLE: [i32; 12] = [0, 1, 2, 2, 1, 0, 0, -1, -2, -2, -1, 0];
const MARGIN: usize = 2;
/// How much of it shows, in 255ths, at no depth and for each half-cell more: water is seen into
/// at one's feet, and off from afar.
const SHEEN: [f64; 2] = [70.0, 14.0];

pub struct Reflection {
    /// From the bottom of the view up to the farthest ground, and so the right way up again.
    /// With [`MARGIN`] to the left, and more to the right.
    image: Image,
    /// The view's pixels for each of its own, each way.
    coarseness: i32,
    /// The view's bottom, in its own rows.
    bottom: i32,
    beat: usize,
}

impl Reflection {
    pub fn new<S: Simd>(
        lanes: Lanes<S>,
        camera: &Camera,
        columns: &Columns<'_>,
        objects: &[Object<'_>],
        pools: Option<&Pools<'_>>,
        tick: u64,
    ) -> Self {
        let coarseness = (camera.scale + 1) / 2;
        let (width, bottom) =
            ((camera.width / coarseness + 1) as usize + 2 * MARGIN, camera.height / coarseness);
        let height = (bottom + 1 - camera.row(0.0, camera.far) / coarseness) as usize;
        let image = Image::filled(width + PADDING, height, colour::BLACK);
        let beat = (tick / Series::FRAME_TICKS) as usize % RIPPLE.len();
        let (mut reflection, mut upended) =
            (Self { image, coarseness, bottom, beat }, Upended::default());
        let slices: Vec<_> = columns.slices().collect();
        let figures: Vec<_> =
            objects.iter().filter(|it| matches!(it.whereabouts, Whereabouts::Figure(..))).collect();
        for left in (0..width).step_by(Lanes::<S>::COUNT) {
            upended.fill(Lanes::<S>::COUNT, height, colour::BLACK);
            for x in left..width.min(left + Lanes::<S>::COUNT) {
                let at =
                    ((x as i32 - MARGIN as i32) * coarseness).clamp(0, camera.width - 1) as usize;
                let (wall, column) = (columns.wall_slice(at), upended.column(x - left));
                for slice in [&wall].into_iter().chain(slices[at].iter().rev()) {
                    let (start, rows) = reflection.mirror(camera, slice.depth, &slice.rows);
                    slice.lay(lanes, camera, rows, &mut column[start..], None);
                }
                for figure in figures.iter().filter(|it| rank(it.depth) < columns.depths[at]) {
                    reflection.lay_figure(figure, camera, pools, at as i32, column);
                }
            }
            let pixels = &mut reflection.image.pixels_mut()[left..];
            lanes.0.vectorize(
                #[inline(always)]
                || upended.store(lanes, pixels, width + PADDING),
            );
        }
        reflection
    }

    /// Of something that stands at a depth: the rows whose images are kept, and where those start.
    fn mirror(&self, camera: &Camera, depth: f64, rows: &Range<i32>) -> (usize, SpacedRows) {
        // The sum of a row and its mirror image.
        let axis = nearest(2.0 * camera.y(WATER_LEVEL / 2.0, depth));
        let (first, spacing) = (rows.start.max(axis - camera.height + 1), self.coarseness);
        let first = first + (axis - first).rem_euclid(spacing);
        let start = ((self.bottom - (axis - first) / spacing) as usize).min(self.image.height());
        let count = (first..rows.end.min(axis / 2)).len().div_ceil(spacing as usize);
        (start, SpacedRows { first, spacing, count: count.min(self.image.height() - start) })
    }

    /// Its share, if it has any, of the view's column `x`.
    fn lay_figure(
        &self,
        figure: &Object<'_>,
        camera: &Camera,
        pools: Option<&Pools<'_>>,
        x: i32,
        column: &mut [Rgba],
    ) {
        let (area, image) = (figure.area.moved(0, -camera.lens.area.top), figure.picture.image());
        if !(area.left..area.right()).contains(&x) {
            return;
        }
        let (start, rows) = self.mirror(camera, figure.depth, &(area.top..area.bottom()));
        let source = |at: i32, source, side: i32| Image::sample(at as usize, source, side as usize);
        let (across, gains) =
            (source(x - area.left, image.width(), area.width), figure.gains_under(pools));
        for (index, under) in (0..).zip(&mut column[start..][..rows.count]) {
            let y = rows.first + index * rows.spacing - area.top;
            let bytes = image.at(across, source(y, image.height(), area.height)).to_le_bytes();
            let shaded = |i: usize| ((u32::from(bytes[i]) * gains[i]) >> 16).min(255) as u8;
            *under = colour::over(
                Rgba::from_le_bytes([shaded(0), shaded(1), shaded(2), shaded(3)]),
                *under,
            );
        }
    }

    /// What one row of water mirrors.
    #[inline(always)]
    pub fn row(&self, y: i32, depth: f64) -> MirroredRow<'_> {
        // Ripples are as far apart on the ground near and far, and so closer on the screen afar.
        let wave = RIPPLE[((depth * 26.0) as usize + self.beat) % RIPPLE.len()];
        let wave = if depth < 5.0 { wave } else { wave / 2 };
        let row = ((self.bottom - y / self.coarseness) as usize).min(self.image.height() - 1);
        MirroredRow {
            pixels: &self.image.row(row)[MARGIN.saturating_add_signed(wave as isize)..],
            step: 65_536u32.div_ceil(self.coarseness as u32),
            sheen: (SHEEN[0] + SHEEN[1] * depth) as u32,
        }
    }
}

pub struct MirroredRow<'a> {
    pixels: &'a [Rgba],
    /// For each of the view's columns, in 65536ths of a pixel.
    step: u32,
    sheen: u32,
}

impl MirroredRow<'_> {
    /// Lays it over a register of water that starts at column `x`.
    #[inline(always)]
    pub fn over<S: Simd>(&self, lanes: Lanes<S>, water: S::u32s, x: usize) -> S::u32s {
        let sources = ((lanes.ramp() + x as u32) * self.step) >> 16;
        let first = (x as u32 * self.step) >> 16;
        let mirrored = lanes.pick(self.pixels, first as usize, sources - first);
        lanes.mixed(water, mirrored, lanes.splat(self.sheen))
    }
}
