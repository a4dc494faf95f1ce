//! Samples, their envelopes, and mixing.

use crate::sounds::RATE;
use std::f64::consts::FRAC_PI_2;

/// The time from one sample to the next.
pub const TICK: f64 = 1.0 / RATE as f64;

pub fn samples_in(seconds: f64) -> usize {
    (seconds / TICK).round() as usize
}

/// A value that may change in the course of a sound: a constant, or evenly spaced points.
pub trait Curve: Copy {
    /// `progress` runs from 0 to 1.
    fn at(self, progress: f64) -> f64;
}

impl Curve for f64 {
    fn at(self, _: f64) -> f64 {
        self
    }
}

impl Curve for i32 {
    fn at(self, _: f64) -> f64 {
        self.into()
    }
}

impl<T: Copy + Into<f64>, const N: usize> Curve for [T; N] {
    fn at(self, progress: f64) -> f64 {
        let place = progress * (N - 1) as f64;
        let index = (place as usize).min(N - 2);
        let (from, to) = (self[index].into(), self[index + 1].into());
        from + (to - from) * (place - index as f64)
    }
}

#[derive(Clone, Default)]
pub struct Wave(pub Vec<f64>);

/// Layers of (start, level, sound). Each is first brought to one loudness, so the levels are what
/// is heard, however much a filter took away.
pub fn mix(layers: impl IntoIterator<Item = (f64, f64, Wave)>) -> Wave {
    let mut sum = Wave::default();
    for (start, level, layer) in layers {
        sum.add(samples_in(start), level / layer.loudest(0.03), &layer);
    }
    sum
}

impl Wave {
    pub fn seconds(&self) -> f64 {
        self.0.len() as f64 * TICK
    }

    /// Cut, or padded with silence.
    pub fn lasting(mut self, seconds: f64) -> Self {
        self.0.resize(samples_in(seconds), 0.0);
        self
    }

    /// Adds `other` from the sample `start` on, and grows to hold it.
    pub fn add(&mut self, start: usize, gain: f64, other: &Self) {
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (sum, sample) in self.0[start..].iter_mut().zip(&other.0) {
            *sum += gain * sample;
        }
    }

    /// Changes each sample, given the progress through the sound and the sample.
    pub fn map(mut self, mut change: impl FnMut(f64, f64) -> f64) -> Self {
        let count = self.0.len() as f64;
        for (index, sample) in self.0.iter_mut().enumerate() {
            *sample = change(index as f64 / count, *sample);
        }
        self
    }

    pub fn shaped(self, gain: impl Curve) -> Self {
        self.map(|progress, sample| sample * gain.at(progress))
    }

    /// Rises over `attack`, then falls by 60 dB over its length.
    pub fn struck(self, attack: f64) -> Self {
        let seconds = self.seconds();
        self.map(|progress, sample| sample * libm::pow(0.001, progress))
            .faded(attack, seconds / 8.0)
    }

    /// Fades in and out by quarter sines, so that two noises that overlap keep their power.
    pub fn faded(self, rise: f64, fall: f64) -> Self {
        let seconds = self.seconds();
        self.map(|progress, sample| {
            let edge = (progress * seconds / rise).min((1.0 - progress) * seconds / fall);
            if edge < 1.0 { sample * libm::sin(edge * FRAC_PI_2) } else { sample }
        })
    }

    /// The RMS of the loudest stretch of `seconds`.
    pub fn loudest(&self, seconds: f64) -> f64 {
        let width = samples_in(seconds);
        let (mut energy, mut most) = (0.0, f64::MIN_POSITIVE);
        for (index, sample) in self.0.iter().enumerate() {
            let leaving = index.checked_sub(width).map_or(0.0, |old| self.0[old]);
            energy += sample * sample - leaving * leaving;
            most = most.max(energy);
        }
        (most / width as f64).sqrt()
    }
}
