//! Undoable commands on a dungeon. No pixels, no files and no user interface.

mod aim;
mod area;
mod brush;
mod clip;
mod document;
mod levels;
mod painting;
mod references;
#[cfg(test)]
mod tests;
mod things;
mod tidy;
mod wiring;

pub use aim::Aim;
pub use area::{Area, line, region};
pub use brush::Brush;
pub use clip::Clip;
pub use document::{Document, LevelOrigin, LevelSettings};
pub use levels::{Margins, blank_dungeon, first_open_cell};
pub use things::Thing;
pub use wiring::Trigger;

/// A command that is refused says why, and has changed nothing.
pub type EditResult = Result<(), &'static str>;
