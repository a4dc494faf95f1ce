//! A smiling light with a brass cap and a dragonfly's wings. It flares in greeting.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "lantern_wisp",
    model,
    motion: Motion::Hovers,
    footprint: (8.0, 8.0),
    slant: 0.0,
    shines_behind: true,
};

const LIGHT: Material =
    Material::with_ramp([0xe88420, 0xf8a428, 0xffcc48, 0xffec88, 0xfffcd8], Finish::Glow);
const SPARK: Material = shining(0xa8f8d8);

fn model(pose: Pose) -> Model {
    let curl =
        |i: i32| xyz(pose.wave(-i * 80) * f64::from(i), -4.0 - 3.4 * f64::from(i), -i * i / 2);
    let tail = tube(&curve(&[0, 1, 2, 3, 4].map(curl)), 4.6, 0.6);
    let body = egg((8.5, 8, 8.5)).blend(tail, 2).of(LIGHT).stained(face(pose).turn_y(-8));
    let cap = lathe(&[(0, 6), (7, 6), (6, 8), (2, 11), (0, 11)]).and(ring(2.4, 0.9).at((0, 13)));
    let flap = pose.pick(22.0 + 20.0 * pose.wave(45), 45.0);
    let wing = |length: f64, lift: f64| {
        egg((length, 3.2, 1.2)).at((length + 4.0, 0)).turn_z(lift).turn_y(28).at((1, 1, -4))
    };
    let wings =
        (wing(8.5, flap).of(SPARK) + wing(6.0, flap - 38.0).of(shining(0x58c8c8))).mirrored();
    let mote = ball(1.2).at((0, -11, 13)).of(LIGHT);
    let ray = taper((0, 13), (0, 23), 2, 0.6).of(LIGHT).wheel(7).turn_z(180);
    let sparks = pose.pick(around(mote, 3).turn_y(pose.phase / 3.0 + 50.0), ray.turn_y(-35));
    (body + cap.of(BRONZE) + wings + sparks).at((0, 58.0 + 1.6 * pose.wave(0)))
}

/// Dark, but part of the glow, so that the light has no holes in it.
fn face(pose: Pose) -> Model {
    let ink = Material::with_ramp([0x58240c; 5], Finish::Glow);
    let smile = ball(3.4).at((0, -1.2, 8)).cut(disc(3.8, 20).at((0, pose.pick(0.8, 2.6))));
    let cheek = ball(1.7).at((5.8, -1.4, 6)).of(shining(0xff8c58));
    (egg((1.5, 2.2, 3)).at((3.6, 2, 7.2)).of(ink) + cheek).mirrored() + smile.of(ink)
}
