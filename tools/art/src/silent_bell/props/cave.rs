//! What has grown in the cavern: the great crystal, and dripstone.

use crate::props::kit::*;
use crate::silent_bell::motifs::*;

pub fn props() -> Vec<Prop> {
    vec![
        running("great_crystal", (58, 36), 4, great_crystal),
        still("stalagmites", (28, 18), stalagmites()),
    ]
}

fn great_crystal(phase: Option<f64>) -> Model {
    let spar = |(x, z, lean, length, radius): (i32, i32, i32, i32, f64)| {
        let shine = usize::from(phase.is_some()) * 2 + usize::from(z > 10);
        crystal(length.into(), radius, shine).turn_z(lean).at((x, 2, z))
    };
    let spars = [
        (0, 2, -3, 104, 15.0),
        (-14, -10, 19, 84, 10.0),
        (15, -10, -24, 78, 10.5),
        (-24, -2, 42, 58, 7.5),
        (26, -2, -50, 50, 7.0),
        (-11, 20, 22, 44, 6.5),
        (14, 22, -20, 34, 6.0),
        (-32, 16, 58, 26, 4.0),
        (32, 18, -42, 22, 3.8),
        (1, 32, 4, 17, 3.4),
    ];
    let rock = |i: i32| {
        let (x, z) = sin_cos(i * 33 + 10);
        hewn(xyz(11, 6 + i % 3 * 2, 9), 0.2, i).turn_y(i * 50).at((x * 43.0, 3, z * 27.0))
    };
    let glint = |(i, (x, y)): (i32, (i32, i32))| {
        let size = phase.map_or(f64::from(4 - i * 2), |phase| {
            3.0 + 4.5 * sin_cos(phase + f64::from(i * 100)).0
        });
        if size < 2.0 { Model::default() } else { sparkle(size).at((x, y + 9, 40)) }
    };
    let glints = (0..).zip([(-9, 82), (50, 74), (-44, 82), (-56, 52), (12, 50), (58, 44)]);
    spars.map(spar).into_iter().sum::<Model>()
        + (0..11).map(|i| rock(i).of(CAVE_ROCK)).sum()
        + glints.map(glint).sum()
}

fn stalagmites() -> Model {
    let calcite =
        Material::with_ramp([0x303448, 0x687084, 0xa4a8a8, 0xd4d0bc, 0xfcf8e4], Finish::Glossy);
    let fang = |(x, z, height, radius): (i32, i32, f64, f64)| {
        let profile = [(0.0, 0.0), (1.35, 0.0), (0.9, 0.14), (0.55, 0.5), (0.25, 0.82), (0.0, 1.0)];
        let cone = lathe(&profile.map(|(out, up)| (out * radius, up * height))).at((x, 0, z));
        cone.embossed(0.9, |p| noise(xyz(p.x * 0.2, p.y * 0.36, p.z * 0.2))).of(calcite)
    };
    let fangs = [
        (-1, -2, 64.0, 9.5),
        (14, 2, 40.0, 7.0),
        (-14, 4, 29.0, 6.5),
        (4, 13, 17.0, 4.5),
        (23, 8, 13.0, 3.4),
    ];
    let foot = wherever(|p| p.y - 7.0 + 7.0 * noise(xyz(p.x * 0.4, 0, p.z * 0.4)));
    fangs.map(fang).into_iter().sum::<Model>().stained(foot.of(CAVE_ROCK))
        + egg((26, 3, 15)).rough(1, 5).at((2, 0)).of(CAVE_ROCK)
}
