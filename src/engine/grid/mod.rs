//! Positions and directions on the map, where x grows east and y grows south.

mod facing;
mod place;
mod ray;

pub use facing::{Axis, Corner, Facing, Side};
pub use place::{Cell, Place, Pose, Spot};
pub use ray::Ray;
