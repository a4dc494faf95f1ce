//! The parts of frames and machines.

use super::OAK;
use crate::billboard::kit::*;

/// A toothed wheel with four spokes, facing the viewer.
pub fn cog(radius: f64, teeth: u32, metal: Material) -> Model {
    let width = radius * 1.55 / f64::from(teeth);
    let tooth = plate(&symmetric(&[(width * 1.15, -2.0), (width * 0.9, 3.8)]), 1.6, 0.3);
    let rim = disc(radius, 2).cut(disc(radius * 0.72, 9));
    let spoke = block((radius * 0.8, radius * 0.11, 1.3), 0.6);
    rim.of(metal)
        + tooth.at((0, radius)).of(metal).wheel(teeth)
        + (spoke.clone().and(spoke.turn_z(90))).of(metal)
        + disc(radius * 0.26, 2.8).of(metal)
}

/// A beam between two points that lie at one depth.
pub fn beam(from: (i32, i32), to: (i32, i32), half_width: f64) -> Model {
    let (from, to) = (Vec3::from(from), Vec3::from(to));
    let span = to - from;
    let timber = block((span.length() / 2.0, half_width, half_width), 0.9).of(OAK);
    timber.turn_z(libm::atan2(span.y, span.x).to_degrees()).at(from + span * 0.5)
}
