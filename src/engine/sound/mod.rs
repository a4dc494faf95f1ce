//! Events in, samples out: what makes a noise, how it reaches the party, and the mixer.

mod acoustics;
mod ambience;
mod bank;
mod hearing;
mod mixer;
mod noise;
mod noises;
#[cfg(test)]
mod tests;

pub use bank::{SoundFile, Sounds};
pub use hearing::{Cue, Hearing};
pub use mixer::{Mixer, SAMPLE_RATE};
#[cfg(any(test, feature = "player"))]
pub use noise::{Arrival, Bearing, Channel, Noise};
pub use noises::is_asked_for;
