//! Pale sandstone in blind arcades, which ivy and roots are taking back.

use super::WallSet;
use crate::canvas::*;
use crate::scenery::masonry::{Rock, grime, inland, overgrow};
use crate::scenery::motifs::arch;
use crate::scenery::wall_sets::door_frame;
use crate::scenery::{cell, wall_face};
use crate::sdf::{Place, Shape, Vec3, symmetric};
use crate::silent_bell::growth::{ivy, lay_roots, root};

pub const SET: WallSet = WallSet {
    name: "cloister",
    wall,
    ground,
    ceiling,
    trim,
    map_wall: rgb(0x54422c),
    map_ground: rgb(0xa89c7c),
};

const MORTAR: Colour = rgb(0x8c785a);
const SANDSTONE: Rock = Rock {
    colours: [rgb(0xc8b088), rgb(0xc4a67c)],
    variety: 0.04,
    joint: 1.0,
    bevel: 2.0,
    wear: 0.5,
};
const PALE: Colour = rgb(0xdcc8a0);
const CARVED: Rock = Rock { colours: [PALE, rgb(0xd4bc94)], wear: 0.3, ..SANDSTONE };
/// The height at which the arches spring, and that of the bench on which their columns stand.
const SPRING: i32 = 44;
const BENCH: i32 = 104;

fn wall(variant: u32) -> Canvas {
    let mut canvas = wall_face();
    canvas.wash(MORTAR);
    for row in 0..5 {
        let joints: [&[i32]; 2] = [&[0, 44, 84, 148, 192], &[24, 64, 104, 128, 168]];
        SANDSTONE.course(&mut canvas, row * 21, 21, joints[row as usize % 2], variant);
    }
    for x in [32, 96, 160] {
        bay(&mut canvas, x, variant);
    }
    SANDSTONE.course(&mut canvas, BENCH + 5, 20, &[20, 76, 124, 164], variant);
    CARVED.course(&mut canvas, BENCH, 6, &[48, 144], variant);
    canvas.raise(&rect(-9, BENCH, 210, 6), 3, 1.5, CLEAR);
    for x in [0, 64, 128, 192] {
        column(&mut canvas, x);
    }
    overgrow(&mut canvas, variant, |p| fade(p.y, 102, 128) * inland(p.x, 192) * 0.66);
    match variant {
        1 => {
            for (seed, (x, steps)) in (1..).zip([(26, 8), (44, 14), (64, 10), (82, 3)]) {
                ivy(&mut canvas, (x, 0), 180.0, steps, seed);
            }
        }
        2 => {
            lay_roots(&mut canvas, &root((140, -4), 182.0, 96.0, 4.2, 5), 6.0);
        }
        3 => {
            for (seed, (x, steps)) in (11..).zip([(128, 13), (148, 6), (166, 3)]) {
                ivy(&mut canvas, (x, 126), 0.0, steps, seed);
            }
        }
        _ => {}
    }
    grime(canvas.light());
    canvas
}

/// A blind arch about `x`, with its ring of wedges.
fn bay(canvas: &mut Canvas, x: i32, variant: u32) {
    let recess = arch(x, SPRING - 24, 24, BENCH - SPRING + 24).and(rect(x - 29, SPRING, 58, 60));
    canvas.edit(&recess, 0.0, |texel, p, _| {
        let shade = (fade(p.y, 70, 20) * 4.0 + grain(p, 2.0, 1) * 0.4).round();
        texel.colour = texel.colour.mix(SANDSTONE.colours[1], 0.45).lit(0.82 - 0.04 * shade);
        texel.height = texel.height * 0.3 - 4.0;
    });
    canvas.fill(&border(&circle(x, SPRING, 34), 10).clip(rect(0, 0, 192, SPRING)), MORTAR.lit(0.8));
    for i in 0..9 {
        let corners = [(-10, 23.5), (-10, 33.0), (10, 33.0), (10, 23.5)];
        let wedge = polygon(&corners.map(|(turn, out)| bearing(i * 20 - 80 + turn, out)));
        CARVED.lay(canvas, wedge, (x, SPRING).into(), (x + i) as u32 + variant);
    }
}

fn column(canvas: &mut Canvas, x: i32) {
    let stone = |p: Vec3| mottled(PALE, 7.0, 0.025).at(p - (x, 0).into());
    let capital = polygon(&symmetric(&[(8, SPRING + 2), (7, SPRING + 7), (4, SPRING + 11)]));
    canvas.lay(&rect(x - 4, SPRING, 8, BENCH - SPRING), 6, 4, stone);
    canvas.lay(&capital.at((x, 0)), 7, 2, stone);
    for (top, half, height) in [(SPRING - 1, 9, 4), (SPRING + 11, 5, 2), (97, 6, 3), (100, 8, 4)] {
        canvas.lay(&rect(x - half, top, 2 * half, height), 8, 1.2, stone);
    }
}

/// Square flags with red tiles at their corners.
fn ground(variant: u32) -> Canvas {
    let colours = [rgb(0x988c70), rgb(0x8c8670)];
    let flags = Rock { colours, variety: 0.06, joint: 2.2, bevel: 3.0, wear: 0.8 };
    let tile = Rock { colours: [rgb(0x8c6448); 2], ..flags };
    let mut canvas = cell();
    canvas.wash(rgb(0x585438));
    for i in 0..4 {
        flags.block(&mut canvas, [i % 2 * 64, i / 2 * 64, 64, 64], i as u32 + variant * 9);
    }
    let lozenge = rect(-10, -10, 20, 20).turn_z(45);
    for at in (0..9).map(|i| Vec3::from((i % 3 * 64, i / 3 * 64))) {
        canvas.lay(&lozenge.clone().at(at), 0, 0.1, rgb(0x585438));
        tile.lay(&mut canvas, lozenge.clone(), at, 3);
    }
    let damp = [0.42, 0.5, 0.6][variant as usize];
    overgrow(&mut canvas, variant + 20, |p| damp * inland(p.x, 128) * inland(p.y, 128));
    canvas.light();
    canvas
}

/// A vault whose ribs meet at a flower.
fn ceiling(_: u32) -> Canvas {
    let mut canvas = cell();
    canvas.wash(|p: Vec3| {
        let (dx, dy) = ((p.x - 64.0).abs(), (p.y - 64.0).abs());
        let joint = if dx.min(dy) % 14.0 < 1.5 { 0.08 } else { 0.0 };
        let web = 0.7 + (fade((dx - dy).abs(), 50, 0) * 5.0).round() * 0.06;
        mottled(rgb(0x746650), 12.0, 0.03).at(p).lit(web - joint)
    });
    let rib = mottled(rgb(0x84745a), 9.0, 0.03);
    let cross = line(&[(0, 0), (128, 128)], 10).and(line(&[(128, 0), (0, 128)], 10));
    canvas.lay(&cross, 5, 4, rib).lay(&border(&rect(-9, -9, 146, 146), 17), 6, 3, rib);
    canvas.lay(&quatrefoil(64, 64, 9.0), 9, 4, rib).lay(&circle(64, 64, 6), 12, 3, rgb(0xb08434));
    canvas.light();
    canvas
}

fn quatrefoil(x: i32, y: i32, lobe: f64) -> Shape {
    (0..4).fold(circle(x, y, lobe), |all, i| all.and(circle(x, y, lobe).at(bearing(i * 90, lobe))))
}

fn trim() -> Canvas {
    door_frame(CARVED, MORTAR, |canvas| {
        for x in [9, 182] {
            canvas.lay(&rect(x - 7, 17, 14, 111), 0, 0.1, PALE.lit(0.66));
            canvas.lay(&rect(x - 5, 17, 10, 111), 6, 5, mottled(PALE, 7.0, 0.025));
            for (top, height) in [(16, 7), (24, 3), (66, 4), (112, 4), (117, 11)] {
                canvas.lay(&rect(x - 8, top, 16, height), 8, 1.5, PALE);
            }
        }
        for x in (0..11).map(|i| 11 + i * 17) {
            canvas.raise(&quatrefoil(x, 8, 2.6), -2, 1, BLACK.alpha(0.3));
        }
    })
}
