//! Finds the part of dungeon.xml that a part of the dungeon was read from.

use super::FEATURE_TAGS;
use crate::engine::diagnostic::Span;
use crate::engine::formats::xml::Element;
use crate::engine::grid::{Cell, Corner, Place};
use crate::engine::keyword::Keyword;
use crate::engine::world::{DeviceKind, Effect, Name};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Start,
    Level,
    /// The cell's character in the grid.
    Terrain,
    Feature,
    Hole,
    Overlay(usize),
    Stack(Corner),
    Device(usize),
    /// A device, and one of its links.
    Link(usize, usize),
}

/// Something in a dungeon that a message is about.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub place: Place,
    pub part: Part,
    /// A name inside that part, and how many times the same name came before it there.
    pub name: Option<(Name, usize)>,
}

pub struct Locator<'a> {
    root: Element<'a>,
    levels: Vec<Element<'a>>,
    /// By their place, and whether they are devices.
    things: FxHashMap<(Place, bool), Vec<Element<'a>>>,
    /// For the part last searched, where each attribute value stands: a stack may be huge.
    values: Option<(Place, Part, FxHashMap<String, Vec<Span>>)>,
}

impl<'a> Locator<'a> {
    pub fn new(root: Element<'a>) -> Self {
        let levels: Vec<_> = root.children().filter(|child| child.name() == "level").collect();
        let mut things: FxHashMap<_, Vec<_>> = FxHashMap::default();
        let tags: Vec<_> = DeviceKind::all().iter().map(DeviceKind::tag).collect();
        for (index, level) in levels.iter().enumerate() {
            for thing in level.children() {
                if let [Some(x), Some(y)] =
                    ["x", "y"].map(|name| thing.attribute(name)?.text.parse().ok())
                {
                    let key = (Place::new(index, Cell::new(x, y)), tags.contains(&thing.name()));
                    things.entry(key).or_insert_with(|| Vec::with_capacity(1)).push(thing);
                }
            }
        }
        Self { root, levels, things, values: None }
    }

    pub fn span(&mut self, subject: &Subject) -> Span {
        let Subject { place, part, name } = subject;
        let elements = self.elements(*place, *part);
        let Some(first) = elements.first() else { return self.root.name_span() };
        if *part == Part::Terrain {
            let at = first.text().span.start + place.cell.x as usize;
            return at..at + 1;
        }
        let Some((name, earlier)) = name else { return first.name_span() };
        if !matches!(&self.values, Some((known, known_part, _)) if (known, known_part) == (place, part))
        {
            let mut values: FxHashMap<_, Vec<_>> = FxHashMap::default();
            let depth = if *part == Part::Level { 1 } else { usize::MAX };
            let inside = elements.iter().flat_map(|element| element.with_descendants()).take(depth);
            for (_, value) in inside.flat_map(Element::attributes) {
                values.entry(value.text.to_lowercase()).or_default().push(value.span);
            }
            self.values = Some((*place, *part, values));
        }
        let found = self
            .values
            .as_ref()
            .and_then(|(.., values)| values.get(&name.to_lowercase())?.get(*earlier));
        found.cloned().unwrap_or_else(|| first.name_span())
    }

    /// More than one only for a stack that is declared in several pieces.
    fn elements(&self, place: Place, part: Part) -> Vec<Element<'a>> {
        let things = self.things.get(&(place, false)).into_iter().flatten().copied();
        let named = |name: &'static str| move |element: &Element<'_>| element.name() == name;
        let device = |index: usize| self.things.get(&(place, true))?.get(index).copied();
        let level = self.levels.get(place.level).copied();
        let found = match part {
            Part::Start => self.root.children().find(named("start")),
            Part::Level => level,
            Part::Terrain => level
                .and_then(|level| level.children().find(named("grid")))
                .and_then(|grid| grid.children().filter(named("row")).nth(place.cell.y as usize)),
            Part::Feature => things.clone().find(|thing| FEATURE_TAGS.contains(&thing.name())),
            Part::Hole => things.clone().find(named("hole")),
            Part::Overlay(index) => things.clone().filter(named("overlay")).nth(index),
            Part::Device(index) => device(index),
            Part::Link(index, link) => device(index).and_then(|device| {
                device
                    .children()
                    .filter(|child| Effect::from_word(child.name()).is_some())
                    .nth(link)
            }),
            Part::Stack(corner) => {
                let corner_of =
                    |stack: &Element<'_>| Corner::from_word(&stack.attribute("corner")?.text);
                let on_corner =
                    |stack: &Element<'_>| corner_of(stack).unwrap_or(Corner::Nw) == corner;
                return things.filter(named("stack")).filter(on_corner).collect();
            }
        };
        found.into_iter().collect()
    }
}
