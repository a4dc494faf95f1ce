//! The fields of an item, a row each. Reading, overlaying, writing, JSON and QA all go by this table.

use super::item_behaviour as behaviour;
use super::xml::{Fields, Tag, flag, number};
use crate::engine::limits;
use crate::engine::world::{Category, ItemKind};
use unicode_normalization::UnicodeNormalization;

pub struct ItemField {
    /// Of its key in JSON.
    pub name: &'static str,
    /// In items.xml. Giving an element replaces every field that it has.
    pub element: &'static str,
    pub(super) form: FieldForm,
    /// Into the first from the second.
    pub copy: fn(&mut ItemKind, &ItemKind),
    pub json: fn(&ItemKind) -> serde_json::Value,
}

pub(super) enum FieldForm {
    /// The element's text or, with a name, one of its attributes.
    Value {
        attribute: Option<&'static str>,
        read: fn(&mut ItemKind, &str) -> Result<(), String>,
        write: fn(&ItemKind) -> String,
    },
    /// Whole elements, each of which adds to the field.
    Elements { read: fn(&mut ItemKind, &mut Fields<'_, '_>), write: fn(&ItemKind) -> Vec<Tag> },
}

impl ItemField {
    /// Its value as items.xml has it, on one line.
    pub fn written(&self, kind: &ItemKind) -> String {
        match self.form {
            FieldForm::Value { write, .. } => write(kind),
            FieldForm::Elements { write, .. } => {
                let mut lines = String::new();
                write(kind).iter().for_each(|tag| tag.write(0, &mut lines));
                lines.lines().map(str::trim).collect()
            }
        }
    }
}

/// A row is a member of [`ItemKind`], where it stands, how to read it and how to write it.
macro_rules! item_fields {
    (
        $($member:ident in $element:literal $(@ $attribute:literal)?: $read:expr, $write:expr;)*
        --
        $($list:ident in $each:literal: $read_one:expr, $write_one:expr;)*
    ) => {
        pub const ITEM_FIELDS: &[ItemField] = &[
            $(item_fields!(@row $member, $element, FieldForm::Value {
                attribute: [$(Some($attribute),)? None][0],
                read: |kind, text| ($read)(text).map(|value| kind.$member = value),
                write: |kind| ($write)(&kind.$member),
            }),)*
            $(item_fields!(@row $list, $each, FieldForm::Elements {
                read: |kind, fields| ($read_one)(&mut kind.$list, fields),
                write: |kind| kind.$list.iter().map($write_one).collect(),
            }),)*
        ];

        // A member that has no row does not compile.
        const _: fn(ItemKind) = |ItemKind { id: _, pack: _, $($member: _,)* $($list: _),* }| ();
    };
    (@row $member:ident, $element:literal, $form:expr) => {
        ItemField {
            name: stringify!($member),
            element: $element,
            form: $form,
            copy: |to, from| to.$member.clone_from(&from.$member),
            json: |kind| serde_json::json!(kind.$member),
        }
    };
}

item_fields! {
    category in "category": |text: &str| Ok(Category(text.into())), ToString::to_string;
    floor_image in "floor_image": |text: &str| Ok(text.to_owned()), ToString::to_string;
    scale in "floor_image" @ "scale": |text| number("scale", text, 1..=64).map(Some), or_nothing;
    crop in "floor_image" @ "crop": flag, ToString::to_string;
    frame_ticks in "floor_image" @ "ticks": |text| number("ticks", text, 1..=limits::TICKS).map(Some), or_nothing;
    weight in "weight": |text| number("weight, in grams,", text, 0..=1_000_000), ToString::to_string;
    light in "light": |text| number("light, in cells,", text, 0..=8), ToString::to_string;
    light_colour in "light" @ "colour": |text: &str| text.parse().map(Some), or_nothing;
    key in "key": some_words, or_nothing;
    text in "text": some_words, or_nothing;
    capacity in "capacity": |text| number("capacity", text, 0..=8), ToString::to_string;
    description in "description": |text: &str| some_words(&text.nfc().collect::<String>()), or_nothing;
    tint in "tint": |text: &str| text.parse().map(Some), or_nothing;
    glow in "glow": flag, ToString::to_string;
    icon in "icon": some_words, or_nothing;
    force in "force": |text| number("force", text, 0..=100), ToString::to_string;
    hidden in "hidden": flag, ToString::to_string;
    --
    effects in "effect": behaviour::read_effect, behaviour::effect_tag;
    uses in "use": behaviour::read_use, behaviour::use_tag;
    after in "after": behaviour::read_lifetime, behaviour::lifetime_tag;
}

fn some_words<T: for<'a> From<&'a str>>(text: &str) -> Result<Option<T>, String> {
    Ok(Some(text.into()))
}

fn or_nothing(value: &Option<impl ToString>) -> String {
    value.as_ref().map(ToString::to_string).unwrap_or_default()
}
