//! What hangs on a wall or lies in wait in a floor.

use super::device_kind::DeviceKind;
use super::item::{Item, Name};
use super::link::Link;
use super::placed::{Prop, PropUse};
use super::registry::{LightSource, Registry};
use crate::engine::grid::Facing;
use crate::engine::keyword::keywords;

#[derive(Clone, Debug, PartialEq)]
pub struct Device {
    pub kind: DeviceKind,
    /// The face of the wall that it is on. None unless [`DeviceKind::may_be_on_wall`].
    pub side: Option<Facing>,
    pub image: DeviceImage,
    /// In place of that of its kind.
    pub sound: Option<Name>,
    /// It is spent after it has worked once.
    pub once: bool,
    /// Left off the player's maps.
    pub secret: bool,
    /// It works only while it is the one that shows on its face.
    pub when_shown: bool,
    pub after: After,
    pub links: Vec<Link>,
    /// As a game on this dungeon starts.
    pub state: DeviceState,
}

/// All of a device that play can change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct DeviceState {
    /// A lever pulled, a lock opened, a plate pressed, a text showing.
    pub on: bool,
    pub spent: bool,
    /// A gate's, from the lowest bit.
    pub inputs: u8,
    /// A counter's.
    pub count: u32,
    /// What it holds or carries, bottom first.
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DeviceImage {
    /// That of its kind.
    Default,
    None,
    Named(Name),
}

impl DeviceImage {
    /// The word for no picture, in dungeon.xml and in the editor.
    pub const NONE: &'static str = "none";

    pub fn from_word(word: Name) -> Self {
        if *word == *Self::NONE { Self::None } else { Self::Named(word) }
    }

    /// None for the default.
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Default => None,
            Self::None => Some(Self::NONE),
            Self::Named(name) => Some(name),
        }
    }
}

impl Device {
    pub fn new(kind: DeviceKind, side: Option<Facing>) -> Self {
        let (on, count) = (kind.facts().starts_on, u32::from(kind == DeviceKind::Counter));
        Self {
            side,
            image: DeviceImage::Default,
            sound: None,
            once: kind.facts().works_once,
            secret: false,
            when_shown: false,
            after: After::Stay,
            links: Vec::new(),
            state: DeviceState { on, count, ..DeviceState::default() },
            kind,
        }
    }

    pub fn holding(mut self, items: Vec<Item>) -> Self {
        self.state.items = items;
        self
    }

    /// With a picture of its own, if one is given.
    pub fn showing<'a>(mut self, image: impl Into<Option<&'a str>>) -> Self {
        self.image = image.into().map_or(self.image, |word| DeviceImage::from_word(word.into()));
        self
    }

    pub fn switched(mut self, on: bool) -> Self {
        self.state.on = on;
        self
    }

    /// Its picture: a prop, a wall ornament or, if it has no side, a ground overlay.
    pub fn image(&self) -> Option<&str> {
        match &self.image {
            DeviceImage::Default => self.kind.facts().default_image,
            DeviceImage::None => None,
            DeviceImage::Named(name) => Some(name),
        }
    }

    /// The picture that it lays on the ground.
    pub fn overlay(&self) -> Option<&str> {
        self.image().filter(|_| self.side.is_none() && !self.kind.is_figure())
    }

    pub fn is_shelf(&self) -> bool {
        self.kind.prop().is_some_and(|prop| prop.used_as == PropUse::Shelf)
    }

    /// Makes a shelf of a prop that has items and no other use for them.
    pub fn shelve_items(&mut self) {
        if let DeviceKind::Prop { prop } = &mut self.kind
            && prop.used_as == PropUse::Nothing
            && !self.state.items.is_empty()
        {
            prop.used_as = PropUse::Shelf;
        }
    }

    pub fn is_on(&self, registry: &Registry) -> bool {
        self.is_on_in(&self.state, registry)
    }

    /// What it holds or has counted decides this for some kinds.
    pub fn is_on_in(&self, state: &DeviceState, registry: &Registry) -> bool {
        match &self.kind {
            DeviceKind::Alcove { item: Some(wanted) }
            | DeviceKind::Prop { prop: Prop { used_as: PropUse::Shelf, item: Some(wanted), .. } } => {
                state.items.iter().any(|item| registry.matches(item, wanted))
            }
            DeviceKind::Alcove { .. } | DeviceKind::Holder { .. } => !state.items.is_empty(),
            _ if self.is_shelf() => !state.items.is_empty(),
            DeviceKind::Gate { wants } => state.inputs == *wants,
            DeviceKind::Counter => state.count == 0,
            _ => state.on,
        }
    }

    /// A prop's or a creature's own light, or that of what stands on it.
    pub fn figure_light(&self, state: &DeviceState, registry: &Registry) -> LightSource {
        match &self.kind {
            DeviceKind::Creature { creature } => {
                let kind = registry.creature(&creature.id);
                LightSource { reach: kind.light, colour: kind.light_colour }
            }
            DeviceKind::Prop { prop }
                if prop.light > 0 && (!prop.light_when_on || self.is_on_in(state, registry)) =>
            {
                LightSource { reach: prop.light as u8, colour: prop.colour }
            }
            _ => registry.light(state.items.iter().filter(|_| self.is_shelf())),
        }
    }

    /// Whether it would show on a face if nothing were in front of it. A hidden inscription would
    /// not, nor a light that has no picture.
    pub fn can_show(&self, state: &DeviceState, side: Facing) -> bool {
        self.side == Some(side)
            && match self.kind {
                DeviceKind::Inscription { .. } => state.on,
                DeviceKind::Light { .. } => self.image().is_some(),
                _ => true,
            }
    }
}

impl DeviceState {
    pub const MOST_COUNT: u32 = 511;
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
