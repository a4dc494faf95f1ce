//! Buttons and the lever.

use super::{Gallery, MIDDLE, Ornament, seated};
use crate::canvas::*;
use crate::scenery::motifs::{BRASS, DRESSED, GILT, IRON, diamond, rivet, rusty};
use crate::scenery::wall_face;
use crate::sdf::palette::{self, RUBY, STEEL, glossy};
use crate::sdf::*;

const HEIGHT: i32 = 60;
const GAP: Colour = rgb(0x141018);

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.switch("button", button);
    gallery.switch("button_small", small_button);
    gallery.lit_switch("button_gem", gem_button);
    gallery.switch("door_button", door_button);
    gallery.switch("lever", lever);
}

fn square(half: i32) -> Shape {
    rect(MIDDLE - half, HEIGHT - half, 2 * half, 2 * half)
}

fn button(pressed: bool) -> Ornament {
    let mut canvas = seated(&square(16));
    DRESSED.block(&mut canvas, [MIDDLE - 17, HEIGHT - 17, 34, 34], 2);
    canvas.lay(&square(12), 0.5, 0.1, GAP);
    let (top, light) = if pressed { (1.0, 0.62) } else { (7.0, 1.1) };
    canvas.lay(&square(10), top, 2, mottled(BRASS.lit(light), 5.0, 0.04));
    let mark = if pressed { rgb(0xffd860) } else { BRASS.lit(0.6) };
    canvas.raise(&diamond(MIDDLE, HEIGHT, 6), -1, 1.5, mark);
    Ornament::carved(canvas)
}

/// A loose stone that takes the wall's colour, for those who search.
fn small_button(pressed: bool) -> Ornament {
    let mut canvas = wall_face();
    canvas.fill(&border(&square(7), 1.4), BLACK.alpha(0.6));
    let (rise, tint) = if pressed { (-2, BLACK.alpha(0.35)) } else { (3, rgb(0x96928c)) };
    canvas.raise(&square(5).grown(0.6), rise, 1.5, tint);
    Ornament::carved(canvas)
}

fn gem_button(pressed: bool) -> Ornament {
    let sun = polygon(&star(8, 20, 13)).at((MIDDLE, HEIGHT));
    let mut canvas = seated(&sun);
    canvas.lay(&sun, 3, 2.5, GILT.lit(0.9)).lay(&circle(MIDDLE, HEIGHT, 10), 2, 0.1, GAP);
    let mut gem = jewel(8.5, 8).at((0, 0, 6)).of(RUBY);
    let mut light = wall_face();
    if pressed {
        light.glow(&circle(MIDDLE, HEIGHT, 9), 20, rgb(0xff6030).alpha(0.45));
        gem = jewel(8, 8).at((0, 0, 2)).of(palette::FIRE);
    }
    Ornament::carved(canvas)
        .with(gem + ring(10, 1.6).at((0, 0, 3)).of(palette::GOLD), HEIGHT)
        .shining(light)
}

/// Fits on the right jamb of a door frame.
fn door_button(pressed: bool) -> Ornament {
    let mut canvas = wall_face();
    canvas.lay(&rect(176, 45, 13, 17), 1.3, 1, IRON.lit(0.6));
    canvas.lay(&circle(182.5, 53.5, 5.6), 1, 0.1, GAP);
    let (top, colour) = if pressed { (1.5, rgb(0x58d060)) } else { (4.5, GILT.lit(1.1)) };
    canvas.lay(&circle(182.5, 53.5, 4.6), top, 3, colour);
    Ornament::carved(canvas)
}

fn lever(pulled: bool) -> Ornament {
    let plate = rect(MIDDLE - 8, HEIGHT - 17, 16, 38).grown(4);
    let mut canvas = seated(&plate);
    canvas.lay(&plate, 3, 1.5, rusty(IRON.lit(1.1)));
    canvas.lay(&rect(MIDDLE - 5, HEIGHT - 15, 10, 34), 4, 1, IRON.lit(0.7));
    canvas.lay(&rect(MIDDLE - 3, HEIGHT - 13, 6, 30), 1, 0.1, GAP);
    for (x, y) in [(-8, -17), (8, -17), (-8, 21), (8, 21)] {
        rivet(&mut canvas, MIDDLE + x, HEIGHT + y, 1.8, IRON.lit(1.2));
    }
    let arm = taper((0, 0), (0, 28), 2.6, 2).of(STEEL)
        + ball(5.6).at((0, 32)).of(glossy(0xc02828))
        + ring(2.4, 1.2).turn_x(90).at((0, 26)).of(palette::GOLD);
    let hub = disc(5, 5.5).turn_y(90).of(palette::BRONZE);
    let swung = arm.turn_x(if pulled { 146 } else { 34 });
    Ornament::carved(canvas).with((swung + hub).at((0, 0, 3)), HEIGHT + 2)
}
