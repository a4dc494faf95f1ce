//! Bows and what is shot or thrown.

use super::kit::*;

pub fn sprites() -> Vec<Picture> {
    let throwing_star = plate(&star(4, 14, 5.4), 1.6, 4).cut(disc(2.6, 4)).of(STEEL);
    let dart = taper((-8, 0), (3, 0), 1, 2.6).of(BRONZE)
        + rod((4, 0), (18, 0), 0.6).of(SILVER).stained(patch((16, 0), 4, 3).of(EMERALD))
        + fletching(matte(0x68c830)).scaled(0.9).at((-17, 0));
    vec![
        lying("bow", bow().turn_z(5)),
        lying("crossbow", crossbow(WOOD, STEEL).turn_z(10)),
        lying(
            "speedbow",
            (crossbow(matte(0x2c4c9c), GOLD) + jewel(3, 6).at((-14, 0, 3)).of(RUBY)).turn_z(10),
        ),
        lying("arrow", arrow(PALE_WOOD, STEEL, LINEN).turn_z(10)),
        lying(
            "slayer",
            (arrow(BLACK_STEEL, GOLD, matte(0xd02830)) + arrowhead(GOLD).scaled(0.8).at((12, 0)))
                .turn_z(10),
        ),
        lying("sling", sling()),
        lying("poison_dart", dart.turn_z(12)),
        lying("throwing_star", throwing_star.turn_z(25)),
    ]
}

fn bow() -> Model {
    let limb = tube(&curve(&[(0, 13), (10, 14), (22, 7), (29, -1), (34, 0)]), 2.3, 1.2).of(WOOD);
    (limb + ball(1.6).at((34, 0)).of(BONE)).mirrored()
        + grip(-4, 4, 2.6, matte(0xa82c24)).at((0, 13))
        + rod((-30, -1), (30, -1), 0.55).of(LINEN)
}

fn crossbow(stock: Material, steel: Material) -> Model {
    let arm = tube(&curve(&[(17, 0), (16, 9), (7, 18)]), 2.1, 1.2).of(steel)
        + rod((7, 18, 1), (-5, 0, 3), 0.55).of(LINEN);
    let butt = [(-27, 5), (-12, 3), (21, 2), (21, -2), (-12, -3), (-27, -5)];
    plate(&butt, 2.4, 1).of(stock)
        + arm.clone()
        + arm.flip_y()
        + rod((-5, 0, 3), (20, 0, 3), 0.8).of(PALE_WOOD)
        + arrowhead(steel).scaled(0.8).at((20, 0, 3))
}

fn arrow(shaft: Material, head: Material, feathers: Material) -> Model {
    rod((-25, 0), (19, 0), 1.1).of(shaft)
        + arrowhead(head).at((18, 0))
        + fletching(feathers).at((-26, 0))
}

fn arrowhead(material: Material) -> Model {
    plate(&[(0, 0), (-2, 5), (10, 0), (-2, -5)], 1.6, 4).of(material)
}

fn fletching(material: Material) -> Model {
    plate(&[(2, 0), (-1, 5), (8, 5), (13, 0), (8, -5), (-1, -5)], 1, 4).of(material)
}

fn sling() -> Model {
    let cord = |path: &[(i32, i32)]| tube(&curve(path), 0.9, 0.9).of(HEMP);
    egg((9, 6.5, 2.5)).of(LEATHER)
        + ball(3.8).at((0, 0, 3)).of(STONE)
        + cord(&[(8, 0), (13, 6), (2, 12), (-14, 7), (-26, 10)])
        + cord(&[(-8, 0), (-14, -4), (-22, 0), (-28, -3)])
        + ring(3.2, 1).at((-31, -4)).of(HEMP)
        + ball(1.8).at((-26, 10)).of(LEATHER)
}
