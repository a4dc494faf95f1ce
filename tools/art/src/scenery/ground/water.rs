//! Still, dark water. It is calm so that the viewer's reflections show in it.

use crate::canvas::*;
use crate::scenery::{Gallery, cell};
use crate::sdf::{Vec3, sin_cos};

const FRAMES: u32 = 16;
/// Each wave's crests to a cell, eastward and southward. Whole numbers make the picture tile.
const SWELL: [(i32, i32); 4] = [(1, 1), (-2, 1), (1, -2), (0, 1)];
const RIPPLES: [(i32, i32); 8] =
    [(3, 2), (-2, 4), (1, -5), (-5, -1), (4, -3), (-3, -5), (6, 3), (-1, 7)];

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.series("water", FRAMES, |frame| water(f64::from(frame * 360) / f64::from(FRAMES)));
}

/// The height of `waves` at `p`, within -1..1.
fn height(waves: &[(i32, i32)], p: Vec3, phase: f64) -> f64 {
    let wave = |(i, &crests): (i32, &(i32, i32))| {
        sin_cos(p.dot(crests.into()) * 360.0 / 128.0 + phase + f64::from(i * i * 67)).0
    };
    (0..).zip(waves).map(wave).sum::<f64>() / waves.len() as f64
}

fn water(phase: f64) -> Canvas {
    let mut canvas = cell();
    canvas.wash(|p: Vec3| {
        let swell = height(&SWELL, p, phase);
        let ripple = height(&RIPPLES, p + Vec3::new(5.0, 4.0, 0.0) * swell, phase) + 0.2 * swell;
        let sheen = (fade(ripple, -0.4, 0.6) * 6.0).round() / 6.0;
        let body = rgb(0x0a2840).alpha(0.82).mix(rgb(0x205c7c).alpha(0.86), sheen * sheen);
        // Light lies along one height of the ripples, and only where the swell lifts them.
        let crest = fade((ripple - 0.24).abs(), 0.07, 0) * fade(swell, -0.35, 0.6);
        let glint = fade(ripple, 0.68, 0.76);
        rgb(0x90d0e8).alpha(((crest * 0.55 + glint * 0.7) * 8.0).round() / 8.0).over(body)
    });
    canvas
}
