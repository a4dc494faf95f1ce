//! Turns a DUNGEON.DAT of Dungeon Master or Chaos Strikes Back into a dungeon.

mod dat;
mod faces;
mod floors;
mod here;
mod notes;
mod numbering;
mod sensors;
mod squares;
#[cfg(test)]
mod tests;
mod wiring;

pub use notes::Notes;

use crate::engine::grid::{Facing, Place, Pose};
use crate::engine::world::Dungeon;
use anyhow::{Context, Result};

/// Far more than the format's 16-bit counts can describe.
pub const FILE_BYTES: u64 = 32 << 20;

pub struct Imported {
    pub dungeon: Dungeon,
    pub notes: Notes,
}

/// Fails with the reason why the bytes are not a dungeon that can be read.
pub fn import(bytes: &[u8]) -> Result<Imported> {
    let mut notes = Notes::default();
    let dat = dat::read(bytes, &mut notes)?;
    let levels = (0..dat.maps.len()).map(|index| squares::level(&dat, index, &mut notes)).collect();
    // Saves are filed under the name, and most of these files have the same sizes of level.
    let name = format!("DUNGEON.DAT {:08x}", fingerprint(bytes));
    let mut dungeon = Dungeon { name, active_items: false, start: dat.start, levels };
    squares::open_ceilings(&mut dungeon);
    wiring::tidy(&dat, &mut dungeon, &mut notes);
    dungeon.start = standing_start(&dungeon, &mut notes)?;
    Ok(Imported { dungeon, notes })
}

/// FNV-1a.
fn fingerprint(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811C_9DC5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The file's start or, if that is in a wall, the nearest floor.
fn standing_start(dungeon: &Dungeon, notes: &mut Notes) -> Result<Pose> {
    let Pose { cell: wanted, facing, .. } = dungeon.start;
    let nearest = dungeon.levels.iter().enumerate().find_map(|(index, level)| {
        let open = level.cells().filter(|&cell| !level.is_rock(cell));
        let cell = open.min_by_key(|cell| (cell.x - wanted.x).abs() + (cell.y - wanted.y).abs())?;
        Some(Place::new(index, cell))
    });
    let place = nearest.context("its maps are solid rock, with nowhere to stand")?;
    if place != dungeon.start.place() {
        notes.warn(dungeon.start.place(), format!("the start is in a wall: moved to {place}"));
    }
    Ok(place.facing(facing))
}

/// A direction or a face, as the file numbers them.
fn facing(number: impl Into<usize>) -> Facing {
    Facing::ALL[number.into() % 4]
}
