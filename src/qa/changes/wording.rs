//! Places and values in a modder's terms.

use crate::engine::formats::xml::Tag;
use crate::engine::grid::Place;
use crate::engine::keyword::counted;
use std::fmt::Display;

pub fn cell(place: Place) -> String {
    format!("level {} cell {}", place.level, place.cell)
}

/// A corner or a side of a cell.
pub fn part_of(place: Place, part: impl Display) -> String {
    format!("{} {part}", cell(place))
}

/// The first of some things, and how many more there are.
pub fn first_of(first: &str, count: usize, noun: &str) -> String {
    match count {
        0 | 1 => first.into(),
        _ => format!("{first} and {}", counted(count - 1, &format!("other {noun}"))),
    }
}

pub fn shortened(text: &str) -> String {
    const LONGEST: usize = 60;
    let end = text.char_indices().nth(LONGEST);
    end.map_or(text.into(), |(end, _)| format!("{}…", &text[..end])).replace('\n', " ")
}

pub fn changed(field: &str, old: impl Display, new: impl Display) -> String {
    format!("{field} changed from {old} to {new}")
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}

/// The attributes and the text that differ between two forms of one element.
pub fn edits(old: &Tag, new: &Tag) -> Vec<String> {
    let value = |tag: &Tag, name: &str| {
        let found = tag.attributes.iter().find(|(known, _)| *known == name);
        found.map_or("the default".into(), |(_, value)| shortened(value))
    };
    let mut names: Vec<_> = old.attributes.iter().chain(&new.attributes).map(|it| it.0).collect();
    names.sort_unstable();
    names.dedup();
    names.retain(|name| value(old, name) != value(new, name));
    let attributes = names.iter().map(|name| changed(name, value(old, name), value(new, name)));
    let text =
        (old.text != new.text).then(|| changed("text", quoted(&old.text), quoted(&new.text)));
    attributes.chain(text).collect()
}
