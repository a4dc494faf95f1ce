//! A dusky spider with orange knees and markings. It rears with its forelegs high.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "cave_spider",
    model,
    motion: Motion::Walks,
    footprint: (42.0, 36.0),
    slant: 0.0,
    shines_behind: false,
};

const HIDE: Material =
    Material::with_ramp([0x140c24, 0x302450, 0x524078, 0x8068a8, 0xc0b0e0], Finish::Glossy);
const MARKING: Material = matte(0xf07018);

fn model(pose: Pose) -> Model {
    let (pivot, rear) = (xyz(0, 18, -6), pose.pick(0, -34));
    let leg = |side: f64, (row, bearing): (i32, i32)| {
        let (out, ahead) = sin_cos(bearing);
        let hip = pitched(xyz(7.0 * out * side, 17, 6.0 + 6.0 * ahead), pivot, rear);
        let beat = side * f64::from(1 - row % 2 * 2);
        let foot = xyz(51.0 * out * side, 1, 42.0 * ahead) + pose.step(beat, 6, 9);
        let foot = match row {
            0 if pose.acting => xyz(18.0 * side, 66, 30),
            1 if pose.acting => xyz(48.0 * side, 44, 26),
            _ => foot,
        };
        let bend = if foot.y > 30.0 {
            xyz(side, 0.3, -0.3)
        } else {
            xyz(0.4 * out * side, 1, 0.4 * ahead)
        };
        let knee = joint(hip, foot, 27, bend) + xyz(0, 4, 0);
        let ankle = knee + (foot - knee) * 0.5 + xyz(3.5 * out * side, 2, 3.0 * ahead);
        let bands = ball(5).at(knee).and(ball(3).at(ankle)).of(MARKING);
        (taper(hip, knee, 2.6, 2.7).of(HIDE) + limb([knee, ankle, foot], [2.7, 2.0, 0.7]).of(HIDE))
            .stained(bands)
    };
    let legs = both(|side| (0..).zip([40, 72, 106, 142]).map(|row| leg(side, row)).sum());
    (pitched(head(pose).at((0, 2, 5)), pivot, rear) + abdomen().at((0, pose.pick(28, 22), -17)))
        .at(pose.sway(1.2))
        + legs
}

fn abdomen() -> Model {
    let chevron = stencil(&symmetric(&[(0, -5), (9, 2), (7, 4), (0, 0)]))
        .clip(patch((0, 0), 12, 9).at((0, 0, 40)));
    let marks =
        [-10, -48, -86, -124, -162, -200].map(|tilt| chevron.clone().turn_x(tilt).of(MARKING));
    egg((17, 15.5, 19)).of(HIDE).stained(marks.into_iter().sum())
        + taper((2, -5, -16), (3, -8, -22), 2.4, 1).of(MARKING).mirrored()
}

fn head(pose: Pose) -> Model {
    let light = shining(0x88ff30);
    let fang = tube(&curve(&[(0, -4, 2), (1, -9, 4), (-2, -13, 2)]), 2, 0.5);
    let jaw = egg((3, 4.6, 3.2)).at((0, -2, 1)).of(matte(0xb82820)) + fang.of(BONE);
    egg((10, 7, 15)).at((0, 16, 1)).blend(egg((8.5, 7, 7)).at((0, 20, 14)), 2).of(HIDE)
        + jaw.turn_z(pose.pick(0, 28)).at((3.4, 16.5, 19.5)).mirrored()
        + eyes((3, 21.5, 19.6), 2.0, 20, light)
        + eyes((7, 23, 16), 1.4, 20, light)
        + ball(1.1).at((2, 25.6, 18)).of(light).mirrored()
}
