//! The bronze door, which bears a bell.

use super::motifs::bell_figure;
use crate::canvas::*;
use crate::scenery::Gallery;
use crate::scenery::doors::{hung, leaf, pull_ring};
use crate::scenery::motifs::{GILT, rivet};
use crate::sdf::{Place, Vec3, star};

const BRONZE: Colour = rgb(0xb4843c);
const PATINA: Colour = rgb(0x48887c);

pub fn add_to(gallery: &mut Gallery) {
    gallery.add("bronze", bronze);
}

/// Bronze with green running down it; `age` is about how much of it is green.
fn weathered(age: f64) -> impl Ink + Copy {
    move |p: Vec3| {
        let streaks =
            clouds((p.x, p.y * 0.25).into(), 7.0, 5) * 0.7 + age + fade(p.y, 70, 112) * 0.3;
        mottled(BRONZE, 12.0, 0.05).at(p).mix(PATINA, (streaks * 4.0).round() / 4.0)
    }
}

fn bronze() -> Canvas {
    let mut canvas = leaf();
    canvas.lay(&everywhere(), 3, 1, weathered(0.05));
    for (left, top) in [(12, 11), (12, 61), (86, 11), (86, 61)] {
        let panel = rect(left, top, 56, 41);
        canvas.raise(&panel, -3, 2.5, weathered(0.85));
        canvas.raise(&border(&panel.grown(-5), 2), 1, 1, weathered(0.2));
    }
    canvas.lay(&rect(76, 0, 2, 112), 0, 0.1, BLACK);
    let studs = (0..12).flat_map(|i| [5, 107].map(|y| (6 + i * 13, y)));
    for (x, y) in studs.chain((1..8).flat_map(|i| [6, 149].map(|x| (x, 4 + i * 13)))) {
        rivet(&mut canvas, x, y, 2.4, BRONZE.lit(1.1));
    }
    canvas.lay(&polygon(&star(16, 46, 34)).at((77, 54)), 5, 2, mottled(GILT.lit(1.1), 8.0, 0.05));
    canvas.lay(&circle(77, 54, 35), 7, 2.5, weathered(-0.4));
    canvas.raise(&circle(77, 54, 31), -3, 2, mottled(PATINA.lit(0.42), 6.0, 0.07));
    let bell = bell_figure(37.0).at((77, 34));
    canvas.lay(&bell, 11, 7, rgb(0xffd060));
    canvas.raise(&rect(0, 42, 154, 2).and(rect(0, 63, 154, 2)).clip(bell), 1, 1, GILT);
    for x in [22, 132] {
        pull_ring(&mut canvas, x, 54, GILT);
    }
    hung(canvas)
}
