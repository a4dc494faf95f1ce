//! The old file as a tree: each element with its meaning and the comments round it.

use super::super::read_things::read_onto;
use super::super::write::{dungeon_tag, grid_tag, level_tag, site_tags, start_tag};
use crate::engine::diagnostic::Report;
use crate::engine::formats::xml::{Element, Tag};
use crate::engine::grid::Place;
use crate::engine::world::{Dungeon, Level};
use quick_xml::{Reader, events::Event};
use std::collections::BTreeSet;

/// The line and column of each error in the old file.
pub type Errors = BTreeSet<(usize, usize)>;

pub struct Old<'a> {
    pub element: Element<'a>,
    /// What would be written for it. None for an element that means nothing to the reader.
    pub tag: Option<Tag>,
    /// It has errors, and so no tag.
    pub is_faulty: bool,
    /// Of a level, the attributes that have errors.
    pub faulty_attributes: Vec<&'a str>,
    /// The level that it is, or is on.
    pub level: usize,
    pub children: Vec<Old<'a>>,
    /// The text between it and what comes before.
    pub before: &'a str,
    /// A comment that follows it on its line.
    pub note: &'a str,
    /// The text between its last child and its end tag.
    pub tail: &'a str,
}

impl<'a> Old<'a> {
    /// `dungeon` is what was read from `root`.
    pub fn of_dungeon(root: Element<'a>, dungeon: &Dungeon, errors: &Errors) -> Self {
        let mut levels = dungeon.levels.iter().enumerate();
        let children = root.children().map(|child| match child.name() {
            "start" if has_error(child, errors) => Self::faulty(child),
            "start" => Self::new(child, Some(start_tag(dungeon.start)), 0),
            "level" if let Some((index, level)) = levels.next() => {
                Self::of_level(child, index, level, errors)
            }
            _ => Self::new(child, None, 0),
        });
        Self::with_children(root, Some(dungeon_tag(dungeon)), 0, children.collect())
    }

    fn of_level(element: Element<'a>, index: usize, level: &Level, errors: &Errors) -> Self {
        let (mut report, mut grid) = (Report::default(), Some(grid_tag(level)));
        let children = element.children().map(|child| {
            if child.name() == "grid" && grid.is_some() {
                return Self::new(child, grid.take(), index);
            }
            if has_error(child, errors) {
                return Self::faulty(child);
            }
            let mut alone = Level::new("", 0, 0);
            read_onto(child, index, &mut alone, &mut report);
            let site = alone.sites().pop();
            let tag = site.and_then(|(cell, site)| site_tags(Place::new(index, cell), site).pop());
            Self::new(child, tag, index)
        });
        let faulty = element
            .attributes()
            .filter(|(_, value)| errors.contains(&element.source().position(value.span.start)));
        let old = Self::with_children(element, Some(level_tag(level)), index, children.collect());
        Self { faulty_attributes: faulty.map(|(name, _)| name).collect(), ..old }
    }

    fn faulty(element: Element<'a>) -> Self {
        Self { is_faulty: true, ..Self::new(element, None, 0) }
    }

    fn new(element: Element<'a>, tag: Option<Tag>, level: usize) -> Self {
        // A row that is ragged, or has a stray character, differs from any that will be written.
        let tag =
            tag.map(|tag| if tag.name == "row" { tag.text(&element.text().text) } else { tag });
        // Children of one name are read in order, so the last of each name go together.
        let mut unpaired: Vec<&Tag> = tag.iter().flat_map(|tag| &tag.children).collect();
        let elements: Vec<_> = element.children().collect();
        let children = elements.into_iter().rev().map(|child| {
            let index = unpaired.iter().rposition(|tag| tag.name == child.name());
            Self::new(child, index.map(|index| unpaired.remove(index).clone()), level)
        });
        let mut children: Vec<_> = children.collect();
        children.reverse();
        Self::with_children(element, tag, level, children)
    }

    fn with_children(
        element: Element<'a>,
        tag: Option<Tag>,
        level: usize,
        mut children: Vec<Self>,
    ) -> Self {
        let (text, content) = (element.source().text(), element.content_span());
        let mut at = content.start;
        for child in &mut children {
            let span = child.element.span();
            child.before = &text[at..span.start];
            child.note = leading_note(&text[span.end..content.end]);
            at = span.end + child.note.len();
        }
        let tail = &text[at..content.end];
        Self {
            element,
            tag,
            is_faulty: false,
            faulty_attributes: Vec::new(),
            level,
            children,
            before: "",
            note: "",
            tail,
        }
    }

    pub fn start(&self) -> usize {
        self.element.span().start
    }

    /// The white space that starts its line, if nothing else comes before it there.
    pub fn indent(&self) -> Option<&'a str> {
        let (_, indent) = self.before.rsplit_once(['\n', '\r'])?;
        indent.trim().is_empty().then_some(indent)
    }
}

fn has_error(element: Element<'_>, errors: &Errors) -> bool {
    let (source, span) = (element.source(), element.span());
    !errors.is_empty()
        && errors.range(source.position(span.start)..source.position(span.end)).next().is_some()
}

fn leading_note(text: &str) -> &str {
    let rest = text.trim_start_matches([' ', '\t']);
    let length = rest.strip_prefix("<!--").and_then(|comment| comment.find("-->"));
    length.map_or("", |length| &text[..text.len() - rest.len() + length + "<!---->".len()])
}

/// The comments in some text that lies between elements.
pub fn comments(text: &str) -> impl Iterator<Item = &str> {
    let mut reader = Reader::from_str(text);
    std::iter::from_fn(move || {
        loop {
            let start = reader.buffer_position() as usize;
            match reader.read_event().ok()? {
                Event::Comment(_) => return text.get(start..reader.buffer_position() as usize),
                Event::Eof => return None,
                _ => {}
            }
        }
    })
}
