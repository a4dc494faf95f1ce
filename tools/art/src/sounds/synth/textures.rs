//! Sounds that last: rubbing, air, water and magic.

use super::{
    Curve, Dice, Wave, burst, chime, mix, noise, pulses, samples_in, scatter, stone, tone,
};

/// How long the end of a loop's steady layer lies over its start.
const OVERLAP: f64 = 0.1;

/// A layer with no gap for a loop of `seconds`. `make` is told the length it must fill.
pub fn steady(seconds: f64, make: impl FnOnce(f64) -> Wave) -> Wave {
    make(seconds + OVERLAP).lasting(seconds + OVERLAP).faded(OVERLAP, OVERLAP)
}

/// Moving air for a loop of `seconds`; a high `q` makes it sing.
pub fn air(dice: &mut Dice, seconds: f64, pitch: impl Curve, q: f64) -> Wave {
    // A narrow filter takes a while to fill, which would leave a dip at the join.
    const WARM_UP: f64 = 0.2;
    steady(seconds, |seconds| {
        let air = noise(dice, WARM_UP + seconds).only(pitch, q).rough(dice, 1.3, 0.25);
        Wave(air.0[samples_in(WARM_UP)..].to_vec())
    })
}

/// A sine for a loop of `seconds`, retuned to whole cycles so that it joins.
pub fn drone(seconds: f64, pitch: f64) -> Wave {
    tone(seconds, (pitch * seconds).round() / seconds)
}

/// Sand, sparks or creases: `rate` tiny clicks a second.
pub fn grit(dice: &mut Dice, seconds: f64, rate: impl Curve, pitch: impl Into<f64>) -> Wave {
    let pitch = pitch.into();
    scatter(dice, seconds, rate, |dice| {
        let pitch = pitch * dice.between(0.5, 1.6);
        burst(dice, pitch, 0.009)
    })
}

pub fn pebbles(dice: &mut Dice, seconds: f64, rate: impl Curve) -> Wave {
    scatter(dice, seconds, rate, |dice| {
        let pitch = dice.between(600, 2400);
        stone(dice, pitch, 0.035)
    })
}

/// Cloth at a low `pitch`, paper at a high one.
pub fn rustle(dice: &mut Dice, seconds: f64, pitch: impl Into<f64>) -> Wave {
    let pitch = pitch.into();
    let rub = noise(dice, seconds).only(pitch, 0.6).rough(dice, 90, 0.85);
    mix([(0.0, 1.0, rub), (0.0, 0.55, grit(dice, seconds, 170, 1.3 * pitch))])
}

/// Air rushing past, loudest in the middle.
pub fn whoosh(dice: &mut Dice, seconds: f64, pitch: impl Curve) -> Wave {
    noise(dice, seconds).only(pitch, 1.6).shaped([0.0, 0.25, 0.8, 1.0, 0.4, 0.12, 0.0])
}

/// Stone dragged over stone: a judder, a rumble and crushed sand.
pub fn grinding(dice: &mut Dice, seconds: f64) -> Wave {
    let judder = pulses(dice, seconds, 47, 0.6).formants([210, 390, 640, 1050], 5);
    let rumble = noise(dice, seconds).only(150, 0.9);
    let scrape = noise(dice, seconds).only(900, 0.7).rough(dice, 70, 0.9);
    let sand = grit(dice, seconds, 140, 1900);
    mix([(0.0, 1.0, judder), (0.0, 0.6, rumble), (0.0, 0.6, scrape), (0.0, 0.22, sand)])
}

/// Wood that sticks and slips `rate` times a second.
pub fn creak(dice: &mut Dice, seconds: f64, rate: impl Curve, pitch: f64) -> Wave {
    let body = [1.62, 1.0, 2.5, 3.9, 5.7].map(|ratio| ratio * pitch);
    pulses(dice, seconds, rate, 0.05).formants(body, 16).rough(dice, 22, 0.5)
}

/// A bubble's note rises as it nears the surface, and a small one dies sooner.
pub fn bubble(pitch: f64) -> Wave {
    let decay = 6.9 / (0.043 * pitch + 0.0014 * pitch * pitch.sqrt());
    tone(decay.min(0.14), [pitch, 1.7 * pitch]).struck(0.001)
}

/// `rate` bubbles a second, spread evenly over the octaves from `low` to `high`.
pub fn bubbles(dice: &mut Dice, seconds: f64, rate: impl Curve, low: u16, high: u16) -> Wave {
    let (low, high) = (f64::from(low), f64::from(high));
    scatter(dice, seconds, rate, |dice| bubble(low * libm::pow(high / low, dice.between(0, 1))))
}

/// Water slapped, and its drops falling back.
pub fn slosh(dice: &mut Dice, seconds: f64) -> Wave {
    let spray = noise(dice, 1.6 * seconds).only([1300, 3000, 2400], 0.6).rough(dice, 160, 0.8);
    let gulp = bubbles(dice, 0.3 * seconds, 70, 280, 700);
    let drops = bubbles(dice, 0.8 * seconds, [260, 150, 40], 700, 3600).shaped([1.0, 0.7, 0.25]);
    mix([(0.0, 1.0, spray.struck(0.014)), (0.008, 0.7, gulp), (0.015, 0.7, drops)])
}

/// Mud or flesh, squeezed through a gap whose resonance is `pitch`.
pub fn squelch(dice: &mut Dice, seconds: f64, pitch: impl Curve) -> Wave {
    let suck = pulses(dice, seconds, 150, 0.9).band_pass(pitch, 6);
    let pops = bubbles(dice, seconds, 70, 900, 3200);
    mix([(0.0, 1.0, suck), (0.0, 0.3, pops)]).shaped([0.0, 1.0, 0.8, 0.6, 0.25, 0.0])
}

/// A run of `notes` small bells that follows `pitch`.
pub fn sparkle(dice: &mut Dice, seconds: f64, notes: u8, pitch: impl Curve) -> Wave {
    mix((0..notes).map(|note| {
        let progress = f64::from(note) / f64::from(notes);
        let bell = chime((pitch.at(progress) * dice.between(0.9, 1.1)).min(2600.0), 0.3);
        (progress * seconds, dice.between(0.5, 1), bell)
    }))
}
