//! The packing that Chaos Strikes Back uses: short codes for the 20 commonest bytes.

use anyhow::{Context, Result};
use std::borrow::Cow;

const MARK: [u8; 2] = [0x81, 0x04];
const CUT_SHORT: &str = "it is a compressed dungeon, but it is truncated or damaged";

/// A file that is not compressed is given back as it is.
pub fn expand(file: &[u8]) -> Result<Cow<'_, [u8]>> {
    if !file.starts_with(&MARK) {
        return Ok(file.into());
    }
    let (header, stream) = file.split_first_chunk::<28>().context(CUT_SHORT)?;
    let length = u32::from_be_bytes([header[2], header[3], header[4], header[5]]);
    let (short, long) = (&header[8..12], &header[12..]);
    let mut stream = stream.iter().flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1));
    let mut take = |count| (0..count).try_fold(0, |code: u8, _| Some(code << 1 | stream.next()?));
    let mut next_byte = || match take(1)? {
        0 => take(2).map(|entry| short[usize::from(entry)]),
        _ if take(1)? == 0 => take(4).map(|entry| long[usize::from(entry)]),
        _ => take(8),
    };
    // The stated length is not trusted with an allocation: the stream runs out first.
    let mut bytes = Vec::new();
    for _ in 0..length {
        bytes.push(next_byte().context(CUT_SHORT)?);
    }
    Ok(bytes.into())
}
