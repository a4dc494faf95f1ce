//! The kinds of device. Each is declared here, and reading, writing and the editor follow from that.

use super::condition::Condition;
use super::item::Name;
use super::item_kind::HexColour;
use super::link::When;
use super::placed::{Creature, Light, PictureName, Prop};
use crate::engine::grid::Facing;
use crate::engine::keyword::keywords;

/// Where a device can be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mount {
    /// On a face of a wall, so it has a side.
    Wall,
    /// Underfoot.
    Floor,
    /// In any cell, with no side.
    Cell,
    /// In any cell. With a side, it shows on that face.
    CellOrWall,
}

/// What a kind has to do with links.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sends {
    Never,
    /// It is of use without a link too.
    IfWired,
    /// Working other things is what it is for.
    Always,
}

/// All that is the same for every device of a kind.
#[derive(Clone, Copy)]
pub struct KindFacts {
    /// Its element in dungeon.xml.
    pub tag: &'static str,
    pub mount: Mount,
    pub default_image: Option<&'static str>,
    pub holds_items: bool,
    pub sends: Sends,
    /// When a link that does not say acts.
    pub default_when: When,
    pub takes_signals: bool,
    pub starts_on: bool,
    pub works_once: bool,
}

const fn on_wall(
    tag: &'static str,
    default_image: Option<&'static str>,
    sends: Sends,
) -> KindFacts {
    KindFacts {
        tag,
        mount: Mount::Wall,
        default_image,
        holds_items: false,
        sends,
        default_when: When::On,
        takes_signals: false,
        starts_on: false,
        works_once: false,
    }
}

const fn container(tag: &'static str, image: &'static str) -> KindFacts {
    KindFacts { holds_items: true, ..on_wall(tag, Some(image), Sends::IfWired) }
}

const fn receiver(tag: &'static str, mount: Mount, sends: Sends) -> KindFacts {
    KindFacts { mount, takes_signals: true, ..on_wall(tag, None, sends) }
}

const fn figure(tag: &'static str) -> KindFacts {
    KindFacts { holds_items: true, ..receiver(tag, Mount::Floor, Sends::IfWired) }
}

/// A row is a kind, its fields with their values in a new device, and its facts.
macro_rules! device_kinds {
    ($($(#[$doc:meta])* $kind:ident $({ $($field:ident: $type:ty = $new:expr),* })? => $facts:expr;)*) => {
        /// An `item` or a `key` is an item's id or a `<key>` word. A `text` is a text's id or the
        /// words themselves.
        #[derive(Clone, Debug, PartialEq)]
        pub enum DeviceKind { $($(#[$doc])* $kind $({ $($field: $type),* })?),* }

        impl DeviceKind {
            /// One of each, as its element is when it says nothing more.
            pub fn all() -> Vec<Self> {
                vec![$(Self::$kind $({ $($field: $new),* })?),*]
            }

            pub fn facts(&self) -> &'static KindFacts {
                match self { $(Self::$kind { .. } => &const { $facts }),* }
            }
        }
    };
}

device_kinds! {
    Ornament => on_wall("ornament", Some("crack"), Sends::Never);
    Torch { colour: Option<HexColour> = None } => on_wall("torch", Some("torch"), Sends::Never);
    /// Shines while it is on, and needs no picture.
    Light { light: Light = Light::DEFAULT }
        => KindFacts { starts_on: true, ..receiver("light", Mount::CellOrWall, Sends::Never) };
    Inscription { text: String = String::new() }
        => KindFacts { starts_on: true, ..receiver("inscription", Mount::Wall, Sends::Never) };
    /// On while it holds anything, or the `item`.
    Alcove { item: Option<Name> = None } => container("alcove", "alcove");
    /// Takes one item: any that gives light, or the `item`.
    Holder { item: Option<Name> = None } => container("holder", "sconce");
    /// On when it is pressed with the hand as it asks, and off when it is pressed otherwise.
    Button { hand: Hand = Hand::Any, item: Option<Name> = None }
        => on_wall("button", Some("button"), Sends::Always);
    Lever => KindFacts { default_when: When::Always, ..on_wall("lever", Some("lever"), Sends::Always) };
    Lock { key: Name = "iron".into(), uses_key: bool = true }
        => KindFacts { works_once: true, ..on_wall("lock", Some("keyhole"), Sends::Always) };
    /// Gives its next item to an empty hand, or in exchange for the `item`.
    Dispenser { item: Option<Name> = None } => container("dispenser", "coin_slot");
    /// With an `item`, a plate for items is pressed only by that item lying on it. A plate for the
    /// party is pressed only by a party that carries it. `weight` is in grams.
    Plate {
        by: PressedBy = PressedBy::Anything,
        item: Option<Name> = None,
        weight: u32 = 0,
        facing: Option<Facing> = None
    } => KindFacts { mount: Mount::Floor, ..on_wall("plate", Some("plate"), Sends::Always) };
    Message { text: String = String::new(), condition: Option<Condition> = None }
        => KindFacts { starts_on: true, ..receiver("message", Mount::Floor, Sends::Never) };
    /// Ends the game when it is signalled, or when the party walks in with the `item`, if it has one.
    Ending {
        text: String = String::new(),
        item: Option<Name> = None,
        picture: Option<PictureName> = None
    } => receiver("ending", Mount::Cell, Sends::Never);
    /// Does nothing in play. The ending counts those that the party has stood on.
    Secret => KindFacts { mount: Mount::Floor, ..on_wall("secret", None, Sends::Never) };
    /// On while its inputs are as it `wants` them. Input 1 is the lowest bit.
    Gate { wants: u8 = 0b11 } => receiver("gate", Mount::CellOrWall, Sends::Always);
    /// On when it has counted down to 0.
    Counter => receiver("counter", Mount::CellOrWall, Sends::Always);
    /// Does nothing in play. It tells `solve` that players are meant to get stuck by what is here.
    IntendedTrap => KindFacts { mount: Mount::Cell, ..on_wall("intended_trap", None, Sends::Never) };
    /// Shoots its next item when it is signalled. An `endless` one shoots likenesses of that item.
    Launcher { endless: bool = false } => KindFacts {
        default_image: Some("launcher"),
        holds_items: true,
        ..receiver("launcher", Mount::Wall, Sends::Never)
    };
    /// Its cell is its home, by which links reach it wherever it has been pushed.
    Prop { prop: Prop = Prop::DEFAULT }
        => KindFacts { default_image: Some("pillar"), ..figure("prop") };
    /// It has a home as a prop does. It goes on when it is defeated, and off when it is driven off.
    Creature { creature: Creature = Creature::new("CELLAR_RAT") }
        => KindFacts { works_once: true, ..figure("creature") };
    /// What the prop or creature whose home this is says: to the `item`, if it has one.
    Talk { text: String = String::new(), item: Option<Name> = None, takes: bool = false }
        => KindFacts { takes_signals: false, ..figure("talk") };
}

impl DeviceKind {
    pub const TORCH: Self = Self::Torch { colour: None };

    pub fn message(text: String) -> Self {
        Self::Message { text, condition: None }
    }

    pub fn tag(&self) -> &'static str {
        self.facts().tag
    }

    pub fn is_on_wall(&self) -> bool {
        self.facts().mount == Mount::Wall
    }

    pub fn may_be_on_wall(&self) -> bool {
        matches!(self.facts().mount, Mount::Wall | Mount::CellOrWall)
    }

    pub fn needs_floor(&self) -> bool {
        self.facts().mount == Mount::Floor
    }

    /// Whether it can work other things.
    pub fn has_links(&self) -> bool {
        self.facts().sends != Sends::Never
    }

    /// Whether other things can work it.
    pub fn takes_signals(&self) -> bool {
        self.facts().takes_signals
    }

    /// Whether it is a prop or a creature, which stands in the room and may leave its cell.
    pub fn is_figure(&self) -> bool {
        matches!(self, Self::Prop { .. } | Self::Creature { .. })
    }

    pub fn prop(&self) -> Option<&Prop> {
        if let Self::Prop { prop } = self { Some(prop) } else { None }
    }

    pub fn creature(&self) -> Option<&Creature> {
        if let Self::Creature { creature } = self { Some(creature) } else { None }
    }

    /// The spot that a prop or a creature is said to start on.
    #[cfg(any(test, feature = "editor"))]
    pub fn corner(&self) -> Option<crate::engine::grid::Corner> {
        self.prop().and_then(|it| it.corner).or(self.creature().and_then(|it| it.corner))
    }

    pub fn condition(&self) -> Option<&Condition> {
        if let Self::Message { condition, .. } = self { condition.as_ref() } else { None }
    }

    pub fn ending_picture(&self) -> Option<&str> {
        if let Self::Ending { picture: Some(name), .. } = self { Some(&name.0) } else { None }
    }

    pub fn is_talk(&self) -> bool {
        matches!(self, Self::Talk { .. })
    }

    /// Whether it has no picture unless it names one, and must name one.
    pub fn needs_image(&self) -> bool {
        matches!(self, Self::Ornament | Self::Prop { .. })
    }

    pub fn text(&self) -> Option<&str> {
        self.names().0
    }

    /// The item's id or `key` word that it asks for.
    pub fn wanted_item(&self) -> Option<&Name> {
        self.names().1
    }

    /// The text and the item that it names, which `check` looks up.
    fn names(&self) -> (Option<&str>, Option<&Name>) {
        match self {
            Self::Ornament
            | Self::Torch { .. }
            | Self::Light { .. }
            | Self::Secret
            | Self::Lever
            | Self::Gate { .. }
            | Self::Counter
            | Self::IntendedTrap
            | Self::Launcher { .. }
            | Self::Creature { .. } => (None, None),
            Self::Inscription { text } => (Some(text), None),
            Self::Message { text, condition } => {
                (Some(text), condition.as_ref().and_then(Condition::item))
            }
            Self::Ending { text, item, .. } | Self::Talk { text, item, .. } => {
                (Some(text), item.as_ref())
            }
            Self::Prop { prop } => (None, prop.item.as_ref()),
            Self::Lock { key, .. } => (None, Some(key)),
            Self::Alcove { item }
            | Self::Holder { item }
            | Self::Button { item, .. }
            | Self::Dispenser { item }
            | Self::Plate { item, .. } => (None, item.as_ref()),
        }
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
        /// Items and props.
        Items = "items",
        Creatures = "creatures",
    }
}
