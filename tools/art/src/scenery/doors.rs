//! Door leaves.

use super::Gallery;
use super::masonry::grime;
use super::motifs::{BRASS, IRON, diamond, plank, rivet, rune, rune_circle, rusty};
use crate::canvas::*;
use crate::sdf::{Place, Vec3, curve, star};

pub(super) fn add_to(gallery: &mut Gallery) {
    gallery.add("wood", wood);
    gallery.add("iron", iron);
    gallery.add("portcullis", portcullis);
    gallery.add("magic", magic);
}

pub(crate) fn leaf() -> Canvas {
    Canvas::new(154, 112)
}

/// Lights a solid leaf and lays the frame's shadow round it.
pub(crate) fn hung(mut canvas: Canvas) -> Canvas {
    grime(canvas.light());
    canvas.glow(&border(&rect(-9, -7, 172, 140), 9), 7, BLACK.alpha(0.5));
    canvas
}

pub(crate) fn pull_ring(canvas: &mut Canvas, x: i32, y: i32, metal: Colour) {
    canvas.lay(&diamond(x, y, 9), 5, 1.5, IRON.lit(0.8));
    canvas.lay(&border(&circle(x, y + 9, 10), 3.6), 8, 1.8, metal);
    canvas.lay(&circle(x, y, 3.5), 10, 3, metal);
}

fn wood() -> Canvas {
    let mut canvas = leaf();
    canvas.wash(rgb(0x24140c));
    for i in 0..7 {
        plank(&mut canvas, [i * 22, -4, 22, 120], i as u32 * 5 + 2);
    }
    for y in [22, 88] {
        let strap = rect(-4, y - 5, 132, 10).and(diamond(134, y, 10));
        let curl = curve(&[(18, 0), (24, 12), (38, 18), (44, 11), (37, 8)]);
        let curls = line(&curl, 4).and(line(&curl, 4).flip_y()).at((0, y));
        canvas.lay(&curls, 3.8, 1.6, rusty(IRON)).lay(&strap, 4.5, 1.5, rusty(IRON));
        for x in (0..6).map(|i| 11 + i * 22).chain([134]) {
            rivet(&mut canvas, x, y, 2.3, IRON);
        }
    }
    pull_ring(&mut canvas, 121, 48, BRASS);
    hung(canvas)
}

fn iron() -> Canvas {
    let steel = rgb(0x6c788a);
    let mut canvas = leaf();
    canvas.wash(rusty(steel.lit(0.78)));
    for (left, top) in [(12, 12), (83, 12), (12, 62), (83, 62)] {
        let brace = line(&[(0, 0), (59, 38)], 6).and(line(&[(59, 0), (0, 38)], 6));
        canvas.lay(&brace.at((left, top)), 2, 1.5, rusty(steel.lit(0.95)));
        canvas.lay(&circle(left + 30, top + 19, 7), 6, 5, steel.lit(1.2));
    }
    let bands = border(&rect(0, 0, 154, 112), 12).and(rect(0, 50, 154, 12));
    canvas.lay(&bands, 4, 1.5, rusty(steel)).lay(&rect(70, -4, 14, 120), 5, 1.5, rusty(steel));
    for y in [6, 56, 106] {
        for x in (0..11).map(|i| 7 + i * 14) {
            rivet(&mut canvas, x, y, 2.4, steel);
        }
    }
    for (x, y) in [7, 77, 147].into_iter().flat_map(|x| [22, 39, 73, 90].map(|y| (x, y))) {
        rivet(&mut canvas, x, y, 2.4, steel);
    }
    pull_ring(&mut canvas, 77, 54, steel.lit(1.5));
    hung(canvas)
}

fn portcullis() -> Canvas {
    let metal = rusty(rgb(0x7c8698));
    let bars = (0..8).map(|i| 7 + i * 20);
    let rails = [12, 39, 66, 91];
    let mut canvas = leaf();
    for x in bars.clone() {
        let spike = polygon(&[(-4.5, 100.0), (0.0, 96.0), (4.5, 100.0), (0.0, 113.0)]).at((x, 0));
        canvas.lay(&rect(x - 3, -4, 6, 104), 3, 3, metal).lay(&spike, 3, 3, rgb(0xa4b0c4));
    }
    for y in rails {
        canvas.lay(&rect(-4, y - 3, 162, 6), 5, 1.5, metal);
        bars.clone().for_each(|x| rivet(&mut canvas, x, y, 2.2, IRON.lit(1.6)));
    }
    // The gaps have no wall behind them to take a shadow.
    canvas.light().edit(&everywhere(), 0.0, |texel, _, _| {
        if texel.colour.opacity() < 0.99 {
            texel.colour = CLEAR;
        }
    });
    canvas
}

fn magic() -> Canvas {
    let gold = |p: Vec3| {
        let sheen = grain((p.x + p.y * 0.7, 0).into(), 17.0, 4) + 0.25 * grain(p, 2.0, 1);
        rgb(0xd4a038).lit(1.0 + (sheen * 2.0).round() * 0.07)
    };
    let enamel = mottled(rgb(0x1c2454), 8.0, 0.08);
    let mut canvas = leaf();
    canvas.wash(|p| gold(p).lit(0.74));
    for ray in 0..24 {
        let wedge = polygon(&[(0, 0), (-7, -100), (7, -100)]).turn_z(ray * 15).at((77, 56));
        canvas.lay(&wedge, 1.4, 1.4, |p| gold(p).lit(0.9));
    }
    canvas.lay(&border(&rect(0, 0, 154, 112), 8), 4, 2, gold);
    let mut script = rune_circle(38.0, 12, 4.5, 2.0).at((77, 56));
    for x in [17, 137] {
        canvas.lay(&rect(x - 11, 4, 22, 104), 4, 2, gold).lay(
            &rect(x - 7, 10, 14, 92),
            2,
            0.1,
            enamel,
        );
        for i in 0..5 {
            script = script.and(rune(i + x as u32, 5.5, 2.0).at((x, 20 + i * 18)));
        }
    }
    canvas.lay(&circle(77, 56, 44), 6, 3, gold).lay(&circle(77, 56, 39), 4, 0.1, enamel);
    canvas.lay(&polygon(&star(8, 23, 11)).at((77, 56)), 10, 5, |p| gold(p).lit(1.15));
    canvas.lay(&circle(77, 56, 7), 14, 6, rgb(0x38b0f0));
    let mut canvas = hung(canvas);
    canvas.glow(&script, 3, rgb(0x3890ff).alpha(0.5)).fill(&script, rgb(0x9ce4ff));
    canvas.fill(&circle(75, 54, 1.8), WHITE);
    canvas
}
