//! Bytes to values and back.

pub mod audio;
pub mod clip;
pub mod creatures;
pub mod dungeon;
mod item_behaviour;
pub mod item_fields;
pub mod items;
pub mod kind_entry;
pub mod kind_fields;
pub mod manifest;
pub mod names;
pub mod png;
pub mod screenshot;
#[cfg(test)]
mod tests;
pub mod texts;
pub mod xml;
