//! Beams and boards.

use crate::canvas::*;
use crate::sdf::Vec3;

/// A colour of wood, and how high its face lies.
#[derive(Clone, Copy)]
pub struct Timber {
    pub colour: Colour,
    pub top: f64,
}

impl Timber {
    /// A square-ended length with its grain along it. Its look follows from its size and `seed`,
    /// so one that is laid at both edges of a texture joins up.
    pub fn lay(self, canvas: &mut Canvas, from: (i32, i32), to: (i32, i32), width: i32, seed: u32) {
        let (from, to) = (Vec3::from(from), Vec3::from(to));
        let along = (to - from).unit();
        let across = Vec3::new(-along.y, along.x, 0.0);
        let half = across * (f64::from(width) / 2.0);
        let outline = polygon(&[from - half, to - half, to + half, from + half]);
        let tone = 1.0 + Dice::new(seed).spread(0.08);
        canvas.lay(&outline, self.top, 1.6, |p: Vec3| {
            let (length, side) = ((p - from).dot(along), (p - from).dot(across));
            let sway = 1.6 * grain((length, side).into(), 21.0, seed);
            let streak = grain((length * 0.05, side + sway).into(), 1.8, seed + 1);
            self.colour.lit(tone + (streak * 2.0).round() * 0.06)
        });
    }

    pub fn peg(self, canvas: &mut Canvas, x: i32, y: i32) {
        canvas.raise(&circle(x, y, 1.7), 1, 1, self.colour.lit(0.62));
    }
}
