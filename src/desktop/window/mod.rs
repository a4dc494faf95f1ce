//! The only user of SDL: the window, its events and the gamepad.

mod audio;
#[cfg(windows)]
mod console;
#[cfg(feature = "editor")]
mod editor_loop;
#[cfg(feature = "editor")]
mod egui_input;
mod events;
mod game_loop;
mod gamepad;
mod keyboard;
mod sdl_context;
mod watch;

#[cfg(feature = "editor")]
pub use editor_loop::edit;
pub use game_loop::{GameWindow, Host};
