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

mod api;
mod authoring;
mod cli;
#[cfg(feature = "game")]
mod desktop;
mod engine;
mod qa;

pub use api::{Error, Frame, Viewer};
pub use cli::run;
pub use engine::grid::{Cell, Facing, Pose};
pub use engine::pack::Pack;
