//! A hunched, long-eared thief under a sack of loot. It snatches with its free hand.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "pilferer",
    model,
    motion: Motion::Walks,
    footprint: (19.0, 20.0),
    slant: -6.0,
    shines_behind: false,
};

const SKIN: Material = matte(0x9cb844);
const CLOAK: Material = matte(0x8840b8);
const SACKING: Material = matte(0xc89c58).grained(Grain::Mottled);

fn model(pose: Pose) -> Model {
    let body = pose.sway(1.5) + pose.pick(xyz(0, 0, 0), xyz(0, -1, 5));
    let legs = both(|side| {
        let stance = xyz(8.0 * side, 1.6, pose.pick(0.0, -8.0 * side));
        let (hip, foot) = (xyz(4.5 * side, 19, -3) + body, stance + pose.step(side, 8, 6));
        let knee = joint(hip, foot, 11, (0.5 * side, 0, 1));
        let shoe = tube(&curve(&[(0, 0, -1), (0, -1, 7), (0, 3, 10)]), 2.8, 0.8);
        taper(hip, knee, 3.8, 2.8).of(DARK_LEATHER)
            + taper(knee, foot, 2, 1.5).of(SKIN)
            + shoe.turn_y(25.0 * side).at(foot + Vec3::Y).of(matte(0xb03828))
    });
    let trunk = fluted(taper((0, 21, -3), (0, 32, 3), 8, 7.5), 8, 0.5).of(CLOAK)
        + hoop(22, 8, 1.3).at((0, 0, -2)).of(LEATHER)
        + ball(3).at((-7, 18, 3)).of(LEATHER);
    let head = head().turn_z(pose.pick(-5, 10)).scaled(1.15).at((0, 37, 12));
    let upper = trunk + head + arms(pose) + sack().at((10, 37, -12));
    legs + pitched(upper, (0, 19, -3), pose.pick(0, 14)).at(body)
}

fn arms(pose: Pose) -> Model {
    let arm = |side: f64, hand: Vec3, bone: f64| {
        let shoulder = xyz(7.0 * side, 33, 4);
        let elbow = joint(shoulder, hand, bone, (side, -0.6, -0.5));
        taper(shoulder, elbow, 3.2, 2.6).of(CLOAK) + taper(elbow, hand, 1.7, 1.5).of(SKIN)
    };
    let free = pose.pick(xyz(-14, 22, 13.0 + 4.0 * pose.swing(1.0)), xyz(-25, 35, 31));
    let fingers = digits(pose.pick(7, 12), 1.5)
        .turn_x(pose.pick(45, -70))
        .turn_y(pose.pick(-20, -35))
        .turn_z(pose.pick(0, 25));
    arm(-1.0, free, pose.pick(10.0, 15.0))
        + fingers.at(free).of(SKIN)
        + arm(1.0, xyz(13, 33, 11), 9.0)
        + ball(2.8).at((13, 33, 11)).of(SKIN)
        + tube(&curve(&[(11, 42, -5), (13, 42, 7), (13, 29, 12)]), 4, 1.6).of(SACKING)
}

fn sack() -> Model {
    let patches = block((4, 4, 30), 0).turn_z(20).at((7, -2)).of(matte(0x98482c))
        + block((6, 3.5, 4), 0).turn_x(20).at((-13, -2)).of(matte(0x48709c));
    let goblet = lathe(&[(0, 0), (1, 0), (1, 4), (4, 6), (4, 10), (3, 10), (0, 7)]);
    egg((16, 14, 14)).rough(1.2, 6).of(SACKING).stained(patches)
        + goblet.turn_z(-28).at((6, 9)).of(GOLD)
        + disc(3, 0.8).turn_y(-30).at((0, 14.5)).of(GOLD)
        + jewel(2.6, 6).at((-5, 13.5, 1)).of(RUBY)
}

fn head() -> Model {
    let grin = egg((5, 3, 6)).cut(egg((7, 3, 9)).at((0, 1.8))).at((0, -2.6, 4));
    let mask = band(-0.4, 3.6).of(matte(0x241c34));
    let ear = plate(&[(0, -2), (6, -1), (13, 5), (0, 3)], 1.6, 2).turn_y(25).at((5, 0));
    let peak = tube(&curve(&[(0, 4, -2), (0, 11, -3), (-5, 13, -7), (-9, 10, -8)]), 5, 1);
    egg((7, 6.4, 6.4)).of(SKIN).stained(mask + grin.of(restepped(BONE, [3, 3, 4, 4, 4])))
        + tube(&[(0.0, 0.5, 6.0), (0.0, 0.0, 10.0), (0.0, -2.0, 13.0)], 1.8, 0.8).of(SKIN)
        + ear.of(SKIN).mirrored()
        + egg((7.8, 7, 7.6))
            .at((0, 2, -1.6))
            .cut(block((9, 6, 6), 0).at((0, -2, 6)))
            .blend(peak, 2)
            .of(CLOAK)
        + eyes((3.3, 1.7, 4.9), 1.5, 20, shining(0xffe030))
}
