//! Warns of texts that would not show as their writers meant.

use crate::engine::art::Art;
use crate::engine::controls::{Control, braced_words};
use crate::engine::diagnostic::Report;
use crate::engine::keyword::{Keyword, nearest};
use crate::engine::pack::OverlaidPacks;

pub fn check(overlay: &OverlaidPacks, report: &mut Report) {
    for file in &overlay.texts.files {
        for (entry, _) in &file.entries {
            for message in warnings(&overlay.art, &entry.text) {
                report.warning(&file.source, entry.span.clone(), message);
            }
        }
    }
}

/// Why a text would not show as its writer meant.
pub fn warnings(art: &Art, text: &str) -> impl Iterator<Item = String> {
    lacking_characters(art, text).into_iter().chain(misspelt_control(text))
}

/// A warning, if a word in braces is nearly a control's. Other words may be meant as they stand.
fn misspelt_control(text: &str) -> Option<String> {
    const MOST_SEARCHED: usize = 20;
    let words = braced_words(text).map(|(_, word)| word);
    words.filter(|word| Control::from_word(word).is_none()).take(MOST_SEARCHED).find_map(|word| {
        let near = nearest(word, Control::ALL.iter().map(|control| control.word()))?;
        Some(format!(
            "'{{{word}}}' names no control, so no key shows there: did you mean '{{{near}}}'?"
        ))
    })
}

/// A warning, if the font cannot draw all of a text.
fn lacking_characters(art: &Art, text: &str) -> Option<String> {
    const MOST_NAMED: usize = 5;
    let mut lacking = Vec::new();
    for character in art.font().lacking(text) {
        if lacking.len() < MOST_NAMED && !lacking.contains(&character) {
            lacking.push(character);
        }
    }
    let page = u32::from(*lacking.first()?) >> 8;
    let named: Vec<_> =
        lacking.iter().map(|&c| format!("{c:?} (U+{:04X})", u32::from(c))).collect();
    Some(format!(
        "the font lacks {}: a character that is not in gfx/font/{page:02x}.png shows as a box",
        named.join(", ")
    ))
}
