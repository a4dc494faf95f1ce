//! Pictures in memory, and the arithmetic of colour.

pub mod colour;
mod image;
pub mod lanes;
mod rect;
mod relief_index;
mod texture;

pub use colour::{Rgba, Shade};
pub use image::Image;
pub use rect::Rect;
pub use texture::{Mip, TexelOrder, Texels, Texture};

/// The nearest whole number, for a value well within range. A cast would check the range, which
/// costs as much as the rest of some inner loops.
#[inline(always)]
pub fn nearest(value: f64) -> i32 {
    // At this size a float has no fraction, so the sum's lowest bits are the answer.
    (value + 6_755_399_441_055_744.0).to_bits() as i32
}

/// Like [`nearest`], but rounds down.
#[inline(always)]
pub fn floor(value: f64) -> i32 {
    nearest(value) - i32::from(value < f64::from(nearest(value)))
}
