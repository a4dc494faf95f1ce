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

/// A slumped heap of ash, with charred sticks, embers and a thread of smoke.
fn ashes() -> Model {
    let cone = |size: f64| lathe(&[(0, 0), (13, 0), (7, 4), (2, 10), (0, 10)]).scaled(size);
    let heap = cone(1.0).at((-4, 0)).and(cone(0.6).at((9, 0, 1))).and(cone(0.4).at((-15, 0, 5)));
    let charred = matte(0x3c3034);
    let sticks = rod((-2, 6, 2), (10, 13, 0), 1.5).of(charred)
        + ball(1.8).at((10, 13, 1)).of(FIRE)
        + rod((0, 2, 10), (17, 1, 12), 1.5).of(charred)
        + rod((5, 2, 11), (8, 2, 11), 1.4).of(FIRE);
    let smoke = tube(&curve(&[(11, 17), (14, 19), (9, 22), (13, 26)]), 1, 0.6);
    heap.rough(0.4, 2).of(matte(0xa4a4b4).grained(Grain::Mottled))
        + sticks
        + smoke.of(matte(0x9c9ca8).finished(Finish::Glow))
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
