//! The 320x200 backdrop: slate with brass inlay.

use super::compass::dial;
use super::panels::{WELL, edge};
use crate::canvas::*;
use crate::scenery::motifs::BRASS;
use crate::sdf::{Place, Shape};

const SLATE: Colour = rgb(0x34343f);

const HAND: &str = "
    ......##.......
    ...##.##.##....
    ...##.##.##....
    ...##.##.##.##.
    ...##.##.##.##.
    ...##.##.##.##.
    ...##.##.##.##.
    ...###########.
    ##.###########.
    ##############.
    .#############.
    ..############.
    ...##########..
    ....########...
    .....#######...
    .....#######...";

const TURN_LEFT: &str = "
    ....#.........
    ...##.........
    ..#########...
    .###########..
    ..###########.
    ...##....####.
    ....#.....###.
    ..........###.
    ..........###.
    ..........###.
    ..........###.";

pub fn frame() -> Canvas {
    let mut canvas = Canvas::new(320, 200);
    canvas.wash(mottled(SLATE, 5.0, 0.09));
    edge(&mut canvas, [0, 0, 320, 200], SLATE.lit(1.5), SLATE.lit(0.5));
    message_panel(&mut canvas);
    dial(&mut canvas, 302.5, 16.5);
    canvas.fill(&rect(0, 33, 224, 136), BLACK);
    edge(&mut canvas, [-1, 32, 226, 138], BRASS.lit(0.7), BRASS.lit(0.85));
    edge(&mut canvas, [-2, 33, 228, 138], CLEAR, BLACK.alpha(0.5));
    ground_view(&mut canvas);
    movement_buttons(&mut canvas);
    belt(&mut canvas);
    canvas
}

fn well(canvas: &mut Canvas, place: [i32; 4]) {
    let [left, top, width, height] = place;
    canvas.fill(&rect(left, top, width, height), mottled(WELL, 7.0, 0.05));
    edge(canvas, [left + 1, top + 1, width - 1, height - 1], BLACK.alpha(0.35), CLEAR);
    edge(canvas, place, BLACK, SLATE.lit(1.55));
}

/// Brass angles on the four corners of a rectangle.
fn corners(canvas: &mut Canvas, [left, top, width, height]: [i32; 4], arm: i32, colour: Colour) {
    let upright = rect(left + arm, top - 1, width - 2 * arm, height + 2);
    let level = rect(left - 1, top + arm, width + 2, height - 2 * arm);
    canvas.fill(&border(&rect(left, top, width, height), 1).cut(upright).cut(level), colour);
}

fn message_panel(canvas: &mut Canvas) {
    well(canvas, [1, 0, 284, 33]);
    corners(canvas, [1, 0, 284, 33], 5, BRASS);
}

fn ground_view(canvas: &mut Canvas) {
    canvas.fill(&rect(228, 35, 88, 88), BLACK);
    edge(canvas, [226, 33, 92, 92], SLATE.lit(1.6), SLATE.lit(0.45));
    edge(canvas, [227, 34, 90, 90], BRASS.lit(0.6), BRASS.lit(0.8));
    corners(canvas, [227, 34, 90, 90], 8, BRASS.lit(1.3));
    corners(canvas, [226, 33, 92, 92], 6, BRASS);
}

fn button(canvas: &mut Canvas, place: [i32; 4]) {
    let [left, top, width, height] = place;
    let face = rgb(0x484856);
    canvas.fill(&rect(left - 1, top - 1, width + 2, height + 2), rgb(0x14121a));
    canvas.fill(&rect(left, top, width, height), |p: crate::sdf::Vec3| {
        mottled(face, 5.0, 0.04).at(p).lit(1.1 - 0.25 * fade(p.y, top, top + height))
    });
    edge(canvas, [left + 1, top + 1, width - 2, height - 2], WHITE.alpha(0.06), BLACK.alpha(0.2));
    edge(canvas, place, face.lit(1.6), face.lit(0.5));
}

fn movement_buttons(canvas: &mut Canvas) {
    let arrow = || polygon(&[(0.0, -6.6), (6.6, 0.0), (-6.6, 0.0)]).and(rect(-2, -1, 4, 7));
    let turn = || bitmap(TURN_LEFT).at((-7, -5));
    let symbols = [
        turn(),
        arrow(),
        turn().flip_x(),
        arrow().turn_z(-90),
        arrow().flip_y(),
        arrow().turn_z(90),
    ];
    for (i, symbol) in (0..).zip(symbols) {
        let (left, top) = (228 + i % 3 * 30, 127 + i / 3 * 21);
        button(canvas, [left, top, 28, 19]);
        inlay(canvas, &symbol.at((left + 14, top + 9)));
    }
}

/// The `#` pixels of text art as a figure.
fn bitmap(art: &'static str) -> Shape {
    let rows: Vec<_> = art.split_whitespace().map(str::as_bytes).collect();
    let bounds = rect(0, 0, rows[0].len() as u32, rows.len() as u32);
    figure(move |p| match bounds.distance(p) {
        outside if outside >= 0.0 => outside,
        _ if rows[p.y as usize][p.x as usize] == b'#' => -0.5,
        _ => 0.5,
    })
}

fn inlay(canvas: &mut Canvas, symbol: &Shape) {
    let shifted = |x: i32, y: i32| symbol.clone().at((x, y));
    canvas.fill(&shifted(1, 1).and(shifted(0, 1)), BLACK.alpha(0.7));
    canvas.fill(symbol, BRASS.lit(1.45)).fill(&shifted(0, 1).clip(symbol.clone()), BRASS.lit(1.1));
}

fn belt(canvas: &mut Canvas) {
    well(canvas, [3, 172, 42, 26]);
    canvas.fill(&bitmap(HAND).at((16, 177)), WELL.lit(1.7));
    edge(canvas, [2, 171, 44, 28], BRASS.lit(0.6), BRASS.lit(0.75));
    corners(canvas, [2, 171, 44, 28], 5, BRASS.lit(1.3));
    for slot in 0..8 {
        well(canvas, [49 + 32 * slot, 172, 31, 26]);
    }
    button(canvas, [306, 172, 11, 26]);
}
