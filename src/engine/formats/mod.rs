//! Bytes to values and back.

pub mod dungeon;
mod item_behaviour;
pub mod item_fields;
pub mod items;
pub mod manifest;
pub mod png;
pub mod screenshot;
#[cfg(test)]
mod tests;
pub mod texts;
pub mod xml;
