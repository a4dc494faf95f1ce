//! Makes every PNG and WAV of the game's own packs, with the same result on every machine.

mod billboard;
pub mod canvas;
pub mod creatures;
pub mod indexed;
pub mod items;
pub mod props;
pub mod scenery;
pub mod sdf;
mod silent_bell;
pub mod sounds;

use image::RgbaImage;
use sounds::Sound;
use std::path::{Path, PathBuf};

pub const BUILT_IN: Pack = Pack { folder: "data", pictures, sounds: sounds::all };
pub const SILENT_BELL: Pack = Pack {
    folder: "dungeons/silent-bell",
    pictures: silent_bell::pictures,
    sounds: silent_bell::sounds,
};
pub const PACKS: [Pack; 2] = [BUILT_IN, SILENT_BELL];

/// A pack whose pictures and sounds are all made here.
pub struct Pack {
    /// Relative to the repository.
    pub folder: &'static str,
    pictures: fn() -> Vec<Picture>,
    sounds: fn() -> Vec<Sound>,
}

impl Pack {
    pub fn pictures(&self) -> Vec<Picture> {
        (self.pictures)()
    }

    pub fn sounds(&self) -> Vec<Sound> {
        (self.sounds)()
    }

    /// The folder that holds the committed pictures.
    pub fn gfx_folder(&self) -> PathBuf {
        self.root().join("gfx")
    }

    /// The folder that holds the committed sounds.
    pub fn sound_folder(&self) -> PathBuf {
        self.root().join("sounds")
    }

    fn root(&self) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(self.folder)
    }
}

/// One PNG of a pack, painted on demand.
pub struct Picture {
    /// Relative to the pack's `gfx`, with forward slashes.
    pub path: String,
    pub paint: Box<dyn Fn() -> RgbaImage>,
}

impl Picture {
    pub fn new(path: impl Into<String>, paint: impl Fn() -> RgbaImage + 'static) -> Self {
        Self { path: path.into(), paint: Box::new(paint) }
    }
}

/// Every picture of the built-in pack.
fn pictures() -> Vec<Picture> {
    let families = [items::pictures, scenery::pictures, creatures::pictures, props::pictures];
    families.into_iter().flat_map(|pictures| pictures()).collect()
}
