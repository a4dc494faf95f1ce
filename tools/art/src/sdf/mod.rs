//! Pixel art from signed-distance models.
//!
//! Lengths are in pixels and angles in degrees; x points right, y up and z at the viewer.
//!
//! ```text
//! let knob = disc(6, 1).of(IRON) + ball(3).at((0, 0, 2)).of(GOLD);
//! let image = render(&knob, &Camera::head_on()).image();
//! ```

mod camera;
mod march;
mod material;
mod model;
mod noise;
mod outlines;
pub mod palette;
mod primitives;
mod render;
mod shape;
mod space;

pub use camera::Camera;
pub use material::{Finish, Grain, Material};
pub use model::Model;
pub use noise::noise;
pub use primitives::*;
pub use render::{Dot, Rendering, render};
pub use shape::Shape;
pub use space::{Place, Vec3, sin_cos};
