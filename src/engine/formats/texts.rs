//! texts.xml

use super::xml::{Fields, Tag, Value, XmlDocument};
use crate::engine::diagnostic::{Report, Source, Span};
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

pub struct TextEntry {
    pub id: String,
    pub id_span: Span,
    /// Empty to clear the text of an earlier pack.
    pub text: String,
    pub span: Span,
    /// The text that it takes the place of, once it has been laid over one.
    pub replaced: Option<String>,
}

/// None if the file is not well-formed.
pub fn read(source: &Source, report: &mut Report) -> Option<Vec<TextEntry>> {
    let document = XmlDocument::parse(source, "texts").map_err(|fault| report.push(fault)).ok()?;
    let (mut entries, mut ids) = (Vec::new(), Ids::default());
    for element in document.root().children() {
        if element.name() != "text" {
            element.warn_unknown(&["text"], report);
            continue;
        }
        let mut fields = Fields::new(element, report);
        fields.require(&["id"]);
        if let Some(id) = fields.value("id").filter(|id| ids.is_new(id, &mut fields)) {
            let Value { text, span } = element.leaf_text(fields.report);
            // The font has "é", and not "e" followed by an accent.
            let (id_span, id) = (id.span, id.text.nfc().collect());
            entries.push(TextEntry {
                id,
                id_span,
                text: text.nfc().collect(),
                span,
                replaced: None,
            });
        }
    }
    Some(entries)
}

pub fn write<'a>(texts: impl IntoIterator<Item = (&'a String, &'a String)>) -> String {
    let entries = texts.into_iter().map(|(id, text)| Tag::new("text").with("id", id).text(text));
    Tag::new("texts").children(entries).to_document()
}

/// The ids that one file has declared so far, and where.
#[derive(Default)]
pub(super) struct Ids(FxHashMap<String, usize>);

impl Ids {
    /// Reports the id if it is a duplicate.
    pub fn is_new(&mut self, id: &Value<'_>, fields: &mut Fields<'_, '_>) -> bool {
        let first = *self.0.entry(id.text.to_string()).or_insert(id.span.start);
        if first != id.span.start {
            let (line, _) = fields.element.source().position(first);
            fields.error(
                id.span.clone(),
                format!("duplicate id '{}': it is already on line {line}", id.text),
            );
        }
        first == id.span.start
    }
}
