//! The front end for a desktop: the window, the editor's panels, and the player's files.

#[cfg(feature = "editor")]
pub mod editor_ui;
pub mod storage;
pub mod window;
