//! Boots and sandals, in pairs with the toes to the right.

use super::kit::*;

pub fn sprites() -> Vec<Picture> {
    let curl = tube(&curve(&[(9, 2), (14, 3), (15, 7)]), 2, 0.8).of(matte(0x3c9440))
        + ball(1.3).at((15, 8)).of(GOLD);
    let heel_wing = wing().scaled(0.8).flip_x().at((-1, 7, 4)).of(LINEN);
    let spur = taper((-3, 11), (-9, 15), 2, 0.4).of(RUBY);
    vec![
        pair("leather_boots", boot(LEATHER, DARK_LEATHER, 16)),
        pair("suede_boots", boot(matte(0xc89858), BONE.grained(Grain::Furry), 12)),
        pair("elven_boots", boot(matte(0x3c9440), matte(0x94c850), 14) + curl),
        pair("boots_of_speed", boot(glossy(0xc83028), GOLD, 14) + heel_wing),
        pair("hosen", boot(MAIL, LEATHER, 17)),
        pair("foot_plate", sabaton(STEEL, IRON)),
        pair("greave_of_lyte", sabaton(SILVER, GOLD)),
        pair("greave_of_darc", sabaton(BLACK_STEEL, RUBY) + spur),
        standing("sandals", sandal().at((8, 0, -9)) + sandal().turn_y(-8).at((-8, 0, 8))),
    ]
}

fn pair(name: &str, boot: Model) -> Picture {
    standing(
        name,
        (boot.clone().turn_y(-8).at((9, 0, -5)) + boot.turn_y(-22).at((-6, 0, 3))).scaled(1.1),
    )
}

fn boot(upper: Material, cuff: Material, height: i32) -> Model {
    let foot = taper((0, 3), (10, 2), 4, 3.1).blend(taper((0, 4), (-1, height - 2), 3.4, 4), 2);
    let top = hoop(height, 4.2, 0.8).and(hoop(height - 1, 3.8, 1.2)).of(cuff)
        + egg((3.8, 0.6, 3.8)).at((0, height)).of(VOID);
    foot.clip(band(0, height)).of(upper).stained(band(-1, 1.2).of(DARK_LEATHER)) + top.at((-1, 0))
}

fn sabaton(steel: Material, trim: Material) -> Model {
    let lame = |x: i32| ring(3.2 - f64::from(x) * 0.1, 0.9).turn_y(90).at((x, 2.4)).of(steel);
    boot(steel, trim, 16)
        + lame(5)
        + lame(8)
        + taper((10, 2), (16, 1), 2.2, 0.5).of(trim)
        + ball(1.8).at((0, 5, 3)).of(trim)
}

fn sandal() -> Model {
    let sole = egg((8, 1.2, 5.4)).at((5, 0)).blend(egg((7, 1.2, 4)).at((-6, 0)), 1);
    let instep = ring(4, 1).turn_y(90).at((6, 0)).clip(band(0, 9));
    let ankle = hoop(9, 3.8, 0.8).at((-7, 0)).and(rod((-7, 1, 3.6), (-7, 9, 3.8), 0.8));
    let thong = rod((-3, 9), (6, 4), 0.8);
    sole.of(matte(0xe0b878)) + instep.and(ankle).and(thong).of(matte(0x983c20))
}
