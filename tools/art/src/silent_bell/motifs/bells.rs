//! Bells and their clappers.

use super::wherever;
use crate::billboard::kit::*;
use crate::canvas::polygon;

/// One side of a bell of height 1, from the middle of its mouth up to its crown.
const BELL: [(f64, f64); 13] = [
    (0.0, -1.0),
    (0.58, -1.0),
    (0.58, -0.95),
    (0.5, -0.87),
    (0.42, -0.76),
    (0.365, -0.62),
    (0.33, -0.45),
    (0.315, -0.28),
    (0.3, -0.16),
    (0.26, -0.08),
    (0.19, -0.03),
    (0.1, -0.005),
    (0.0, 0.0),
];

fn bell_profile(height: f64) -> [Vec3; 13] {
    BELL.map(|point| Vec3::from(point) * height)
}

/// A bell that hangs from the origin.
pub fn bell(height: f64) -> Shape {
    lathe(&bell_profile(height))
}

/// A bell as a flat figure, with its loop and its clapper.
pub fn bell_figure(height: f64) -> Shape {
    let hanger = ring(0.09 * height, 0.04 * height).at((0, -0.06 * height));
    let clapper = ball(0.11 * height).at((0, 1.06 * height));
    polygon(&symmetric(&bell_profile(height))).flip_y().and(hanger).and(clapper)
}

/// A clapper of length 1 that hangs by its eye from the origin.
pub fn clapper() -> Shape {
    let shank = taper((0, -0.1), (0, -0.7), 0.035, 0.055).blend(ball(0.14).at((0, -0.73)), 0.08);
    shank.and(taper((0, -0.8), (0, -0.97), 0.04, 0.06)).and(ring(0.085, 0.035))
}

/// A stain down the lit side of what hangs `height` below the origin, such as a [`bell`]. It
/// shows the outline across a dark room.
pub fn gleam(height: f64, metal: Material) -> Model {
    let between = |from: f64, to: f64| {
        let turn = |p: Vec3| libm::atan2(p.x, p.z).to_degrees();
        wherever(move |p| (turn(p) - to).max(from - turn(p)).max(p.y + 0.06 * height))
    };
    let light = |step| restepped(metal, [step; 5]).finished(Finish::Glow);
    between(-90.0, -20.0).of(light(2))
        + between(-56.0, -27.0).of(light(3))
        + between(-43.0, -35.0).of(light(4))
}
