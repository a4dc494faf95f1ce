//! An empty hood and shroud that fray into mist. It spreads its claws to seize.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "pale_wraith",
    model,
    motion: Motion::Hovers,
    footprint: (15.0, 13.0),
    slant: 0.0,
    shines_behind: false,
};

const SHROUD: Material =
    Material::with_ramp([0x242858, 0x506498, 0x94b4d0, 0xd0e8f0, 0xf8ffff], Finish::Matte);
const MIST: Material = glass(0x6898c8);

fn model(pose: Pose) -> Model {
    let robe = lathe(&[(0, 24), (14, 26), (10, 46), (12, 62), (6, 68), (0, 68)]);
    let hem = Shape::new(Vec3::all(70.0), |p| {
        (31.0 + 5.0 * libm::cos(libm::atan2(p.x, p.z) * 7.0) - p.y) * -0.4
    });
    let robe = fluted(robe, 9, 1.0).cut(hem).stretched((1, 1, 0.8)).of(SHROUD);
    let tatter = |i: i32| {
        let (x, z) = sin_cos(i * 60 + 10);
        let drift = |lag: i32| 3.0 * pose.wave(i * 100 - lag);
        let end = xyz(x * 7.0 + drift(120), 7 + i * 5 % 9, z * 5.0 - 12.0);
        let path = [xyz(x * 7.0, 36, z * 5.0), xyz(x * 12.0 + drift(0), 22, z * 8.0 - 2.0), end];
        tube(&curve(&path), 5.5, 0.7).of(MIST)
    };
    let link = |i: i32| {
        let along = f64::from(i) / 3.5;
        let link = ring(1.6, 0.8).turn_x(i % 2 * 60);
        link.at((along * 10.0, 52.0 + along * along * 10.0, 10.5 - along * along * 3.0)).of(BRONZE)
    };
    let body = robe + (0..6).map(tatter).sum() + (-3..=3).map(link).sum() + arm(pose).mirrored();
    let wraith = body + hood(pose).at((0, 72, 3));
    pitched(wraith, (0, 50), pose.pick(6, 14)).at((0, 1.5 * pose.wave(0)))
}

fn arm(pose: Pose) -> Model {
    let elbow = pose.pick(xyz(17, 52, 3), xyz(22, 66, -2));
    let wrist = pose.pick(xyz(20, 52.0 + pose.wave(-60), 14), xyz(28, 78, 4));
    let rag = |along: f64, length: f64| {
        let top = elbow + (wrist - elbow) * along;
        taper(top, top + xyz(1.5 * pose.wave(along * 200.0), -length, -3), 4, 0.6).of(SHROUD)
    };
    let hand = digits(12, 1.2).turn_x(pose.pick(42, -55)).turn_y(20);
    limb([xyz(9, 63, 0), elbow, wrist], [4.2, 3.4, 4.0]).of(SHROUD)
        + rag(0.0, 14.0)
        + rag(0.45, 22.0)
        + rag(0.9, 17.0)
        + hand.at(wrist + (wrist - elbow).unit() * 4.0).of(BONE)
}

fn hood(pose: Pose) -> Model {
    let light = shining(0x50ffd8);
    let opening = egg((5.8, 7.4, 8)).at((0, -1.5, 7));
    let peak = tube(&curve(&[(0, 3, 0), (0, 10, -2), (0, 11, -11)]), 6, 1);
    let cowl = egg((9, 10, 9.5)).blend(peak, 3).cut(opening.clone());
    let wail = egg((1.6, 2.4, 1.5)).at((0, -6, 5)).of(light);
    cowl.of(SHROUD).stained(opening.grown(0.5).of(VOID))
        + egg((5, 7, 4)).at((0, -1.5, 1)).of(VOID)
        + egg((2.5, 1.35, 2)).turn_z(30).at((3, -0.5, 6.4)).of(light).mirrored()
        + pose.pick(Model::default(), wail)
}
