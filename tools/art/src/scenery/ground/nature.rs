//! Water, growth and decay.

use crate::canvas::*;
use crate::scenery::masonry::{moss_patch, split};
use crate::scenery::{Gallery, cell};
use crate::sdf::{Place, Vec3, sin_cos};

const WATER_FRAMES: u32 = 8;

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.series("water", WATER_FRAMES, |frame| water(f64::from(frame * 360 / WATER_FRAMES)));
    gallery.add("moss", moss);
    gallery.add("crack", crack);
    gallery.add("puddle", puddle);
    gallery.add("rubble", rubble);
}

/// A net of light between drifting points. All of it repeats with the cell and with `phase`.
fn water(phase: f64) -> Canvas {
    let mut dice = Dice::new(11);
    let centre = |i: i32| {
        let home = Vec3::from((i % 3 * 43 + i / 3 % 2 * 20, i / 3 * 43));
        let jitter = Vec3::new(dice.spread(11), dice.spread(11), 0.0);
        home + jitter + bearing(phase + dice.between(0, 360), 4)
    };
    let centres: Vec<_> = (0..9).map(centre).collect();
    let mut canvas = cell();
    canvas.wash(|p: Vec3| {
        let wave = |x: f64, y: f64| sin_cos((p.x * x + p.y * y) * 360.0 / 128.0 + phase).0;
        let p = p + Vec3::new(wave(1.0, 3.0), wave(-3.0, 1.0), 0.0) * 3.0;
        let wrapped = |gap: f64| gap - (gap / 128.0).round() * 128.0;
        let distances = centres.iter().map(|&centre| (p - centre).map(wrapped).length());
        let (nearest, next) = distances.fold((f64::MAX, f64::MAX), |(nearest, next), distance| {
            (nearest.min(distance), next.min(nearest.max(distance)))
        });
        let crest = fade(next - nearest, 9, 0);
        let light = 0.42 * fade(nearest, 4, 30) + crest * crest * (0.36 + 0.2 * wave(1.0, -1.0));
        let blues = [0x143c54, 0x184860, 0x1c546c, 0x24647c, 0x347c90, 0x549cac, 0x94ccd0];
        Colour::band(&blues, light).alpha(0.8)
    });
    canvas
}

fn moss() -> Canvas {
    let mut canvas = cell();
    moss_patch(&mut canvas, 12, |p| {
        let clump = |x: i32, y: i32, size: i32| fade((p - (x, y).into()).length(), size, size / 4);
        0.8 * clump(46, 48, 46)
            .max(clump(90, 88, 38))
            .max(clump(34, 100, 24))
            .max(clump(100, 30, 22))
    });
    canvas
}

fn crack() -> Canvas {
    let path = [
        (6, 30),
        (16, 40),
        (34, 42),
        (42, 52),
        (47, 66),
        (60, 70),
        (78, 66),
        (86, 74),
        (92, 90),
        (108, 92),
        (122, 102),
    ];
    let mut canvas = cell();
    split(&mut canvas, &path, 12.0);
    canvas
}

fn puddle() -> Canvas {
    let pools = oval((58, 60), 38, 30).blend(circle(86, 86, 19), 10).and(circle(28, 104, 8));
    let pool = ragged(pools.and(circle(106, 34, 7)), 5.0, 19.0, 6);
    let mut canvas = cell();
    canvas.glow(&pool, 9, rgb(0x0c1420).alpha(0.55)).fill(&pool, |p: Vec3| {
        let sheen = 0.45 + 0.5 * grain((p.x * 0.4 + p.y * 0.3, p.y).into(), 13.0, 2);
        Colour::band(&[0x1c3850, 0x284c68, 0x406c8c, 0x7ca4bc], sheen).alpha(0.66)
    });
    canvas.fill(&pool.clone().cut(pool.at((-1.5, -2.5))), rgb(0xb4d8e8).alpha(0.45));

    canvas
}

/// A few large pieces, far apart: small ones blur into one stain when the view flattens them.
fn rubble() -> Canvas {
    let (mut canvas, mut dice) = (cell(), Dice::new(4));
    canvas.glow(&ragged(circle(64, 64, 34), 9.0, 14.0, 1), 22, rgb(0x1c1814).alpha(0.55));
    let chips = (0..12).map(|i| (bearing(i * 137, 30 + i * 2), 4.0));
    let blocks = [(-24, -22, 15), (22, -28, 11), (14, 14, 19), (-28, 26, 12), (42, -2, 8)];
    for (at, size) in chips.chain(blocks.map(|(x, y, size)| ((x, y).into(), size.into()))) {
        let turn = dice.between(0, 72);
        let corner = |k: i32| bearing(turn + f64::from(k * 72), size * dice.between(0.9, 1.2));
        let stone = polygon(&(0..5).map(corner).collect::<Vec<_>>()).at(at + (64, 64).into());
        canvas.glow(&stone, 3.0 + size * 0.4, BLACK.alpha(0.8));
        let colour = rgb(0x9c9484).lit(dice.between(0.92, 1.1));
        canvas.lay(&stone, size * 0.4, size * 0.45, mottled(colour, 6.0, 0.04));
    }
    canvas.light();
    canvas
}
