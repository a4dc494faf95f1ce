//! What water mirrors: the view upside down, at about the resolution of the 320×200 screen.

use super::columns::{Columns, rank};
use super::object::{Object, Whereabouts};
use crate::engine::art::Series;
use crate::engine::pixels::lanes::{Lanes, PADDING};
use crate::engine::pixels::{Image, Rgba, colour, nearest};
use crate::engine::render::camera::{Camera, WATER_LEVEL};
use fearless_simd::prelude::*;

/// How far a ripple moves a row sideways, for each row that it has come.
const RIPPLE: [i32; 12] = [0, 1, 2, 2, 1, 0, 0, -1, -2, -2, -1, 0];
const MARGIN: usize = 2;
/// How much of it shows, in 255ths, at no depth and for each half-cell more: water is seen into
/// at one's feet, and off from afar.
const SHEEN: [f64; 2] = [70.0, 14.0];

pub struct Reflection {
    /// With [`MARGIN`] to the left, and more to the right.
    image: Image,
    /// The view's pixels for each of its own, each way.
    coarseness: i32,
    beat: usize,
}

impl Reflection {
    pub fn new(camera: &Camera, columns: &Columns<'_>, objects: &[Object<'_>], tick: u64) -> Self {
        let coarseness = (camera.scale + 1) / 2;
        let [width, height] =
            [camera.width, camera.height].map(|side| (side / coarseness + 1) as usize);
        let image = Image::filled(width + 2 * MARGIN + PADDING, height, colour::BLACK);
        let mut reflection =
            Self { image, coarseness, beat: (tick / Series::FRAME_TICKS) as usize % RIPPLE.len() };
        let slices: Vec<_> = columns.slices().collect();
        let figures: Vec<_> =
            objects.iter().filter(|it| matches!(it.whereabouts, Whereabouts::Figure(..))).collect();
        for x in 0..width + 2 * MARGIN {
            let column = ((x as i32 - MARGIN as i32) * coarseness).clamp(0, camera.width - 1);
            let at = column as usize;
            let wall = columns.wall_slice(at);
            for slice in [&wall].into_iter().chain(slices[at].iter().rev()) {
                let (axis, rows) =
                    reflection.mirror(camera, slice.depth, slice.rows.start, slice.rows.end);
                slice.each_texel(camera, rows, |y, texel| reflection.put(x, axis - y, texel));
            }
            for figure in figures.iter().filter(|it| rank(it.depth) < columns.depths[at]) {
                let (area, image) =
                    (figure.area.moved(0, -camera.lens.area.top), figure.picture.image());
                if (area.left..area.right()).contains(&column) {
                    let (axis, rows) =
                        reflection.mirror(camera, figure.depth, area.top, area.bottom());
                    let source = |at: i32, source, side: i32| {
                        Image::sample(at as usize, source, side as usize)
                    };
                    let across = source(column - area.left, image.width(), area.width);
                    for y in rows {
                        let pixel =
                            image.at(across, source(y - area.top, image.height(), area.height));
                        reflection.put(x, axis - y, figure.shaded(pixel));
                    }
                }
            }
        }
        reflection
    }

    /// For something that stands at a depth: the sum of a row and its mirror image, and those of
    /// its rows whose images are kept.
    fn mirror(
        &self,
        camera: &Camera,
        depth: f64,
        top: i32,
        bottom: i32,
    ) -> (i32, impl Iterator<Item = i32> + use<>) {
        let axis = nearest(2.0 * camera.y(WATER_LEVEL / 2.0, depth));
        let first = top.max(axis - camera.height + 1);
        let first = first + (axis - first).rem_euclid(self.coarseness);
        (axis, (first..bottom.min(axis / 2)).step_by(self.coarseness as usize))
    }

    #[inline]
    fn put(&mut self, x: usize, y: i32, texel: Rgba) {
        let pixel = &mut self.image.row_mut((y / self.coarseness) as usize)[x];
        *pixel = colour::over(texel, *pixel);
    }

    /// Lays it over a register of water that starts at column `x` of a row.
    #[inline(always)]
    pub fn over<S: Simd>(
        &self,
        lanes: Lanes<S>,
        water: S::u32s,
        x: usize,
        y: i32,
        depth: f64,
    ) -> S::u32s {
        // Ripples are as far apart on the ground near and far, and so closer on the screen afar.
        let wave = RIPPLE[((depth * 26.0) as usize + self.beat) % RIPPLE.len()];
        let wave = if depth < 5.0 { wave } else { wave / 2 };
        let step = 65_536u32.div_ceil(self.coarseness as u32);
        let sources = ((lanes.ramp() + x as u32) * step) >> 16;
        let first = (x as u32 * step) >> 16;
        let from = (first as usize + MARGIN).saturating_add_signed(wave as isize);
        let mirrored =
            lanes.pick(self.image.row((y / self.coarseness) as usize), from, sources - first);
        lanes.mixed(water, mirrored, lanes.splat((SHEEN[0] + SHEEN[1] * depth) as u32))
    }
}
