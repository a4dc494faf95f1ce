//! Lays the packs' items over each other, and checks their sprites and texts.

use super::file_names::{ITEMS, in_gfx};
use super::load::Layers;
use super::pictures::{is_png, sprite_name, sprite_path};
use super::texts;
use crate::art::{Art, Picture};
use crate::diagnostic::{Report, Source};
use crate::formats::items::{self, Field, ItemEntry};
use crate::limits;
use crate::world::{Category, ItemKind, Name, Registry};
use rustc_hash::FxHashSet;

pub struct Outcome {
    /// False if a file could not be read.
    pub is_whole: bool,
    /// The keys of the pictures that any item names.
    pub pictures: FxHashSet<String>,
}

pub fn overlay(
    layers: &Layers,
    art: &Art,
    has_all_texts: bool,
    registry: &mut Registry,
    report: &mut Report,
) -> Outcome {
    let mut outcome = Outcome { is_whole: true, pictures: FxHashSet::default() };
    for (layer, is_checked) in layers.iter() {
        let Some(source) = layer.xml(ITEMS, report) else { continue };
        let source = source.map_err(|fault| report.push(fault)).ok();
        let entries = source.as_ref().and_then(|source| items::read(source, report));
        let Some((source, entries)) = source.zip(entries) else {
            outcome.is_whole = false;
            continue;
        };
        let mut checker = Checker { layers, art, source: &source, report };
        let pack: Name = layer.name.as_str().into();
        for entry in entries {
            let earlier = registry.kind(&entry.id);
            if earlier.is_none() && registry.kinds().len() == limits::ITEMS {
                checker.report.error(&source, entry.id_span, items::too_many_items());
                outcome.is_whole = false;
                break;
            }
            let mut kind = laid_over(&entry, earlier, pack.clone());
            if let Field::Set(name) = &entry.floor_image
                && let Some(picture) = sprite_path(name).ok().and_then(|path| art.picture(&path))
            {
                kind.floor_image = sprite_name(picture.path());
                outcome.pictures.insert(Art::key(picture.path()));
            }
            if is_checked {
                checker.fields(&entry, earlier.is_none() && outcome.is_whole, registry);
                if has_all_texts {
                    checker.name(&entry, registry);
                }
            }
            registry.insert(kind);
        }
    }
    outcome
}

fn laid_over(entry: &ItemEntry, earlier: Option<&ItemKind>, pack: Name) -> ItemKind {
    ItemKind {
        id: entry.id.clone(),
        category: entry.category.over(earlier.map(|kind| kind.category)).unwrap_or(Category::Misc),
        floor_image: entry
            .floor_image
            .over(earlier.map(|kind| kind.floor_image.clone()))
            .unwrap_or_default(),
        weight: entry.weight.over(earlier.map(|kind| kind.weight)).unwrap_or(0),
        light: entry.light.over(earlier.map(|kind| kind.light)).unwrap_or(0),
        key: entry.key.over(earlier.and_then(|kind| kind.key.clone())),
        text: entry.text.over(earlier.and_then(|kind| kind.text.clone())),
        capacity: entry.capacity.over(earlier.map(|kind| kind.capacity)).unwrap_or(0),
        pack,
    }
}

struct Checker<'a> {
    layers: &'a Layers,
    art: &'a Art,
    source: &'a Source,
    report: &'a mut Report,
}

impl Checker<'_> {
    fn fields(&mut self, entry: &ItemEntry, is_new: bool, registry: &Registry) {
        let id = &entry.id;
        let absent = [
            ("<category>", matches!(entry.category, Field::Kept | Field::Cleared)),
            ("<floor_image>", matches!(entry.floor_image, Field::Kept)),
        ];
        let absent: Vec<_> =
            absent.iter().filter(|(_, is)| is_new && *is).map(|(name, _)| *name).collect();
        if !absent.is_empty() {
            // An item that was meant to change an existing one has only some fields.
            let near = registry
                .kinds()
                .iter()
                .map(|kind| &*kind.id)
                .find(|known| known.eq_ignore_ascii_case(id));
            let advice = self.report.suggest(id, near);
            let message = format!("the new item '{id}' needs a {}{advice}", absent.join(" and a "));
            self.report.error(self.source, entry.id_span.clone(), message);
        }
        if !is_new && matches!(entry.category, Field::Cleared) {
            let message = format!("the item '{id}' has an empty <category>, and becomes Misc");
            self.report.warning(self.source, entry.id_span.clone(), message);
        }
        match &entry.floor_image {
            Field::Set(name) => self.sprite(name, entry),
            Field::Cleared => self.report.warning(
                self.source,
                entry.floor_image_span.clone(),
                format!("the item '{id}' has no image, so it cannot be seen"),
            ),
            Field::Kept | Field::Faulty => {}
        }
        if let Field::Set(text) = &entry.text
            && !registry.texts.contains_key(&**text)
        {
            for message in texts::warnings(self.art, text) {
                self.report.warning(self.source, entry.id_span.clone(), message);
            }
        }
    }

    fn name(&mut self, entry: &ItemEntry, registry: &Registry) {
        let id = &entry.id;
        if !registry.texts.contains_key(&**id) {
            let message = format!(
                "the item '{id}' has no text: add <text id=\"{id}\">its name</text> to texts.xml"
            );
            self.report.warning(self.source, entry.id_span.clone(), message);
        }
    }

    fn sprite(&mut self, name: &str, entry: &ItemEntry) {
        let span = entry.floor_image_span.clone();
        let path = match sprite_path(name) {
            Ok(path) => path,
            Err(message) => return self.report.error(self.source, span, message),
        };
        let Some(picture) = self.art.picture(&path) else {
            let message = format!(
                "the image '{name}' is missing from gfx/{}{}",
                Art::ITEMS,
                self.advice(name)
            );
            return self.report.error(self.source, span, message);
        };
        if name.contains('\\') {
            self.report.warning(
                self.source,
                span.clone(),
                format!(
                    "the image path '{name}' has a backslash: write '{}'",
                    name.replace('\\', "/")
                ),
            );
        }
        if picture.path() != path {
            let message = format!(
                "the image '{name}' differs in letter case or accents from its file, '{}'",
                in_gfx(picture.path())
            );
            self.report.warning(self.source, span.clone(), message);
        }
        if let Some(message) = floating(name, picture) {
            self.report.warning(self.source, span, message);
        }
    }

    /// Where an image that is missing may have gone.
    fn advice(&self, name: &str) -> String {
        if !self.report.wants_advice() {
            return String::new();
        }
        let base_name =
            |path: &str| Art::key(path).rsplit('/').next().unwrap_or_default().to_owned();
        let wanted = base_name(name);
        let sprites: Vec<_> = self
            .art
            .pictures()
            .map(|picture| sprite_name(picture.path()))
            .filter(|name| !name.starts_with("../"))
            .collect();
        let with_endings = [wanted.clone(), format!("{wanted}.png")];
        if let Some(near) = sprites.iter().find(|sprite| with_endings.contains(&base_name(sprite)))
        {
            return format!(": did you mean '{near}'?");
        }
        let elsewhere = self.layers.mods().iter().find_map(|layer| {
            Some(layer.shown(layer.paths().find(|path| base_name(path) == wanted)?))
        });
        match elsewhere {
            Some(path) if is_png(&path) => format!(": move '{path}' there"),
            Some(path) => format!(": only PNG files are read, so save '{path}' as one"),
            None => self.report.suggest(name, sprites.iter().map(String::as_str)),
        }
    }
}

/// An object stands on the bottom edge of its picture.
fn floating(name: &str, picture: &Picture) -> Option<String> {
    if picture.bytes().is_empty() {
        return None;
    }
    let height = picture.image().height();
    match height - (picture.drawn_part()[3] * height as f64).round() as usize {
        0 => None,
        rows if rows == height => Some(format!("the image '{name}' is wholly transparent")),
        1 => Some(format!(
            "the sprite '{name}' will float, because its bottom row is empty: crop it"
        )),
        rows => Some(format!(
            "the sprite '{name}' will float, because its bottom {rows} rows are empty: crop them"
        )),
    }
}
