//! What builders and dwellers left on the floor.

use crate::canvas::*;
use crate::scenery::masonry::Rock;
use crate::scenery::motifs::{DRESSED, diamond, rivet, rune_circle, rusty};
use crate::scenery::{Gallery, cell};
use crate::sdf::{Place, Shape, Vec3, sin_cos, star};

const FIRE_FRAMES: u32 = 4;

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.add("grate", square_grate);
    gallery.add("grate_round", round_grate);
    gallery.series("fire_pit", FIRE_FRAMES, |frame| fire_pit(f64::from(frame * 360 / FIRE_FRAMES)));
    gallery.add("runes", runes);
    gallery.add("rug", rug);
}

fn grate(outline: Shape, bars: Shape, rivets: impl Iterator<Item = Vec3>) -> Canvas {
    let iron = rgb(0x68707e);
    let mut canvas = cell();
    canvas.glow(&outline, 6, BLACK.alpha(0.6)).fill(&outline, BLACK);
    canvas.lay(&bars.clip(outline.clone()), 2, 2, rusty(iron));
    canvas.lay(&border(&outline, 8), 3, 2, rusty(iron));
    rivets.for_each(|at| rivet(&mut canvas, 64 + at.x as i32, 64 + at.y as i32, 2.4, iron));
    canvas.light();
    canvas
}

fn square_grate() -> Canvas {
    let bar = |i: i32| rect(43 + i * 18, 0, 6, 128).and(rect(0, 43 + i * 18, 128, 6));
    let bars = (1..3).fold(bar(0), |all, i| all.and(bar(i)));
    grate(rect(23, 23, 82, 82), bars, (0..4).map(|i| bearing(45 + i * 90, 52.5)))
}

fn round_grate() -> Canvas {
    let hub = circle(0, 0, 8).and(border(&circle(0, 0, 25), 5));
    let wheel = (0..4).fold(hub, |all, i| all.and(rect(-2.5, -50, 5, 100).turn_z(i * 45)));
    grate(circle(64, 64, 43), wheel.at((64, 64)), (0..8).map(|i| bearing(i * 45, 39)))
}

fn fire_pit(phase: f64) -> Canvas {
    let hearth = Rock {
        colours: [rgb(0xa09890), rgb(0x8c888c)],
        joint: 2.5,
        wear: 1.3,
        bevel: 4.0,
        ..DRESSED
    };
    let mut canvas = cell();
    canvas.glow(&circle(64, 64, 54), 8, BLACK.alpha(0.65));
    for i in 0..11 {
        let stone = polygon(&[(-10, -33), (-14, -50), (0, -53), (14, -50), (10, -33)]);
        hearth.lay(&mut canvas, stone.turn_z(i * 360 / 11), (64, 64).into(), i);
    }
    canvas.light().fill(&ragged(circle(64, 64, 30), 2.0, 6.0, 1), |p: Vec3| {
        let flicker = sin_cos(phase + 400.0 * grain(p, 12.0, 5)).0;
        let coals = fade(grain(p, 6.0, 2).abs(), 0.5, 0);
        let heat =
            fade((p - (64, 64).into()).length(), 33, 6) * 0.8 + coals * 0.35 + flicker * 0.12;
        Colour::band(&[0x1c1010, 0x501408, 0x9c2008, 0xe04c0c, 0xfc8c18, 0xffd048], heat - 0.1)
    });
    for turn in [20, 135, 262] {
        let log = line(&[(2, -13), (-2, -30)], 9).turn_z(turn).at((64, 64));
        canvas.fill(&log, mottled(rgb(0x34201a), 3.0, 0.25));
    }
    canvas.glow(&circle(64, 64, 16), 34, rgb(0xff8020).alpha(0.3));
    canvas
}

fn runes() -> Canvas {
    let triangle = border(&polygon(&[0, 120, 240].map(|turn| bearing(turn, 35))), 3);
    let seal = rune_circle(57.0, 10, 7.5, 3.2).and(triangle).and(circle(0, 0, 6)).at((64, 64));
    let mut canvas = cell();
    canvas.fill(&circle(64, 64, 57), rgb(0x141038).alpha(0.45));
    canvas.glow(&seal, 6, rgb(0x8848ff).alpha(0.6)).fill(&seal, rgb(0xd8bcff));
    canvas
}

fn rug() -> Canvas {
    let (red, navy, cream) = (rgb(0x7c2028), rgb(0x2c3050), rgb(0xa8946c));
    // Faded, so that what lies on it shows.
    let ochre = rgb(0x9c6c30);
    let wool = |colour| mottled(colour, 3.0, 0.04);
    let whole = ragged(rect(16, 14, 96, 100), 0.8, 20.0, 3);
    let mut canvas = cell();
    for x in (0..24).map(|i| 18 + i * 4) {
        canvas
            .fill(&line(&[(x + x % 3 - 1, 8), (x, 20), (x, 108), (x + x % 3 - 1, 120)], 2), cream);
    }
    canvas.glow(&whole, 3, BLACK.alpha(0.5));
    for (inset, colour) in [(0, red.lit(0.8)), (3, ochre), (6, navy), (17, ochre), (20, red)] {
        canvas.fill(&whole.clone().grown(-inset), wool(colour));
    }
    for along in (0..7).map(|i| i * 12 - 36) {
        let (x, y) = (64 + along, 64 + along * 13 / 12);
        for (x, y) in [(x, 25), (x, 103), (27, y), (101, y)] {
            canvas.fill(&diamond(x, y, 4), cream.lit(0.85));
        }
    }
    canvas.fill(&diamond(64, 64, 26), wool(ochre)).fill(&diamond(64, 64, 22), wool(navy));
    canvas.fill(&polygon(&star(8, 14, 7)).at((64, 64)), cream).fill(&circle(64, 64, 4), red);
    canvas
}
