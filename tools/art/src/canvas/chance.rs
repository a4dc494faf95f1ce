//! Repeatable randomness.

use crate::sdf::{Vec3, noise};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.into()))
    }

    pub fn between(&mut self, low: impl Into<f64>, high: impl Into<f64>) -> f64 {
        let low = low.into();
        low + (high.into() - low) * self.0.random::<f64>()
    }

    /// A value up to `reach` either side of zero.
    pub fn spread(&mut self, reach: impl Into<f64>) -> f64 {
        self.between(-1, 1) * reach.into()
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.between(0, 1) < probability
    }
}

/// Smooth noise in -1..1 that changes over about `size` pixels.
pub fn grain(p: Vec3, size: f64, seed: u32) -> f64 {
    noise(Vec3::new(p.x / size, p.y / size, f64::from(seed)))
}

/// Like [`grain`], with ragged edges.
pub fn clouds(p: Vec3, size: f64, seed: u32) -> f64 {
    // The finer layers are slanted to hide the lattice.
    let slanted = Vec3::new(p.x * 0.8 + p.y * 0.6, p.y * 0.8 - p.x * 0.6, 0.0);
    0.62 * grain(p, size, seed)
        + 0.33 * grain(slanted, size * 0.43, seed + 1)
        + 0.17 * grain(slanted, size * 0.17, seed + 2)
}

/// 0 where `value` is `from`, 1 where it is `to`, and level beyond them.
pub fn fade(value: f64, from: impl Into<f64>, to: impl Into<f64>) -> f64 {
    let from = from.into();
    ((value - from) / (to.into() - from)).clamp(0.0, 1.0)
}
