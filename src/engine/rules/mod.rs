//! The rules: what an action or a tick does to the state of a game, and the events that it makes.
//!
//! Only the functions of [`play`] change a [`State`]. They choose no words, pictures or sounds.

mod action;
mod ageing;
mod applying;
mod boons;
mod catching;
mod climbing;
mod crowd;
mod deciding;
mod definition;
mod device_id;
mod event;
mod figure;
mod fingerprint;
mod handling;
mod launching;
mod life;
mod motion;
mod moving;
mod occupancy;
mod party;
mod pathfinding;
mod placing;
mod plates;
pub mod play;
mod runaway;
mod signals;
mod simulation;
mod situation;
mod state;
mod stirring;
mod striking;
mod talking;
mod throwing;
mod timetable;
mod using;

pub use action::{Action, Reach, Step};
pub use definition::Rules;
pub use device_id::DeviceId;
pub use event::{Deed, Event, Listener, Refusal};
pub use figure::{Activity, Afterimage, Figure, Presence};
pub use life::Life;
pub use motion::Move;
pub use party::{Party, SLOTS};
pub use placing::LONGEST_CHAIN;
pub use runaway::runaway_gates;
pub use situation::Situation;
pub use state::{DOOR_TICKS, Flight, Progress, Rope, State, UnderWay};
pub use timetable::Signal;
