//! Reads the dungeon, its levels and their grids.

use super::{VERSION, read_things};
use crate::engine::diagnostic::Report;
use crate::engine::formats::xml::{Element, Fields, Value};
use crate::engine::grid::{Cell, Facing, Place, Pose};
use crate::engine::limits;
use crate::engine::world::{Dungeon, Level, Terrain};

/// Reads as much as it can from the `<dungeon>` element. None if that is too little to check further.
pub fn read(root: Element<'_>, report: &mut Report) -> Option<Dungeon> {
    let mut fields = Fields::new(root, report);
    let name = fields.value("name").map(|name| name.text.into()).unwrap_or_default();
    let active_items = fields.flag("active_items").unwrap_or(false);
    if let Some(version) =
        fields.value("version").filter(|version| !matches!(&*version.text, "1" | "1.0"))
    {
        let message = format!(
            "this Flagstone reads dungeon version {VERSION}, not '{}': it may need an upgrade",
            version.text
        );
        fields.error(version.span, message);
        return None;
    }
    drop(fields);
    let (mut levels, mut starts, mut cells) = (Vec::new(), Vec::new(), 0);
    for child in root.children() {
        match child.name() {
            "start" => starts.push(child),
            "level" if levels.len() == limits::LEVELS => {
                report.error(
                    root.source(),
                    child.name_span(),
                    format!("more levels than the limit of {}", limits::LEVELS),
                );
                return None;
            }
            "level" => levels.push(read_bare_level(child, &mut cells, report)?),
            _ => child.warn_unknown(&["start", "level"], report),
        }
    }
    let things = root.children().flat_map(Element::children);
    if let Some(extra) = things.filter(|it| it.name() == "creature").nth(limits::CREATURES) {
        let message = format!("more creatures than the limit of {}", limits::CREATURES);
        report.error(root.source(), extra.name_span(), message);
        return None;
    }
    // Things take most of the time and memory, so they wait until no level is past a limit.
    let elements = root.children().filter(|child| child.name() == "level");
    for (index, (level, element)) in levels.iter_mut().zip(elements).enumerate() {
        let mut finished: [Option<Cell>; 2] = [None; 2];
        for child in element.children().filter(|child| child.name() != "grid") {
            let cell = read_things::read_onto(child, index, level, report);
            if cell != finished[1] {
                // Large levels repeat themselves.
                finished[0]
                    .zip(finished[1])
                    .inspect(|&(earlier, last)| level.share_site(last, earlier));
                finished = [finished[1], cell];
            }
        }
    }
    if levels.is_empty() {
        report.error(root.source(), root.name_span(), "the dungeon has no <level>");
    }
    if let Some(second) = starts.get(1) {
        report.error(root.source(), second.name_span(), "the dungeon already has a <start>");
    }
    let start = match starts.first() {
        Some(&start) => read_start(start, report),
        None => {
            let example = r#"<start level="0" x="1" y="1" facing="north"/>"#;
            report.error(
                root.source(),
                root.name_span(),
                format!("the dungeon needs a start, as in {example}"),
            );
            None
        }
    };
    // A stand-in for a start that was reported lets the rest be checked.
    let start = start.or_else(|| {
        let first = levels.first()?;
        Some(Place::new(0, first.cells().find(|&cell| !first.is_rock(cell))?).facing(Facing::North))
    })?;
    Some(Dungeon { name, active_items, start, levels })
}

fn read_start(element: Element<'_>, report: &mut Report) -> Option<Pose> {
    let mut fields = Fields::new(element, report);
    let facing = fields.keyword("facing").unwrap_or(Facing::North);
    Some(read_things::place(&mut fields, 0)?.facing(facing))
}

/// A level with nothing on its grid. None if it is past a limit.
fn read_bare_level(element: Element<'_>, cells: &mut usize, report: &mut Report) -> Option<Level> {
    let mut grids = element.children().filter(|child| child.name() == "grid");
    let rows = grids.next().map(|grid| read_rows(grid, report)).unwrap_or_default();
    let mut fields = Fields::new(element, report);
    let name = fields.value("name").map(|name| read_things::words(&name)).unwrap_or_default();
    let walls = read_things::picture(&mut fields, "walls");
    let light = fields.number("light", 0..=100);
    let ambient = fields.parsed("ambient", str::parse);
    if let Some(second) = grids.next() {
        fields.error(second.name_span(), "this level already has a <grid>");
    }
    let (width, height) = (usual_width(&rows), rows.len());
    if width == 0 {
        fields.error(
            element.name_span(),
            "the level needs a <grid> of <row>s, with # for wall and . for floor",
        );
    }
    *cells += width * height;
    if width.max(height) > limits::LEVEL_SIDE {
        let side = limits::LEVEL_SIDE;
        fields.error(
            element.name_span(),
            format!("the level is larger than the limit of {side}x{side} cells"),
        );
        return None;
    }
    if *cells > limits::CELLS {
        fields.error(
            element.name_span(),
            format!("the levels have more cells in all than the limit of {}", limits::CELLS),
        );
        return None;
    }
    let mut level = Level::new(name, width, height);
    level.walls = walls.unwrap_or(level.walls);
    level.light = light.unwrap_or(level.light);
    level.ambient = ambient;
    for (y, row) in rows.iter().enumerate() {
        read_row(row, y, &mut level, &mut fields);
    }
    Some(level)
}

/// At most one row more than the limit allows.
fn read_rows<'a>(grid: Element<'a>, report: &mut Report) -> Vec<Value<'a>> {
    let mut rows = Vec::new();
    for child in grid.children() {
        match child.name() {
            "row" if rows.len() > limits::LEVEL_SIDE => break,
            "row" => rows.push(child.leaf_text(report)),
            _ => child.warn_unknown(&["row"], report),
        }
    }
    rows
}

/// The width that most rows have, so that the odd one out is the one reported.
fn usual_width(rows: &[Value<'_>]) -> usize {
    let widths: Vec<usize> = rows.iter().map(|row| row.text.chars().count()).collect();
    let share = |width: &&usize| widths.iter().filter(|other| other == width).count();
    widths.iter().rev().max_by_key(share).copied().unwrap_or(0)
}

fn read_row(row: &Value<'_>, y: usize, level: &mut Level, fields: &mut Fields<'_, '_>) {
    let (mut length, mut reported) = (0, false);
    for (x, (offset, symbol)) in row.text.char_indices().enumerate() {
        length = x + 1;
        let terrain = Terrain::ALL.into_iter().find(|terrain| terrain.symbol() == symbol);
        if terrain.is_none() && !std::mem::replace(&mut reported, true) {
            let at = row.span.start + offset;
            fields.error(
                at..at + 1,
                format!("unknown cell '{symbol}': use # for wall, . for floor or ~ for water"),
            );
        }
        level.set_terrain(Cell::new(x as i32, y as i32), terrain.unwrap_or(Terrain::Floor));
    }
    if length != level.width() {
        let message = format!(
            "ragged grid: this row is {length} cells wide, but the other rows are {}",
            level.width()
        );
        fields.error(row.span.clone(), message);
    }
}
