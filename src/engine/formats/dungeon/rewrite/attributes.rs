//! Copies an old start tag, with only the attributes whose meaning has changed written anew.

use super::old::Old;
use super::value;
use crate::engine::formats::xml::Tag;
use crate::engine::keyword::Keyword;
use crate::engine::world::Effect;
use quick_xml::escape;
use std::borrow::Cow;

/// Writes the start tag up to its closing bracket, and returns where that was in the source.
pub fn merge(old: &Old<'_>, new: &Tag, level: usize, out: &mut String) -> usize {
    let (element, source) = (old.element, old.element.source().text());
    let was = |name| old.tag.as_ref().and_then(|tag| meaning(tag, name, old.level));
    let mut copied = element.name_span().end;
    *out += &source[old.start()..copied];
    for (name, _) in element.attributes() {
        let key_end = element.source().span_of(name).end;
        let quote = key_end + source[key_end..].find(['"', '\'']).unwrap_or(0);
        let length = source[quote + 1..].find(&source[quote..=quote]).unwrap_or(0);
        let end = quote + length + 2;
        match meaning(new, name, level) {
            now if now == was(name) && !old.faulty_attributes.contains(&name) => {
                *out += &source[copied..end]
            }
            Some(now) => {
                out.extend([&source[copied..=quote], &escape::escape(now), &source[quote..=quote]])
            }
            None => {}
        }
        copied = end;
    }
    for (name, now) in &new.attributes {
        let is_stated = old.tag.as_ref().is_some_and(|tag| value(tag, name) == Some(now));
        if !is_stated && element.attribute(name).is_none() {
            out.extend([" ", name, "=\"", &escape::escape(now), "\""]);
        }
    }
    copied
}

/// An attribute's value or, for the two whose usual value depends on something else, that value.
fn meaning<'t>(tag: &'t Tag, name: &str, level: usize) -> Option<Cow<'t, str>> {
    value(tag, name).map(Cow::Borrowed).or_else(|| match (tag.name, name) {
        ("button", "hand") => {
            Some(if value(tag, "item").is_some() { "full" } else { "any" }.into())
        }
        (link, "level") if Effect::from_word(link).is_some() => Some(level.to_string().into()),
        _ => None,
    })
}
