//! Crystal that is lit from within.

use super::{flat_glow, wherever};
use crate::billboard::kit::*;

/// From the depths of a crystal to its edges.
pub const ICE_BLUES: [u32; 9] =
    [0x281870, 0x30289c, 0x2c4cc0, 0x2878dc, 0x38a4f0, 0x64ccfc, 0x9ce8ff, 0xd4f8ff, 0xffffff];

/// An upright crystal, lit from within. `shine` lifts it by up to three of the [`ICE_BLUES`].
pub fn crystal(length: f64, radius: f64, shine: usize) -> Model {
    let shoulder = length - 1.5 * radius;
    let tone = |step: usize| flat_glow(ICE_BLUES[(step + shine).min(8)]);
    let above = |level: f64, slant: f64| {
        wherever(move |p| level + slant * p.x + 2.5 * noise(p * 0.3) - p.y)
    };
    // Each of the three faces in view has its own tone, which pales toward the point.
    let face = |(left, right, step, slant): (f64, f64, usize, f64)| -> Model {
        let strip = block(((right - left) * radius / 2.0, 200, 200), 0);
        let strip = strip.at(((right + left) * radius / 2.0, 0));
        let levels = [-9.0, 0.22 * shoulder, 0.5 * shoulder, 0.78 * shoulder];
        let pale = |(i, level)| strip.clone().clip(above(level, slant)).of(tone(step + i));
        levels.into_iter().enumerate().map(pale).sum()
    };
    let faces = [(-2.0, -0.577, 2, -0.9), (-0.577, 0.577, 1, 0.8), (0.577, 2.0, 0, -0.9)];
    let facet = |(from, to, step): (f64, f64, usize)| {
        stencil(&[(from * radius, shoulder), (to * radius, shoulder), (0.0, length + 0.5)])
            .of(tone(step))
    };
    let point = [(-1.4, -0.577, 7), (-0.577, 0.577, 6), (0.577, 1.4, 4)];
    let edge = patch((-0.577 * radius, shoulder * 0.62), 0.5, shoulder * 0.38).of(tone(7));
    let stains = faces.map(face).into_iter().chain(point.map(facet)).sum::<Model>() + edge;
    prism(length, radius).turn_y(-10).of(tone(4)).stained(stains)
}

/// A four-pointed glint.
pub fn sparkle(size: f64) -> Model {
    plate(&star(4, size, size * 0.24), 0.5, 0).of(flat_glow(0xffffff))
}
