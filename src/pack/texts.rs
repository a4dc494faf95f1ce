//! Lays the packs' texts over each other.

use super::layer::TEXTS;
use super::load::Layers;
use crate::art::Art;
use crate::diagnostic::Report;
use crate::formats;
use crate::world::Registry;

/// False if a file could not be read.
pub fn overlay(layers: &Layers, art: &Art, registry: &mut Registry, report: &mut Report) -> bool {
    let mut is_whole = true;
    for (layer, is_checked) in layers.iter() {
        let Some(source) = layer.xml(TEXTS, report) else { continue };
        let source = source.map_err(|fault| report.push(fault)).ok();
        let entries = source.as_ref().and_then(|source| formats::texts::read(source, report));
        let Some((source, entries)) = source.zip(entries) else {
            is_whole = false;
            continue;
        };
        for entry in entries {
            if is_checked && let Some(message) = lacking_characters(art, &entry.text) {
                report.warning(&source, entry.span, message);
            }
            if entry.text.is_empty() {
                registry.texts.remove(&entry.id);
            } else {
                registry.texts.insert(entry.id, entry.text);
            }
        }
    }
    is_whole
}

/// A warning, if the font cannot draw all of a text.
pub fn lacking_characters(art: &Art, text: &str) -> Option<String> {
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
