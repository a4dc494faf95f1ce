//! An object in the dungeon or in the party's hands.

use serde::{Deserialize, Serialize};

/// An item id or the name of a picture: cheap to copy.
pub type Name = std::sync::Arc<str>;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Item {
    /// Its kind in the registry.
    pub id: Name,
    /// What it reads, in place of its kind's text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contents: Vec<Item>,
    /// The tick at which it came to be, if its kind changes with time.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub born: u64,
    /// How many of its charges are gone.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub used: u32,
}

fn is_zero<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}

impl Item {
    pub fn new(id: impl Into<Name>) -> Self {
        Self { id: id.into(), text: None, contents: Vec::new(), born: 0, used: 0 }
    }

    /// The item and everything inside it, at any depth.
    pub fn with_contents(&self) -> impl Iterator<Item = &Item> {
        let (mut first, mut inside) = (Some(self), Vec::new());
        std::iter::from_fn(move || {
            let item = first.take().or_else(|| inside.pop())?;
            inside.extend(item.contents.iter().rev());
            Some(item)
        })
    }
}
