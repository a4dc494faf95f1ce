//! A violet bat that is mostly wings and ears. It swoops with its claws out.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "gloom_bat",
    model,
    motion: Motion::Hovers,
    footprint: (11.0, 8.0),
    slant: 0.0,
    shines_behind: false,
};

const COAT: Material = matte(0x7854ac).grained(Grain::Furry);
const WEB: Material =
    Material::with_ramp([0x601c54, 0x9c3470, 0xc84c80, 0xe87490, 0xf8a0a4], Finish::Matte);
const FINGER: Material = matte(0x40285c);

fn model(pose: Pose) -> Model {
    let beat = pose.pick(14.0 + 36.0 * pose.wave(20), 52.0);
    let trail = pose.pick(-8.0 - 26.0 * pose.wave(110), -5.0);
    let foot = pose.pick(xyz(3, -11, -3), xyz(6, -11, 7));
    let leg = taper((2, -5), foot, 1.8, 0.9).of(COAT) + digits(4, 0.8).turn_x(50).at(foot).of(BONE);
    let ruff = ball(4).at((0, 1, 3.5)).of(matte(0xc898b8).grained(Grain::Furry));
    let body = egg((5, 8, 4.8)).at((0, -1)).of(COAT).stained(ruff)
        + (wing(trail).turn_z(beat).turn_y(30).at((3, 2, -1)) + leg).mirrored();
    let bat = body.turn_x(pose.pick(8, -14)) + head(pose).at((0, 7, 4));
    bat.at((0, pose.pick(59.0 - 2.0 * pose.wave(20), 56.0), 2))
}

/// Hinged at the wrist, so that the tip trails the beat.
fn wing(trail: f64) -> Model {
    let inner = plate(&[(0, 1), (10, 5), (10, -11), (6, -7), (0, -9)], 0.7, 0).of(WEB);
    let web = [(0, 0), (8, 2), (15, -4), (10, -6), (10, -13), (5, -11), (0, -16), (-4, -8)];
    let finger = |tip: (i32, i32)| taper((0, 0), tip, 1.2, 0.8).of(FINGER);
    let hand = plate(&web, 0.7, 0).of(WEB)
        + tube(&[(0, 0), (8, 2), (15, -4)], 1.4, 0.8).of(FINGER)
        + finger((10, -13))
        + finger((0, -16))
        + taper((0, 0), (0, 4), 1, 0.5).of(BONE);
    inner
        + taper((0, 1), (10, 5), 1.8, 1.3).of(FINGER)
        + hand.turn_z(trail * 0.6 + 10.0).turn_y(-trail * 0.3).at((10, 5))
}

fn head(pose: Pose) -> Model {
    let ear = plate(&[(-2.5, 0.0), (-2.0, 5.0), (0.5, 10.0), (3.0, 4.0), (2.0, 0.0)], 1.6, 2);
    let ear = ear.of(COAT).stained(egg((1.3, 3, 2)).at((0.3, 4, 1.5)).of(WEB));
    let mouth = egg((2.8, pose.pick(1.0, 2.8), 3)).at((0, -3, 3.5)).of(matte(0x480818));
    egg((5.6, 5, 4.8)).of(COAT.grained(Grain::Plain)).stained(mouth)
        + ear.turn_y(25).turn_z(-18).at((3, 2.5)).mirrored()
        + ball(1.3).at((0, -0.8, 5)).of(WEB)
        + fangs((1.8, -2.6, 4.4), 2.6)
        + eyes((2.8, 1, 3.7), 1.5, 25, shining(0xffd820))
}
