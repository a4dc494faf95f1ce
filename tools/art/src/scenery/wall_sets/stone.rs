//! Warm dressed stone under a timber ceiling.

use super::{WallSet, door_frame};
use crate::canvas::*;
use crate::scenery::masonry::{Rock, crack, grime};
use crate::scenery::motifs::{diamond, rune};
use crate::scenery::{cell, wall_face};
use crate::sdf::Place;

pub const SET: WallSet = WallSet {
    name: "stone",
    wall,
    ground,
    ceiling,
    trim,
    map_wall: rgb(0x40362e),
    map_ground: rgb(0x8c806e),
};

const MORTAR: Colour = rgb(0x564c44);
const ASHLAR: Rock = Rock {
    colours: [rgb(0xa8967a), rgb(0x9a9080)],
    variety: 0.08,
    joint: 2.0,
    bevel: 3.0,
    wear: 1.0,
};

fn wall(variant: u32) -> Canvas {
    let courses: [[&[i32]; 4]; 5] = [
        [&[0, 62, 130, 192], &[30, 98, 160], &[0, 66, 126, 192], &[34, 94, 162]],
        [&[0, 50, 112, 150, 192], &[30, 78, 160], &[0, 54, 136, 192], &[34, 110, 162]],
        [&[0, 76, 140, 192], &[30, 114, 160], &[0, 46, 90, 144, 192], &[34, 72, 120, 162]],
        [&[0, 58, 122, 192], &[30, 72, 108, 160], &[0, 84, 140, 192], &[34, 104, 162]],
        [&[0, 44, 124, 192], &[30, 88, 160], &[0, 60, 116, 192], &[34, 84, 162]],
    ];
    let mut canvas = wall_face();
    canvas.wash(mottled(MORTAR, 3.0, 0.07));
    for (row, joints) in (0..).zip(courses[variant as usize]) {
        ASHLAR.course(&mut canvas, row * 32, 32, joints, variant);
    }
    match variant {
        1 => crack(&mut canvas, &fissure((140, 33), 195.0, 30.0, 2.0, 4)),
        2 => patch(&mut canvas, 144, 64),
        3 => crack(&mut canvas, &fissure((40, 95), 15.0, 28.0, 2.2, 9)),
        4 => crack(&mut canvas, &rune(5, 5.0, 1.4).at((144, 112))),
        _ => {}
    }
    grime(canvas.light());
    canvas
}

/// Small stones where a block was lost.
fn patch(canvas: &mut Canvas, left: i32, top: i32) {
    canvas.lay(&rect(left, top, 47, 32), 0, 0.1, MORTAR);
    for [x, y, width, height] in
        [[0, 0, 28, 15], [28, 0, 20, 15], [0, 15, 19, 17], [19, 15, 29, 17]]
    {
        ASHLAR.block(canvas, [left + x, top + y, width, height], (x * 9 + y) as u32);
    }
}

fn ground(variant: u32) -> Canvas {
    let flags = Rock {
        colours: [rgb(0x7e705e), rgb(0x766e62)],
        variety: 0.08,
        joint: 2.6,
        bevel: 3.5,
        wear: 0.9,
    };
    let centres =
        [(2, 6), (46, 0), (90, 10), (6, 50), (44, 42), (90, 52), (120, 90), (36, 88), (76, 88)];
    let mut canvas = cell();
    canvas.wash(mottled(rgb(0x4c443c), 3.0, 0.07));
    flags.pave(&mut canvas, &centres, 4.0, variant);
    canvas.light();
    canvas
}

/// Boards on beams. The beams are broad, since the view flattens those that cross it.
fn ceiling(variant: u32) -> Canvas {
    let mut dice = Dice::new(variant);
    let mut canvas = cell();
    canvas.wash(rgb(0x1c140e));
    for left in (0..8).map(|i| i * 16) {
        let light = dice.between(0.72, 0.92);
        canvas.lay(&rect(left + 1, -9, 14, 146), 1, 1, |p| timber(1.0, 0.06).at(p).lit(light));
    }
    canvas.glow(&border(&rect(-9, -9, 146, 146), 22), 16, BLACK.alpha(0.6));
    for left in [-20, 116] {
        canvas.lay(&rect(left, -20, 32, 168), 4, 2, timber(1.0, 0.06));
    }
    for top in [-20, 110] {
        canvas.lay(&rect(-20, top, 168, 38), 5, 2, |p| timber(0.06, 0.5).at(p).lit(1.15));
    }
    canvas.light();
    canvas
}

/// Grain that is stretched by the inverse of `x` and `y`.
fn timber(x: f64, y: f64) -> impl Ink {
    move |p: crate::sdf::Vec3| {
        rgb(0x64462c).lit(1.0 + (grain((p.x * x, p.y * y).into(), 2.5, 2) * 1.6).round() * 0.1)
    }
}

fn trim() -> Canvas {
    let dressed = Rock {
        colours: [rgb(0xb8a88a), rgb(0xb0a48e)],
        variety: 0.04,
        joint: 1.4,
        bevel: 2.0,
        wear: 0.4,
    };
    door_frame(dressed, MORTAR, |canvas| {
        for x in [9.5, 182.5] {
            canvas.raise(&diamond(x, 8, 6), 2, 3, CLEAR);
            for flute in [-3.0, 3.0] {
                let groove = line(&[(x + flute, 21.0), (x + flute, 107.0)], 3);
                canvas.raise(&groove, -1.2, 1.5, BLACK.alpha(0.08));
            }
        }
        for x in (0..5).flat_map(|i| [28 + i * 12, 164 - i * 12]) {
            canvas.raise(&diamond(x, 8, 4), -1.4, 2, BLACK.alpha(0.14));
        }
        let keystone = polygon(&[(83, -2), (109, -2), (105, 16), (87, 16)]);
        canvas.lay(&keystone, 5, 2, mottled(rgb(0xc4b494), 6.0, 0.03));
    })
}
