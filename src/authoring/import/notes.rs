//! What an import has to tell: the file's oddities, and what could not be carried over.

use crate::engine::grid::Place;
use std::collections::BTreeMap;
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeftOut {
    WalledItem,
    Script,
    UnknownSensor,
    IdleSignal,
    DoorOrnament,
    HiddenText,
    Projectile,
}

impl LeftOut {
    /// The noun, which takes an s, and what follows it.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::WalledItem => ("item", " walled up where nothing gives it out"),
            Self::Script => ("script", ""),
            Self::UnknownSensor => ("sensor", " for scripts or of unknown kinds"),
            Self::IdleSignal => ("signal", " to things that are left out"),
            Self::DoorOrnament => ("door ornament", ", which only the original's art has"),
            Self::HiddenText => ("text", " never shown"),
            Self::Projectile => ("projectile", ""),
        }
    }
}

#[derive(Debug, Default)]
pub struct Notes {
    pub warnings: Vec<String>,
    pub(super) left_out: BTreeMap<LeftOut, usize>,
}

impl Notes {
    pub(super) fn warn(&mut self, place: Place, message: impl Display) {
        self.warnings.push(format!("level {}, cell {}: {message}", place.level, place.cell));
    }

    pub(super) fn leave_out(&mut self, what: LeftOut, count: usize) {
        if count > 0 {
            *self.left_out.entry(what).or_default() += count;
        }
    }

    /// A phrase for each kind of thing that was left out, as in "3 creatures".
    pub fn summary(&self) -> Vec<String> {
        let phrase = |(what, &count): (&LeftOut, &usize)| {
            let (noun, rest) = what.words();
            format!("{count} {noun}{}{rest}", if count == 1 { "" } else { "s" })
        };
        self.left_out.iter().map(phrase).collect()
    }
}
