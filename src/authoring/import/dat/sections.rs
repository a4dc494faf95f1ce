//! Cuts a dungeon into its sections, whose lengths the header gives.

use super::bytes::{ByteOrder, Words, bits};
use super::extended::Extensions;

pub const HEADER_BYTES: usize = 44;
pub const MAP_RECORD_BYTES: usize = 16;

pub struct Sections<'a> {
    pub header: Words<'a>,
    pub map_records: Words<'a>,
    pub column_index: Words<'a>,
    pub first_things: Words<'a>,
    /// With indirect text, where in the pool each text starts.
    pub text_offsets: Option<Words<'a>>,
    pub text_pool: Words<'a>,
    /// With the size of their records.
    pub tables: Vec<(Words<'a>, usize)>,
    pub map_data: &'a [u8],
    /// None if the file has no checksum.
    pub checksum_matches: Option<bool>,
}

impl<'a> Sections<'a> {
    /// None unless the sections, read in this order, fill the body exactly.
    pub fn split(body: &'a [u8], order: ByteOrder, extensions: &Extensions) -> Option<Self> {
        let mut rest = Words { bytes: body, order };
        let sections = Self::take(&mut rest, extensions)?;
        let summed = body[..body.len() - rest.bytes.len()].iter();
        let sum = summed.fold(0u16, |sum, &byte| sum.wrapping_add(byte.into()));
        let checksum_matches = match rest.bytes.len() {
            0 => None,
            2 => Some(rest.word(0) == sum),
            _ => return None,
        };
        Some(Self { checksum_matches, ..sections })
    }

    /// None if there is no map, or the bytes run out.
    pub fn take(rest: &mut Words<'a>, extensions: &Extensions) -> Option<Self> {
        let header = rest.take(HEADER_BYTES).filter(|header| header.byte(4) > 0)?;
        let count = |at: usize| usize::from(header.word(at));
        let map_records = rest.take(MAP_RECORD_BYTES * usize::from(header.byte(4)))?;
        let columns: usize = records(map_records).map(|record| map_size(record).0).sum();
        let (column_index, first_things) = (rest.take(2 * columns)?, rest.take(2 * count(10))?);
        let (text_offsets, text_words) = match extensions.indirect_text {
            true => (Some(rest.take(4 * count(6))?), rest.take_long()?),
            false => (None, count(6)),
        };
        let text_pool = rest.take(text_words.checked_mul(2)?)?;
        let sizes = record_sizes(extensions).into_iter().enumerate();
        let tables = sizes
            .map(|(table, size)| Some((rest.take(size * count(12 + 2 * table))?, size)))
            .collect::<Option<_>>()?;
        let map_data = rest.take(extensions.map_bytes.unwrap_or(count(2)))?.bytes;
        Some(Self {
            header,
            map_records,
            column_index,
            first_things,
            text_offsets,
            text_pool,
            tables,
            map_data,
            checksum_matches: None,
        })
    }
}

fn record_sizes(extensions: &Extensions) -> [usize; 16] {
    let sensor = if extensions.big_sensors { 10 } else { 8 };
    let scroll = if extensions.big_scrolls { 6 } else { 4 };
    let database = if extensions.is_extended { 256 } else { 0 };
    [4, 6, 4, sensor, 16, 4, 4, scroll, 4, 8, 4, database, 0, 0, 8, 4]
}

/// Each map's record.
pub fn records(map_records: Words<'_>) -> impl Iterator<Item = Words<'_>> {
    (0..).map_while(move |index| map_records.record(index, MAP_RECORD_BYTES))
}

/// Width and height.
pub fn map_size(record: Words<'_>) -> (usize, usize) {
    let side = |range| usize::from(bits(record.word(8), range)) + 1;
    (side(6..=10), side(11..=15))
}
