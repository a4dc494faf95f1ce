//! One column's share of something that stands between the eye and that column's wall.

use super::pools::{HEIGHTS, LightColumn};
use crate::engine::pixels::lanes::Lanes;
use crate::engine::pixels::{Mip, Rgba, Shade, Texels, colour, nearest};
use crate::engine::render::camera::Camera;
use crate::engine::render::marks::MarkSource;
use fearless_simd::prelude::*;
use std::ops::Range;

/// A value that changes evenly with depth, or with the row.
#[derive(Clone, Copy)]
pub struct Linear {
    pub start: f64,
    pub rate: f64,
}

impl Linear {
    #[inline]
    pub fn at(self, depth: f64) -> f64 {
        self.start + self.rate * depth
    }

    /// Where it has this value.
    #[inline]
    pub fn reaching(self, value: f64) -> f64 {
        (value - self.start) / self.rate
    }

    /// The part of `depths` in which it is within `values`. Empty if there is none.
    #[inline]
    pub fn within(self, values: Range<f64>, depths: &Range<f64>) -> Range<f64> {
        let per_value = 1.0 / self.rate;
        let (a, b) =
            ((values.start - self.start) * per_value, (values.end - self.start) * per_value);
        a.min(b).max(depths.start)..a.max(b).min(depths.end)
    }
}

/// A column of texels, stretched down the screen.
#[derive(Clone, Copy)]
pub struct Strip<'a> {
    pub texels: &'a Texels,
    /// At row 0 and from row to row, in 65536ths of a texel. They wrap.
    pub start: u32,
    pub step: u32,
}

impl Strip<'_> {
    #[inline(always)]
    fn position(&self, row: i32) -> u32 {
        self.start.wrapping_add(self.step.wrapping_mul(row as u32))
    }

    /// Those of its rows that show some of its texels.
    pub fn rows_showing(&self, texels: Range<u32>, rows: &Range<i32>) -> Range<i32> {
        let first = self.position(rows.start);
        let row = |texel: u32| {
            let further = (texel << 16).saturating_sub(first).div_ceil(self.step.max(1));
            rows.start + further.min(rows.len() as u32) as i32
        };
        row(texels.start)..row(texels.end)
    }

    /// The texels of every `spacing`th row from one down. Those past its ends are of no account.
    #[inline(always)]
    pub fn read<S: Simd>(&self, lanes: Lanes<S>, row: i32, spacing: i32) -> S::u32s {
        let (first, step) = (self.position(row), self.step.wrapping_mul(spacing as u32));
        let from = ((first as i32) >> 16).clamp(0, 255) as u32;
        let indices = (lanes.ramp() * step + first) >> 16;
        if step <= 1 << 16 {
            lanes.pick_near(self.texels, from as usize, indices - from)
        } else if step < 2 << 16 {
            lanes.pick(self.texels, from as usize, indices - from)
        } else {
            lanes.gather(self.texels, indices)
        }
    }
}

/// The coloured light that falls on a column.
#[derive(Clone, Copy)]
pub struct Wash {
    pub column: LightColumn,
    /// Into that, at row 0 and from row to row, in 65536ths.
    pub start: i32,
    pub step: i32,
}

impl Wash {
    /// The highest position that still has an entry above it.
    const TOP: i32 = ((HEIGHTS as i32 - 1) << 16) - 1;

    #[inline]
    pub fn new(column: LightColumn, camera: &Camera, depth: f64) -> Self {
        let (floor, ceiling) = (camera.y(0.0, depth), camera.y(1.0, depth));
        let per_row = f64::from(Self::TOP) / (floor - ceiling);
        Self { column, start: nearest((floor - 0.5) * per_row), step: -nearest(per_row) }
    }

    /// Lights the texels of every `spacing`th row from one down, and makes them opaque.
    #[inline(always)]
    pub fn light<S: Simd>(
        &self,
        lanes: Lanes<S>,
        texels: S::u32s,
        row: i32,
        spacing: i32,
    ) -> S::u32s {
        let first = (self.start + self.step * row) as u32;
        let positions: S::i32s = (lanes.ramp() * (self.step * spacing) as u32 + first).bitcast();
        let positions: S::u32s = positions.max(0).min(Self::TOP).bitcast();
        let below = positions >> 16;
        let gains = [lanes.look_up(&self.column, below), lanes.look_up(&self.column, below + 1)];
        lanes.lit_between(texels, gains, positions >> 8 & 255)
    }
}

pub enum Paint<'a> {
    Upright(Strip<'a>),
    /// With a shadow, in percent, by row.
    Shaft(Strip<'a>, Linear),
    /// Only the texels that the second strip, a relief, leaves flat on the wall.
    Unraised(Strip<'a>, Strip<'a>),
    /// Only those that it raises to somewhere between two distances from the wall.
    Raised(Strip<'a>, Strip<'a>, [u8; 2]),
    /// A level surface, with its texture's coordinates by depth.
    Flat {
        mip: &'a Mip,
        shade: Shade,
        height: f64,
        u: Linear,
        v: Linear,
    },
}

pub struct Slice<'a> {
    /// It hides the objects that are further away than this.
    pub depth: f64,
    pub rows: Range<i32>,
    pub origin: MarkSource,
    pub paint: Paint<'a>,
    pub wash: Option<Wash>,
    /// What shows over it in any light.
    pub glow: Option<Strip<'a>>,
}

/// Some evenly spaced rows of the viewport.
#[derive(Clone, Copy)]
pub struct SpacedRows {
    pub first: i32,
    pub spacing: i32,
    pub count: usize,
}

impl Slice<'_> {
    /// Lays some of its rows over a padded column of pixels. `mark` is told each row that it paints.
    #[inline(never)]
    pub fn lay<S: Simd>(
        &self,
        lanes: Lanes<S>,
        camera: &Camera,
        rows: SpacedRows,
        column: &mut [Rgba],
        mut mark: Option<&mut dyn FnMut(i32)>,
    ) {
        lanes.0.vectorize(
            #[inline(always)]
            || {
                let mut at = 0;
                while at < rows.count {
                    let first = rows.first + at as i32 * rows.spacing;
                    let rest = SpacedRows { first, count: rows.count - at, ..rows };
                    self.lay_register(lanes, camera, rest, &mut column[at..], &mut mark);
                    at += Lanes::<S>::COUNT;
                }
            },
        );
    }

    #[inline(always)]
    fn lay_register<S: Simd>(
        &self,
        lanes: Lanes<S>,
        camera: &Camera,
        rows @ SpacedRows { first, spacing, count }: SpacedRows,
        column: &mut [Rgba],
        mark: &mut Option<&mut dyn FnMut(i32)>,
    ) {
        // The other rows belong to another slice, glow and all.
        let mut is_own = lanes.ramp().simd_lt(count as u32);
        let texels = match &self.paint {
            Paint::Upright(strip) => strip.read(lanes, first, spacing),
            Paint::Unraised(strip, relief) => {
                is_own &= (relief.read(lanes, first, spacing) >> 24).simd_eq(0);
                strip.read(lanes, first, spacing)
            }
            Paint::Raised(strip, relief, [inner, outer]) => {
                let shape = relief.read(lanes, first, spacing);
                is_own &= (shape >> 24).simd_gt(0)
                    & (shape >> 8 & 255).simd_le(u32::from(*outer))
                    & (shape & 255).simd_ge(u32::from(*inner));
                if !is_own.any_true() {
                    return;
                }
                strip.read(lanes, first, spacing)
            }
            Paint::Shaft(..) | Paint::Flat { .. } => {
                let mut texels = lanes.splat(0);
                self.paint.read_singly(camera, rows, texels.as_mut_slice());
                texels
            }
        };
        let (texels, mut glow) = (is_own.select(texels, lanes.splat(0)), lanes.splat(0));
        if self.glow.is_none() && !(texels >> 24).simd_gt(0).any_true() {
            return;
        }
        let lit = match &self.wash {
            Some(wash) => wash.light(lanes, texels, first, spacing),
            None => texels,
        };
        let mut pixels = lanes.mixed(lanes.load(column, 0), lit, texels >> 24);
        if let Some(strip) = &self.glow {
            glow = is_own.select(strip.read(lanes, first, spacing), glow);
            pixels = lanes.over(glow, pixels);
        }
        lanes.store(pixels, column, 0);
        if let Some(mark) = mark {
            let drawn = ((texels | glow) >> 24).simd_gt(0).to_bitmask();
            for lane in (0..Lanes::<S>::COUNT as i32).filter(|lane| drawn >> lane & 1 == 1) {
                mark(first + lane * spacing);
            }
        }
    }
}

impl Paint<'_> {
    /// For the kinds that work out each row on its own.
    fn read_singly(&self, camera: &Camera, rows: SpacedRows, texels: &mut [Rgba]) {
        for (index, texel) in texels.iter_mut().enumerate().take(rows.count) {
            let y = rows.first + index as i32 * rows.spacing;
            match *self {
                Self::Shaft(strip, shadow) => {
                    let plain = strip.texels[usize::from((strip.position(y) >> 16) as u8)];
                    *texel = colour::shadowed(plain, (shadow.at(y.into()) as u32).min(100));
                }
                Self::Flat { mip, shade, height, u, v } => {
                    let (depth, _) = camera.depth_at(height, y);
                    let row = (v.at(depth) * f64::from(mip.height as i32)) as u32 as usize;
                    *texel = mip.column(shade, u.at(depth))[row.min(mip.height - 1)];
                }
                Self::Upright(_) | Self::Unraised(..) | Self::Raised(..) => {}
            }
        }
    }
}
