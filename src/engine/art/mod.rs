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

#[derive(Default)]
pub struct Art {
    /// By [`Art::key`].
    pictures: BTreeMap<String, Arc<Picture>>,
    sprites: Arc<FxHashMap<String, item_sprite::NumberedSprite>>,
    scenery: scenery::Scenery,
    lettering: Arc<Lettering>,
}

/// What is made from the font's pictures.
#[derive(Default)]
struct Lettering {
    font: OnceLock<Font>,
    /// By text and colour of stone.
    inscriptions: Mutex<FxHashMap<(String, Rgba), Arc<Picture>>>,
}

impl Art {
    /// The folder of floor sprites, below `gfx/`.
    pub const ITEMS: &'static str = "3DView/items_floor";

    /// A later picture replaces an earlier one with the same [`Art::key`].
    pub fn new(pictures: impl IntoIterator<Item = Arc<Picture>>) -> Self {
        let keyed = pictures.into_iter().map(|picture| (Self::key(picture.path()), picture));
        Self::default().renewed(keyed.collect(), &|_| true)
    }

    /// With some pictures put in or left out, by their keys. It shares all that those do not touch.
    pub fn edited(&self, edits: Vec<(String, Option<Arc<Picture>>)>) -> Self {
        let mut pictures = self.pictures.clone();
        for (key, picture) in &edits {
            match picture {
                Some(picture) => pictures.insert(key.clone(), picture.clone()),
                None => pictures.remove(key),
            };
        }
        self.renewed(pictures, &|folder| edits.iter().any(|(key, _)| key.starts_with(folder)))
    }

    fn renewed(
        &self,
        pictures: BTreeMap<String, Arc<Picture>>,
        has_changed: scenery::HasChanged<'_>,
    ) -> Self {
        Self {
            sprites: match has_changed(&Self::key(Self::ITEMS)) {
                true => Arc::new(item_sprite::by_name(&pictures)),
                false => self.sprites.clone(),
            },
            scenery: self.scenery.renewed(&pictures, has_changed),
            lettering: if has_changed("font") { Arc::default() } else { self.lettering.clone() },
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
        self.lettering.font.get_or_init(|| Font::new(&self.pictures))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::pack::Pack;

    #[test]
    fn edited_art_is_the_same_as_art_that_is_made_afresh() {
        let art = Pack::built_in().art;
        let contents = |art: &Art| {
            let series = art.all_series().map(|it| Vec::from_iter(it.pictures().map(Arc::as_ptr)));
            let mut series = Vec::from_iter(series);
            series.sort();
            let sprites = BTreeMap::from_iter(
                art.sprites.iter().map(|(name, it)| (name.clone(), Arc::as_ptr(&it.first))),
            );
            (series, sprites, art.font().width("Flagstone"))
        };
        for (key, picture) in
            art.pictures.iter().step_by(7).chain(art.pictures.get_key_value("font/00.png"))
        {
            let blank = Arc::new(Picture::new(picture.path(), Vec::new()));
            for edit in [None, Some(blank)] {
                let others = art.pictures().filter(|it| !Arc::ptr_eq(it, picture)).cloned();
                let afresh = Art::new(others.chain(edit.clone()));
                assert!(
                    contents(&art.edited(vec![(key.clone(), edit)])) == contents(&afresh),
                    "{key}"
                );
            }
        }
    }
}
