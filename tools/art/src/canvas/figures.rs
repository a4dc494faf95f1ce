//! Flat figures. Each is the slice of a solid at z = 0, so they cut, blend and move like solids.

use super::{Dice, clouds};
use crate::sdf::{Place, Shape, Vec3, ball, block, egg, plate, sin_cos, tube};

/// Far beyond the edge of any canvas.
const FAR: f64 = 1000.0;

/// A figure from its signed distance.
pub fn figure(distance: impl Fn(Vec3) -> f64 + 'static) -> Shape {
    Shape::new(Vec3::all(FAR), distance)
}

pub fn everywhere() -> Shape {
    figure(|_| -FAR)
}

pub fn rect(
    left: impl Into<f64>,
    top: impl Into<f64>,
    width: impl Into<f64>,
    height: impl Into<f64>,
) -> Shape {
    let (x, y) = (width.into() / 2.0, height.into() / 2.0);
    block((x, y, FAR), 0).at((left.into() + x, top.into() + y))
}

pub fn circle(x: impl Into<f64>, y: impl Into<f64>, radius: impl Into<f64>) -> Shape {
    ball(radius).at((x, y))
}

pub fn oval(centre: impl Into<Vec3>, across: impl Into<f64>, down: impl Into<f64>) -> Shape {
    egg((across, down, FAR)).at(centre)
}

pub fn polygon(corners: &[impl Into<Vec3> + Copy]) -> Shape {
    plate(corners, FAR, 0)
}

pub fn line(path: &[impl Into<Vec3> + Copy], width: impl Into<f64>) -> Shape {
    let radius = width.into() / 2.0;
    tube(path, radius, radius)
}

/// The strip `width` wide just inside the edge of `whole`.
pub fn border(whole: &Shape, width: impl Into<f64>) -> Shape {
    let (whole, half) = (whole.clone(), width.into() / 2.0);
    figure(move |p| (whole.distance(p) + half).abs() - half)
}

/// `smooth` with its edge moved by up to `reach`, in waves about `size` long.
pub fn ragged(smooth: Shape, reach: f64, size: f64, seed: u32) -> Shape {
    figure(move |p| match smooth.distance(p) {
        distance if distance > 2.0 * reach + 8.0 => distance - reach,
        distance => distance + reach * clouds(p, size, seed),
    })
}

/// The point `distance` from the origin, `degrees` clockwise from straight up.
pub fn bearing(degrees: impl Into<f64>, distance: impl Into<f64>) -> Vec3 {
    let (sin, cos) = sin_cos(degrees);
    Vec3::new(sin, -cos, 0.0) * distance.into()
}

/// A jagged, forking split that narrows from `width` to nothing.
pub fn fissure(from: impl Into<Vec3>, heading: f64, length: f64, width: f64, seed: u32) -> Shape {
    let mut dice = Dice::new(seed);
    let mut path = vec![from.into()];
    for i in 0..(length / 6.0).ceil() as usize {
        path.push(path[i] + bearing(heading + dice.spread(55), dice.between(4, 9)));
    }
    let trunk = tube(&path, width / 2.0, 0.45);
    if length < 26.0 {
        return trunk;
    }
    let turn = if dice.chance(0.5) { 52.0 } else { -52.0 };
    trunk.and(fissure(path[path.len() / 3], heading + turn, length * 0.45, width * 0.6, seed + 1))
}
