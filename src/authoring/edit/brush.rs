//! What the editor puts down.

use crate::engine::world::{Device, Feature, Item, Name, Terrain};

pub(super) const OFF_THE_MAP: &str = "That is beyond the edge of the level.";
pub(super) const NEEDS_FLOOR: &str = "That needs floor under it.";

#[derive(Clone, Debug, PartialEq)]
pub enum Brush {
    Terrain(Terrain),
    Overlay(Name),
    Hole,
    Start,
    Feature(Feature),
    /// A door, and a lock beside it that is wired to it and asks for this key.
    LockedDoor(Name),
    Device(Device),
    Item(Item),
}

impl Brush {
    /// Whether it makes sense over many cells at once.
    pub fn spreads(&self) -> bool {
        use Feature::{FalseWall, Pit};
        matches!(
            self,
            Self::Terrain(_) | Self::Overlay(_) | Self::Hole | Self::Feature(Pit(_) | FalseWall(_))
        )
    }
}
