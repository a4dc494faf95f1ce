//! Barrels, crates and jars.

use super::kit::*;

pub fn props() -> Vec<Prop> {
    vec![
        still("barrel", (21, 20), barrel()),
        still("barrels", (42, 26), barrels()),
        still("crate", (28, 26), packing_crate()),
        still("urn", (16, 15), urn()),
    ]
}

/// 44 high and 36 across.
fn barrel() -> Model {
    let profile = curve(&[(0, 0), (14, 0), (14, 0), (20, 22), (14, 44), (14, 44), (0, 44)]);
    let dark = restepped(WOOD, DARKER);
    // Built on its side, since the grain of wood runs along x.
    let staves = lathe(&profile).cut(drum(12.4, 42, 50)).turn_z(90).of(WOOD).turn_z(-90);
    let seams = around(block((0.5, 21, 5), 0).at((0, 22, 17)).of(dark), 14).turn_y(8);
    let iron = |(y, radius): (i32, f64)| drum(radius, y - 2, y + 1).of(IRON);
    let boards = block((0.5, 3, 13), 0).of(dark).row(3, (7, 0)).at((-7, 42));
    staves.stained(seams)
        + drum(12.4, 41, 42.6).of(PALE_WOOD).stained(boards)
        + [(5, 16.0), (15, 18.3), (30, 18.3), (40, 16.0)].map(iron).into_iter().sum()
}

fn barrels() -> Model {
    let lying = barrel().at((0, -22)).turn_x(90).scaled(0.92);
    let tap = rod((0, -5, 19), (0, -5, 25), 1.6).and(rod((0, -2, 24), (0, -9, 24), 1.2)).of(GOLD);
    let chock = plate(&[(0, 0), (9, 0), (7, 8)], 16, 0).at((27, 0)).of(DARK_WOOD);
    let pile = lying.clone().at((-17, 16.5))
        + (lying.clone() + tap).at((17, 16.5))
        + lying.turn_z(50).at((0, 45, -1));
    (pile + chock.mirrored()).turn_y(-14)
}

fn packing_crate() -> Model {
    let batten = |length: i32| block((length, 2.6, 1.4), 0.5).of(WOOD);
    let nail = ball(1).at((15.5, 15.5, 19.6)).of(IRON);
    let boards = block((17, 3.8, 1), 0.7).of(PALE_WOOD).row(4, (0, 8.2)).at((0, -12.3, 16.5));
    let frame = (batten(18).at((0, 15.5, 18)) + nail).wheel(4);
    let side = boards + frame;
    let braced = side.clone() + batten(20).turn_z(45).at((0, 0, 17.7));
    let cube =
        block((16, 16, 16), 0).of(VOID) + braced.clone() + braced.turn_y(90) + side.turn_x(-90);
    cube.turn_y(-24).at((0, 18.5))
}

fn urn() -> Model {
    let profile = [
        (0, 0),
        (9, 0),
        (9, 0),
        (4, 4),
        (13, 15),
        (17, 28),
        (5, 34),
        (6, 39),
        (9, 42),
        (9, 42),
        (0, 42),
    ];
    let (clay, slip) = (glossy(0xc86434), glossy(0x282038));
    let zigzag = Shape::new(Vec3::all(40.0), |p| {
        let round = (libm::atan2(p.x, p.z).to_degrees() + 360.0) % 36.0;
        (p.y - 21.0 - (round - 18.0).abs() * 0.26).abs() - 1.1
    });
    let paint = band(19, 28).and(band(10, 12)).and(band(34, 36)).of(slip) + zigzag.of(BONE);
    let handle = tube(&curve(&[(6, 38), (15, 41), (17, 34), (13, 29)]), 1.4, 1.4).of(clay);
    lathe(&curve(&profile)).of(clay).stained(paint + drum(6, 41, 44).of(VOID)) + handle.mirrored()
}
