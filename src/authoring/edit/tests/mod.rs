mod commands;
mod properties;

use super::{Aim, Document};
use crate::engine::diagnostic::{Report, Source};
use crate::engine::formats::{dungeon, xml};
use crate::engine::world::Dungeon;

fn read(text: &str) -> Dungeon {
    let (source, mut report) = (Source::new("dungeon.xml", text), Report::default());
    let dungeon =
        dungeon::read(xml::XmlDocument::parse(&source, "dungeon").unwrap().root(), &mut report);
    assert!(!report.has_errors(), "{report}");
    dungeon.unwrap()
}

/// Each level is its rows, apart by spaces, and the XML of what is on it. The start is 0,1,1.
fn document(levels: &[(&str, &str)]) -> Document {
    let levels = levels.iter().map(|(rows, things)| {
        let rows: String = rows.split(' ').map(|row| format!("<row>{row}</row>")).collect();
        format!("<level><grid>{rows}</grid>{things}</level>")
    });
    let levels: String = levels.collect();
    Document::new(read(&format!("<dungeon><start x='1' y='1'/>{levels}</dungeon>")))
}

fn at(x: f64, y: f64) -> Aim {
    Aim { level: 0, point: [x, y] }
}
