//! Polished green marble, framed in black and inlaid with gold.

use super::{WallSet, door_frame};
use crate::canvas::*;
use crate::scenery::masonry::{Rock, grime};
use crate::scenery::motifs::diamond;
use crate::scenery::{cell, wall_face};
use crate::sdf::{Place, Shape, Vec3, star};

pub const SET: WallSet = WallSet {
    name: "vault",
    wall,
    ground,
    ceiling,
    trim,
    map_wall: rgb(0x1c302c),
    map_ground: rgb(0x7c9088),
};

const GREEN: Colour = rgb(0x5a8074);
const DARK: Colour = rgb(0x344845);
const PALE: Colour = rgb(0x78847a);
/// Duller than the gold of an item.
const INLAY: Colour = rgb(0xb8984c);

/// Clouded stone with pale veins that run aslant.
fn marble(colour: Colour, seed: u32) -> impl Ink + Copy {
    move |p: Vec3| {
        let bedded = Vec3::new(p.x * 0.8 + p.y * 0.6, (p.y * 0.8 - p.x * 0.6) * 0.4, 0.0);
        let vein = fade(clouds(bedded, 24.0, seed).abs(), 0.06, 0)
            * fade(grain(p, 30.0, seed + 4), -0.7, 0.5);
        let cloud = (clouds(bedded, 13.0, seed + 5) * 3.0).round();
        colour.lit(1.0 + cloud * 0.04).mix(rgb(0xb0c8b8), (vein * 3.0).round() * 0.1)
    }
}

/// Gold that catches the light every so often, alike in each quarter of a wall.
fn gold(p: Vec3) -> Colour {
    INLAY.lit(0.84 + (((p.x + p.y) % 48.0 - 24.0).abs() / 8.0).round() * 0.1)
}

fn wall(variant: u32) -> Canvas {
    let mut canvas = wall_face();
    canvas.lay(&everywhere(), 2, 0.1, marble(DARK, 1));
    let joints: &[i32] =
        [&[4, 96, 188][..], &[4, 54, 138, 188], &[4, 188], &[4, 65, 127, 188], &[4, 40, 152, 188]]
            [variant as usize];
    for ends in joints.windows(2) {
        let (left, width) = (ends[0] + 4, ends[1] - ends[0] - 8);
        let seed = variant * 100 + left as u32;
        panel(&mut canvas, &rect(left, 25, width, 70), seed);
        canvas.raise(&rect(left, 106, width, 10), -1, 1, marble(GREEN.lit(0.8), seed + 9));
    }
    canvas.lay(&rect(-9, -9, 210, 14), 5, 2, marble(DARK.lit(1.25), 2));
    for left in (0..16).map(|i| i * 12) {
        canvas.fill(&fret().at((left, 8)), gold);
    }
    canvas.lay(&rect(-9, 99, 210, 4), 4, 1.5, marble(GREEN, 3));
    canvas.lay(&rect(-9, 119, 210, 20), 5, 2, marble(DARK.lit(1.15), 4));
    grime(canvas.light());
    canvas
}

/// A sunken slab within a gold line. A slanting sheen tells that it is polished.
fn panel(canvas: &mut Canvas, outline: &Shape, seed: u32) {
    canvas.raise(outline, -1.5, 1.5, marble(GREEN, seed));
    canvas.fill(outline, |p: Vec3| {
        let across = (p.x + p.y * 0.7 + f64::from(seed * 37)) % 110.0;
        WHITE.alpha((fade((across - 55.0).abs(), 26, 4) * 3.0).round() * 0.018)
    });
    canvas.fill(&border(&outline.clone().grown(-4), 1.4), gold);
}

/// One turn of a key pattern, 12 wide.
fn fret() -> Shape {
    line(&[(0, 10), (12, 10), (9, 10), (9, 1), (2, 1), (2, 6), (5, 6)], 1.6).at((0, 0.5))
}

fn ground(variant: u32) -> Canvas {
    let mut canvas = cell();
    canvas.wash(DARK);
    for (i, (left, top)) in (0..).zip([(0, 0), (64, 0), (64, 64), (0, 64)]) {
        let colour = if i % 2 == 0 { PALE } else { GREEN.lit(0.8) };
        let slab = rect(left, top, 64, 64).grown(-0.9);
        canvas.lay(&slab, 0.8, 1, marble(colour, variant * 50 + i * 11));
    }
    for (x, y) in [(0, 0), (128, 0), (0, 128), (128, 128)] {
        canvas.lay(&diamond(x, y, 17), 0.8, 0.1, INLAY.lit(0.9));
        canvas.fill(&diamond(x, y, 13), DARK);
    }
    canvas.light();
    canvas
}

/// Four coffers, each with a gilt star.
fn ceiling(variant: u32) -> Canvas {
    let mut canvas = cell();
    canvas.wash(mottled(GREEN.lit(0.72), 16.0, 0.03));
    for (x, y) in [(32, 32), (96, 32), (32, 96), (96, 96)] {
        let coffer = |half: i32| rect(x - half, y - half, 2 * half, 2 * half);
        canvas
            .raise(&coffer(25), -3, 3, GREEN.lit(0.56))
            .fill(&border(&coffer(21), 2), INLAY.lit(0.62));
        canvas.raise(&coffer(18), -3, 3, DARK.lit(0.9));
        canvas.raise(&polygon(&star(4 + 4 * variant, 11, 5)).at((x, y)), 2, 3, INLAY.lit(0.78));
    }
    canvas.light();
    canvas
}

fn trim() -> Canvas {
    let polished = Rock {
        colours: [rgb(0x64847a), rgb(0x607c76)],
        variety: 0.03,
        joint: 1.0,
        bevel: 1.5,
        wear: 0.1,
    };
    door_frame(polished, DARK, |canvas| {
        for x in [9, 182] {
            let strip = rect(x - 5, 20, 11, 88);
            canvas.lay(&strip, 1.5, 0.1, marble(DARK, 6)).fill(&border(&strip, 1.2), gold);
            canvas.raise(&diamond(x, 8, 6), 2, 3, INLAY);
        }
        canvas.lay(&rect(21, 1, 150, 14), 2, 0.1, DARK);
        for left in (0..12).map(|i| 24 + i * 12) {
            canvas.fill(&fret().at((left, 2)), gold);
        }
    })
}
