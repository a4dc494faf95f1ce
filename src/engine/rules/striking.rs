//! Hitting what is ahead: a creature, or a door that may be weak enough to break.

use super::event::{Event, Refusal};
use super::figure::Figure;
use super::simulation::Simulation;
use super::situation::Situation;
use crate::engine::grid::Side;
use crate::engine::keyword::Keyword;
use crate::engine::world::Feature;

impl<'a> Situation<'a> {
    /// Of several, a thief, or else the one that is nearest.
    pub fn creature_ahead(self) -> Option<&'a Figure> {
        let pose = self.state.party.pose;
        let is_far = |it: &Figure| {
            it.stand
                .corner
                .is_some_and(|it| Side::ALL.iter().any(|&side| pose.facing.back_corner(side) == it))
        };
        let creatures =
            self.figures_on(pose.ahead()).filter(|it| self.creature_kind(it.id).is_some());
        creatures.min_by_key(|it| (!it.mind.has_loot, is_far(it)))
    }

    /// Whether the hand's item has force, and something ahead may yield to that.
    pub fn can_strike(self) -> bool {
        self.force_in_hand() > 0
            && (self.strength_ahead().is_some() || self.creature_ahead().is_some())
    }

    /// The strength of the closed door ahead, if it can be broken.
    fn strength_ahead(self) -> Option<u8> {
        let ahead = self.state.party.pose.ahead();
        match self.rules.dungeon.feature(ahead) {
            Some(Feature::Door(door)) if self.is_open(ahead) == Some(false) => door.strength,
            _ => None,
        }
    }

    fn force_in_hand(self) -> u8 {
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
        if let Some(&creature) = now.creature_ahead() {
            return self.hit(ahead.level, creature, &with);
        }
        match now.strength_ahead() {
            Some(strength) if now.force_in_hand() >= strength => {
                self.state.changes.broken_doors.insert(ahead);
                self.state.travelling.remove(&ahead);
                self.state.life.unawaited_doors.remove(&ahead);
                self.switch_feature(ahead);
                self.emit(Event::DoorBroken(ahead));
            }
            _ if now.is_passable(ahead) && !now.bars_party(ahead) => {
                self.refuse(Refusal::NothingToStrike)
            }
            strength => self.emit(Event::Struck { with, could_break: strength.is_some() }),
        }
    }
}
