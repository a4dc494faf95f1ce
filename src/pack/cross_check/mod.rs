//! Checks a dungeon against itself, the registry and the art.

mod names;
mod places;
mod reach;
mod settings;

use crate::art::Art;
use crate::diagnostic::Severity;
use crate::formats::dungeon::{Part, Subject};
use crate::grid::Place;
use crate::world::{Dungeon, Registry};

/// Something wrong with a dungeon, wherever that dungeon came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub severity: Severity,
    pub subject: Subject,
    pub message: String,
}

impl Fault {
    fn new(severity: Severity, place: Place, part: Part, message: String) -> Self {
        Self { severity, subject: Subject { place, part, name: None }, message }
    }
}

/// What a dungeon's names refer to.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub registry: &'a Registry,
    pub art: &'a Art,
    /// False if a broken items.xml may have declared more.
    pub has_all_items: bool,
}

pub fn run(dungeon: &Dungeon, context: Context<'_>, found: &mut dyn FnMut(Fault)) {
    places::check(dungeon, found);
    names::check(dungeon, context, found);
    settings::check(dungeon, context, found);
    if context.has_all_items {
        reach::check(dungeon, context.registry, found);
    }
}

/// The faults that `check` would find in a dungeon that no file holds yet, errors first.
pub fn check_dungeon(dungeon: &Dungeon, registry: &Registry, art: &Art) -> Vec<Fault> {
    let mut faults = Vec::new();
    run(dungeon, Context { registry, art, has_all_items: true }, &mut |fault| faults.push(fault));
    faults.sort_by_key(|fault| (fault.severity, fault.subject.place));
    faults
}
