//! The items and pictures of the packs under the dungeon, as they are on disk.

use super::job::Job;
use super::problems::Problem;
use super::theme;
use crate::authoring::loading;
use crate::engine::art::{Art, Font, Picture, font_file};
use crate::engine::pack::{Loaded, Pack, file_names};
use crate::engine::pixels::Image;
use crate::engine::sound::Sounds;
use crate::engine::world::{Dungeon, Name, Registry};
use anyhow::Result;
use egui::{
    ColorImage, Context, FontData, FontDefinitions, FontFamily, TextureHandle, TextureOptions,
};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// These have Vietnamese, as the game's font has and egui's have not.
const SYSTEM_FONTS: [&str; 3] = [
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/System/Library/Fonts/Supplemental/Arial.ttf",
    "C:/Windows/Fonts/arial.ttf",
];

pub struct Library {
    pub registry: Arc<Registry>,
    pub art: Arc<Art>,
    pub sounds: Arc<Sounds>,
    /// What is wrong with the files other than dungeon.xml.
    pub problems: Vec<Problem>,
    /// Grows with each reload.
    pub generation: u64,
    pub reloading: Job<Self>,
    icons: RefCell<FxHashMap<(Name, usize), TextureHandle>>,
}

impl Library {
    /// Also returns the dungeon that the packs would be played with.
    pub fn load(folders: &[PathBuf]) -> Result<(Self, Arc<Dungeon>)> {
        let loaded = loading::load(folders)?;
        let dungeon = loaded.pack.dungeon.clone();
        Ok((Self::of(loaded, 0), dungeon))
    }

    fn of(Loaded { pack, report, .. }: Loaded, generation: u64) -> Self {
        let is_elsewhere = |file: &str| {
            let file = Path::new(file);
            !file.is_dir()
                && file.file_name().is_none_or(|it| !it.eq_ignore_ascii_case(file_names::DUNGEON))
        };
        let faults = report.diagnostics().iter().filter(|fault| is_elsewhere(&fault.file));
        let problems = faults.map(|fault| Problem::in_file(fault, None)).collect();
        Self {
            registry: pack.registry,
            art: pack.art,
            sounds: pack.sounds,
            problems,
            generation,
            reloading: Job::default(),
            icons: RefCell::default(),
        }
    }

    /// On another thread, since a large dungeon takes a second to load, and several frames to free.
    pub fn start_reloading(&mut self, folders: Vec<PathBuf>) {
        let (previous, generation) = (self.with(Arc::default()), self.generation + 1);
        self.reloading =
            Job::start(move || Ok(Self::of(loading::reload(&folders, &previous)?, generation)));
    }

    /// Takes a reload that is done. A broken items.xml does not empty the palette.
    pub fn poll(&mut self, context: &Context) -> Result<()> {
        let Some(loaded) = self.reloading.poll(context) else { return Ok(()) };
        let mut new = loaded?;
        let has_lost_items = new.registry.kinds().len() < self.registry.kinds().len()
            || new.registry.creatures.len() < self.registry.creatures.len();
        if has_lost_items && new.problems.iter().any(Problem::is_error) {
            new.registry = self.registry.clone();
        }
        *self = new;
        Ok(())
    }

    /// Gives the editor the pack's font files, and then the system's, for the letters that its own
    /// fonts lack.
    pub fn lend_fonts(&self, context: &Context) {
        let mut fonts = FontDefinitions::default();
        let mut fallbacks = fonts.families[&FontFamily::Monospace].clone();
        for file in self.art.pictures().filter(|it| Font::is_file(&Art::key(it.path()))) {
            fonts
                .font_data
                .insert(file.path().into(), FontData::from_owned(file.bytes().into()).into());
            fallbacks.push(file.path().into());
        }
        let mut system = SYSTEM_FONTS.iter().filter_map(|path| std::fs::read(path).ok());
        if let Some(bytes) = system.find(|bytes| font_file::check(bytes).is_ok()) {
            fonts.font_data.insert("system".into(), FontData::from_owned(bytes).into());
            fallbacks.push("system".into());
        }
        for family in fonts.families.values_mut() {
            family.extend(Vec::from_iter(
                fallbacks.iter().filter(|it| !family.contains(it)).cloned(),
            ));
        }
        context.set_fonts(fonts);
    }

    pub fn with(&self, dungeon: Arc<Dungeon>) -> Pack {
        Pack {
            registry: self.registry.clone(),
            art: self.art.clone(),
            sounds: self.sounds.clone(),
            dungeon,
        }
    }

    pub fn item_name(&self, id: &str) -> String {
        self.registry.texts.get(id).map_or_else(|| id.into(), |text| theme::caption(text))
    }

    pub fn item_picture(&self, id: &str) -> Option<&Picture> {
        Some(self.art.item_sprite(self.registry.kind(id)?, &self.registry)?.frame(0, 4))
    }

    pub fn creature_picture(&self, id: &str) -> Option<&Picture> {
        Some(self.art.creature(self.registry.creature(id).image.as_ref()?)?.front.standing.first())
    }

    /// The drawn part of a picture, as large as fits a square.
    pub fn icon(&self, context: &Context, picture: &Picture, side: usize) -> egui::Image<'static> {
        let mut icons = self.icons.borrow_mut();
        let texture = icons.entry((picture.shared_path(), side)).or_insert_with(|| {
            let (image, drawn) = (picture.image(), picture.image().drawn_bounds());
            let part = image.cropped(if drawn.is_empty() { image.bounds() } else { drawn });
            let icon = Picture::made("", part).icon(side, side);
            let bytes = bytemuck::cast_slice(icon.pixels());
            let icon = ColorImage::from_rgba_unmultiplied([icon.width(), icon.height()], bytes);
            context.load_texture(picture.path(), icon, TextureOptions::NEAREST)
        });
        egui::Image::new(&*texture)
    }
}

/// Puts an opaque picture in a texture, which is reused if there is one.
pub fn upload(context: &Context, texture: &mut Option<TextureHandle>, image: &Image) {
    let bytes = bytemuck::cast_slice(image.pixels());
    let image = ColorImage::from_rgba_premultiplied([image.width(), image.height()], bytes);
    match texture {
        Some(texture) => texture.set(image, TextureOptions::NEAREST),
        None => *texture = Some(context.load_texture("view", image, TextureOptions::NEAREST)),
    }
}
