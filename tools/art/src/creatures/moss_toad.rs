//! A toad so old and fat that moss and mushrooms grow on it. It lashes with its tongue.

use super::kit::*;

pub const CREATURE: Creature = Creature {
    name: "moss_toad",
    model,
    motion: Motion::Walks,
    footprint: (36.0, 32.0),
    slant: 0.0,
    shines_behind: false,
};

const SKIN: Material = glossy(0x98882c).grained(Grain::Mottled);
const BELLY: Material = restepped(matte(0xecc070), [1, 2, 2, 3, 4]);
const WART: Material = matte(0xd87c28);
const GULLET: Material = matte(0x80182c);

fn model(pose: Pose) -> Model {
    // It hops, so both sides move together.
    let hop = pose.step(1.0, 3, 8);
    let rear = pose.pick(-hop.y, -10.0);
    let body = |p: Vec3| pitched(p, (0, 8, -14), rear) + hop;
    let (shoulder, hand) = (body(xyz(17, 19, 10)), xyz(19, 2, 19) + pose.step(1.0, 5, 12));
    let (knee, heel) = (xyz(29, 18, -4) + hop * 0.6, xyz(25, 3, -14.0 - hop.y));
    let legs = limb([shoulder, joint(shoulder, hand, 11, (1, 0, -0.4)), hand], [5.5, 4.2, 3.0])
        .of(SKIN)
        + digits(9, 2.2).turn_y(-12).at(hand).of(SKIN)
        + limb([body(xyz(15, 12, -16)), knee, heel], [10.0, 7.0, 3.6]).of(SKIN)
        + digits(15, 2.8).turn_y(35).at(heel).of(SKIN);
    legs.mirrored() + pitched(trunk() + mouth(pose), (0, 8, -14), rear).at(hop)
}

fn trunk() -> Model {
    let turf = egg((19, 9, 17)).rough(1.6, 3.5).at((0, 30, -8)).of(MOSS);
    let wart = |i: i32| {
        ball(2)
            .at((0, 22 + i % 3 * 2, 22.6 - f64::from(i % 3)))
            .turn_y(62 + i * 20)
            .at((0, 0, -4))
            .of(WART)
    };
    let shroom =
        |size: f64, lean: i32| toadstool(LINEN, glossy(0xe05c98)).scaled(size).turn_z(lean);
    egg((24, 18, 24)).at((0, 17, -4)).of(SKIN).stained(egg((17, 15, 14)).at((0, 8, 14)).of(BELLY))
        + turf
        + (0..13).map(wart).sum()
        + shroom(1.0, 10).at((-3, 37, -10))
        + shroom(0.7, -25).at((5, 37, -8))
}

fn mouth(pose: Pose) -> Model {
    let jowls = egg((21, 11, 17)).at((0, 0, 12));
    let lip = |shape: Shape| shape.clip(band(-20, -0.6));
    let upper = lip(jowls.clone().flip_y()).flip_y().of(SKIN).stained(band(0, 1.2).of(GULLET));
    let lower = lip(jowls).of(BELLY).stained(band(-1.3, 0).of(GULLET));
    let pupil = block((3, 0.9, 4), 0.5).at((0.5, 0, 4)).of(VOID);
    let eye = ball(5.6).at((0, 1, -1.4)).of(SKIN)
        + ball(4.2).at((0.4, 0, 1.4)).of(shining(0xffa818)).stained(pupil);
    let nostril = ball(1.1).at((3, 5.5, 26.2)).of(VOID);
    let head = upper + (eye.turn_y(24).at((11.5, 10.5, 16)) + nostril).mirrored();
    let lash = [(0, -2, 10), (0, -2, 28), (-6, -12, 37), (-20, -8, 45), (-30, 8, 47)];
    let tongue = tube(&curve(&lash), 3, 2).and(ball(4).at(lash[4])).of(glossy(0xf06888));
    let jaws = head.turn_x(pose.pick(0, -26))
        + lower.turn_x(pose.pick(0, 20))
        + egg((18, 7, 10)).at((0, 0, 8)).of(GULLET);
    (jaws + pose.pick(Model::default(), tongue)).at((0, 24))
}
