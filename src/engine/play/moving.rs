//! Steps and turns, and the stairs, pits and teleporters that they lead to.

use super::mechanisms::DOOR_TICKS;
use super::motion::Move;
use super::{Action, Game, Step};
use crate::engine::grid::{Facing, Place, Pose, Side};
use crate::engine::world::{Carries, DeviceKind, Direction, FalseWall, Feature, Stairs, WallKind};

/// A door lets the party under when it is this many ticks open.
const PASSABLE_TICKS: u32 = DOOR_TICKS * 2 / 3;
/// A chain of pits and teleporters lets go after this many.
pub(super) const LONGEST_CHAIN: usize = 300;

impl Game {
    /// Whether the party, or something thrown, can enter a place.
    pub(super) fn is_passable(&self, place: Place) -> bool {
        let wide_open =
            |open| open && self.travelling.get(&place).is_none_or(|&ticks| ticks >= PASSABLE_TICKS);
        self.dungeon.is_not_rock(place)
            && match self.dungeon.feature(place) {
                Some(Feature::Door(door)) => wide_open(door.open),
                Some(Feature::FalseWall(FalseWall { kind: WallKind::Sliding, open })) => {
                    wide_open(*open)
                }
                _ => true,
            }
    }

    /// A step into a door that is still rising waits for it, and does not bump.
    pub(super) fn waits_for_door(&self, action: Action) -> bool {
        let Action::Step(step) = action else { return false };
        let target = self.party.pose.place().towards(self.party.pose.facing.turned(step as i32));
        let opening = self.dungeon.feature(target).and_then(Feature::is_open) == Some(true);
        !self.ghost && opening && self.dungeon.is_not_rock(target) && !self.is_passable(target)
    }

    pub(super) fn turn(&mut self, side: Side) {
        let quarters = if side == Side::Left { -1 } else { 1 };
        self.party.pose.facing = self.party.pose.facing.turned(quarters);
        self.age_message();
        self.begin(Move::Turn(quarters));
    }

    pub(super) fn step(&mut self, step: Step) {
        let Pose { cell, facing, .. } = self.party.pose;
        let (from, way) = (self.party.pose.place(), facing.turned(step as i32));
        let target = from.towards(way);
        self.carried_by.clear();
        if let Some(stairs) = self.usable_stairs(from)
            && way == self.level().stairs_facing(cell, stairs).opposite()
            && !self.is_passable(target)
        {
            return self.begin(Move::Climb { along: None, rise: rise(stairs) });
        }
        if !(self.is_passable(target) || self.ghost && self.level().contains(target.cell)) {
            return self.begin(Move::Bump(way));
        }
        self.age_message();
        self.relocate(target.facing(facing));
        self.begin(match self.usable_stairs(target) {
            Some(stairs) => Move::Climb { along: Some(way), rise: rise(stairs) },
            None => Move::Step(way),
        });
    }

    fn usable_stairs(&self, place: Place) -> Option<&Stairs> {
        match self.dungeon.feature(place) {
            Some(Feature::Stairs(stairs)) => self.dungeon.destination(place).map(|_| stairs),
            _ => None,
        }
    }

    fn relocate(&mut self, pose: Pose) {
        let from = std::mem::replace(&mut self.party.pose, pose).place();
        self.weigh_plates(from);
    }

    fn begin(&mut self, motion: Move) {
        if self.instant && matches!(motion, Move::Step(_) | Move::Turn(_)) {
            self.finish(motion);
        } else {
            self.motion = Some((motion, 0));
        }
    }

    pub(super) fn advance_motion(&mut self) {
        if let Some((motion, ticks)) = self.motion.take() {
            if ticks + 1 < motion.ticks() {
                self.motion = Some((motion, ticks + 1));
            } else {
                self.finish(motion);
            }
        }
    }

    fn finish(&mut self, motion: Move) {
        let Pose { facing, .. } = self.party.pose;
        let here = self.party.pose.place();
        match (motion, self.dungeon.destination(here)) {
            (Move::Climb { rise, .. }, Some(to)) => {
                self.seen.insert(here);
                self.weigh_plates(here);
                let facing = match self.dungeon.feature(to) {
                    Some(Feature::Stairs(stairs)) => {
                        self.dungeon.levels[to.level].stairs_facing(to.cell, stairs)
                    }
                    _ => facing,
                };
                self.count_stairs();
                self.appear(to.facing(facing), -0.1 * rise);
            }
            (Move::Fall, Some(to)) => {
                self.appear(to.facing(facing), 0.17);
                self.say("SAY_FALL");
            }
            (Move::Vanish, Some(to)) => {
                self.appear(to.facing(self.facing_after(here, facing)), 0.0)
            }
            (Move::Turn(_) | Move::Bump(_), _) => {
                self.weigh_plates(here);
                self.look_around();
                self.carry_party_off();
            }
            _ => self.arrive(),
        }
    }

    fn appear(&mut self, pose: Pose, lift: f64) {
        self.relocate(pose);
        self.look_around();
        self.begin(Move::Appear { lift });
    }

    fn arrive(&mut self) {
        let here = self.party.pose.place();
        if self.dungeon.feature(here).is_some() && !self.ghost {
            self.discovered.insert(here);
        }
        self.look_around();
        // A party that only passes through a pit or a teleporter sets no foot on its plates.
        if !self.is_carried_on() {
            self.weigh_plates(here);
        }
        self.show_floor_messages(true);
        self.carry_party_off();
    }

    /// Whether a pit or a teleporter under the party is to take it: each does once in a chain.
    fn is_carried_on(&self) -> bool {
        let here = self.party.pose.place();
        let is_new = !self.carried_by.contains(&here) && self.carried_by.len() < LONGEST_CHAIN;
        !self.ghost && is_new && self.carries(here, Carries::Party).is_some()
    }

    pub(super) fn carry_party_off(&mut self) {
        let here = self.party.pose.place();
        if self.motion.is_none() && self.is_carried_on() {
            self.carried_by.push(here);
            self.discovered.insert(here);
            let is_pit = matches!(self.dungeon.feature(here), Some(Feature::Pit(_)));
            self.begin(if is_pit { Move::Fall } else { Move::Vanish });
        }
    }

    /// Where a pit or teleporter takes the party, or items, as things stand.
    pub(super) fn carries(&self, place: Place, load: Carries) -> Option<Place> {
        let works = match self.dungeon.feature(place)? {
            Feature::Pit(pit) => pit.open && !pit.illusion,
            Feature::Teleporter(teleporter) => {
                teleporter.on && [load, Carries::All].contains(&teleporter.carries)
            }
            _ => false,
        };
        self.dungeon.destination(place).filter(|_| works)
    }

    pub(super) fn facing_after(&self, place: Place, facing: Facing) -> Facing {
        match self.dungeon.feature(place) {
            Some(Feature::Teleporter(teleporter)) => teleporter.arrival_facing(facing),
            _ => facing,
        }
    }

    /// Shows what the floor here has to say. Only a party that has `walked` in uses it up or wins.
    pub(super) fn show_floor_messages(&mut self, walked: bool) {
        let here = self.party.pose.place();
        // An ending that is kept in the rock waits for a signal, and not for a ghost.
        let walked = walked && self.dungeon.is_not_rock(here);
        for index in 0..self.level().devices(here.cell).len() {
            let device = &self.level().devices(here.cell)[index];
            match device.kind.clone() {
                _ if device.spent => {}
                DeviceKind::Message { text } if device.on => {
                    self.say(&text);
                    if walked {
                        self.edit_device(here, index, |device| device.spent = device.once);
                    }
                }
                DeviceKind::Ending { text, item }
                    if walked && item.as_ref().is_none_or(|item| self.is_carrying(item)) =>
                {
                    self.end(here, index, &text);
                }
                _ => {}
            }
        }
    }

    pub(super) fn is_carrying(&self, wanted: &str) -> bool {
        self.party.all_items().any(|item| self.registry.matches(item, wanted))
    }
}

fn rise(stairs: &Stairs) -> f64 {
    if stairs.direction == Direction::Up { 1.0 } else { -1.0 }
}
