//! Causes in words, for one frame and for all that they alter.

use super::Invocation;
use crate::engine::grid::Place;
use crate::engine::render::Whereabouts;
use crate::qa::causes::{Drift, Finding};
use crate::qa::changes::{Change, Changes, wording};
use crate::qa::frame::{PARTS, TestFrame};
use crate::qa::frame_renderer::Sighting;
use crate::qa::results::Cause;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone)]
pub struct Blame {
    pub id: String,
    subject: String,
    what: String,
    /// Where a changed sprite shows, as "TORCH (ITEM003), level 0 cell 4,7 nw".
    seen: BTreeSet<(Place, String)>,
    /// Into [`PARTS`].
    surfaces: BTreeSet<usize>,
}

impl Blame {
    /// The causes of one frame, each once. `sightings` are the objects that it shows.
    pub fn all(
        frame: TestFrame<'_>,
        finding: &Finding,
        changes: &Changes,
        sightings: &[Sighting],
    ) -> Vec<Self> {
        let of_changes = finding.changes.iter().map(|&index| {
            let change = &changes.list[index];
            let seen = sightings.iter().filter(|sighting| change.items.contains(&sighting.item));
            Self {
                seen: seen.map(|sighting| locate(sighting, changes)).collect(),
                ..Self::of(change)
            }
        });
        let of_drift = finding.drift.map(|drift| Self::of_drift(drift, frame));
        let mut ids = BTreeSet::new();
        of_drift
            .into_iter()
            .chain(of_changes)
            .filter(|blame| ids.insert(blame.id.clone()))
            .collect()
    }

    pub fn of(change: &Change) -> Self {
        let (subject, what) = (change.subject.clone(), change.what.clone());
        Self { id: change.id(), subject, what, seen: BTreeSet::new(), surfaces: BTreeSet::new() }
    }

    fn of_drift(drift: Drift, frame: TestFrame<'_>) -> Self {
        let scene = || format!("scene {}", frame.name());
        let (subject, what, differs) = match drift {
            Drift::Renderer(differs) => (
                "the renderer changed".into(),
                "the recorded pack no longer draws as it did",
                differs.to_vec(),
            ),
            Drift::Definition => (scene(), "its definition changed", Vec::new()),
            Drift::Picture => (scene(), "its PNG is not the one that was recorded", Vec::new()),
        };
        let surfaces = (0..differs.len()).filter(|&part| differs[part]).collect();
        Self { id: drift.id(frame), subject, what: what.into(), seen: BTreeSet::new(), surfaces }
    }

    pub fn describe(&self) -> String {
        let seen = self.seen.first().map(|(_, it)| wording::first_of(it, self.seen.len(), "place"));
        let surfaces: Vec<_> = self.surfaces.iter().map(|&part| PARTS[part]).collect();
        let lead = if surfaces.is_empty() { "" } else { ", on these surfaces: " };
        let subject = seen.as_ref().unwrap_or(&self.subject);
        format!("{subject}: {}{lead}{}", self.what, surfaces.join(", "))
    }
}

fn locate(sighting: &Sighting, changes: &Changes) -> (Place, String) {
    let place = Place::new(sighting.level, sighting.whereabouts.cell());
    let at = match sighting.whereabouts {
        Whereabouts::Floor(spot) => wording::part_of(place, spot.corner),
        Whereabouts::Alcove(_, side) => wording::part_of(place, format!("{side} alcove")),
        Whereabouts::Air(_) => wording::part_of(place, "in the air"),
        Whereabouts::Shelf(_) => wording::part_of(place, "on a prop"),
        Whereabouts::Figure(..) => wording::cell(place),
    };
    (place, format!("{}, {at}", changes.item_name(&sighting.item)))
}

/// The causes of many frames, each with how many it alters.
#[derive(Default)]
pub struct Tally(BTreeMap<String, (Blame, usize)>);

impl Tally {
    pub fn add(&mut self, blame: Blame) {
        let (all, frames) = self.0.entry(blame.id.clone()).or_insert_with(|| (blame.clone(), 0));
        all.seen.extend(blame.seen);
        all.surfaces.extend(blame.surfaces);
        *frames += 1;
    }

    /// Has a cause listed, even if it alters no frame.
    pub fn mention(&mut self, blame: Blame) {
        self.0.entry(blame.id.clone()).or_insert((blame, 0));
    }

    pub fn into_causes(self, invocation: &Invocation) -> Vec<Cause> {
        let causes = self.0.into_iter().map(|(id, (blame, frames))| Cause {
            approve: invocation.approve_cause(&id),
            id,
            description: blame.describe(),
            frames,
            example: None,
        });
        causes.collect()
    }
}
