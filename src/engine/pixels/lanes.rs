//! Several pixels at once, in the widest registers that the processor has.
//!
//! All is in integers, so every width gives the same pixels. A function that uses these must be
//! inlined into [`fearless_simd::dispatch`], which is what lets it use those registers.

use super::Rgba;
use fearless_simd::prelude::*;

/// The lanes of the widest registers.
pub const MOST_LANES: usize = 16;
/// How many pixels past the last that is wanted a slice needs, to be read from by whole registers.
pub const PADDING: usize = 4 * MOST_LANES;

#[derive(Clone, Copy)]
pub struct Lanes<S: Simd>(pub S);

impl<S: Simd> Lanes<S> {
    pub const COUNT: usize = S::u32s::LEN;

    #[inline(always)]
    pub fn splat(self, value: u32) -> S::u32s {
        S::u32s::splat(self.0, value)
    }

    /// 0, 1, 2 and so on.
    #[inline(always)]
    pub fn ramp(self) -> S::u32s {
        self.load(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], 0)
    }

    #[inline(always)]
    pub fn load(self, pixels: &[u32], at: usize) -> S::u32s {
        S::u32s::from_slice(self.0, &pixels[at..at + Self::COUNT])
    }

    #[inline(always)]
    pub fn store(self, value: S::u32s, pixels: &mut [u32], at: usize) {
        value.store_slice(&mut pixels[at..at + Self::COUNT]);
    }

    /// `pixels[from + offset]` for offsets below twice [`Self::COUNT`], by one shuffle.
    #[inline(always)]
    pub fn pick(self, pixels: &[Rgba], from: usize, offsets: S::u32s) -> S::u32s {
        let window = &pixels[from..from + 2 * Self::COUNT];
        let bytes = (offsets * 0x0404_0404 + 0x0302_0100).to_bytes();
        self.load(window, 0).concat_swizzle_dyn(self.load(window, Self::COUNT), bytes)
    }

    /// Like [`Self::pick`], for offsets below four times [`Self::COUNT`].
    #[inline(always)]
    pub fn pick_far(self, pixels: &[Rgba], from: usize, offsets: S::u32s) -> S::u32s {
        let half = 2 * Self::COUNT;
        let within = offsets & (half as u32 - 1);
        let is_near = offsets.simd_eq(within);
        is_near.select(self.pick(pixels, from, within), self.pick(pixels, from + half, within))
    }

    /// `pixels[index]`, one by one. An index past the end gives the last pixel.
    #[inline(always)]
    pub fn gather(self, pixels: &[Rgba], indices: S::u32s) -> S::u32s {
        let mut gathered = indices.min(pixels.len() as u32 - 1);
        for index in gathered.as_mut_slice() {
            *index = pixels[*index as usize];
        }
        gathered
    }

    /// As [`colour::over`](super::colour::over).
    #[inline(always)]
    pub fn over(self, top: S::u32s, under: S::u32s) -> S::u32s {
        let alpha = top >> 24;
        let cover: S::u16s = (alpha | alpha << 16).bitcast();
        let (rest, top, under): (_, S::u16s, S::u16s) =
            (cover ^ 255, top.bitcast(), under.bitcast());
        let even = (top & 255) * cover + (under & 255) * rest + 128;
        let odd = (top >> 8) * cover + (under >> 8) * rest + 128;
        let mixed: S::u32s = ((even + (even >> 8)) >> 8 | (odd + (odd >> 8)) & 0xFF00).bitcast();
        mixed | super::colour::BLACK
    }

    /// As [`colour::mixed`](super::colour::mixed).
    #[inline(always)]
    pub fn mixed(self, from: S::u32s, to: S::u32s, part: S::u32s) -> S::u32s {
        self.over(to & 0x00FF_FFFF | part << 24, from)
    }

    /// As [`colour::lit`](super::colour::lit), for opaque pixels.
    #[inline(always)]
    pub fn lit(self, pixels: S::u32s, light: S::u32s) -> S::u32s {
        let (pixels, light): (S::u16s, S::u16s) = (pixels.bitcast(), light.bitcast());
        let even = (((pixels & 255) * (light & 255)) >> 7).min(255);
        let odd = (((pixels >> 8) * (light >> 8)) >> 7).min(255);
        let lit: S::u32s = (even | odd << 8).bitcast();
        lit | super::colour::BLACK
    }

    /// Red, green, blue and alpha, each times its gain in 65536ths.
    #[inline(always)]
    pub fn amplified(self, pixels: S::u32s, gains: [u32; 4]) -> S::u32s {
        let mut result = self.splat(0);
        for (shift, gain) in [0, 8, 16, 24].into_iter().zip(gains) {
            result |= (((pixels >> shift & 255) * gain) >> 16).min(255) << shift;
        }
        result
    }

    /// [`Self::amplified`], in place, for the first `count` pixels of a padded slice.
    #[inline(always)]
    pub fn amplify(self, pixels: &mut [Rgba], count: usize, gains: [u32; 4]) {
        for at in (0..count).step_by(Self::COUNT) {
            self.store(self.amplified(self.load(pixels, at), gains), pixels, at);
        }
    }

    /// Turns the first [`Self::COUNT`] registers from columns into rows.
    #[inline(always)]
    pub fn transposed(self, mut block: [S::u32s; MOST_LANES]) -> [S::u32s; MOST_LANES] {
        for _ in 0..Self::COUNT.ilog2() {
            let before = block;
            for i in 0..Self::COUNT / 2 {
                (block[2 * i], block[2 * i + 1]) =
                    before[i].interleave(before[i + Self::COUNT / 2]);
            }
        }
        block
    }
}
