//! Materials, and the stains that pattern them.

use crate::billboard::kit::*;

pub const OAK: Material = matte(0x74502e).grained(Grain::Streaked);
pub const SANDSTONE: Material = matte(0xb8a47c).grained(Grain::Mottled);
pub const CAVE_ROCK: Material = matte(0x5c6c84).grained(Grain::Mottled);
pub const CLAY: Material = matte(0xc0a488).grained(Grain::Mottled);
pub const VERDIGRIS: Material =
    Material::with_ramp([0x14302c, 0x286054, 0x48907c, 0x78bca0, 0xb0e4c8], Finish::Matte);
pub const SOOTY_IRON: Material =
    Material::with_ramp([0x100e14, 0x26242c, 0x403e48, 0x686670, 0xa8a8b0], Finish::Glossy);
/// From a dull red to white heat.
pub const HEAT: [u32; 7] = [0x2c1210, 0x681808, 0xb02c08, 0xec5c10, 0xfc9c1c, 0xffd450, 0xfff8c8];

/// A stain that covers wherever `depth` is negative.
pub fn wherever(depth: impl Fn(Vec3) -> f64 + 'static) -> Shape {
    Shape::new(Vec3::all(200.0), depth)
}

/// A light of one flat colour.
pub const fn flat_glow(colour: u32) -> Material {
    Material::with_ramp([colour; 5], Finish::Glow)
}

/// Shows `shape` as courses of stone about the upright axis, `count` to a course.
pub fn coursed(shape: Shape, stone: Material, course: f64, count: u32) -> Model {
    // Which stone a point is in, and how far from its bed and from its end.
    let place = move |p: Vec3| {
        let row = (p.y / course).floor();
        let turn = libm::atan2(p.x, p.z) / std::f64::consts::TAU * f64::from(count) + row * 0.5;
        let pitch = (p.x * p.x + p.z * p.z).sqrt() * std::f64::consts::TAU / f64::from(count);
        (xyz(turn.floor(), row, 0), (p.y - row * course).min((turn - turn.floor()) * pitch))
    };
    shape.of(stone).stained(
        wherever(move |p| 0.45 - noise(place(p).0)).of(restepped(stone, [0, 1, 1, 2, 3]))
            + wherever(move |p| place(p).1 - 1.1).of(restepped(stone, [0, 0, 0, 1, 1])),
    )
}
