//! Several pixels at once, in the widest registers that the processor has.
//!
//! All is in integers, so every width gives the same pixels. A function that uses these must be
//! inlined into [`fearless_simd::dispatch`], which is what lets it use those registers. Hot code
//! does without `array::map`, which is often left as a call.

use super::Rgba;
use super::colour::BLACK;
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

    /// `pixels[from + offset]` for offsets below twice [`Self::COUNT`], by shuffling registers.
    #[inline(always)]
    pub fn pick(self, pixels: &[Rgba], from: usize, offsets: S::u32s) -> S::u32s {
        let window = &pixels[from..from + 2 * Self::COUNT];
        #[cfg(target_arch = "x86_64")]
        if let fearless_simd::Level::Avx2(avx2) = self.0.level() {
            return self.load(&*avx2::pick(avx2, window, offsets.as_slice()), 0);
        }
        let bytes = (offsets * 0x0404_0404 + 0x0302_0100).to_bytes();
        self.load(window, 0).concat_swizzle_dyn(self.load(window, Self::COUNT), bytes)
    }

    /// Like [`Self::pick`], and quicker, for offsets below [`Self::COUNT`].
    #[inline(always)]
    pub fn pick_near(self, pixels: &[Rgba], from: usize, offsets: S::u32s) -> S::u32s {
        let window = &pixels[from..from + Self::COUNT];
        #[cfg(target_arch = "x86_64")]
        if let fearless_simd::Level::Avx2(avx2) = self.0.level() {
            return self.load(&*avx2::pick_near(avx2, window, offsets.as_slice()), 0);
        }
        self.load(window, 0).swizzle_dyn((offsets * 0x0404_0404 + 0x0302_0100).to_bytes())
    }

    /// `table[index]`.
    #[inline(always)]
    pub fn look_up(self, table: &[Rgba; 8], indices: S::u32s) -> S::u32s {
        match Self::COUNT {
            ..8 => self.pick(table, 0, indices),
            8 => self.pick_near(table, 0, indices),
            _ => self.pick_near(&self.padded(table), 0, indices),
        }
    }

    /// With room for the widest register. A copy through memory would stall the load that follows.
    #[inline(always)]
    pub fn padded(self, table: &[Rgba; 8]) -> [Rgba; MOST_LANES] {
        let half = fearless_simd::u32x8::from_slice(self.0, table);
        half.combine(half).into()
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

    /// Red and blue, and green and alpha, in 16 bits each.
    #[inline(always)]
    fn halves(self, pixels: S::u32s) -> [S::u16s; 2] {
        let pairs: S::u16s = pixels.bitcast();
        [pairs & 255, pairs >> 8]
    }

    #[inline(always)]
    fn opaque(self, [even, odd]: [S::u16s; 2]) -> S::u32s {
        let pixels: S::u32s = (even | odd << 8).bitcast();
        pixels | BLACK
    }

    #[inline(always)]
    fn mixed_halves(self, from: S::u32s, to: S::u32s, part: S::u32s) -> [S::u16s; 2] {
        let part: S::u16s = (part | part << 16).bitcast();
        let (rest, from, to) = (part ^ 255, self.halves(from), self.halves(to));
        let even = to[0] * part + from[0] * rest + 128;
        let odd = to[1] * part + from[1] * rest + 128;
        [(even + (even >> 8)) >> 8, (odd + (odd >> 8)) >> 8]
    }

    #[inline(always)]
    fn lit_by_halves(self, pixels: S::u32s, light: [S::u16s; 2]) -> S::u32s {
        let [even, odd] = self.halves(pixels);
        self.opaque([((even * light[0]) >> 7).min(255), ((odd * light[1]) >> 7).min(255)])
    }

    /// As [`colour::over`](super::colour::over).
    #[inline(always)]
    pub fn over(self, top: S::u32s, under: S::u32s) -> S::u32s {
        self.mixed(under, top, top >> 24)
    }

    /// [`Self::over`], for two slices of one length.
    #[inline(always)]
    pub fn lay_over(self, top: &[Rgba], under: &mut [Rgba]) {
        let mut at = 0;
        while at + Self::COUNT <= top.len() {
            self.store(self.over(self.load(top, at), self.load(under, at)), under, at);
            at += Self::COUNT;
        }
        for at in at..top.len() {
            under[at] = super::colour::over(top[at], under[at]);
        }
    }

    /// `part` 255ths of the way from one colour to another, and opaque.
    #[inline(always)]
    pub fn mixed(self, from: S::u32s, to: S::u32s, part: S::u32s) -> S::u32s {
        self.opaque(self.mixed_halves(from, to, part))
    }

    /// As [`colour::between`](super::colour::between).
    #[inline(always)]
    pub fn between(self, [nw, ne, sw, se]: [S::u32s; 4], [east, south]: [S::u32s; 2]) -> S::u32s {
        self.mixed(self.mixed(nw, ne, east), self.mixed(sw, se, east), south)
    }

    /// As [`colour::lit`](super::colour::lit), but opaque.
    #[inline(always)]
    pub fn lit(self, pixels: S::u32s, light: S::u32s) -> S::u32s {
        self.lit_by_halves(pixels, self.halves(light))
    }

    /// [`Self::lit`] by a light that is [`Self::mixed`].
    #[inline(always)]
    pub fn lit_between(self, pixels: S::u32s, [from, to]: [S::u32s; 2], part: S::u32s) -> S::u32s {
        self.lit_by_halves(pixels, self.mixed_halves(from, to, part))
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

/// AVX2 shuffles whole pixels in one instruction, and bytes, as the portable code does, in a dozen.
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use fearless_simd::{Avx2, prelude::*, u32x8};
    use std::arch::x86_64::*;

    #[inline(always)]
    fn load(avx2: Avx2, words: &[u32]) -> __m256i {
        u32x8::from_slice(avx2, &words[..8]).into()
    }

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn pick_near(avx2: Avx2, window: &[u32], offsets: &[u32]) -> u32x8<Avx2> {
            _mm256_permutevar8x32_epi32(load(avx2, window), load(avx2, offsets)).simd_into(avx2)
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn pick(avx2: Avx2, window: &[u32], offsets: &[u32]) -> u32x8<Avx2> {
            let offsets = load(avx2, offsets);
            let near = _mm256_permutevar8x32_ps(_mm256_castsi256_ps(load(avx2, window)), offsets);
            let far =
                _mm256_permutevar8x32_ps(_mm256_castsi256_ps(load(avx2, &window[8..])), offsets);
            let is_far = _mm256_castsi256_ps(_mm256_slli_epi32::<28>(offsets));
            _mm256_castps_si256(_mm256_blendv_ps(near, far, is_far)).simd_into(avx2)
        }
    );
}
