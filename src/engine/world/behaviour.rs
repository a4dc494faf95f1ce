//! What an item does: its uses, its change with time, and the effects that it grants.

use super::{Effect, Link, Name, When};
use crate::engine::grid::{Cell, Facing, Place, Pose};
use crate::engine::keyword::keywords;
use serde::Serialize;

keywords! {
    /// What items.xml calls an effect.
    pub enum Boon("effect") {
        /// Steps and turns take half as long.
        Speed = "speed",
        NightSight = "night-sight",
        /// False walls, hidden pits and hidden teleporters show.
        Secrets = "secrets",
        /// The maps show the whole level.
        Map = "map",
        /// The party climbs down a pit that it steps into, and can climb back.
        Climbing = "climbing",
    }
}

/// An effect that lasts while the item is carried.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct CarriedBoon {
    pub effect: Boon,
    /// It counts only in a dungeon with [`Dungeon::active_items`](super::Dungeon::active_items).
    pub opt_in: bool,
}

/// Which action a use answers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Occasion {
    #[default]
    Apply,
    /// By the picture or the id of the thing ahead.
    On(Name),
    /// By the other item's id.
    With(Name),
}

/// What takes an item's place.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(into = "String")]
pub enum Successor {
    Nothing,
    Item(Name),
}

impl Successor {
    pub fn from_word(word: &str) -> Self {
        if word.eq_ignore_ascii_case("none") { Self::Nothing } else { Self::Item(word.into()) }
    }

    pub fn id(&self) -> Option<&Name> {
        match self {
            Self::Nothing => None,
            Self::Item(id) => Some(id),
        }
    }
}

impl From<Successor> for String {
    fn from(successor: Successor) -> Self {
        successor.id().map_or("none", |id| id).into()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ItemUse {
    #[serde(flatten)]
    pub occasion: Occasion,
    /// What the screen calls it. Like `say`, a text's id or the words themselves.
    pub verb: Option<Name>,
    pub say: Option<Name>,
    pub sound: Option<Name>,
    /// None if the item stays. With charges, this waits for the last of them.
    pub becomes: Option<Successor>,
    pub charges: Option<u32>,
    pub gives: Vec<Name>,
    /// Whether the thing that it is used on goes.
    pub removes: bool,
    pub effect: Option<Boon>,
    /// How long the effect lasts.
    pub ticks: u32,
    pub links: Vec<UseLink>,
    /// As for a [`CarriedBoon`].
    pub opt_in: bool,
}

impl Occasion {
    pub fn on(&self) -> Option<&Name> {
        if let Self::On(thing) = self { Some(thing) } else { None }
    }

    pub fn with(&self) -> Option<&Name> {
        if let Self::With(other) = self { Some(other) } else { None }
    }
}

impl Serialize for Occasion {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([("on", self.on()), ("with", self.with())])
    }
}

impl ItemUse {
    /// The ids of the items that it can bring about.
    pub fn products(&self) -> impl Iterator<Item = &Name> {
        self.becomes.iter().filter_map(Successor::id).chain(&self.gives)
    }
}

/// A link whose target may depend on where the party is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct UseLink {
    pub effect: Effect,
    /// None for the party's level.
    pub level: Option<usize>,
    /// None for the cell ahead.
    pub cell: Option<Cell>,
    pub side: Option<Facing>,
    pub input: u8,
    pub delay: u32,
}

impl UseLink {
    pub fn sent_from(&self, party: Pose) -> Link {
        let Self { effect, level, cell, side, input, delay } = *self;
        let target = Place::new(level.unwrap_or(party.level), cell.unwrap_or(party.ahead().cell));
        Link { effect, when: When::On, target, side, input, delay }
    }
}

/// What happens to an item so many ticks after it came to be.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Lifetime {
    pub ticks: u32,
    pub becomes: Successor,
    /// Heard if the party carries it.
    pub say: Option<Name>,
}
