//! Limbs, claws, teeth and eyes.

use crate::billboard::kit::*;

/// The knee or elbow between two bones, each `bone` long. It points toward `bend`.
pub fn joint(root: Vec3, tip: Vec3, bone: impl Into<f64>, bend: impl Into<Vec3>) -> Vec3 {
    let (span, bone, bend) = (tip - root, bone.into(), bend.into());
    let outward = (bend - span.unit() * bend.dot(span.unit())).unit();
    root + span * 0.5 + outward * (bone * bone - span.dot(span) / 4.0).max(0.0).sqrt()
}

/// Two bones through three points, with a radius at each.
pub fn limb([root, middle, tip]: [Vec3; 3], radii: [f64; 3]) -> Shape {
    taper(root, middle, radii[0], radii[1]).and(taper(middle, tip, radii[1], radii[2]))
}

/// Three toes or fingers that fan out along z from the origin and hook down.
pub fn digits(length: impl Into<f64>, radius: f64) -> Shape {
    let length = length.into();
    let path = [xyz(0, 0, 0), xyz(0, 0.1 * length, 0.65 * length), xyz(0, -0.15 * length, length)];
    let digit = tube(&path, radius, radius * 0.55);
    digit.clone().turn_y(-35).and(digit.clone().turn_y(35)).and(digit)
}

/// A pair of teeth. One is rooted at `root`, and a negative `length` points up.
pub fn fangs(root: impl Into<Vec3>, length: f64) -> Model {
    let enamel = restepped(BONE, [2, 3, 3, 4, 4]);
    taper((0, 0), (0, -length), 0.6 + length.abs() * 0.12, 0.4).at(root).of(enamel).mirrored()
}

/// A pair of eyes, one of them at `centre`. `frown` tips their inner corners down.
pub fn eyes(centre: impl Into<Vec3>, radius: f64, frown: i32, light: Material) -> Model {
    let eye = egg((radius * 1.25, radius, radius * 1.1));
    eye.turn_z(frown).at(centre).of(light).mirrored()
}

/// Tips a body forward about `pivot`, or back if `degrees` is negative.
pub fn pitched<T: Place>(body: T, pivot: impl Into<Vec3>, degrees: impl Into<f64>) -> T {
    let pivot = pivot.into();
    body.at(pivot * -1.0).turn_x(degrees).at(pivot)
}
