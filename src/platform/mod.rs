//! The only user of SDL: the window, its events and the gamepad.

mod desktop;
mod editor_loop;
mod events;
mod game_loop;
mod gamepad;
mod layout;

pub use editor_loop::edit;
pub use game_loop::{Host, play};
