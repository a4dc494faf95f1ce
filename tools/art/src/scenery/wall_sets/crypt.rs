//! Slate-blue slabs under a frieze of skulls. Torchlight turns any redder stone pink.

use super::{WallSet, door_frame};
use crate::canvas::*;
use crate::scenery::masonry::{Rock, crack, grime};
use crate::scenery::motifs::{diamond, rune, skull};
use crate::scenery::{cell, wall_face};
use crate::sdf::{Camera, Finish, Material, Place, Shape, render, star};

pub const SET: WallSet = WallSet {
    name: "crypt",
    wall,
    ground,
    ceiling,
    trim,
    map_wall: rgb(0x282940),
    map_ground: rgb(0x74829e),
};

const MORTAR: Colour = rgb(0x303149);
const SLAB: Rock = Rock {
    colours: [rgb(0x5c6385), rgb(0x586384)],
    variety: 0.07,
    joint: 1.6,
    bevel: 2.2,
    wear: 0.75,
};
const MOULDING: Rock =
    Rock { colours: [rgb(0x6b7596), rgb(0x697494)], variety: 0.04, wear: 0.45, ..SLAB };
const OLD_BONE: Material =
    Material::with_ramp([0x302838, 0x665c64, 0x948a84, 0xb4ac9c, 0xc8c0ac], Finish::Matte);

/// The middle of each niche in the frieze.
const NICHES: [i32; 6] = [26, 54, 82, 110, 138, 166];

fn wall(variant: u32) -> Canvas {
    let mut canvas = wall_face();
    canvas.wash(mottled(MORTAR, 3.0, 0.07));
    let shift = [0, 14, -18, 8, -8][variant as usize];
    SLAB.course(&mut canvas, 0, 27, &[0, 96, 192], variant);
    SLAB.course(&mut canvas, 31, 27, &[0, 66 + shift, 128 + shift, 192], variant);
    SLAB.course(&mut canvas, 58, 26, &[0, 40, 96 - shift, 152, 192], variant);
    SLAB.course(&mut canvas, 84, 26, &[0, 70 - shift, 126 + shift, 192], variant);
    for (top, height) in [(25, 7), (110, 18)] {
        MOULDING.course(&mut canvas, top, height, &[48, 144], variant);
        canvas.raise(&rect(-9, top, 210, height), 2, 2, CLEAR);
    }
    canvas.raise(&rect(-9, 115, 210, 3), -1.5, 1.5, BLACK.alpha(0.1));
    for x in NICHES {
        canvas.raise(&lancet(x, 3, 10, 22), -4, 1.5, rgb(0x2e2d49));
    }
    match variant {
        1 => crack(&mut canvas, &fissure((150, 32), 190.0, 62.0, 2.6, 21)),
        3 => epitaph(&mut canvas),
        4 => crack(&mut canvas, &fissure((34, 110), 10.0, 44.0, 2.4, 5)),
        _ => {}
    }
    for left in [-9, 183] {
        pilaster(&mut canvas, left);
    }
    canvas.light();
    let occupied = [0b101101, 0b111011, 0b010010, 0b111111, 0b100110][variant as usize];
    let mut dice = Dice::new(variant);
    for (_, x) in (0..).zip(NICHES).filter(|(i, _)| occupied >> i & 1 == 1) {
        let model = skull(OLD_BONE).turn_y(dice.spread(22)).turn_z(dice.spread(9)).scaled(0.66);
        canvas.stamp(&render(&model, &Camera::head_on()), x, 16);
    }
    grime(&mut canvas);
    canvas
}

/// A pointed arch about `x`.
fn lancet(x: i32, top: i32, half_width: i32, height: i32) -> Shape {
    let spring = top + half_width * 7 / 5;
    let arc = |side: i32| circle(x + side * half_width / 2, spring, f64::from(half_width) * 1.5);
    let posts = rect(x - half_width, spring - 2, 2 * half_width, top + height - spring + 2);
    arc(1).clip(arc(-1)).and(posts).clip(rect(0, -20, 192, top + height + 20))
}

fn pilaster(canvas: &mut Canvas, left: i32) {
    let stone = |p: crate::sdf::Vec3| {
        mottled(rgb(0x666f8f), 7.0, 0.03).at((p.x - f64::from(left), p.y).into())
    };
    canvas.lay(&rect(left, -9, 18, 150), 6, 2.5, stone);
    for (top, height) in [(23, 10), (107, 7), (114, 20)] {
        canvas.lay(&rect(left - 2, top, 22, height), 8, 2, stone);
    }
}

/// A name too worn to read.
fn epitaph(canvas: &mut Canvas) {
    for i in 0..5 {
        let letter = rune(i * 5 + 1, 4.0, 1.5).at((80 + i * 9, 97));
        canvas.raise(&letter, -0.8, 1, BLACK.alpha(0.14));
    }
}

fn ground(variant: u32) -> Canvas {
    let pale = Rock { colours: [rgb(0x5a637c), rgb(0x58617c)], joint: 2.6, bevel: 3.0, ..SLAB };
    let dark = Rock { colours: [rgb(0x464c67), rgb(0x444b64)], ..pale };
    let mut canvas = cell();
    canvas.wash(MORTAR);
    for turn in 0..4 {
        let corner = polygon(&[(-64, -64), (0, -64), (-64, 0)]).turn_z(turn * 90);
        dark.lay(&mut canvas, corner, (64, 64).into(), turn * 13 + variant * 101);
        let quarter = polygon(&[(0, 0), (-32, -32), (0, -64), (32, -32)]).turn_z(turn * 90);
        if variant != 2 {
            pale.lay(&mut canvas, quarter, (64, 64).into(), turn * 17 + variant * 103 + 5);
        }
    }
    match variant {
        1 => crack(&mut canvas, &fissure((30, 40), 120.0, 70.0, 3.5, 2)),
        2 => {
            pale.lay(&mut canvas, diamond(0, 0, 64), (64, 64).into(), 7);
            crack(&mut canvas, &border(&circle(64, 64, 32), 3));
            canvas.raise(&polygon(&star(4, 26, 8)).at((64, 64)), -1.5, 2, BLACK.alpha(0.2));
        }
        _ => {}
    }
    canvas.light();
    canvas
}

/// One bay of a ribbed vault.
fn ceiling(variant: u32) -> Canvas {
    let mut canvas = cell();
    canvas.wash(mottled(rgb(0x373a56), 18.0, 0.05));
    if variant == 1 {
        crack(&mut canvas, &fissure((60, 10), 170.0, 40.0, 3.0, 6));
    }
    let rib = mottled(rgb(0x4f5574), 9.0, 0.04);
    let cross = line(&[(0, 0), (128, 128)], 11).and(line(&[(128, 0), (0, 128)], 11));
    canvas.lay(&cross, 5, 4, rib).lay(&border(&rect(-9, -9, 146, 146), 17), 6, 3, rib);
    canvas.lay(&circle(64, 64, 14), 9, 6, rib).light();
    canvas
}

fn trim() -> Canvas {
    let dressed = Rock { colours: [rgb(0x7682a3), rgb(0x7480a0)], joint: 1.2, ..MOULDING };
    let mut canvas = door_frame(dressed, MORTAR, |canvas| {
        for x in [9, 182] {
            canvas.raise(&lancet(x, 20, 5, 88), -1.6, 1.5, BLACK.alpha(0.22));
            for y in [34, 78, 98] {
                canvas.raise(&diamond(x, y, 4), 2, 3, rgb(0x7f8cab));
            }
        }
        let zigzag: Vec<_> = (0..25).map(|i| (24 + i * 6, 5 + i % 2 * 6)).collect();
        crack(canvas, &line(&zigzag, 2));
        canvas.lay(&rect(84, 0, 24, 16), 4, 2, rgb(0x434667));
    });
    let boss = render(&skull(OLD_BONE).scaled(0.58), &Camera::head_on());
    for x in [10, 96, 182] {
        canvas.stamp(&boss, x, 8);
    }
    canvas
}
