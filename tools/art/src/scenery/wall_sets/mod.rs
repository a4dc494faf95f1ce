//! The wall sets.

mod cistern;
mod crypt;
mod stone;
mod vault;

use super::masonry::{Rock, grime};
use super::{Gallery, tile, wall_face};
use crate::canvas::*;

pub(crate) struct WallSet {
    pub name: &'static str,
    pub wall: fn(u32) -> Canvas,
    pub ground: fn(u32) -> Canvas,
    pub ceiling: fn(u32) -> Canvas,
    pub trim: fn() -> Canvas,
    pub map_wall: Colour,
    pub map_ground: Colour,
}

pub(super) fn add_to(gallery: &mut Gallery) {
    for set in [stone::SET, cistern::SET, crypt::SET, vault::SET] {
        gallery.folder(&format!("3DView/wall_sets/{}", set.name));
        gallery.series("wall", 5, set.wall);
        gallery.series("ground", 4, set.ground);
        gallery.series("ceiling", 2, set.ceiling);
        gallery.add("trim", set.trim);
        gallery.add("map_wall", move || map_wall(set.map_wall));
        gallery.series("map_ground", 3, move |variant| map_ground(set.map_ground, variant));
    }
}

/// Two jambs and a lintel about a calm middle; `carve` decorates them before they are lit.
pub(crate) fn door_frame(rock: Rock, mortar: Colour, carve: impl Fn(&mut Canvas)) -> Canvas {
    let mut canvas = wall_face();
    canvas.wash(mortar);
    let calm = Rock { variety: 0.02, joint: 1.4, bevel: 1.5, wear: 0.25, ..rock };
    for (row, joints) in (0..).zip([[19, 70, 122, 173], [19, 52, 140, 173]].iter().cycle().take(4))
    {
        for ends in joints.windows(2) {
            let place = [ends[0], 16 + row * 28, ends[1] - ends[0], 28];
            calm.block(&mut canvas, place, (row * 200 + ends[0]) as u32);
        }
    }
    for left in [0, 173] {
        for (top, height) in [(0, 16), (16, 24), (40, 28), (68, 22), (90, 22), (112, 16)] {
            rock.block(&mut canvas, [left, top, 19, height], (left + top * 7) as u32);
        }
    }
    for left in [19, 96] {
        rock.block(&mut canvas, [left, 0, 77, 16], left as u32);
    }
    carve(&mut canvas);
    grime(canvas.light());
    canvas
}

pub(crate) fn map_wall(colour: Colour) -> Canvas {
    let mut canvas = tile();
    canvas.wash(colour.lit(0.62));
    for row in 0..4 {
        for column in -1..2 {
            let (left, top) = (column * 8 + row % 2 * 4, row * 4);
            canvas
                .fill(&rect(left, top, 7, 3), colour)
                .fill(&rect(left, top, 7, 1), colour.lit(1.2));
        }
    }
    canvas
}

pub(crate) fn map_ground(colour: Colour, variant: u32) -> Canvas {
    let layouts: [&[[i32; 4]]; 3] = [
        &[[0, 0, 9, 7], [9, 0, 7, 10], [0, 7, 9, 9], [9, 10, 7, 6]],
        &[[0, 0, 6, 9], [6, 0, 10, 9], [0, 9, 10, 7], [10, 9, 6, 7]],
        &[[0, 0, 11, 10], [11, 0, 5, 10], [0, 10, 6, 6], [6, 10, 10, 6]],
    ];
    let (mut canvas, mut dice) = (tile(), Dice::new(variant));
    canvas.wash(colour.lit(0.86));
    for &[left, top, width, height] in layouts[variant as usize] {
        let flag = colour.lit(1.0 + dice.spread(0.05));
        canvas.fill(&rect(left, top, width - 1, height - 1), mottled(flag, 4.0, 0.025));
        canvas.fill(&rect(left, top, width - 1, 1), flag.lit(1.07));
    }
    // The cell's own edge is the darkest joint, so that steps can be counted.
    canvas.fill(&rect(15, 0, 1, 16).and(rect(0, 15, 16, 1)), colour.lit(0.72));
    canvas
}
