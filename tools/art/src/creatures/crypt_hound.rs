//! A starved red hound with a skull for a face and embers between its ribs. It springs.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "crypt_hound",
    model,
    motion: Motion::Walks,
    footprint: (15.0, 32.0),
    slant: 20.0,
    shines_behind: true,
};

const HIDE: Material =
    Material::with_ramp([0x1c0c1c, 0x481c2c, 0x803438, 0xb45c44, 0xd88c60], Finish::Matte);
const EMBER: Material = shining(0xff5418);

fn model(pose: Pose) -> Model {
    let (pivot, rear) = (xyz(0, 28, -18), pose.pick(0, -24));
    let body = pose.sway(1.0) + xyz(0, pose.pick(0, -3), 0);
    let lean = |p: Vec3| pitched(p, pivot, rear) + body;
    let legs = both(|side| {
        let shoulder = lean(xyz(6.5 * side, 29, 10));
        let fore = pose.pick(xyz(8.0 * side, 2, 12), xyz(15.0 * side, 25.0 + 3.0 * side, 27));
        let fore = fore + pose.step(side, 9, 7);
        let elbow = joint(shoulder, fore, 14, (0, -0.5, -1));
        let hip = lean(xyz(5.0 * side, 29, -18));
        let hind = xyz(8.0 * side, 2, pose.pick(-21, -14)) + pose.step(-side, 8, 5);
        let hock = hind + xyz(0, 9, -4);
        let paw = |at: Vec3| ball(2.6).at(at).of(HIDE) + digits(6, 1.2).at(at).of(BONE);
        limb([shoulder, elbow, fore], [4.6, 2.3, 1.6]).of(HIDE)
            + limb([hip, joint(hip, hock, 11.5, Vec3::Z), hock], [5.4, 2.8, 1.7]).of(HIDE)
            + rod(hock, hind, 1.6).of(HIDE)
            + paw(fore)
            + paw(hind)
    });
    let head =
        head(pose).scaled(1.22).turn_x(pose.pick(2, -14)).turn_y(-14).at(lean(xyz(0, 37, 23)));
    legs + pitched(trunk(pose), pivot, rear).at(body) + head
}

fn trunk(pose: Pose) -> Model {
    let chest = egg((7.5, 10, 13)).at((0, 27, 4));
    let loins = taper((0, 31, -4), (0, 30, -18), 4, 4.8);
    let neck = taper((0, 31, 11), (0, 36, 21), 5.5, 4);
    let gaps = block((12, 5, 0.9), 0).turn_x(-12).of(EMBER).row(3, (0, 0, 4)).at((0, 26, -4));
    let spine = |i: i32| {
        let root = xyz(0, 36.0 - f64::from(i) * 0.5, 12 - i * 5);
        taper(root, root + xyz(0, 7.0 - f64::from(i) * 0.6, -3), 1.7, 0.4).of(BONE)
    };
    let wag = 4.0 * pose.swing(1.0);
    let tail = [(0.0, 31, -21), (0.0, 29, -29), (wag, 33, -35), (wag, 42, -34)];
    let collar = ring(5.2, 1.5).of(IRON);
    chest.blend(loins.and(neck), 3).of(HIDE).stained(gaps)
        + (0..6).map(spine).sum()
        + tube(&curve(&tail), 2, 0.7).of(HIDE)
        + ball(1.8).at((wag, 42, -34)).of(EMBER)
        + collar.turn_x(-25).at((0, 34, 16.5))
}

fn head(pose: Pose) -> Model {
    let skull = egg((5.6, 4.6, 6)).blend(taper((0, -0.6, 3), (0, -1, 13), 3, 1.9), 2);
    let socket = egg((3.2, 1.9, 3.4)).turn_z(28).turn_x(18).at((3.5, 1.2, 3.8)).of(VOID);
    let nape = block((9, 9, 4), 0).at((0, 0, -4)).of(HIDE);
    let jaw = taper((0, 0), (0, 0, 11), 2.4, 1.3).of(HIDE) + fangs((1.6, 0.5, 9.5), -3.0);
    let ear = plate(&[(-2.8, 0.0), (0.5, 11.0), (3.2, 0.0)], 2.4, 2.5).turn_x(-22).turn_z(-20);
    skull.of(BONE).stained(socket.mirrored() + nape)
        + ball(1.5).at((0, 0, 14)).of(VOID)
        + egg((2.2, 2.4, 5)).at((0, -4, 4)).of(pose.pick(VOID, EMBER))
        + jaw.turn_x(pose.pick(18, 54)).at((0, -4.6, 1))
        + fangs((2, -2.4, 11.5), 3.6)
        + ear.at((3.6, 2.6, -2)).of(HIDE).mirrored()
        + eyes((3.3, 1, 4), 1.25, 28, shining(0xffc020))
        + taper((0.8, 1.6, 6.6), (5, 3.6, 2.6), 1.1, 1.2).of(BONE).mirrored()
}
