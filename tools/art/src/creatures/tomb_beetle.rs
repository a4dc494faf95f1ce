//! A jewel-green beetle with great golden pincers. It throws its wing cases open to strike.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "tomb_beetle",
    model,
    motion: Motion::Walks,
    footprint: (17.0, 19.0),
    slant: 0.0,
    shines_behind: false,
};

const SHELL: Material =
    Material::with_ramp([0x141c48, 0x10587c, 0x14a08c, 0x5ce0a0, 0xe8ffd8], Finish::Glossy);
const CHITIN: Material = glossy(0x483c70);
const HORN: Material = GOLD.finished(Finish::Glossy);

fn model(pose: Pose) -> Model {
    let (pivot, rear) = (xyz(0, 6, -12), pose.pick(0, -24));
    let legs = both(|side| {
        let leg = |(row, beat): (f64, f64)| {
            let hip = pitched(xyz(6.0 * side, 7, 4.0 * row - 2.0), pivot, rear);
            let foot = xyz(21.0 * side, 0.6, 11.0 * row - 3.0) + pose.step(side * beat, 3, 4);
            let knee = joint(hip, foot, 11, (0.3 * side, 1));
            limb([hip, knee, foot], [1.6, 1.5, 0.7]).of(CHITIN)
        };
        [(-1.0, 1.0), (0.0, -1.0), (1.0, 1.0)].map(leg).into_iter().sum()
    });
    pitched(body(pose), pivot, rear).at(pose.sway(0.6) + xyz(0, 2, 0)) + legs
}

fn body(pose: Pose) -> Model {
    let half = egg((11.5, 11, 13)).clip(block((7, 7, 14), 0).at((7.5, 5)));
    let case = half.of(SHELL).stained(band(-3, -0.4).of(HORN)).at((0, -8, -8));
    let case = case
        .turn_y(pose.pick(0, -38))
        .turn_z(pose.pick(0, 36))
        .turn_x(pose.pick(0, 30))
        .at((0, 16, 1));
    let belly = egg((9.5, 7, 12)).at((0, 8, -7)).of(pose.pick(CHITIN, matte(0xe06020)));
    let pincer = tube(&curve(&[(0, 0, 0), (8, 0, 3), (8, 4, 9), (1, 9, 12)]), 2.2, 0.8).and(taper(
        (7, 2, 6),
        (4, 3, 7),
        1.2,
        0.5,
    ));

    belly
        + case.mirrored()
        + egg((8, 6, 5.5)).at((0, 9.5, 5)).of(SHELL)
        + egg((5.8, 4, 4)).at((0, 7, 10)).of(CHITIN)
        + pincer.turn_y(pose.pick(0, 32)).at((3, 5, 11)).of(HORN).mirrored()
        + eyes((3.4, 9.2, 12.6), 1.7, 20, shining(0xff5820))
}
