//! Sooty red brick, held together by riveted iron.

use super::WallSet;
use crate::canvas::*;
use crate::scenery::masonry::{Rock, grime, inland};
use crate::scenery::motifs::{arch, rivet, rusty};
use crate::scenery::{cell, wall_face};
use crate::sdf::{Place, Vec3, curve};

pub const SET: WallSet = WallSet {
    name: "foundry",
    wall,
    ground,
    ceiling,
    trim,
    map_wall: rgb(0x48221c),
    map_ground: rgb(0x7c706c),
};

const MORTAR: Colour = rgb(0x4c3832);
const IRON: Colour = rgb(0x585a64);
const BRICK: Rock = Rock {
    colours: [rgb(0x94523c), rgb(0x80503f)],
    variety: 0.09,
    joint: 1.0,
    bevel: 3.5,
    wear: 0.45,
};

/// Fills a canvas with bricks of one size, in running bond. `period` is its width.
fn bond(canvas: &mut Canvas, rock: Rock, (width, height): (i32, i32), period: i32, variant: u32) {
    for row in 0..=128 / height {
        for column in 0..=period / width {
            let left = column * width - row % 2 * width / 2;
            let shared = left < 0 || left + width > period;
            let seed = (row * 977 + left.rem_euclid(period)) as u32;
            let seed = if shared { seed } else { seed + variant * 7919 };
            rock.block(canvas, [left, row * height, width, height], seed);
        }
    }
}

fn brickwork(variant: u32) -> Canvas {
    let mut canvas = wall_face();
    canvas.wash(MORTAR);
    bond(&mut canvas, BRICK, (24, 10), 192, variant);
    canvas
}

/// An iron bar with a row of rivets along its length.
fn girder(canvas: &mut Canvas, [left, top, width, height]: [i32; 4], rise: i32) {
    let iron = |p: Vec3| rusty(IRON).at(p - (left, 0).into());
    canvas.lay(&rect(left, top, width, height), rise, 1.4, iron);
    for along in (8..width.max(height)).step_by(16) {
        let (x, y) = if width > height { (along, height / 2) } else { (width / 2, along) };
        rivet(canvas, left + x, top + y, 2.0, IRON);
    }
}

fn wall(variant: u32) -> Canvas {
    let mut canvas = brickwork(variant);
    match variant {
        1 => anchor(&mut canvas, 46, 62),
        2 => flue(&mut canvas, 146),
        _ => {}
    }
    for top in [19, 100] {
        girder(&mut canvas, [-16, top, 224, 10], 5);
    }
    for left in [-8, 184] {
        girder(&mut canvas, [left, -16, 16, 160], 7);
    }
    soot(canvas.light(), variant);
    canvas
}

/// The S-shaped end of a tie rod.
fn anchor(canvas: &mut Canvas, x: i32, y: i32) {
    let bend = curve(&[(10, -12), (6, -22), (-9, -17), (0, 0), (9, 17), (-6, 22), (-10, 12)]);
    canvas.lay(&line(&bend, 4.5).at((x, y)), 6, 2, rusty(IRON));
    canvas.lay(&circle(x, y, 5), 8, 3, IRON.lit(1.15));
}

/// A stoke hole that has been bricked up.
fn flue(canvas: &mut Canvas, x: i32) {
    canvas.lay(&arch(x, 48, 26, 52), 0, 0.1, MORTAR);
    let mut filling = brickwork(9);
    filling.wash(BLACK.alpha(0.3));
    canvas.edit(&arch(x, 58, 16, 42), 0.0, |texel, p, _| {
        *texel = filling.texel(p.x as i32 + 5, p.y as i32);
        texel.height -= 5.0;
    });
    for i in 0..9 {
        let corners = [(-10, 16), (-10, 26), (10, 26), (10, 16)];
        let wedge = polygon(&corners.map(|(turn, out)| bearing(i * 20 - 80 + turn, out)));
        BRICK.lay(canvas, wedge, (x, 74).into(), i as u32);
    }
    for i in 0..6 {
        BRICK.block(canvas, [x - 26 + i % 2 * 42, 74 + i / 2 * 9, 10, 9], i as u32);
    }
}

/// Blackens a wall from the top, in tongues.
fn soot(canvas: &mut Canvas, seed: u32) {
    canvas.wash(|p: Vec3| {
        let tongues = clouds((p.x, p.y * 0.3).into(), 26.0, seed * 3) * inland(p.x, 192);
        let depth = fade(p.y - 60.0 * tongues, 62, -10);
        rgb(0x181418).alpha((depth * 7.0 + grain(p, 1.5, 2) * 0.4).round() * 0.065)
    });
    grime(canvas);
}

/// Grey setts, with ash in their joints.
fn ground(variant: u32) -> Canvas {
    let colours = [rgb(0x706660), rgb(0x686468)];
    let setts = Rock { colours, variety: 0.07, joint: 2.0, bevel: 5.0, wear: 0.8 };
    let mut canvas = cell();
    canvas.wash(rgb(0x403836));
    bond(&mut canvas, setts, (32, 32), 128, variant);
    if variant == 2 {
        canvas.lay(&rect(33, 33, 62, 62), 3, 2, rusty(IRON.lit(1.05)));
        for i in 0..4 {
            rivet(&mut canvas, 41 + i % 2 * 46, 41 + i / 2 * 46, 3.5, IRON);
        }
    }
    canvas.light().wash(|p: Vec3| {
        let stain = fade(clouds(p, 34.0, variant), 0, 0.7) * inland(p.x, 128) * inland(p.y, 128);
        BLACK.alpha((stain * 4.0).round() * 0.06)
    });
    canvas
}

/// Brick between girders.
fn ceiling(_: u32) -> Canvas {
    let mut canvas = cell();
    canvas.wash(MORTAR);
    bond(&mut canvas, BRICK, (32, 16), 128, 0);
    canvas.glow(&border(&rect(-9, -9, 146, 146), 20), 26, BLACK.alpha(0.5));
    for edge in [0, 128] {
        girder(&mut canvas, [edge - 8, -16, 16, 160], 6);
    }
    for edge in [0, 128] {
        girder(&mut canvas, [-16, edge - 14, 160, 28], 8);
    }
    canvas.light().wash(BLACK.alpha(0.3));
    canvas
}

/// Pale firebrick, on which an inscription can be read.
fn trim() -> Canvas {
    let colours = [rgb(0xb89c78), rgb(0xb09470)];
    let firebrick = Rock { colours, variety: 0.02, bevel: 5.0, wear: 0.2, ..BRICK };
    let mut canvas = wall_face();
    canvas.wash(colours[1].lit(0.9));
    bond(&mut canvas, firebrick, (48, 28), 192, 0);
    for left in [0, 173] {
        girder(&mut canvas, [left, 0, 19, 130], 6);
        girder(&mut canvas, [left, 112, 19, 16], 8);
    }
    girder(&mut canvas, [0, 0, 192, 16], 8);
    grime(canvas.light());
    canvas
}
