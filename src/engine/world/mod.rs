//! The registry and the dungeon, as plain data.

mod device;
mod dungeon;
mod feature;
mod item;
mod level;
mod light;
mod registry;
mod sight;

pub use device::{After, Device, DeviceKind, Effect, Hand, Link, PressedBy, When};
pub use dungeon::Dungeon;
pub use feature::{
    Carries, Direction, Door, FalseWall, Feature, Opens, Pit, Stairs, Teleporter, Turn, WallKind,
};
pub use item::Item;
pub use level::{Level, Site, Terrain};
pub use light::Lighting;
pub use registry::{Category, ItemKind, Registry};
pub use sight::visible_cells;

/// An item id or the name of a picture: cheap to copy.
pub type Name = std::sync::Arc<str>;
