//! What a check of a dungeon finds, and what it knows of the rest of the pack.

use crate::engine::art::Art;
use crate::engine::diagnostic::Severity;
use crate::engine::formats::dungeon::{Part, Subject};
use crate::engine::grid::Place;
use crate::engine::sound::Sounds;
use crate::engine::world::Registry;

/// Something wrong with a dungeon, wherever that dungeon came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub severity: Severity,
    pub subject: Subject,
    pub message: String,
    pub remedy: Option<Remedy>,
}

/// What to do about a fault, where a text editor and the level editor need other words for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remedy {
    AddLink,
}

impl Fault {
    pub(super) fn new(severity: Severity, place: Place, part: Part, message: String) -> Self {
        Self { severity, subject: Subject { place, part, name: None }, message, remedy: None }
    }

    pub fn message_for_xml(self) -> String {
        match self.remedy {
            Some(Remedy::AddLink) => {
                self.message + r#": give it a target, as in <toggle x="1" y="2"/>"#
            }
            None => self.message,
        }
    }
}

/// What a dungeon's names refer to.
#[derive(Clone, Copy)]
pub struct KnownNames<'a> {
    pub registry: &'a Registry,
    pub art: &'a Art,
    pub sounds: &'a Sounds,
    /// False if a broken items.xml or creatures.xml may have declared more.
    pub has_all_kinds: bool,
}
