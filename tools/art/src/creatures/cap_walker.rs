//! A scowling toadstool on root legs. It throws back its cap and puffs spores.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "cap_walker",
    model,
    motion: Motion::Walks,
    footprint: (20.0, 18.0),
    slant: 0.0,
    shines_behind: false,
};

const FLESH: Material =
    Material::with_ramp([0x584030, 0xa88c64, 0xe0cc9c, 0xf8ecc4, 0xffffe8], Finish::Matte);
const CAP: Material = glossy(0xd83020);
const ROOT: Material = matte(0xa88050).grained(Grain::Mottled);
const SPORE: Material = shining(0xc8f838);

fn model(pose: Pose) -> Model {
    let legs = both(|side| {
        let foot = xyz(9.0 * side, 2, 1) + pose.step(side, 8, 6);
        taper((6.0 * side, 13), foot, 5, 3).of(ROOT)
            + digits(8, 2.4).turn_y(20.0 * side).at(foot).of(ROOT)
    });
    let arms = both(|side| {
        let hand =
            pose.pick(xyz(20.0 * side, 17, 5.0 - 6.0 * pose.swing(side)), xyz(26.0 * side, 34, 9));
        let twigs = digits(7, 1.5).turn_x(pose.pick(65, -55)).turn_y(30.0 * side);
        limb([xyz(9.0 * side, 26, 0), xyz(18.0 * side, 24, 1), hand], [3.0, 2.2, 1.8]).of(FLESH)
            + twigs.at(hand).of(ROOT)
    });
    let spore = |i: i32| {
        let (x, y) = sin_cos(i * 137);
        ball(1.2 + f64::from(i % 3) * 0.5)
            .at((x * f64::from(14 + i), 36.0 + y * 15.0, 16 + i))
            .of(SPORE)
    };
    let cap =
        cap().turn_x(pose.pick(-14, -42)).turn_z(5).at((0, pose.pick(41, 47), pose.pick(0, -3)));
    let body = stalk(pose) + arms + cap + (0..pose.pick(0, 14)).map(spore).sum();
    legs + body.turn_z(5.0 * pose.wave(0) * pose.pace).at(pose.sway(1.0))
}

fn stalk(pose: Pose) -> Model {
    let trunk = egg((12.5, 11, 11.5)).at((0, 19)).blend(taper((0, 22), (0, 44), 10, 8.5), 3);
    let socket = egg((4, 2.8, 5)).turn_z(25).at((4.6, 32, 8)).of(VOID).mirrored();
    let mouth = egg((5, pose.pick(3, 5), 6)).cut(egg((5, 3, 9)).at((0, pose.pick(-3, -9))));
    fluted(trunk, 13, 0.25).of(FLESH).stained(socket + mouth.at((0, 23.5, 11)).of(VOID))
        + eyes((4.4, 32, 7.8), 1.7, 25, SPORE)
        + toadstool(FLESH, CAP).scaled(0.75).turn_z(-45).turn_y(50).at((6, 17, -8))
}

fn cap() -> Model {
    let spot = |i: i32| {
        let (out, up) = sin_cos(18 + i * 4);
        ball(3.0 + f64::from(i % 3) * 0.7).at((0, 17.0 * up, 25.0 * out)).turn_y(i * 137).of(LINEN)
    };
    let gills = fluted(lathe(&[(0, -4), (9, -3), (23, 0), (0, 2)]), 26, 0.5);
    egg((25, 17, 25))
        .clip(band(0, 20))
        .blend(hoop(1, 24, 2), 2)
        .of(CAP)
        .stained((0..16).map(spot).sum())
        + gills.of(matte(0xc88868))
}
