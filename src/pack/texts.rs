//! Lays the packs' texts over each other.

use super::file_names::TEXTS;
use super::load::Layers;
use crate::art::Art;
use crate::controls::{Control, braced_words};
use crate::diagnostic::{Report, Source, Span};
use crate::formats;
use crate::keyword::{Keyword, nearest};
use crate::world::Registry;

pub struct Outcome {
    /// False if a file could not be read.
    pub is_whole: bool,
    /// Each mod's file, with those of its ids that no earlier pack has.
    pub new_ids: Vec<(Source, Vec<(String, Span)>)>,
}

pub fn overlay(
    layers: &Layers,
    art: &Art,
    registry: &mut Registry,
    report: &mut Report,
) -> Outcome {
    let mut outcome = Outcome { is_whole: true, new_ids: Vec::new() };
    for (index, (layer, is_checked)) in layers.iter().enumerate() {
        let Some(source) = layer.xml(TEXTS, report) else { continue };
        let source = source.map_err(|fault| report.push(fault)).ok();
        let entries = source.as_ref().and_then(|source| formats::texts::read(source, report));
        let Some((source, entries)) = source.zip(entries) else {
            outcome.is_whole = false;
            continue;
        };
        let mut new_ids = Vec::new();
        for entry in entries {
            if is_checked {
                for message in warnings(art, &entry.text) {
                    report.warning(&source, entry.span.clone(), message);
                }
            }
            if index > 0 && !registry.texts.contains_key(&entry.id) {
                new_ids.push((entry.id.clone(), entry.id_span));
            }
            if entry.text.is_empty() {
                registry.texts.remove(&entry.id);
            } else {
                registry.texts.insert(entry.id, entry.text);
            }
        }
        outcome.new_ids.push((source, new_ids));
    }
    outcome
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
