//! What items can be set on. Each has a flat top as its highest part.

use super::kit::*;

pub fn props() -> Vec<Prop> {
    vec![
        still("table", (46, 40), table()),
        still("stool", (15, 14), stool()),
        still("pedestal", (21, 21), pedestal()),
    ]
}

/// Round, so that it looks the same from every side, and deep enough for what is set on it.
fn table() -> Model {
    let seams = block((50, 1, 2), 0).of(DARK_WOOD).row(4, (0, 0, 18)).at((0, 35, -27));
    let turned = [
        (0, 0),
        (4, 0),
        (3, 3),
        (4, 6),
        (4, 11),
        (2, 13),
        (5, 20),
        (3, 25),
        (4, 27),
        (4, 32),
        (0, 32),
    ];
    let leg = lathe(&turned).at((0, 0, 37)).of(WOOD.grained(Grain::Plain))
        + block((2, 1.6, 18), 0.5).at((0, 8, 18)).of(WOOD);
    let stud = ball(1.1).at((0, 33, 47)).of(STEEL);
    drum(46.4, 31, 34.4).grown(0.6).of(WOOD).stained(drum(49, 28, 34.3).of(DARK_WOOD) + seams)
        + drum(40, 27, 32).of(DARK_WOOD)
        + around(leg, 4).turn_y(38)
        + around(stud, 16)
}

fn stool() -> Model {
    let leg = taper((0, 21, 7), (0, 1, 12), 2.2, 1.7).of(WOOD)
        + rod((0, 9, 10), (8.7, 9, -5), 1.1).of(DARK_WOOD);
    around(leg, 3).turn_y(50) + drum(12, 21, 23).grown(1).of(PALE_WOOD)
}

fn pedestal() -> Model {
    let foot = lathe(&[(0, 0), (18, 0), (18, 4), (15, 5), (15, 7), (11, 11), (0, 11)]);
    let top = lathe(&[(0, 34), (11, 34), (14, 39), (18, 41), (18, 45), (0, 45)]);
    foot.of(MARBLE)
        + fluted(drum(10, 10, 36), 12, 0.7).of(MARBLE.grained(Grain::Plain))
        + top.of(MARBLE)
        + hoop(12, 11, 1.3).and(hoop(34, 11, 1.3)).of(GOLD)
        + drum(14, 44, 45.3).of(matte(0x982034))
}
