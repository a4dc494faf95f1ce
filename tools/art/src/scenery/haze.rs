//! The shimmer of a teleporter.

use super::{Gallery, wall_face};
use crate::canvas::*;
use crate::sdf::{Place, Vec3, sin_cos, star};

const FRAMES: u32 = 8;

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.series("haze", FRAMES, |frame| haze(f64::from(frame) / f64::from(FRAMES)));
}

/// Curtains of light and rising motes, which repeat as `time` goes from 0 to 1.
fn haze(time: f64) -> Canvas {
    let mut canvas = wall_face();
    canvas.wash(|p: Vec3| {
        let wave = |across: f64, up: f64| sin_cos(p.x * across + p.y * up + time * 360.0).0;
        let swayed = p.x + 4.0 * wave(1.3, 3.4) + 2.0 * wave(-3.1, 6.0);
        let curtain = grain((swayed, 0).into(), 9.0, 3) + 0.4 * grain((swayed, 0).into(), 3.5, 4);
        let within = fade((p.x - 96.0).abs(), 94, 62) * (0.45 + 0.55 * fade(p.y, 0, 110));
        let glow =
            within * (0.5 + 0.3 * curtain + 0.1 * wave(5.0, 4.0) + 0.3 * fade(p.y, 108, 128));
        let glow = (glow * 10.0).round() / 10.0;
        Colour::band(&[0x4038d0, 0x3860f0, 0x3c94ff, 0x70ccff, 0xb8f0ff], glow).alpha(glow * 0.85)
    });
    let mut dice = Dice::new(7);
    for _ in 0..44 {
        let age = (time + dice.between(0, 1)) % 1.0;
        let at = Vec3::new(dice.between(20, 172), dice.between(34, 124) - 28.0 * age, 0.0);
        let size = dice.between(2.5, 6.5) * sin_cos(age * 180.0).0 + 0.5;
        canvas.glow(&circle(at.x, at.y, 0.5), size, rgb(0x90dcff).alpha(0.7));
        canvas.fill(&polygon(&star(4, size, size * 0.28)).at(at), rgb(0xf0fcff));
    }
    canvas
}
