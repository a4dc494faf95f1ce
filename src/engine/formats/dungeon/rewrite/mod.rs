//! Writes a dungeon over the file that it came from, changing as little of that file as it can.
//!
//! Each old element is given the [`Tag`] that would be written for it (`old`), paired with a tag of
//! the new dungeon (`pairing`), and copied with only the differences between the two (`merge`).

mod attributes;
mod merge;
mod old;
mod pairing;
#[cfg(test)]
mod tests;

use super::write::{dungeon_tag, grid_tag, level_tag, site_tags, start_tag};
use crate::engine::diagnostic::{Report, Source};
use crate::engine::formats::xml::{DECLARATION, Tag, XmlDocument};
use crate::engine::grid::Place;
use crate::engine::world::Dungeon;
use old::Old;

/// Which level of the old file a level was, and how far its cells have moved east and south since.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lineage {
    pub level: usize,
    pub shift: (i32, i32),
}

/// `lineage` has an entry for each of the dungeon's levels: None for one that is new.
///
/// An element with errors becomes a comment. None if the result would not read back as `dungeon`.
pub fn rewrite(old: &Source, dungeon: &Dungeon, lineage: &[Option<Lineage>]) -> Option<String> {
    let document = XmlDocument::parse(old, "dungeon").ok()?;
    let mut report = Report::default();
    let was = super::read(document.root(), &mut report)?;
    let errors = report.errors().map(|error| (error.line, error.column)).collect();
    let root = Old::of_dungeon(document.root(), &was, &errors);
    let span = document.root().span();
    let text = declared_as_utf8(&old.text()[..span.start])
        + &merge::merged(&root, &tree(dungeon), lineage)
        + &old.text()[span.end..];
    let written = Source::new(old.name(), text);
    let read_back = read_sound(&XmlDocument::parse(&written, "dungeon").ok()?)?;
    (read_back == *dungeon).then(|| written.text().into())
}

fn read_sound(document: &XmlDocument<'_>) -> Option<Dungeon> {
    let mut report = Report::default();
    super::read(document.root(), &mut report).filter(|_| !report.has_errors())
}

fn tree(dungeon: &Dungeon) -> Tag {
    let levels = dungeon.levels.iter().enumerate().map(|(index, level)| {
        let sites = level.sites().into_iter();
        let things = sites.flat_map(|(cell, site)| site_tags(Place::new(index, cell), site));
        level_tag(level).children([grid_tag(level)]).children(things)
    });
    dungeon_tag(dungeon).children([start_tag(dungeon.start)]).children(levels)
}

/// What comes before the root element, without a claim to any other encoding.
fn declared_as_utf8(prolog: &str) -> String {
    let declared =
        prolog.trim_start().strip_prefix("<?xml ").and_then(|rest| rest.split_once("?>"));
    match declared.map(|(declaration, rest)| (declaration.to_lowercase(), rest)) {
        Some((declaration, rest))
            if declaration.contains("encoding") && !declaration.contains("utf-8") =>
        {
            DECLARATION.trim_end().to_string() + rest
        }
        _ => prolog.into(),
    }
}

fn value<'t>(tag: &'t Tag, name: &str) -> Option<&'t str> {
    tag.attributes.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
}
