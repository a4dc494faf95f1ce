//! Damp, growth and decay.

use crate::canvas::*;
use crate::scenery::masonry::{moss_patch, split};
use crate::scenery::motifs::broken_stone;
use crate::scenery::{Gallery, cell};
use crate::sdf::{Camera, Model, Place, Vec3, render};

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.add("moss", moss);
    gallery.add("crack", crack);
    gallery.add("puddle", puddle);
    gallery.add("rubble", rubble);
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

/// A few large pieces among chips, in dust that joins them to the floor.
fn rubble() -> Canvas {
    let (mut canvas, mut dice) = (cell(), Dice::new(4));
    canvas.wash(|p: Vec3| {
        let dust = fade((p - (64, 64).into()).length(), 62, 20) * (0.8 + clouds(p, 9.0, 1));
        rgb(0x3c3632).alpha((dust * 5.0).round() * 0.12)
    });
    let chips = (0..44).map(|i| (bearing(i * 137, 12 + i), dice.between(2.5, 5.5)));
    let blocks = [(-24, -22, 15), (22, -28, 12), (14, 14, 19), (-28, 26, 13), (42, -2, 9)];
    let blocks = blocks.map(|(x, y, size)| ((x, y).into(), size.into()));
    let mut stones = Model::default();
    for (seed, (at, size)) in (0..).zip(chips.chain(blocks)) {
        canvas.glow(&circle(65.0 + at.x, 66.0 - at.y, size), size * 0.7, BLACK.alpha(0.7));
        stones = stones + broken_stone(size, seed).turn_z(seed * 53).at(at);
    }
    canvas.stamp(&render(&stones, &Camera::head_on()), 64, 64);
    canvas
}
