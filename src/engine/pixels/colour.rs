//! Colours, blending and darkening, all in integers.

/// Red in the lowest byte, then green, blue and alpha. Not premultiplied.
pub type Rgba = u32;

pub const CLEAR: Rgba = 0;
pub const BLACK: Rgba = rgb(0, 0, 0);

pub const fn rgb(red: u8, green: u8, blue: u8) -> Rgba {
    u32::from_le_bytes([red, green, blue, 255])
}

pub const fn alpha(colour: Rgba) -> u32 {
    colour >> 24
}

pub const fn with_alpha(colour: Rgba, alpha: u32) -> Rgba {
    colour & 0x00FF_FFFF | alpha << 24
}

/// `top` laid over an opaque `under`, rounded to nearest. Branch-free, so that spans vectorise.
#[inline]
pub fn over(top: Rgba, under: Rgba) -> Rgba {
    const PAIR: u32 = 0x00FF_00FF;
    let (cover, rest) = (alpha(top), 255 - alpha(top));
    // Two channels at once; (v + v/256) / 256 is v / 255 for every v that can occur.
    let mix = |top: u32, under: u32| {
        let sum = (top & PAIR) * cover + (under & PAIR) * rest + 0x0080_0080;
        (sum + (sum >> 8 & PAIR)) >> 8 & PAIR
    };
    mix(top, under) | mix(top >> 8, under >> 8) << 8 | BLACK
}

/// Red, green and blue less `shadow` percent, rounded down.
#[inline]
pub fn shadowed(colour: Rgba, shadow: u32) -> Rgba {
    let [red, green, blue, alpha] = colour.to_le_bytes();
    let dim = |channel: u8| (u32::from(channel) * (100 - shadow) / 100) as u8;
    u32::from_le_bytes([dim(red), dim(green), dim(blue), alpha])
}

/// Each of red, green and blue times that of a tint, of which 255 leaves it as it is.
pub fn multiplied(colour: Rgba, tint: [u8; 3]) -> Rgba {
    let bytes = colour.to_le_bytes();
    let [red, green, blue] =
        [0, 1, 2].map(|i| ((u32::from(bytes[i]) * u32::from(tint[i]) + 127) / 255) as u8);
    u32::from_le_bytes([red, green, blue, bytes[3]])
}

/// The gain of a light that leaves a colour as it is.
pub const UNIT_GAIN: u32 = 128;

/// Each of red, green and blue times that of a light, in [`UNIT_GAIN`]s.
#[inline]
pub fn lit(colour: Rgba, light: Rgba) -> Rgba {
    let part = |shift: u32| {
        ((colour >> shift & 255) * (light >> shift & 255) / UNIT_GAIN).min(255) << shift
    };
    part(0) | part(8) | part(16) | colour & BLACK
}

/// Among four colours: `east` 255ths of the way across, and then `south` of the way down.
#[inline(always)]
pub fn between([nw, ne, sw, se]: [Rgba; 4], [east, south]: [u32; 2]) -> Rgba {
    // As in `over`, with all four channels at once.
    const CHANNELS: u64 = 0x00FF_00FF_00FF_00FF;
    let spread = |colour: Rgba| (u64::from(colour) | u64::from(colour) << 24) & CHANNELS;
    let mix = |from: u64, to: u64, part: u32| {
        let sum = to * u64::from(part) + from * u64::from(255 - part) + 0x0080_0080_0080_0080;
        (sum + (sum >> 8 & CHANNELS)) >> 8 & CHANNELS
    };
    let mixed = mix(mix(spread(nw), spread(ne), east), mix(spread(sw), spread(se), east), south);
    (mixed | mixed >> 24) as u32 | BLACK
}

/// The [`mean`] of four, which is quick where all are opaque or all clear.
#[inline]
pub fn mean_of_four(colours @ [a, b, c, d]: [Rgba; 4]) -> Rgba {
    let pairs = |shift: u32| {
        let pair = |colour: Rgba| colour >> shift & 0x00FF_00FF;
        ((pair(a) + pair(b) + pair(c) + pair(d) + 0x0002_0002) >> 2 & 0x00FF_00FF) << shift
    };
    match (alpha(a & b & c & d), alpha(a | b | c | d)) {
        (255, _) => pairs(0) | pairs(8),
        (_, 0) => CLEAR,
        _ => mean(colours),
    }
}

/// The mean of some colours, each counting for as much as it is opaque.
pub fn mean(colours: impl IntoIterator<Item = Rgba>) -> Rgba {
    let (mut sums, mut cover, mut count) = ([0u64; 3], 0u64, 0u64);
    for colour in colours {
        let bytes = colour.to_le_bytes().map(u64::from);
        sums = [0, 1, 2].map(|i| sums[i] + bytes[i] * bytes[3]);
        cover += bytes[3];
        count += 1;
    }
    if cover == 0 {
        return CLEAR;
    }
    let [red, green, blue] = sums.map(|sum| ((sum + cover / 2) / cover) as u8);
    u32::from_le_bytes([red, green, blue, ((cover + count / 2) / count) as u8])
}

/// One of the steps of brightness for which textures are shaded ahead of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shade {
    step: u8,
    /// How many sevenths of red, green and blue its light lacks, in three bits each.
    hue: u16,
}

impl Shade {
    pub const FULL: Self = Self { step: 0, hue: 0 };
    pub const HUES: usize = 512;
    pub const COUNT: usize = 2 * Self::STEPS as usize;
    const STEPS: u8 = 64;
    /// An eighth of 13%, so that surfaces at whole rows are exactly as dark as the objects there.
    const STEP: f64 = 0.01625;

    /// The step nearest to a brightness from 0 to 1. Torchlight is warm, and its shadows cool.
    #[inline]
    pub fn new(brightness: f64, torchlit: bool) -> Self {
        let step = super::nearest((1.0 - brightness) * (1.0 / Self::STEP)) as u8 % Self::STEPS;
        Self { step: step + Self::STEPS * u8::from(torchlit), hue: 0 }
    }

    /// In a light that has these parts, from 0 to 1, of red, green and blue.
    pub fn coloured(self, parts: [f64; 3]) -> Self {
        let lacking = parts.map(|part| (7.5 - part * 7.0).clamp(0.0, 7.0) as u16);
        Self { hue: lacking[0] | lacking[1] << 3 | lacking[2] << 6, ..self }
    }

    /// 0 in a light that has no colour.
    #[inline]
    pub fn hue(self) -> usize {
        self.hue.into()
    }

    pub fn index(self) -> usize {
        self.step.into()
    }

    /// For red, green and blue, in 65536ths.
    #[inline]
    pub fn gains(self) -> [u32; 3] {
        const COOL: [f64; 3] = [0.85, 0.92, 1.25];
        const WARM: [f64; 3] = [1.18, 0.98, 0.78];
        let brightness = (1.0 - f64::from(self.step % Self::STEPS) * Self::STEP).max(0.0);
        let warmth = (brightness * 2.0).min(1.0);
        let lacking = [0, 3, 6].map(|bits| f64::from(self.hue >> bits & 7) / 7.0);
        // What a coloured light lacks is partly made up for, or a blue one would be dim.
        let boost = 1.0 + (lacking[0] + lacking[1] + lacking[2]) / 4.0;
        [0, 1, 2].map(|i| {
            let tint =
                if self.step < Self::STEPS { 1.0 } else { COOL[i] + (WARM[i] - COOL[i]) * warmth };
            let tint = if self.hue == 0 { tint } else { tint * boost * (1.0 - 0.85 * lacking[i]) };
            (brightness * tint * 65536.0) as u32 + 1
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blending_is_the_rounded_weighted_mean() {
        for (cover, top, under) in
            (0..=255).flat_map(|a| (0..=255).map(move |c| (a, c, (c * 7 + a) % 256)))
        {
            let expected = ((top * cover + under * (255 - cover) + 127) / 255) as u8;
            let grey = |level: u32| rgb(level as u8, level as u8, level as u8);
            assert_eq!(over(with_alpha(grey(top), cover), grey(under)), grey(expected.into()));
        }
    }

    #[test]
    fn the_quick_ways_to_mix_four_colours_agree_with_the_plain_ones() {
        let scattered =
            |seed: u32| seed.wrapping_mul(0x9E37_79B9).rotate_left(13).wrapping_mul(77_777);
        for seed in 0..2000 {
            let colours = [0, 1, 2, 3].map(|corner| scattered(4 * seed + corner));
            for colours in [colours, colours.map(|it| it | BLACK), colours.map(|it| it & !BLACK)] {
                assert_eq!(mean_of_four(colours), mean(colours));
            }
            let ([nw, ne, sw, se], [east, south]) = (colours, [seed % 256, seed * 7 % 256]);
            let mix = |from, to, part| over(with_alpha(to, part), from);
            assert_eq!(
                between(colours, [east, south]),
                mix(mix(nw, ne, east), mix(sw, se, east), south)
            );
        }
    }

    #[test]
    fn surfaces_at_whole_rows_are_as_dark_as_objects() {
        for shadow in [0, 13, 26, 39, 52, 65] {
            let [gain, ..] = Shade::new(1.0 - f64::from(shadow) / 100.0, false).gains();
            assert!((0..=255).all(|level| (level * gain) >> 16 == level * (100 - shadow) / 100));
        }
    }
}
