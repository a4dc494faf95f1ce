//! One thing hitting another.

use super::{Dice, TICK, Wave, mix, noise, series, tone};

/// A band of noise that dies away: the contact itself.
pub fn burst(dice: &mut Dice, pitch: impl Into<f64>, decay: f64) -> Wave {
    noise(dice, decay).band_pass(pitch.into(), 1.1).struck(0.0006)
}

/// A weight coming down. The pitch hardly falls, or it would be a drum.
pub fn thud(dice: &mut Dice, pitch: impl Into<f64>, decay: f64) -> Wave {
    let pitch = pitch.into() * dice.between(0.92, 1.08);
    let body = tone(decay, [1.1 * pitch, pitch, 0.95 * pitch]).struck(0.003);
    let knock = noise(dice, decay).high_pass(pitch).low_pass(4.0 * pitch).struck(0.003);
    mix([(0.0, 0.7, body), (0.0, 1.0, knock)])
}

/// Partials at `ratios` of `pitch`, the higher dying sooner. Their levels change from blow to
/// blow, as they do with the place that is hit.
fn ring(dice: &mut Dice, pitch: f64, ratios: &[f64], decay: f64) -> Wave {
    let mut sum = Wave::default();
    for ratio in ratios.iter().filter(|&ratio| ratio * pitch * TICK < 0.44) {
        let partial = tone(decay / libm::pow(*ratio, 0.4), pitch * ratio).struck(0.0004);
        let sign = if dice.chance(0.5) { 1.0 } else { -1.0 };
        sum.add(0, sign * dice.between(0.35, 1) / libm::pow(*ratio, 0.25), &partial);
    }
    sum
}

/// Partials in close pairs, which beat as those of forged iron do.
pub fn metal(dice: &mut Dice, pitch: impl Into<f64>, decay: f64) -> Wave {
    const RATIOS: [f64; 12] =
        [1.0, 1.013, 1.59, 2.14, 2.76, 2.79, 3.61, 4.47, 5.4, 5.46, 6.9, 8.93];
    let partials = ring(dice, pitch.into(), &RATIOS, decay);
    mix([(0.0, 1.0, partials), (0.0, 0.4, burst(dice, 3800, 0.025))])
}

pub fn wood(dice: &mut Dice, pitch: impl Into<f64>, decay: f64) -> Wave {
    let pitch = pitch.into();
    let partials = ring(dice, pitch, &[1.0, 1.47, 2.09, 2.63, 3.7, 5.1], decay);
    mix([(0.0, 1.0, partials), (0.0, 0.5, burst(dice, 3.0 * pitch, decay * 0.45))])
}

/// More noise than note.
pub fn stone(dice: &mut Dice, pitch: impl Into<f64>, decay: f64) -> Wave {
    let pitch = pitch.into();
    let partials = ring(dice, pitch, &[1.0, 1.38, 1.93, 2.41, 3.2], decay * 0.7);
    mix([(0.0, 0.7, partials), (0.0, 1.0, burst(dice, 1.5 * pitch, decay))])
}

/// A dry, hollow clack. No two bones are one size.
pub fn bone(dice: &mut Dice) -> Wave {
    let pitch = dice.between(750, 1700);
    let partials = ring(dice, pitch, &[1.0, 2.3, 3.9], 0.055);
    mix([(0.0, 1.0, partials), (0.0, 0.4, burst(dice, 3000, 0.014))])
}

pub fn glass(dice: &mut Dice, pitch: impl Into<f64>, decay: f64) -> Wave {
    ring(dice, pitch.into(), &[1.0, 1.004, 1.71, 2.32, 3.37], decay)
}

/// Two pieces of iron at once: too many partials for any to be heard as a note.
pub fn clatter(dice: &mut Dice, pitch: f64, decay: f64) -> Wave {
    mix([(0.0, 1.0, metal(dice, pitch, decay)), (0.003, 0.9, metal(dice, 1.83 * pitch, decay))])
}

/// A plucked string, which goes flat as it slackens.
pub fn twang(dice: &mut Dice, pitch: f64, decay: f64) -> Wave {
    let mut string = Wave::default();
    for number in (1..14).map(f64::from) {
        let glide = [1.14, 1.02, 1.0, 0.99, 0.99].map(|bend| bend * pitch * number);
        let harmonic = tone(decay, glide).lasting(decay / libm::pow(number, 0.35)).struck(0.002);
        string.add(0, dice.between(0.4, 1) / libm::pow(number, 0.6), &harmonic);
    }
    string
}

/// Nearly harmonic, so that several make a chord.
pub fn chime(pitch: impl Into<f64>, decay: f64) -> Wave {
    let pitch = pitch.into();
    let partials = [(1.0, 1.0), (1.003, 0.3), (2.0, 0.35), (3.01, 0.14), (4.16, 0.06)];
    mix(partials.map(|(ratio, level): (f64, f64)| {
        (0.0, level, tone(decay / ratio.sqrt(), pitch * ratio).struck(0.004))
    }))
}

/// A small steel part snapping home.
pub fn latch(dice: &mut Dice, pitch: impl Into<f64>) -> Wave {
    let pitch = pitch.into();
    mix([(0.0, 1.0, metal(dice, pitch, 0.06)), (0.0, 0.8, burst(dice, 1.6 * pitch, 0.03))])
}

/// A `hit` and its rebounds, each sooner and fainter. The first comes after about `gap`.
pub fn bouncing(dice: &mut Dice, hits: usize, gap: f64, hit: impl Fn(&mut Dice) -> Wave) -> Wave {
    let (mut start, mut level, mut gap) = (0.0, 1.0, gap * dice.between(0.75, 1.25));
    let mut beats = Vec::new();
    for _ in 0..hits {
        beats.push((start, level));
        start += gap;
        level *= dice.between(0.45, 0.65);
        gap *= dice.between(0.6, 0.8);
    }
    series(dice, &beats, hit)
}
