//! The rules: what an action or a tick does to the state of a game, and the events that it makes.
//!
//! Only the functions of [`play`] change a [`State`]. They choose no words, pictures or sounds.

mod action;
mod ageing;
mod applying;
mod boons;
mod climbing;
mod definition;
mod event;
mod handling;
mod motion;
mod moving;
mod party;
mod plates;
pub mod play;
mod runaway;
mod signals;
mod simulation;
mod situation;
mod state;
mod striking;
mod throwing;
mod timetable;
mod using;

pub use action::Action;
pub use definition::{DeviceId, Rules};
pub use event::{Event, Listener, Refusal};
pub use motion::Move;
pub use party::Party;
pub use runaway::runaway_gates;
pub use situation::Situation;
pub use state::{DOOR_TICKS, Flight, Progress, Rope, State};
pub use timetable::Signal;
#[cfg(any(test, feature = "game"))]
pub use {
    action::{Reach, Step},
    party::SLOTS,
};
