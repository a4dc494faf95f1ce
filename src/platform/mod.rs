//! The only user of SDL: the window, its events and the gamepad.

mod desktop;
mod editor_loop;
mod egui_input;
mod events;
mod game_loop;
mod gamepad;
mod keyboard;
mod layout;
mod storage;

pub use editor_loop::edit;
pub use game_loop::{Host, play};
pub use storage::{FileStorage, SaveFolders, user_folders};
