//! Places and values in a modder's terms.

use crate::engine::formats::xml::Tag;
use crate::engine::grid::Place;
use crate::engine::keyword::counted;
use crate::engine::world::Link;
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

/// Where an element has gone and how it was edited. Each form comes with its place in words.
pub fn move_and_edits((from, old): &(String, Tag), (to, new): &(String, Tag)) -> Vec<String> {
    (from != to).then(|| format!("moved to {to}")).into_iter().chain(edits(old, new)).collect()
}

pub fn link_edits(old: &[Link], new: &[Link]) -> Vec<String> {
    let named = |link: &Link| format!("link to {}", cell(link.target));
    if old.len() != new.len() {
        let only_in = |these: &[Link], those: &[Link], verb| {
            let only = these.iter().filter(|link| !those.contains(link));
            Vec::from_iter(only.map(|link| format!("{} {verb}", named(link))))
        };
        let edits = [only_in(old, new, "removed"), only_in(new, old, "added")].concat();
        let count = changed("links", old.len(), new.len());
        return if edits.is_empty() { vec![count] } else { edits };
    }
    let fields = |&Link { effect, when, target, side, input, delay }: &Link| {
        [
            ("effect", effect.to_string()),
            ("when", when.to_string()),
            ("target", cell(target)),
            ("side", side.map_or("any".into(), |side| side.to_string())),
            ("input", input.to_string()),
            ("delay", delay.to_string()),
        ]
    };
    let edits = old.iter().zip(new).flat_map(|(was, is)| {
        let differing = fields(was).into_iter().zip(fields(is)).filter(|(from, to)| from != to);
        differing
            .map(|((name, from), (_, to))| format!("{}: {}", named(was), changed(name, from, to)))
    });
    edits.collect()
}

/// The attributes and the text that differ between two forms of one element, but for its place.
fn edits(old: &Tag, new: &Tag) -> Vec<String> {
    let value = |tag: &Tag, name: &str| {
        let found = tag.attributes.iter().find(|(known, _)| *known == name);
        found.map_or("the default".into(), |(_, value)| shortened(value))
    };
    let mut names: Vec<_> = old.attributes.iter().chain(&new.attributes).map(|it| it.0).collect();
    names.sort_unstable();
    names.dedup();
    names.retain(|name| !["x", "y", "side"].contains(name) && value(old, name) != value(new, name));
    let attributes = names.iter().map(|name| changed(name, value(old, name), value(new, name)));
    let text =
        (old.text != new.text).then(|| changed("text", quoted(&old.text), quoted(&new.text)));
    attributes.chain(text).collect()
}
