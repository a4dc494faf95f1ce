//! A golem of mossy blocks, held together by burning runes. It swings a fist high.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "stone_warden",
    model,
    motion: Motion::Walks,
    footprint: (50.0, 28.0),
    slant: 0.0,
    shines_behind: true,
};

const ROCK: Material =
    Material::with_ramp([0x20203c, 0x485478, 0x7488a4, 0xa8bcc8, 0xd8e4e0], Finish::Matte);
const WEATHERED: Material = restepped(ROCK, [0, 1, 1, 2, 3]);
/// For the head, shoulders and fists, which would be lost against the trunk.
const PALE_ROCK: Material = restepped(ROCK, [1, 2, 3, 3, 4]);
const EMBER: Material = shining(0xff7c18);

fn model(pose: Pose) -> Model {
    let body = pose.sway(2.2) + pose.pick(xyz(0, 0, 0), xyz(0, -13, 0));
    let legs = both(|side| {
        let foot = pose.pick(xyz(17.0 * side, 0, 0), xyz(25.0 * side, 0, 7.0 * side))
            + pose.step(side, 10, 7);
        let thigh =
            xyz(foot.x * 0.8, pose.pick(29, 35), foot.z * 0.5) + body + xyz(0, foot.y * 0.5, 0);
        stone((9, 10, 10), 1).at(thigh)
            + stone((10, 9, 10), 2).at(foot + xyz(0, 15, 0))
            + stone((12, 5, 14), 3).at(foot + xyz(0, 4.5, 3))
    });
    let upper = trunk() + head(pose).at((0, 85, 20)) + both(|side| arm(pose, side));
    legs + pitched(upper, (0, 36), pose.pick(3, 6)).turn_y(5.0 * pose.swing(1.0)).at(body)
}

fn stone(half: (i32, i32, i32), seed: i32) -> Model {
    hewn(half, 0.19, seed).of(ROCK).stained(blotches(5.0, -0.5).at((seed * 9, 0)).of(WEATHERED))
}

/// A stain of moss on what lies above `height`.
fn moss_above(height: f64) -> Model {
    Shape::new(Vec3::all(60.0), move |p| height + 5.0 * noise(p * 0.22) - p.y).of(MOSS)
}

/// A rune that burns in a dark groove.
fn carved(index: u32, size: f64) -> Model {
    let mark = rune_mark(index, size);
    mark.clone().grown(1).of(restepped(ROCK, DARKER)) + mark.of(EMBER)
}

fn trunk() -> Model {
    let heart = stencil(&star(2, 8, 5.5)).of(EMBER);
    let socket = stencil(&star(2, 11.5, 8.5)).of(restepped(ROCK, [0; 5]));
    let runes = carved(6, 5.0).at((-18, 6)) + carved(2, 5.0).at((18, 6));
    let crack = stencil(&[(6, -2), (12, -5), (13, -10), (20, -14), (11, -12), (10, -7), (4, -5)]);
    let marks = socket + heart + runes + crack.of(EMBER).mirrored();
    stone((28, 19, 18), 4).stained(marks.at((0, -4))).at((0, 66))
        + stone((19, 9, 13), 5).stained(moss_above(5.0)).at((0, 84, -5))
        + drum(12, 40, 50).of(EMBER)
        + stone((20, 7, 14), 6).at((0, 37))
}

fn head(pose: Pose) -> Model {
    let sockets = block((9, 3.5, 5), 0).at((0, 1, 8)).of(VOID);
    let brow = hewn((7.5, 2.8, 6), 0.12, 9).turn_z(17).at((6.4, 6, 6)).of(PALE_ROCK);
    let tusk = taper((8, 2, 5), (9, 7, 6), 2.2, 1);
    let jaw = hewn((11, 3.6, 8), 0.15, 10).of(PALE_ROCK) + tusk.of(PALE_ROCK).mirrored();
    hewn((10, 8.5, 10), 0.14, 8).at((0, 3)).of(PALE_ROCK).stained(sockets)
        + brow.mirrored()
        + block((2, 3.5, 2), 0.6).at((0, -1, 10)).of(PALE_ROCK)
        + block((7, 5, 6), 1).at((0, -7, 2)).of(pose.pick(VOID, EMBER))
        + jaw.at((0, pose.pick(-10, -15), 4))
        + eyes((5.2, 0.4, 9.6), 2.2, 16, shining(0xffd048))
}

fn arm(pose: Pose, side: f64) -> Model {
    // The fist that rises is the far one in the side view, so that it does not hide the face.
    let raised = pose.acting && side > 0.0;
    let lowered = pose.pick((8.0 + 14.0 * pose.swing(side), -36.0), (42.0, -100.0));
    let (lift, bend) = if raised { (-84.0, -84.0) } else { lowered };
    let seed = 20 + 5 * side as i32;
    let mark = carved(if side < 0.0 { 0 } else { 5 }, 5.5);
    let finger = hewn((3.4, 6, 5), 0.2, seed).of(PALE_ROCK);
    let forearm =
        stone((11, 13, 11), seed + 1).stained(mark.clone() + mark.turn_y(90)).at((0, -11))
            + block((10.5, 2, 10.5), 2).at((0, -23)).of(BRONZE)
            + hewn((11.5, 8, 10), 0.2, seed + 2).at((0, -32)).of(PALE_ROCK)
            + finger.row(3, (7.4, 0)).at((-7.4, -35, 8));
    let hanging = stone((7, 9, 7), seed + 3).at((0, -10))
        + ball(7).at((0, -19)).of(EMBER)
        + forearm.scaled(0.92).turn_x(bend).at((0, -22));
    let shoulder = hewn((14, 11, 14), 0.2, seed + 4).of(PALE_ROCK).stained(moss_above(8.0));
    (shoulder.turn_z(-14.0 * side).at((0, 4))
        + hanging.turn_x(lift).turn_z(6.0 * side).at((2.0 * side, -2)))
    .at((37.0 * side, 72, -2))
}
