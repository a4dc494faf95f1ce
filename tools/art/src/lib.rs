//! Makes every PNG and WAV of the built-in pack, with the same result on every machine.

mod billboard;
pub mod canvas;
pub mod creatures;
pub mod indexed;
pub mod items;
pub mod props;
pub mod scenery;
pub mod sdf;
pub mod sounds;

use image::RgbaImage;

/// One PNG of the pack, painted on demand.
pub struct Picture {
    /// Relative to `data/gfx`, with forward slashes.
    pub path: String,
    pub paint: Box<dyn Fn() -> RgbaImage>,
}

impl Picture {
    pub fn new(path: impl Into<String>, paint: impl Fn() -> RgbaImage + 'static) -> Self {
        Self { path: path.into(), paint: Box::new(paint) }
    }
}

/// Every picture of the built-in pack.
pub fn pictures() -> Vec<Picture> {
    let families = [items::pictures, scenery::pictures, creatures::pictures, props::pictures];
    families.into_iter().flat_map(|pictures| pictures()).collect()
}

/// The folder that holds the committed pictures.
pub fn gfx_folder() -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/gfx")
}
