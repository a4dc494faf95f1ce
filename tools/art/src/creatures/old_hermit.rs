//! A stooped old man whose spectacles catch the lamplight. He raises a finger to speak.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "old_hermit",
    model,
    motion: Motion::Walks,
    footprint: (19.0, 17.0),
    slant: 0.0,
    shines_behind: true,
};

const ROBE: Material = matte(0x3c74bc);
const MANTLE: Material = matte(0xa86830).grained(Grain::Mottled);
const SKIN: Material = matte(0xe8a47c);
const HAIR: Material =
    Material::with_ramp([0x686888, 0xa8acc0, 0xe0e0e4, 0xfcfcf4, 0xffffff], Finish::Matte);

fn model(pose: Pose) -> Model {
    let feet = both(|side| {
        egg((3.4, 2.4, 6)).at(xyz(5.5 * side, 2, 8) + pose.step(side, 6, 3)).of(LEATHER)
    });
    let robe = fluted(lathe(&[(0, 3), (14, 3), (11, 22), (10, 36), (10, 50), (0, 54)]), 9, 0.8);
    let mends = block((3, 3.5, 30), 0).turn_z(12).at((6, 14)).and(band(0, 6)).of(MANTLE);
    let mantle = fluted(lathe(&[(0, 42), (15, 42), (13, 52), (7, 59), (0, 60)]), 6, 0.6);
    let belt = hoop(32, 10.4, 1.2).and(tube(&[(7, 32, 8), (9, 25, 9), (8, 19, 11)], 1.1, 1.1));
    let body = robe.of(ROBE).stained(mends).turn_y(14.0 * pose.swing(1.0))
        + belt.of(HEMP)
        + mantle.stretched((1, 1, 0.85)).of(MANTLE)
        + egg((7, 8, 5)).at((0, 53, -9)).of(MANTLE)
        + head(pose).turn_z(pose.pick(0, 7)).scaled(1.12).at((0, 63, 7));
    feet + (body + arms(pose)).at(pose.sway(1.2))
}

fn arms(pose: Pose) -> Model {
    let arm = |side: f64, hand: Vec3| {
        let shoulder = xyz(10.0 * side, 50, 0);
        let elbow = joint(shoulder, hand, 12, (0.6 * side, -1, -0.4));
        let cuff = hand + (elbow - hand).unit() * 4.5;
        limb([shoulder, elbow, cuff], [4.0, 3.8, 4.2]).of(ROBE) + ball(2.8).at(hand).of(SKIN)
    };
    let grip = pose.pick(xyz(17, 44, 13), xyz(21, 54, 17)) + pose.step(1.0, 3, 3);
    let free = pose.pick(xyz(-12, 32, 9.0 - 3.0 * pose.swing(1.0)), xyz(-28, 63, 8));
    let finger = rod(free, free + xyz(-1, 7, 1), 1.1).of(SKIN);
    arm(1.0, grip)
        + arm(-1.0, free)
        + staff(pose).turn_y(-40).turn_x(pose.pick(0, 14)).at(grip)
        + pose.pick(Model::default(), finger)
}

fn staff(pose: Pose) -> Model {
    let crook = [(0, -43), (-1, -20), (1, 0), (-2, 20), (0, 33), (8, 35), (11, 29)];
    let lamp = egg((4, 5, 4)).at((0, -10)).of(shining(0xffc840))
        + lathe(&[(0, -7), (5, -7), (1, -2), (0, 0)]).of(BRONZE)
        + drum(4, -16, -14).of(BRONZE);
    tube(&curve(&crook), 1.3, 1.7).of(WOOD) + lamp.turn_z(10.0 * pose.swing(1.0)).at((11, 29))
}

fn head(pose: Pose) -> Model {
    let strands = |p: Vec3| sin_cos(p.x * 130.0 + p.y * 9.0).0;
    let beard = tube(&curve(&[(0, -7, 3), (0, -14, 7), (1, -22, 7), (-1, -31, 6)]), 6, 1);
    let brow = taper((1.6, 3.6, 6.4), (7, pose.pick(3, 5), 5), 1.3, 0.9);
    let moustache = tube(&[(1, -3, 8), (4, -4, 7), (7, -8, 6)], 1.6, 0.8);
    let fringe = tube(&[(6, 1, -1), (7, -4, -2), (3, -3, -6), (0, -3, -6)], 2.2, 3);
    let lens = ball(1.9).at((3, 0.6, 6)).of(shining(0xb0e8f8))
        + ring(2.2, 0.5).at((3, 0.6, 6)).of(DARK_LEATHER);
    egg((6.6, 8, 6.8)).at((0, 1.5)).of(SKIN.finished(Finish::Glossy))
        + beard.embossed(0.35, strands).of(HAIR)
        + (brow.of(HAIR) + moustache.of(HAIR) + fringe.of(HAIR) + lens).mirrored()
        + egg((1.7, 2.2, 2.4)).at((0, -1.2, 7.8)).of(matte(0xe88068))
        + egg((2, pose.pick(0.6, 1.8), 1.5)).at((0, -6, 8.6)).of(matte(0x501820))
}
