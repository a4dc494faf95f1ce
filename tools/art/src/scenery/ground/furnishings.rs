//! What builders and dwellers left on the floor.

use super::glowing;
use crate::canvas::*;
use crate::scenery::masonry::Rock;
use crate::scenery::motifs::{diamond, rivet, rune_circle, rusty};
use crate::scenery::{Gallery, cell, numbered};
use crate::sdf::{Place, Shape, Vec3, sin_cos, star};

const FIRE_FRAMES: u32 = 4;

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.add("grate", square_grate);
    gallery.add("grate_round", round_grate);
    for frame in 0..FIRE_FRAMES {
        let phase = f64::from(frame * 360 / FIRE_FRAMES);
        glowing(gallery, &numbered("fire_pit", frame), hearth, move || embers(phase));
    }
    glowing(gallery, "runes", scorch, runes);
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

/// Sooty cobbles round a hollow, with ash trodden out between them.
fn hearth() -> Canvas {
    let cobble = Rock {
        colours: [rgb(0x948c80), rgb(0x747478)],
        variety: 0.12,
        joint: 1.0,
        wear: 1.3,
        bevel: 3.0,
    };
    let (mut canvas, mut dice) = (cell(), Dice::new(3));
    canvas.glow(&ragged(circle(64, 64, 47), 5.0, 9.0, 2), 13, rgb(0x141012).alpha(0.8));
    canvas.fill(&circle(64, 64, 40), mottled(rgb(0x241c1c), 3.0, 0.2));
    for i in 0..13 {
        let corners = [(-7, -35), (-12, -44), (-8, -54), (7, -54), (12, -45), (8, -35)];
        let corners = corners.map(|(x, y)| (f64::from(x), f64::from(y) + dice.spread(3)));
        cobble.lay(&mut canvas, polygon(&corners).turn_z(i * 360 / 13), (64, 64).into(), i);
    }
    canvas.light().glow(&circle(64, 64, 34), 14, BLACK.alpha(0.6));
    canvas
}

/// Coals under charred logs, and their light on the stones.
fn embers(phase: f64) -> Canvas {
    let mut canvas = cell();
    canvas.glow(&circle(64, 64, 30), 28, rgb(0xff8820).alpha(0.4));
    let heat = |p: Vec3| {
        let flicker = sin_cos(phase + 400.0 * grain(p, 12.0, 5)).0;
        let gaps = fade(grain(p, 6.0, 2).abs(), 0.5, 0);
        fade((p - (64, 64).into()).length(), 35, 6) * 0.8 + gaps * 0.35 + flicker * 0.12
    };
    let reds = [0x1c1010, 0x501408, 0x9c2008, 0xe04c0c, 0xfc8c18, 0xffd048];
    canvas.fill(&ragged(circle(64, 64, 32), 3.0, 6.0, 1), |p| Colour::band(&reds, heat(p) - 0.1));
    for turn in [20, 95, 160, 232, 300] {
        let log = line(&[(3, -12), (-3, -31)], 8).turn_z(turn).at((64, 64));
        canvas.fill(&log, |p| Colour::band(&reds, heat(p) - 0.6));
    }
    canvas
}

fn scorch() -> Canvas {
    let mut canvas = cell();
    canvas.fill(&circle(64, 64, 57), rgb(0x141038).alpha(0.45));
    canvas
}

fn runes() -> Canvas {
    let triangle = border(&polygon(&[0, 120, 240].map(|turn| bearing(turn, 35))), 3);
    let seal = rune_circle(57.0, 10, 7.5, 3.2).and(triangle).and(circle(0, 0, 6)).at((64, 64));
    let mut canvas = cell();
    canvas.glow(&seal, 6, rgb(0x8848ff).alpha(0.5)).fill(&seal, rgb(0xd8bcff));
    canvas
}

/// The rug as it lies: rucked, worn down the middle, and with a corner kicked over.
fn rug() -> Canvas {
    let weave = weave();
    let ruck = |p: Vec3| {
        let ridge = |across: f64| shoulder(fade(across.abs(), 8, 0)) * fade(across.abs(), 8, 0);
        ridge(p.y - 34.0 - p.x * 0.22) * fade(p.x, 110, 20)
            + ridge(p.x - 118.0 + p.y * 0.4) * fade(p.y, 40, 110)
    };
    let corner = polygon(&[(6, 84), (46, 126), (6, 126)]);
    let flap = polygon(&[(15, 93), (36, 115), (41, 91)]);
    let mut canvas = cell();
    canvas.glow(&rect(17, 16, 95, 99).cut(corner.clone()), 6, BLACK.alpha(0.6));
    canvas.edit(&everywhere().cut(corner), 0.0, |texel, p, _| {
        let slack = Vec3::new(grain(p, 26.0, 1), grain(p, 26.0, 2), 0.0) * 2.2;
        let wool = (&weave).at(p + slack + Vec3::new(2.0, 2.5, 0.0) * ruck(p));
        let bare = fade(clouds(p, 11.0, 4) + fade((p.x - 64.0).abs(), 40, 0) * 0.4, 0.3, 0.9);
        texel.cover(wool.mix(rgb(0x6c5848).alpha(wool.opacity()), (bare * 3.0).round() * 0.15));
        texel.height = (1.0 + 4.0 * ruck(p)) * wool.opacity();
    });
    canvas.glow(&flap, 5, BLACK.alpha(0.5)).lay(&flap, 5, 4, mottled(rgb(0x7c6450), 2.0, 0.05));
    canvas.light();
    canvas
}

fn weave() -> Canvas {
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
