//! Living blue-grey rock with flecks of ore, shored up at the doorways.

use super::WallSet;
use crate::canvas::*;
use crate::scenery::masonry::{grime, inland};
use crate::scenery::motifs::{IRON, rivet, rusty};
use crate::scenery::{cell, wall_face};
use crate::sdf::{Vec3, sin_cos};
use crate::silent_bell::timber::Timber;

pub const SET: WallSet = WallSet {
    name: "cavern",
    wall,
    ground,
    ceiling,
    trim,
    map_wall: rgb(0x283440),
    map_ground: rgb(0x74828c),
};

const ROCK: Colour = rgb(0x748494);

/// A surface broken into flat, tilted faces. It repeats with its texture, and the faces on the
/// texture's edges are the same in every variant.
struct Crags {
    /// How many faces there are across and down.
    count: (i32, i32),
    size: Vec3,
    /// The middle of each face from the corner of its place, its slope, and its height.
    faces: Vec<(Vec3, Vec3, f64)>,
}

impl Crags {
    fn new(width: i32, count @ (columns, rows): (i32, i32), variant: u32) -> Self {
        let face = |i: i32| {
            let shared = i % columns == 0 || i < columns;
            let mut dice =
                Dice::new((i * 31 + columns) as u32 + if shared { 0 } else { variant * 7919 });
            let middle = Vec3::new(dice.spread(0.36), dice.spread(0.45), 0.0);
            (middle, Vec3::new(dice.spread(1), dice.spread(1), 0.0), dice.spread(1))
        };
        let size = (f64::from(width) / f64::from(columns), 128.0 / f64::from(rows), 1).into();
        Self { count, size, faces: (0..columns * rows).map(face).collect() }
    }

    /// The height at `p`, and how far that is from the nearest break, both in faces' widths.
    fn at(&self, p: Vec3) -> (f64, f64) {
        let (p, (columns, rows)) = (p.zip(self.size, |a, b| a / b), self.count);
        let (mut nearest, mut next, mut height) = (f64::MAX, f64::MAX, 0.0);
        for i in 0..9 {
            let (x, y) = (p.x.round() as i32 + i % 3 - 1, p.y.round() as i32 + i / 3 - 1);
            let index = y.rem_euclid(rows) * columns + x.rem_euclid(columns);
            let (middle, slope, lift) = self.faces[index as usize];
            let offset = p - middle - (x, y).into();
            next = next.min(nearest.max(offset.length()));
            if offset.length() < nearest {
                (nearest, height) = (offset.length(), offset.dot(slope) + 0.25 * lift);
            }
        }
        (height, next - nearest)
    }
}

/// Covers a canvas `width` wide with rock: `count` great faces, each broken into lesser ones.
fn hew(
    canvas: &mut Canvas,
    width: i32,
    count: (i32, i32),
    depth: f64,
    colour: Colour,
    variant: u32,
) {
    let great = Crags::new(width, count, variant);
    let lesser = Crags::new(width, (count.0 * 3, count.1 * 2), variant);
    canvas.edit(&everywhere(), 0.0, |texel, p, _| {
        let fold = 7.0 * sin_cos(p.x * 360.0 / f64::from(width)).0;
        let rough = Vec3::new(clouds(p, 13.0, 3), clouds(p, 13.0, 8), 0.0) * 3.0;
        let q = p + Vec3::Y * fold + rough * inland(p.x, width);
        let ((height, gap), (chip, _)) = (great.at(q), lesser.at(q));
        let cleft = fade(gap, 0.07, 0) * fade(grain(p, 24.0, variant), -0.4, 0.3);
        let bed = grain((p.x * 0.06, q.y).into(), 4.0, 5) * 1.3 + grain(p, 1.3, 2) * 0.5;
        texel.height = depth * (height + 0.2 * chip + 0.22 * shoulder(gap / 0.4));
        texel.colour = colour.lit(1.0 + bed.round() * 0.03 - (cleft * 2.0).round() * 0.08);
    });
}

fn wall(variant: u32) -> Canvas {
    let mut canvas = wall_face();
    hew(&mut canvas, 192, (4, 4), 11.0, ROCK, variant);
    canvas.light();
    match variant {
        1 => ore(&mut canvas, (22, 88), 68.0, rgb(0xa8d8e0), 3),
        2 => ore(&mut canvas, (168, 72), 285.0, rgb(0xd8a060), 8),
        3 => ore(&mut canvas, (30, 26), 112.0, rgb(0xa8d8e0), 14),
        _ => {}
    }
    grime(&mut canvas);
    canvas
}

/// A drift of flecks. A thread would pass for the crack that marks a secret.
fn ore(canvas: &mut Canvas, from: (i32, i32), heading: f64, ore: Colour, seed: u32) {
    let mut dice = Dice::new(seed);
    for _ in 0..22 {
        let along = 65.0 + dice.spread(32) + dice.spread(32);
        let at = bearing(heading, along) + Vec3::new(0.0, dice.spread(9), 0.0) + from.into();
        let fleck = if dice.chance(0.4) { ".Wo. Wooo oood .dd." } else { "Wo od" };
        let inks = [('W', ore.lit(1.25)), ('o', ore.lit(0.9)), ('d', BLACK.alpha(0.4))];
        canvas.pixels(at.x as i32, at.y as i32, fleck, &inks);
    }
}

fn ground(variant: u32) -> Canvas {
    let (mut canvas, mut dice) = (cell(), Dice::new(variant));
    hew(&mut canvas, 128, (3, 3), 3.5, rgb(0x666e74), variant);
    for _ in 0..7 {
        let at = (dice.between(12, 116), dice.between(12, 116));
        let pebble = ragged(oval(at, dice.between(2, 5), dice.between(3, 6)), 1.0, 4.0, 1);
        canvas.raise(&pebble, 2.5, 2.5, ROCK);
    }
    canvas.light();
    canvas
}

fn ceiling(_: u32) -> Canvas {
    let mut canvas = cell();
    hew(&mut canvas, 128, (3, 2), 13.0, ROCK.lit(0.62), 0);
    canvas.light();
    canvas
}

/// Pit props, strapped with iron.
fn trim() -> Canvas {
    let prop = Timber { colour: rgb(0x8c6c48), top: 14.0 };
    let mut canvas = wall_face();
    hew(&mut canvas, 192, (3, 2), 2.5, ROCK.lit(1.3), 0);
    for x in [9, 182] {
        prop.lay(&mut canvas, (x, 0), (x, 130), 20, x as u32);
        for y in [24, 104] {
            canvas.lay(&rect(x - 10, y, 20, 6), 15, 1, rusty(IRON));
            rivet(&mut canvas, x, y + 3, 1.8, IRON);
        }
    }
    Timber { top: 17.0, ..prop }.lay(&mut canvas, (-4, 8), (196, 8), 16, 4);
    grime(canvas.light());
    canvas
}
