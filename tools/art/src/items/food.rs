//! Things to eat.

use super::kit::*;

const LEAF: Material = matte(0x54a838);

pub fn sprites() -> Vec<Picture> {
    vec![
        standing("apple", apple()),
        lying("corn", corn().turn_z(14)),
        standing("bread", bread().turn_y(14)),
        standing("cheese", cheese()),
        lying("screamer_slice", screamer_slice().turn_z(-12)),
        standing("worm_round", worm_round().turn_y(-50)),
        lying("drumstick", drumstick().turn_z(14)),
        lying("dragon_steak", steak()),
    ]
}

fn apple() -> Model {
    let lobe = |x: f64| egg((5.4, 6.4, 6.4)).at((x, 0));
    lobe(-1.8).blend(lobe(1.8), 1).cut(ball(2).at((0, 7.2))).of(glossy(0xd02424))
        + rod((0, 5), (-1, 9.5), 0.7).of(DARK_WOOD)
        + egg((3.4, 1.5, 1.8)).turn_z(25).at((3.4, 8.6)).of(LEAF)
}

fn corn() -> Model {
    let husk = tube(&curve(&[(-13, 0), (-7, 5), (0, 6), (5, 10)]), 2.6, 0.6).of(LEAF);
    taper((-8, 0), (13, 0), 4.6, 3).of(matte(0xf4c428).grained(Grain::Linked))
        + husk.clone()
        + husk.flip_y()
        + taper((-18, 0), (-10, 0, 1), 1.2, 3.6).of(LEAF)
}

fn bread() -> Model {
    let slashes =
        egg((1.4, 3.4, 6.4)).turn_y(-25).at((-7.5, 6.4)).of(matte(0xf4dca0)).row(3, (7.5, 0));
    egg((15.5, 7, 8)).at((0, 1)).clip(band(-2, 9)).of(matte(0xc47c2c)).stained(slashes)
}

fn cheese() -> Model {
    let wedge = plate(&[(-14, -4), (11, -7), (13, 1), (9, 10)], 4.4, 0).turn_x(-90);
    let holes =
        [(-3, 0, 6), (4, -1, 7), (2, 5, -1), (8, 3, 7), (-8, -1, 5)].map(|at| ball(1.9).at(at));
    holes
        .into_iter()
        .fold(wedge, Shape::cut)
        .of(matte(0xf4c43c))
        .stained(patch((14, 0), 3.4, 9).of(matte(0xd86420)))
}

fn screamer_slice() -> Model {
    let cap = disc(14, 2).clip(band(0, 20)).grown(0.8);
    let skin = band(-2, 20).cut(disc(11, THROUGH)).of(glossy(0x48a440));
    let gills = patch((6, 0), 3.4, 0.5).of(matte(0x9c9458)).wheel(12);
    cap.of(matte(0xe0e0a0)).stained(gills + skin)
        + block((3.6, 6, 2.4), 2).at((0, -4)).of(matte(0xe0e0a0))
}

fn worm_round() -> Model {
    let flesh = disc(6.4, 5.4).of(matte(0xf0a898)).stained(disc(2.4, 9).of(matte(0x882040)));
    flesh + ring(6, 2).at((0, 0, -8)).of(glossy(0xb03c98)).row(4, (0, 0, 4))
}

fn drumstick() -> Model {
    let knuckle = ball(2.2).at((17, 1.9)).and(ball(2.2).at((17, -1.9)));
    egg((9, 7, 6))
        .at((-5, 0))
        .blend(taper((0, 0), (7, 0), 4, 2.2), 3)
        .of(glossy(0xb45c20).grained(Grain::Mottled))
        + rod((6, 0), (16, 0), 1.5).and(knuckle).of(BONE)
}

fn steak() -> Model {
    let outline = curve(&[
        (0, 11),
        (-15, 12),
        (-19, -2),
        (-9, -11),
        (3, -5),
        (16, -8),
        (20, 3),
        (10, 10),
        (0, 11),
    ]);
    let marbling = tube(&[(-5, 0, 2), (2, 4, 2), (12, 1, 2)], 0.9, 0.7).of(matte(0xf0b0a0));
    plate(&outline, 2.4, 0.5).of(matte(0xc03038).grained(Grain::Mottled)).stained(marbling)
        + tube(&outline, 1.3, 1.3).at((0, 0, 1.2)).of(matte(0xf0d0b0))
        + ring(2.4, 1.2).at((-8, 1, 2.2)).of(BONE)
}
