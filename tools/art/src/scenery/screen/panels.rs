//! Nine-slice boxes: 8 pixels of border about a middle that is repeated.

use crate::canvas::*;
use crate::scenery::motifs::BRASS;
use crate::sdf::Vec3;

/// The dark ground for light text.
pub const WELL: Colour = rgb(0x1c1a24);

/// Draws the outermost pixels of a rectangle: top and left, then bottom and right.
pub fn edge(canvas: &mut Canvas, [left, top, width, height]: [i32; 4], near: Colour, far: Colour) {
    canvas.fill(&rect(left, top, width - 1, 1).and(rect(left, top, 1, height - 1)), near);
    let (right, bottom) = (left + width - 1, top + height - 1);
    canvas.fill(&rect(left, bottom, width, 1).and(rect(right, top, 1, height)), far);
}

pub fn dialog() -> Canvas {
    let mut canvas = Canvas::new(24, 24);
    canvas.wash(WELL);
    let slate = rgb(0x40404e);
    let rims = [
        (BLACK, BLACK),
        (slate.lit(1.6), slate.lit(0.6)),
        (slate, slate),
        (BRASS.lit(0.7), BRASS.lit(0.9)),
        (BLACK, WELL.lit(0.7)),
    ];
    for (inset, (near, far)) in (0..).zip(rims) {
        edge(&mut canvas, [inset, inset, 24 - 2 * inset, 24 - 2 * inset], near, far);
    }
    let inks = [('+', BRASS.lit(1.5)), ('#', BRASS), ('-', BRASS.lit(0.55))];
    for (x, y) in [(1, 1), (18, 1), (1, 18), (18, 18)] {
        canvas.pixels(x, y, "++++# +###- +#+-- +#--- #----", &inks);
    }
    canvas
}

pub fn parchment() -> Canvas {
    let paper = rgb(0xe4d0a0);
    let mut canvas = Canvas::new(24, 24);
    canvas.fill(&rect(3, 3, 18, 18), |p: Vec3| {
        let from_side = (p.x - 3.0).min(21.0 - p.x);
        paper.mix(rgb(0xa87c44), fade(from_side, 4, 0) * 0.7)
    });
    canvas.fill(&rect(3, 6, 18, 1).and(rect(3, 17, 18, 1)), rgb(0x6c4820).alpha(0.4));
    for top in [1, 18] {
        for (y, light) in (top..).zip([0.9, 1.1, 1.0, 0.82, 0.6]) {
            canvas.fill(&rect(2, y, 20, 1), paper.lit(light));
        }
        for x in [1, 22] {
            canvas.pixels(x, top + 1, "+ # #", &[('+', rgb(0xb07838)), ('#', rgb(0x6c4020))]);
        }
    }
    canvas.outline(rgb(0x2c1a10));
    canvas
}
