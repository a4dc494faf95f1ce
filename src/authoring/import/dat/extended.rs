//! The prefix that CSBWin puts before a dungeon with "extended features".

use super::bytes::{ByteOrder, Words};
use anyhow::{Context, Result, ensure};

const MARK: &[u8] = b" Extended Features \0";
const HAS_SCRIPT_INDEX: u8 = 0x01;
const ENCIPHERED: u8 = 0x04;
const INDIRECT_TEXT: u8 = 0x08;
const BIG_SENSORS: u8 = 0x80;

/// How a dungeon differs from a plain one, which is the default.
#[derive(Default)]
pub struct Extensions {
    pub is_extended: bool,
    /// What each reference stands for: a table in bits 0-3 and a cell in bits 4-5, and a record.
    pub references: Vec<(u8, u16)>,
    pub scripts: usize,
    pub indirect_text: bool,
    pub big_sensors: bool,
    pub big_scrolls: bool,
    /// Overrides the header's 16-bit length of the map data.
    pub map_bytes: Option<usize>,
}

impl Extensions {
    /// Gives the dungeon that follows the prefix, or the whole file if it has none.
    pub fn split(file: &[u8]) -> Result<(Self, &[u8])> {
        if !file.starts_with(MARK) {
            return Ok((Self::default(), file));
        }
        let mut rest = Words { bytes: file, order: ByteOrder::Little };
        ensure!(rest.byte(37) & ENCIPHERED == 0, "it is a CSBWin dungeon that is enciphered");
        let extensions = Self::take(&mut rest)
            .context("it is a CSBWin dungeon, but its scripts are truncated or damaged")?;
        Ok((extensions, rest.bytes))
    }

    fn take(rest: &mut Words<'_>) -> Option<Self> {
        let header = rest.take(512)?;
        let long = |at: usize| header.record(at / 4, 4)?.take_long();
        let (count, flags, scripts) = (long(20)?, header.byte(37), header.word(38).into());
        let (tables, records) = (rest.take(count)?, rest.take(2 * count)?);
        for _ in 0..scripts {
            skip_script(rest)?;
        }
        let checksum = if scripts > 0 { 4 } else { 0 };
        rest.take(checksum)?;
        let description = long(44)?;
        rest.take(description)?;
        while flags & HAS_SCRIPT_INDEX != 0 && rest.take(3)?.byte(0) <= 63 {}
        Some(Self {
            is_extended: true,
            references: (0..count).map(|at| (tables.byte(at), records.word(2 * at))).collect(),
            scripts,
            indirect_text: flags & INDIRECT_TEXT != 0,
            big_sensors: flags & BIG_SENSORS != 0,
            big_scrolls: header.byte(36) >= b'B',
            map_bytes: long(48).filter(|&length| length > 0),
        })
    }
}

fn skip_script(rest: &mut Words<'_>) -> Option<()> {
    const ID_NAME_AND_SETTINGS: usize = 4 + 80 + 12;
    rest.take(ID_NAME_AND_SETTINGS)?;
    for _state in 0..rest.take_long()? {
        rest.take(4)?;
        for _action in 0..rest.take_long()? {
            rest.take(4)?;
            let words = rest.take_long()?;
            rest.take(words.checked_mul(2)?)?;
        }
    }
    Some(())
}
