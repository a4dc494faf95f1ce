//! Loose stone, and what grows in the dark.

use super::kit::*;

pub fn props() -> Vec<Prop> {
    vec![
        still("rubble", (42, 28), rubble()),
        still("boulder", (30, 26), boulder()),
        still("crystals", (27, 20), crystals()),
        still("mushrooms", (19, 13), mushrooms()),
    ]
}

fn rubble() -> Model {
    let stone = |i: i32| {
        let out = (f64::from(i) / 26.0).sqrt();
        let (x, z) = sin_cos(i * 137);
        let size = 7.5 - 3.5 * out + f64::from(i % 3) * 0.6;
        let rock = hewn(xyz(1.3, 0.8, 1) * size, 0.14, i).turn_z(i * 47 % 70 - 35).turn_y(i * 61);
        rock.at((x * out * 35.0, 24.0 - 22.0 * out, z * out * 22.0))
            .of([MARBLE, SLATE, MARBLE][i as usize % 3])
    };
    lathe(&[(0, 0), (32, 0), (0, 22)])
        .stretched((1, 1, 0.65))
        .rough(1, 3)
        .of(restepped(SLATE, DARKER))
        + (0..27).map(stone).sum()
        + block((17, 2.4, 2.4), 0.5).turn_z(35).at((19, 20, 3)).of(WOOD)
}

fn boulder() -> Model {
    let granite = matte(0x98a0b0);
    let crack = tube(&[(6, 26, 10), (2, 14, 22), (9, 5, 25), (5, -4, 26), (11, -13, 21)], 1.6, 0.9);
    let moss = Shape::new(Vec3::all(40.0), |p| 19.0 + 0.4 * p.x + 7.0 * noise(p * 0.2) - p.y);
    let rock = hewn((26, 26, 25), 0.23, 2).turn_y(-25).turn_z(8).rough(2.2, 9);
    rock.of(granite)
        .stained(
            blotches(3.0, -0.5).of(restepped(granite, [0, 1, 1, 2, 3]))
                + crack.stretched((1, 1, 1.06)).of(restepped(granite, [0; 5]))
                + moss.of(MOSS),
        )
        .at((0, 24))
}

fn crystals() -> Model {
    let light =
        Material::with_ramp([0x281060, 0x401c90, 0x6430c0, 0x9050e8, 0xdcb8ff], Finish::Glow);
    let spar = |(x, z, lean, length, radius): (i32, i32, i32, f64, f64)| {
        prism(length, radius)
            .turn_y(x + 2)
            .turn_z(lean)
            .at((x, 2, z))
            .of(light)
            .stained(band(0, 9).of(restepped(light, [0, 0, 1, 2, 3])))
    };
    let spars = [
        (0, -2, 4, 47.0, 6.5),
        (-8, 0, 27, 33.0, 5.0),
        (8, 0, -22, 37.0, 5.0),
        (13, 6, -50, 19.0, 3.6),
        (-3, 10, 12, 20.0, 3.8),
        (-14, 7, 56, 16.0, 3.0),
    ];
    let rock = |i: i32| hewn((8, 5, 7), 0.22, i).at((0, 2, 13)).turn_y(i * 60 + 25).of(SLATE);
    spars.map(spar).into_iter().sum::<Model>() + (0..6).map(rock).sum()
}

fn mushrooms() -> Model {
    let spots = around(ball(0.9).at((0, 8.6, 3.6)).of(shining(0xd8fff0)), 5).turn_y(15);
    let one = toadstool(shining(0x508c94), shining(0x20c0d0)).stained(spots);
    let grow = |(x, z, lean, size): (i32, i32, i32, f64)| {
        one.clone().scaled(size).turn_z(lean).at((x, 1, z))
    };
    let clump = [(0, -3, 3, 2.4), (7, 2, -28, 1.5), (-7, 3, 30, 1.3), (3, 9, -6, 0.8)];
    egg((16, 3, 10)).rough(0.8, 3).of(MOSS) + clump.map(grow).into_iter().sum()
}
