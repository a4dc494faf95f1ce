//! Accented letters, put together from a plain letter and a mark.

use super::Glyph;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, PartialEq)]
enum Seat {
    Above,
    Below,
    /// Below the right edge.
    Tail,
    /// Beside the top right corner.
    Horn,
}

/// A combining character, its shape, and where it sits.
const MARKS: [(char, &str, Seat); 18] = [
    ('\u{300}', "#. .#", Seat::Above),
    ('\u{301}', ".# #.", Seat::Above),
    ('\u{302}', ".#. #.#", Seat::Above),
    ('\u{303}', ".#.# #.#.", Seat::Above),
    ('\u{304}', "... ###", Seat::Above),
    ('\u{306}', "#..# .##.", Seat::Above),
    ('\u{307}', ". #", Seat::Above),
    ('\u{308}', "... #.#", Seat::Above),
    ('\u{309}', "## .#", Seat::Above),
    ('\u{30a}', ".#. #.# .#.", Seat::Above),
    ('\u{30b}', ".#..# #..#.", Seat::Above),
    ('\u{30c}', "#.# .#.", Seat::Above),
    ('\u{31b}', ".# #.", Seat::Horn),
    ('\u{323}', ". #", Seat::Below),
    ('\u{326}', ".# #.", Seat::Below),
    ('\u{327}', ".# ##", Seat::Below),
    ('\u{328}', "#. ##", Seat::Tail),
    ('\u{331}', "... ###", Seat::Below),
];

/// By what Unicode says that the character is made of.
pub fn compose(character: char) -> Option<Glyph> {
    let mut parts = std::iter::once(character).nfd();
    let plain = parts.next().filter(|&plain| plain != character)?;
    let marks: Vec<_> =
        parts.map(|part| MARKS.iter().find(|it| it.0 == part)).collect::<Option<_>>()?;
    let above = marks.iter().filter(|it| it.2 == Seat::Above).count() as i32;
    let mut letter = Glyph::of(match plain {
        'i' | 'і' if above > 0 => 'ı',
        'j' if above > 0 => 'ȷ',
        _ => plain,
    })?;
    let is_tall = letter.0.iter().any(|&(_, y)| y < 4);
    for _ in (0..above).filter(|_| is_tall) {
        letter = shortened(letter);
    }
    let crown = letter.0.iter().map(|&(_, y)| y).min()?;
    let (mut width, mut placed_above) = (letter.width(), 0);
    for &&(_, rows, seat) in &marks {
        let top = match seat {
            // Two marks leave no room for a gap.
            Seat::Above if above > 1 => 2 - 2 * placed_above,
            Seat::Above if is_tall => 0,
            Seat::Above => 3 - rows.split(' ').count() as i32,
            Seat::Below | Seat::Tail => 9,
            Seat::Horn => crown - 1,
        };
        placed_above += i32::from(seat == Seat::Above);
        let mut mark = Glyph::parse(top.max(0), rows);
        if width == 4 && mark.width() == 3 {
            mark = widened(mark);
        }
        let shift = match seat {
            Seat::Tail => width - mark.width(),
            Seat::Horn => width,
            Seat::Above | Seat::Below => (width - mark.width()) / 2,
        };
        width -= 2 * shift.min(0);
        let moved = letter.0.into_iter().map(|(x, y)| (x - shift.min(0), y));
        letter =
            Glyph(moved.chain(mark.0.into_iter().map(|(x, y)| (x + shift.max(0), y))).collect());
    }
    Some(letter)
}

/// Drops a repeated row from a tall letter, to leave a gap under its mark.
fn shortened(letter: Glyph) -> Glyph {
    let row = |y| letter.0.iter().filter(move |dot| dot.1 == y).map(|dot| dot.0);
    let dropped = (3..9).rev().find(|&y| row(y).eq(row(y - 1))).unwrap_or(3);
    let kept = letter.0.iter().filter(|dot| dot.1 != dropped);
    Glyph(kept.map(|&(x, y)| (x, y + i32::from(y < dropped))).collect())
}

/// Doubles the middle column of a mark three wide, so that it centres on a letter four wide.
fn widened(mark: Glyph) -> Glyph {
    let columns = |x| [0..1, 1..3, 3..4][x as usize].clone();
    Glyph(mark.0.into_iter().flat_map(|(x, y)| columns(x).map(move |x| (x, y))).collect())
}
