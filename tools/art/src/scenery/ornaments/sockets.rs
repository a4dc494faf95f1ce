//! Settings that take a gem.

use super::{Gallery, MIDDLE, Ornament, seated};
use crate::canvas::*;
use crate::scenery::motifs::{DRESSED, rune_circle};
use crate::scenery::wall_face;
use crate::sdf::palette::{EMERALD, GOLD, LIGHTNING, SILVER};
use crate::sdf::*;

const HEIGHT: i32 = 60;
/// Toward orange, so that it suits a topaz as well as a ruby.
const RED: [u32; 5] = [0x580c10, 0xa8180c, 0xf04418, 0xff9050, 0xffe8d0];
const MOON: [u32; 5] = [0x4860a8, 0x7c98d8, 0xb0c8f8, 0xdce8ff, 0xffffff];

pub(super) fn add_to(gallery: &mut Gallery) {
    let shining = |ramp| Material::with_ramp(ramp, Finish::Glow);
    let cut: fn() -> Shape = || jewel(9, 8);
    let round: fn() -> Shape = || egg((9, 9, 6));
    for (name, stone, shape, metal) in [
        ("socket", LIGHTNING, cut, GOLD),
        ("socket_green", EMERALD.finished(Finish::Glow), cut, GOLD),
        ("socket_red", shining(RED), cut, GOLD),
        ("socket_moon", shining(MOON), round, SILVER),
    ] {
        gallery.lit_switch(name, move |filled| socket(stone, shape(), metal, filled));
    }
}

/// Claws round a hollow, in a ring of runes that wake when it is filled. The enamel tells which
/// stone it wants.
fn socket(stone: Material, shape: Shape, metal: Material, filled: bool) -> Ornament {
    let tone = |step: usize| {
        let [red, green, blue] = stone.ramp[step];
        rgb(u32::from_be_bytes([0, red, green, blue]))
    };
    let round = |radius: i32| circle(MIDDLE, HEIGHT, radius);
    let runes = rune_circle(23.0, 10, 3.2, 1.3).at((MIDDLE, HEIGHT));
    let mut canvas = seated(&round(25));
    DRESSED.lay(&mut canvas, circle(0, 0, 26), (MIDDLE, HEIGHT).into(), 4);
    canvas.fill(&round(23), mottled(tone(0).mix(rgb(0x202430), 0.4), 9.0, 0.05));
    canvas.fill(&runes, tone(2).mix(rgb(0x70788c), 0.5)).lay(&round(10), 0.5, 0.1, BLACK);
    let claw = tube(&curve(&[(0, 12, 2), (0, 12, 8), (0, 7, 9)]), 2.2, 1).of(metal);
    let setting = ring(10.5, 1.7).at((0, 0, 3)).of(metal) + claw.wheel(4).turn_z(45);
    let empty = Ornament::carved(canvas).with(setting, HEIGHT).flattened(0.45);
    if !filled {
        return empty;
    }
    let mut light = wall_face();
    light.glow(&round(12), 30, tone(2).alpha(0.28)).fill(&runes, tone(3));
    // A glow has no light and shade, so the facets are painted on.
    let flat = |step: usize| Material { ramp: [stone.ramp[step]; 5], ..stone };
    let facets = disc(7, 9).at((-2, 2)).of(flat(2))
        + disc(9, 9).at((-3, 3)).cut(disc(7, 10).at((1, -1))).of(flat(3))
        + rod((-4, 1), (-1, 4), 1.4).stretched((1, 1, 9)).of(flat(4));
    let gem = shape.of(flat(1)).stained(facets);
    empty.with(gem.at((0, 0, 4)), HEIGHT).shining(light)
}
