//! Skirts, trousers, capes and hides, dropped on their backs with the neck or waist away.

use super::kit::*;

pub const RED: Material = matte(0xb42830);
pub const GREEN: Material = matte(0x3c9440);
pub const BLUE: Material = matte(0x3460c4);
pub const SACKING: Material = matte(0xb89c70);
pub const PURPLE: Material = matte(0x7c38a8);
pub const BLACK: Material = matte(0x302c44);
pub const BRIGHT_MAIL: Material = MITHRAL.finished(Finish::Matte).grained(Grain::Linked);

pub fn sprites() -> Vec<Picture> {
    let top = |name, model: Model| lying(name, model.turn_z(-9));
    let legs = |name, model: Model| lying(name, model.turn_z(62));
    vec![
        top("robe_legs", skirt(SACKING, SACKING, 19)),
        top("fine_robe_legs", skirt(PURPLE, GOLD, 21)),
        top("gunna", skirt(matte(0x309c9c), LINEN, 22)),
        legs("elven_huke", trousers(GREEN, GOLD)),
        legs("leather_pants", trousers(LEATHER, DARK_LEATHER)),
        legs("blue_pants", trousers(BLUE, LEATHER)),
        legs("ghi_trousers", trousers(LINEN, BLACK)),
        legs("leg_mail", trousers(MAIL, LEATHER)),
        legs("mithral_mail", trousers(BRIGHT_MAIL, GOLD)),
        lying("cape", cape(RED, GOLD).turn_z(14)),
        lying("cloak_of_night", cloak_of_night().turn_z(-14)),
        lying("barbarian_hide", pelt().turn_z(-80)),
        top("halter", halter()),
    ]
}

pub fn crumpled(outline: &[impl Into<Vec3> + Copy]) -> Shape {
    let folds = |p: Vec3| noise(Vec3::new(p.x * 0.24 + p.y * 0.12, p.y * 0.13, 0.5));
    plate(outline, 1.6, 2.5).grown(0.5).warped((0, 0, 2), move |p| Vec3::Z * (2.0 * folds(p)))
}

pub fn belt(y: i32, material: Material) -> Model {
    block((9.4, 1.6, 2), 1).at((0, y, 1.6)).of(material)
        + block((2, 2, 1), 0.6).at((0, y, 3.6)).of(GOLD)
}

/// Cloth that hangs in folds from the point `(0, top)`.
fn pleated(outline: &[Vec3], top: f64) -> Shape {
    let pleat = move |p: Vec3| {
        Vec3::Z
            * (1.1 * sin_cos(1250.0 * p.x / (top - p.y).max(4.0)).0 * ((top - p.y) / 35.0).min(1.2))
    };
    plate(outline, 1.4, 1.5).grown(0.4).warped((0, 0, 1.5), pleat)
}

fn skirt(cloth: Material, trim: Material, flare: i32) -> Model {
    let outline = symmetric(&[(8, 13), (flare, -10), (flare * 2 / 3, -14), (0, -15)]);
    let hem = band(-20, 0).cut(disc(36, THROUGH).at((0, 24))).of(trim);
    pleated(&outline, 28.0).of(cloth).stained(hem) + belt(12, DARK_LEATHER)
}

fn trousers(cloth: Material, trim: Material) -> Model {
    let outline = [
        (-9, 18),
        (9, 18),
        (12, 0),
        (14, -22),
        (6, -23),
        (4, -3),
        (0, 6),
        (-5, -5),
        (-5, -22),
        (-13, -22),
        (-13, -3),
    ];
    crumpled(&outline).of(cloth).stained(band(-26, -20).of(trim)) + belt(16, trim)
}

fn cape(cloth: Material, clasp: Material) -> Model {
    let outline = symmetric(&[(5, 14), (13, 9), (17, -4), (24, -14), (12, -18), (0, -17)]);
    let lining = restepped(cloth, DARKER);
    let opening = |width: i32| stencil(&[(0, 10), (width, -20), (-width, -20)]);
    let hood =
        egg((7.5, 6, 3)).at((0, 15)).of(cloth).stained(egg((4.6, 3.6, 9)).at((0, 14)).of(VOID));
    pleated(&outline, 34.0)
        .of(cloth)
        .stained(opening(10).of(clasp.finished(Finish::Matte)) + opening(9).at((0, -4)).of(lining))
        + hood
        + ball(2.2).at((0, 8, 3)).of(clasp)
}

fn cloak_of_night() -> Model {
    let stars = [(-11, -5), (16, -13), (8, 4), (12, -4), (-17, -13), (-8, 5)]
        .map(|at| disc(1.1, THROUGH).at(at).of(LIGHTNING));
    let cloth =
        Material::with_ramp([0x0a081c, 0x181840, 0x2c2c70, 0x4c50a8, 0x8890d8], Finish::Matte);
    cape(cloth, SILVER).stained(stars.into_iter().sum())
}

fn pelt() -> Model {
    let half = [
        (2, 23),
        (5, 15),
        (15, 18),
        (16, 14),
        (9, 7),
        (9, -6),
        (17, -13),
        (15, -18),
        (4, -14),
        (1, -26),
    ];
    let stripes = patch((0, -10), 6, 1).rough(1, 3).of(DARK_LEATHER).row(4, (0, 6.5));
    crumpled(&symmetric(&half)).rough(0.7, 1.6).of(FUR).stained(stripes)
}

fn halter() -> Model {
    let cup =
        plate(&[(0, -4), (1, 2), (7, 11), (15, 0), (14, -7), (6, -9)], 3.4, 4).of(matte(0xc86838));
    let neck = tube(&curve(&[(7, 9), (6, 17), (0, 19)]), 0.9, 0.9);
    let tie = tube(&curve(&[(0, -4, 1), (8, -9, 1), (15, -4, 1), (17, -12, 0)]), 1, 0.9);
    (cup + neck.and(tie).of(HEMP)).mirrored() + ball(2).at((0, -4, 2)).of(GOLD)
}
