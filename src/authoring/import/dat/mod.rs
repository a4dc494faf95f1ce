//! The file as plain data, in the original's own terms.

mod bytes;
mod compressed;
mod extended;
mod maps;
mod refusal;
mod sections;
mod text;
mod things;

pub use maps::{DatMap, Square, SquareKind};
pub use things::{Group, Record, Sensor};

use super::notes::{LeftOut, Notes};
use crate::engine::grid::{Cell, Place, Pose};
use anyhow::{Result, ensure};
use bytes::{ByteOrder, bits};
use extended::Extensions;
use sections::Sections;
use things::Lists;

/// Valid files have no item of an unknown kind and no text without an end. Skullkeep has hundreds.
const FAULTS_OF_ANOTHER_GAME: usize = 12;

pub struct Dat {
    /// Feeds the choice of random ornaments.
    pub seed: u16,
    pub start: Pose,
    pub maps: Vec<DatMap>,
}

pub fn read(file: &[u8], notes: &mut Notes) -> Result<Dat> {
    let expanded = compressed::expand(file)?;
    let (extensions, body) = Extensions::split(&expanded)?;
    let sections = find_sections(body, &extensions)?;
    if sections.checksum_matches == Some(false) {
        notes.warnings.push("the checksum is wrong, so the file may be damaged".into());
    }
    notes.leave_out(LeftOut::Script, extensions.scripts);
    let mut lists = Lists::new(&sections, &extensions);
    let maps = maps::read(&sections, &mut lists, notes);
    ensure!(
        lists.foreign < FAULTS_OF_ANOTHER_GAME,
        "it looks like a dungeon of Dungeon Master II (Skullkeep), whose format is different, or \
         is badly damaged: {} of its items and texts mean nothing in Dungeon Master",
        lists.foreign
    );
    let start = sections.header.word(8);
    let cell = Cell::new(bits(start, 0..=4).into(), bits(start, 5..=9).into());
    let start = Place::new(0, cell).facing(super::facing(bits(start, 10..=11)));
    Ok(Dat { seed: sections.header.word(0), start, maps })
}

/// Nothing marks the byte order, but only the right one accounts for the file's length.
fn find_sections<'a>(body: &'a [u8], extensions: &Extensions) -> Result<Sections<'a>> {
    let fits = [ByteOrder::Little, ByteOrder::Big]
        .into_iter()
        .filter_map(|order| Sections::split(body, order, extensions));
    fits.max_by_key(|sections| sections.checksum_matches)
        .ok_or_else(|| refusal::explain(body, extensions))
}
