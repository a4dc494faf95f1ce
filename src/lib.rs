//! Flagstone, a first-person grid dungeon viewer.

// Without the window, the parts of the game that only it calls go unused.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod art;
mod cli;
mod controls;
mod diagnostic;
mod formats;
mod generate;
mod grid;
mod import;
mod keyword;
mod limits;
mod pack;
mod pixels;
#[cfg(feature = "window")]
mod platform;
mod play;
mod render;
mod shell;
mod world;

pub use cli::run;
