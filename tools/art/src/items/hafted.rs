//! Axes, maces, clubs and the torch, with the head to the right.

use super::kit::*;

pub fn sprites() -> Vec<Picture> {
    vec![
        lying("axe", (haft(48, WOOD) + axe_head(IRON).at((-5, 0))).turn_z(10)),
        lying("hardcleave", hardcleave().turn_z(6)),
        lying("mace", (haft(40, WOOD) + flanges(STEEL)).turn_z(12)),
        lying(
            "mace_of_order",
            (haft(44, SILVER)
                + flanges(GOLD)
                + ball(3).at((9, 0)).of(SAPPHIRE)
                + collar(-11, 2, GOLD))
            .turn_z(12),
        ),
        lying("morningstar", morningstar()),
        lying("club", club().turn_z(10)),
        lying("stone_club", stone_club().turn_z(10)),
        standing("torch", torch()),
    ]
}

fn haft(length: i32, material: Material) -> Model {
    rod((-length, 0), (0, 0), 1.9).of(material)
        + grip(-length, 10 - length, 2.2, DARK_LEATHER)
        + collar(-length - 1, 1.8, BRONZE)
}

fn axe_head(cheek: Material) -> Model {
    let outline = curve(&[
        (-3, 2),
        (-3, -6),
        (-12, -12),
        (-12, -12),
        (-5, -18),
        (5, -18),
        (11, -12),
        (11, -12),
        (3, -6),
        (3, 2),
    ]);
    let edge = band(-20, -8).cut(disc(14.5, THROUGH).at((0, 1))).of(SILVER);
    plate(&outline, 1.2, 2).of(cheek).stained(edge) + block((3.6, 4, 2.6), 1).of(cheek)
}

fn hardcleave() -> Model {
    let heads = axe_head(STEEL) + axe_head(STEEL).flip_y() + jewel(3, 6).at((0, 0, 3)).of(RUBY);
    haft(54, matte(0x8c2420)) + heads.at((-5, 0)) + taper((0, 0), (11, 0), 2.2, 0.4).of(GOLD)
}

fn flanges(material: Material) -> Model {
    let flange = plate(&[(-9, 0), (-6, 6), (3, 9), (7, 6), (7, 0)], 0.9, 0.5).of(material);
    (0..6).map(|i| flange.clone().turn_x(60 * i + 20)).sum::<Model>()
        + rod((-7, 0), (5, 0), 3.6).of(IRON)
        + taper((6, 0), (12, 0), 2.4, 0.5).of(material)
}

fn morningstar() -> Model {
    let spikes = taper((0, 5), (0, 10.5), 1.9, 0.3).of(SILVER);
    let head =
        ball(6.8).of(BLACK_STEEL) + spikes.clone().wheel(8) + spikes.turn_x(65).wheel(2).turn_z(60);
    let links: Model =
        [(3, 7), (9, 8), (15, 5)].map(|at| ring(2.8, 0.8).at(at).of(STEEL)).into_iter().sum();
    (haft(30, WOOD) + collar(-1, 2, IRON)).turn_z(20).at((-1, 6))
        + links
        + head.turn_x(35).at((23, -3, 4))
}

fn club() -> Model {
    let knots = [(2, 4, 4), (-8, -3, 3), (7, -5, 2), (-15, 2, 2)].map(|at| ball(2).at(at));
    let wood =
        knots.into_iter().fold(taper((-36, 0), (6, 0), 1.8, 6), |wood, knot| wood.blend(knot, 2));
    wood.of(WOOD) + grip(-37, -28, 2.4, HEMP)
}

fn stone_club() -> Model {
    let lashing = |turn| patch((0, 0), 9, 1.2).turn_z(turn).of(DARK_LEATHER);
    haft(40, WOOD)
        + egg((6.5, 12, 5.4)).rough(1, 3.5).of(matte(0xa4a8b4)).stained(lashing(40) + lashing(-40))
}

fn torch() -> Model {
    let brand = taper((-32, 0), (-4, 0), 1.6, 2.6).of(WOOD)
        + grip(-7, 1, 3.8, matte(0x50382c))
        + collar(-11, 2.6, IRON);
    brand.turn_y(14) + flame().scaled(1.15).at((3, 1, 1))
}
