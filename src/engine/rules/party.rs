//! Where the party is and what it carries.

use crate::engine::grid::Pose;
use crate::engine::world::Item;
use serde::{Deserialize, Serialize};

/// Inventory slots, besides the hand.
pub const SLOTS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Party {
    pub pose: Pose,
    pub hand: Option<Item>,
    pub slots: [Option<Item>; SLOTS],
}

impl Party {
    pub fn new(pose: Pose) -> Self {
        Self { pose, hand: None, slots: Default::default() }
    }

    /// The hand's item and the inventory, without what is inside them.
    pub fn belongings(&self) -> impl Iterator<Item = &Item> {
        self.hand.iter().chain(self.slots.iter().flatten())
    }

    /// With the contents of chests.
    pub fn all_items(&self) -> impl Iterator<Item = &Item> {
        self.belongings().flat_map(Item::with_contents)
    }

    pub fn free_slot(&self) -> Option<usize> {
        self.slots.iter().position(Option::is_none)
    }

    /// Empties the hand into the inventory. False if there is no room.
    pub fn free_hand(&mut self) -> bool {
        if let Some(slot) = self.free_slot() {
            self.slots[slot] = self.hand.take();
        }
        self.hand.is_none()
    }
}
