//! The surrounds of alcoves. The viewer draws the recess itself.

use super::{Gallery, MIDDLE, Ornament, seated, wall_face};
use crate::canvas::*;
use crate::scenery::motifs::{DRESSED, GILT, diamond, rune};
use crate::sdf::palette::{BONE, FIRE, GOLD, SAPPHIRE};
use crate::sdf::*;

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.ornament("alcove", plain);
    gallery.ornament("alcove_arched", arched);
    gallery.lamp("altar", 1, |_| altar());
}

fn opening() -> Shape {
    rect(48, 36, 96, 56)
}

/// Jambs and a sill, in mortar that fills `outline`.
fn surround(outline: Shape) -> Canvas {
    let mut canvas = seated(&outline);
    canvas.fill(&outline, rgb(0x302c34));
    for row in 0..3 {
        for left in [36, 144] {
            DRESSED.block(&mut canvas, [left, 36 + row * 19, 12, 19], (left + row) as u32);
        }
    }
    for left in [50, 132] {
        canvas.lay(&rect(left, 98, 10, 9), 4, 3, DRESSED.colours[0].lit(0.9));
    }
    canvas.lay(&rect(33, 92, 126, 8), 6, 1.5, mottled(DRESSED.colours[0].lit(1.08), 6.0, 0.03));
    canvas
}

fn plain() -> Ornament {
    let mut canvas = surround(rect(36, 25, 120, 74));
    for (left, width) in [(35, 41), (76, 40), (116, 41)] {
        DRESSED.block(&mut canvas, [left, 25, width, 11], left as u32);
    }
    Ornament::around(opening(), canvas)
}

fn arched() -> Ornament {
    let above = || rect(0, 0, 192, 36);
    let span = |radius: i32| circle(MIDDLE, 96, radius).clip(above());
    let mut canvas = surround(rect(36, 36, 120, 62).and(span(86)));
    for i in 0..9 {
        let wedge = polygon(&[(-6.6, -75.0), (-7.6, -87.0), (7.6, -87.0), (6.6, -75.0)]);
        let placed = wedge.turn_z(i * 10 - 40).at((MIDDLE, 96)).clip(above());
        DRESSED.lay(&mut canvas, placed, Vec3::default(), i as u32);
    }
    canvas.lay(&span(75), 0.6, 0.1, DRESSED.colours[0].lit(0.6));
    for i in -4..=4 {
        let rib = line(&[(0, -4), (0, -60)], 4).turn_z(i * 20).at((MIDDLE, 38)).clip(span(74));
        canvas.lay(&rib, 2, 1.5, DRESSED.colours[0].lit(0.9));
    }
    let keystone = polygon(&symmetric(&[(8, 6), (5, 23)])).at((MIDDLE, 0));
    canvas.lay(&keystone, 5, 2, DRESSED.colours[0].lit(1.1));
    Ornament::around(opening(), canvas)
}

/// A gilded shrine between two candles.
fn altar() -> Ornament {
    let marble = mottled(rgb(0xa0a0a8), 5.0, 0.04);
    let gable = polygon(&symmetric(&[(0, 6), (63, 30), (63, 36)])).at((MIDDLE, 0));
    let mut canvas = wall_face();
    canvas.lay(&rect(40, 98, 112, 34), 4, 2, marble).lay(&rect(36, 121, 120, 12), 6, 2, marble);
    canvas.lay(&rect(48, 104, 96, 14), 3, 0.1, rgb(0x242c60));
    for i in 0..7 {
        canvas.fill(&rune(i * 3, 4.2, 1.7).at((60 + i * 12, 111)), GILT.lit(1.15));
    }
    for left in [37, 144] {
        canvas.lay(&rect(left, 30, 11, 66), 6, 5, marble);
        canvas.lay(&rect(left, 36, 11, 5).and(rect(left, 87, 11, 5)), 7, 1.5, GILT);
    }
    canvas.lay(&gable, 6, 1.5, marble).lay(&gable.grown(-4.5), 4, 0.1, rgb(0x242c60));
    for x in [-26, -16, 16, 26] {
        canvas.fill(&diamond(MIDDLE + x, 26, 3), GILT);
    }
    canvas.lay(&rect(20, 92, 152, 8), 9, 1.5, marble).fill(&rect(21, 95, 150, 2), GILT);
    let mut light = wall_face();
    for x in [27, 165] {
        light.glow(&circle(x, 66, 2), 11, rgb(0xffb050).alpha(0.45));
    }
    let candle = lathe(&[(0, 0), (5, 0), (2, 3), (4, 6), (0, 6)]).of(GOLD)
        + rod((0, 7), (0, 19), 2.4).of(BONE)
        + taper((0, 24), (0, 30), 2.2, 0.5).of(FIRE);
    let sun = plate(&star(8, 11, 6), 2, 3).of(GOLD) + jewel(4.4, 8).at((0, 0, 2)).of(SAPPHIRE);
    Ornament::around(opening(), canvas)
        .with(candle.at((69, 0, 5)).mirrored(), 92)
        .with(sun.at((0, 0, 6)), 21)
        .shining(light)
}
