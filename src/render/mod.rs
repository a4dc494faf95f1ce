//! World and camera in, frame out.

mod floormap;

pub use floormap::Stretch;
