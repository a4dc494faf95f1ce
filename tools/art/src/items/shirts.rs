//! Garments for the body, dropped on their backs. Each has its own cut and its own sprawl.

use super::clothes::{BLACK, BLUE, BRIGHT_MAIL, GREEN, PURPLE, RED, SACKING, belt, crumpled};
use super::kit::*;

type Path<'a> = &'a [(i32, i32)];

pub fn sprites() -> Vec<Picture> {
    vec![
        lying("robe_body", robe().turn_z(-24)),
        lying("fine_robe_body", fine_robe().turn_z(8)),
        lying("kirtle", kirtle().turn_z(38)),
        lying("silk_shirt", silk_shirt().turn_z(-6)),
        lying("elven_doublet", doublet().turn_z(10)),
        lying("leather_jerkin", jerkin().turn_z(-10)),
        lying("tunic", tunic().turn_z(14)),
        lying("ghi", ghi().turn_z(-9)),
        lying("mail_aketon", hauberk().turn_z(-30)),
        lying("mithral_aketon", mithral_aketon().turn_z(-8)),
        lying("flamebain", flamebain().turn_z(6)),
        lying("tabard", tabard().turn_z(-14)),
    ]
}

/// A trunk from the right half of its outline, with the neck at y = 13.
fn trunk(half: Path, cloth: Material, collar: Material) -> Model {
    let neck = |radius: f64| disc(radius, THROUGH).at((0, 13));
    crumpled(&symmetric(half)).of(cloth).stained(neck(6.6).of(collar) + neck(4.2).of(VOID))
}

/// A right sleeve from the shoulder along `path`, which widens or narrows to `cuff`.
fn sleeve(path: Path, cuff: f64, cloth: Material, trim: Material) -> Model {
    let arm =
        tube(&curve(&[&[(9, 8)], path].concat()), 4.6, cuff).stretched((1, 1, 0.4)).rough(0.45, 3);
    let (elbow, wrist) = (Vec3::from(path[path.len() - 2]), Vec3::from(path[path.len() - 1]));
    let beyond = |gap: f64| disc(20, THROUGH).at(wrist + (wrist - elbow).unit() * (20.0 + gap));
    let near_wrist = beyond(-2.0).clip(disc(cuff + 2.5, THROUGH).at(wrist));
    let end = beyond(1.0).clip(disc(cuff + 2.5, THROUGH).at(wrist));
    arm.cut(end).of(cloth).stained(near_wrist.of(trim)).at((0, 0, 1))
}

fn lacing(material: Material) -> Model {
    patch((0, -3), 2.4, 0.8).of(material).row(3, (0, 3.6))
}

fn hood(cloth: Material) -> Model {
    egg((8.5, 8, 3.5)).of(cloth).stained(egg((4.8, 5, 9)).at((0, -1)).of(VOID)).at((0, 17, 1))
}

fn robe() -> Model {
    let cord = tube(&curve(&[(-9, -4), (4, -6), (1, -12), (5, -19)]), 1.2, 1.2).at((0, 0, 4));
    trunk(&[(5, 14), (11, 11), (9, -3), (14, -22)], SACKING, SACKING)
        + sleeve(&[(17, 4), (21, -6)], 6.0, SACKING, restepped(SACKING, DARKER)).mirrored()
        + hood(SACKING)
        + cord.and(rod((-9, -4, 4), (9, -4, 4), 1.2)).of(DARK_LEATHER)
}

fn fine_robe() -> Model {
    let wing = crumpled(&[(8, 13), (29, 9), (27, -15), (19, -4), (9, 2)]).of(PURPLE);
    let collar = plate(&[(2, 8), (12, 21), (4, 17)], 1.5, 2).at((0, 0, 3)).of(GOLD);
    trunk(&[(5, 14), (11, 11), (8, -3), (14, -20)], PURPLE, GOLD)
        .stained(patch((0, -6), 1.8, 14).of(GOLD) + band(-24, -17.5).of(GOLD))
        + (wing.stained(patch((29, 0), 3.6, 20).of(GOLD)) + collar).mirrored()
}

fn kirtle() -> Model {
    let teal = matte(0x309c9c);
    let bodice = band(-5, 8).of(restepped(teal, DARKER)) + lacing(LINEN);
    trunk(&[(5, 14), (10, 11), (6, -4), (17, -21), (8, -25)], teal, LINEN).stained(bodice)
        + sleeve(&[(15, 7), (19, 0)], 3.4, LINEN, teal).mirrored()
}

fn silk_shirt() -> Model {
    let (silk, rose) = (LINEN.finished(Finish::Glossy), matte(0xe07898));
    let ruffle = egg((3.4, 2, 1.6)).at((0, -1, 3.5)).of(rose).row(3, (0, 3.6));
    trunk(&[(5, 14), (11, 11), (10, -4), (11, -12), (5, -16)], silk, rose)
        + sleeve(&[(23, 5), (25, 19)], 3.4, silk, rose)
        + sleeve(&[(21, 3), (25, -11)], 3.4, silk, rose).flip_x()
        + ruffle
}

fn doublet() -> Model {
    let half = [(5, 14), (11, 11), (7, -4), (15, -16), (8, -12), (6, -21), (2, -13), (0, -21)];
    let slashes = patch((10, 0), 0.9, 20).of(GOLD).row(3, (4, 0));
    let puff = egg((7, 6.5, 4)).at((14, 9)).of(GREEN).stained(slashes);
    trunk(&half, GREEN, GOLD).stained(lacing(GOLD))
        + (puff + sleeve(&[(19, 4), (19, -7)], 2.6, restepped(GREEN, DARKER), GOLD)).mirrored()
}

fn jerkin() -> Model {
    let front = [(5, 17), (11, 16), (10, 7), (15, 2), (14, -13), (4, -18), (2, -12), (2, 3)];
    let studs = ball(1.1).at((10, -10, 3)).of(BRONZE).row(3, (0, 5));
    let thongs = rod((-4, -10, 4), (4, -9, 4), 0.9).of(HEMP).row(3, (0, 5));
    block((8, 12, 1), 1).at((0, 1, -2)).of(DARK_LEATHER)
        + (crumpled(&front).of(LEATHER) + studs).mirrored()
        + thongs
}

fn tunic() -> Model {
    let half = [(5, 14), (20, 11), (19, 1), (10, 2), (9, -4), (14, -19)];
    let trim = band(-22, -16).of(HEMP) + patch((20, 6), 3.5, 8).of(HEMP).mirrored();
    trunk(&half, BLUE, HEMP).stained(trim) + belt(-5, LEATHER)
}

fn ghi() -> Model {
    let lapels = line_of(&[(6, 13), (-4, -5)]).and(line_of(&[(-6, 13), (0, 3)]));
    let tail = taper((0, -6, 4), (6, -20, 3), 1.2, 1.4).of(BLACK).mirrored();
    trunk(&[(5, 14), (12, 12), (10, -4), (13, -15)], LINEN, LINEN)
        .stained(lapels.of(matte(0x8088a8)))
        + sleeve(&[(18, 7), (26, 3)], 6.0, LINEN, LINEN).mirrored()
        + block((10.5, 1.9, 2), 1).at((0, -6, 2)).of(BLACK)
        + tail
}

fn line_of(path: Path) -> Shape {
    tube(path, 1, 1).stretched((1, 1, 8))
}

fn hauberk() -> Model {
    let half = [(5, 14), (18, 10), (17, 1), (10, 2), (10, -4), (14, -21)];
    trunk(&half, MAIL, MAIL).stained(band(-26, -19).of(BRONZE)) + hood(MAIL) + belt(-4, LEATHER)
}

fn mithral_aketon() -> Model {
    let pauldron = egg((6.5, 5, 3.5)).at((12, 10, 2)).of(MITHRAL);
    let half = [(5, 14), (11, 11), (9, -4), (12, -12), (0, -21)];
    trunk(&half, BRIGHT_MAIL, GOLD)
        + (sleeve(&[(23, 3), (17, -10)], 3.2, BRIGHT_MAIL, GOLD) + pauldron).mirrored()
        + belt(-5, GOLD)
}

fn flamebain() -> Model {
    let mail = matte(0xd84420).grained(Grain::Linked);
    let half = [(5, 14), (12, 11), (9, -4), (14, -19), (7, -13), (5, -20), (0, -14)];
    let flare = plate(&[(7, 12), (19, 21), (17, 13), (26, 12), (19, 7), (23, 1), (10, 3)], 2.4, 3);
    trunk(&half, mail, GOLD)
        + flare.at((0, 0, 2)).of(GOLD).mirrored()
        + jewel(4.5, 4).at((0, 0, 3)).of(MITHRAL)
}

fn tabard() -> Model {
    let half = [(5, 14), (18, 13), (17, 5), (11, 4), (12, -22), (0, -27)];
    let quarters = patch((20, 16), 20, 20).and(patch((-20, -24), 20, 20)).of(LINEN);
    let cross = patch((0, -10), 2, 17).and(patch((0, -4), 14, 2.4)).of(matte(0xf0c030));
    let neck = disc(4.6, THROUGH).at((0, 13)).of(VOID);
    crumpled(&symmetric(&half)).of(RED).stained(quarters + cross + neck)
}
