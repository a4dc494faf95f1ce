//! The things to be carried.

use super::motifs::*;
use crate::billboard::kit::{blotches, drum, hewn, prism, shining};
use crate::items::kit::*;
use crate::scenery::numbered;

const WAX: Material = matte(0xf0d080);

pub fn sprites() -> Vec<Picture> {
    let lit = |i: u32| {
        let sway = sin_cos(i * 120);
        let tongue = taper((0, 24), (sway.0 * 1.4, 29.5 + sway.1), 2.4, 0.5).of(FIRE);
        standing(&numbered("candle_lit", i), candle() + tongue)
    };
    let mut sprites = vec![
        standing("candle", candle()),
        standing("coal", heap(glossy(0x2c2c3c), STEEL, -0.62)),
        standing("copper_ore", heap(COPPER, VERDIGRIS, -0.1).scaled(0.85)),
        standing(
            "tin_ore",
            heap(matte(0x585868), SILVER.finished(Finish::Glow), -0.05).scaled(0.75),
        ),
        standing("crucible", crucible(VOID, 10)),
        standing("crucible_molten", molten_bronze()),
        standing("crystal_shard", shard()),
        standing("hand_bell", hand_bell()),
        standing("ingot", ingot()),
        lying("clapper", clapper().scaled(52).turn_z(82).of(BRONZE)),
        lying("cog", cog(14.0, 10, GOLD)),
        lying("honeycomb", honeycomb()),
        lying("tuning_fork", tuning_fork()),
    ];
    sprites.extend((0..3).map(lit));
    sprites
}

fn candle() -> Model {
    let dish = lathe(&[(0, 0), (7, 0), (10, 3), (8, 3), (0, 1)]).and(ring(3, 1).at((11, 4)));
    let drips = rod((-2.6, 18, 2), (-2.8, 12, 2), 1.2).and(rod((1.5, 18, 3), (1.5, 15, 3), 1.1));
    dish.of(BRONZE) + drum(3.5, 1, 19).and(drips).of(WAX) + rod((0, 19), (0, 22), 0.7).of(VOID)
}

/// Lumps of `rock`, with patches of `vein` that go from none at -1 to all at 1.
fn heap(rock: Material, vein: Material, cover: f64) -> Model {
    let lumps = [(0, 8, -2, 9.0), (-11, 4, 3, 6.0), (11, 4, 2, 6.5), (1, 3, 9, 4.5)];
    let lump = |(x, y, z, size): (i32, i32, i32, f64)| {
        hewn(Vec3::all(size), 0.2, x).turn_y(x * 7 + 30).turn_z(z * 9).at((x, y, z)).of(rock)
    };
    lumps.map(lump).into_iter().sum::<Model>().stained(blotches(3.4, cover).of(vein))
}

/// A clay pot with a spout and an iron shank, which holds `contents` up to `level`.
fn crucible(contents: Material, level: i32) -> Model {
    let pot = lathe(&[(0, 0), (7, 0), (10, 7), (12, 19), (10, 19), (7, 5), (0, 4)]);
    let spout = taper((-10, 16), (-15, 19), 3, 1.3);
    pot.and(spout).of(CLAY).stained(band(0, 5).of(restepped(CLAY, DARKER)))
        + drum(6.0 + f64::from(level) * 0.24, level - 1, level).of(contents)
        + hoop(11, 11, 1.2).and(rod((11, 11), (24, 14), 1.3)).of(IRON)
}

fn molten_bronze() -> Model {
    let dribble = tube(&[(-8, 19, 0), (-15, 20, 1), (-16, 13, 1)], 1.8, 1.1).of(FIRE);
    crucible(shining(HEAT[4]), 18) + egg((6.5, 1, 6.5)).at((0, 18)).of(flat_glow(HEAT[6])) + dribble
}

/// Its dark rim parts it from the veins of crystal that it is found among.
fn shard() -> Model {
    let rim = prism(33.0, 5.6).grown(1.8).stretched((1, 1, 0.1)).of(flat_glow(0x100c38));
    let shard = crystal(33.0, 5.6, 3) + rim;
    shard.turn_z(-50).turn_x(-29)
}

fn hand_bell() -> Model {
    bell(17.0).of(GOLD)
        + hoop(-13.5, 7.8, 0.8).of(BRONZE)
        + taper((0, 1), (0, 11), 1.4, 2.6).of(DARK_WOOD)
        + hoop(1, 2, 1).of(BRONZE)
}

fn ingot() -> Model {
    let lead =
        Material::with_ramp([0x282c40, 0x586078, 0x8c98b0, 0xc0cadc, 0xf0f4ff], Finish::Glossy);
    let bar = plate(&[(-15, -7), (15, -7), (15, 7), (-15, 7)], 9, 3)
        .clip(block((20, 20, 5), 0).at((0, 0, 5)));
    let stamp = ring(2.6, 0.9).at((0, 0, 9)).of(restepped(lead, DARKER));
    bar.of(lead).stained(stamp).turn_x(-90).turn_y(22)
}

fn honeycomb() -> Model {
    let hexagon = |radius: f64| star(3, radius, radius);
    let cell = |(column, row): (i32, i32)| {
        let wall = plate(&hexagon(5.2), 3, 0).cut(plate(&hexagon(3.7), 9, 0));
        let honey = plate(&hexagon(4.0), 2.2, 0).of(glossy(0xd87808));
        (wall.of(matte(0xf8d058)) + honey).at((f64::from(column) * 4.2, f64::from(row) * 7.3))
    };
    let cells = [(-2, 1), (0, 1), (2, 1), (-3, 0), (-1, 0), (1, 0), (3, 0), (-2, -1), (0, -1)];
    cells.map(cell).into_iter().sum::<Model>() + egg((8, 5, 1.2)).at((8, -9, -2)).of(TOPAZ)
}

fn tuning_fork() -> Model {
    let tines = curve(&[(27, 5), (2, 5), (-4, 5), (-4, -5), (2, -5), (27, -5)]);
    let fork = tube(&tines, 1.7, 1.7).and(rod((-4, 0), (-18, 0), 1.6)).of(SILVER);
    (fork + ball(3).at((-20, 0)).of(GOLD) + collar(-7, 1.8, GOLD)).turn_z(12)
}
