//! Swords and daggers, with the guard at the origin and the point to the right.

use super::kit::*;

pub fn sprites() -> Vec<Picture> {
    let sword = |name, model: Model| lying(name, model.turn_z(15));
    let stone = |material| jewel(3, 6).at((0, 0, 2)).of(material);
    let fuller = |material| patch((20, 0), 18, 1.1).of(material);
    let zigzag = [
        (0, 3),
        (18, 6),
        (17, 2),
        (36, 6),
        (35, 2),
        (57, 1),
        (29, -5),
        (30, -1),
        (12, -5),
        (13, -2),
        (0, -3),
    ];
    let cleaver = [(0, 3), (30, 4), (41, 7), (44, 3), (53, 4), (47, -4), (37, -7), (0, -3)];
    let wedge = [(0, 7), (50, 0), (0, -7)];
    let facets = [(0, 2), (9, 5), (18, 3), (40, 6), (56, 0), (40, -6), (18, -3), (9, -5), (0, -2)];
    let flames = straight(54, 4.2).warped((0, 2, 0), |p| Vec3::Y * (1.7 * sin_cos(p.x * 26.0).0));
    let embers = Shape::new((60, 9, 9), |p| noise(p * 0.3) + 0.9 - p.x / 45.0)
        .of(restepped(FIRE, [0, 1, 1, 2, 2]));
    vec![
        sword("dagger", straight(23, 3.4).of(STEEL) + hilt(BRONZE, DARK_LEATHER, 7, 0).scaled(0.8)),
        sword("sword", straight(53, 3.6).of(STEEL) + hilt(BRONZE, LEATHER, 9, 0)),
        sword("falchion", plate(&cleaver, 1.8, 3).of(STEEL) + hilt(IRON, LEATHER, 7, 2)),
        sword(
            "rapier",
            straight(57, 1.8).of(SILVER)
                + hilt(GOLD, DARK_LEATHER, 9, 0)
                + cup()
                + knuckle_bow(GOLD),
        ),
        sword(
            "sabre",
            curved(3.2, 9.0).of(STEEL) + hilt(GOLD, matte(0x2c48a0), 5, 1) + knuckle_bow(GOLD),
        ),
        lying("samurai_sword", samurai_sword().turn_z(9)),
        sword(
            "delta",
            plate(&wedge, 3, 6).of(STEEL).stained(stencil(&[(0, 3), (20, 0), (0, -3)]).of(EMERALD))
                + hilt(IRON, matte(0x207048), 9, -3),
        ),
        sword(
            "diamond_edge",
            plate(&facets, 4, 6).of(MITHRAL) + hilt(SILVER, matte(0x305090), 8, 3) + stone(SILVER),
        ),
        sword(
            "vorpal_blade",
            straight(44, 4.6).of(AMETHYST).stained(fuller(SILVER))
                + hilt(BLACK_STEEL, LINEN, 9, 6)
                + stone(EMERALD),
        ),
        sword(
            "the_inquisitor",
            straight(58, 4.8).of(SILVER).stained(fuller(RUBY))
                + hilt(GOLD, matte(0x981c28), 12, 4)
                + stone(RUBY),
        ),
        sword(
            "bolt_blade",
            plate(&zigzag, 1.5, 2).of(LIGHTNING)
                + hilt(SILVER, matte(0x283c88), 8, -2)
                + stone(TOPAZ),
        ),
        sword(
            "fury",
            flames.of(FIRE).stained(embers)
                + hilt(BLACK_STEEL, matte(0x981c28), 9, 4)
                + stone(RUBY),
        ),
    ]
}

fn straight(length: i32, half_width: f64) -> Shape {
    let (length, shoulder) = (f64::from(length), half_width * 0.85);
    let half = [(half_width, 0.0), (shoulder, length - 9.0), (0.3, length)];
    plate(&symmetric(&half), half_width * 0.5, half_width).turn_z(-90)
}

fn curved(half_width: f64, sweep: f64) -> Shape {
    straight(54, half_width).warped((0, sweep, 0), move |p| {
        let along = (p.x - 12.0) / 42.0;
        Vec3::Y * (sweep * (along * along - 0.08))
    })
}

/// The guard reaches `span` to each side, and its tips bend toward the point by `sweep`.
fn hilt(fittings: Material, wrap: Material, span: i32, sweep: i32) -> Model {
    let guard =
        tube(&curve(&[(sweep, span), (0, span / 2), (0, -span / 2), (sweep, -span)]), 1.7, 1.7);
    guard.of(fittings) + grip(-11, -1, 1.8, wrap) + ball(2.8).at((-13, 0)).of(fittings)
}

fn cup() -> Model {
    ball(4.6).cut(patch((-6, 0), 6, 6)).of(GOLD)
}

fn knuckle_bow(material: Material) -> Model {
    tube(&curve(&[(0, -5), (-4, -9), (-11, -8), (-13, -1)]), 1, 1).of(material)
}

fn samurai_sword() -> Model {
    let lozenges = patch((-15, 0), 0.8, 1.2).of(LINEN).row(4, (4, 0));
    curved(2.6, 6.0).of(SILVER)
        + rod((-17, 0), (-1, 0), 2.2).of(matte(0x981c28)).stained(lozenges)
        + egg((1.6, 6, 4)).of(GOLD)
        + collar(-18, 1.4, GOLD)
}
