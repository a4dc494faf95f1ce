//! Shields, face up.

use super::kit::*;

pub fn sprites() -> Vec<Picture> {
    let boss = |material| ball(4.2).at((0, 0, 1.5)).of(material);
    let studs = |radius: i32, material| ball(1.3).at((radius, 0, 2)).of(material).wheel(8);
    let seams = patch((0, -10.5), 20, 0.6).of(DARK_WOOD).row(4, (0, 7));
    let cross = patch((0, 0), 2.6, 30).and(patch((0, 6), 20, 2.8)).of(matte(0xc42830));
    let chevron = stencil(&symmetric(&[(0, 10), (18, -6), (18, -14), (0, 2)])).of(matte(0xf0c030));
    let sun = plate(&star(8, 11, 5), 1.6, 3).at((0, 3, 2)).of(GOLD);
    vec![
        lying("buckler", round(12, STEEL, BRONZE) + boss(BRONZE) + studs(8, IRON)),
        lying("hide_shield", hide_shield().scaled(0.9).turn_z(-35)),
        lying(
            "wooden_shield",
            (round(19, WOOD, IRON).stained(seams) + boss(STEEL) + studs(16, STEEL)).turn_z(20),
        ),
        lying("small_shield", heater(matte(0x2c54b8), STEEL, chevron).scaled(0.8).turn_z(35)),
        lying("large_shield", heater(LINEN, IRON, cross).scaled(1.1).turn_z(55)),
        lying(
            "shield_of_lyte",
            (heater(glossy(0x88b8e8), GOLD, Model::default()) + sun).turn_z(45),
        ),
        lying(
            "shield_of_darc",
            (heater(BLACK_STEEL, RUBY, Model::default())
                + skull(BONE).scaled(1.15).turn_z(-30).at((0, 3, 1)))
            .turn_z(40),
        ),
    ]
}

fn round(radius: i32, face: Material, rim: Material) -> Model {
    egg((radius, radius, 3)).of(face) + ring(radius, 1.5).of(rim)
}

fn heater(field: Material, rim: Material, device: Model) -> Model {
    let outline = symmetric(&curve(&[(0, 19), (15, 16), (15, 16), (16, -2), (10, -15), (0, -22)]));
    plate(&outline, 2.6, 14).of(field).stained(device) + tube(&outline, 1.4, 1.4).of(rim)
}

fn hide_shield() -> Model {
    let patches = Shape::new((20, 24, 9), |p| 0.1 - noise(p * 0.19)).of(DARK_LEATHER);
    heater(BONE, LEATHER, patches) + ball(3.4).at((0, 3, 2.4)).of(BRONZE)
}
