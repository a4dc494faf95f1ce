//! One column's share of something that stands between the eye and that column's wall.

use super::band::Band;
use super::pools::{HEIGHTS, LightColumn};
use crate::engine::pixels::{Mip, Rgba, Shade, Texels, colour, nearest};
use crate::engine::render::camera::Camera;
use crate::engine::render::marks::{MarkSource, Marker};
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
        let [a, b] = [values.start, values.end].map(|value| (value - self.start) * per_value);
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
    #[inline]
    pub fn position(&self, row: i32) -> u32 {
        self.start.wrapping_add(self.step.wrapping_mul(row as u32))
    }

    #[inline]
    pub fn texel(&self, position: u32) -> Rgba {
        self.texels[usize::from((position >> 16) as u8)]
    }

    #[inline]
    fn at(&self, row: i32) -> Rgba {
        self.texel(self.position(row))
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
    pub const TOP: i32 = ((HEIGHTS as i32 - 1) << 16) - 1;

    #[inline]
    pub fn new(column: LightColumn, camera: &Camera, depth: f64) -> Self {
        let (floor, ceiling) = (camera.y(0.0, depth), camera.y(1.0, depth));
        let per_row = f64::from(Self::TOP) / (floor - ceiling);
        Self { column, start: nearest((floor - 0.5) * per_row), step: -nearest(per_row) }
    }

    #[inline]
    fn at(&self, row: i32) -> Rgba {
        let position = (self.start + self.step * row).clamp(0, Self::TOP) as usize;
        let below = position >> 16;
        colour::mixed(self.column[below], self.column[below + 1], position as u32 >> 8 & 255)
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

impl Slice<'_> {
    pub fn draw(&self, x: usize, camera: &Camera, band: &mut Band<'_, impl Marker>) {
        let id = band.marker.begin(self.origin, None);
        self.each_texel(camera, band.clip(&self.rows), |y, texel| {
            let pixel = &mut band.pixels[band.index(x, y)];
            *pixel = if colour::alpha(texel) == 255 { texel } else { colour::over(texel, *pixel) };
            band.marker.mark(id, x, y);
        });
    }

    /// Gives `put` those of some rows that are not clear, each with its colour.
    #[inline]
    pub fn each_texel(
        &self,
        camera: &Camera,
        rows: impl Iterator<Item = i32>,
        put: impl FnMut(i32, Rgba),
    ) {
        match self.paint {
            Paint::Upright(strip) => self.lit(rows, put, |y| Some(strip.at(y))),
            Paint::Shaft(strip, shadow) => self.lit(rows, put, |y| {
                Some(colour::shadowed(strip.at(y), (shadow.at(y.into()) as u32).min(100)))
            }),
            Paint::Unraised(strip, relief) => {
                self.lit(rows, put, |y| (colour::alpha(relief.at(y)) == 0).then(|| strip.at(y)));
            }
            Paint::Raised(strip, relief, [inner, outer]) => self.lit(rows, put, |y| {
                let [front, back, _, alpha] = relief.at(y).to_le_bytes();
                ((alpha > 0) & (back <= outer) & (front >= inner)).then(|| strip.at(y))
            }),
            Paint::Flat { mip, shade, height, u, v } => self.lit(rows, put, |y| {
                let (depth, _) = camera.depth_at(height, y);
                let column = mip.column(shade, u.at(depth));
                let row = (v.at(depth) * mip.height as f64) as usize;
                Some(column[row.min(mip.height - 1)])
            }),
        }
    }

    /// `texel` gives none for a row that belongs to another slice, glow and all.
    #[inline(always)]
    fn lit(
        &self,
        rows: impl Iterator<Item = i32>,
        mut put: impl FnMut(i32, Rgba),
        texel: impl Fn(i32) -> Option<Rgba>,
    ) {
        let Some(wash) = &self.wash else {
            let texels = rows.filter_map(|y| Some((y, texel(y)?)));
            return texels.filter(|&(_, it)| colour::alpha(it) > 0).for_each(|(y, it)| put(y, it));
        };
        for y in rows {
            let Some(texel) = texel(y) else { continue };
            if colour::alpha(texel) > 0 {
                put(y, colour::lit(texel, wash.at(y)));
            }
            if let Some(glow) = self.glow.map(|it| it.at(y)).filter(|&it| colour::alpha(it) > 0) {
                put(y, glow);
            }
        }
    }
}
