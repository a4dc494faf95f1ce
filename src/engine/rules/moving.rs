//! Steps and turns, and the stairs, pits and teleporters that they lead to.

use super::DeviceId;
use super::action::Step;
use super::event::Event;
use super::motion::Move;
use super::placing::LONGEST_CHAIN;
use super::simulation::Simulation;
use crate::engine::grid::{Facing, Place, Pose, Side};
use crate::engine::world::{Carries, DeviceKind, Feature, Stairs};

impl<'a> Simulation<'a> {
    pub fn turn(&mut self, side: Side) {
        let (quarters, pose) =
            (if side == Side::Left { -1 } else { 1 }, &mut self.state.party.pose);
        pose.facing = pose.facing.turned(quarters);
        self.emit(Event::Moved);
        self.begin(Move::Turn(quarters));
    }

    pub fn step(&mut self, step: Step) {
        let (from, facing) = (self.here(), self.state.party.pose.facing);
        let (level, way) = (&self.rules.dungeon.levels[from.level], facing.turned(step as i32));
        let target = from.towards(way);
        let is_passable = self.now().is_passable(target);
        self.state.carried_by.clear();
        if let Some(stairs) = self.usable_stairs(from)
            && way == level.stairs_facing(from.cell, stairs).opposite()
            && !is_passable
        {
            return self.begin(Move::Climb { along: None, direction: stairs.direction });
        }
        if !(is_passable || self.state.is_ghost && level.contains(target.cell)) {
            return self.begin(Move::Bump(way));
        }
        if self.state.is_ghost || !self.now().bars_party(target) {
            self.walk(way, Move::Step(way));
        } else if step == Step::Forward && self.push_props(target, way) {
            self.walk(way, Move::Push(way));
        } else {
            self.begin(Move::Bump(way));
        }
    }

    /// Takes the party to the next cell, which has room for it.
    pub fn walk(&mut self, way: Facing, motion: Move) {
        let target = self.here().towards(way);
        self.emit(Event::Moved);
        self.relocate(target.facing(self.state.party.pose.facing));
        self.begin(match self.usable_stairs(target) {
            Some(stairs) => Move::Climb { along: Some(way), direction: stairs.direction },
            None => motion,
        });
    }

    fn usable_stairs(&self, place: Place) -> Option<&'a Stairs> {
        match self.rules.dungeon.feature(place) {
            Some(Feature::Stairs(stairs)) => self.rules.dungeon.destination(place).map(|_| stairs),
            _ => None,
        }
    }

    fn relocate(&mut self, pose: Pose) {
        let from = std::mem::replace(&mut self.state.party.pose, pose).place();
        self.make_room_for_party(pose.cell.bearing_of(from.cell));
        self.weigh_plates(from);
        if from == self.rules.dungeon.start.place() && from != pose.place() {
            self.spend_opening_messages(from);
        }
    }

    /// The party has read them without walking in, which alone would not use them up.
    fn spend_opening_messages(&mut self, start: Place) {
        for id in self.device_ids(start) {
            if self.rules.device(id).once && self.is_message_showing(id) {
                self.edit_device(id, |state| state.spent = true);
            }
        }
    }

    fn is_message_showing(&self, id: DeviceId) -> bool {
        let (now, state) = (self.now(), self.now().device(id).state);
        let DeviceKind::Message { condition, .. } = &self.rules.device(id).kind else {
            return false;
        };
        state.on
            && !state.spent
            && condition.as_ref().is_none_or(|it| now.holds(it, id.place.level))
    }

    pub fn begin(&mut self, motion: Move) {
        self.emit(Event::Began(motion));
        if self.state.is_instant && matches!(motion, Move::Step(_) | Move::Turn(_)) {
            self.finish(motion);
        } else {
            self.state.motion = Some((motion, 0));
        }
    }

    pub fn advance_motion(&mut self) {
        if let Some((motion, ticks)) = self.state.motion.take() {
            // Speed at most halves a move, and asking for it goes through the inventory.
            if ticks + 1 < motion.ticks() / 2 || ticks + 1 < self.now().ticks_of(motion) {
                self.state.motion = Some((motion, ticks + 1));
            } else {
                self.finish(motion);
            }
        }
    }

    fn finish(&mut self, motion: Move) {
        let (dungeon, here, facing) =
            (&self.rules.dungeon, self.here(), self.state.party.pose.facing);
        match (motion, dungeon.destination(here)) {
            (Move::Climb { direction, .. }, Some(to)) => {
                self.weigh_plates(here);
                let facing = match dungeon.feature(to) {
                    Some(Feature::Stairs(stairs)) => {
                        dungeon.levels[to.level].stairs_facing(to.cell, stairs)
                    }
                    _ => facing,
                };
                self.emit(Event::TookStairs(here));
                if self.rules.crowds.iter().any(|crowd| !crowd.all().is_empty()) {
                    self.state.life.last_stairs = Some(to.facing(facing));
                }
                self.appear(to.facing(facing), Move::LeaveStairs(direction));
            }
            (Move::Fall, Some(to)) => {
                let is_roped = self.pay_out_rope(to);
                self.appear(to.facing(facing), Move::Land);
                self.emit(if is_roped { Event::ClimbedDown } else { Event::Fell });
            }
            (Move::Haul, _) => self.reach_top_of_rope(),
            (Move::Banished, _) => {
                self.state.carried_by.clear();
                self.appear(self.state.life.last_stairs.unwrap_or(dungeon.start), Move::Appear);
            }
            (Move::Step(way) | Move::Push(way), Some(_)) => {
                self.arrive();
                self.tie_rope(here.towards(way.opposite()));
            }
            (Move::Vanish, Some(to)) => {
                self.appear(to.facing(self.now().facing_after(here, facing)), Move::Appear)
            }
            (Move::Turn(_) | Move::Bump(_), _) => {
                self.weigh_plates(here);
                self.emit(Event::LookedAround);
                self.carry_party_off();
            }
            _ => self.arrive(),
        }
    }

    pub fn appear(&mut self, pose: Pose, motion: Move) {
        self.relocate(pose);
        self.emit(Event::LookedAround);
        self.begin(motion);
    }

    fn arrive(&mut self) {
        let here = self.here();
        if self.rules.dungeon.feature(here).is_some() && !self.state.is_ghost {
            self.emit(Event::Discovered(here));
        }
        self.emit(Event::LookedAround);
        // A party that only passes through a pit or a teleporter sets no foot on its plates.
        if !self.is_carried_on() {
            self.weigh_plates(here);
        }
        self.read_floor(true);
        self.carry_party_off();
    }

    /// Whether a pit or a teleporter under the party is to take it: each does once in a chain.
    fn is_carried_on(&self) -> bool {
        let (here, chain) = (self.here(), &self.state.carried_by);
        let is_new = !chain.contains(&here) && chain.len() < LONGEST_CHAIN;
        !self.state.is_ghost && is_new && self.now().carries(here, Carries::Party).is_some()
    }

    pub fn carry_party_off(&mut self) {
        let here = self.here();
        if self.state.motion.is_none() && self.is_carried_on() {
            self.state.carried_by.push(here);
            self.emit(Event::Discovered(here));
            let is_pit = matches!(self.rules.dungeon.feature(here), Some(Feature::Pit(_)));
            self.begin(if is_pit { Move::Fall } else { Move::Vanish });
        }
    }

    /// Reads what the floor here has to say. Only a party that `has_walked` in uses it up or wins.
    pub fn read_floor(&mut self, has_walked: bool) {
        // An ending that is kept in the rock waits for a signal, and not for a ghost.
        let has_walked = has_walked && self.rules.dungeon.is_not_rock(self.here());
        for id in self.device_ids(self.here()) {
            let (device, state) = (self.rules.device(id), self.now().device(id).state);
            match &device.kind {
                _ if state.spent => {}
                DeviceKind::Message { .. } if self.is_message_showing(id) => {
                    self.emit(Event::Read(id));
                    self.edit_device(id, |state| state.spent = has_walked && device.once);
                }
                DeviceKind::Ending { item, .. }
                    if has_walked
                        && item.as_ref().is_none_or(|item| self.now().is_carrying(item)) =>
                {
                    self.end(id);
                }
                _ => {}
            }
        }
    }
}
