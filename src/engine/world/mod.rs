//! The registry and the dungeon, as plain data.

mod behaviour;
mod condition;
mod creature_kind;
mod device;
mod device_form;
mod device_kind;
mod dungeon;
mod feature;
mod item;
mod item_kind;
mod level;
mod light;
mod link;
mod placed;
mod registry;
mod sight;
mod stacks;

pub use behaviour::{Boon, CarriedBoon, ItemUse, Lifetime, Occasion, Successor, UseLink};
pub use condition::Condition;
pub use creature_kind::{Behaviour, Catch, CreatureKind, Locomotion};
pub use device::{After, Device, DeviceImage, DeviceState};
pub use device_form::{Attribute, DeviceForm, TypedValue};
pub use device_kind::{DeviceKind, Hand, PressedBy, Sends};
pub use dungeon::Dungeon;
pub use feature::{
    Carries, Direction, Door, FalseWall, Feature, Opens, Pit, Stairs, Teleporter, Turn, WallKind,
};
pub use item::{Item, Name};
pub use item_kind::{Category, HexColour, ItemKind};
pub use level::{Level, Site, Terrain};
pub use light::Lamp;
pub use light::Lighting;
pub use link::{Effect, Link, When};
#[cfg(any(test, feature = "editor"))]
pub use placed::Route;
pub use placed::{Creature, Prop, PropUse, Wakefulness};
pub use registry::{LightSource, Registry, Texts};
#[cfg(feature = "player")]
pub use sight::cells_in_prospect;
pub use sight::visible_cells;
