//! The wall torch and its empty holder.

use super::{Gallery, MIDDLE, Ornament};
use crate::canvas::*;
use crate::scenery::motifs::{IRON, flame, rivet, rusty};
use crate::scenery::wall_face;
use crate::sdf::palette::{self, DARK_LEATHER, WOOD};
use crate::sdf::*;

const FRAMES: u32 = 6;
/// The height of the cup's rim, and how far its middle stands from the wall.
const RIM: i32 = 46;
const REACH: i32 = 15;

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.ornament("sconce", || holder(sooty_wall()));
    gallery.moving_ornament("sconce_on", FRAMES, torch);
    gallery.moving_ornament("torch", FRAMES, torch);
}

fn sooty_wall() -> Canvas {
    let mut canvas = wall_face();
    canvas.glow(&ragged(oval((MIDDLE, 18), 5, 13), 3.0, 6.0, 2), 12, BLACK.alpha(0.34));
    canvas
}

fn holder(mut wall: Canvas) -> Ornament {
    let outline = symmetric(&[(0, 44), (7, 52), (5, 62), (8, 76), (0, 88)]);
    wall.lay(&polygon(&outline).at((MIDDLE, 0)), 2, 1.5, rusty(IRON.lit(0.75)));
    rivet(&mut wall, MIDDLE, 81, 2.0, IRON);
    let cup = lathe(&[(0, -17), (3, -16), (4, -9), (8, -2), (8, 0), (6, 0), (0, -6)]);
    let hoop = |y: i32, radius: f64| ring(radius, 1.4).turn_x(90).at((0, y)).of(palette::GOLD);
    let cup = cup.of(palette::IRON) + hoop(0, 7.8) + hoop(-15, 3.2);
    // A relief holds only what shows from the front, so the arms splay out from behind the torch.
    let arm = rod((4, -30, 1), (5, -9, REACH - 2), 1.3);
    Ornament::carved(wall)
        .with(cup.turn_x(8).at((0, 0, REACH)) + arm.of(palette::IRON).mirrored(), RIM)
}

fn torch(frame: u32) -> Ornament {
    let phase = f64::from(frame * 360 / FRAMES);
    let mut wall = sooty_wall();
    let glare = 0.46 + 0.03 * sin_cos(phase * 2.0).0;
    wall.glow(&circle(MIDDLE, 38, 6), 32, rgb(0xffa840).alpha(glare));
    let handle = taper((0, -31), (0, -6), 1.9, 2.6).of(WOOD);
    let head = egg((5, 4, 5)).rough(0.5, 2).at((0, 1)).of(DARK_LEATHER);
    holder(wall).with((handle + head + flame(phase)).at((0, 0, REACH)), RIM)
}
