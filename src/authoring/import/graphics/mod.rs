//! Reads the original's GRAPHICS.DAT, and turns it into a pack's pictures, sounds and names.

mod container;
mod dressing;
mod packing;
mod pictures;
mod sounds;
mod tables;
#[cfg(test)]
mod tests;
mod textures;

pub use container::ArtFile;
pub use dressing::dress;
pub use tables::Layout;
