//! Whitewash in an oak frame, over a floor of planks.

use super::WallSet;
use crate::canvas::*;
use crate::scenery::masonry::{grime, inland};
use crate::scenery::motifs::diamond;
use crate::scenery::{cell, wall_face};
use crate::sdf::Vec3;
use crate::silent_bell::timber::Timber;

pub const SET: WallSet = WallSet {
    name: "belfry",
    wall,
    ground,
    ceiling,
    trim,
    map_wall: rgb(0x402c20),
    map_ground: rgb(0xa08460),
};

const GAP: Colour = rgb(0x302218);
const POST: Timber = Timber { colour: rgb(0x6c4c32), top: 6.0 };
const RAIL: Timber = Timber { top: 5.0, ..POST };
const BRACE: Timber = Timber { top: 4.0, ..POST };
const BOARD: Timber = Timber { colour: rgb(0x8c7050), top: 1.6 };

fn whitewash(seed: u32) -> Canvas {
    let mut canvas = wall_face();
    canvas.edit(&everywhere(), 0.0, |texel, p, _| {
        let damp = fade(clouds((p.x, p.y * 0.4).into(), 22.0, seed * 3), 0.1, 0.8);
        let stain = (damp * inland(p.x, 192) * 3.0 + grain(p, 1.5, 1) * 0.4).round();
        texel.colour = rgb(0x949088).mix(rgb(0x706650), stain * 0.1);
        texel.height = 0.7 * clouds(p, 12.0, seed + 5);
    });
    canvas
}

fn wall(variant: u32) -> Canvas {
    let mut canvas = whitewash(variant);
    // The middle stays bare, for ornaments.
    let braces: &[_] = match variant {
        0 => &[((4, 56), (46, 8)), ((188, 56), (146, 8))],
        1 => &[
            ((46, 8), (46, 98)),
            ((146, 8), (146, 98)),
            ((4, 96), (46, 12)),
            ((188, 96), (146, 12)),
        ],
        2 => &[((4, 56), (46, 8)), ((142, 8), (142, 98)), ((142, 52), (190, 52))],
        _ => {
            &[((52, 8), (52, 98)), ((4, 12), (52, 96)), ((52, 12), (4, 96)), ((188, 56), (146, 8))]
        }
    };
    if variant == 2 {
        laths(&mut canvas, 40, 72);
    }
    for (seed, &(from, to)) in (variant * 9..).zip(braces) {
        BRACE.lay(&mut canvas, from, to, 9, seed);
    }
    canvas.fill(&rect(0, 98, 192, 30), GAP);
    for x in (8..192).step_by(16) {
        BOARD.lay(&mut canvas, (x, 98), (x, 130), 15, x as u32 + variant);
    }
    for (y, width) in [(6, 14), (97, 8), (125, 8)] {
        RAIL.lay(&mut canvas, (0, y), (192, y), width, y as u32 + variant);
    }
    for x in [0, 192] {
        POST.lay(&mut canvas, (x, -4), (x, 132), 20, 1);
        for (dx, y) in [(-5, 7), (5, 7), (-5, 97), (5, 97)] {
            POST.peg(&mut canvas, x + dx, y);
        }
    }
    grime(canvas.light());
    canvas
}

/// A hole in the plaster.
fn laths(canvas: &mut Canvas, x: i32, y: i32) {
    canvas.lay(&ragged(oval((x, y), 18, 12), 6.0, 9.0, 2), -2, 0.1, |p: Vec3| {
        if p.y % 5.0 < 1.0 { GAP } else { mottled(BOARD.colour.lit(1.15), 6.0, 0.05).at(p) }
    });
}

/// Eight boards from north to south, each with one butt joint.
fn boards(wood: Timber, variant: u32) -> Canvas {
    let (mut canvas, mut dice) = (cell(), Dice::new(variant));
    canvas.wash(GAP);
    for x in (8..128).step_by(16) {
        let (butt, seed) = (dice.between(20, 108) as i32, x as u32);
        // The ends share a seed, so that the board keeps its tone into the next cell.
        wood.lay(&mut canvas, (x, -4), (x, butt - 1), 15, seed);
        wood.lay(&mut canvas, (x, butt + 1), (x, 132), 15, seed);
        for (dx, dy) in [(-4, -6), (4, -6), (-4, 6), (4, 6)] {
            canvas.fill(&circle(x + dx, butt + dy, 1.3), GAP.alpha(0.6));
        }
    }
    canvas
}

fn ground(variant: u32) -> Canvas {
    let mut canvas = boards(BOARD, variant);
    canvas.light();
    canvas
}

/// The floor above, on its joists.
fn ceiling(_: u32) -> Canvas {
    let mut canvas = boards(Timber { colour: rgb(0x847c68), ..BOARD }, 7);
    canvas.glow(&border(&rect(-9, -9, 146, 146), 20), 22, BLACK.alpha(0.55));
    for x in [0, 64, 128] {
        BRACE.lay(&mut canvas, (x, -4), (x, 132), 16, 2);
    }
    for y in [0, 128] {
        POST.lay(&mut canvas, (-4, y), (132, y), 32, 3);
    }
    canvas.light();
    canvas
}

fn trim() -> Canvas {
    let oak = Timber { colour: rgb(0x805a38), top: 5.0 };
    let mut canvas = wall_face();
    canvas.wash(GAP);
    for y in (24..128).step_by(16) {
        Timber { colour: rgb(0xac9470), ..BOARD }.lay(&mut canvas, (0, y), (192, y), 15, y as u32);
    }
    for x in [9, 182] {
        oak.lay(&mut canvas, (x, 0), (x, 132), 20, x as u32);
        canvas.raise(&line(&[(x, 26), (x, 112)], 5), -1.5, 2, BLACK.alpha(0.15));
    }
    Timber { top: 7.0, ..oak }.lay(&mut canvas, (-4, 8), (196, 8), 16, 4);
    for x in (0..13).map(|i| 12 + i * 14) {
        canvas.raise(&diamond(x, 8, 5), -1.5, 3, BLACK.alpha(0.18));
    }
    grime(canvas.light());
    canvas
}
