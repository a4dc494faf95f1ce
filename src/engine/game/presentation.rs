//! All that a game keeps for the player's sake, which only follows the rules' events.

use super::chronicle::Chronicle;
use super::exploration::Exploration;
use super::messages::Messages;
use crate::engine::grid::Place;
use crate::engine::rules::{DeviceId, Event, Listener, Situation};
use crate::engine::sound::Hearing;
use crate::engine::world::Dungeon;
use std::collections::BTreeSet;

#[derive(Clone)]
pub struct Presentation {
    /// As it stands, for drawing and saving. It shares the cells that have not changed.
    pub dungeon: Dungeon,
    /// The cells of it that have yet to follow a change.
    pub stale: BTreeSet<Place>,
    pub messages: Messages,
    pub exploration: Exploration,
    pub chronicle: Chronicle,
    /// None while nobody listens.
    pub hearing: Option<Hearing>,
    /// Whether the party has done something after which the game saves itself.
    pub wants_autosave: bool,
}

impl Presentation {
    pub fn new(dungeon: Dungeon) -> Self {
        let (stale, messages, exploration, chronicle) = Default::default();
        Self {
            dungeon,
            stale,
            messages,
            exploration,
            chronicle,
            hearing: None,
            wants_autosave: false,
        }
    }

    /// Brings the dungeon up to date.
    pub fn catch_up(&mut self, now: Situation<'_>) {
        while let Some(place) = self.stale.pop_first() {
            self.dungeon.levels[place.level].set_site(place.cell, now.site(place));
        }
    }
}

impl Listener for Presentation {
    fn hear(&mut self, event: Event, now: Situation<'_>) {
        match event {
            Event::FeatureSwitched(place)
            | Event::OverlayRemoved(place)
            | Event::StackChanged(place, _)
            | Event::DeviceChanged(DeviceId { place, .. })
            | Event::DevicesRearranged(place) => drop(self.stale.insert(place)),
            Event::LookedAround => self.catch_up(now),
            Event::TookStairs(_) => self.wants_autosave = true,
            _ => {}
        }
        self.messages.hear(&event, now);
        self.hearing.iter_mut().for_each(|hearing| hearing.hear(&event, now));
        self.exploration.hear(&event, now, &self.dungeon);
        let secrets = self.chronicle.secrets_found();
        self.chronicle.hear(&event, now, &self.dungeon);
        if self.chronicle.secrets_found() > secrets {
            self.messages.say_in_passing(&now.rules.registry, "SAY_SECRET");
        }
    }
}
