//! The crab tree of the garth, with daylight on its crown.

use crate::canvas::Dice;
use crate::props::kit::*;
use crate::silent_bell::motifs::{flat_glow, wherever};

const BARK: Material =
    Material::with_ramp([0x20141c, 0x46302a, 0x6e5038, 0x9c7850, 0xc4a070], Finish::Matte);
const SHADED: Material =
    Material::with_ramp([0x0c1c1c, 0x143024, 0x20482c, 0x306434, 0x488038], Finish::Matte);
const GREEN: Material =
    Material::with_ramp([0x1c402c, 0x306434, 0x488838, 0x6cac40, 0x9cd050], Finish::Matte);
const SUNLIT: Material =
    Material::with_ramp([0x5c9c3c, 0x74b040, 0x94c848, 0xbce060, 0xe4f490], Finish::Glow);

/// The middle and the half-width of each mass of leaves.
const BOUGHS: [(i32, i32, i32, i32); 12] = [
    (-55, 66, 2, 15),
    (-42, 80, 6, 19),
    (-21, 92, 4, 21),
    (6, 96, 8, 22),
    (31, 89, 4, 20),
    (50, 76, 6, 18),
    (59, 61, 4, 11),
    (-20, 78, 22, 13),
    (22, 78, 24, 14),
    (-28, 70, -18, 17),
    (2, 78, -16, 20),
    (33, 68, -18, 16),
];

pub fn props() -> Vec<Prop> {
    let crown: Model = (0..).zip(BOUGHS).map(|(seed, place)| bough(place, seed)).sum();
    vec![still("old_tree", (58, 40), trunk() + crown + windfalls())]
}

fn trunk() -> Model {
    let ridge = |p: Vec3| noise(xyz(p.x * 0.42 + 1.6 * noise(p * 0.07), p.y * 0.05, p.z * 0.1));
    let furrows = wherever(move |p| ridge(p) + 0.3).of(restepped(BARK, DARKER))
        + wherever(move |p| 0.45 - ridge(p)).of(restepped(BARK, [1, 2, 3, 3, 4]));
    let limb = |path: &[(i32, i32, i32)], start: f64, end: f64| tube(&curve(path), start, end);
    let bole = limb(&[(2, 0, 0), (-7, 16, 0), (7, 32, 0), (0, 48, 0)], 15.0, 10.0)
        .blend(limb(&[(12, 0, 8), (4, 18, 11), (-8, 34, 6), (-10, 48, 3)], 6.5, 5.5), 2)
        .cut(egg((3.6, 6, 9)).at((7, 33, 14)));
    let hollow = egg((3.8, 6.2, 9)).at((7, 33, 8)).of(VOID);
    let limbs = [
        limb(&[(-4, 42, 2), (-20, 56, 4), (-36, 52, 4), (-53, 66, 2)], 7.0, 2.0),
        limb(&[(4, 42, 0), (20, 48, 4), (28, 62, 4), (52, 68, 4)], 7.5, 2.0),
        limb(&[(0, 46, 0), (9, 62, 4), (-2, 72, 6), (5, 92, 6)], 7.0, 3.0),
        limb(&[(-8, 48, 2), (-12, 64, 2), (-28, 68, 4), (-36, 82, 4)], 5.0, 2.0),
        limb(&[(22, 52, 4), (18, 66, 10), (24, 78, 18)], 3.5, 2.0),
    ];
    let root = |(turn, reach): (i32, i32)| {
        let path = [(6, 14, 0), (15, 3, 2), (reach * 2 / 3, 4, -5), (reach, -1, 3)];
        limb(&path, 7.0, 1.6).turn_y(turn)
    };
    let roots = [(-5, 50), (-48, 38), (-100, 32), (-140, 44), (178, 54), (50, 34)].map(root);
    let wood = [bole].into_iter().chain(limbs).chain(roots);
    let damp = wherever(|p| p.y - 5.0 + 0.1 * p.x + 14.0 * noise(p * 0.14));
    wood.map(|shape| shape.embossed(1.1, ridge).of(BARK))
        .sum::<Model>()
        .stained(furrows + damp.of(MOSS) + hollow)
}

/// A dark core under single leaves, which are paler the nearer they are to the shaft of light.
fn bough((x, y, z, size): (i32, i32, i32, i32), seed: u32) -> Model {
    let mut dice = Dice::new(seed);
    let radii = xyz(1, 0.58, 0.8) * f64::from(size);
    let mut bough = egg(radii * 0.86).rough(1.5, 4).of(SHADED);
    let spot = |dice: &mut Dice, lowest: f64| {
        xyz(dice.spread(1), dice.between(lowest, 1), dice.between(-0.2, 1)).unit()
    };
    for _ in 0..size * size / 3 {
        let way = spot(&mut dice, -0.7);
        let at = way.zip(radii, |a, b| a * b) * dice.between(0.9, 1.1);
        let sun = way.y - 0.25 * way.x - (f64::from(x) + at.x).abs() / 170.0 + dice.spread(0.2)
            - if z < 0 { 0.7 } else { 0.0 };
        let green = match sun {
            0.42.. => SUNLIT,
            -0.25.. => GREEN,
            _ => SHADED,
        };
        let leaf = egg((2.9, 1.5, 1.2)).turn_z(dice.spread(35) - 40.0 * way.x);
        bough = bough + leaf.at(at).of(green);
    }
    for _ in 0..size / 5 {
        let way = xyz(dice.spread(1), dice.between(-0.9, 0.2), 0.8).unit();
        bough = bough + apple().at(way.zip(radii, |a, b| a * b) * 1.16);
    }
    bough.at((x, y, z))
}

fn apple() -> Model {
    ball(2.1).of(shining(0xd8382c)).stained(ball(1.1).at((-0.8, 1, 1.6)).of(flat_glow(0xffc070)))
}

fn windfalls() -> Model {
    let fallen = |(x, z)| ball(2.1).at((x, 2, z)).of(glossy(0xd8382c));
    [(-30, 16), (-14, 32), (19, 30), (38, 14)].map(fallen).into_iter().sum()
}
