//! The kinds of item and of creature, and all texts.

use super::{Category, CreatureKind, HexColour, Item, ItemKind, Name};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Registry {
    kinds: Vec<ItemKind>,
    index: FxHashMap<Name, usize>,
    /// How many times the kinds name each picture.
    picture_uses: FxHashMap<String, usize>,
    /// Besides the standard ones.
    pub declared_categories: Vec<Category>,
    /// By id.
    pub creatures: BTreeMap<Name, CreatureKind>,
    pub texts: Texts,
    /// By the language's code, in lower case.
    pub translations: Arc<BTreeMap<String, Texts>>,
    /// The packs' own texts, while `texts` is in another language.
    untranslated: Option<Arc<Texts>>,
}

/// By id.
pub type Texts = BTreeMap<String, String>;

impl Registry {
    /// Adds a kind, or replaces the one with its id in place.
    pub fn insert(&mut self, kind: ItemKind) {
        kind.picture_names()
            .for_each(|name| *self.picture_uses.entry(name.clone()).or_default() += 1);
        let Some(&index) = self.index.get(&kind.id) else {
            self.index.insert(kind.id.clone(), self.kinds.len());
            return self.kinds.push(kind);
        };
        for name in std::mem::replace(&mut self.kinds[index], kind).picture_names() {
            match self.picture_uses.get_mut(name) {
                Some(count @ 2..) => *count -= 1,
                _ => drop(self.picture_uses.remove(name)),
            }
        }
    }

    /// Whether an item has a picture as its sprite or its icon.
    pub fn names_picture(&self, name: &str) -> bool {
        self.picture_uses.contains_key(name)
    }

    pub fn categories(&self) -> impl Iterator<Item = Category> {
        let standard = Category::STANDARD.into_iter().map(|name| Category(name.into()));
        standard.chain(self.declared_categories.iter().cloned())
    }

    /// ": did you mean '…'?" for an id that no kind has. People also write an item's name for its id.
    pub fn advice_for(&self, unknown: &str) -> String {
        let ids = || self.kinds.iter().map(|kind| &*kind.id);
        match ids().find(|id| self.text(id).eq_ignore_ascii_case(unknown)) {
            Some(id) => format!(": did you mean '{id}'?"),
            None => crate::engine::keyword::did_you_mean(unknown, ids()),
        }
    }

    /// The items' `key` words, in lower case.
    pub fn key_words(&self) -> FxHashSet<String> {
        self.kinds.iter().filter_map(|kind| Some(kind.key.as_ref()?.to_ascii_lowercase())).collect()
    }

    /// Where a kind comes in [`Registry::kinds`].
    pub fn position(&self, id: &str) -> Option<usize> {
        self.index.get(id).copied()
    }

    /// In the order that they were first declared.
    pub fn kinds(&self) -> &[ItemKind] {
        &self.kinds
    }

    pub fn kind(&self, id: &str) -> Option<&ItemKind> {
        self.index.get(id).map(|&index| &self.kinds[index])
    }

    /// One that no pack defines is a plain one, so that a game goes on after its kind is renamed.
    pub fn creature(&self, id: &str) -> &CreatureKind {
        static PLAIN: LazyLock<CreatureKind> = LazyLock::new(CreatureKind::default);
        self.creatures.get(id).unwrap_or(&PLAIN)
    }

    /// With the packs' own texts wherever the language, if it is one of theirs, lacks one.
    pub fn in_language(&self, code: Option<&str>) -> Self {
        let own = self.untranslated.clone().unwrap_or_else(|| self.texts.clone().into());
        let mut texts = Texts::clone(&own);
        let Some((code, translation)) = code.and_then(|code| self.translations.get_key_value(code))
        else {
            return Self { texts, untranslated: None, ..self.clone() };
        };
        texts.insert("UI_LANGUAGE_NAME".into(), code.clone());
        texts.extend(translation.clone());
        Self { texts, untranslated: Some(own), ..self.clone() }
    }

    #[cfg(feature = "player")]
    pub fn is_translated(&self) -> bool {
        self.untranslated.is_some()
    }

    /// The text with this id or, if there is none, the words themselves.
    pub fn text<'a>(&'a self, id_or_words: &'a str) -> &'a str {
        self.texts.get(id_or_words).map_or(id_or_words, String::as_str)
    }

    /// A text with `subject` in place of its `{}`.
    pub fn text_about(&self, id: &str, subject: &str) -> String {
        self.text(id).replacen("{}", subject, 1)
    }

    /// What there is to read on an item.
    pub fn writing<'a>(&'a self, item: &'a Item) -> Option<&'a str> {
        let text = item.text.as_ref().or_else(|| self.kind(&item.id)?.text.as_ref())?;
        Some(self.text(text))
    }

    /// In grams, with what is inside it.
    pub fn weight(&self, item: &Item) -> u64 {
        let kinds = item.with_contents().filter_map(|part| self.kind(&part.id));
        kinds.map(|kind| u64::from(kind.weight)).sum()
    }

    /// That of the brightest of some items, and of the first of those.
    pub fn light<'a>(&self, items: impl IntoIterator<Item = &'a Item>) -> LightSource {
        let kinds = items.into_iter().filter_map(|item| self.kind(&item.id));
        let brightest = kinds.min_by_key(|kind| std::cmp::Reverse(kind.light));
        brightest.map_or(LightSource::default(), |kind| LightSource {
            reach: kind.light,
            colour: kind.light_colour,
        })
    }

    /// The tick at which an item changes by itself.
    pub fn change_due(&self, item: &Item) -> Option<u64> {
        Some(item.born.saturating_add(self.kind(&item.id)?.after.as_ref()?.ticks.into()))
    }

    /// How many items fit inside. What the map put there always does.
    pub fn capacity(&self, item: &Item) -> usize {
        self.kind(&item.id).map_or(0, |kind| usize::from(kind.capacity)).max(item.contents.len())
    }

    /// Like [`ItemKind::answers_to`], even for an item whose kind has gone.
    pub fn matches(&self, item: &Item, wanted: &str) -> bool {
        *item.id == *wanted || self.kind(&item.id).is_some_and(|kind| kind.answers_to(wanted))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LightSource {
    /// In cells.
    pub reach: u8,
    /// None for that of a flame.
    pub colour: Option<HexColour>,
}
