//! What a game remembers for its player: the journal, the map's notes, and the ending's figures.

use crate::engine::grid::Place;
use crate::engine::rules::{DeviceId, Event, Move, Situation};
use crate::engine::world::{Device, DeviceKind, Dungeon, Name};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Past this many, the oldest entry goes.
const MOST_ENTRIES: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Chronicle {
    steps: u64,
    /// Those that have been found.
    secrets: BTreeSet<Place>,
    /// Oldest first.
    pub journal: Vec<JournalEntry>,
    pub notes: Vec<(Place, String)>,
    /// Of the last ending that was reached.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JournalEntry {
    pub level: usize,
    /// The id of the creature that said it, or of the item that it is written on.
    pub source: Option<Name>,
    /// A text's id, or the words themselves.
    pub text: Name,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub ticks: u64,
    pub steps: u64,
    pub secrets_found: usize,
    pub secrets: usize,
    pub picture: Option<Name>,
}

impl Chronicle {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn secrets_found(&self) -> usize {
        self.secrets.len()
    }

    /// `dungeon` is as it stands.
    pub fn hear(&mut self, event: &Event, now: Situation<'_>, dungeon: &Dungeon) {
        match event {
            Event::Began(Move::Step(_) | Move::Push(_) | Move::Climb { along: Some(_), .. }) => {
                self.steps = self.steps.saturating_add(1);
            }
            Event::LookedAround => {
                self.find_secret(now, dungeon);
                if let Some(device) = now.device_ahead()
                    && let DeviceKind::Inscription { text } = &device.kind
                {
                    self.enter(now, None, text);
                }
            }
            &Event::Read(id) => {
                self.enter(now, None, now.rules.device(id).kind.text().unwrap_or_default())
            }
            Event::Unrolled { item, text } => self.enter(now, Some(item.clone()), text),
            Event::Spoke { speaker, text, .. } => {
                self.enter(now, now.creature_kind(*speaker).map(|kind| kind.id.clone()), text);
            }
            &Event::Ended(ending) => {
                // The ending may share its cell with a secret.
                self.find_secret(now, dungeon);
                self.outcome = Some(self.outcome_at(ending, now, dungeon));
            }
            _ => {}
        }
    }

    fn find_secret(&mut self, now: Situation<'_>, dungeon: &Dungeon) {
        let place = now.state.party().pose.place();
        if has_secret(dungeon.levels[place.level].devices(place.cell)) && !now.state.is_ghost() {
            self.secrets.insert(place);
        }
    }

    /// What has been read before keeps its place.
    fn enter(&mut self, now: Situation<'_>, source: Option<Name>, text: &str) {
        if text.trim().is_empty()
            || self.journal.iter().any(|it| *it.text == *text && it.source == source)
        {
            return;
        }
        self.journal.drain(..(self.journal.len() + 1).saturating_sub(MOST_ENTRIES));
        self.journal.push(JournalEntry {
            level: now.state.party().pose.level,
            source,
            text: text.into(),
        });
    }

    fn outcome_at(&self, ending: DeviceId, now: Situation<'_>, dungeon: &Dungeon) -> Outcome {
        let places = dungeon.sites_unordered().filter(|(_, site)| has_secret(&site.devices));
        let places = Vec::from_iter(places.map(|(place, _)| place));
        Outcome {
            ticks: now.state.tick(),
            steps: self.steps,
            secrets_found: places.iter().filter(|it| self.secrets.contains(it)).count(),
            secrets: places.len(),
            picture: now.rules.device(ending).kind.ending_picture().map(Name::from),
        }
    }
}

fn has_secret(devices: &[Device]) -> bool {
    devices.iter().any(|device| matches!(device.kind, DeviceKind::Secret))
}
