//! Small parts that several families share.

use crate::sdf::palette::*;
use crate::sdf::*;

/// Deep enough to stain or cut through any item.
pub const THROUGH: f64 = 40.0;

/// A box through the whole depth, for staining and cutting.
pub fn patch(centre: impl Into<Vec3>, half_x: impl Into<f64>, half_y: impl Into<f64>) -> Shape {
    block((half_x, half_y, THROUGH), 0).at(centre)
}

/// Everything between two heights.
pub fn band(bottom: impl Into<f64>, top: impl Into<f64>) -> Shape {
    let (bottom, top) = (bottom.into(), top.into());
    patch((0, (bottom + top) / 2.0), THROUGH, (top - bottom) / 2.0)
}

/// An outline through the whole depth, for staining and cutting.
pub fn stencil(outline: &[impl Into<Vec3> + Copy]) -> Shape {
    plate(outline, THROUGH, 0)
}

/// Steps for [`restepped`] that put a material in shade.
pub const DARKER: [usize; 5] = [0, 0, 1, 1, 2];

/// The material with its ramp rebuilt from the given steps of itself.
pub const fn restepped(material: Material, steps: [usize; 5]) -> Material {
    let ([a, b, c, d, e], old) = (steps, material.ramp);
    Material { ramp: [old[a], old[b], old[c], old[d], old[e]], ..material }
}

/// A ring around a shaft that runs along x.
pub fn collar(x: impl Into<f64>, radius: impl Into<f64>, material: Material) -> Model {
    ring(radius, 1.1).turn_y(90).at((x, 0)).of(material)
}

/// A level ring, `y` above the floor.
pub fn hoop(y: impl Into<f64>, radius: impl Into<f64>, wire: impl Into<f64>) -> Shape {
    ring(radius, wire).turn_x(90).at((0, y))
}

/// A handle wound with a strip of `material`.
pub fn grip(from: i32, to: i32, radius: f64, material: Material) -> Model {
    let winding = |p: Vec3| sin_cos(p.x * 120.0 + p.y * 50.0).0;
    rod((from, 0), (to, 0), radius).embossed(0.3, winding).of(material)
}

/// A tongue of fire that rises from the origin.
pub fn flame() -> Model {
    let tongue = |path: &[(i32, i32)], radius: f64| tube(&curve(path), radius, 0.4);
    tongue(&[(0, 1), (2, 5), (-1, 8), (1, 13)], 4.0)
        .and(tongue(&[(2, 1), (5, 4), (5, 9)], 2.4))
        .and(tongue(&[(-2, 1), (-5, 4), (-4, 7)], 2.0))
        .of(FIRE)
}

/// A feathered wing that spreads up and to the right from the origin.
pub fn wing() -> Shape {
    let outline =
        [(0, -2), (5, -1), (5, 1), (9, 3), (7, 4), (11, 8), (8, 8), (11, 13), (3, 8), (0, 3)];
    plate(&outline, 1.2, 1.5)
}

/// A skull about 12 pixels across that faces the viewer.
pub fn skull(material: Material) -> Model {
    let socket = ball(2.1).at((2.6, -0.2, 4.8)).of(VOID).mirrored();
    let nose = ball(1).at((0, -3, 5)).of(VOID);
    let gaps = block((0.4, 1, 3), 0).at((-1.5, -6, 4)).of(VOID).row(2, (3, 0));
    let jaw = block((3.4, 3, 3), 1.2).at((0, -3.8, 2));
    ball(6).at((0, 1)).blend(jaw, 1.5).of(material).stained(socket + nose + gaps)
}
