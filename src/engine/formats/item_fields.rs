//! The fields of an item, a row each.

use super::item_behaviour as behaviour;
use super::kind_fields::{FieldForm, KindField, kind_fields, or_nothing, some_words};
use super::names::sound_name;
use super::xml::{flag, number};
use crate::engine::limits;
use crate::engine::world::{Category, ItemKind};
use unicode_normalization::UnicodeNormalization;

kind_fields! {
    ITEM_FIELDS of ItemKind, besides id, pack;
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
    sound in "sound": |text| Ok(Some(sound_name(text))), or_nothing;
    hidden in "hidden": flag, ToString::to_string;
    --
    effects in "effect": behaviour::read_effect, behaviour::effect_tag;
    uses in "use": behaviour::read_use, behaviour::use_tag;
    after in "after": behaviour::read_lifetime, behaviour::lifetime_tag;
}
