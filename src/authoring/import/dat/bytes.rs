//! Words, bit fields and slices, read without ever passing the end.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteOrder {
    Little,
    Big,
}

/// Bytes in a known order. Past their end, everything reads as 0.
#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub bytes: &'a [u8],
    pub order: ByteOrder,
}

impl<'a> Words<'a> {
    pub fn byte(self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or(0)
    }

    /// At a byte offset.
    pub fn word(self, at: usize) -> u16 {
        let pair = [self.byte(at), self.byte(at + 1)];
        if self.order == ByteOrder::Big {
            u16::from_be_bytes(pair)
        } else {
            u16::from_le_bytes(pair)
        }
    }

    pub fn get(self, index: usize) -> Option<u16> {
        self.record(index, 2).map(|record| record.word(0))
    }

    pub fn record(self, index: usize, size: usize) -> Option<Self> {
        let bytes = self.bytes.get(index.checked_mul(size)?..)?.get(..size)?;
        (size > 0).then_some(Self { bytes, ..self })
    }

    /// Splits off the first bytes, if there are that many.
    pub fn take(&mut self, length: usize) -> Option<Self> {
        Some(Self { bytes: self.bytes.split_off(..length)?, order: self.order })
    }

    /// Splits off a 32-bit number, which only CSBWin has and which is always little-endian.
    pub fn take_long(&mut self) -> Option<usize> {
        Some(u32::from_le_bytes(self.take(4)?.bytes.try_into().ok()?) as usize)
    }
}

/// Bit 0 is the least significant.
pub fn bits(word: u16, range: RangeInclusive<u32>) -> u16 {
    word << (15 - range.end()) >> (15 - range.end() + range.start())
}

pub fn bit(word: u16, number: u32) -> bool {
    word >> number & 1 == 1
}
