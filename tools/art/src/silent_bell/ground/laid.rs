//! What was laid in the floor: rails, and the sign at which to ring the hand bell.

use crate::canvas::*;
use crate::scenery::ground::glowing;
use crate::scenery::motifs::{BRASS, IRON, rivet};
use crate::scenery::{Gallery, cell};
use crate::sdf::{Place, Shape};
use crate::silent_bell::motifs::bell_figure;
use crate::silent_bell::timber::Timber;

pub fn add_to(gallery: &mut Gallery) {
    gallery.add("rails_ns", || rails(|across, along| (across, along)));
    gallery.add("rails_ew", || rails(|across, along| (along, across)));
    glowing(gallery, "bell_sign", roundel, || inlay(rgb(0xd8a838), 0.0));
    glowing(gallery, "bell_sign_on", roundel, || inlay(rgb(0xffe890), 0.5));
}

/// `place` turns a way across the track and a way along it into x and y.
fn rails(place: fn(i32, i32) -> (i32, i32)) -> Canvas {
    let sleeper = Timber { colour: rgb(0x6c4c30), top: 2.0 };
    let mut canvas = cell();
    let sleepers = [16, 48, 80, 112];
    for along in sleepers {
        let skew = along % 5 - 2;
        sleeper.lay(
            &mut canvas,
            place(24 + skew, along),
            place(104 + skew, along + skew),
            14,
            along as u32,
        );
    }
    for across in [42, 86] {
        let rail = |width: i32| line(&[place(across, -9), place(across, 137)], width);
        canvas.lay(&rail(8), 4, 1, IRON.lit(0.7)).lay(&rail(4), 6, 1, rgb(0xb0b8c8));
        for (x, y) in
            sleepers.iter().flat_map(|&along| [-6, 6].map(|side| place(across + side, along)))
        {
            rivet(&mut canvas, x, y, 1.8, IRON);
        }
    }
    canvas.light();
    canvas
}

fn roundel() -> Canvas {
    let slab = circle(64, 64, 55);
    let mut canvas = cell();
    canvas.glow(&slab, 4, BLACK.alpha(0.6)).lay(&slab, 1.5, 1.5, mottled(BRASS, 7.0, 0.07));
    canvas.raise(&circle(64, 64, 50), -1, 1, mottled(rgb(0x1c2c48), 7.0, 0.1)).light();
    canvas
}

/// A bell between two arcs of sound, with a `halo` of that strength.
fn inlay(gold: Colour, halo: f64) -> Canvas {
    let arcs = border(&circle(64, 64, 45), 4).clip(rect(0, 38, 128, 40));
    let sign: Shape = bell_figure(58.0).at((64, 32)).cut(rect(0, 77, 128, 4)).and(arcs);
    let mut canvas = cell();
    canvas.glow(&sign, 10, rgb(0xffb030).alpha(halo)).fill(&sign, mottled(gold, 9.0, 0.05));
    canvas
}
