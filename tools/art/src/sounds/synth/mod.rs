//! What the recipes are made of. Times are in seconds and pitches in hertz; a `decay` is the time
//! taken to fall by 60 dB.
//!
//! `sin` and its kin come from `libm`, because the platform's differ in the last bit.

mod filters;
mod impacts;
pub mod master;
mod sources;
mod textures;
mod wave;

pub use crate::canvas::Dice;
pub use impacts::*;
pub use sources::*;
pub use textures::*;
pub use wave::*;
