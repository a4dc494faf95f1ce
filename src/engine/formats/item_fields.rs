//! The fields of an item, a row each. Reading, overlaying, writing, JSON and QA all go by this table.

use super::xml::number;
use crate::engine::keyword::Keyword;
use crate::engine::world::{Category, ItemKind};

pub struct ItemField {
    /// Of its element in items.xml, and of its key in JSON.
    pub name: &'static str,
    /// From the element's text.
    pub(super) read: fn(&mut ItemKind, &str) -> Result<(), String>,
    pub write: fn(&ItemKind) -> String,
    /// Into the first from the second.
    pub copy: fn(&mut ItemKind, &ItemKind),
    pub json: fn(&ItemKind) -> serde_json::Value,
}

/// A row is a member of [`ItemKind`], how to read it and how to write it.
macro_rules! item_fields {
    ($($member:ident: $read:expr, $write:expr;)*) => {
        pub const ITEM_FIELDS: &[ItemField] = &[$(ItemField {
            name: stringify!($member),
            read: |kind, text| ($read)(text).map(|value| kind.$member = value),
            write: |kind| ($write)(&kind.$member),
            copy: |to, from| to.$member.clone_from(&from.$member),
            json: |kind| serde_json::json!(kind.$member),
        }),*];

        // A member that has no row does not compile.
        const _: fn(ItemKind) = |ItemKind { id: _, pack: _, $($member: _),* }| ();
    };
}

item_fields! {
    category: Category::parse_word, ToString::to_string;
    floor_image: words, ToString::to_string;
    weight: |text| number("weight, in grams,", text, 0..=1_000_000), ToString::to_string;
    light: |text| number("light, in cells,", text, 0..=8), ToString::to_string;
    key: some_words, or_nothing;
    text: some_words, or_nothing;
    capacity: |text| number("capacity", text, 0..=8), ToString::to_string;
}

fn words(text: &str) -> Result<String, String> {
    Ok(text.into())
}

fn some_words<T: for<'a> From<&'a str>>(text: &str) -> Result<Option<T>, String> {
    Ok(Some(text.into()))
}

fn or_nothing(value: &Option<impl ToString>) -> String {
    value.as_ref().map(ToString::to_string).unwrap_or_default()
}
