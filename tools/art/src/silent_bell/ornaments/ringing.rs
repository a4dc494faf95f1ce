//! The three chimes, told apart by size and by metal, and the bell rope.

use crate::billboard::kit::*;
use crate::canvas::*;
use crate::scenery::motifs::{GILT, arch};
use crate::scenery::ornaments::{MIDDLE, Ornament, seated};
use crate::scenery::{Gallery, wall_face};
use crate::silent_bell::motifs::{OAK, SOOTY_IRON, bell, clapper};

pub fn add_to(gallery: &mut Gallery) {
    for (name, height, metal) in [("low", 42, COPPER), ("mid", 29, GOLD), ("high", 18, SILVER)] {
        gallery.lit_switch(&format!("chime_{name}"), move |on| chime(height, metal, on));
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
    let hung = (body.of(metal) + ring(2.8, 1.2).at((0, 2)).of(metal)).turn_z(swing)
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
    let twist = |pitch: f64| move |p: Vec3| sin_cos(p.y * pitch + p.x * 40.0).0;
    let stripes = |lag: f64, wool: u32| {
        Shape::new(Vec3::all(200.0), move |p| sin_cos((p.y + p.x) * 24.0 + lag).0 + 0.45)
            .of(matte(wool))
    };
    let sally = rod((0, grip), (0, grip - 26), 4.8).of(LINEN);
    let tail = [(0, -28), (0, -38), (-6, -47), (0, -54), (6, -47), (0, -38)];
    let rope = rod((0, 4), (0, grip), 2).and(tube(&curve(&tail), 1.9, 1.9).at((0, grip)));
    let rope = rope.embossed(0.45, twist(80.0)).of(HEMP)
        + sally.stained(stripes(0.0, 0xd02830) + stripes(120.0, 0x3050b8));
    let guide = block((13, 4, 7), 1).at((0, -20, 5)).of(OAK)
        + block((3, 7, 3), 1).at((9, -27, 2)).of(OAK).mirrored()
        + ball(1.6).at((9, -20, 12)).of(SOOTY_IRON).mirrored();
    Ornament::carved(wall_face()).with(rope.at((0, 0, 7)) + guide, 0)
}
