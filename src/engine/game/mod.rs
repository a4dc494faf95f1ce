//! A game as it is played and shown: the rules, with the readers of their events.

mod chronicle;
mod expectation;
mod exploration;
mod in_progress;
#[cfg(feature = "player")]
mod memories;
mod messages;
mod presentation;
mod replay;
mod save;
mod script;
#[cfg(test)]
pub mod tests;
mod viewpoint;

pub use expectation::Expectation;
pub use in_progress::Game;
#[cfg(feature = "player")]
pub use messages::{boon_text_id, description};
pub use script::{Script, ScriptLine};
pub use viewpoint::Viewpoint;
