//! Bones, ashes and stones.

use super::kit::*;

pub fn sprites() -> Vec<Picture> {
    let crossed = bone(16).turn_z(22) + bone(15).turn_z(-28).at((0, 0, 2));
    let head = skull(BONE).scaled(1.15).turn_x(55).turn_z(-12).at((0, 3, 7));
    let ore = glossy(0x483c70);
    let shard = |turn: i32, length: i32| {
        plate(&symmetric(&[(2, 0), (3, length - 4), (0, length)]), 2.4, 3).turn_z(turn).of(AMETHYST)
    };
    let sparks = plate(&star(7, 12, 5), 1, 2).turn_x(-29).of(LIGHTNING);
    vec![
        lying("bones", crossed.clone() + bone(7).turn_z(5).at((3, -12))),
        lying("bones_champion", crossed.scaled(1.15) + head),
        standing("ashes", ashes()),
        standing("rock", chipped(6.5).of(matte(0xa4a8b4))),
        standing(
            "boulder",
            chipped(15.0).rough(0.7, 3.5).of(matte(0x9ca4b4).grained(Grain::Mottled)),
        ),
        standing(
            "corbamite",
            chipped(7.0).of(ore)
                + shard(-40, 15).at((2, 0, 3))
                + shard(0, 19)
                + shard(42, 14).at((-2, 0, 4)),
        ),
        standing(
            "zokathra_spell",
            ball(6).of(Material { ramp: TURQUOISE.ramp, ..LIGHTNING }) + sparks,
        ),
    ]
}

fn bone(half_length: i32) -> Model {
    let knuckle = |y: f64| ball(2.3).at((half_length, y));
    rod((0, 0), (half_length, 0), 1.5)
        .blend(knuckle(1.9).and(knuckle(-1.9)), 1.5)
        .of(BONE)
        .mirrored()
}

fn ashes() -> Model {
    let ash = matte(0xacacb4).grained(Grain::Mottled);
    let heap =
        egg((17, 2, 10)).blend(egg((7, 8, 6)).at((-2, 0)), 5).blend(ball(4).at((8, 0, 2)), 3);
    let soot = Shape::new((20, 12, 12), |p| noise(p * 0.45) + p.y * 0.16 - 0.1).of(matte(0x44404c));
    let embers = [(-6, 4, 6), (4, 3, 8), (-12, 2, 5)].map(|at| ball(1.1).at(at).of(FIRE));
    heap.rough(0.5, 3).of(ash).stained(soot) + embers.into_iter().sum()
}

/// A lump with flat broken faces.
fn chipped(radius: f64) -> Shape {
    (0..18)
        .fold(ball(radius * 1.1), |lump, i| {
            let facing = Vec3::new(0.0, 7.0, 19.0)
                .map(|seed| noise(Vec3::new(f64::from(i), seed, 0.0)))
                .unit();
            lump.clip(Shape::new(Vec3::all(radius), move |p| p.dot(facing) - radius * 0.8))
        })
        .clip(band(-0.6 * radius, 2.0 * radius))
        .stretched((1.1, 1, 1))
}
