//! The game itself: data in, frames and events out. It touches no file, clock or device.

pub mod art;
pub mod controls;
pub mod diagnostic;
pub mod digest;
pub mod formats;
pub mod game;
#[cfg(feature = "player")]
pub mod game_ui;
pub mod grid;
pub mod keyword;
pub mod limits;
pub mod memory;
pub mod moment;
pub mod pack;
pub mod pixels;
pub mod render;
pub mod rules;
pub mod solver;
pub mod sound;
pub mod world;
