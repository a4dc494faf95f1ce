//! Helmets and crowns, standing on their rims.

use super::kit::*;

pub fn sprites() -> Vec<Picture> {
    let helm = |name, model: Model| standing(name, model.turn_x(-12).turn_y(-14).scaled(1.08));
    let horns = |material| {
        tube(&curve(&[(7, 11), (14, 11), (17, 16), (14, 22)]), 2.8, 0.5).of(material).mirrored()
    };
    let wings = wing().at((7, 10)).of(LINEN).mirrored();
    let plume = tube(&curve(&[(0, 18, 0), (3, 23, -2), (11, 21, -3), (14, 12, -3)]), 2.4, 1.4)
        .of(matte(0xd02c34).grained(Grain::Furry));
    let crest = egg((1.8, 8, 11)).at((0, 15)).cut(band(0, 14)).of(matte(0x2c6ce0));
    let coif = lathe(&[(0, 0), (13, 0), (8, 5), (8, 12), (0, 12)])
        .of(MAIL)
        .stained(egg((5, 4.5, 6)).at((0, 8, 8)).of(VOID));
    let snout = taper((0, 7, 5), (0, 6, 15), 5, 0.6).of(SILVER);
    vec![
        standing("helmet", open_helm(STEEL, BRONZE).turn_x(-12).turn_y(20)),
        helm("bezerker_helm", open_helm(IRON, BRONZE) + horns(BONE)),
        standing(
            "basinet",
            (closed_helm(STEEL, STEEL, VOID)
                + snout
                + taper((0, 13), (0, 22, -2), 6, 0.6).of(STEEL))
            .turn_x(-12)
            .turn_y(-48),
        ),
        helm("casque_n_coif", coif + cap(STEEL, BRONZE).at((0, 2))),
        helm("armet", closed_helm(STEEL, IRON, VOID) + plume),
        helm("helm_of_lyte", closed_helm(SILVER, GOLD, VOID) + wings),
        helm("helm_of_darc", closed_helm(BLACK_STEEL, BLACK_STEEL, FIRE) + horns(RUBY)),
        helm("dexhelm", open_helm(BRONZE, GOLD) + crest),
        standing("crown_of_nerra", crown()),
        standing("calista", circlet()),
    ]
}

fn cap(steel: Material, trim: Material) -> Model {
    egg((8.4, 9, 8.4)).at((0, 10)).clip(band(10, 20)).of(steel) + hoop(11, 8, 1.2).of(trim)
}

fn skull_and_cheeks() -> Shape {
    lathe(&curve(&[(0, 0), (9, 0), (9, 0), (7, 3), (9, 10), (7, 18), (0, 19)]))
}

fn open_helm(steel: Material, trim: Material) -> Model {
    let face = block((5.6, 2, 6), 1).at((0, 8.4, 7)).and(block((2.6, 6, 6), 0).at((0, 2, 7)));
    skull_and_cheeks().of(steel).stained(face.of(VOID))
        + hoop(12, 7.8, 1.1).of(trim)
        + rod((0, 12, 8.6), (0, 6, 8.8), 1).of(trim)
}

fn closed_helm(steel: Material, trim: Material, eyes: Material) -> Model {
    let slit = block((6.6, 1.1, 6), 0).at((0, 10.6, 7)).of(eyes);
    let breaths = block((0.5, 1.6, 6), 0).at((-4, 5, 7)).of(VOID).row(4, (2.7, 0));
    skull_and_cheeks().of(steel).stained(slit + breaths)
        + hoop(13.4, 7.4, 0.9).of(trim)
        + hoop(0.6, 8.6, 1).of(trim)
}

fn crown() -> Model {
    let point = plate(&[(-4, 0), (4, 0), (4, 4), (0, 11), (-4, 4)], 0.8, 0.5).of(GOLD)
        + ball(1.4).at((0, 11)).of(LINEN)
        + ball(1.7).at((0, 3.4, 0.8)).of(RUBY);
    (0..7).map(|i| point.clone().turn_x(10).at((0, 0, 9)).turn_y(i * 360 / 7)).sum::<Model>()
        + hoop(0, 9.6, 1.2).of(GOLD)
        + egg((8.6, 5, 8.6)).at((0, 2)).of(matte(0x701c48))
}

fn circlet() -> Model {
    let peak = plate(&[(-8, 0), (8, 0), (3, 4), (0, 9), (-3, 4)], 1, 1).of(SILVER)
        + jewel(3, 6).at((0, 3, 1)).of(SAPPHIRE);
    hoop(1, 11, 1.3).of(SILVER) + peak.turn_x(-12).at((0, 0, 11.5))
}
