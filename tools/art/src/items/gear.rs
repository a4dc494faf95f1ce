//! Containers, tools and curios.

use super::kit::*;

const PARCHMENT: Material = matte(0xdcc088);

pub fn sprites() -> Vec<Picture> {
    vec![
        standing("chest", chest().turn_y(-18)),
        lying("scroll", scroll().turn_z(8)),
        lying("compass", compass().turn_x(10)),
        lying("waterskin", waterskin()),
        standing("magical_box_blue", magical_box(0x2c54c8, SILVER).turn_y(-28)),
        standing("magical_box_green", magical_box(0x209848, GOLD).turn_y(28)),
        lying(
            "mirror_of_dawn",
            (lens(GOLD, glossy(0xa8b8f0), GOLD) + ball(1.8).at((10.5, 0)).of(GOLD).wheel(10))
                .turn_z(14),
        ),
        lying("magnifier", lens(BRONZE, glossy(0x80c0e0), DARK_WOOD).scaled(0.85).turn_z(14)),
        lying("rope", rope()),
        lying("rabbits_foot", rabbits_foot().turn_z(12)),
        lying("lock_picks", lock_picks()),
        lying("horn_of_fear", horn()),
        lying("flamitt", flamitt()),
        standing("lamp", lamp()),
        standing("lamp_lit", lamp() + lamp_flame(9, 0.0)),
        standing("lamp_lit-2", lamp() + lamp_flame(8, 1.2)),
        standing("lamp_low", lamp() + lamp_flame(4, 0.0)),
    ]
}

fn chest() -> Model {
    let lid = disc(9, 18).turn_y(90).stretched((1, 0.72, 1)).at((0, 12));
    let body = block((18, 6, 9), 0.4).at((0, 6)).and(lid);
    let straps = body.clone().grown(0.7).clip(patch((12, 10), 1.7, 12)).of(BRONZE).mirrored();
    let seams = band(11.2, 12.4).of(VOID) + band(5.4, 6.4).of(DARK_WOOD);
    let lock = block((3, 3.4, 1), 0.6).of(GOLD).stained(patch((0, -0.4), 0.7, 1.4).of(VOID));
    body.of(WOOD).stained(seams) + straps + lock.at((0, 10.4, 9.4))
}

/// An oil lamp with a lid, a ring for the finger and a spout.
fn lamp() -> Model {
    let spout = tube(&curve(&[(4, 6), (12, 6), (16, 11)]), 3.4, 1.6);
    let body = egg((10, 5, 7)).at((0, 7)).blend(spout, 2).and(egg((6, 1.6, 5)).at((0, 1.4)));
    body.of(BRONZE)
        + ring(4, 1.1).at((-12, 9)).of(BRONZE)
        + egg((4, 1.6, 4)).at((0, 12)).of(GOLD)
        + ball(1.4).at((0, 14.4)).of(GOLD)
}

fn lamp_flame(height: i32, lean: f64) -> Model {
    taper((16, 14.4), (16.0 + lean, f64::from(14 + height)), f64::from(height) / 3.4, 0.4).of(FIRE)
}

fn scroll() -> Model {
    let writing = patch((0, -5.4), 7.5, 0.7).rough(0.5, 1.5).of(matte(0x60402c)).row(4, (0, 3.6));
    let roll = rod((13, -8, 2), (13, 8, 2), 3).of(PARCHMENT)
        + rod((13, -13, 2), (13, 13, 2), 1.3).of(matte(0xa82828));
    block((13, 9.5, 0.6), 0).of(PARCHMENT).stained(writing) + roll.mirrored()
}

fn compass() -> Model {
    let needle = |material| {
        plate(&[(-2.6, 0.0), (0.0, 8.0), (2.6, 0.0)], 0.5, 0).at((0, 0, 2.2)).of(material)
    };
    disc(9, 2).of(matte(0xf8f0d8))
        + ring(9.2, 1.5).stretched((1, 1, 1.7)).of(GOLD)
        + ring(2.6, 0.9).at((-12.5, 3)).of(GOLD)
        + (needle(matte(0xe02020)) + needle(matte(0x283c88)).flip_y()).turn_z(-60)
}

/// A kidney-shaped bota with a stoppered neck, a red cord and a drop on its side.
fn waterskin() -> Model {
    let neck = tube(&curve(&[(2, -1), (12, 0), (14, 12)]), 8, 2.6).stretched((1, 1, 0.7));
    let bag = egg((12, 10, 6)).at((-3, 0)).blend(neck, 3);
    let drop = taper((-2, -2), (-2, 5), 3.8, 0.3).stretched((1, 1, 9)).of(glossy(0x3c8ce8));
    let cord = tube(&curve(&[(-14, 3), (-19, 15), (-4, 12), (4, 17), (13, 11)]), 1.1, 1.1);
    let skin = bag.of(matte(0xc89858)).stained(drop + band(-14, -7).of(LEATHER))
        + cord.of(matte(0xb42830))
        + rod((14, 11), (14, 13), 3.2).of(DARK_LEATHER)
        + block((2, 2.5, 2), 0.8).at((14, 18)).of(BONE);
    skin.turn_z(-14).turn_x(22)
}

fn magical_box(colour: u32, trim: Material) -> Model {
    let posts = block((1.2, 5.4, 1.2), 0.4).at((7.4, 0, -6)).of(trim).row(2, (0, 0, 12)).mirrored();
    block((8, 5, 6.6), 0.6).of(glossy(colour)).stained(band(1.2, 2.4).of(trim))
        + posts
        + plate(&star(4, 5.4, 2), 1, 1).turn_x(-90).at((0, 5)).of(trim)
        + ball(1.8).at((0, 0.6, 6.6)).of(RUBY)
}

fn lens(frame: Material, pane: Material, handle: Material) -> Model {
    let glints =
        (patch((-2, 0), 1.2, 9).and(patch((2, 0), 0.6, 9))).turn_z(-50).of(matte(0xffffff));
    disc(8.5, 0.8).of(pane).stained(glints)
        + ring(8.8, 1.4).of(frame)
        + taper((-25, 0), (-11, 0), 2.4, 1.5).of(handle)
        + collar(-11, 1.4, frame)
}

fn rope() -> Model {
    let twist = |p: Vec3| sin_cos((p.x + p.y + p.z) * 100.0).0;
    let coils = [(0, 0, 0, 13), (1, 1, 3, 12), (-1, 1, 6, 11)]
        .map(|(x, y, z, radius)| ring(radius, 1.7).at((x, y, z)));
    let end = tube(&curve(&[(8, -10), (17, -8), (21, -1), (27, -5)]), 1.6, 1.6);
    coils.into_iter().chain([end]).map(|strand| strand.embossed(0.3, twist).of(HEMP)).sum()
}

fn rabbits_foot() -> Model {
    let toe = |x: i32, y: f64| egg((4, 2.1, 2.4)).at((x, y, 1)).of(BONE);
    let pad = |x: i32, y: f64, radius: f64| disc(radius, 9).at((x, y)).of(matte(0xe07888));
    let leg = taper((-9, 0), (1, 0), 2.6, 3).blend(egg((7, 6.5, 3)).at((5, 0)), 2);
    let pads = pad(4, 0.0, 2.8) + pad(10, 5.0, 1.4) + pad(12, 0.0, 1.4) + pad(10, -5.0, 1.4);
    let paw = leg.of(BONE.grained(Grain::Furry)) + toe(9, 5.0) + toe(11, 0.0) + toe(9, -5.0);
    paw.stained(pads) + collar(-10, 2.2, GOLD) + ring(3, 0.9).at((-15, 0)).of(GOLD)
}

/// Three picks fanned out of a leather case.
fn lock_picks() -> Model {
    let pick = |tip: &[(i32, i32)], y: i32| {
        tube(&[&[(4, 0)], tip].concat(), 1.2, 1).of(SILVER).turn_z(y * 3).at((0, y, 1))
    };
    let case = block((8, 10, 2), 1.6).of(matte(0x8c2c24)).stained(patch((-1, 0), 1.8, 12).of(HEMP));
    case + ball(2).at((-1, 0, 2)).of(GOLD)
        + pick(&[(23, 0), (25, 5)], 6)
        + pick(&[(19, 0), (21, 3), (24, -2), (27, 3), (29, 0)], 0)
        + pick(&[(24, 0), (25, -5)], -6)
}

fn horn() -> Model {
    let bell = Vec3::new(14.0, 4.0, 2.0);
    let body = tube(&curve(&[(-19, 9), (-14, -4), (2, -6), (14, 4)]), 1.2, 6)
        .cut(ball(6.4).at(bell + Vec3::new(3.0, 2.0, 4.0)));
    let bands = patch((-9, 0), 1.2, 20).of(GOLD).row(2, (11, 0));
    let mouth = ring(5.2, 1.2).of(GOLD) + disc(5, 0.6).of(VOID);
    body.of(BONE.finished(Finish::Glossy)).stained(bands)
        + mouth.turn_y(40).at(bell + Vec3::new(1.5, 0.0, 0.5))
        + ball(2).at((-19, 9)).of(GOLD)
}

fn flamitt() -> Model {
    let hide = glossy(0xc03420);
    let finger = |y: f64, length: i32| rod((4, y), (length, y * 1.5), 1.6).of(hide);
    let fingers = finger(4.5, 13) + finger(1.5, 16) + finger(-1.5, 15) + finger(-4.5, 12);
    block((6, 6, 2.4), 2).of(hide)
        + fingers
        + rod((-2, -5), (3, -11), 1.8).of(hide)
        + plate(&[(-5, 5), (-14, 8), (-14, -8), (-5, -5)], 2.8, 1.5).of(GOLD)
        + flame().scaled(0.75).turn_x(52).at((0, 1, 4))
}
