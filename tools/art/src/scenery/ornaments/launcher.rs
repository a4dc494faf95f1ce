//! A horned iron face whose mouth shoots darts.

use super::{Gallery, MIDDLE, Ornament, seated};
use crate::canvas::*;
use crate::scenery::motifs::DRESSED;
use crate::sdf::palette::{BONE, BRONZE, IRON, RUBY, VOID};
use crate::sdf::*;

/// Half way up the wall, where darts fly.
const MOUTH: i32 = 64;

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.ornament("launcher", || {
        let slab = circle(MIDDLE, MOUTH - 8, 27);
        let mut canvas = seated(&slab);
        DRESSED.lay(&mut canvas, slab, Vec3::default(), 5);
        Ornament::carved(canvas).with(face(), MOUTH).flattened(0.7)
    });
}

fn face() -> Model {
    let iron = IRON.finished(Finish::Glossy);
    let bore = disc(8, 30);
    let socket = egg((5, 3.4, 20)).turn_z(25).at((8, 15)).of(VOID);
    let mask = egg((18, 15, 7)).at((0, 13, 2)).blend(egg((14, 14, 8)).at((0, 0, 2)), 3);
    let half = tube(&curve(&[(12, 22, 4), (24, 25, 6), (21, 38, 6)]), 4, 0.8).of(BRONZE)
        + taper((2, 16, 9), (15, 22, 7), 2.4, 1.8).of(iron)
        + ball(2.2).at((8, 14.6, 8)).of(RUBY)
        + taper((5, 7, 12), (4, 2, 12), 1.8, 0.5).of(BONE);
    mask.cut(bore.clone().at((0, 0, 34)))
        .of(iron)
        .stained(bore.grown(0.3).of(VOID) + socket.mirrored())
        + ring(9.6, 2).at((0, 0, 9)).of(BRONZE)
        + half.mirrored()
}
