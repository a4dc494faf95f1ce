//! Turns a DUNGEON.DAT of Dungeon Master or Chaos Strikes Back into a dungeon.

mod bestiary;
mod champions;
mod dat;
mod faces;
mod floors;
mod graphics;
mod groups;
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
use crate::engine::pack::{Files, Pack, file_names::CREATURES};
use crate::engine::world::Dungeon;
use anyhow::{Context, Result};
use numbering::Wardrobe;

/// Far more than the format's 16-bit counts can describe.
pub const FILE_BYTES: u64 = 32 << 20;

/// An imported dungeon's name begins so.
pub const NAME: &str = "DUNGEON.DAT";

pub struct Imported {
    pub dungeon: Dungeon,
    /// The whole pack, with that dungeon.
    pub files: Files,
    pub notes: Notes,
}

#[cfg(feature = "editor")]
impl Imported {
    /// For the editor, which saves no creatures.xml.
    pub fn with_built_in_creatures(mut self) -> Dungeon {
        for place in Vec::from_iter(self.dungeon.sites().map(|(place, _)| place)) {
            self.dungeon.levels[place.level].edit_site(place.cell, |site| {
                site.devices.iter_mut().for_each(groups::replace_by_ours)
            });
        }
        self.dungeon
    }
}

/// Why an import has failed, by the file that is at fault.
#[derive(Debug)]
pub enum Unreadable {
    Dungeon(anyhow::Error),
    Graphics(anyhow::Error),
}

/// With our own art. Fails with the reason why the bytes are not a dungeon that can be read.
pub fn import(bytes: &[u8]) -> Result<Imported> {
    let (dungeon, notes) = read_dungeon(bytes, Wardrobe::Ours)?;
    let mut files = Pack::files_of(&dungeon);
    files.push((
        CREATURES.into(),
        bestiary::creatures_xml(&bestiary::BEASTS, Wardrobe::Ours, &|_| false).into(),
    ));
    Ok(Imported { dungeon, files, notes })
}

/// With the art, the sounds and the names of a GRAPHICS.DAT.
pub fn import_dressed(bytes: &[u8], art: &[u8]) -> Result<Imported, Unreadable> {
    let (dungeon, notes) = read_dungeon(bytes, Wardrobe::Original).map_err(Unreadable::Dungeon)?;
    let dress = || {
        let art = graphics::ArtFile::read(art)?;
        let layout = graphics::Layout::read(&art)?;
        let mut files = graphics::dress(&art, &layout, &dungeon)?;
        let has_sound =
            |name: &str| files.iter().any(|(path, _)| *path == format!("sounds/{name}.wav"));
        let creatures = bestiary::creatures_xml(&layout.beasts, Wardrobe::Original, &has_sound);
        files.push((CREATURES.into(), creatures.into()));
        Ok([files, Pack::files_of(&dungeon)].concat())
    };
    Ok(Imported { files: dress().map_err(Unreadable::Graphics)?, dungeon, notes })
}

fn read_dungeon(bytes: &[u8], wardrobe: Wardrobe) -> Result<(Dungeon, Notes)> {
    let mut notes = Notes::default();
    let dat = dat::read(bytes, &mut notes)?;
    let levels = (0..dat.maps.len())
        .map(|index| squares::level(&dat, wardrobe, index, &mut notes))
        .collect();
    // Saves are filed under the name, and most of these files have the same sizes of level. A save
    // names its pictures, so those of one wardrobe are no use with the other.
    let dressed = if wardrobe == Wardrobe::Original { " with its art" } else { "" };
    let name = format!("{NAME} {:08x}{dressed}", fingerprint(bytes));
    let mut dungeon = Dungeon { name, active_items: false, start: dat.start, levels };
    squares::open_ceilings(&mut dungeon);
    wiring::tidy(&dat, wardrobe, &mut dungeon, &mut notes);
    wiring::do_without_spells(&mut dungeon);
    groups::end_with_lord_chaos(&mut dungeon);
    dungeon.start = standing_start(&dungeon, &mut notes)?;
    Ok((dungeon, notes))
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
