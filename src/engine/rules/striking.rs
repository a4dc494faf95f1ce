//! Hitting what is ahead, which breaks a door that is weak enough.

use super::event::{Event, Refusal};
use super::simulation::Simulation;
use super::situation::Situation;
use crate::engine::world::Feature;

impl Situation<'_> {
    /// The strength of the closed door ahead, if it can be broken.
    pub fn strength_ahead(self) -> Option<u8> {
        let ahead = self.state.party.pose.ahead();
        match self.rules.dungeon.feature(ahead) {
            Some(Feature::Door(door)) if self.is_open(ahead) == Some(false) => door.strength,
            _ => None,
        }
    }

    pub fn force_in_hand(self) -> u8 {
        let item = self.state.party.hand.as_ref();
        item.and_then(|item| self.rules.registry.kind(&item.id)).map_or(0, |kind| kind.force)
    }
}

impl Simulation<'_> {
    pub fn strike(&mut self) {
        let (now, ahead) = (self.now(), self.state.party.pose.ahead());
        let Some(with) = self.state.party.hand.as_ref().map(|item| item.id.clone()) else {
            return self.refuse(Refusal::EmptyHand);
        };
        match now.strength_ahead() {
            Some(strength) if now.force_in_hand() >= strength => {
                self.state.changes.broken_doors.insert(ahead);
                self.state.travelling.remove(&ahead);
                self.switch_feature(ahead);
                self.emit(Event::DoorBroken(ahead));
            }
            _ if now.is_passable(ahead) => self.refuse(Refusal::NothingToStrike),
            strength => self.emit(Event::Struck { with, could_break: strength.is_some() }),
        }
    }
}
