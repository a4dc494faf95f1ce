//! What a player can do, whether by keyboard, mouse, gamepad or script.

use super::party::SLOTS;
use crate::engine::formats::xml::number;
use crate::engine::grid::{Pose, Side, Spot};
use crate::engine::keyword::{Keyword, keywords};
use std::{fmt, str::FromStr};

keywords! {
    /// In quarter turns clockwise from the party's facing.
    pub enum Step("step") { Forward = "forward", Right = "right", Back = "back", Left = "left" }
}

keywords! {
    /// Where the party's hand can get to.
    pub enum Reach("spot") {
        NearLeft = "near-left",
        NearRight = "near-right",
        FarLeft = "far-left",
        FarRight = "far-right",
        Alcove = "alcove",
    }
}

impl Reach {
    /// The far spots of the party's cell are near; the near spots of the cell ahead are far.
    pub fn spot(self, pose: Pose) -> Option<Spot> {
        let side =
            if matches!(self, Self::NearLeft | Self::FarLeft) { Side::Left } else { Side::Right };
        let near = Spot { cell: pose.cell, corner: pose.facing.back_corner(side) };
        match self {
            Self::NearLeft | Self::NearRight => Some(near),
            Self::FarLeft | Self::FarRight => Some(near.towards(pose.facing)),
            Self::Alcove => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Step(Step),
    Turn(Side),
    /// Works the door or the wall ahead.
    Use,
    /// From a spot, or from the nearest that has anything.
    Take(Option<Reach>),
    Drop(Reach),
    Throw(Side),
    /// Swaps the hand with an inventory slot, or moves that slot's item into an open chest.
    Slot(usize),
    /// Puts the hand's item in the first free slot.
    Stow,
    /// Reads or opens the hand's item, or puts it away again.
    Look,
    /// Moves an item from the open chest to the inventory.
    Unpack(usize),
    /// Eats, drinks, lights or rings the hand's item.
    Apply,
    /// Follows the recipe for the hand's item and that of a slot.
    Combine(usize),
    /// Hits what is ahead with the hand's item.
    Strike,
    /// Whether steps and turns take no time, which matters to timed mechanisms.
    Instant(bool),
    /// Whether the party passes through walls and doors.
    Ghost(bool),
    /// Whether creatures leave the party alone.
    Peaceful(bool),
}

impl Action {
    /// Whether it changes how the game is played, and is nothing that the party does.
    pub fn is_setting(self) -> bool {
        matches!(self, Self::Instant(_) | Self::Ghost(_) | Self::Peaceful(_))
    }
}

keywords! {
    enum Verb("action") {
        Forward = "forward", Right = "right", Back = "back", Left = "left", Turn = "turn",
        Use = "use", Take = "take", Drop = "drop", Throw = "throw", Slot = "slot", Stow = "stow",
        Look = "look", Unpack = "unpack", Instant = "instant", Ghost = "ghost",
        Apply = "apply", Combine = "combine", Strike = "strike", Peaceful = "peaceful",
    }
}

keywords! {
    enum Switch("setting") { Off = "off", On = "on" }
}

/// As a line of a replay script, where slots count from 1.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let switch = |on: bool| Switch::ALL[usize::from(on)];
        match *self {
            Self::Step(step) => write!(f, "{step}"),
            Self::Turn(side) => write!(f, "turn {side}"),
            Self::Use => write!(f, "use"),
            Self::Take(None) => write!(f, "take"),
            Self::Take(Some(reach)) => write!(f, "take {reach}"),
            Self::Drop(reach) => write!(f, "drop {reach}"),
            Self::Throw(side) => write!(f, "throw {side}"),
            Self::Slot(slot) => write!(f, "slot {}", slot + 1),
            Self::Stow => write!(f, "stow"),
            Self::Look => write!(f, "look"),
            Self::Unpack(slot) => write!(f, "unpack {}", slot + 1),
            Self::Apply => write!(f, "apply"),
            Self::Combine(slot) => write!(f, "combine {}", slot + 1),
            Self::Strike => write!(f, "strike"),
            Self::Instant(on) => write!(f, "instant {}", switch(on)),
            Self::Ghost(on) => write!(f, "ghost {}", switch(on)),
            Self::Peaceful(on) => write!(f, "peaceful {}", switch(on)),
        }
    }
}

impl FromStr for Action {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (verb, detail) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let (verb, detail) = (Verb::parse_word(verb)?, detail.trim());
        let or = |default| if detail.is_empty() { default } else { detail };
        let alone = |action| match detail {
            "" => Ok(action),
            _ => Err(format!("'{verb}' takes nothing after it, but has '{detail}'")),
        };
        let slot = || match detail {
            "" => Err(format!("'{verb}' needs a number after it, from 1 to {SLOTS}")),
            _ => number("the slot", detail, 1..=SLOTS).map(|slot| slot - 1),
        };
        let switch = || Switch::parse_word(detail).map(|switch| switch == Switch::On);
        match verb {
            Verb::Forward | Verb::Right | Verb::Back | Verb::Left => {
                alone(Self::Step(Step::ALL[verb as usize]))
            }
            Verb::Turn => Side::parse_word(detail).map(Self::Turn),
            Verb::Use => alone(Self::Use),
            Verb::Take if detail.is_empty() => Ok(Self::Take(None)),
            Verb::Take => Reach::parse_word(detail).map(|reach| Self::Take(Some(reach))),
            Verb::Drop => Reach::parse_word(or("near-right")).map(Self::Drop),
            Verb::Throw => Side::parse_word(or("right")).map(Self::Throw),
            Verb::Slot => slot().map(Self::Slot),
            Verb::Stow => alone(Self::Stow),
            Verb::Look => alone(Self::Look),
            Verb::Unpack => slot().map(Self::Unpack),
            Verb::Apply => alone(Self::Apply),
            Verb::Combine => slot().map(Self::Combine),
            Verb::Strike => alone(Self::Strike),
            Verb::Instant => switch().map(Self::Instant),
            Verb::Ghost => switch().map(Self::Ghost),
            Verb::Peaceful => switch().map(Self::Peaceful),
        }
    }
}
