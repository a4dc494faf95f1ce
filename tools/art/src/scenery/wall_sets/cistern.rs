//! Wet green brick, with a tide mark and moss.

use super::{WallSet, door_frame};
use crate::canvas::*;
use crate::scenery::masonry::{Rock, crack, grime, inland, overgrow};
use crate::scenery::motifs::{IRON, rivet, rusty};
use crate::scenery::{cell, wall_face};
use crate::sdf::{Place, Vec3};

pub const SET: WallSet = WallSet {
    name: "cistern",
    wall,
    ground,
    ceiling,
    trim,
    map_wall: rgb(0x263830),
    map_ground: rgb(0x7c9080),
};

const MORTAR: Colour = rgb(0x38443c);
const BRICK: Rock = Rock {
    colours: [rgb(0x64847a), rgb(0x78866a)],
    variety: 0.12,
    joint: 1.8,
    bevel: 2.2,
    wear: 0.75,
};
const FOOTING: Rock =
    Rock { colours: [rgb(0x526a64), rgb(0x5a685a)], variety: 0.07, bevel: 3.5, wear: 1.1, ..BRICK };

fn wall(variant: u32) -> Canvas {
    let mut canvas = wall_face();
    canvas.wash(mottled(MORTAR, 3.0, 0.08));
    for row in 0..7 {
        let joints: Vec<_> = (0..7 - row % 2).map(|i| i * 32 + row % 2 * 16).collect();
        BRICK.course(&mut canvas, row * 13, 13, &joints, variant);
    }
    match variant {
        1 => lose_bricks(&mut canvas, &[(128, 52), (144, 65)]),
        2 => crack(&mut canvas, &fissure((44, 0), 172.0, 56.0, 2.6, 12)),
        3 => lose_bricks(&mut canvas, &[(32, 26)]),
        _ => {}
    }
    FOOTING.course(&mut canvas, 100, 28, &[22, 70 + variant as i32 * 2, 122, 170], variant);
    let ledge = Rock { colours: [rgb(0x84948a), rgb(0x7c8c7c)], variety: 0.04, ..BRICK };
    ledge.course(&mut canvas, 91, 10, &[0, 64, 128, 192], variant);
    canvas.raise(&rect(-9, 91, 210, 9), 2, 1, CLEAR);
    if variant == 4 {
        culvert(&mut canvas);
    }
    let damp = [0.0, 0.08, 0.2, 0.34, 0.1][variant as usize];
    overgrow(&mut canvas, variant * 10, |p| {
        let hanging =
            fade(p.y, 46, -8) * (0.52 + damp + 0.3 * grain((p.x, 0).into(), 7.0, variant));
        (hanging + fade(p.y, 84, 130) * (0.74 + damp * 0.5)) * (0.55 + 0.45 * inland(p.x, 192))
    });
    canvas.light().wash(|p: Vec3| {
        let run = grain((p.x, p.y * 0.05).into(), 5.0, variant + 20) - p.y / 160.0;
        rgb(0x14241c).alpha((fade(run, 0.1, 0.6) * inland(p.x, 192) * 3.0).round() * 0.1)
    });
    grime(&mut canvas);
    canvas
}

fn lose_bricks(canvas: &mut Canvas, places: &[(i32, i32)]) {
    for &(left, top) in places {
        let gap = ragged(rect(left, top, 32, 13), 1.0, 5.0, 1);
        canvas.lay(&gap, -1.5, 0.1, mottled(rgb(0x485850), 4.0, 0.1));
    }
}

/// The arch of a drain that was walled up.
fn culvert(canvas: &mut Canvas) {
    canvas.lay(&circle(96, 128, 42), 0, 0.1, MORTAR);
    canvas.lay(&circle(96, 128, 27), -2, 0.1, mottled(rgb(0x3c4c48), 7.0, 0.08));
    for i in 0..9 {
        let wedge = polygon(&[(-4.6, -26.0), (-7.4, -42.0), (7.4, -42.0), (4.6, -26.0)]);
        BRICK.lay(canvas, wedge.turn_z(i * 20 - 80), (96, 128).into(), i as u32);
    }
}

fn ground(variant: u32) -> Canvas {
    let cobbles =
        Rock { colours: [rgb(0x5c706a), rgb(0x687060)], joint: 2.4, bevel: 5.0, ..FOOTING };
    let mut dice = Dice::new(3);
    let mut jittered = |at: i32| at + dice.spread(8) as i32;
    let centres: Vec<_> =
        (0..16).map(|i| (jittered(i % 4 * 32 + i / 4 % 2 * 14), jittered(i / 4 * 32))).collect();
    let mut canvas = cell();
    canvas.wash(mottled(rgb(0x34442e), 3.0, 0.1));
    Rock { variety: 0.1, wear: 0.7, ..cobbles }.pave(&mut canvas, &centres, 8.0, variant);
    let damp = [0.42, 0.5, 0.64, 0.36][variant as usize];
    overgrow(&mut canvas, variant * 10, |p| damp * inland(p.x, 128) * inland(p.y, 128));
    canvas.light();
    canvas
}

fn ceiling(variant: u32) -> Canvas {
    let sooty =
        Rock { colours: [rgb(0x344640), rgb(0x3c4638)], variety: 0.08, joint: 2.6, ..BRICK };
    let mut canvas = cell();
    canvas.wash(rgb(0x202824));
    for i in 0..16 {
        let (left, top) = (i % 4 * 32, i / 4 * 32);
        let halves = if (i + i / 4) % 2 == 0 { [32, 16] } else { [16, 32] };
        for (x, y) in [(0, 0), (32 - halves[0], 32 - halves[1])] {
            let place = [left + x, top + y, halves[0], halves[1]];
            sooty.block(&mut canvas, place, (i * 40 + x + y) as u32 + variant * 999);
        }
    }
    overgrow(&mut canvas, 8, |p| 0.55 * f64::from(variant) * inland(p.x, 128) * inland(p.y, 128));
    canvas.light();
    canvas
}

fn trim() -> Canvas {
    let dressed = Rock {
        colours: [rgb(0x889a90), rgb(0x8c9884)],
        variety: 0.05,
        joint: 1.6,
        wear: 0.5,
        ..BRICK
    };
    door_frame(dressed, MORTAR, |canvas| {
        for i in 0..11 {
            let lean = f64::from(i - 5) * 0.7;
            let wedge =
                [(lean - 7.0, 0.0), (lean + 7.0, 0.0), (7.0 - lean, 16.0), (-7.0 - lean, 16.0)];
            canvas.lay(&polygon(&wedge).at((26 + i * 14, 0)), 0, 0.1, MORTAR);
            dressed.lay(canvas, polygon(&wedge), (26 + i * 14, 0).into(), i as u32);
        }
        for (left, top) in [(0, 26), (173, 26), (0, 86), (173, 86)] {
            canvas.lay(&rect(left, top, 19, 8), 4.5, 1.2, rusty(IRON));
            rivet(canvas, left + 5, top + 4, 2.0, IRON);
            rivet(canvas, left + 14, top + 4, 2.0, IRON);
        }
        overgrow(canvas, 3, |p| fade(p.y, 84, 128) * (0.85 - 0.5 * inland(p.x, 192)));
    })
}
