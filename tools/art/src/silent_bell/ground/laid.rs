//! What was laid in the floor: rails, and the sign at which to ring the hand bell.

use crate::canvas::*;
use crate::scenery::ground::glowing;
use crate::scenery::masonry::Rock;
use crate::scenery::motifs::{BRASS, DRESSED, IRON, rivet};
use crate::scenery::{Gallery, cell};
use crate::sdf::{Place, Vec3};
use crate::silent_bell::motifs::bell_figure;
use crate::silent_bell::timber::Timber;

pub fn add_to(gallery: &mut Gallery) {
    gallery.add("rails_ns", || rails(|across, along| (across, along)));
    gallery.add("rails_ew", || rails(|across, along| (along, across)));
    glowing(gallery, "bell_sign", roundel, || inlay(rgb(0xd0a448), 0.0));
    glowing(gallery, "bell_sign_on", roundel, || inlay(rgb(0xffe890), 0.5));
}

/// `place` turns a way across the track and a way along it into x and y.
fn rails(place: fn(i32, i32) -> (i32, i32)) -> Canvas {
    let sleeper = Timber { colour: rgb(0x5c4834), top: 2.0 };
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
        canvas.lay(&rail(8), 4, 1, IRON.lit(0.7)).lay(&rail(4), 6, 1, rgb(0x9098a8));
        for (x, y) in
            sleepers.iter().flat_map(|&along| [-6, 6].map(|side| place(across + side, along)))
        {
            rivet(&mut canvas, x, y, 1.8, IRON);
        }
    }
    canvas.light();
    canvas
}

/// Wedges of dark marble in a brass ring, worn by feet.
fn roundel() -> Canvas {
    let marble = Rock { colours: [rgb(0x44506c), rgb(0x3c4458)], wear: 0.6, ..DRESSED };
    let slab = circle(64, 64, 56);
    let mut canvas = cell();
    canvas.glow(&slab, 5, BLACK.alpha(0.5));
    for i in 0..8 {
        let wedge = polygon(&[Vec3::default(), bearing(i * 45, 70), bearing(i * 45 + 45, 70)]);
        marble.lay(&mut canvas, wedge.clip(circle(0, 0, 53)), (64, 64).into(), i);
    }
    canvas.lay(
        &ragged(border(&slab, 4), 1.5, 8.0, 2),
        2.5,
        1.5,
        mottled(BRASS.lit(0.85), 7.0, 0.12),
    );
    canvas.light();
    canvas
}

/// A bell between two arcs of sound, with a `halo` of that strength.
fn inlay(gold: Colour, halo: f64) -> Canvas {
    let arcs = border(&circle(64, 64, 45), 4).clip(rect(0, 38, 128, 40));
    let sign = bell_figure(58.0).at((64, 32)).cut(rect(0, 77, 128, 4)).and(arcs);
    let mut canvas = cell();
    canvas
        .glow(&sign, 10, rgb(0xffb030).alpha(halo))
        .fill(&sign.clone().grown(1.5), BLACK.alpha(0.5));
    canvas.edit(&sign, 0.0, |texel, p, inside| {
        let rubbed = (fade(inside, 0, 9) * 3.0 + clouds(p, 8.0, 3) * 2.0).round();
        texel.cover(gold.lit(0.76 + 0.08 * rubbed));
    });
    canvas
}
