//! Flagstone, a first-person grid dungeon viewer.

mod art;
mod cli;
mod controls;
mod diagnostic;
mod formats;
mod grid;
mod import;
mod keyword;
mod limits;
mod pack;
mod pixels;
mod play;
mod render;
mod shell;
mod world;

pub use cli::run;
