//! Checks a dungeon against itself, the registry and the art.

mod fault;
mod figures;
mod names;
mod places;
mod reach;
mod settings;

#[cfg(feature = "editor")]
pub use fault::Remedy;
pub use fault::{Fault, KnownNames};
pub(super) use places::idle_cause;

use crate::engine::world::Dungeon;

pub fn run(dungeon: &Dungeon, known: KnownNames<'_>, found: &mut dyn FnMut(Fault)) {
    places::check(dungeon, found);
    names::check(dungeon, known, found);
    settings::check(dungeon, known, found);
    if known.has_all_kinds {
        figures::check(dungeon, known.registry, found);
        reach::check(dungeon, known.registry, found);
    }
}

/// The faults that `check` would find in a dungeon that no file holds yet, errors first.
#[cfg(any(test, feature = "editor", feature = "fuzzing"))]
pub fn faults_of(pack: &crate::engine::pack::Pack) -> Vec<Fault> {
    let known = KnownNames {
        registry: &pack.registry,
        art: &pack.art,
        sounds: &pack.sounds,
        has_all_kinds: true,
    };
    let mut faults = Vec::new();
    run(&pack.dungeon, known, &mut |fault| faults.push(fault));
    faults.sort_by_key(|fault| (fault.severity, fault.subject.place));
    faults
}
