//! The two codings of pictures, and their colours.

use super::container::{ArtFile, Edition, damaged};
use crate::engine::pixels::{Image, Rgba, colour};
use anyhow::{Context, Result};

/// The levels, from 0 to 7, of red, green and blue as three hexadecimal digits.
pub type Palette16 = [u16; 16];

pub const COLOURS: Palette16 = [
    0x000, 0x333, 0x444, 0x310, 0x066, 0x420, 0x040, 0x060, 0x700, 0x750, 0x643, 0x770, 0x222,
    0x555, 0x007, 0x777,
];
/// The colour that is transparent in most pictures.
pub const USUALLY_CLEAR: u8 = 10;

/// A picture as colour numbers, row by row.
#[derive(Debug, PartialEq)]
pub struct IndexedPicture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

fn colour_of(levels: u16) -> Rgba {
    let [red, green, blue] = [8, 4, 0]
        .map(|shift| [0, 36, 73, 109, 146, 182, 219, 255][usize::from(levels >> shift & 7)]);
    colour::rgb(red, green, blue)
}

impl IndexedPicture {
    pub fn painted(&self, palette: &Palette16, clear: Option<u8>) -> Image {
        let paint = |&number: &u8| match Some(number) == clear {
            true => colour::CLEAR,
            false => colour_of(palette[usize::from(number)]),
        };
        Image::from_pixels(self.width, self.height, self.pixels.iter().map(paint).collect())
    }

    /// None if the data is damaged.
    pub fn decode(entry: &[u8], edition: Edition) -> Option<Self> {
        let [width, height] = [entry, entry.get(2..)?].map(|it| usize::from(edition.word(it)));
        let data =
            entry.get(4..).filter(|_| (1..=640).contains(&width) && (1..=400).contains(&height))?;
        let mut picture = Self { width, height, pixels: Vec::with_capacity(width * height) };
        let nibbles = &mut data.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        match edition {
            Edition::Atari => picture.decode_atari(nibbles)?,
            Edition::Pc => picture.decode_pc(nibbles)?,
        }
        Some(picture)
    }

    fn room(&self) -> usize {
        self.width * self.height - self.pixels.len()
    }

    fn repeat(&mut self, colour: u8, count: usize) {
        self.pixels.extend(std::iter::repeat_n(colour, count.min(self.room())));
    }

    fn copy_from_above(&mut self, count: usize) -> Option<()> {
        for _ in 0..count.min(self.room()) {
            self.pixels.push(self.pixels[self.pixels.len().checked_sub(self.width)?]);
        }
        Some(())
    }

    fn decode_atari(&mut self, nibbles: &mut impl Iterator<Item = u8>) -> Option<()> {
        while self.room() > 0 {
            let (operation, colour) = (nibbles.next()?, nibbles.next()?);
            let count = match operation {
                0..=7 => operation.into(),
                8..=11 => number(nibbles, 2)?,
                _ => number(nibbles, 4)?,
            };
            match operation {
                0..=8 | 12 => self.repeat(colour, count + 1),
                11 | 15 => {
                    self.copy_from_above(count + 1)?;
                    self.repeat(colour, 1);
                }
                9 | 13 => {
                    self.repeat(colour, usize::from(count % 2 == 0));
                    for _ in 0..count.next_multiple_of(2) {
                        self.repeat(nibbles.next()?, 1);
                    }
                }
                _ => return None,
            }
        }
        Some(())
    }

    fn decode_pc(&mut self, nibbles: &mut impl Iterator<Item = u8>) -> Option<()> {
        let favourites = Vec::from_iter(nibbles.take(6));
        while self.room() > 0 {
            let command = nibbles.next()?;
            let colour = match command & 7 {
                6 => None,
                7 => Some(nibbles.next()?),
                favourite => Some(favourites[usize::from(favourite)]),
            };
            let count = match (command & 8 != 0).then(|| number(nibbles, 1)) {
                None => 1,
                Some(Some(15)) => match number(nibbles, 2)? {
                    255 => number(nibbles, 4)?,
                    count => count + 17,
                },
                Some(count) => count? + 2,
            };
            match colour {
                Some(colour) => self.repeat(colour, count),
                None => self.copy_from_above(count)?,
            }
        }
        Some(())
    }
}

/// Most significant first.
fn number(nibbles: &mut impl Iterator<Item = u8>, digits: usize) -> Option<usize> {
    (0..digits).try_fold(0, |sum, _| Some(sum << 4 | usize::from(nibbles.next()?)))
}

impl ArtFile<'_> {
    pub(super) fn indexed(&self, entry: usize) -> Result<IndexedPicture> {
        IndexedPicture::decode(&self.entry(entry)?, self.edition)
            .with_context(|| damaged(entry, "is not a picture"))
    }

    pub(super) fn picture(&self, entry: usize, clear: impl Into<Option<u8>>) -> Result<Image> {
        Ok(self.indexed(entry)?.painted(&COLOURS, clear.into()))
    }
}
