//! What creatures and props share: both are upright pictures that stand on the floor.
//!
//! A model stands on y = 0 about the y axis, and a wall is 100 high. What lies under the floor is
//! not drawn, Glass is seen through, and Glow goes into a second picture that darkness spares.

mod layers;
mod parts;

use crate::Picture;
use crate::sdf::Model;
use layers::{Layers, painted};
use std::cell::LazyCell;
use std::rc::Rc;

/// One picture of a set.
pub struct Frame {
    /// Relative to the pack's `gfx`, without `.png`.
    pub path: String,
    pub model: Model,
    /// Whether it has a glow layer.
    pub glows: bool,
}

/// Pictures of one size and one baseline, so that nothing jumps from one to the next.
/// `footprint` is half the width and half the depth of their shadow.
pub fn pictures(frames: Vec<Frame>, footprint: (f64, f64)) -> Vec<Picture> {
    let models: Vec<_> = frames.iter().map(|frame| frame.model.clone()).collect();
    // The size depends on every frame, so the first picture asked for paints them all.
    let set = Rc::new(LazyCell::new(move || painted(&models, footprint)));
    let mut pictures = Vec::new();
    for (index, frame) in frames.iter().enumerate() {
        let mut add = |ending: &str, layer: fn(&Layers) -> &image::RgbaImage| {
            let (path, set) = (format!("{}.{ending}", frame.path), Rc::clone(&set));
            pictures.push(Picture::new(path, move || layer(&set[index]).clone()));
        };
        add("png", |layers| &layers.picture);
        if frame.glows {
            add("glow.png", |layers| &layers.glow);
        }
    }
    pictures
}

/// What every model's file uses.
pub mod kit {
    pub use super::parts::*;
    pub use crate::items::motifs::{DARKER, band, collar, grip, hoop, patch, restepped, stencil};
    pub use crate::scenery::motifs::{flame, skull};
    pub use crate::sdf::palette::*;
    pub use crate::sdf::*;
}
