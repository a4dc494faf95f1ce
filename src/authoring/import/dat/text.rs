//! Texts: three 5-bit codes to a word.

use super::bytes::Words;

const LETTER_ESCAPE: u8 = 29;
const WORD_ESCAPE: u8 = 30;
const END: u8 = 31;
/// Several times what a scroll can show.
const MOST_WORDS: usize = 200;

/// The text at a word of the pool, with each line trimmed. None if it has no end.
/// Escapes that mean nothing known are left out, and added to `unknown`.
pub fn decode(pool: Words<'_>, offset: usize, unknown: &mut Vec<u8>) -> Option<String> {
    let words = (offset..).map_while(|index| pool.get(index)).take(MOST_WORDS);
    let mut codes = words.flat_map(|word| [10, 5, 0].map(|shift| (word >> shift & 31) as u8));
    let mut text = String::new();
    loop {
        match codes.next()? {
            letter @ 0..=25 => text.push((b'A' + letter).into()),
            26 => text.push(' '),
            27 => text.push('.'),
            LETTER_ESCAPE => match codes.next()? {
                letter @ 0..=23 => text.push((b'a' + letter).into()),
                digit => text.push((b'0' + digit - 24).into()),
            },
            WORD_ESCAPE => match codes.next()? {
                0 => text.push('?'),
                1 => text.push('!'),
                2 => text += "THE ",
                3 => text += "YOU ",
                7 => text.push('\''),
                code => unknown.push(code),
            },
            END => break,
            _ => text.push('\n'),
        }
    }
    Some(text.trim().lines().map(str::trim).collect::<Vec<_>>().join("\n"))
}
