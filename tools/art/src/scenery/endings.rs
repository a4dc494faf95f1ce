//! What fills the screen when a dungeon is won. Words are written over the lowest 80 rows.

use super::Gallery;
use super::masonry::Rock;
use crate::canvas::*;
use crate::sdf::{Place, Shape, Vec3, sin_cos};

const FRAMES: u32 = 6;
const MOON: Vec3 = Vec3::new(200.0, 61.0, 0.0);
const NIGHT: Colour = rgb(0x06080f);
const SKY: [u32; 12] = [
    0x0a0e28, 0x0d1432, 0x111a3e, 0x15214a, 0x1a2a58, 0x203466, 0x284074, 0x324e84, 0x3e5e94,
    0x4e70a4, 0x6486b6, 0x84a2ca,
];

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.series("stars", FRAMES, |frame| {
        let mut canvas = Canvas::new(320, 200);
        sky(&mut canvas, f64::from(frame * 360 / FRAMES));
        moon(&mut canvas);
        hills(&mut canvas);
        canvas.wash(&gateway());
        canvas.wash(|p: Vec3| NIGHT.alpha(stepped(fade(p.y, 108, 140), 4.0, p) * 0.72));
        canvas
    });
}

/// `share` in `steps` flat tones, chequered where two meet.
pub(crate) fn stepped(share: f64, steps: f64, p: Vec3) -> f64 {
    (share * steps + ((p.x + p.y) % 2.0 - 0.5) * 0.3).round() / steps
}

fn sky(canvas: &mut Canvas, phase: f64) {
    let galaxy = |p: Vec3| fade((p.y - 104.0 + (p.x - 30.0) * 0.75).abs(), 30, 0);
    canvas.wash(|p: Vec3| {
        let halo = fade((p - MOON).length(), 92, 20);
        let dusk = fade(p.y, 10, 108);
        let dust = galaxy(p) * (0.2 + 0.2 * clouds(p, 14.0, 3));
        let light = 0.62 * dusk * dusk + 0.7 * halo * halo * halo + dust;
        Colour::band(&SKY, stepped(light, 12.0, p) + 0.01)
    });
    let mut dice = Dice::new(12);
    for i in 0..620 {
        let p = Vec3::new(dice.between(0, 320), dice.between(0, 104), 0.0);
        let twinkle = sin_cos(phase + dice.between(0, 360)).0;
        if !dice.chance(0.3 + galaxy(p)) || (p - MOON).length() < 40.0 {
            continue;
        }
        let art = match (i % 14, twinkle) {
            (0, 0.5..) => "..d.. ..b.. dbWbd ..b.. ..d..",
            (0, _) | (1..4, 0.7..) => "..... ..d.. .dWd. ..d..",
            (1..7, _) => "..... ..... ..b..",
            _ => "..... ..... ..d..",
        };
        let inks = [('W', rgb(0xf4f6ff)), ('b', rgb(0xb0c4e8)), ('d', rgb(SKY[9]))];
        canvas.pixels(p.x as i32, p.y as i32, art, &inks);
    }
}

fn moon(canvas: &mut Canvas) {
    let tones = [0x9cb0d4, 0xb0c4e8, 0xc8d6f0, 0xe0e8f8, 0xf4f6ff];
    canvas.fill(&circle(MOON.x, MOON.y, 24), |p: Vec3| {
        let seas = fade(clouds(p, 10.0, 21), -0.25, 0.4);
        let limb = fade((p - MOON + Vec3::new(6.0, 5.0, 0.0)).length(), 20, 33);
        Colour::band(&tones, 0.95 - 0.45 * seas - 0.4 * limb)
    });
    for (x, y, radius) in [(-9, 13, 2.8), (5, -15, 1.8), (13, 6, 3.2), (-2, 17, 1.6)] {
        let crater = circle(x, y, radius).at(MOON);
        canvas.fill(&crater.clone().at((1, 1)), rgb(tones[4])).fill(&crater, rgb(tones[1]));
    }
}

/// Ridges that darken as they come nearer, with a road and pines on the last.
fn hills(canvas: &mut Canvas) {
    let skyline =
        |x: f64, level: f64, rise: f64| level + rise * clouds((x, 0).into(), 46.0, level as u32);
    for (level, rise, colour) in
        [(102.0, 14.0, 0x1e2e58), (109.0, 10.0, 0x141f40), (117.0, 7.0, 0x0b1228)]
    {
        canvas.wash(|p: Vec3| {
            let depth = p.y - skyline(p.x, level, rise);
            let moonlit = fade(depth, 3, 0) * fade((p.x - MOON.x).abs(), 150, 20);
            let ground = rgb(colour).mix(rgb(SKY[9]), (moonlit * 2.0).round() * 0.25);
            if depth < 0.0 { CLEAR } else { ground }
        });
    }
    canvas.fill(&rect(0, 117, 320, 83), |p: Vec3| {
        let near = p.y - 113.0;
        let middle = 176.0 - near * 0.2 + sin_cos(near.sqrt() * 62.0).0 * (5.0 + near * 0.2);
        let on_road = (p.x - middle).abs() < near * 0.62 + grain(p, 3.0, 1);
        if on_road { mottled(rgb(SKY[5]), 4.0, 0.06).at((p.x * 0.3, p.y).into()) } else { CLEAR }
    });
    for (x, height) in [(44, 34), (57, 44), (70, 28), (82, 19), (250, 20), (262, 30), (276, 38)] {
        let height = f64::from(height);
        for tier in (0..6).map(f64::from) {
            let (top, half) = (height * (tier / 7.0 - 1.0), height * (0.07 + tier * 0.035));
            let bough = [(0.0, top), (half, top + height * 0.3), (-half, top + height * 0.3)];
            canvas.fill(&polygon(&bough).at((x, 120)), rgb(0x080d1c));
        }
    }
}

/// The gatehouse from within, with the teeth of its raised portcullis.
fn gateway() -> Canvas {
    const SPRING: i32 = 96;
    let rock = Rock {
        colours: [rgb(0x283048), rgb(0x242a3c)],
        variety: 0.1,
        joint: 1.6,
        bevel: 2.5,
        wear: 0.7,
    };
    let span = |grown: i32| -> Shape {
        let posts = rect(28 - grown, SPRING, 264 + 2 * grown, 200);
        oval((160, SPRING), 132 + grown, 86 + grown).and(posts)
    };
    let mut canvas = Canvas::new(320, 200);
    canvas.wash(NIGHT);
    let shaded = Rock { colours: rock.colours.map(|colour| colour.lit(0.55)), ..rock };
    for (row, column) in (0..10).flat_map(|row| (0..9).map(move |column| (row, column))) {
        let place = [column * 40 - row % 2 * 20, row * 20, 40, 20];
        shaded.block(&mut canvas, place, (row * 9 + column) as u32);
    }
    canvas.lay(&span(18), 0, 0.1, NIGHT);
    let corner = |i: i32, grown: f64| {
        let (sin, cos) = sin_cos(f64::from(i) * 180.0 / 17.0);
        (cos * (132.0 + grown), -sin * (86.0 + grown))
    };
    for i in 0..17 {
        let wedge = [corner(i, -2.0), corner(i, 18.0), corner(i + 1, 18.0), corner(i + 1, -2.0)];
        rock.lay(&mut canvas, polygon(&wedge), (160, SPRING).into(), i as u32);
    }
    for (left, top) in (0..5).flat_map(|i| [10, 291].map(|left| (left, SPRING + i * 22))) {
        rock.block(&mut canvas, [left, top, 19, 22], (left + top) as u32);
    }
    canvas.light().fill(&span(2), mottled(rgb(SKY[7]), 5.0, 0.2)).erase(&span(0));
    let tooth =
        |i: i32| polygon(&[(-2, 0), (2, 0), (2, 25), (0, 32), (-2, 25)]).at((88 + i * 18, 0));
    let grating = (0..9).fold(rect(0, 18, 320, 3), |all, i| all.and(tooth(i))).clip(span(0));
    canvas.fill(&grating, rgb(SKY[7])).fill(&grating.at((-1, 0)), NIGHT);
    canvas
}
