//! The wires between devices and their targets.

use crate::engine::grid::{Facing, Place};
use crate::engine::keyword::keywords;

/// What a device does to one target.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub effect: Effect,
    pub when: When,
    pub target: Place,
    /// Of a wall's inscriptions, only those on this face.
    pub side: Option<Facing>,
    /// Which input of a gate, from 1 to 8.
    pub input: u8,
    /// In ticks.
    pub delay: u32,
}

impl Link {
    pub fn new(effect: Effect, target: Place) -> Self {
        Self { effect, when: When::On, target, side: None, input: 1, delay: 0 }
    }

    /// What it sends when its device goes on or off: never [`Effect::Hold`].
    pub fn effect_when(&self, on: bool) -> Option<Effect> {
        match (self.effect, self.when, on) {
            (Effect::Hold, _, true) => Some(Effect::Open),
            (Effect::Hold, _, false) => Some(Effect::Close),
            (_, When::On, false) | (_, When::Off, true) => None,
            (effect, ..) => Some(effect),
        }
    }
}

keywords! {
    pub enum Effect("effect") {
        Open = "open",
        Close = "close",
        Toggle = "toggle",
        /// Open when the device goes on, and close when it goes off.
        Hold = "hold",
    }
}

impl Effect {
    pub fn applied_to(self, state: bool) -> bool {
        if self == Self::Toggle { !state } else { self != Self::Close }
    }
}

keywords! {
    pub enum When("moment") { On = "on", Off = "off", Always = "always" }
}
