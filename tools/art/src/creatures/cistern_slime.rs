//! A mound of green jelly with its last meal inside. It heaves up and gropes.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "cistern_slime",
    model,
    motion: Motion::Oozes,
    footprint: (33.0, 31.0),
    slant: 0.0,
    shines_behind: true,
};

const JELLY: Material =
    Material::with_ramp([0x0c4c3c, 0x14803c, 0x30b848, 0x78dc50, 0xa8f878], Finish::Glass);

fn model(pose: Pose) -> Model {
    let swell = pose.wave(0) * (1.5 + pose.pace);
    let crown = pose.pick(xyz(pose.wave(90), 25.0 + swell, 7.0 * pose.swing(1.0)), xyz(0, 42, 7));
    let lobe = |i: i32| {
        let reach = 22.0 + 2.0 * pose.wave(i * 140);
        egg((8, 5 + i % 2, 9)).at((0, 1, reach)).turn_y(i * 72 + 25)
    };
    let skirt = (1..5).fold(lobe(0), |all, i| all.and(lobe(i)));
    let mound = egg((23.0 - swell, 19, 22.0 - swell)).at((0, 9));
    let mut jelly = mound.blend(taper((0, 16), crown, 14, 15), 6).blend(skirt, 5);
    if pose.acting {
        let high = limb([xyz(12, 24, 4), xyz(28, 36, 12), xyz(31, 52, 22)], [9.0, 3.5, 6.0]);
        let low = limb([xyz(-12, 20, 6), xyz(-26, 27, 20), xyz(-32, 24, 34)], [9.0, 3.5, 5.5]);
        jelly = jelly.blend(high.and(low), 5);
    }
    jelly.of(JELLY) + face(pose).at(crown) + meal(pose)
}

fn face(pose: Pose) -> Model {
    let eye = |radius: f64| {
        let pupil = egg((radius * 0.3, radius * 0.7, radius * 0.6)).at((0, 0, radius * 0.8));
        let lid = ball(radius + 0.9).at((0, 0.5, -1.8)).of(matte(0x186838));
        ball(radius).of(shining(0xf8f040)).stained(pupil.of(VOID)) + lid
    };
    let maw = egg((8, 6, 2)).at((0, -7, 12));
    eye(4.4).at((-6, 4, 9.5))
        + eye(3.3).at((5.5, 5, 9))
        + pose.pick(Model::default(), maw.of(matte(0x082820)))
}

fn meal(pose: Pose) -> Model {
    let drift = |lag: i32| xyz(0, 1.2 * pose.wave(lag), 0);
    let sword = plate(&symmetric(&[(0, -26), (2, -22), (2, 0)]), 1.4, 2).of(STEEL)
        + rod((-5, 0), (5, 0), 1.2).and(ball(2).at((0, 9))).of(GOLD)
        + rod((0, 1), (0, 8), 1.3).of(LEATHER);
    let bubble = |i: i32| {
        let risen = (pose.phase / 360.0 + f64::from(i) * 0.37) % 1.0;
        ball(1.3)
            .at((0, 6.0 + 18.0 * risen, 17.0 - 5.0 * risen))
            .turn_y(i * 72 + 30)
            .of(shining(0xa0f870))
    };
    let bone = rod((-6, 0), (6, 0), 1.3).of(BONE)
        + ball(1.9).at((7, -1.2)).of(BONE).row(2, (0, 2.4)).mirrored();
    skull(BONE).scaled(0.7).turn_z(20).turn_y(-15).at(xyz(-8, 11, 13) + drift(0))
        + sword.turn_y(35).turn_z(-28).at(xyz(17, 33, -4) + drift(90))
        + bone.turn_z(20).turn_y(40).at(xyz(-6, 12, -11) + drift(180))
        + disc(2.6, 0.8).turn_y(30).of(GOLD).row(2, (6, 3, -3)).at(xyz(6, 5, 15) + drift(270))
        + (0..5).map(bubble).sum()
}
