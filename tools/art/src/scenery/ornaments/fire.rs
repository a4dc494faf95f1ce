//! Cressets, which are part of the wall, and the sconce, whose torch can be taken.

use super::{Gallery, MIDDLE, Ornament};
use crate::canvas::*;
use crate::scenery::motifs::{COLD_FIRE, Fire, IRON, WARM_FIRE, flame, rivet, rusty};
use crate::scenery::wall_face;
use crate::sdf::palette::{self, DARK_LEATHER, WOOD};
use crate::sdf::*;

const FRAMES: u32 = 6;
/// The height of the cup's rim, and how far its middle stands from the wall.
const RIM: i32 = 46;
const REACH: i32 = 15;
const WROUGHT: Material =
    Material::with_ramp([0x0e0c12, 0x201e28, 0x383844, 0x5c5c6c, 0x9094a4], Finish::Metal);

pub(super) fn add_to(gallery: &mut Gallery) {
    let phase = |frame: u32| f64::from(frame * 360 / FRAMES);
    gallery.ornament("sconce", sconce);
    gallery.lamp("sconce_on", FRAMES, move |frame| hand_torch(phase(frame)));
    gallery.lamp("torch", FRAMES, move |frame| cresset(WARM_FIRE, phase(frame)));
    gallery.lamp("torch_cold", FRAMES, move |frame| cresset(COLD_FIRE, phase(frame)));
}

fn sooty_wall() -> Canvas {
    let mut canvas = wall_face();
    canvas.glow(&ragged(oval((MIDDLE, 18), 5, 13), 3.0, 6.0, 2), 12, BLACK.alpha(0.34));
    canvas
}

fn halo(fire: Fire, phase: f64) -> Canvas {
    let mut canvas = wall_face();
    let glare = 0.27 + 0.03 * sin_cos(phase * 2.0).0;
    canvas.glow(&circle(MIDDLE, 38, 6), 31, rgb(fire.body[1]).alpha(glare));
    canvas
}

fn sconce() -> Ornament {
    let mut wall = sooty_wall();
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

fn hand_torch(phase: f64) -> Ornament {
    let handle = taper((0, -31), (0, -6), 1.9, 2.6).of(WOOD);
    let head = egg((5, 4, 5)).rough(0.5, 2).at((0, 1)).of(DARK_LEATHER);
    let torch = handle + head + flame(phase);
    sconce().with(torch.at((0, 0, REACH)), RIM).shining(halo(WARM_FIRE, phase))
}

/// A wide basket of coals on a bolted plate: it has no handle, and nothing of wood.
fn cresset(fire: Fire, phase: f64) -> Ornament {
    let mut wall = sooty_wall();
    // Soot sets the flame off from a wall that it lights.
    wall.glow(&ragged(oval((MIDDLE, 32), 15, 24), 4.0, 7.0, 3), 16, BLACK.alpha(0.55));
    let plate = rect(MIDDLE - 14, 62, 28, 19).grown(3);
    wall.lay(&plate, 2.5, 1.5, rusty(IRON.lit(0.75)));
    for (x, y) in [(-13, 64), (13, 64), (-13, 80), (13, 80)] {
        rivet(&mut wall, MIDDLE + x, y, 2.4, IRON.lit(1.35));
    }
    let rib = curve(&[(0, -20, 3), (0, -17, 11), (0, -6, 13), (0, 2, 13), (0, 8, 16)]);
    let ribs: Model = (0..10).map(|i| tube(&rib, 1.5, 0.9).turn_y(18 + i * 36).of(WROUGHT)).sum();
    let hoop = |y: i32, radius: f64| ring(radius, 1.4).turn_x(90).at((0, y)).of(WROUGHT);
    let foot = lathe(&[(0, -28), (3, -24), (2, -22), (7, -19), (0, -17)]).of(WROUGHT);
    let coals = egg((10.5, 8, 10.5)).rough(1.3, 3).at((0, -9)).of(fire.embers());
    let lick = |side: f64| fire.flame(phase + 180.0 + 70.0 * side).scaled(0.7).at((6.0 * side, -6));
    let blaze = fire.flame(phase).scaled(1.12).at((0, -7)) + lick(-1.0) + lick(1.0);
    let basket = ribs + hoop(0, 13.2) + hoop(-12, 12.0) + foot + coals + blaze;
    let stay = rod((7, -31, 1), (7, -17, REACH), 1.7).and(rod((14, -1, 0), (13, -1, REACH), 1.5));
    Ornament::carved(wall)
        .with(basket.at((0, 0, REACH)) + stay.of(WROUGHT).mirrored(), RIM)
        .shining(halo(fire, phase))
}
