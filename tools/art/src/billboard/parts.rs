//! Solids and materials that both creatures and props are made of.

use crate::scenery::motifs::rune;
use crate::sdf::palette::matte;
use crate::sdf::*;

pub const MOSS: Material = matte(0x507434).grained(Grain::Mottled);

/// A point from numbers of any types, for lists that mix them.
pub fn xyz(x: impl Into<f64>, y: impl Into<f64>, z: impl Into<f64>) -> Vec3 {
    (x, y, z).into()
}

/// A light that keeps its hue even in the middle, so that two pixels of it still have a colour.
pub const fn shining(colour: u32) -> Material {
    let [_, dim, plain, bright, _] = Material::new(colour, Finish::Glow).ramp;
    Material { ramp: [dim, dim, plain, plain, bright], finish: Finish::Glow, grain: Grain::Plain }
}

/// One model for each side, which `build` is given as -1 and 1.
pub fn both(build: impl Fn(f64) -> Model) -> Model {
    build(-1.0) + build(1.0)
}

/// `count` copies spread evenly about the upright axis.
pub fn around(model: Model, count: u32) -> Model {
    model.turn_x(90).wheel(count).turn_x(-90)
}

/// An upright cylinder between two heights.
pub fn drum(radius: impl Into<f64>, bottom: impl Into<f64>, top: impl Into<f64>) -> Shape {
    let (bottom, top) = (bottom.into(), top.into());
    disc(radius, (top - bottom) / 2.0).turn_x(90).at((0, (bottom + top) / 2.0))
}

/// Gives a solid `count` upright ridges: the folds of a robe, or the flutes of a column.
pub fn fluted(shape: Shape, count: u32, depth: f64) -> Shape {
    shape.embossed(depth, move |p| libm::cos(libm::atan2(p.x, p.z) * f64::from(count)))
}

/// A block with its edges and corners knocked off, differently for each `seed`.
pub fn hewn(half: impl Into<Vec3>, wear: f64, seed: i32) -> Shape {
    let half = half.into();
    let directions = (0..27).map(|i| xyz(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1));
    let facet = |toward: Vec3| {
        let chance = |salt: f64| noise(toward * 3.0 + xyz(seed * 7, salt, 0));
        let facing = (toward + xyz(10, 20, 30).map(chance) * (0.2 + wear)).unit();
        (facing, facing.map(f64::abs).dot(half) * (1.0 - wear * (1.0 + 0.4 * chance(40.0))))
    };
    let facets: Vec<_> = directions.filter(|way| way.length() > 1.1).map(facet).collect();
    Shape::new(half, move |p| {
        let whole = (p.map(f64::abs) - half).greatest();
        facets.iter().fold(whole, |gap, (facing, reach)| gap.max(p.dot(*facing) - reach))
    })
}

/// An upright crystal with six sides and a point.
pub fn prism(length: f64, radius: f64) -> Shape {
    let faces = [10, 70, 130, 190, 250, 310].map(sin_cos);
    Shape::new((radius * 1.2, length, radius * 1.2), move |p| {
        let out = faces.iter().fold(0.0, |out, (sin, cos)| (p.x * sin + p.z * cos).max(out));
        (out - radius).max((out * 1.5 + p.y - length) * 0.55).max(-p.y)
    })
}

/// A stain in ragged patches about `size` across. `cover` goes from -1, none, to 1, all.
pub fn blotches(size: f64, cover: f64) -> Shape {
    Shape::new(Vec3::all(200.0), move |p| noise(p * (1.0 / size)) + 0.25 * noise(p * 0.5) - cover)
}

/// A stain in the form of a rune, `2 * size` tall, that reaches through along z.
pub fn rune_mark(index: u32, size: f64) -> Shape {
    let flat = rune(index, size, 2.0).flip_y();
    Shape::new((size, size + 1.0, 60), move |p| flat.distance(Vec3 { z: 0.0, ..p }))
}

/// A mushroom 10 high with a cap 9 across.
pub fn toadstool(stalk: Material, cap: Material) -> Model {
    let dome = lathe(&[(0.0, 7.4), (4.5, 7.0), (3.8, 8.8), (2.0, 10.0), (0.0, 10.4)]);
    taper((0, 0), (0, 8), 1.4, 0.9).of(stalk) + dome.of(cap)
}
