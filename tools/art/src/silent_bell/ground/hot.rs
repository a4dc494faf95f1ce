//! Spilt coals and spilt bronze.

use crate::canvas::*;
use crate::scenery::ground::glowing;
use crate::scenery::{Gallery, cell, numbered};
use crate::sdf::{Shape, Vec3, curve, sin_cos, tube};
use crate::silent_bell::motifs::HEAT;

const FRAMES: u32 = 4;

pub fn add_to(gallery: &mut Gallery) {
    for frame in 0..FRAMES {
        let phase = f64::from(frame * 360 / FRAMES);
        glowing(gallery, &numbered("embers", frame), ash, move || embers(phase));
        glowing(gallery, &numbered("molten", frame), slag, move || molten(phase));
    }
}

/// The middle and the radius of each coal.
fn coals() -> impl Iterator<Item = (Vec3, f64)> {
    let mut dice = Dice::new(8);
    (0..46).map(move |i| {
        let at = bearing(i * 137, 6.0 + f64::from(i) + dice.spread(6)) + (64, 64).into();
        (at, dice.between(1.5, 6.0 - f64::from(i) / 14.0))
    })
}

fn ash() -> Canvas {
    let mut canvas = cell();
    canvas.wash(|p: Vec3| {
        let soot = fade((p - (64, 64).into()).length(), 62, 22) * (0.9 + clouds(p, 11.0, 2));
        rgb(0x161214).alpha((soot * 4.0).round().min(4.0) * 0.19)
    });
    for (seed, (at, radius)) in (0..).zip(coals()) {
        canvas.lay(&ragged(circle(at.x, at.y, radius + 1.5), 1.5, 4.0, seed), 3, 3, rgb(0x383038));
    }
    canvas.light();
    canvas
}

fn embers(phase: f64) -> Canvas {
    let mut canvas = cell();
    for (lag, (at, radius)) in (0..).zip(coals()).filter(|(i, _)| i % 3 != 2) {
        let heat = 0.6 + 0.1 * sin_cos(phase + f64::from(lag * 100)).0;
        let coal = ragged(circle(at.x, at.y, radius), 1.5, 3.0, lag);
        canvas.glow(&coal, 5, rgb(HEAT[3]).alpha(0.25));
        canvas.fill(&coal, |p: Vec3| {
            Colour::band(&HEAT, heat + 0.2 - (p - at).length() / radius * 0.5)
        });
    }
    canvas
}

fn spill() -> Shape {
    let runnel = tube(&curve(&[(62, 60), (84, 74), (84, 96), (106, 106)]), 9, 5);
    let pools =
        oval((54, 52), 34, 27).blend(runnel, 10).and(circle(30, 98, 7)).and(circle(104, 36, 6));
    ragged(pools, 5.0, 16.0, 4)
}

fn slag() -> Canvas {
    let crust = ragged(spill().grown(5), 2.5, 5.0, 1);
    let mut canvas = cell();
    canvas.glow(&crust, 9, BLACK.alpha(0.7)).lay(&crust, 3, 3, mottled(rgb(0x382c2c), 3.0, 0.15));
    canvas.light();
    canvas
}

fn molten(phase: f64) -> Canvas {
    let mut canvas = cell();
    canvas.glow(&spill(), 14, rgb(HEAT[3]).alpha(0.35));
    canvas.edit(&spill(), 0.0, |texel, p, inside| {
        let swirl = sin_cos(phase + 420.0 * grain(p, 17.0, 3)).0;
        let skin = fade(clouds(p, 9.0, 6), 0.25, 0.45);
        texel.cover(Colour::band(
            &HEAT,
            0.32 + 0.5 * fade(inside, 0, 11) + 0.1 * swirl - 0.4 * skin,
        ));
    });
    canvas
}
