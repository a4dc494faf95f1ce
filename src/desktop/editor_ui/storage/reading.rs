//! As much as can be read of a dungeon.xml.

use crate::desktop::editor_ui::problems::Problem;
use crate::engine::diagnostic::{Report, Source};
use crate::engine::formats::{dungeon, xml};
use crate::engine::grid::{Cell, Place};
use crate::engine::pack::file_names::DUNGEON;
use crate::engine::world::Dungeon;

pub struct Reading {
    /// Has a level.
    pub dungeon: Dungeon,
    pub source: Source,
    /// What the reader did not understand.
    pub problems: Vec<Problem>,
}

impl Reading {
    /// Fails, with the reason, only if there is no dungeon to be had from the bytes at all.
    pub fn of(bytes: &[u8]) -> Result<Self, String> {
        let source = xml::decode(DUNGEON, bytes).map_err(|fault| fault.brief())?;
        let document =
            xml::XmlDocument::parse(&source, "dungeon").map_err(|fault| fault.brief())?;
        let mut report = Report::default();
        let dungeon =
            dungeon::read(document.root(), &mut report).filter(|it| !it.levels.is_empty());
        report.sort();
        let dungeon = dungeon.ok_or_else(|| report.first_error())?;
        let places =
            if report.diagnostics().is_empty() { Vec::new() } else { places(document.root()) };
        let problems = report.diagnostics().iter().map(|fault| {
            let after = places.partition_point(|(at, _)| *at <= (fault.line, fault.column));
            Problem::in_file(fault, after.checked_sub(1).and_then(|index| places[index].1))
        });
        let problems = problems.collect();
        Ok(Self { dungeon, source, problems })
    }
}

/// The line and column at which each child of a level starts, and the cell that it names.
fn places(root: xml::Element<'_>) -> Vec<((usize, usize), Option<Place>)> {
    let mut places = Vec::new();
    for (index, level) in root.children().filter(|child| child.name() == "level").enumerate() {
        for thing in level.children() {
            let [x, y] = ["x", "y"].map(|name| thing.attribute(name)?.text.parse().ok());
            let place = x.zip(y).map(|(x, y)| Place::new(index, Cell::new(x, y)));
            places.push((root.source().position(thing.span().start), place));
        }
        places.push((root.source().position(level.span().end), None));
    }
    places
}
