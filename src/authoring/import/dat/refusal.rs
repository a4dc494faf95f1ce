//! Says what a file is, when its length shows that it is not a whole dungeon.

use super::bytes::{ByteOrder, Words};
use super::extended::Extensions;
use super::sections::{self, HEADER_BYTES, MAP_RECORD_BYTES, Sections};
use anyhow::{Error, anyhow};

const OTHER_FORMATS: [(&[u8], &str); 8] = [
    (b"\x89PNG", "a PNG picture"),
    (b"PK\x03\x04", "a ZIP archive: unpack it first"),
    (b"Rar!", "a RAR archive: unpack it first"),
    (b"7z\xBC\xAF", "a 7-Zip archive: unpack it first"),
    (b"\x1F\x8B", "a gzip archive: unpack it first"),
    (b"<?xml", "an XML file: if it belongs to a pack, give the pack's folder"),
    (b"<dungeon", "an XML file: if it belongs to a pack, give the pack's folder"),
    (b"{\"flagstone_save\"", "a saved game of Flagstone"),
];

pub fn explain(body: &[u8], extensions: &Extensions) -> Error {
    if let Some((_, what)) = OTHER_FORMATS.iter().find(|(mark, _)| body.starts_with(mark)) {
        return anyhow!("it is not a DUNGEON.DAT but {what}");
    }
    let mut orders = [ByteOrder::Little, ByteOrder::Big].into_iter();
    match orders.find(|&order| begins_as_dungeon(Words { bytes: body, order })) {
        Some(order) => {
            let mut rest = Words { bytes: body, order };
            match Sections::take(&mut rest, extensions) {
                Some(_) => anyhow!(
                    "it begins as a dungeon, but {} bytes follow the end that its header gives",
                    rest.bytes.len()
                ),
                None => anyhow!("it is truncated: it ends before all that its header lists"),
            }
        }
        None if body.len() < HEADER_BYTES + MAP_RECORD_BYTES => {
            anyhow!("it is truncated or not a dungeon: {} bytes are too few", body.len())
        }
        None if extensions.is_extended => {
            anyhow!("it is a CSBWin saved game, or damaged: no dungeon follows its prefix")
        }
        None => anyhow!(
            "it is not a DUNGEON.DAT, since its header does not give its length in either byte \
             order: it may be a saved game, a GRAPHICS.DAT or an enciphered dungeon"
        ),
    }
}

/// Whether the first maps' data follow each other from offset 0, as editors lay them out.
fn begins_as_dungeon(mut rest: Words<'_>) -> bool {
    const LONGEST_LISTS: usize = 4 * 15;
    let Some(header) = rest.take(HEADER_BYTES) else { return false };
    let maps: Vec<_> = sections::records(rest).take(header.byte(4).into()).collect();
    let offsets = maps.iter().map(|map| map.word(0));
    let is_complete = maps.len() == usize::from(header.byte(4));
    let ends = offsets.skip(1).chain(is_complete.then(|| header.word(2)));
    let is_filled = |(map, end): (&Words<'_>, u16)| {
        let (width, height) = sections::map_size(*map);
        let lists = usize::from(end.wrapping_sub(map.word(0))).checked_sub(width * height);
        lists.is_some_and(|lists| lists <= LONGEST_LISTS)
    };
    maps.first().is_some_and(|first| first.word(0) == 0)
        && maps.iter().zip(ends).take(2).all(is_filled)
}
