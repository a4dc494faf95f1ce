//! A game as it is played and shown: the rules, with the readers of their events.

mod exploration;
mod in_progress;
mod messages;
mod presentation;
mod replay;
mod save;
mod script;
#[cfg(test)]
mod tests;
mod viewpoint;

pub use in_progress::Game;
#[cfg(feature = "game")]
pub use messages::boon_text_id;
pub use script::Script;
pub use viewpoint::Viewpoint;
