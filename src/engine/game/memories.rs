//! What a player can look back on: the journal, the levels that have been seen, and notes on them.

use super::chronicle::JournalEntry;
use super::in_progress::Game;
use crate::engine::grid::{Cell, Place};
use std::collections::BTreeSet;

impl Game {
    /// Oldest first.
    pub fn journal(&self) -> &[JournalEntry] {
        &self.shown.chronicle.journal
    }

    pub fn levels_seen(&self) -> BTreeSet<usize> {
        let levels = self.shown.exploration.seen.iter().map(|place| place.level);
        let known = levels.filter(|&level| level < self.dungeon().levels.len());
        known.chain([self.party().pose.level]).collect()
    }

    /// Of the smallest box round all that has been seen of a level.
    pub fn middle_of_seen(&self, level: usize) -> Cell {
        let seen = self.shown.exploration.seen.iter().filter(|place| place.level == level);
        let middle = |part: fn(&Place) -> i32| {
            let all = seen.clone().map(part);
            all.clone().min().unwrap_or(0).midpoint(all.max().unwrap_or(0))
        };
        Cell::new(middle(|place| place.cell.x), middle(|place| place.cell.y))
    }

    pub fn notes(&self) -> &[(Place, String)] {
        &self.shown.chronicle.notes
    }

    pub fn note_at(&self, place: Place) -> Option<&str> {
        self.notes().iter().find(|(at, _)| *at == place).map(|(_, words)| &**words)
    }

    /// Replaces the note at a place. With no words, it removes it.
    pub fn write_note(&mut self, place: Place, words: &str) {
        let notes = &mut self.shown.chronicle.notes;
        notes.retain(|(at, _)| *at != place);
        notes.extend((!words.trim().is_empty()).then(|| (place, words.trim().into())));
    }
}
