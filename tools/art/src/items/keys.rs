//! Keys. Each has its own bow, so that they differ in outline as well as colour.

use super::kit::*;

/// What tells one key from another, on the floor and in its lock.
pub struct Key {
    pub metal: Material,
    pub bow: Model,
}

pub fn iron() -> Key {
    plain(restepped(IRON, [1, 2, 3, 3, 4]))
}

pub fn gold() -> Key {
    plain(GOLD)
}

pub fn ruby() -> Key {
    Key { metal: GOLD, bow: set(GOLD, RUBY, 8) }
}

pub fn emerald() -> Key {
    Key { metal: GOLD, bow: set(GOLD, EMERALD, 4) }
}

pub fn skeleton() -> Key {
    Key { metal: BONE, bow: skull(BONE).scaled(0.9).turn_x(25) }
}

fn plain(metal: Material) -> Key {
    Key { metal, bow: ring(5, 1.2).of(metal) }
}

/// A bow that holds a stone.
fn set(metal: Material, stone: Material, sides: u32) -> Model {
    ring(5, 1.3).of(metal) + jewel(4.6, sides).at((0, 0, 1)).of(stone)
}

pub fn sprites() -> Vec<Picture> {
    let hollow = |outline: &[Vec3]| plate(outline, 1.4, 1).cut(stencil(outline).scaled(0.5));
    let letter_b = ring(3.2, 1.2).at((1, 3.6)).and(ring(3.6, 1.2).at((1, -3.6))).and(rod(
        (-3, -7),
        (-3, 7),
        1.4,
    ));
    let cross = block((2, 8, 1.4), 0.8).and(block((7, 2.2, 1.4), 0.8));
    let wings = wing().scaled(0.95).turn_z(-12).flip_x().at((3, 2)).of(LINEN);
    let trefoil = ring(2.9, 1.2).at((-4.4, 0)).of(GOLD).wheel(3);
    let shared = |name, Key { metal, bow }, teeth| key(name, metal, bow, teeth);
    vec![
        shared("iron_key", iron(), 1),
        key("key_of_b", STEEL, letter_b.of(STEEL), 2),
        key("solid_key", BRONZE, egg((6, 6.4, 2.2)).of(BRONZE), 1),
        key(
            "square_key",
            STEEL,
            block((5.6, 6, 1.4), 0.6).cut(patch((0, 0), 2.8, 3.2)).of(STEEL),
            2,
        ),
        key("tourquoise_key", TURQUOISE, hollow(&star(2, 8.5, 7)).of(TURQUOISE), 2),
        key("cross_key", SILVER, cross.of(SILVER), 3),
        key("onyx_key", BLACK_STEEL, set(SILVER, BLACK_STEEL, 4), 3),
        shared("skeleton_key", skeleton(), 3),
        shared("gold_key", gold(), 2),
        key(
            "winged_key",
            GOLD,
            ball(3.2).at((2, 0, 1)).of(GOLD) + wings.clone() + wings.flip_y(),
            2,
        ),
        key("topaz_key", BRONZE, set(BRONZE, TOPAZ, 5), 1),
        key("sapphire_key", SILVER, set(SILVER, SAPPHIRE, 6), 2),
        shared("emerald_key", emerald(), 3),
        shared("ruby_key", ruby(), 2),
        key(
            "ra_key",
            GOLD,
            plate(&star(8, 9, 4.6), 1.5, 2).of(GOLD) + ball(3.2).at((0, 0, 1)).of(FIRE),
            1,
        ),
        key("master_key", GOLD, trefoil + ball(2).at((0, 0, 1)).of(AMETHYST), 3),
    ]
}

fn key(name: &str, metal: Material, bow: Model, teeth: u32) -> Picture {
    let half = if teeth == 1 { 2.5 } else { 1.0 };
    let bit = block((half, 3.6, 1), 0).at((21.0 - half, -4)).of(metal).row(teeth, (-4, 0));
    let stem = rod((5, 0), (20, 0), 1.35).of(metal) + collar(8, 1.1, metal);
    lying(name, bow.scaled(1.1).turn_x(18).at((-0.5, 0)) + stem + bit)
}
