//! One column's share of something that stands between the eye and that column's wall.

use super::band::Band;
use crate::engine::pixels::{Mip, Rgba, Shade, Texels, colour};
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
}

impl Slice<'_> {
    pub fn draw(&self, x: usize, camera: &Camera, band: &mut Band<'_, impl Marker>) {
        let only = |shows: bool, texel: Rgba| if shows { texel } else { colour::CLEAR };
        match self.paint {
            Paint::Upright(strip) => self.fill(x, band, |y| strip.at(y)),
            Paint::Shaft(strip, shadow) => self.fill(x, band, |y| {
                colour::shadowed(strip.at(y), (shadow.at(y.into()) as u32).min(100))
            }),
            Paint::Unraised(strip, relief) => {
                self.fill(x, band, |y| only(colour::alpha(relief.at(y)) == 0, strip.at(y)));
            }
            Paint::Raised(strip, relief, [inner, outer]) => self.fill(x, band, |y| {
                let [front, back, _, alpha] = relief.at(y).to_le_bytes();
                only((alpha > 0) & (back <= outer) & (front >= inner), strip.at(y))
            }),
            Paint::Flat { mip, shade, height, u, v } => self.fill(x, band, |y| {
                let (depth, _) = camera.depth_at(height, y);
                let column = mip.column(shade, u.at(depth));
                let row = (v.at(depth) * mip.height as f64) as usize;
                column[row.min(mip.height - 1)]
            }),
        }
    }

    #[inline]
    fn fill(&self, x: usize, band: &mut Band<'_, impl Marker>, texel: impl Fn(i32) -> Rgba) {
        let id = band.marker.begin(self.origin, None);
        for y in band.clip(&self.rows) {
            let texel = texel(y);
            if colour::alpha(texel) > 0 {
                let pixel = &mut band.pixels[band.index(x, y)];
                *pixel =
                    if colour::alpha(texel) == 255 { texel } else { colour::over(texel, *pixel) };
                band.marker.mark(id, x, y);
            }
        }
    }
}
