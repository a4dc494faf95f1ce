//! Pressure plates and pits.

use crate::canvas::*;
use crate::scenery::masonry::Rock;
use crate::scenery::motifs::{BRASS, DRESSED, IRON, diamond, plank, rivet, rusty};
use crate::scenery::{Gallery, cell};
use crate::sdf::{Place, Shape, star};

/// Darker than on walls, as floors are.
const KERB: Rock = Rock { colours: [rgb(0x84807a), rgb(0x7a7a7c)], wear: 0.9, ..DRESSED };

pub(super) fn add_to(gallery: &mut Gallery) {
    for (suffix, down) in [("", false), ("_on", true)] {
        gallery.add(&format!("plate{suffix}"), move || {
            plate(rect(-37, -37, 74, 74).grown(3), border(&diamond(0, 0, 26), 6), down)
        });
        gallery.add(&format!("plate_round{suffix}"), move || {
            plate(circle(0, 0, 41), polygon(&star(8, 27, 13)), down)
        });
        gallery.add(&format!("plate_small{suffix}"), move || {
            plate(rect(-17, -17, 34, 34).grown(2), circle(0, 0, 7), down)
        });
    }
    gallery.add("pit_rim", pit_rim);
    gallery.add("pit_closed", trapdoor);
    gallery.add("pit_hidden", hidden_pit);
}

/// A slab with a brass inlay, both centred on the origin.
fn plate(outline: Shape, inlay: Shape, down: bool) -> Canvas {
    let inlay = inlay.at((64, 64));
    let mut canvas = cell();
    canvas.glow(&outline.clone().grown(2).at((64, 64)), 4, BLACK.alpha(0.75));
    let shade = if down { 0.7 } else { 1.0 };
    let slab = Rock { colours: KERB.colours.map(|colour| colour.lit(shade)), bevel: 4.0, ..KERB };
    slab.lay(&mut canvas, outline.clone(), (64, 64).into(), 6);
    canvas.raise(&outline.at((64, 64)), if down { -6 } else { 2 }, 3, CLEAR);
    canvas.raise(&inlay, -1, 1.5, if down { rgb(0xffd460) } else { BRASS }).light();
    canvas
}

fn hole() -> Shape {
    rect(12, 12, 104, 104)
}

/// Kerbstones round the hole, not yet lit.
fn kerb() -> Canvas {
    let mut canvas = cell();
    canvas.fill(&rect(1, 1, 126, 126), rgb(0x302c30));
    for (turn, i) in (0..4).flat_map(|turn| (0..4).map(move |i| (turn, i))) {
        let stone = rect(i * 29 - 63, -63, 29, 12).turn_z(turn * 90);
        KERB.lay(&mut canvas, stone, (64, 64).into(), (turn * 4 + i) as u32);
    }
    canvas
}

fn pit_rim() -> Canvas {
    let mut canvas = kerb();
    canvas.light().erase(&hole());
    canvas
}

fn trapdoor() -> Canvas {
    let mut canvas = kerb();
    canvas.lay(&hole(), 0, 0.1, rgb(0x140c08));
    for (i, left) in (0..).zip([14, 30, 46, 66, 82, 98]) {
        plank(&mut canvas, [left, 14, 16, 100], i * 3 + 1);
    }
    for (left, top) in [(10, 28), (10, 90), (74, 28), (74, 90)] {
        canvas.lay(&rect(left, top, 44, 10), 4, 1.5, rusty(IRON));
        (0..3).for_each(|i| rivet(&mut canvas, left + 8 + i * 14, top + 5, 2.3, IRON));
    }
    canvas.light();
    canvas
}

/// Only a broken hairline gives it away.
fn hidden_pit() -> Canvas {
    let seam = border(&hole(), 2.5).and(rect(63, 12, 2, 104));
    let mut canvas = cell();
    canvas.fill(&hole(), BLACK.alpha(0.05));
    canvas.fill(&seam, |p| BLACK.alpha(if grain(p, 9.0, 3) > -0.25 { 0.24 } else { 0.08 }));
    canvas
}
