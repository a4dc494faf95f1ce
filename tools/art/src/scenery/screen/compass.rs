//! The compass dial and its needle.

use super::panels::WELL;
use crate::canvas::*;
use crate::scenery::motifs::BRASS;
use crate::sdf::{Place, Vec3};

pub const NEEDLE_FRAMES: u32 = 16;

pub fn dial(canvas: &mut Canvas, x: f64, y: f64) {
    let centre = Vec3::from((x, y));
    let sheen = |p: Vec3| ((p - centre).unit().dot(bearing(-35, 1)) * 2.5).round();
    canvas.fill(&circle(x, y, 15.6), BLACK.alpha(0.7));
    canvas.fill(&circle(x, y, 14.6), |p| BRASS.lit(0.95 + 0.16 * sheen(p)));
    canvas.fill(&circle(x, y, 13.3), |p| BRASS.lit(0.55 - 0.08 * sheen(p)));
    canvas.fill(&circle(x, y, 12.3), WELL);
    for eighth in 0..8 {
        let at = centre + bearing(eighth * 45, 11.2);
        canvas.dot(at.x as i32, at.y as i32, BRASS.lit(if eighth % 2 == 0 { 1.2 } else { 0.6 }));
    }
}

pub fn needle(frame: u32) -> Canvas {
    let degrees = f64::from(frame * 360) / f64::from(NEEDLE_FRAMES);
    let mut canvas = Canvas::new(21, 21);
    for (turn, colour) in [(180.0, rgb(0xb0b8c8)), (0.0, rgb(0xe03830))] {
        let pointed = |corners: &[(f64, f64)]| {
            polygon(corners).grown(0.15).turn_z(degrees + turn).at((10.5, 10.5))
        };
        canvas.fill(&pointed(&[(0.0, -10.0), (2.9, 0.0), (-2.9, 0.0)]), colour);
        canvas.fill(&pointed(&[(0.7, -7.5), (2.9, 0.0), (0.7, 0.0)]), colour.lit(0.68));
    }
    canvas.fill(&circle(10.5, 10.5, 1.5), BRASS).dot(10, 10, BRASS.lit(1.6));
    canvas
}
