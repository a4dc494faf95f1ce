//! Finds a way through a dungeon or proves that there is none, and finds where a player can get stuck.
//!
//! A way is found by playing the real rules ([`ascent`]), so it is always true. That there is none is
//! proved by the [`optimist`], or else by trying every action ([`exhaustion`]).

mod ascent;
mod chart;
mod errand;
mod exhaustion;
mod goal;
#[cfg(any(test, feature = "player"))]
mod hint;
mod judging;
mod meter;
mod needs;
mod obstacles;
mod optimist;
mod options;
mod player;
mod pockets;
mod puzzle;
mod shortening;
mod solution;
mod story;
#[cfg(test)]
mod tests;
mod traps;
mod walking;
mod words;

pub use goal::{Goal, Quest};
#[cfg(any(test, feature = "player"))]
pub use hint::{Hint, hint, is_stuck};
pub use judging::Shortfall;
pub use meter::Halt;
pub use optimist::Hindrance;
pub use solution::{Effort, Solution, Trap, Walkthrough, solve};
