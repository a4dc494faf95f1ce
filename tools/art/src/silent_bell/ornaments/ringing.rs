//! The three chimes, told apart by size and by metal, and the bell rope.

use crate::billboard::kit::*;
use crate::canvas::*;
use crate::scenery::motifs::{GILT, arch};
use crate::scenery::ornaments::{MIDDLE, Ornament, seated};
use crate::scenery::{Gallery, wall_face};
use crate::silent_bell::motifs::{OAK, SOOTY_IRON, bell, clapper, gleam, wherever};

pub fn add_to(gallery: &mut Gallery) {
    for (name, height, metal) in [("low", 42, COPPER), ("mid", 29, GOLD), ("high", 18, SILVER)] {
        for (ending, struck) in [("", false), ("_on", true)] {
            gallery
                .lamp(&format!("chime_{name}{ending}"), 1, move |_| chime(height, metal, struck));
        }
    }
    gallery.switch("bell_rope", bell_rope);
}

fn chime(height: i32, metal: Material, struck: bool) -> Ornament {
    let (size, top) = (f64::from(height), 58 - height / 2);
    let board = arch(MIDDLE, top - 18, height * 6 / 10 + 8, height + 34);
    let mut wall = seated(&board);
    wall.lay(&board, 3, 2, mottled(rgb(0x5c3820), 5.0, 0.06));
    wall.raise(&board.clone().grown(-3), -1, 1, GILT.lit(0.8));
    wall.raise(&board.grown(-4.2), -1, 1, mottled(rgb(0x1c2440), 6.0, 0.08));
    let swing = if struck { 20 } else { 0 };
    let body =
        bell(size).and(hoop(-0.82 * size, 0.46 * size, 1)).and(hoop(-0.2 * size, 0.3 * size, 0.9));
    let hung = (body.of(metal).stained(gleam(size, metal)) + ring(2.8, 1.2).at((0, 2)).of(metal))
        .turn_z(swing)
        + clapper().scaled(size).at((0, -0.24 * size)).of(IRON);
    let bracket = rod((0, 6, 0), (0, 6, 14), 2).and(disc(4.5, 3).at((0, 7))).of(IRON);
    let mut sound = wall_face();
    for radius in [12, 19].into_iter().filter(|_| struck) {
        let arcs = border(&circle(MIDDLE, 60, height * 6 / 10 + radius), 2);
        let arcs = arcs.clip(rect(0, 60 - radius * 3 / 4, 192, radius * 3 / 2));
        sound.glow(&arcs, 5, rgb(0xffc040).alpha(0.5)).fill(&arcs, rgb(0xfff0b0));
    }
    Ornament::carved(wall).with(hung.at((0, 0, 12)) + bracket, top).shining(sound).flattened(0.7)
}

/// A ringer's rope, with its striped woollen grip.
fn bell_rope(pulled: bool) -> Ornament {
    let grip = if pulled { -66 } else { -46 };
    let twist = |p: Vec3| sin_cos(p.y * 80.0 + p.x * 40.0).0;
    let stripes = wherever(|p| sin_cos((p.y + p.x * 0.6) * 36.0).0 + 0.55).of(matte(0xf0d078));
    let sally = rod((0, grip), (0, grip - 26), 4.8).of(matte(0xb82830).grained(Grain::Furry));
    let tail = [(0, -28), (0, -38), (-6, -47), (0, -54), (6, -47), (0, -38)];
    let rope = rod((0, 4), (0, grip), 2).and(tube(&curve(&tail), 1.9, 1.9).at((0, grip)));
    let rope = rope.embossed(0.45, twist).of(HEMP) + sally.stained(stripes);
    let guide = block((13, 4, 7), 1).at((0, -20, 5)).of(OAK)
        + block((3, 7, 3), 1).at((9, -27, 2)).of(OAK).mirrored()
        + ball(1.6).at((9, -20, 12)).of(SOOTY_IRON).mirrored();
    Ornament::carved(wall_face()).with(rope.at((0, 0, 7)) + guide, 0)
}
