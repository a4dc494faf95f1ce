//! Turns heights into light and shade, lit from the upper left.

use super::{BLACK, Canvas, Texel, WHITE};
use crate::sdf::Vec3;

const TOWARD_LIGHT: Vec3 = Vec3::new(-0.42, -0.62, 0.66);
/// Light comes in flat steps, as a pixel artist would lay it.
const STEP: f64 = 0.08;
const AROUND: [(i32, i32); 8] =
    [(3, 0), (2, 2), (0, 3), (-2, 2), (-3, 0), (-2, -2), (0, -3), (2, -2)];

impl Canvas {
    /// Bakes the relief into the colours and leaves the canvas flat.
    pub fn light(&mut self) -> &mut Self {
        let lit = |(x, y)| {
            let light = 1.0 + ((self.light_at(x, y) - 1.0) / STEP).round() * STEP;
            let behind = if light < 1.0 {
                BLACK.alpha(1.0 - light)
            } else {
                WHITE.alpha((light - 1.0) * 0.5)
            };
            Texel { colour: self.texel(x, y).colour.lit(light).over(behind), height: 0.0 }
        };
        self.texels = self.places().map(lit).collect();
        self
    }

    fn light_at(&self, x: i32, y: i32) -> f64 {
        let here = self.texel(x, y).height;
        let above = |dx, dy| self.texel(x + dx, y + dy).height - here;
        let normal = Vec3::new(above(-1, 0) - above(1, 0), above(0, -1) - above(0, 1), 2.0).unit();
        let facing = normal.dot(TOWARD_LIGHT) - TOWARD_LIGHT.z;
        let direct = 1.0 + facing * if facing > 0.0 { 1.15 } else { 0.55 };
        let shadowed = (1..8).any(|i| above(-i * 2 / 3, -i) > f64::from(i) * 1.1 + 0.4);
        let enclosed: f64 = AROUND.iter().map(|&(dx, dy)| above(dx, dy).clamp(0.0, 4.0)).sum();
        (if shadowed { direct.min(1.0) * 0.72 } else { direct }) * (1.0 - enclosed * 0.01)
    }
}
