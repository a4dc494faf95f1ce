//! Stones, and the ways to lay them.
//!
//! A stone's look follows from its seed alone. One that crosses the edge of a texture has the same
//! seed in every variant, which is what lets the variants tile with each other.

use crate::canvas::*;
use crate::sdf::{Place, Shape, Vec3};

#[derive(Clone, Copy)]
pub struct Rock {
    /// Each stone's colour lies between these.
    pub colours: [Colour; 2],
    /// How much neighbours differ in brightness.
    pub variety: f64,
    pub joint: f64,
    pub bevel: f64,
    /// From 0 for freshly dressed to about 1 for chipped and flaking.
    pub wear: f64,
}

impl Rock {
    /// Lays one stone; `outline` runs along the middle of its joints, relative to `origin`.
    pub fn lay(&self, canvas: &mut Canvas, outline: Shape, origin: Vec3, seed: u32) {
        let mut dice = Dice::new(seed);
        let colour = self.colours[0].mix(self.colours[1], dice.between(0, 1));
        let brightness = 1.0 + dice.spread(self.variety);
        let top = 2.4 + dice.spread(0.5 * self.wear);
        let stone = ragged(outline.grown(-self.joint / 2.0), 1.1 * self.wear, 11.0, seed);
        canvas.edit(&stone.at(origin), 0.0, |texel, p, inside| {
            let p = p - origin;
            let bedded = Vec3::new(p.x * 0.7 + p.y * 0.2, p.y, 0.0);
            let flakes = clouds(bedded, 15.0, seed + 3);
            let flaked = fade(flakes + 0.35 * fade(inside, 8, 0), 0.42, 0.5) * self.wear;
            let pitted = grain(p, 1.7, seed + 6) + 0.3 * grain(p, 13.0, seed + 7) > 0.93;
            let pit = if pitted { self.wear } else { 0.0 };
            let patch = (clouds(bedded, 11.0, seed + 8) * 2.0 + grain(p, 1.0, seed) * 0.5).round();
            texel.colour = colour.lit(brightness + patch * 0.03 - flaked * 0.04 - pit * 0.16);
            texel.height = top * shoulder(inside / self.bevel) - flaked * 0.55 - pit * 0.4;
        });
    }

    pub fn block(&self, canvas: &mut Canvas, [left, top, width, height]: [i32; 4], seed: u32) {
        let corner = 1.0 + 2.5 * self.wear;
        let (inner_width, inner_height) = (f64::from(width), f64::from(height));
        let rounded = rect(corner, corner, inner_width - 2.0 * corner, inner_height - 2.0 * corner);
        self.lay(canvas, rounded.grown(corner), (left, top).into(), seed);
    }

    /// Lays a row across a wall face. All variants must agree on the first and last of `joints`.
    pub fn course(&self, canvas: &mut Canvas, top: i32, height: i32, joints: &[i32], variant: u32) {
        let seed = |left: i32| (top * 977 + left * 31) as u32;
        for ends in joints.windows(2) {
            let place = [ends[0], top, ends[1] - ends[0], height];
            self.block(canvas, place, seed(ends[0]) + variant * 7919);
        }
        let last = joints[joints.len() - 1];
        let width = joints[0] + 192 - last;
        if width > 0 {
            for left in [last - 192, last] {
                self.block(canvas, [left, top, width, height], seed(last));
            }
        }
    }

    /// Paves a cell with one irregular flag about each of `centres`. Flags that stay clear of
    /// the cell's edge change with the variant.
    pub fn pave(&self, canvas: &mut Canvas, centres: &[(i32, i32)], rounding: f64, variant: u32) {
        let tiled = |p: Vec3| (0..9).map(move |i| p + Vec3::from((i % 3 - 1, i / 3 - 1)) * 128.0);
        let all: Vec<_> = centres.iter().flat_map(|&centre| tiled(centre.into())).collect();
        for (index, &centre) in (0..).zip(centres) {
            let centre = Vec3::from(centre);
            let flag = nearest_region(all.iter().map(|&other| other - centre), rounding);
            let on_edge = (0..=128).any(|along| {
                let edge = [(along, 0), (along, 128), (0, along), (128, along)];
                edge.iter().any(|&p| flag.distance(Vec3::from(p) - centre) < 0.0)
            });
            let mut seed = index * 53 + 11;
            let mut pieces = vec![flag.clone()];
            if !on_edge {
                seed += variant * 7919;
                let mut dice = Dice::new(seed + 1);
                if variant > 0 && dice.chance(0.45) {
                    let across = bearing(dice.between(0, 180), 1);
                    let side = |sign: f64| figure(move |p| p.dot(across) * sign - 0.5);
                    pieces = vec![flag.clone().clip(side(1.0)), flag.clip(side(-1.0))];
                }
            }
            for piece in pieces {
                let in_sight = |p: &Vec3| (p.x - 64.0).abs().max((p.y - 64.0).abs()) < 110.0;
                for origin in tiled(centre).filter(in_sight) {
                    self.lay(canvas, piece.clone(), origin, seed);
                }
            }
        }
    }
}

/// The points that are nearer to the origin than to any of `others`, with rounded corners.
fn nearest_region(others: impl Iterator<Item = Vec3>, rounding: f64) -> Shape {
    let neighbours = others.filter(|other| (1.0..80.0).contains(&other.length()));
    let sides: Vec<_> = neighbours.map(|other| (other.unit(), other.length() / 2.0)).collect();
    figure(move |p| {
        sides.iter().fold(-1000.0, |distance: f64, &(outward, reach)| {
            let side = p.dot(outward) - reach;
            let overlap = (rounding - (distance - side).abs()).max(0.0);
            distance.max(side) + overlap * overlap / (4.0 * rounding)
        })
    })
}

pub fn crack(canvas: &mut Canvas, split: &Shape) {
    canvas.raise(split, -1.6, 1, BLACK.alpha(0.42));
}

/// Darkens a wall toward the floor and the ceiling, which seats it between them.
pub fn grime(canvas: &mut Canvas) {
    canvas.wash(|p: Vec3| {
        let depth = fade(p.y, 100, 128) * 0.26 + fade(p.y, 16, 0) * 0.22;
        BLACK.alpha((depth * 25.0 + grain(p, 2.0, 5) * 0.45).round() / 25.0)
    });
}

/// Grows moss wherever `damp`, from 0 to 1, allows it; joints take it first.
pub fn overgrow(canvas: &mut Canvas, seed: u32, damp: impl Fn(Vec3) -> f64) {
    canvas.edit(&everywhere(), 0.0, |texel, p, _| {
        let damp = damp(p);
        if damp <= 0.0 {
            return;
        }
        let tufts = grain(p, 2.0, seed + 4);
        let shelter = fade(texel.height, 2.2, 0) * 0.22;
        let growth = damp + shelter + 0.5 * clouds(p, 13.0, seed) + 0.13 * tufts - 0.8;
        if growth > 0.0 {
            let greens = [0x2c4424, 0x3c5a28, 0x4c6e2c, 0x628434];
            texel.colour = Colour::band(&greens, growth * 1.3 + tufts * 0.3 + 0.15);
            texel.height += fade(growth, 0, 0.25) * (1.0 + 0.35 * tufts);
        } else {
            texel.cover(rgb(0x38502a).alpha((fade(growth, -0.24, 0) * 3.0).floor() * 0.16));
        }
    });
}

/// How far `along` is from the sides of a texture `width` wide, from 0 at them to 1 well inside.
pub fn inland(along: f64, width: i32) -> f64 {
    fade(along.min(f64::from(width) - along), 0, 20)
}

/// Paints and lights moss on a clear canvas, thickest where `damp` is 1 and absent where it is 0.
pub fn moss_patch(canvas: &mut Canvas, seed: u32, damp: impl Fn(Vec3) -> f64) {
    canvas.edit(&everywhere(), 0.0, |texel, p, _| {
        let damp = damp(p);
        let tufts = grain(p, 2.2, seed + 4);
        let growth = damp * (0.95 + 0.75 * clouds(p, 13.0, seed)) + 0.13 * tufts - 0.45;
        if growth > 0.0 {
            let greens = [0x2c4420, 0x385826, 0x486c2a, 0x5c8032, 0x74943c];
            texel.colour = Colour::band(&greens, growth * 0.8 + tufts * 0.22 + 0.15);
            texel.height = fade(growth, 0, 0.25) * (1.6 + 0.4 * tufts);
        } else {
            texel.cover(rgb(0x28401c).alpha((fade(growth, -0.28, 0) * 3.0).floor() * 0.2));
        }
    });
    canvas.light();
}

/// Paints a crack along `path` on a clear canvas: widest in the middle, with a broken face, a
/// bright lip and hairlines that run off it.
pub fn split(canvas: &mut Canvas, path: &[(i32, i32)], width: f64) {
    let mut dice = Dice::new(3);
    let (from, to) = (Vec3::from(path[0]), Vec3::from(path[path.len() - 1]));
    let across = Vec3::new(to.y - from.y, from.x - to.x, 0.0).unit();
    let mut bank = |side: f64| -> Vec<Vec3> {
        let point = |(i, &at): (usize, &(i32, i32))| {
            let inward = fade(i.min(path.len() - 1 - i) as f64, 0, path.len() as f64 / 2.0);
            Vec3::from(at) + across * (side * (0.3 + width * inward * dice.between(0.2, 0.7)))
        };
        path.iter().enumerate().map(point).collect()
    };
    let outline: Vec<_> = bank(1.0).into_iter().chain(bank(-1.0).into_iter().rev()).collect();
    let chipped = |p: Vec3| Vec3::new(grain(p, 2.5, 1), grain(p, 2.5, 5), 0.0) * 1.2;
    let gap = polygon(&outline).warped((2, 2), chipped);
    let heading = if across.x.abs() > across.y.abs() { 110.0 } else { 20.0 };
    for (seed, &at) in (0..).zip(path.iter().skip(2).step_by(3)) {
        let hair = fissure(at, heading + f64::from(seed % 2 * 170), 22.0, 1.8, seed);
        canvas.fill(&hair.clone().at((1, 1)), WHITE.alpha(0.16)).fill(&hair, BLACK.alpha(0.55));
    }
    canvas.fill(&gap.clone().grown(0.5).at((1, 1)), WHITE.alpha(0.3));
    canvas.fill(&gap.clone().grown(0.5), BLACK.alpha(0.68));
    canvas.fill(&gap.clone().clip(gap.at((-2, -2))), BLACK.alpha(0.85));
}
