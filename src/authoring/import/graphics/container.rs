//! The file's numbered entries, and which edition it is of.

use super::packing;
use anyhow::{Context, Result, bail, ensure};
use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edition {
    /// Fan files too.
    Atari,
    Pc,
}

pub struct ArtFile<'a> {
    pub(super) edition: Edition,
    /// Each as it is stored, with its expanded length.
    entries: Vec<(&'a [u8], usize)>,
}

/// What a file is, with its count of entries if it can be read.
fn identify(file: &[u8]) -> Result<(Edition, usize)> {
    let other = match *file {
        [0x02, 0x33, ..] => return Ok((Edition::Atari, 563)),
        [0x01, 0x80, low, high, ..] => match u16::from_le_bytes([low, high]) {
            count @ (713 | 748) => return Ok((Edition::Pc, count.into())),
            10 => bail!("it is SONG.DAT, the PC game's music: the art is in GRAPHICS.DAT"),
            _ => "the PC-98 or FM Towns edition",
        },
        [0x02, 0x3F, ..] => "the Amiga edition 2",
        [0x3F, 0x02, ..] => "the Apple IIGS or FM Towns edition",
        [0x80, 0x01, ..] => "the Amiga edition 3 or the X68000 edition",
        [0x05, 0x80, ..] | [0x80, 0x05, ..] => "Dungeon Master II",
        [b'C', b'S', b'B', b'g', ..] => {
            bail!("it is CSBWin's CSBgraphics.dat, which only adds to the graphics.dat beside it")
        }
        _ => bail!("it is not a GRAPHICS.DAT of any known edition"),
    };
    bail!(
        "it is the art of {other}: only that of the Atari ST, CSBWin and the PC's 3.4 can be read"
    )
}

impl<'a> ArtFile<'a> {
    pub fn read(file: &'a [u8]) -> Result<Self> {
        const TRUNCATED: &str = "it is truncated: it ends before all that its header lists";
        let (edition, count) = identify(file)?;
        let (start, tables) = if edition == Edition::Pc { (4, 4) } else { (2, 2) };
        let (header, mut rest) =
            file.split_at_checked(start + 2 * count * tables).context(TRUNCATED)?;
        let length = |index: usize| usize::from(edition.word(&header[start + 2 * index..]));
        let entries =
            (0..count).map(|it| Some((rest.split_off(..length(it))?, length(count + it))));
        Ok(Self { edition, entries: entries.collect::<Option<_>>().context(TRUNCATED)? })
    }

    /// Real files have junk in the entries that nothing uses, so each is expanded when it is asked for.
    pub(super) fn entry(&self, number: usize) -> Result<Cow<'a, [u8]>> {
        let &(stored, length) =
            self.entries.get(number).with_context(|| damaged(number, "is missing"))?;
        if stored.len() == length {
            return Ok(stored.into());
        }
        let expanded = packing::expand(stored, length)
            .with_context(|| damaged(number, "cannot be unpacked"))?;
        ensure!(expanded.len() == length, damaged(number, "has the wrong length"));
        Ok(expanded.into())
    }

    /// The number of the entry that is `atari` in an Atari file, from 108 on.
    pub(super) fn numbered(&self, atari: usize) -> usize {
        self.either(atari, atari + 138)
    }

    pub(super) fn either<T>(&self, atari: T, pc: T) -> T {
        if self.edition == Edition::Atari { atari } else { pc }
    }

    /// By icon.
    pub(super) fn names(&self) -> Result<Vec<String>> {
        const COUNT: usize = 199;
        let (number, ends_with_zero) = (self.numbered(556), self.entries.len() == 748);
        let entry = self.entry(number)?;
        let names =
            entry.split_inclusive(|&byte| if ends_with_zero { byte == 0 } else { byte >= 0x80 });
        let letters = |name: &[u8]| {
            name.iter().map(|it| char::from(it & 0x7F)).filter(|it| !it.is_control()).collect()
        };
        let names: Vec<String> = names.take(COUNT).map(letters).collect();
        ensure!(names.len() == COUNT, damaged(number, "has too few names"));
        Ok(names)
    }
}

impl Edition {
    /// At the start of some bytes, past whose end all is 0.
    pub(super) fn word(self, bytes: &[u8]) -> u16 {
        let pair = [0, 1].map(|at| bytes.get(at).copied().unwrap_or(0));
        if self == Self::Atari { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) }
    }
}

pub(super) fn damaged(entry: usize, how: &str) -> String {
    format!("it is damaged: entry {entry} {how}")
}
