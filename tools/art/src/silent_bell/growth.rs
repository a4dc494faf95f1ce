//! Ivy, leaves and roots, on walls and floors alike.

use crate::canvas::*;
use crate::sdf::{Place, Shape, Vec3, curve, symmetric, tube};

/// A path of `steps` strides that strays from `heading` and comes back to it.
fn wander(dice: &mut Dice, from: Vec3, heading: f64, steps: usize, stride: f64) -> Vec<Vec3> {
    let (mut path, mut stray) = (vec![from], 0.0);
    for i in 0..steps {
        stray = stray * 0.5 + dice.spread(42);
        path.push(path[i] + bearing(heading + stray, stride));
    }
    path
}

/// A lobed leaf that points down, about `2 * size` long.
pub fn leaf(size: f64) -> Shape {
    let half = [(0.0, -0.6), (0.6, -0.95), (1.0, -0.1), (0.5, 0.25), (0.0, 1.2)];
    polygon(&symmetric(&half)).scaled(size)
}

/// A spray of ivy, thickest where it starts.
pub fn ivy(canvas: &mut Canvas, from: (i32, i32), heading: f64, steps: usize, seed: u32) {
    let mut dice = Dice::new(seed);
    let stem = wander(&mut dice, from.into(), heading, steps, 6.0);
    canvas.lay(&line(&stem, 1.6), 7, 0.8, rgb(0x54482c));
    for (i, &node) in stem.iter().enumerate() {
        let vigour = fade(i as f64, steps as f64, 0);
        for _ in 0..1 + (vigour * 3.5) as u32 {
            let at = node + Vec3::new(dice.spread(3.0 + 9.0 * vigour), dice.spread(4), 0.0);
            let blade = leaf(dice.between(2.6, 3.4) + 1.6 * vigour).turn_z(dice.spread(50));
            let green = Colour::band(&[0x40602c, 0x507434, 0x64883c, 0x7c9c48], dice.between(0, 1));
            canvas.lay(&blade.at(at), dice.between(7.5, 9), 0.8, green);
        }
    }
}

/// A forking root that narrows from `radius` to a hair.
pub fn root(from: impl Into<Vec3>, heading: f64, length: f64, radius: f64, seed: u32) -> Shape {
    let mut dice = Dice::new(seed);
    let path = wander(&mut dice, from.into(), heading, (length / 12.0).ceil() as usize, 12.0);
    let mut whole = tube(&curve(&path), radius, 0.6);
    if length > 40.0 {
        for (fork, turn) in [(1, 36.0), (2, -36.0)] {
            let (at, left) = (path[path.len() * fork / 4], 0.62 - 0.1 * fork as f64);
            let seed = seed * 3 + fork as u32;
            whole = whole.and(root(at, heading + turn, length * left, radius * left, seed));
        }
    }
    whole
}

/// Lays roots as rounded bark, `lift` above the canvas.
pub fn lay_roots(canvas: &mut Canvas, roots: &Shape, lift: f64) {
    canvas.edit(roots, 0.0, |texel, p, inside| {
        let furrow = grain((p.x, p.y * 0.25).into(), 1.8, 3);
        texel.colour = rgb(0x886848).lit(1.0 + (furrow * 1.6).round() * 0.09);
        texel.height = lift + 2.2 * inside.sqrt();
    });
}
