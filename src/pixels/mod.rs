//! Pictures in memory, and the arithmetic of colour.

pub mod colour;
mod image;
mod rect;
mod texture;

pub use colour::{Rgba, Shade};
pub use image::Image;
pub use rect::Rect;
pub use texture::{Mip, Texture};
