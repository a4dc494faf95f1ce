//! Lays one items.xml over the registry: its categories, its copies by `like`, and its names.

use super::layer::BUILT_IN_NAME;
use super::likeness::{name_after, originals_first};
use super::pictures::{sprite_name, sprite_path};
use crate::engine::art::Art;
use crate::engine::diagnostic::{Report, Source};
use crate::engine::formats::items::{self, ItemEntry, ItemsFile};
use crate::engine::limits;
use crate::engine::world::{Category, ItemKind, Name, Registry};

/// A mod may have taken the ids of the built-in items that came after this many.
const FIRST_BUILT_IN_ITEMS: usize = 180;

pub struct ItemOverlay<'a> {
    pub registry: &'a mut Registry,
    pub art: &'a Art,
    pub pack: Name,
    pub source: &'a Source,
    /// Whether an id has a text from this pack or a later one, which a `<name>` leaves alone.
    pub has_own_text: &'a dyn Fn(&str) -> bool,
    /// False if an earlier file, which may have declared what this one names, could not be read.
    pub is_whole: bool,
    pub report: &'a mut Report,
}

impl ItemOverlay<'_> {
    /// Gives each entry with whether its item is new, or None if there are too many.
    pub fn lay(mut self, file: ItemsFile) -> Option<Vec<(ItemEntry, bool)>> {
        for (category, span) in file.categories {
            if self.registry.declared_categories.len() == limits::CATEGORIES {
                self.report.error(
                    self.source,
                    span,
                    format!("more categories than the limit of {}", limits::CATEGORIES),
                );
                return None;
            }
            if !self.registry.categories().any(|known| known.is_spelt(&category.0)) {
                self.registry.declared_categories.push(category);
            }
        }
        let mut are_new = Vec::new();
        for entry in &file.entries {
            let is_new = self.registry.kind(&entry.values.id).is_none();
            if is_new && self.registry.kinds().len() == limits::KINDS {
                self.report.error(self.source, entry.id_span.clone(), items::too_many_items());
                return None;
            }
            // New items take their places in the order written, whatever they are copies of.
            if is_new || self.takes_over_id(entry) {
                self.registry
                    .insert(ItemKind { id: entry.values.id.clone(), ..ItemKind::default() });
            }
            are_new.push(is_new);
        }
        let categories: Vec<_> = self.registry.categories().collect();
        for index in originals_first(&file.entries, self.source, self.report) {
            self.lay_entry(&file.entries[index], &categories);
        }
        Some(file.entries.into_iter().zip(are_new).collect())
    }

    /// A whole item of a mod's own does not start from a late built-in one that has its id.
    fn takes_over_id(&self, entry: &ItemEntry) -> bool {
        let id = &entry.values.id;
        entry.sets("category")
            && entry.sets("floor_image")
            && self.registry.position(id) >= Some(FIRST_BUILT_IN_ITEMS)
            && self.registry.kind(id).is_some_and(|kind| &*kind.pack == BUILT_IN_NAME)
    }

    fn lay_entry(&mut self, entry: &ItemEntry, categories: &[Category]) {
        let id = &entry.values.id;
        let start = self.copy_of_original(entry).or_else(|| self.registry.kind(id).cloned());
        let mut kind =
            ItemKind { id: id.clone(), pack: self.pack.clone(), ..start.unwrap_or_default() };
        let earlier_category = kind.category.clone();
        entry.lay_over(&mut kind);
        if entry.sets("category") {
            kind.category = self.category(entry, categories).unwrap_or(earlier_category);
        }
        for name in std::iter::once(&mut kind.floor_image).chain(&mut kind.icon) {
            if self.art.floor_sprite_is_named(name) {
                continue;
            }
            if let Some(picture) = sprite_path(name).ok().and_then(|path| self.art.picture(&path)) {
                *name = sprite_name(picture.path());
            }
        }
        self.registry.insert(kind);
        if !(self.has_own_text)(id) {
            name_after(entry, self.registry);
        }
    }

    /// A copy is not hidden with its original, and works in every dungeon.
    fn copy_of_original(&mut self, entry: &ItemEntry) -> Option<ItemKind> {
        let (id, span) = entry.like.as_ref()?;
        let Some(original) = self.registry.kind(id) else {
            if self.is_whole {
                let advice = if self.report.wants_advice() {
                    self.registry.advice_for(id)
                } else {
                    String::new()
                };
                self.report.error(
                    self.source,
                    span.clone(),
                    format!("unknown item '{id}'{advice}"),
                );
            }
            return None;
        };
        let mut copy = ItemKind { hidden: false, ..original.clone() };
        copy.uses.iter_mut().for_each(|it| it.opt_in = false);
        copy.effects.iter_mut().for_each(|it| it.opt_in = false);
        Some(copy)
    }

    fn category(&mut self, entry: &ItemEntry, known: &[Category]) -> Option<Category> {
        let word = &entry.values.category.0;
        let found = known.iter().find(|category| category.is_spelt(word)).cloned();
        if let (None, true, Some((_, span))) = (&found, self.is_whole, entry.given("category")) {
            let mut advice = self.report.suggest(word, known.iter().map(|it| &*it.0));
            if advice.is_empty() {
                let standard = Category::STANDARD.join(", ");
                advice = format!(
                    ": expected one of {standard}, or declare it with <category name=\"{word}\"/>"
                );
            }
            self.report.error(self.source, span, format!("unknown category '{word}'{advice}"));
        }
        found
    }
}
