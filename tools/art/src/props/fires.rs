//! What burns and boils.

use super::kit::*;

pub fn props() -> Vec<Prop> {
    vec![
        moving("brazier", (19, 17), brazier),
        moving("candelabra", (14, 13), candelabra),
        moving("cauldron", (27, 24), cauldron),
    ]
}

fn brazier(phase: f64) -> Model {
    let bowl = lathe(&[(0, 26), (8, 27), (15, 32), (18, 39), (15, 39), (0, 35)]);
    let leg = tube(&curve(&[(0, 31, 12), (0, 22, 15), (0, 13, 5), (0, 3, 12), (0, 1, 16)]), 2, 1.7);
    let prong = taper((0, 39, 17), (0, 46, 19.5), 1.5, 0.6).of(IRON);
    let coals = egg((15, 5, 15)).rough(1.2, 3).at((0, 38)).of(matte(0x38201c));
    fluted(bowl, 14, 0.5).of(BRONZE)
        + hoop(39, 17.4, 1.5).of(BRONZE)
        + around(leg.of(IRON) + ball(2.6).at((0, 2.4, 16)).of(BRONZE), 3).turn_y(60)
        + hoop(14, 7, 1.3).of(BRONZE)
        + around(prong, 8).turn_y(22)
        + coals.stained(blotches(2.5, 0.1).of(shining(0xf04810)))
        + flame(phase).scaled(1.1).at((0, 38))
        + both(|side| flame(phase + 180.0 + 70.0 * side).scaled(0.6).at((9.0 * side, 39, 3)))
}

fn candelabra(phase: f64) -> Model {
    let stem = [
        (0, 0),
        (11, 0),
        (10, 2),
        (4, 5),
        (2, 10),
        (4, 13),
        (2, 16),
        (1, 30),
        (3, 33),
        (1, 36),
        (2, 56),
        (0, 56),
    ];
    let candle = |x: i32, y: i32, wax: i32| {
        let sway = sin_cos(phase + f64::from(x * 23));
        let tongue = taper((0, 0), (sway.0 * 1.3, 5.0 + sway.1), 2, 0.5).of(FIRE);
        let drip = rod((-1.4, wax - 1, 1), (-1.6, wax - 4, 1), 0.9);
        let stick = drum(2, 0, wax).and(drip).of(restepped(BONE, [1, 2, 3, 3, 4]));
        (lathe(&[(0, -3), (4, 0), (0, 0)]).of(GOLD) + stick + tongue.at((0, wax + 3))).at((x, y))
    };
    let branch = |x: i32, from: i32, to: i32| {
        tube(&curve(&[(0, from + 2), (x / 2, from - 3), (x, from), (x, to - 2)]), 1.2, 1.2).of(GOLD)
    };
    let candles = [(-19, 50, 8), (-10, 54, 10), (0, 58, 11), (10, 54, 7), (19, 50, 9)];
    lathe(&stem).grown(0.3).of(GOLD)
        + (branch(19, 39, 50) + branch(10, 47, 54)).mirrored()
        + candles.map(|(x, y, wax)| candle(x, y, wax)).into_iter().sum()
}

fn cauldron(phase: f64) -> Model {
    let brew = shining(0x58e038);
    let pot = egg((22, 17, 22)).at((0, 23)).clip(band(0, 34)).and(hoop(35, 18.5, 2.2));
    let bubble = |(x, z, lag): (i32, i32, i32)| {
        let age = (phase + f64::from(lag)) % 360.0 / 360.0;
        ball(1.8 + 3.0 * age).at((x, 35.5, z)).of(shining(0xa8f858))
            + ball(2.2 - 1.4 * age).at((f64::from(x) + 3.0 * age, 42.0 + 13.0 * age, z)).of(brew)
    };
    let log = rod((0, 2.5, 6), (3, 2.5, 22), 2.6).of(DARK_WOOD);
    let fire =
        |x: i32| flame(phase + f64::from(x * 17 + 360)).scaled(0.38).at((x, 1, 18 - x.abs() / 3));
    pot.of(IRON.finished(Finish::Glossy))
        + drum(17, 33, 36).of(brew)
        + tube(&[(-7, 37, 18), (-8, 34, 20), (-8, 28, 21)], 1.7, 1.2).of(brew)
        + (ring(4, 1.1).turn_y(50).at((23, 27)).of(BRONZE)
            + taper((14, 12, 7), (18, 1, 9), 3, 2).of(IRON))
        .mirrored()
        + rod((8, 34, -4), (19, 53, -8), 1.4).of(PALE_WOOD)
        + around(log, 7)
        + [-9, 0, 9].map(fire).into_iter().sum()
        + [(-8, 2, 0), (2, 8, 180), (6, -3, 90)].map(bubble).into_iter().sum()
}
