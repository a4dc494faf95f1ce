//! The rules: actions on the world, tick by tick. No pixels and no files.

mod action;
mod game;
mod handling;
mod mechanisms;
mod mechanisms_wall;
mod motion;
mod moving;
mod party;
mod replay;
mod runaway;
mod save;
#[cfg(test)]
mod tests;
mod throwing;

pub use action::{Action, Reach, Step};
pub use game::Game;
pub use motion::Viewpoint;
pub use party::{Party, SLOTS};
pub use replay::Script;
pub use runaway::runaway_gates;
