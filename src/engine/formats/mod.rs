//! Bytes to values and back.

pub mod dungeon;
pub mod items;
pub mod png;
pub mod screenshot;
pub mod texts;
pub mod xml;
