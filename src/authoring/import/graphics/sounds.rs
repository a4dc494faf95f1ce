//! The two codings of sounds.

use super::container::{ArtFile, Edition, damaged};
use crate::engine::formats::audio;
use anyhow::{Context, Result};

/// Unsigned samples. None if the data is damaged.
pub fn decode(entry: &[u8], edition: Edition) -> Option<Vec<u8>> {
    let (&count, data) = entry.split_first_chunk()?;
    let count = usize::from(u16::from_be_bytes(count));
    if edition == Edition::Pc {
        return data.get(..count).map(Vec::from);
    }
    let (mut nibbles, mut samples) =
        (data.iter().flat_map(|byte| [byte >> 4, byte & 15]), Vec::new());
    while let Some(nibble) = nibbles.next().filter(|_| samples.len() < count) {
        if nibble > 0 {
            samples.push(nibble * 16);
            continue;
        }
        let mut repeats = 0;
        for digit in nibbles.by_ref() {
            repeats = (8 * repeats + usize::from(digit & 7)).min(count);
            if digit < 8 {
                break;
            }
        }
        samples.extend(std::iter::repeat_n(samples.last().copied().unwrap_or(128), repeats + 3));
    }
    // Some run out a sample early in every file.
    let last = samples.last().copied().filter(|_| samples.len() + 1 >= count)?;
    samples.resize(count, last);
    Some(samples)
}

impl ArtFile<'_> {
    /// As a WAV file, by its number in the PC's file. None if this edition lacks it.
    pub(super) fn sound(&self, pc: usize) -> Result<Option<Vec<u8>>> {
        let Some(number) = self.either((pc <= 693).then_some(pc - 138), Some(pc)) else {
            return Ok(None);
        };
        let entry = self.entry(number)?;
        if entry.iter().take(2).all(|&byte| byte == 0) {
            return Ok(None);
        }
        let samples =
            decode(&entry, self.edition).with_context(|| damaged(number, "is not a sound"))?;
        // At half its level it is about as loud as our own.
        let both_ears = samples.iter().flat_map(|&sample| [(i16::from(sample) - 128) * 128; 2]);
        audio::encode_stereo(&Vec::from_iter(both_ears), self.either(5486, 6000)).map(Some)
    }
}
