//! Top-down tiles. Most are drawn as text, in the files beside this one.

use super::{Gallery, tile};
use crate::canvas::*;
use crate::sdf::{Vec3, sin_cos};

/// The letters of the text files. Capitals are the lighter of a pair.
const INKS: [(char, Colour); 27] = [
    ('#', rgb(0x14101a)),
    ('d', rgb(0x38343e)),
    ('s', rgb(0x706c70)),
    ('S', rgb(0xb8b4ac)),
    ('W', rgb(0xf8f4e4)),
    ('i', rgb(0x4c5870)),
    ('I', rgb(0xa4b8d0)),
    ('t', rgb(0x64381c)),
    ('T', rgb(0xac6c30)),
    ('y', rgb(0xb47c20)),
    ('Y', rgb(0xffd848)),
    ('O', rgb(0xfc8414)),
    ('r', rgb(0x8c1824)),
    ('R', rgb(0xe83838)),
    ('g', rgb(0x30601c)),
    ('G', rgb(0x68b030)),
    ('E', rgb(0x30e070)),
    ('n', rgb(0x242c68)),
    ('b', rgb(0x2c6cc0)),
    ('B', rgb(0x84d0fc)),
    ('p', rgb(0x6030b0)),
    ('P', rgb(0xd4acff)),
    ('f', rgb(0xe8b088)),
    ('-', BLACK.alpha(0.2)),
    ('=', BLACK.alpha(0.5)),
    ('+', WHITE.alpha(0.35)),
    ('*', rgb(0xffa030).alpha(0.4)),
];

pub(super) fn add_to(gallery: &mut Gallery) {
    add_drawn(gallery.folder("map/ornaments"), include_str!("ornaments.txt"));
    add_drawn(gallery.folder("map/ground"), include_str!("ground.txt"));
    gallery.series("water", 4, water);
    add_drawn(gallery.folder("map"), include_str!("features.txt"));
    gallery.series("teleporter", 4, teleporter);
    gallery.add("unexplored", unexplored);
    gallery.add("figure", || {
        let mut canvas = Canvas::new(11, 17);
        canvas.pixels(0, 0, include_str!("figure.txt"), &INKS);
        canvas
    });
}

/// Adds the tiles of a text file. A paragraph is a line of names and, under it, the rows of those
/// tiles side by side. A tile is centred from left to right and starts at the top.
pub(crate) fn add_drawn(gallery: &mut Gallery, text: &'static str) {
    for paragraph in text.split("\n\n") {
        let (names, rows) = paragraph.split_once('\n').unwrap_or_default();
        for (column, name) in names.split_whitespace().enumerate() {
            gallery.add(name, move || {
                let mut canvas = tile();
                let rows = rows.lines().filter_map(|row| row.split_whitespace().nth(column));
                for (y, row) in (0..).zip(rows) {
                    canvas.pixels((16 - row.len() as i32) / 2, y, row, &INKS);
                }
                canvas
            });
        }
    }
}

fn water(frame: u32) -> Canvas {
    let mut canvas = tile();
    canvas.wash(rgb(0x286888).alpha(0.9));
    for (lag, (x, y)) in (0..).zip([(1, 2), (9, 5), (3, 10), (10, 13)]) {
        let ripple = [".bB..", "bBBb. ....b", ".BWB. b...b", "..Bb."][(frame + lag) as usize % 4];
        canvas.pixels(x, y, ripple, &[('b', rgb(0x4890bc)), ('B', rgb(0x80c4e0)), ('W', WHITE)]);
    }
    canvas
}

/// A chart's hatching, which is neither the black of rock nor the stone of a floor.
fn unexplored() -> Canvas {
    let mut canvas = tile();
    canvas.wash(|p: Vec3| rgb(if (p.x < 8.0) == (p.y < 8.0) { 0x2a2638 } else { 0x221e2e }));
    canvas
}

/// A whirl with two arms.
fn teleporter(frame: u32) -> Canvas {
    let mut canvas = tile();
    canvas.fill(&circle(8, 8, 7.4), |p: Vec3| {
        let out = p - (8, 8).into();
        let (sin, cos) = sin_cos(out.length() * 26.0 + f64::from(frame * 45));
        let along = out.unit().dot((cos, sin).into()).abs();
        let light = along * along * 0.7 + fade(out.length(), 6, 0) * 0.5;
        Colour::band(&[0x2828a0, 0x3060e8, 0x60b8ff, 0xe0f8ff], light).alpha(0.9)
    });
    canvas
}
