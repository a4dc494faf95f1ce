//! The effects that items grant, while carried or for a time.

use super::event::Event;
use super::motion::Move;
use super::simulation::Simulation;
use super::situation::Situation;
use crate::engine::world::Boon;

impl Situation<'_> {
    /// An item that is shut in a chest grants nothing, as it gives no light.
    pub fn has_boon(self, boon: Boon) -> bool {
        let kinds = self.state.party.belongings().filter_map(|it| self.rules.registry.kind(&it.id));
        let mut carried = kinds.flat_map(|kind| &kind.effects);
        self.state.timetable.boons.contains_key(&boon)
            || carried.any(|it| it.effect == boon && self.rules.allows(it.opt_in))
    }

    /// How long a move takes this party.
    pub fn ticks_of(self, motion: Move) -> u32 {
        let is_quick =
            matches!(motion, Move::Step(_) | Move::Turn(_)) && self.has_boon(Boon::Speed);
        motion.ticks() / if is_quick { 2 } else { 1 }
    }
}

impl Simulation<'_> {
    /// A second dose starts the time again, unless the first would last longer.
    pub fn grant(&mut self, boon: Boon, ticks: u32) {
        let timetable = &mut self.state.timetable;
        let end = timetable.boons.entry(boon).or_default();
        *end = (timetable.now + u64::from(ticks)).max(*end);
    }

    pub fn end_boons(&mut self) {
        let now = self.state.tick();
        let ended: Vec<_> =
            self.state.timetable.boons.extract_if(.., |_, end| *end <= now).collect();
        for (boon, _) in ended {
            if !self.now().has_boon(boon) {
                self.emit(Event::BoonEnded(boon));
                self.emit(Event::LookedAround);
            }
        }
    }
}
