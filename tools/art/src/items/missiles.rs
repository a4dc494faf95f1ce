//! Bows and what is shot or thrown.

use super::kit::*;

pub fn sprites() -> Vec<Picture> {
    let throwing_star = plate(&star(4, 14, 5.4), 1.6, 4).cut(disc(2.6, 4)).of(STEEL);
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
        lying("sling", sling().turn_z(-28)),
        lying("poison_dart", dart().turn_z(14)),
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

fn dart() -> Model {
    let venom = glossy(0x58e020);
    let flights = plate(&[(-6, 0), (-14, 9), (-21, 9), (-17, 0), (-21, -9), (-14, -9)], 1.2, 5);
    taper((-17, 0, 1), (3, 0, 1), 1, 2.6).of(GOLD)
        + flights.of(matte(0x58b828)).stained(patch((-20, 0), 2.5, 12).of(matte(0xe8e060)))
        + taper((5, 0, 1), (24, 0, 1), 1.1, 0.45).of(SILVER).stained(patch((22, 0), 5, 9).of(venom))
        + egg((2.6, 2.4, 1)).at((22, -7)).of(venom)
}

/// A forked one, since a pouch on two cords reads as a necklace.
fn sling() -> Model {
    let prong = tube(&curve(&[(0, -2), (10, 3), (13, 18)]), 2.7, 2.2).of(WOOD)
        + block((3, 1.6, 3), 1).at((12.6, 15)).of(HEMP);
    let strap = tube(&curve(&[(12, 16, 2), (8, 15, 2), (3, 11, 2)]), 1, 1).of(matte(0xd03828));
    (prong + strap).mirrored()
        + rod((0, -22), (0, -2), 2.8).of(WOOD)
        + grip(-20, -11, 3.1, HEMP).turn_z(90)
        + egg((4.5, 3, 2)).at((0, 10, 2)).of(DARK_LEATHER)
        + ball(3.4).at((15, -12)).of(matte(0xb4bcc8))
}
