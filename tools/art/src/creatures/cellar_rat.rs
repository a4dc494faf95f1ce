//! A fat brown rat with big ears and a bald tail. It rears to bite.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "cellar_rat",
    model,
    motion: Motion::Walks,
    footprint: (12.0, 19.0),
    slant: 28.0,
    shines_behind: false,
};

const COAT: Material = matte(0x905c34).grained(Grain::Mottled);
const SADDLE: Material = matte(0x482818).grained(Grain::Furry);
const BELLY: Material = matte(0xd8b888);
const SKIN: Material = matte(0xec9490);

fn model(pose: Pose) -> Model {
    let rear = pose.pick(0, -58);
    let lean = |p: Vec3| pitched(p, (0, 8, -6), rear) + pose.sway(0.8);
    let trunk = egg((8.5, 8.5, 10)).at((0, 11, -5)).blend(egg((6, 6, 8)).at((0, 10, 4)), 3);
    let haunches = egg((4, 5.5, 6)).at((6.4, 7.5, -7)).of(COAT).mirrored();
    let saddle = egg((5, 6.5, 15)).rough(1.2, 2).at((0, 19, -4)).of(SADDLE);
    let trunk = trunk.of(COAT).stained(saddle + egg((5, 4, 12)).at((0, 4, 3)).of(BELLY)) + haunches;
    let legs = both(|side| {
        let hind = xyz(7.5 * side, 1.2, -5) + pose.step(side, 4, 3);
        let fore = pose.pick(xyz(5.0 * side, 1.2, 8), xyz(9.0 * side, 19, 8));
        let fore = fore + pose.step(-side, 4, 3);
        taper((6.0 * side, 7, -6), hind + Vec3::Y, 4.5, 1.6).of(COAT)
            + taper(lean(xyz(4.0 * side, 8, 5)), fore, 2.6, 1.3).of(COAT)
            + digits(4.5, 1.1).at(hind).of(SKIN)
            + digits(4, 1.0).at(fore).of(SKIN)
    });
    let flick = 3.0 * pose.swing(1.0);
    let tail = [
        (0.0, 8, -13),
        (-1.0, 4, -20),
        (-6.0, 3, -23),
        (flick - 10.0, 8, -20),
        (flick - 10.0, 15, -22),
    ];
    pitched(trunk, (0, 8, -6), rear).at(pose.sway(0.8))
        + head(pose).turn_x(pose.pick(6, -12)).at(lean(xyz(0, 12.5, 11)))
        + legs
        + tube(&curve(&tail), 1.8, 0.7).of(SKIN)
}

fn head(pose: Pose) -> Model {
    let skull = ball(5.2).blend(taper((0, -0.5, 2), (0, -1.5, 9), 3.6, 1.6), 2);
    let ear = egg((3.2, 3.7, 1.3))
        .of(restepped(SKIN, DARKER))
        .stained(egg((2.2, 2.7, 2)).at((0, 0, 1)).of(SKIN));
    let jaw = taper((0, 0), (0, 0, 6), 2.2, 1.2).turn_x(pose.pick(5, 50)).at((0, -3.2, 1));
    skull.of(matte(0xbc9064)).stained(ball(2.6).at((3, 1.4, 3.6)).of(VOID).mirrored())
        + ball(1.6).at((0, -1, 10.4)).of(SKIN)
        + ear.turn_y(-8).at((5, 5.6, -1)).mirrored()
        + jaw.of(pose.pick(BELLY, matte(0xb83040)))
        + fangs((0.8, -3, 8.6), 3.0)
        + eyes((3, 1.4, 3.9), 1.5, 20, shining(0xff2c1c))
}
