//! The items on a cell's four spots.

use super::Item;
use std::ops::{Deref, DerefMut};

/// In the order of [`Corner::ALL`](crate::engine::grid::Corner), each bottom first. Most cells have
/// none, and a dungeon may have millions of cells, so it is a pointer until it is written to.
#[derive(Clone, Default)]
pub struct Stacks(Option<Box<[Vec<Item>; 4]>>);

impl Deref for Stacks {
    type Target = [Vec<Item>; 4];

    #[inline]
    fn deref(&self) -> &Self::Target {
        self.0.as_deref().unwrap_or(const { &[Vec::new(), Vec::new(), Vec::new(), Vec::new()] })
    }
}

impl DerefMut for Stacks {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.0.get_or_insert_default()
    }
}

impl From<[Vec<Item>; 4]> for Stacks {
    fn from(stacks: [Vec<Item>; 4]) -> Self {
        Self(stacks.iter().any(|stack| !stack.is_empty()).then(|| stacks.into()))
    }
}

impl PartialEq for Stacks {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl std::fmt::Debug for Stacks {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (**self).fmt(f)
    }
}
