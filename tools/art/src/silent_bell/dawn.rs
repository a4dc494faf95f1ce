//! The ending: sunrise over the valley, and the top of the bell tower in the hillside.
//! Words are written over the lowest 80 rows.

use super::motifs::bell_figure;
use crate::canvas::*;
use crate::scenery::Gallery;
use crate::scenery::endings::stepped;
use crate::scenery::motifs::arch;
use crate::sdf::{Place, Shape, Vec3, curve, sin_cos, tube};

const FRAMES: u32 = 8;
const SUN: Vec3 = Vec3::new(196.0, 82.0, 0.0);
const SHADE: Colour = rgb(0x161428);
const RIM: Colour = rgb(0xf8a860);
const SKY: [u32; 16] = [
    0x242858, 0x303068, 0x403878, 0x544084, 0x6c488c, 0x885090, 0xa45890, 0xc0648c, 0xd87484,
    0xec887c, 0xf8a074, 0xfcb870, 0xffd078, 0xffe490, 0xfff0b4, 0xfffadc,
];

pub fn add_to(gallery: &mut Gallery) {
    gallery.series("dawn", FRAMES, |frame| {
        let phase = f64::from(frame * 360 / FRAMES);
        let mut canvas = Canvas::new(320, 200);
        sky(&mut canvas);
        valley(&mut canvas);
        tower(&mut canvas, phase);
        hillside(&mut canvas);
        birds(&mut canvas, phase);
        canvas.wash(|p: Vec3| rgb(0x0a0a16).alpha(stepped(fade(p.y, 108, 138), 5.0, p) * 0.78));
        canvas
    });
}

fn sky(canvas: &mut Canvas) {
    let light = |p: Vec3| {
        let out = p - SUN;
        let near = fade(Vec3::new(out.x * 0.55, out.y, 0.0).length(), 96, 6);
        let rays = fade(grain(out.unit(), 0.14, 7), 0, 0.3) * fade(out.length(), 170, 20);
        0.45 * fade(p.y, -6, 92) + 0.46 * near * near + 0.07 * rays
    };
    let cloud = |p: Vec3| {
        let drawn_out = Vec3::new(p.x * 0.2, p.y + (p.x - SUN.x).abs() * 0.05, 0.0);
        clouds(drawn_out, 11.0, 14) - 0.2 - 0.5 * fade(p.y, 50, 80)
    };
    canvas.wash(|p: Vec3| {
        // A cloud is lit from below.
        let lift = match (
            cloud(p) > 0.0,
            cloud(p + Vec3::Y * 2.0) > 0.0,
            cloud(p + Vec3::Y * 5.0) > 0.0,
        ) {
            (false, ..) => 0.0,
            (true, false, _) => 0.36,
            (true, true, false) => 0.2,
            (true, true, true) => -0.06,
        };
        Colour::band(&SKY, stepped(light(p) + lift, 16.0, p) + 0.01)
    });
    let sun = circle(SUN.x, SUN.y, 13);
    canvas.glow(&sun, 9, rgb(SKY[15]).alpha(0.6)).fill(&sun, rgb(0xfffff4));
}

/// Ridges with mist between them, and a river that carries the sun's light.
fn valley(canvas: &mut Canvas) {
    let ridges = [
        (90.0, 26.0, 0xb86c8c),
        (97.0, 20.0, 0x80507c),
        (106.0, 14.0, 0x503c68),
        (117.0, 9.0, 0x302c50),
    ];
    for (level, rise, colour) in ridges {
        canvas.wash(|p: Vec3| {
            let flank = fade((p.x - SUN.x).abs(), 8, 110);
            let peaks = 0.9 - 1.6 * clouds((p.x, 0).into(), 52.0, level as u32).abs();
            let depth = p.y - level + rise * peaks * (0.12 + flank);
            let mist =
                stepped(fade(p.y, level - 8.0, level + 14.0), 4.0, p) * (0.42 - 0.25 * flank);
            let lit = if depth < 1.0 { 0.7 - 0.55 * flank } else { mist };
            if depth < 0.0 { CLEAR } else { rgb(colour).mix(rgb(SKY[10]), lit) }
        });
    }
    canvas.fill(&rect(0, 97, 320, 60), |p: Vec3| {
        let near = p.y - 95.0;
        let middle = SUN.x + sin_cos(near.sqrt() * 135.0).0 * near * 0.75;
        let water =
            Colour::band(&SKY, 0.97 - near / 75.0 + 0.08 * grain((p.x * 0.2, p.y).into(), 1.0, 2));
        if (p.x - middle).abs() < 1.0 + near * 0.36 { water } else { CLEAR }
    });
}

/// Lays a dark shape whose edge toward the sun catches the light.
fn against_the_light(canvas: &mut Canvas, shape: &Shape, ink: impl Ink) {
    canvas.fill(&shape.clone().at((1, -0.6)), RIM).fill(shape, ink);
}

fn tower(canvas: &mut Canvas, phase: f64) {
    let sunk = |shape: Shape| shape.turn_z(4).at((84, 62));
    let walls = rect(-17, -22, 34, 70).and(rect(-20, 12, 40, 3)).cut(arch(0, -16, 11, 27));
    against_the_light(canvas, &sunk(walls), |p: Vec3| {
        let p = (p - (84, 62).into()).turn_z(-4);
        let row = (p.y / 4.0).floor();
        let stone = grain((((p.x + row * 3.0) / 7.0).floor(), row).into(), 1.0, 2);
        rgb(if p.x > 11.0 { 0x905860 } else { 0x403050 }).lit(1.0 + stone * 0.14)
    });
    let spire = polygon(&[(-22, -21), (-11, -31), (0, -51), (11, -31), (22, -21)]);
    let vane = rect(-0.6, -59, 1.2, 10).and(rect(-3, -56, 6, 1.2));
    against_the_light(canvas, &sunk(spire.and(vane)), rgb(0x28203c));
    let bell = sunk(bell_figure(15.0).turn_z(20.0 * sin_cos(phase).0).at((0, -12)));
    canvas
        .fill(&bell.clone().grown(0.9), SHADE)
        .fill(&bell, |p: Vec3| Colour::band(&[0x8c5424, 0xc88830, 0xffd868], (p.x - 78.0) / 13.0));
}

fn hillside(canvas: &mut Canvas) {
    let slope = [
        (-9, 70),
        (30, 82),
        (70, 94),
        (112, 104),
        (150, 126),
        (215, 142),
        (262, 122),
        (330, 106),
        (330, 210),
        (-9, 210),
    ];
    let turf = mottled(rgb(0x1c2434), 7.0, 0.08);
    against_the_light(canvas, &ragged(polygon(&slope), 3.0, 9.0, 3), |p: Vec3| {
        turf.at((p.x * 0.4, p.y).into())
    });
    let mut dice = Dice::new(2);
    for ends in slope[..8].windows(2) {
        for _ in 0..9 {
            let (from, to) = (Vec3::from(ends[0]), Vec3::from(ends[1]));
            let tuft = from + (to - from) * dice.between(0, 1) + Vec3::Y * dice.between(0, 14);
            let inks = [('g', rgb(0x384c48)), ('G', rgb(0x887c58))];
            canvas.pixels(tuft.x as i32, tuft.y as i32, "..G.. g.g.G .ggg.", &inks);
        }
    }
    tree(canvas);
}

/// A crab tree, like the one in the garth.
fn tree(canvas: &mut Canvas) {
    let limb = |path: &[(i32, i32)], radius: f64| tube(&curve(path), radius, 1);
    let wood = limb(&[(296, 120), (289, 102), (296, 88), (288, 66)], 5.0)
        .blend(oval((295, 124), 16, 6), 8)
        .and(limb(&[(292, 98), (280, 90), (268, 78)], 2.4))
        .and(limb(&[(294, 90), (306, 82), (312, 70)], 2.2));
    let masses = [(265, 76, 12), (279, 62, 15), (298, 54, 15), (314, 69, 15), (292, 74, 9)];
    let crown = masses
        .map(|(x, y, size)| ragged(oval((x, y), size, f64::from(size) * 0.45), 7.0, 4.0, x as u32));
    let tree = crown.into_iter().fold(wood, Shape::and);
    canvas.fill(&tree.clone().at((-1, 0)).clip(rect(0, 0, 320, 113)), RIM);
    canvas.fill(&tree, mottled(SHADE, 3.0, 0.2));
    for (x, y) in [(262, 77), (270, 74), (275, 63), (286, 60), (299, 55), (293, 74), (309, 69)] {
        canvas.pixels(x, y, "Rr rr", &[('R', RIM), ('r', rgb(0xa83038))]);
    }
}

fn birds(canvas: &mut Canvas, phase: f64) {
    for (lag, (x, y)) in (0..).zip([(118, 44), (131, 35), (140, 48), (152, 29), (166, 39)]) {
        let art = match sin_cos(phase + f64::from(lag * 110)).0 {
            0.4.. => "#.....# .##.##. ...#...",
            -0.4.. => "....... ###.### ...#...",
            _ => "....... ..###.. .#.#.#. #.....#",
        };
        canvas.pixels(x, y, art, &[('#', SHADE)]);
    }
}
