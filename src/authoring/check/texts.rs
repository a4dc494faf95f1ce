//! Warns of texts that would not show as their writers meant.

use crate::engine::art::Art;
use crate::engine::controls::{Control, braced_words};
use crate::engine::diagnostic::Report;
use crate::engine::formats::texts::TextEntry;
use crate::engine::keyword::{Keyword, nearest};
use crate::engine::pack::OverlaidPacks;

pub fn check(overlay: &OverlaidPacks, report: &mut Report) {
    for file in overlay.translations.iter().chain([&overlay.texts]).flat_map(|it| &it.files) {
        for (entry, _) in &file.entries {
            for message in warnings(&overlay.art, &entry.text).chain(changed_placeholders(entry)) {
                report.warning(&file.source, entry.span.clone(), message);
            }
        }
    }
}

/// Why a text would not show as its writer meant.
pub fn warnings(art: &Art, text: &str) -> impl Iterator<Item = String> {
    lacking_characters(art, text).into_iter().chain(misspelt_control(text))
}

/// A warning, if a text leaves out a placeholder of the one that it replaces, or adds a `{}`.
fn changed_placeholders(entry: &TextEntry) -> Option<String> {
    let (old, new) = (entry.replaced.as_ref().unwrap_or(&entry.id), &entry.text);
    let placeholders = |text| braced_words(text).map(|(_, word)| word.to_lowercase());
    let is_filled = |word: &String| word.is_empty() || Control::from_word(word).is_some();
    let [was, is]: [Vec<_>; 2] = [old, new].map(|text| placeholders(text).take(100).collect());
    let subjects = |words: &[String]| words.iter().filter(|word| word.is_empty()).count();
    // Only the game's own texts, such as SAY_DROP, have a fixed number.
    let is_the_games = entry.replaced.is_some() && entry.id.contains('_');
    if is_the_games && subjects(&is) > subjects(&was) && !new.is_empty() {
        return Some(format!(
            "this has more {{}} than the text that it replaces, '{old}', so one may show as it is"
        ));
    }
    let lost = was.iter().find(|word| is_filled(word) && !is.contains(word) && !new.is_empty())?;
    let unknown = is.iter().find(|word| !is_filled(word)).map(|word| format!("{{{word}}}"));
    let advice = unknown
        .or(["%s", "%d"].into_iter().find(|it| new.contains(it)).map(String::from))
        .map(|written| format!(": write {{{lost}}} in place of {written}"));
    let message = format!("this lacks the {{{lost}}} of the text that it replaces, '{old}'");
    misspelt_control(new).is_none().then(|| message + &advice.unwrap_or_default())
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
        "the font lacks {}: a character that is not in gfx/font/{page:02x}.png shows as a box, \
         unless the pack has a .ttf or .otf file with it in gfx/font",
        named.join(", ")
    ))
}
