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

// The browser uses only a part of the library. The other builds find what is really unused.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod api;
mod authoring;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(feature = "game")]
mod desktop;
mod engine;
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(not(target_family = "wasm"))]
mod qa;
#[cfg(feature = "web")]
mod web;

pub use api::{Error, Frame, Viewer};
#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use engine::grid::{Cell, Facing, Pose};
pub use engine::pack::Pack;

/// `tools/run` compiles this crate as a program, since a library must keep code that nothing calls.
#[cfg(feature = "only-play")]
#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    run(std::env::args_os())
}
