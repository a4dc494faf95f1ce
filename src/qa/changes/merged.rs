//! The old and the new form of a list as one, from which any mix of its changes can be had.

use super::Version;
use similar::DiffTag;
use similar::algorithms::{Capture, myers};

pub struct Merged<T>(Vec<Slot<T>>);

struct Slot<T> {
    value: T,
    /// None if both forms have it.
    side: Option<Version>,
    change: usize,
}

impl<T: Clone + PartialEq> Merged<T> {
    pub fn new(old: &[T], new: &[T]) -> Self {
        let mut capture = Capture::new();
        let Ok(()) = myers::diff(&mut capture, old, 0..old.len(), new, 0..new.len());
        let mut slots = Vec::new();
        let mut add = |values: &[T], side| {
            slots.extend(values.iter().cloned().map(|value| Slot { value, side, change: 0 }));
        };
        for (tag, in_old, in_new) in capture.ops().iter().map(|op| op.as_tag_tuple()) {
            if tag == DiffTag::Equal {
                add(&old[in_old], None);
            } else {
                add(&old[in_old], Some(Version::Old));
                add(&new[in_new], Some(Version::New));
            }
        }
        Self(slots)
    }

    /// What only one form has, each with its slot.
    pub fn only_in(&self, side: Version) -> impl Iterator<Item = (usize, &T)> {
        let slots = self.0.iter().enumerate().filter(move |(_, slot)| slot.side == Some(side));
        slots.map(|(index, slot)| (index, &slot.value))
    }

    /// Says which change a slot that only one form has belongs to.
    pub fn assign(&mut self, slot: usize, change: usize) {
        self.0[slot].change = change;
    }

    /// None if it is the new form.
    pub fn reversing(&self, is_reversed: &[bool]) -> Option<Vec<T>> {
        let is_undone = |slot: &Slot<T>| slot.side.is_some() && is_reversed[slot.change];
        let kept =
            self.0.iter().filter(|slot| is_undone(slot) == (slot.side == Some(Version::Old)));
        self.0.iter().any(is_undone).then(|| kept.map(|slot| slot.value.clone()).collect())
    }
}
