//! Accented letters, put together from a plain letter and a mark.

use super::Glyph;

#[derive(Clone, Copy, PartialEq)]
enum Seat {
    Above,
    Below,
    /// Below the right edge.
    Tail,
}

/// A mark, where it sits, the letters that bear it and their plain forms.
const ACCENTS: [(&str, Seat, &str, &str); 13] = [
    ("#. .#", Seat::Above, "ÀÈÌÒÙàèìòù", "AEIOUaeıou"),
    (".# #.", Seat::Above, "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź", "AEIOUYaeıouyCcLlNnRrSsZz"),
    (".#. #.#", Seat::Above, "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ", "AEIOUaeıouCcGgHhJȷSsWwYy"),
    (".#.# #.#.", Seat::Above, "ÃÑÕãñõĨĩŨũ", "ANOanoIıUu"),
    ("... ###", Seat::Above, "ĀāĒēĪīŌōŪū", "AaEeIıOoUu"),
    ("#..# .##.", Seat::Above, "ĂăĔĕĞğĬĭŎŏŬŭ", "AaEeGgIıOoUu"),
    (". #", Seat::Above, "ĊċĖėĠġİŻż", "CcEeGgIZz"),
    ("... #.#", Seat::Above, "ÄËÏÖÜäëïöüÿŸ", "AEIOUaeıouyY"),
    (".#. #.# .#.", Seat::Above, "ÅåŮů", "AaUu"),
    (".#..# #..#.", Seat::Above, "ŐőŰű", "OoUu"),
    ("#.# .#.", Seat::Above, "ČčĎĚěŇňŘřŠšŤŽž", "CcDEeNnRrSsTZz"),
    (".# ##", Seat::Below, "ÇçĢĶķĻļŅņŖŗŞşŢţ", "CcGKkLlNnRrSsTt"),
    ("#. ##", Seat::Tail, "ĄąĘęĮįŲų", "AaEeIiUu"),
];

pub fn compose(character: char) -> Option<Glyph> {
    let (mark, seat, plain) = ACCENTS.iter().find_map(|&(mark, seat, accented, plain)| {
        let (_, plain) = accented.chars().zip(plain.chars()).find(|pair| pair.0 == character)?;
        Some((mark, seat, plain))
    })?;
    let mut letter = Glyph::drawn(plain)?;
    let tall = letter.0.iter().any(|&(_, y)| y < 4);
    let top = match seat {
        Seat::Above if tall => {
            letter = shortened(letter);
            0
        }
        Seat::Above => 3 - mark.split(' ').count() as i32,
        Seat::Below | Seat::Tail => 9,
    };
    let mut mark = Glyph::parse(top, mark);
    if letter.width() == 4 && mark.width() == 3 {
        mark = widened(mark);
    }
    let spare = letter.width() - mark.width();
    let shift = if seat == Seat::Tail { spare } else { spare / 2 };
    let letter = letter.0.into_iter().map(|(x, y)| (x - shift.min(0), y));
    Some(Glyph(letter.chain(mark.0.into_iter().map(|(x, y)| (x + shift.max(0), y))).collect()))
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
