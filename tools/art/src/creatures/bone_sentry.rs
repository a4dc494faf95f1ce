//! A skeleton still at its post, in a crested helm and red rags. It lunges with its spear.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "bone_sentry",
    model,
    motion: Motion::Walks,
    footprint: (19.0, 15.0),
    slant: 0.0,
    shines_behind: false,
};

const CLOTH: Material = matte(0xb02430);
const HIPS: Vec3 = Vec3::new(0.0, 36.0, 0.0);

fn model(pose: Pose) -> Model {
    let body = pose.sway(1.4) + pose.pick(xyz(0, 0, 0), xyz(0, -6, 3));
    let legs = both(|side| {
        let stance = pose.pick(xyz(7.0 * side, 2, 2.0 * side), xyz(13.0 * side, 2, 12.0 * side));
        let (hip, foot) = (HIPS + body + xyz(4.5 * side, 0, 0), stance + pose.step(side, 10, 7));
        let knee = joint(hip, foot, 17.4, (0.3 * side, 0, 1));
        limb([hip, knee, foot], [2.2, 1.6, 1.6]).of(BONE)
            + ball(2.8).at(knee).of(BONE)
            + taper(knee + (foot - knee) * 0.4, foot, 3, 2.4).of(IRON)
            + egg((3.2, 2.4, 6)).at(foot + xyz(0, 0, 3)).of(IRON)
    });
    let upper = chest() + arms(pose) + head(pose).turn_x(pose.pick(-4, -14)).at((0, 67, 2));
    legs + (skirt() + pitched(upper, HIPS, pose.pick(2, 14))).at(body)
}

fn skirt() -> Model {
    let hem = [
        (-9, 40),
        (9, 40),
        (12, 27),
        (8, 30),
        (5, 19),
        (2, 25),
        (-1, 17),
        (-5, 27),
        (-8, 23),
        (-12, 29),
    ];
    let cloth =
        fluted(lathe(&[(0, 16), (10, 16), (7, 38), (0, 38)]), 7, 0.6).stretched((1, 1, 0.75));
    cloth.clip(stencil(&hem)).of(CLOTH)
        + hoop(38, 6, 1.8).stretched((1, 1, 0.8)).of(DARK_LEATHER)
        + block((2.2, 2.2, 1), 0.5).at((0, 38, 6.4)).of(GOLD)
}

fn chest() -> Model {
    let rib = |(y, radius): (f64, f64)| {
        hoop(0, radius, 1.1).stretched((1, 1, 0.72)).turn_x(12).at((0, y, 1)).of(BONE)
    };
    let ribs: Model =
        [(46.5, 6.0), (50.0, 7.6), (53.5, 8.2), (57.0, 7.2)].map(rib).into_iter().sum();
    let pauldron =
        egg((6, 4.6, 5.5)).clip(band(-1.5, 9)).of(STEEL).stained(band(-2, -0.2).of(GOLD));
    let cape =
        [(-10, 60), (10, 60), (12, 36), (8, 41), (5, 30), (1, 39), (-4, 32), (-7, 42), (-12, 35)];
    let cape = plate(&cape, 1, 0)
        .warped((0, 0, 5), |p| Vec3::Z * (sin_cos(p.x * 50.0).0 + p.x * p.x / 40.0));
    ribs + egg((6, 7, 4)).at((0, 52, 1)).of(VOID)
        + rod((0, 38, -1), (0, 63, -1), 1.8).of(BONE)
        + rod((0, 49, 6.6), (0, 57, 6), 1.1).of(BONE)
        + hoop(60, 4.5, 2.2).of(CLOTH)
        + pitched(cape.at((0, 0, -7)), (0, 60, -7), 10).of(CLOTH)
        + pauldron.turn_z(-22).at((11, 58)).mirrored()
}

fn arms(pose: Pose) -> Model {
    let arm = |side: f64, hand: Vec3| {
        let shoulder = xyz(11.0 * side, 57, 0);
        let elbow = joint(shoulder, hand, 11.5, (side, -0.5, -0.7));
        (limb([shoulder, elbow, hand], [1.8, 1.4, 1.4]).and(ball(2.2).at(elbow))).of(BONE)
            + ball(2.7).at(hand).of(BONE)
    };
    let grip = pose.pick(xyz(-17, 49, 18.0 + 2.0 * pose.swing(1.0)), xyz(-20, 50, 9));
    let guard = pose.pick(xyz(15, 43, 8.0 - 3.0 * pose.swing(1.0)), xyz(22, 60, 8));
    let blade = plate(&symmetric(&[(1, 0), (4, 4), (0, 16)]), 2, 4).turn_y(-35).at((0, 30));
    let spear = rod((0, pose.pick(-45, -30)), (0, 30), 1.2).of(WOOD)
        + blade.of(STEEL)
        + taper((0, 29), (-2, 23, -1), 2, 1.2).of(CLOTH);
    let face = disc(11, 1.2)
        .of(CLOTH)
        .stained((patch((0, 0), 1.6, 12).and(patch((0, 0), 12, 1.6))).of(HEMP));
    let shield = face
        + disc(10, 0.6).at((0, 0, -1)).of(DARK_WOOD)
        + ring(11, 1.3).of(STEEL)
        + ball(3.2).at((0, 0, 1)).of(STEEL);
    arm(-1.0, grip)
        + arm(1.0, guard)
        + spear.turn_x(pose.pick(4, 78)).turn_y(pose.pick(0, 34)).at(grip)
        + shield.at((0, 0, 4)).turn_y(pose.pick(5, 10)).at(guard)
}

fn head(pose: Pose) -> Model {
    let dome = egg((7.6, 7, 7.4)).clip(band(0, 9)).and(hoop(0, 7.8, 1.1)).at((0, 3.6));
    let crest = egg((2, 6, 9.5)).at((0, 8.5, -2)).of(CLOTH.grained(Grain::Furry));
    let jaw = block((3.2, 1.2, 3), 1).at((0, pose.pick(-9.0, -11.5), 2)).of(BONE);
    skull(restepped(BONE, [1, 2, 3, 3, 4])).scaled(0.68)
        + jaw
        + dome.of(STEEL)
        + crest
        + block((0.9, 4, 2.4), 0.6).at((6.6, 0, -2)).of(STEEL).mirrored()
        + ball(1.45).at((2.8, -0.6, 4.4)).of(shining(0x38e0ff)).mirrored()
}
