//! The whirl of a teleporter.

use super::{Gallery, wall_face};
use crate::canvas::*;
use crate::sdf::{Place, Vec3, sin_cos, star};

const FRAMES: u32 = 12;
const CENTRE: Vec3 = Vec3::new(96.0, 65.0, 0.0);
const RADII: Vec3 = Vec3::new(60.0, 51.0, 1.0);
const BLUES: [u32; 9] =
    [0x140c48, 0x241884, 0x302cb8, 0x3450e4, 0x387cf8, 0x4ca8ff, 0x7cd4ff, 0xb8f0ff, 0xf4ffff];

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.series("haze", FRAMES, |frame| haze(f64::from(frame) / f64::from(FRAMES)));
}

/// Arms that wind in from a burning rim, and repeat as `time` goes from 0 to 1.
fn haze(time: f64) -> Canvas {
    let mut canvas = wall_face();
    canvas.wash(|p: Vec3| {
        let from_centre = (p - CENTRE).zip(RADII, |length, radius| length / radius);
        let out = from_centre.length();
        let angle = libm::atan2(from_centre.y, from_centre.x).to_degrees();
        let wisps = wisps(angle + 170.0 * out, out, time);
        let edge = out + 0.15 * wisps * fade(out, 0.5, 0.9);
        let arms = sin_cos(3.0 * angle + 900.0 * out.sqrt() - 360.0 * time).0;
        let rim = fade((edge - 0.97).abs(), 0.17, 0);
        let eye = fade(out, 0.36, 0.03);
        let swirl = (0.3 + 0.2 * arms + 0.2 * wisps) * fade(edge, 1.3, 0.9);
        let light = swirl + 0.66 * rim * rim + 0.8 * eye * eye;
        let aura = fade(edge, 1.24, 1.0) * fade(out, 1.27, 1.1);
        let opacity = if edge < 1.03 { 0.68 + 0.3 * light } else { 0.6 * aura * aura };
        Colour::band(&BLUES, if edge < 1.03 { light } else { light.max(0.45) })
            .alpha((opacity * 12.0).round() / 12.0)
    });
    let mut dice = Dice::new(7);
    for _ in 0..22 {
        let age = (time + dice.between(0, 1)) % 1.0;
        let orbit = bearing(dice.between(0, 360) + 50.0 * age, dice.between(0.8, 1.2) - 0.3 * age);
        let at = CENTRE + orbit.zip(RADII, |share, radius| share * radius);
        let size = dice.between(2, 4.5) * sin_cos(age * 180.0).0 + 0.5;
        canvas.fill(&polygon(&star(4, size, size * 0.28)).at(at), rgb(BLUES[8]));
    }
    canvas
}

/// Noise that turns for ever: each of two layers starts again while the other hides it.
fn wisps(angle: f64, out: f64, time: f64) -> f64 {
    let layer = |seed: u32| {
        let age = (time + f64::from(seed) / 2.0) % 1.0;
        clouds(bearing(angle - 70.0 * age, 30.0 * out), 7.0, seed * 5) * sin_cos(age * 180.0).0
    };
    layer(0) + layer(1)
}
