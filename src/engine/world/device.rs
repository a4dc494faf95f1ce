//! What hangs on a wall or lies in wait in a floor, and what it is wired to.

use super::{Item, Name, Registry};
use crate::engine::grid::{Facing, Place};
use crate::engine::keyword::keywords;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct Device {
    pub kind: DeviceKind,
    /// The face of the wall that it is on. None unless [`DeviceKind::may_be_on_wall`].
    pub side: Option<Facing>,
    /// None for its kind's usual picture, and [`Device::NO_IMAGE`] for none at all.
    pub image: Option<Name>,
    /// A lever pulled, a lock opened, a plate pressed, a text showing.
    pub on: bool,
    /// It is spent after it has worked once.
    pub once: bool,
    pub spent: bool,
    /// Left off the player's maps.
    pub secret: bool,
    /// It works only while it is the one that shows on its face.
    pub when_shown: bool,
    pub after: After,
    /// What an alcove, a holder or a dispenser has, bottom first.
    pub items: Vec<Item>,
    pub links: Vec<Link>,
}

/// An `item` below is an item's id or a `key` word; a `text` is a text's id or the words themselves.
#[derive(Clone, Debug, PartialEq)]
pub enum DeviceKind {
    Ornament,
    Torch,
    Inscription {
        text: String,
    },
    /// On while it holds anything, or the `item`.
    Alcove {
        item: Option<Name>,
    },
    /// Takes one item: any that gives light, or the `item`.
    Holder {
        item: Option<Name>,
    },
    /// On when clicked with the hand as it asks, and off when clicked otherwise.
    Button {
        hand: Hand,
        item: Option<Name>,
    },
    Lever,
    Lock {
        key: Name,
        uses_key: bool,
    },
    /// Gives its next item to an empty hand, or in exchange for the `item`.
    Dispenser {
        item: Option<Name>,
    },
    /// `item` must lie on it or, for [`PressedBy::Party`], be carried. `weight` is in grams.
    Plate {
        by: PressedBy,
        item: Option<Name>,
        weight: u32,
        facing: Option<Facing>,
    },
    Message {
        text: String,
    },
    /// Ends the game when signalled, or entered with the `item`.
    Ending {
        text: String,
        item: Option<Name>,
    },
    /// On when its inputs, of which input 1 is the lowest bit, are as it wants them.
    Gate {
        has: u8,
        wants: u8,
    },
    /// On when it has counted down to 0.
    Counter {
        count: u16,
    },
}

impl DeviceKind {
    /// One of each kind, as its element is when it says nothing more.
    pub fn all() -> [Self; 14] {
        [
            Self::Ornament,
            Self::Torch,
            Self::Inscription { text: String::new() },
            Self::Alcove { item: None },
            Self::Holder { item: None },
            Self::Button { hand: Hand::Any, item: None },
            Self::Lever,
            Self::Lock { key: "iron".into(), uses_key: true },
            Self::Dispenser { item: None },
            Self::Plate { by: PressedBy::Anything, item: None, weight: 0, facing: None },
            Self::Message { text: String::new() },
            Self::Ending { text: String::new(), item: None },
            Self::Gate { has: 0, wants: 0b11 },
            Self::Counter { count: 1 },
        ]
    }

    /// Its element in dungeon.xml.
    pub fn tag(&self) -> &'static str {
        match self {
            Self::Ornament => "ornament",
            Self::Torch => "torch",
            Self::Inscription { .. } => "inscription",
            Self::Alcove { .. } => "alcove",
            Self::Holder { .. } => "holder",
            Self::Button { .. } => "button",
            Self::Lever => "lever",
            Self::Lock { .. } => "lock",
            Self::Dispenser { .. } => "dispenser",
            Self::Plate { .. } => "plate",
            Self::Message { .. } => "message",
            Self::Ending { .. } => "ending",
            Self::Gate { .. } => "gate",
            Self::Counter { .. } => "counter",
        }
    }

    pub fn is_on_wall(&self) -> bool {
        use DeviceKind::{Counter, Ending, Gate, Message, Plate};
        !matches!(
            self,
            Plate { .. } | Message { .. } | Ending { .. } | Gate { .. } | Counter { .. }
        )
    }

    /// A gate or a counter needs no face, but may have one to show on and to cycle.
    pub fn may_be_on_wall(&self) -> bool {
        self.is_on_wall() || matches!(self, Self::Gate { .. } | Self::Counter { .. })
    }

    pub fn holds_items(&self) -> bool {
        matches!(self, Self::Alcove { .. } | Self::Holder { .. } | Self::Dispenser { .. })
    }

    /// Whether it can work other things.
    pub fn has_links(&self) -> bool {
        use DeviceKind::{Ending, Inscription, Message, Ornament, Torch};
        !matches!(self, Ornament | Torch | Inscription { .. } | Message { .. } | Ending { .. })
    }

    /// Whether other things can work it.
    pub fn takes_signals(&self) -> bool {
        self.text().is_some() || matches!(self, Self::Gate { .. } | Self::Counter { .. })
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Inscription { text } | Self::Message { text } | Self::Ending { text, .. } => {
                Some(text)
            }
            _ => None,
        }
    }

    /// The item's id or `key` word that it asks for.
    pub fn wanted_item(&self) -> Option<&Name> {
        match self {
            Self::Lock { key, .. } => Some(key),
            Self::Alcove { item }
            | Self::Holder { item }
            | Self::Button { item, .. }
            | Self::Dispenser { item }
            | Self::Plate { item, .. }
            | Self::Ending { item, .. } => item.as_ref(),
            _ => None,
        }
    }

    /// When a link that does not say acts.
    pub fn default_when(&self) -> When {
        if *self == Self::Lever { When::Always } else { When::On }
    }

    pub fn default_image(&self) -> &'static str {
        match self {
            Self::Ornament => "crack",
            Self::Holder { .. } => "sconce",
            Self::Lock { .. } => "keyhole",
            Self::Dispenser { .. } => "coin_slot",
            Self::Torch
            | Self::Alcove { .. }
            | Self::Button { .. }
            | Self::Lever
            | Self::Plate { .. } => self.tag(),
            _ => Device::NO_IMAGE,
        }
    }
}

impl Device {
    pub const NO_IMAGE: &'static str = "none";

    pub fn new(kind: DeviceKind, side: Option<Facing>) -> Self {
        Self {
            side,
            image: None,
            on: matches!(kind, DeviceKind::Inscription { .. } | DeviceKind::Message { .. }),
            once: matches!(kind, DeviceKind::Lock { .. }),
            spent: false,
            secret: false,
            when_shown: false,
            after: After::Stay,
            items: Vec::new(),
            links: Vec::new(),
            kind,
        }
    }

    /// Its picture: a wall ornament or, for a plate, a ground overlay.
    pub fn image(&self) -> Option<&str> {
        let name = self.image.as_deref().unwrap_or(self.kind.default_image());
        (name != Self::NO_IMAGE).then_some(name)
    }

    /// What it holds or has counted decides this for some kinds.
    pub fn is_on(&self, registry: &Registry) -> bool {
        match &self.kind {
            DeviceKind::Alcove { item: Some(wanted) } => {
                self.items.iter().any(|item| registry.matches(item, wanted))
            }
            DeviceKind::Alcove { .. } | DeviceKind::Holder { .. } => !self.items.is_empty(),
            DeviceKind::Gate { has, wants } => has == wants,
            DeviceKind::Counter { count } => *count == 0,
            _ => self.on,
        }
    }
}

keywords! {
    /// What a wall device does to its face once it has worked.
    pub enum After("sequel") {
        Stay = "stay",
        /// The face's first device moves to the end, where it shows.
        Cycle = "cycle",
        Vanish = "vanish",
    }
}

keywords! {
    /// What a button asks of the hand. With an `item`, only that item makes the hand full.
    pub enum Hand("hand") { Any = "any", Empty = "empty", Full = "full" }
}

keywords! {
    pub enum PressedBy("load") {
        Anything = "anything",
        Party = "party",
        /// A party that does not carry the plate's `item`.
        PartyWithout = "party-without",
        Items = "items",
    }
}

/// What a device does to one target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
