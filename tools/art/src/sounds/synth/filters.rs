//! Filters, whose pitch may glide.

use super::{Curve, TICK, Wave, mix};
use std::f64::consts::{FRAC_1_SQRT_2, PI};

struct Taps {
    low: f64,
    band: f64,
    high: f64,
}

impl Wave {
    pub fn low_pass(self, pitch: impl Curve) -> Self {
        self.filtered(pitch, FRAC_1_SQRT_2, |taps| taps.low)
    }

    pub fn high_pass(self, pitch: impl Curve) -> Self {
        self.filtered(pitch, FRAC_1_SQRT_2, |taps| taps.high)
    }

    /// The band is `pitch / q` wide.
    pub fn band_pass(self, pitch: impl Curve, q: impl Into<f64>) -> Self {
        self.filtered(pitch, q.into(), |taps| taps.band)
    }

    /// Like [`Self::band_pass`] with steeper sides, which leave no hiss around the band.
    pub fn only(self, pitch: impl Curve, q: impl Into<f64> + Copy) -> Self {
        self.band_pass(pitch, q).band_pass(pitch, q)
    }

    /// As heard through a mouth or a hollow body with these resonances, each weaker than the last.
    pub fn formants<const N: usize>(self, pitches: [impl Curve; N], q: impl Into<f64>) -> Self {
        let q = q.into();
        let mut level = 1.0;
        mix(pitches.map(|pitch| {
            // Alternate signs keep the skirts of neighbours from cancelling between them.
            level *= -0.62;
            (0.0, level, self.clone().band_pass(pitch, q))
        }))
    }

    /// Overdriven, which gives a low sound harmonics that a small speaker can play.
    pub fn driven(self, drive: f64) -> Self {
        let gain = drive / self.loudest(0.03);
        self.map(|_, sample| libm::tanh(sample * gain))
    }

    /// A trapezoidal state-variable filter, which stays stable while its pitch moves.
    fn filtered(self, pitch: impl Curve, q: f64, tap: fn(Taps) -> f64) -> Self {
        let (mut band_state, mut low_state) = (0.0, 0.0);
        self.map(|progress, sample| {
            let gain = libm::tan(PI * (pitch.at(progress) * TICK).min(0.47));
            let feedback = 1.0 / q + gain;
            let high = (sample - feedback * band_state - low_state) / (1.0 + gain * feedback);
            let band = gain * high + band_state;
            let low = gain * band + low_state;
            (band_state, low_state) = (gain * high + band, gain * band + low);
            tap(Taps { low, band: band / q, high })
        })
    }
}
