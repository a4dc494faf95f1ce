//! A horned, stooping golem of black rock, with a furnace behind its ribs. It swings a claw high.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "stone_warden",
    model,
    motion: Motion::Walks,
    footprint: (46.0, 28.0),
    slant: 0.0,
    shines_behind: true,
};

const ROCK: Material =
    Material::with_ramp([0x100c18, 0x343046, 0x5a586e, 0x8a8aa0, 0xbcbcc8], Finish::Matte);
const WEATHERED: Material = restepped(ROCK, [0, 1, 1, 2, 3]);
/// For the skull and the jaw, which would be lost against the trunk.
const PALE_ROCK: Material = restepped(ROCK, [1, 2, 3, 4, 4]);
const HORN: Material =
    Material::with_ramp([0x2c2024, 0x6c5c54, 0xa89880, 0xd8ccb0, 0xf4ecd8], Finish::Matte);
const EMBER: Material = shining(0xff6410);
const SEAM: Material = shining(0xd83810);

fn model(pose: Pose) -> Model {
    let body = pose.sway(2.2) + pose.pick(xyz(0, 0, 0), xyz(0, -9, 0));
    let legs = both(|side| {
        // One foot leads, or the side view would stand on a single post.
        let stance = xyz(18.0 * side, 0, 7.0 * side * (1.0 - pose.pace) - 5.0);
        let foot =
            pose.pick(stance, xyz(25.0 * side, 0, 11.0 * side - 5.0)) + pose.step(side, 12, 7);
        let thigh = xyz(foot.x * 0.8, pose.pick(28.0, 32.0) + foot.y * 0.5, foot.z * 0.5 - 2.0);
        let toes = taper((0, 4, 10), (0, 1, 19), 3, 0.8).of(HORN).row(3, (6.5, 0)).at((-6.5, 0));
        stone((9, 11, 10), 1).turn_x(-18).at(thigh + body)
            + (stone((8, 9, 8), 2).at((0, 15)) + stone((11, 5, 12), 3).at((0, 4.5, 2)) + toes)
                .at(foot)
    });
    let upper = trunk() + head(pose).turn_x(-12).at((0, 80, 27)) + both(|side| arm(pose, side));
    (legs + upper.turn_y(5.0 * pose.swing(1.0)).at(body)).scaled(0.92)
}

fn stone(half: (i32, i32, i32), seed: i32) -> Model {
    hewn(half, 0.19, seed).of(ROCK).stained(blotches(5.0, -0.5).at((seed * 9, 0)).of(WEATHERED))
}

/// A stone that the fire inside has split. The seams run all round it, to show from any side.
fn split_stone(half: (i32, i32, i32), seed: i32) -> Model {
    let seam = |facing: Vec3, offset: f64| {
        Shape::new(Vec3::all(60.0), move |p| {
            let wander = 5.0 * noise(p * 0.13 + xyz(seed, 0, 0));
            (p.dot(facing.unit()) + wander - offset).abs() - 0.65
        })
    };
    stone(half, seed).stained(seam(xyz(0.5, 1, 0.7), 0.0).of(SEAM))
}

/// A splinter of rock.
fn spike(root: (i32, i32, i32), tip: (i32, i32, i32), radius: f64) -> Model {
    taper(root, tip, radius, 0.6).rough(0.6, 3).of(ROCK)
}

fn trunk() -> Model {
    let furnace = egg((14, 13, 12)).at((0, -6, 15));
    let rib =
        |y: f64| tube(&curve(&[(15.0, y + 2.0, 12), (10.0, y, 20), (3.0, y - 3.0, 19)]), 2.2, 1.3);
    let ribs = rib(0.0).and(rib(-6.5)).and(rib(-13.0).scaled(0.9)).of(WEATHERED).mirrored();
    let backbone =
        Shape::new(Vec3::all(60.0), |p| ((p.x + 3.0 * noise(p * 0.2)).abs() - 1.5).max(p.z + 8.0));
    let brands = rune_mark(6, 5.0).at((-18, 3)).and(rune_mark(2, 5.0).at((18, 3)));
    let brands = brands.clip(block((30, 20, 12), 0).at((0, 0, -22)));
    let chest =
        stone((27, 19, 17), 4).stained(furnace.of(EMBER) + backbone.and(brands).of(EMBER)) + ribs;
    let crest = spike((7, 82, -2), (12, 101, -8), 5.5)
        + spike((7, 76, -10), (12, 89, -27), 5.5)
        + spike((7, 64, -14), (11, 68, -31), 4.5);
    chest.turn_x(10).at((0, 62, 1))
        + stone((17, 9, 14), 5).at((0, 80, 5))
        + crest.mirrored()
        + drum(10, 38, 48).at((0, 0, -4)).of(EMBER)
        + stone((18, 6, 12), 6).at((0, 36, -5))
}

fn head(pose: Pose) -> Model {
    let socket = egg((5, 3.6, 6)).turn_z(24).at((5.6, 1.6, 8)).of(VOID);
    let nostril = egg((1.4, 2, 4)).at((0, -2, 13)).of(VOID);
    let skull =
        hewn((11, 7.5, 10), 0.14, 8).at((0, 3)).and(hewn((7, 3, 6), 0.14, 7).at((0, -2, 8)));
    let brow = hewn((7, 2.2, 5), 0.12, 9).turn_z(24).at((6.4, 6.0, 7.4)).of(ROCK);
    let horn = curve(&[(8, 7, -1), (19, 9, -3), (23, 18, 3), (18, 24, 13)]);
    let jaw = hewn((8.5, 2.6, 9), 0.15, 10).at((0, -2, 9)).of(PALE_ROCK)
        + fangs((7, -1, 14), -7.0)
        + fangs((2.4, 0, 16), -2.5);
    skull.of(PALE_ROCK).stained(socket.mirrored() + nostril)
        + (brow + tube(&horn, 4.4, 0.7).of(HORN)).mirrored()
        + block((6, pose.pick(4, 6), 7), 2).at((0, pose.pick(-7, -9), 3)).of(EMBER)
        + fangs((3.6, -4.5, 12), 4.0)
        + jaw.turn_x(pose.pick(14, 42)).at((0, -8, -3))
        + eyes((5.8, 1.8, 9.4), 2.3, 30, shining(0xffc838))
}

fn arm(pose: Pose, side: f64) -> Model {
    // The claw that rises is the far one in the side view, so that it does not hide the face.
    let raised = pose.acting && side > 0.0;
    let lowered = pose.pick((14.0 + 14.0 * pose.swing(side), -52.0), (34.0, -90.0));
    let (lift, bend) = if raised { (-104.0, -62.0) } else { lowered };
    let seed = 20 + 5 * side as i32;
    let talon = |x: f64| {
        let path = curve(&[(x, -30, 4), (1.35 * x, -39, 5), (1.3 * x, -46, -3)]);
        tube(&path, 3.2, 0.7).of(HORN)
    };
    let forearm = split_stone((10, 13, 10), seed + 1).at((0, -11))
        + spike((0, -5, -6), (0, 8, -17), 4.5)
        + block((9, 2, 9), 2).at((0, -22)).of(IRON)
        + hewn((10, 6, 8), 0.2, seed + 2).at((0, -28)).of(ROCK)
        + talon(-6.5)
        + talon(0.0)
        + talon(6.5);
    let hanging = stone((7, 9, 7), seed + 3).at((0, -10))
        + ball(6).at((0, -19)).of(EMBER)
        + forearm.scaled(0.92).turn_x(bend).at((0, -22));
    let spikes = spike((3, 6, 0), (9, 23, -3), 5.5) + spike((8, 2, 0), (19, 13, -2), 4.5);
    let shoulder =
        split_stone((13, 10, 12), seed + 4) + if side < 0.0 { spikes.flip_x() } else { spikes };
    (shoulder.turn_z(-14.0 * side).at((0, 3))
        + hanging.turn_x(lift).turn_z(6.0 * side).at((2.0 * side, -2)))
    .at((35.0 * side, 70, -1))
}
