//! A sound as it reaches the party.

use crate::engine::world::Name;

/// Which volume option a noise follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Channel {
    Effects,
    /// Beds, water, flames and the like.
    Ambience,
}

/// Where a caption says that a noise is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bearing {
    Here,
    Ahead,
    Right,
    Behind,
    Left,
}

/// What the way from its source has done to a sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    /// Left and right, from 0 to about 1.
    pub gains: [f32; 2],
    /// How many closed doors it has come through.
    pub doors: u8,
    pub bearing: Bearing,
}

impl Arrival {
    /// Of the party's own sounds.
    pub const HERE: Self = Self { gains: [0.7; 2], doors: 0, bearing: Bearing::Here };

    pub fn scaled(self, loudness: f32) -> Self {
        Self { gains: self.gains.map(|gain| gain * loudness), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Noise {
    /// The first of these that the pack has is played.
    pub names: Vec<Name>,
    pub arrival: Arrival,
    pub channel: Channel,
    /// The id of the creature whose voice it is.
    pub creature: Option<Name>,
}

impl Noise {
    pub fn new<N: Into<Name>>(names: impl IntoIterator<Item = N>, arrival: Arrival) -> Self {
        let names = names.into_iter().map(Into::into).collect();
        Self { names, arrival, channel: Channel::Effects, creature: None }
    }
}
