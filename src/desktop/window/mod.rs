//! The only user of SDL: the window, its events and the gamepad.

mod audio;
#[cfg(feature = "editor")]
mod editor_loop;
#[cfg(feature = "editor")]
mod egui_input;
mod events;
mod game_loop;
mod gamepad;
mod keyboard;
mod layout;
mod sdl_context;
mod watch;

#[cfg(feature = "editor")]
pub use editor_loop::edit;
pub use game_loop::{GameWindow, Host};
