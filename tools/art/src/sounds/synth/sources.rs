//! Raw noise, tones and pulses.

use super::{Curve, Dice, TICK, Wave, mix};
use std::f64::consts::{PI, TAU};

fn silence(seconds: f64) -> Wave {
    Wave::default().lasting(seconds)
}

pub fn noise(dice: &mut Dice, seconds: f64) -> Wave {
    silence(seconds).map(|_, _| dice.spread(1))
}

pub fn tone(seconds: f64, pitch: impl Curve) -> Wave {
    let mut phase = 0.0;
    silence(seconds).map(|progress, _| {
        let sample = libm::sin(phase);
        phase += TAU * pitch.at(progress) * TICK;
        sample
    })
}

/// The buzz of a throat, or of wood that sticks and slips. `jitter` is the share by which one
/// period may differ from the next: 0.01 sings and 0.2 growls.
pub fn pulses(dice: &mut Dice, seconds: f64, pitch: impl Curve, jitter: f64) -> Wave {
    const REACH: usize = 6;
    let mut wave = silence(seconds);
    let mut time = 0.0;
    while time < seconds {
        let height = 1.0 + dice.spread((3.0 * jitter).min(0.8));
        // A windowed sinc can stand between two samples; a rounded place would roughen high notes.
        let first = (time / TICK) as usize;
        for (index, sample) in wave.0.iter_mut().enumerate().skip(first + 1).take(2 * REACH) {
            let angle = PI * (index as f64 - REACH as f64 - time / TICK);
            let sinc = if angle == 0.0 { 1.0 } else { libm::sin(angle) / angle };
            *sample += height * sinc * (0.5 + 0.5 * libm::cos(angle / REACH as f64));
        }
        time += (1.0 + dice.spread(jitter)) / pitch.at(time / seconds);
    }
    wave
}

/// Pulses with a share of `breath`, ready for [`Wave::formants`].
pub fn throat(dice: &mut Dice, seconds: f64, pitch: impl Curve, jitter: f64, breath: f64) -> Wave {
    let buzz = pulses(dice, seconds, pitch, jitter).high_pass(60);
    mix([(0.0, 1.0, buzz), (0.0, breath, noise(dice, seconds))]).low_pass(4500)
}

/// About `rate` grains a second, at uneven times. Most are faint, as in gravel, fire and water.
pub fn scatter(
    dice: &mut Dice,
    seconds: f64,
    rate: impl Curve,
    grain: impl Fn(&mut Dice) -> Wave,
) -> Wave {
    let mut wave = silence(seconds);
    let mut due = dice.between(0, 0.5);
    for index in 0..wave.0.len() {
        due -= rate.at(index as f64 * TICK / seconds) * TICK;
        if due <= 0.0 {
            let (size, grain) = (dice.between(0.35, 1), grain(dice));
            wave.add(index, size * size / grain.loudest(0.03), &grain);
            due += dice.between(0.15, 1.85);
        }
    }
    wave
}

/// A new `hit` at each (start, level).
pub fn series(dice: &mut Dice, beats: &[(f64, f64)], hit: impl Fn(&mut Dice) -> Wave) -> Wave {
    mix(beats.iter().map(|&(start, level)| (start, level, hit(dice))))
}

impl Wave {
    /// Dips at random, about `rate` times a second, by up to the share `depth`.
    pub fn rough(self, dice: &mut Dice, rate: impl Into<f64>, depth: f64) -> Self {
        let step = rate.into() * TICK;
        let (mut from, mut to, mut phase) = (dice.between(0, 1), dice.between(0, 1), 0.0);
        self.map(|_, sample| {
            phase += step;
            if phase >= 1.0 {
                (from, to, phase) = (to, dice.between(0, 1), phase - 1.0);
            }
            sample * (1.0 - depth * (from + (to - from) * phase * phase * (3.0 - 2.0 * phase)))
        })
    }

    /// Dips evenly, `rate` times a second, by the share `depth`.
    pub fn tremolo(mut self, rate: impl Curve, depth: f64) -> Self {
        let swing = tone(self.seconds(), rate);
        for (sample, swing) in self.0.iter_mut().zip(swing.0) {
            *sample *= 1.0 - depth * (0.5 - 0.5 * swing);
        }
        self
    }
}
