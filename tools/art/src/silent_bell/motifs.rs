//! The bells, cogs and crystals that turn up all over the abbey, and what they are made of.

use crate::billboard::kit::*;
use crate::canvas::polygon;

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
/// From the depths of a crystal to its edges.
pub const ICE_BLUES: [u32; 9] =
    [0x281870, 0x30289c, 0x2c4cc0, 0x2878dc, 0x38a4f0, 0x64ccfc, 0x9ce8ff, 0xd4f8ff, 0xffffff];

/// One side of a bell of height 1, from the middle of its mouth up to its crown.
const BELL: [(f64, f64); 13] = [
    (0.0, -1.0),
    (0.58, -1.0),
    (0.58, -0.95),
    (0.5, -0.87),
    (0.42, -0.76),
    (0.365, -0.62),
    (0.33, -0.45),
    (0.315, -0.28),
    (0.3, -0.16),
    (0.26, -0.08),
    (0.19, -0.03),
    (0.1, -0.005),
    (0.0, 0.0),
];

fn bell_profile(height: f64) -> [Vec3; 13] {
    BELL.map(|point| Vec3::from(point) * height)
}

/// A bell that hangs from the origin.
pub fn bell(height: f64) -> Shape {
    lathe(&bell_profile(height))
}

/// A stain down the lit side of a [`bell`], which shows its outline across a dark room.
pub fn gleam(height: f64, metal: Material) -> Model {
    let between = |from: f64, to: f64| {
        let turn = |p: Vec3| libm::atan2(p.x, p.z).to_degrees();
        wherever(move |p| (turn(p) - to).max(from - turn(p)).max(p.y + 0.06 * height))
    };
    let light = |step| restepped(metal, [step; 5]).finished(Finish::Glow);
    between(-90.0, -20.0).of(light(2))
        + between(-56.0, -27.0).of(light(3))
        + between(-43.0, -35.0).of(light(4))
}

/// A bell as a flat figure, with its loop and its clapper.
pub fn bell_figure(height: f64) -> Shape {
    let hanger = ring(0.09 * height, 0.04 * height).at((0, -0.06 * height));
    let clapper = ball(0.11 * height).at((0, 1.06 * height));
    polygon(&symmetric(&bell_profile(height))).flip_y().and(hanger).and(clapper)
}

/// A clapper of length 1 that hangs by its eye from the origin.
pub fn clapper() -> Shape {
    let shank = taper((0, -0.1), (0, -0.7), 0.035, 0.055).blend(ball(0.14).at((0, -0.73)), 0.08);
    shank.and(taper((0, -0.8), (0, -0.97), 0.04, 0.06)).and(ring(0.085, 0.035))
}

/// A toothed wheel with four spokes, facing the viewer.
pub fn cog(radius: f64, teeth: u32, metal: Material) -> Model {
    let width = radius * 1.55 / f64::from(teeth);
    let tooth = plate(&symmetric(&[(width * 1.15, -2.0), (width * 0.9, 3.8)]), 1.6, 0.3);
    let rim = disc(radius, 2).cut(disc(radius * 0.72, 9));
    let spoke = block((radius * 0.8, radius * 0.11, 1.3), 0.6);
    rim.of(metal)
        + tooth.at((0, radius)).of(metal).wheel(teeth)
        + (spoke.clone().and(spoke.turn_z(90))).of(metal)
        + disc(radius * 0.26, 2.8).of(metal)
}

/// A stain that covers wherever `depth` is negative.
pub fn wherever(depth: impl Fn(Vec3) -> f64 + 'static) -> Shape {
    Shape::new(Vec3::all(200.0), depth)
}

/// A light of one flat colour.
pub const fn flat_glow(colour: u32) -> Material {
    Material::with_ramp([colour; 5], Finish::Glow)
}

/// An upright crystal, lit from within. `shine` lifts it by up to three of the [`ICE_BLUES`].
pub fn crystal(length: f64, radius: f64, shine: usize) -> Model {
    let shoulder = length - 1.5 * radius;
    let tone = |step: usize| flat_glow(ICE_BLUES[(step + shine).min(8)]);
    let above = |level: f64, slant: f64| {
        wherever(move |p| level + slant * p.x + 2.5 * noise(p * 0.3) - p.y)
    };
    // Each of the three faces in view has its own tone, which pales toward the point.
    let face = |(left, right, step, slant): (f64, f64, usize, f64)| -> Model {
        let strip = block(((right - left) * radius / 2.0, 200, 200), 0);
        let strip = strip.at(((right + left) * radius / 2.0, 0));
        let levels = [-9.0, 0.22 * shoulder, 0.5 * shoulder, 0.78 * shoulder];
        let pale = |(i, level)| strip.clone().clip(above(level, slant)).of(tone(step + i));
        levels.into_iter().enumerate().map(pale).sum()
    };
    let faces = [(-2.0, -0.577, 2, -0.9), (-0.577, 0.577, 1, 0.8), (0.577, 2.0, 0, -0.9)];
    let facet = |(from, to, step): (f64, f64, usize)| {
        stencil(&[(from * radius, shoulder), (to * radius, shoulder), (0.0, length + 0.5)])
            .of(tone(step))
    };
    let point = [(-1.4, -0.577, 7), (-0.577, 0.577, 6), (0.577, 1.4, 4)];
    let edge = patch((-0.577 * radius, shoulder * 0.62), 0.5, shoulder * 0.38).of(tone(7));
    let stains = faces.map(face).into_iter().chain(point.map(facet)).sum::<Model>() + edge;
    prism(length, radius).turn_y(-10).of(tone(4)).stained(stains)
}

/// A four-pointed glint.
pub fn sparkle(size: f64) -> Model {
    plate(&star(4, size, size * 0.24), 0.5, 0).of(flat_glow(0xffffff))
}

/// A beam between two points that lie at one depth.
pub fn beam(from: (i32, i32), to: (i32, i32), half_width: f64) -> Model {
    let (from, to) = (Vec3::from(from), Vec3::from(to));
    let span = to - from;
    let timber = block((span.length() / 2.0, half_width, half_width), 0.9).of(OAK);
    timber.turn_z(libm::atan2(span.y, span.x).to_degrees()).at(from + span * 0.5)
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
