//! The bitmap font: `font/NN.png` holds Unicode page NN as 16 by 16 cells. Font files
//! beside those give the letters that they lack.

use super::Picture;
use super::font_file::FontFiles;
use crate::engine::pixels::{Image, Rect, Rgba, colour};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

const CELL_WIDTH: usize = 8;
const SPACE: Glyph = Glyph { rows: [0; Font::HEIGHT as usize], advance: 3 };
/// An empty box, for a character that the font lacks.
const MISSING: Glyph = Glyph { rows: [0, 0, 15, 9, 9, 9, 9, 9, 15, 0, 0], advance: 5 };

#[derive(Clone, Copy)]
struct Glyph {
    /// The lowest bit is the leftmost pixel.
    rows: [u8; Font::HEIGHT as usize],
    advance: i32,
}

/// A text's characters in NFC, which ASCII is already.
fn composed(text: &str) -> impl Iterator<Item = char> {
    let (plain, other) = if text.is_ascii() { (text, "") } else { ("", text) };
    plain.chars().chain(other.nfc())
}

pub struct Font {
    glyphs: FxHashMap<char, Glyph>,
    files: FontFiles,
}

impl Font {
    pub const HEIGHT: i32 = 11;
    /// From one line to the next: accents share a row with the descenders above.
    pub const PITCH: i32 = 10;

    /// Of a page's picture, or a whole multiple of it.
    pub const PAGE_SIZE: [usize; 2] = [16 * CELL_WIDTH, 16 * Self::HEIGHT as usize];

    pub(super) fn new(pictures: &BTreeMap<String, Arc<Picture>>) -> Self {
        let mut glyphs = FxHashMap::default();
        for (key, picture) in pictures {
            let Some(page) = Self::page_of(key) else { continue };
            let sheet = picture.image().resampled(Self::PAGE_SIZE[0], Self::PAGE_SIZE[1]);
            for cell in 0..256 {
                let (left, top) = (cell % 16 * CELL_WIDTH, cell / 16 * Self::HEIGHT as usize);
                let rows = std::array::from_fn(|y| {
                    let pixels = sheet.row(top + y)[left..][..CELL_WIDTH].iter();
                    pixels.rfold(0, |bits, &pixel| bits << 1 | u8::from(colour::alpha(pixel) > 127))
                });
                let width = rows.iter().map(|row: &u8| 8 - row.leading_zeros()).max().unwrap_or(0);
                if let (Some(character), 1..) = (char::from_u32(page << 8 | cell as u32), width) {
                    glyphs.insert(character, Glyph { rows, advance: width as i32 + 1 });
                }
            }
        }
        let files = pictures.iter().filter(|(key, _)| Self::is_file(key)).map(|(_, it)| it.bytes());
        Self { glyphs, files: FontFiles::new(files) }
    }

    /// Whether a path below `gfx/`, as [`Art::key`](super::Art::key) has it, is a font file's.
    pub fn is_file(key: &str) -> bool {
        key.starts_with("font/") && [".ttf", ".otf", ".ttc"].iter().any(|it| key.ends_with(it))
    }

    /// Whether it has letters that need more pixels than the 320×200 screen has.
    #[cfg(feature = "player")]
    pub fn has_files(&self) -> bool {
        !self.files.is_empty()
    }

    /// The Unicode page that a path below `gfx/` holds, if it is one of the font's.
    pub fn page_of(key: &str) -> Option<u32> {
        let number = key.strip_prefix("font/")?.strip_suffix(".png")?;
        u16::from_str_radix(number, 16).ok().map(u32::from)
    }

    /// The characters of a text that would show as an empty box.
    pub fn lacking<'a>(&'a self, text: &'a str) -> impl Iterator<Item = char> + 'a {
        composed(text).filter(|c| {
            !c.is_whitespace() && !self.glyphs.contains_key(c) && self.files.advance(*c).is_none()
        })
    }

    /// None for a letter of a font file.
    fn glyph(&self, character: char) -> Option<&Glyph> {
        self.glyphs.get(&character).or_else(|| match character.is_whitespace() {
            true => Some(&SPACE),
            false => self.files.advance(character).is_none().then_some(&MISSING),
        })
    }

    fn advance(&self, character: char) -> i32 {
        self.glyph(character)
            .map(|it| it.advance)
            .or_else(|| self.files.advance(character))
            .unwrap_or(0)
    }

    /// Of one line, in pixels.
    pub fn width(&self, text: &str) -> i32 {
        (composed(text).map(|character| self.advance(character)).sum::<i32>() - 1).max(0)
    }

    /// Draws one line `scale` times its size, with its top left corner at the pixel (x, y).
    pub fn draw(
        &self,
        image: &mut Image,
        text: &str,
        (mut x, y): (i32, i32),
        scale: i32,
        ink: Rgba,
    ) {
        for character in composed(text) {
            if let Some(glyph) = self.glyph(character) {
                for (row, mut bits) in (0..).zip(glyph.rows) {
                    while bits != 0 {
                        let left = bits.trailing_zeros();
                        let run =
                            Rect::new(left as i32, row, (bits >> left).trailing_ones() as i32, 1);
                        image.fill(run.scaled(scale).moved(x, y), ink);
                        // The carry clears the lowest run of ones.
                        bits &= bits.wrapping_add(1 << left);
                    }
                }
            } else {
                for &(dx, dy, cover) in &*self.files.raster(character, scale) {
                    image.fill(Rect::new(x + dx, y + dy, 1, 1), colour::with_alpha(ink, cover));
                }
            }
            x += self.advance(character) * scale;
        }
    }

    /// Breaks a text into at most `most` lines that fit `width`, ending with `…` if it is cut.
    pub fn wrap(&self, text: &str, width: i32, most: usize) -> Vec<String> {
        let mut lines = Vec::new();
        let (mut line, mut used) = (String::new(), 0);
        for character in composed(text.trim()).filter(|&character| character != '\r') {
            used += self.advance(character);
            if character != '\n' && (used <= width + 1 || line.is_empty()) {
                line.push(character);
                continue;
            }
            let rest = line.split_off(break_in(&line, character));
            if lines.len() + 1 >= most {
                while self.width(&format!("{line}…")) > width && line.pop().is_some() {}
                line.push('…');
                break;
            }
            lines.push(line.trim_end().to_owned());
            line = format!("{rest}{character}").trim_start().to_owned();
            used = line.chars().map(|character| self.advance(character)).sum();
        }
        lines.push(line);
        lines
    }

    /// All the lines of a text.
    pub fn lines(&self, text: &str, width: i32) -> Vec<String> {
        self.wrap(text, width, usize::MAX)
    }
}

/// Where a full line ends, given the character that does not fit.
fn break_in(line: &str, next: char) -> usize {
    // Chinese and Japanese have no spaces, and break anywhere but before a closing mark.
    let is_unspaced = matches!(next, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    let place = match () {
        () if "、。，．！？」』）ー".contains(next) => {
            line.char_indices().last().map(|(at, _)| at).filter(|&at| at > 0)
        }
        () if is_unspaced || next.is_whitespace() => None,
        () => line.rfind(' '),
    };
    place.unwrap_or(line.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With no pages every letter is a box 5 wide with its gap, and a space is 3.
    fn boxes() -> Font {
        Font::new(&BTreeMap::new())
    }

    #[test]
    fn lines_break_at_spaces_at_newlines_and_inside_words_that_are_too_long() {
        assert_eq!(boxes().wrap("ab cd ef\ng", 22, 9), ["ab cd", "ef", "g"]);
        assert_eq!(boxes().wrap("abcdefghij", 19, 9), ["abcd", "efgh", "ij"]);
    }

    #[test]
    fn a_text_that_is_cut_says_so() {
        assert_eq!(boxes().wrap("abc def ghi", 19, 2), ["abc", "def…"]);
    }

    #[test]
    fn an_accent_typed_apart_is_one_character() {
        assert_eq!(boxes().width("e\u{301}"), boxes().width("é"));
    }
}
