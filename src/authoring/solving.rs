//! Puts what the solver finds at its places in dungeon.xml.

use crate::engine::diagnostic::{Diagnostic, Severity, Source};
use crate::engine::formats::dungeon::{Locator, Subject};
use crate::engine::formats::xml::XmlDocument;
use crate::engine::solver::{Goal, Hindrance, Solution};
use crate::engine::world::{DeviceKind, Dungeon};

pub fn has_ending(dungeon: &Dungeon) -> bool {
    let mut devices = dungeon.sites_unordered().flat_map(|(_, site)| &site.devices);
    devices.any(|device| matches!(device.kind, DeviceKind::Ending { .. }))
}

/// What has been proved wrong with a dungeon that is meant to be finished.
pub fn warnings(solution: &Solution) -> Vec<Hindrance> {
    match solution {
        Solution::Unfinishable(causes) => {
            let said = |it: &Hindrance| format!("the dungeon cannot be finished: {}", it.message);
            causes.iter().map(|it| Hindrance { message: said(it), ..it.clone() }).collect()
        }
        Solution::Finishable(way) => {
            let traps = way.traps.iter().filter(|trap| !trap.is_intended);
            traps
                .map(|it| Hindrance { message: it.message(Goal::Ending), ..it.step.clone() })
                .collect()
        }
        Solution::Unknown(_) => Vec::new(),
    }
}

pub fn located<'a>(
    source: &Source,
    faults: impl IntoIterator<Item = (Severity, &'a Subject, String)>,
) -> Vec<Diagnostic> {
    let mut faults = faults.into_iter().peekable();
    // It is parsed again only if there is something to point at.
    let document = faults.peek().and_then(|_| XmlDocument::parse(source, "dungeon").ok());
    let mut locator = document.as_ref().map(|it| Locator::new(it.root()));
    let place = |(severity, subject, message)| {
        let span = locator.as_mut().map_or(0..0, |it| it.span(subject));
        Diagnostic::at(severity, source, span, message)
    };
    faults.map(place).collect()
}
