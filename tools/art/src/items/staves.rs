//! Staves, wands and sceptres, with the head at the origin and the foot to the left.

use super::kit::*;

pub fn sprites() -> Vec<Picture> {
    let staff = |name, model: Model| lying(name, model.turn_z(13));
    let orb = |x: i32, radius: f64, material| ball(radius).at((x, 0, 1)).of(material);
    let spark = plate(&star(5, 8.5, 3.8), 2, 4).at((3, 0, 1)).of(GOLD);
    let crescent = disc(9.5, 0.8).cut(disc(8, 4).at((3.6, 0))).grown(0.3).at((7, 0)).of(SILVER);
    let halo = ring(7.5, 1.5).at((7, 0)).of(COPPER);
    let leaves = egg((6, 2.6, 1.2)).at((5, 0)).turn_z(55).of(matte(0x48a838));
    vec![
        staff("stick", stick()),
        staff(
            "staff",
            shaft(66, WOOD, IRON) + egg((6, 4.8, 4.8)).of(WOOD) + grip(-30, -18, 3.1, HEMP),
        ),
        staff(
            "wand",
            taper((-28, 0), (0, 0), 2.3, 1.7).of(BONE)
                + grip(-28, -20, 2.7, matte(0x5830a0))
                + orb(2, 3.8, AMETHYST),
        ),
        staff("teowand", shaft(32, matte(0x2c4cb0), GOLD) + spark),
        staff(
            "yew_staff",
            yew_staff() + leaves.clone().at((-14, 1)) + leaves.clone().flip_y().at((-20, -1)),
        ),
        staff("staff_of_claws", shaft(60, DARK_WOOD, BRONZE) + talons(BONE) + orb(4, 3.2, RUBY)),
        staff("staff_of_manar", shaft(62, LINEN, SAPPHIRE) + crescent + orb(9, 3.6, SAPPHIRE)),
        staff("snake_staff", shaft(57, DARK_WOOD, GOLD) + snake()),
        staff(
            "the_conduit",
            shaft(60, IRON, COPPER)
                + collar(-20, 2.9, COPPER).row(4, (4, 0))
                + halo
                + orb(7, 4.2, LIGHTNING),
        ),
        staff("dragon_spit", shaft(34, matte(0x7c2020), GOLD) + dragon_head()),
        staff(
            "sceptre_of_lyf",
            shaft(38, GOLD, EMERALD) + talons(GOLD).scaled(0.8) + orb(6, 5.0, EMERALD),
        ),
        staff("the_firestaff", firestaff() + orb(4, 2.6, FIRE)),
        staff(
            "the_firestaff_complete",
            firestaff() + orb(7, 5.4, FIRE) + flame().turn_x(52).at((7, 1, 3)),
        ),
    ]
}

fn shaft(length: i32, material: Material, fittings: Material) -> Model {
    taper((-length, 0), (0, 0), 2.3, 2.8).of(material)
        + rod((-length, 0), (4 - length, 0), 2.7).of(fittings)
        + collar(-4, 2.9, fittings)
}

fn stick() -> Model {
    tube(&[(-24, -1), (-10, 2), (4, -1), (22, 1)], 2.7, 1.8)
        .and(taper((2, -1), (14, 10), 1.5, 1))
        .and(taper((-12, 1), (-7, -6), 1.3, 1))
        .of(WOOD)
}

fn yew_staff() -> Model {
    let path =
        [(-64, 0), (-48, 2), (-32, -2), (-14, 1), (4, -4), (12, 2), (7, 11), (-2, 9), (0, 4)];
    tube(&curve(&path), 2.3, 2.9).of(matte(0xb87038).grained(Grain::Streaked))
}

fn talons(material: Material) -> Model {
    let talon = tube(&curve(&[(-1, 0), (2, 8), (10, 9), (15, 3)]), 2.3, 0.6).of(material);
    talon.clone() + talon.flip_y()
}

fn firestaff() -> Model {
    shaft(60, matte(0xa82420), GOLD) + collar(-40, 2.7, GOLD).row(3, (12, 0)) + talons(GOLD)
}

fn snake() -> Model {
    let scales = glossy(0x40ac38);
    let coil = |i: i32| {
        let (sin, cos) = sin_cos(45 * i);
        Vec3::new(f64::from(i * 2 - 44), 4.4 * sin, 3.2 * cos)
    };
    let body: Vec<_> = (0..25).map(coil).collect();
    let head = egg((5.5, 4, 3)).at((7, 0, 3)).of(scales) + ball(1.2).at((8, -1, 5.4)).of(GOLD);
    tube(&body, 1, 2.2).of(scales) + head + rod((12, 0, 3), (16, 0, 3), 0.7).of(RUBY)
}

/// In profile and tipped up to face the viewer, since the open jaws are what tell.
fn dragon_head() -> Model {
    let scales = glossy(0x38a048);
    let profile = [
        (-3, -3),
        (-4, 6),
        (1, 12),
        (8, 12),
        (11, 9),
        (20, 10),
        (21, 6),
        (7, 3),
        (17, -2),
        (15, -5),
        (4, -4),
    ];
    let horn = |y: i32| taper((0, y, 2), (-10, y + y / 2, 2), 2.2, 0.5).of(BONE);
    let fangs = taper((13, 5, 2), (13, 2, 2), 1.1, 0.5).of(BONE).row(2, (5, 0.8));
    let eye = egg((2.2, 1.5, 1.5)).at((6, 8, 3.2)).of(FIRE);
    let breath = flame().scaled(0.9).turn_z(-92).at((22, 1));
    (plate(&profile, 3.4, 3).of(scales) + horn(10) + horn(5) + fangs + eye + breath).turn_x(52)
}
