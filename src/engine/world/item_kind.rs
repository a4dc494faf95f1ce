//! One entry of the registry.

use super::{CarriedBoon, ItemUse, Lifetime, Name};
use serde::Serialize;
use std::{fmt, str::FromStr};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ItemKind {
    pub id: Name,
    pub category: Category,
    /// Relative to the folder of floor sprites, as the file is really named.
    pub floor_image: String,
    /// How many pixels of that picture make one of the 320×200 screen. None for 1.
    pub scale: Option<u8>,
    /// Whether the picture's clear margins are left out.
    pub crop: bool,
    /// How long each frame of a numbered series shows. None for the usual time.
    pub frame_ticks: Option<u32>,
    pub tint: Option<HexColour>,
    /// Whether it shows in the dark.
    pub glow: bool,
    /// Its picture in the inventory, named as `floor_image` is.
    pub icon: Option<String>,
    /// In grams.
    pub weight: u32,
    /// How many cells its light reaches.
    pub light: u8,
    /// None for that of a flame.
    pub light_colour: Option<HexColour>,
    /// It opens the locks that ask for this word.
    pub key: Option<Name>,
    /// What it reads. Like `description`, a text's id or the words themselves.
    pub text: Option<Name>,
    pub description: Option<Name>,
    /// How many items it holds.
    pub capacity: u8,
    /// It breaks doors of up to this strength.
    pub force: u8,
    /// What it sounds like when it lands. None for the usual sound of its category.
    pub sound: Option<Name>,
    /// Left out of the editor's palette.
    pub hidden: bool,
    pub effects: Vec<CarriedBoon>,
    pub uses: Vec<ItemUse>,
    pub after: Option<Lifetime>,
    /// The last pack that named it.
    pub pack: Name,
}

impl ItemKind {
    /// Whether it is what a lock or a plate asks for: by its id, or by its `key` word.
    pub fn answers_to(&self, wanted: &str) -> bool {
        *self.id == *wanted || self.key.as_ref().is_some_and(|key| key.eq_ignore_ascii_case(wanted))
    }

    /// The names of the pictures that it asks for.
    pub fn picture_names(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.floor_image).chain(&self.icon)
    }

    /// All that it shows or says, besides its name.
    pub fn texts(&self) -> impl Iterator<Item = &Name> {
        let of_uses = self.uses.iter().flat_map(|it| it.verb.iter().chain(&it.say));
        let of_change = self.after.iter().flat_map(|it| &it.say);
        self.text.iter().chain(&self.description).chain(of_uses).chain(of_change)
    }
}

/// One of [`Category::STANDARD`], or one that a mod declares.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Category(pub Name);

impl Category {
    pub const STANDARD: [&'static str; 6] =
        ["Weapon", "Armor", "Scroll", "Potion", "Container", "Misc"];

    pub fn is_spelt(&self, word: &str) -> bool {
        let word = if word.eq_ignore_ascii_case("Armour") { "Armor" } else { word };
        self.0.to_lowercase() == word.to_lowercase()
    }
}

impl Default for Category {
    fn default() -> Self {
        Self("Misc".into())
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HexColour(pub [u8; 3]);

/// `#80c0ff` or `#8cf`, with or without the `#`.
impl FromStr for HexColour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.strip_prefix('#').unwrap_or(text).chars();
        let digits: Option<Vec<u8>> = digits.map(|it| Some(it.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[red, green, blue]) => Ok(Self([red, green, blue].map(|digit| digit * 17))),
            Some(six @ &[_, _, _, _, _, _]) => {
                Ok(Self([0, 2, 4].map(|i| six[i] * 16 + six[i + 1])))
            }
            _ => Err(format!("'{text}' is not a colour: write red, green and blue as in #80c0ff")),
        }
    }
}

impl fmt::Display for HexColour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Serialize for HexColour {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
