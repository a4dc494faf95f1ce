//! The marks of age. Each is faint, scattered and off centre, or a player takes it for a secret.

use super::Gallery;
use crate::canvas::*;
use crate::scenery::wall_face;
use crate::sdf::{Place, Shape, Vec3, curve, tube};

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.add("crack", crack);
    gallery.add("scratches", scratches);
    gallery.add("holes", holes);
}

/// Cuts into the wall, with a lip that catches the light.
fn score(canvas: &mut Canvas, cut: &Shape, depth: f64) {
    let lip = cut.clone().at((0.7, 1)).cut(cut.clone());
    canvas.fill(&lip, WHITE.alpha(depth * 0.3)).fill(cut, BLACK.alpha(depth));
}

/// Hairlines where the wall has settled.
fn crack() -> Canvas {
    let mut canvas = wall_face();
    for (from, heading, length, seed) in
        [((34, 0), 165.0, 84.0, 3), ((150, 128), 20.0, 50.0, 8), ((122, 0), 200.0, 28.0, 5)]
    {
        let split = fissure(from, heading, length, 2.4, seed);
        score(canvas.glow(&split, 5, BLACK.alpha(0.1)), &split, 0.45);
    }
    canvas
}

/// Scuffs from loads that were dragged along it.
fn scratches() -> Canvas {
    let (mut canvas, mut dice) = (wall_face(), Dice::new(9));
    canvas.glow(&ragged(oval((92, 94), 62, 6), 5.0, 14.0, 2), 14, BLACK.alpha(0.13));
    for _ in 0..18 {
        let from = Vec3::new(dice.between(8, 130), dice.between(72, 110), 0.0);
        let along = bearing(95.0 + dice.spread(11), dice.between(14, 54));
        let path = curve(&[from, from + along * 0.5 + Vec3::Y * dice.spread(3), from + along]);
        score(&mut canvas, &tube(&path, 0.9, 0.3), dice.between(0.2, 0.42));
    }
    canvas
}

/// Pocks where damp has eaten the stone.
fn holes() -> Canvas {
    let (mut canvas, mut dice) = (wall_face(), Dice::new(6));
    for (x, y, reach, count) in [(44, 92, 30, 24), (146, 38, 26, 14), (112, 108, 18, 8)] {
        let patch = ragged(oval((x, y), reach, reach / 2), 6.0, 10.0, count);
        canvas.glow(&patch, 8, BLACK.alpha(0.1));
        for seed in 0..count {
            let at = bearing(dice.between(0, 360), dice.between(2, reach));
            let size = 1.0 + 3.0 * dice.between(0, 1) * dice.between(0, 1);
            let pock = oval((at.x * 1.2, at.y * 0.6), size * 1.4, size).at((x, y));
            score(&mut canvas, &ragged(pock, size * 0.6, 3.0, seed), dice.between(0.25, 0.45));
        }
    }
    canvas
}
