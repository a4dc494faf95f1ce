//! Down a pit by a rope, and back up to where the party stepped off.

use super::event::Event;
use super::motion::Move;
use super::simulation::Simulation;
use super::situation::Situation;
use super::state::Rope;
use crate::engine::grid::Place;
use crate::engine::world::{Boon, Direction};

impl Situation<'_> {
    pub fn can_climb_up(self) -> bool {
        self.state.ropes.get(&self.state.party.pose.place()).is_some_and(|rope| {
            self.has_boon(Boon::Climbing)
                && self.is_open(rope.pit) == Some(true)
                && self.is_passable(rope.edge)
        })
    }
}

impl Simulation<'_> {
    /// A pit that opens under the party, or that it is carried to, leaves no time for this.
    pub fn tie_rope(&mut self, edge: Place) {
        if matches!(self.state.motion, Some((Move::Fall, _))) && self.now().has_boon(Boon::Climbing)
        {
            self.state.ropes.insert(self.here(), Rope { edge, pit: self.here() });
        }
    }

    /// Takes the foot of the rope that the party is on down with it. False if it is on none.
    pub fn pay_out_rope(&mut self, to: Place) -> bool {
        let (here, first_pit) = (self.here(), self.state.carried_by.first().copied());
        let rope = self.state.ropes.get(&here).copied().filter(|rope| Some(rope.pit) == first_pit);
        if let Some(rope) = rope {
            self.state.ropes.remove(&here);
            self.state.ropes.insert(to, rope);
        }
        rope.is_some()
    }

    pub fn climb_up(&mut self) {
        self.emit(Event::Moved);
        self.begin(Move::Haul);
    }

    pub fn reach_top_of_rope(&mut self) {
        let Some(rope) = self.state.ropes.remove(&self.here()) else { return };
        self.state.carried_by.clear();
        self.appear(
            rope.edge.facing(self.state.party.pose.facing),
            Move::LeaveStairs(Direction::Up),
        );
        self.emit(Event::ClimbedUp);
    }
}
