//! The kinds of item, and all texts.

use super::{Item, Name};
use crate::engine::keyword::keywords;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

keywords! {
    #[derive(Default)]
    pub enum Category("category") {
        Weapon = "Weapon",
        Armor = "Armor" | "Armour",
        Scroll = "Scroll",
        Potion = "Potion",
        Container = "Container",
        #[default]
        Misc = "Misc",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ItemKind {
    pub id: Name,
    pub category: Category,
    /// Relative to the folder of floor sprites, as the file is really named.
    pub floor_image: String,
    /// In grams.
    pub weight: u32,
    /// How many cells its light reaches.
    pub light: u8,
    /// It opens the locks that ask for this word.
    pub key: Option<Name>,
    /// What it reads: a text's id or the words themselves.
    pub text: Option<Name>,
    /// How many items it holds.
    pub capacity: u8,
    /// The last pack that named it.
    pub pack: Name,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Registry {
    kinds: Vec<ItemKind>,
    index: FxHashMap<Name, usize>,
    pub texts: BTreeMap<String, String>,
}

impl Registry {
    /// Adds a kind, or replaces the one with its id in place.
    pub fn insert(&mut self, kind: ItemKind) {
        match self.index.get(&kind.id) {
            Some(&index) => self.kinds[index] = kind,
            None => {
                self.index.insert(kind.id.clone(), self.kinds.len());
                self.kinds.push(kind);
            }
        }
    }

    /// In the order that they were first declared.
    pub fn kinds(&self) -> &[ItemKind] {
        &self.kinds
    }

    pub fn kind(&self, id: &str) -> Option<&ItemKind> {
        self.index.get(id).map(|&index| &self.kinds[index])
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

    /// The reach of the brightest of some items, in cells.
    pub fn light<'a>(&self, items: impl IntoIterator<Item = &'a Item>) -> u8 {
        items.into_iter().filter_map(|item| Some(self.kind(&item.id)?.light)).max().unwrap_or(0)
    }

    /// How many items fit inside. What the map put there always does.
    pub fn capacity(&self, item: &Item) -> usize {
        self.kind(&item.id).map_or(0, |kind| usize::from(kind.capacity)).max(item.contents.len())
    }

    /// Whether an item is what a lock or a plate asks for: by its id, or by its `key` word.
    pub fn matches(&self, item: &Item, wanted: &str) -> bool {
        let key = self.kind(&item.id).and_then(|kind| kind.key.as_ref());
        *item.id == *wanted || key.is_some_and(|key| key.eq_ignore_ascii_case(wanted))
    }
}
