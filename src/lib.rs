//! Flagstone, a first-person grid dungeon viewer.
//!
//! [`run`] is the `flagstone` command. A [`Viewer`] plays a [`Pack`] and draws it with no window:
//!
//! ```
//! use flagstone::{Frame, Pack, Viewer};
//!
//! let pack = Pack::built_in();
//! let mut viewer = Viewer::new(&pack, pack.start())?;
//! viewer.replay(b"turn right; turn right")?;
//! assert_eq!(viewer.pose().facing, pack.start().facing.opposite());
//!
//! let mut frame = Frame::new(2)?;
//! viewer.draw(&mut frame);
//! assert_eq!(frame.pixels().len(), 640 * 400);
//! # Ok::<(), flagstone::Error>(())
//! ```

// Without the window, the parts of the game that only it calls go unused.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod art;
mod cli;
mod controls;
mod diagnostic;
mod edit;
#[cfg(feature = "window")]
mod editor_ui;
mod formats;
mod generate;
mod grid;
mod import;
mod keyword;
mod limits;
mod pack;
mod pixels;
#[cfg(feature = "window")]
mod platform;
mod play;
mod qa;
mod render;
mod shell;
mod viewer;
mod world;

pub use cli::run;
pub use grid::{Cell, Facing, Pose};
pub use pack::Pack;
pub use viewer::{Error, Frame, Viewer};
