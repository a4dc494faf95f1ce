//! The wall torch and its empty holder.

use super::{Gallery, MIDDLE, Ornament};
use crate::canvas::*;
use crate::scenery::motifs::{IRON, rivet, rusty};
use crate::scenery::wall_face;
use crate::sdf::palette::{self, DARK_LEATHER, FIRE, WOOD};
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

/// Tongues along which a wave climbs once as `phase` goes round.
fn flame(phase: f64) -> Model {
    let tongue = |lean: f64, height: f64, radius: f64, lag: f64| {
        let height = height * (1.0 + 0.16 * sin_cos(phase + lag * 2.0).1);
        let point = |i: i32| {
            let up = f64::from(i) / 6.0;
            let sway = sin_cos(phase + lag - up * 330.0).0 * 3.2 * up;
            Vec3::new(lean * (0.4 + up.sqrt() * 0.6) + sway, 6.0 + height * up, sway * 0.6)
        };
        tube(&(0..7).map(point).collect::<Vec<_>>(), radius, 0.5)
    };
    let body = tongue(0.0, 27.0, 7.0, 0.0)
        .blend(tongue(-7.0, 15.0, 4.0, 130.0), 1)
        .blend(tongue(7.0, 17.0, 4.0, 250.0), 1);
    let glow = |ramp| Material::with_ramp(ramp, Finish::Glow);
    let heart = tongue(0.0, 14.0, 4.6, 0.0).stretched((1, 1, 4));
    let spark = |x: f64, lag: f64| {
        let risen = (phase + lag) % 360.0 / 360.0;
        ball(0.9).at((x * (1.0 + risen), 24.0 + 18.0 * risen)).of(FIRE)
    };
    body.of(glow([0xd8380c, 0xf86c10, 0xfc8c18, 0xffac20, 0xffc830]))
        .stained(heart.of(glow([0xffcc34, 0xffcc34, 0xffcc34, 0xffe870, 0xfff8c8])))
        + spark(-4.0, 0.0)
        + spark(5.0, 180.0)
}
