//! A pack's pictures, found by what they are for and prepared for drawing on first use.

mod creature_art;
mod font;
pub mod font_file;
mod inscription;
mod item_sprite;
mod numbering;
mod picture;
mod scenery;
mod series;
mod treatment;

pub use creature_art::{CreatureArt, CreatureView};
pub use font::Font;
pub use numbering::FrameName;
pub use picture::Picture;
pub use scenery::{ArtFolder, WallSet};
pub use series::{Series, Sprite};

use crate::engine::pixels::Rgba;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};
use unicode_normalization::UnicodeNormalization;

pub struct Art {
    /// By [`Art::key`].
    pictures: BTreeMap<String, Arc<Picture>>,
    sprites: FxHashMap<String, item_sprite::NumberedSprite>,
    scenery: scenery::Scenery,
    font: OnceLock<Font>,
    /// By text and colour of stone.
    inscriptions: Mutex<FxHashMap<(String, Rgba), Arc<Picture>>>,
}

impl Art {
    /// The folder of floor sprites, below `gfx/`.
    pub const ITEMS: &'static str = "3DView/items_floor";

    /// A later picture replaces an earlier one with the same [`Art::key`].
    pub fn new(pictures: impl IntoIterator<Item = Arc<Picture>>) -> Self {
        let pictures: BTreeMap<_, _> =
            pictures.into_iter().map(|picture| (Self::key(picture.path()), picture)).collect();
        Self {
            sprites: item_sprite::by_name(&pictures),
            scenery: scenery::Scenery::new(&pictures),
            font: OnceLock::new(),
            inscriptions: Mutex::default(),
            pictures,
        }
    }

    /// What is left of a path without the differences that file systems disagree about.
    pub fn key(path: &str) -> String {
        let plain = path.replace('\\', "/").to_lowercase();
        if plain.is_ascii() { plain } else { plain.nfc().collect() }
    }

    /// In the order of their keys.
    pub fn pictures(&self) -> impl Iterator<Item = &Arc<Picture>> {
        self.pictures.values()
    }

    /// By its path below `gfx/`.
    pub fn picture(&self, path: &str) -> Option<&Arc<Picture>> {
        self.pictures.get(&Self::key(path))
    }

    /// By an item's `floor_image`.
    pub fn floor_sprite(&self, name: &str) -> Option<&Arc<Picture>> {
        self.sprites
            .get(name)
            .map(|sprite| &sprite.first)
            .or_else(|| self.picture(&format!("{}/{name}", Self::ITEMS)))
    }

    /// Whether a floor sprite's file has exactly this name.
    pub fn floor_sprite_is_named(&self, name: &str) -> bool {
        self.sprites.contains_key(name)
    }

    pub fn font(&self) -> &Font {
        self.font.get_or_init(|| Font::new(&self.pictures))
    }
}
