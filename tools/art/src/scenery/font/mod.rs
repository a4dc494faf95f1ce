//! The font, as Unicode pages of 16 by 16 cells.
//!
//! A line of `glyphs.txt` gives a character, the cell row at which it starts, and its rows.

mod accents;

use super::Gallery;
use crate::canvas::{Canvas, rgb};

const CELL_WIDTH: i32 = 8;
const CELL_HEIGHT: i32 = 11;

/// Characters that look like others, and those others: Latin, Cyrillic, Greek and punctuation.
const TWINS: [(&str, &str); 4] = [
    ("Đʻʼ", "Ð‘’"),
    ("АВЕКМНОРСТХЅІЈаеорсухѕіјћӘәҺһ", "ABEKMHOPCTXSIJaeopcyxsijħƏəHh"),
    ("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκμνο΄", "ABГEZHIKMNOПPTYФXкµvo´"),
    ("\u{ad}\u{2010}\u{2011}‒―", "---–—"),
];

/// The inked pixels of a cell.
struct Glyph(Vec<(i32, i32)>);

impl Glyph {
    fn parse(top: i32, rows: &str) -> Self {
        let inked = |(y, row): (i32, &str)| {
            (0..)
                .zip(row.chars())
                .filter(|dot| dot.1 == '#')
                .map(|(x, _)| (x, y))
                .collect::<Vec<_>>()
        };
        Self((top..).zip(rows.split(' ')).flat_map(inked).collect())
    }

    fn drawn(character: char) -> Option<Self> {
        let line =
            include_str!("glyphs.txt").lines().find_map(|line| line.strip_prefix(character))?;
        let (top, rows) = line.trim().split_once(' ')?;
        Some(Self::parse(top.parse().ok()?, rows))
    }

    fn of(character: char) -> Option<Self> {
        let mut twins = TWINS.iter().flat_map(|(twins, models)| twins.chars().zip(models.chars()));
        let character = twins.find(|twin| twin.0 == character).map_or(character, |twin| twin.1);
        Self::drawn(character).or_else(|| accents::compose(character))
    }

    fn width(&self) -> i32 {
        self.0.iter().map(|&(x, _)| x + 1).max().unwrap_or(0)
    }
}

pub(super) fn add_to(gallery: &mut Gallery) {
    for number in [0x00, 0x01, 0x02, 0x03, 0x04, 0x1e, 0x20, 0x21] {
        gallery.add(&format!("{number:02x}"), move || page(number));
    }
}

fn page(number: u32) -> Canvas {
    let mut canvas = Canvas::new(16 * CELL_WIDTH, 16 * CELL_HEIGHT);
    for cell in 0..256 {
        let glyph = char::from_u32(number << 8 | cell as u32).and_then(Glyph::of);
        for (x, y) in glyph.into_iter().flat_map(|glyph| glyph.0) {
            canvas.dot(cell % 16 * CELL_WIDTH + x, cell / 16 * CELL_HEIGHT + y, rgb(0xffffff));
        }
    }
    canvas
}
