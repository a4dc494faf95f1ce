//! Damp and growth. These lie flat and let the wall show through.

use super::{Gallery, MIDDLE};
use crate::canvas::*;
use crate::scenery::masonry::moss_patch;
use crate::scenery::wall_face;
use crate::sdf::{Place, Vec3, curve, tube};

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.add("moss", moss);
    gallery.add("slime", slime);
    gallery.add("cobweb", cobweb);
}

/// Runs of `colour` that thin out toward the bottom and the sides of a box.
pub(super) fn streaks(canvas: &mut Canvas, [left, top, width, height]: [i32; 4], colour: Colour) {
    canvas.fill(&rect(left, top, width, height), |p: Vec3| {
        let inside = fade((p.x - f64::from(left)).min(f64::from(left + width) - p.x), 0, 5);
        let run = (0.7 + 0.5 * grain((p.x, 0).into(), 2.2, 8)) * inside;
        colour.alpha(((run - fade(p.y, top, top + height)) * 4.0).ceil() / 3.0)
    });
}

fn moss() -> Canvas {
    let mut canvas = wall_face();
    moss_patch(&mut canvas, 6, |p| {
        let strands = grain((p.x, 0).into(), 4.0, 3);
        let hanging = fade(p.y + strands * 26.0, 84, 0) * fade((p.x - 82.0).abs(), 72, 20);
        hanging.max(fade(p.y, 78, 124) * fade((p.x - 112.0).abs(), 70, 20))
    });
    canvas
}

fn slime() -> Canvas {
    let mut dice = Dice::new(5);
    let source = ragged(oval((MIDDLE, 36), 27, 4), 3.5, 8.0, 1);
    let drips = [(-22, 20), (-12, 52), (-2, 88), (8, 34), (16, 64), (24, 14)];
    let ooze = drips.into_iter().fold(source, |all, (x, length)| {
        let top = Vec3::from((MIDDLE + x, 34));
        let bend = top + Vec3::from((dice.spread(3), length / 2));
        let end = top + Vec3::from((dice.spread(2), length));
        all.blend(tube(&curve(&[top, bend, end]), 3.4, 1.4).blend(circle(end.x, end.y, 3.2), 3), 5)
    });
    let ooze = ooze.blend(oval((MIDDLE, 128), 22, 5), 6);
    let mut canvas = wall_face();
    canvas.glow(&ooze, 5, rgb(0x10240c).alpha(0.55));
    canvas.fill(&ragged(oval((MIDDLE, 32), 33, 3.5), 2.0, 5.0, 4), BLACK.alpha(0.8));
    canvas
        .raise(&ooze, 2.5, 3, |p: Vec3| {
            mottled(rgb(0x4c7c24), 6.0, 0.1).at((p.x, p.y * 0.4).into()).alpha(0.85)
        })
        .light();
    let gloss = ooze.clone().grown(-1).cut(ooze.grown(-1).at((1, 1)));
    canvas.fill(&gloss, |p| rgb(0xc0dc78).alpha(fade(grain(p, 5.0, 1), -0.1, 0)));
    canvas
}

fn cobweb() -> Canvas {
    let mut canvas = wall_face();
    web(&mut canvas, (2, 1).into(), 90.0, 92.0);
    web(&mut canvas, (190, 1).into(), 180.0, 50.0);
    canvas.fill(&rect(62, 44, 1, 26), WHITE.alpha(0.5));
    for (knee, foot) in [((4, -6), (5, -9)), ((6, -3), (9, -3)), ((6, 1), (9, 4)), ((4, 4), (5, 9))]
    {
        let leg = line(&[(0, 0), knee, foot], 1.3);
        canvas.fill(&leg.clone().and(leg.flip_x()).at((62.5, 75)), BLACK);
    }
    canvas.fill(&oval((62.5, 72), 3.6, 4.4).and(circle(62.5, 78, 2.4)), rgb(0x18101c));
    canvas.fill(&oval((62.5, 72), 1, 2), rgb(0xe03028));
    canvas
}

/// Fills the quarter turn clockwise from `heading` about `corner`.
fn web(canvas: &mut Canvas, corner: Vec3, heading: f64, size: f64) {
    let silk = rgb(0xe4e4e8);
    let lengths = [1.1, 0.86, 0.8, 0.84, 0.82, 1.0];
    let knot = |spoke: usize, out: f64| {
        corner + bearing(heading + spoke as f64 * 18.0, size * lengths[spoke] * out)
    };
    let veil: Vec<_> = (0..6).map(|spoke| knot(spoke, 0.8)).chain([corner]).collect();
    canvas.fill(&polygon(&veil), |p: Vec3| {
        silk.alpha(0.34 * fade((p - corner).length(), size * 0.8, 0))
    });
    let mut dice = Dice::new(2);
    for spoke in 0..6 {
        canvas.fill(&line(&[corner, knot(spoke, 1.0)], 1.1), silk.alpha(0.7));
    }
    let rounds = (size / 12.0) as usize;
    for (spoke, round) in (0..5).flat_map(|spoke| (1..=rounds).map(move |round| (spoke, round))) {
        let out = round as f64 / rounds as f64 * 0.92;
        let (from, to) = (knot(spoke, out), knot(spoke + 1, out));
        let sag = corner + ((from + to) * 0.5 - corner) * 0.88;
        if dice.chance(0.86) {
            canvas.fill(&line(&curve(&[from, sag, to]), 1), silk.alpha(0.6));
        }
    }
}
