//! Rings, hooks, chains and gratings.

use super::stains::streaks;
use super::{Gallery, MIDDLE, Ornament, seated};
use crate::canvas::*;
use crate::scenery::motifs::{self, DRESSED, arch, diamond, rivet, rusty};
use crate::scenery::wall_face;
use crate::sdf::palette::{BRONZE, IRON, STEEL};
use crate::sdf::*;

const RUST: Colour = rgb(0x6c3414);
const DARKNESS: Colour = rgb(0x0a080e);

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.ornament("ring", mooring_ring);
    gallery.ornament("hook", hook);
    gallery.ornament("manacles", manacles);
    gallery.ornament("grate", grate);
    gallery.ornament("drain", drain);
}

/// An iron plate, with the rust that has run down from it.
fn wall_plate(canvas: &mut Canvas, x: i32, y: i32, radius: i32) {
    streaks(canvas, [x - radius, y, 2 * radius, 44], RUST.alpha(0.4));
    canvas.lay(&diamond(x, y, radius).grown(1), 2.5, 1.5, rusty(motifs::IRON.lit(0.8)));
    for (dx, dy) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        rivet(canvas, x + dx * (radius - 3), y + dy * (radius - 3), 1.5, motifs::IRON);
    }
}

fn mooring_ring() -> Ornament {
    let mut canvas = wall_face();
    wall_plate(&mut canvas, MIDDLE, 50, 12);
    let twisted = ring(13, 2.6).embossed(0.3, |p| sin_cos((p.x + p.y) * 60.0).0);
    let hoop = twisted.at((0, -13)).turn_x(-10).at((0, 0, 5)).of(BRONZE);
    Ornament::carved(canvas)
        .with(hoop + ring(3.6, 2.4).turn_y(90).at((0, 0, 4)).of(IRON), 50)
        .flattened(0.3)
}

fn hook() -> Ornament {
    let mut canvas = wall_face();
    wall_plate(&mut canvas, MIDDLE, 42, 10);
    let path = [(0, -8, 6), (0, -17, 6), (-8, -24, 5), (-5, -36, 7), (9, -35, 12), (11, -21, 16)];
    let eye = ring(4.4, 1.7).at((0, -4, 6)).and(tube(&curve(&path), 3.2, 1));
    Ornament::carved(canvas)
        .with(eye.of(STEEL) + rod((0, 0, 0), (0, 0, 8), 2.6).of(IRON), 42)
        .flattened(0.3)
}

fn manacles() -> Ornament {
    let mut canvas = wall_face();
    let mut chains = Model::default();
    for (x, links, swing) in [(-22, 5, 4), (22, 4, -5)] {
        wall_plate(&mut canvas, MIDDLE + x, 36, 7);
        let link = ring(3, 1.3).stretched((1, 1.4, 1)).of(IRON);
        let chain: Model =
            (0..links).map(|i| link.clone().turn_y(i % 2 * 75).at((0, -3 - i * 6))).sum();
        let band = disc(8.5, 3.5).cut(disc(5.6, 9)).grown(0.3).turn_x(-28).of(IRON);
        let cuff = band + block((2.6, 2.6, 3), 1).at((0, -9.5, 3)).of(BRONZE);
        chains = chains + (chain + cuff.at((0, -8 - links * 6, 2))).turn_z(swing).at((x, 0, 5));
    }
    Ornament::carved(canvas).with(chains, 36).flattened(0.25)
}

/// A barred window on to darkness.
fn grate() -> Ornament {
    let mut canvas = seated(&rect(62, 36, 68, 50));
    streaks(&mut canvas, [68, 84, 56, 30], RUST.alpha(0.35));
    canvas.lay(&rect(68, 42, 56, 38), -3, 0.1, DARKNESS);
    canvas.fill(&polygon(&[(70, 79), (76, 73), (116, 73), (122, 79)]), rgb(0x2c2a30));
    for place in [[62, 42, 9, 38], [121, 42, 9, 38], [60, 34, 72, 10], [58, 78, 76, 9]] {
        DRESSED.block(&mut canvas, place, place[0] as u32);
    }
    let bars = rod((0, 17), (0, -17), 1.9).of(IRON).row(5, (10, 0)).at((-20, 0, 1));
    let rails = block((25, 1.7, 1.5), 0.6).of(IRON).row(2, (0, 16)).at((0, -8, 2.5));
    Ornament::carved(canvas).with(bars + rails, 61).flattened(0.3)
}

/// A barred outfall at the foot of the wall.
fn drain() -> Ornament {
    let mut canvas = seated(&arch(MIDDLE, 91, 32, 50));
    canvas.fill(&arch(MIDDLE, 93, 30, 50), rgb(0x38363a));
    for i in 0..7 {
        let wedge = polygon(&[(-4.9, -21.0), (-7.6, -33.0), (7.6, -33.0), (4.9, -21.0)]);
        DRESSED.lay(&mut canvas, wedge.turn_z(i * 26 - 78), (MIDDLE, 123).into(), i as u32);
    }
    for left in [63, 117] {
        DRESSED.block(&mut canvas, [left, 122, 12, 10], 9);
    }
    canvas.lay(&arch(MIDDLE, 101, 22, 40), -3, 0.1, DARKNESS);
    canvas.fill(&ragged(oval((MIDDLE, 129), 19, 7), 1.5, 4.0, 3), mottled(rgb(0x3c6838), 3.0, 0.2));
    let bar = |x: i32| rod((x, -8, 1), (x, 20 - x * x / 40, 1), 1.7).of(IRON);
    let rail = block((20, 1.5, 1.5), 0.6).at((0, 8, 2)).of(IRON);
    Ornament::carved(canvas)
        .with([-13, -4, 4, 13].map(bar).into_iter().sum::<Model>() + rail, 123)
        .flattened(0.3)
}
