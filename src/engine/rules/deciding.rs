//! What a creature that is awake does next.

use super::figure::{Figure, Stand};
use super::pathfinding::first_step;
use super::situation::Situation;
use crate::engine::grid::{Cell, Facing, Place};
use crate::engine::world::{Behaviour, Catch, Creature, CreatureKind, Feature, Item, Name};

/// A creature keeps this many steps from a party that holds what it fears.
const FEAR_STEPS: u32 = 2;

pub enum Plan {
    Rest,
    Walk(Stand),
    Face(Facing),
    Lunge(Facing),
}

/// Changes only what the creature remembers.
pub struct Decider<'a> {
    now: Situation<'a>,
    figure: &'a mut Figure,
    kind: &'a CreatureKind,
    placed: &'a Creature,
    here: Place,
    /// Where the party is, if it can be seen.
    party: Option<Cell>,
}

impl<'a> Decider<'a> {
    /// For a figure on the party's level. None for a prop.
    pub fn new(now: Situation<'a>, figure: &'a mut Figure) -> Option<Self> {
        let (placed, kind) =
            (now.rules.device(figure.id).kind.creature()?, now.creature_kind(figure.id)?);
        let pose = now.state.party.pose;
        let here = Place::new(pose.level, figure.stand.cell);
        let is_seen = !now.state.is_ghost && now.sees(here, pose.cell, kind.sight);
        Some(Self { now, figure, kind, placed, here, party: is_seen.then_some(pose.cell) })
    }

    /// Fear comes first, then what it likes, then a party within reach, and then its behaviour.
    pub fn plan(mut self) -> Plan {
        let behaviour = self.now.behaviour(self.figure.id).unwrap_or(Behaviour::Still);
        let (mind, state) = (&mut self.figure.mind, self.now.state);
        mind.fright_ticks = mind.fright_ticks.saturating_sub(self.figure.ticks);
        let (is_frightened, has_loot) = (mind.fright_ticks > 0, mind.has_loot);
        let holds =
            |names| state.party.hand.as_ref().is_some_and(|item| self.is_among(item, names));
        let (holds_feared, holds_liked) = (holds(&self.kind.fears), holds(&self.kind.likes));
        let steps = self.party.map(|party| self.here.cell.steps_to(party));
        match steps {
            _ if is_frightened => return self.flee(state.party.pose.cell),
            Some(steps) if has_loot || holds_feared && steps < FEAR_STEPS => {
                return self.flee(state.party.pose.cell);
            }
            Some(FEAR_STEPS) if holds_feared => return self.face(state.party.pose.cell),
            None if has_loot => return Plan::Rest,
            _ => {}
        }
        match (self.lure(), self.party) {
            (Some(lure), _) => return self.go_to(lure),
            (None, Some(party)) if holds_liked && self.kind.catch != Catch::Steal => {
                return self.go_to(party);
            }
            (None, Some(party)) if steps == Some(1) && self.would_catch(behaviour) => {
                return Plan::Lunge(self.here.cell.bearing_of(party));
            }
            _ => {}
        }
        match behaviour {
            Behaviour::Still => self.keep_post(),
            Behaviour::Wander => self.wander(),
            Behaviour::Patrol => self.patrol(),
            Behaviour::Chase if state.life.is_peaceful => self.keep_route(),
            Behaviour::Chase | Behaviour::Follow => self.pursue(),
            Behaviour::Flee => {
                self.figure.mind.last_seen = self.party;
                match self.party {
                    Some(party) => self.flee(party),
                    None => self.keep_route(),
                }
            }
        }
    }

    fn is_among(&self, item: &Item, names: &[Name]) -> bool {
        names.iter().any(|name| self.now.rules.registry.matches(item, name))
    }

    fn has_any(&self, cell: Cell, names: &[Name]) -> bool {
        let place = Place { cell, ..self.here };
        !names.is_empty() && self.now.floor_items(place).any(|item| self.is_among(item, names))
    }

    /// The nearest cell in sight on which something that it likes lies.
    fn lure(&self) -> Option<Cell> {
        let (likes, sight) = (&self.kind.likes, self.kind.sight);
        let cells = self.here.cell.around(if likes.is_empty() { -1 } else { sight.into() });
        let lures = cells
            .filter(|&cell| self.has_any(cell, likes) && self.now.sees(self.here, cell, sight));
        lures.min_by_key(|&cell| self.here.cell.steps_to(cell))
    }

    /// The party is safe on stairs, and on what the creature fears.
    fn would_catch(&self, behaviour: Behaviour) -> bool {
        let (life, party) = (&self.now.state.life, self.now.state.party.pose.place());
        self.kind.catch != Catch::Nothing
            && !matches!(behaviour, Behaviour::Flee | Behaviour::Follow)
            && !life.is_peaceful
            && life.grace_ticks == 0
            && !matches!(self.now.rules.dungeon.feature(party), Some(Feature::Stairs(_)))
            && !self.has_any(party.cell, &self.kind.fears)
    }

    /// Leaving aside the creatures that are there now. Only one that wanders, follows or has loot
    /// looks where it treads: any other walks into a pit or a teleporter.
    fn would_enter(&self, cell: Cell) -> bool {
        let (now, id, place) = (self.now, self.figure.id, Place { cell, ..self.here });
        let is_hazard = || match now.rules.dungeon.feature(place) {
            Some(Feature::Pit(pit)) if pit.hidden => false,
            Some(Feature::Teleporter(teleporter)) if teleporter.hidden => false,
            _ => now.carries_figure(id, place).is_some(),
        };
        let is_careful = || {
            let is_calm = self.figure.mind.fright_ticks == 0;
            self.figure.mind.has_loot
                || is_calm
                    && matches!(now.behaviour(id), Some(Behaviour::Wander | Behaviour::Follow))
        };
        let is_prop_in_way = |it: &Figure| now.creature_kind(it.id).is_none() && now.is_solid(it);
        let is_blocked = || {
            now.figures_on(place).any(is_prop_in_way) && now.room_for(self.figure, place).is_none()
        };
        let is_shunned = || is_hazard() && is_careful() || self.has_any(cell, &self.kind.fears);
        now.admits(id, place) && !is_shunned() && !is_blocked()
    }

    fn step(&self, way: Facing) -> Option<Stand> {
        let place = self.here.towards(way);
        self.now.room_for(self.figure, place).filter(|_| self.would_enter(place.cell))
    }

    fn face(&self, cell: Cell) -> Plan {
        if cell == self.here.cell {
            Plan::Rest
        } else {
            Plan::Face(self.here.cell.bearing_of(cell))
        }
    }

    /// It goes round only the creatures that are next to it, since others will have moved.
    fn step_towards(&self, goal: Cell) -> Option<Stand> {
        let from = self.here.cell;
        let way = first_step(from, goal, |cell| match from.steps_to(cell) {
            1 => self.step(from.bearing_of(cell)).is_some(),
            _ => self.would_enter(cell),
        });
        self.step(way?)
    }

    fn go_to(&self, goal: Cell) -> Plan {
        let is_beside = self.here.cell.steps_to(goal) == 1;
        let stand = if is_beside {
            self.step(self.here.cell.bearing_of(goal))
        } else {
            self.step_towards(goal)
        };
        stand.map_or_else(|| self.face(goal), Plan::Walk)
    }

    fn flee(&self, threat: Cell) -> Plan {
        let distance = |cell: Cell| {
            let [x, y] = [cell.x.abs_diff(threat.x), cell.y.abs_diff(threat.y)].map(u64::from);
            x * x + y * y
        };
        let stands =
            [0, 1, 3, 2].into_iter().filter_map(|turn| self.step(self.figure.facing.turned(turn)));
        let further = stands.filter(|stand| distance(stand.cell) > distance(self.here.cell));
        further
            .min_by_key(|it| std::cmp::Reverse(distance(it.cell)))
            .map_or_else(|| self.face(threat), Plan::Walk)
    }

    /// To the party or, once that is out of sight, to where it last was.
    fn pursue(&mut self) -> Plan {
        self.figure.mind.last_seen = self.party.or(self.figure.mind.last_seen);
        match self.figure.mind.last_seen.map(|goal| self.go_to(goal)) {
            Some(plan) if self.party.is_some() || matches!(plan, Plan::Walk(_)) => plan,
            _ => {
                self.figure.mind.last_seen = None;
                self.keep_route()
            }
        }
    }

    fn is_on_home_level(&self) -> bool {
        self.here.level == self.figure.id.place.level
    }

    /// One that has been lured or driven away goes back.
    fn keep_post(&self) -> Plan {
        match self.figure.id.place.cell {
            _ if !self.is_on_home_level() => Plan::Rest,
            home if home == self.here.cell => Plan::Face(self.placed.facing),
            home => self.go_to(home),
        }
    }

    /// Mostly on, sometimes to a side, and back only from a dead end. It often stops.
    fn wander(&mut self) -> Plan {
        let side = [1, 3][self.figure.roll(2) as usize];
        let turns = match self.figure.roll(8) {
            0..=3 => return Plan::Rest,
            4 | 5 => [0, side, -side, 2],
            _ => [side, 0, -side, 2],
        };
        let stand = turns.into_iter().find_map(|turn| self.step(self.figure.facing.turned(turn)));
        stand.map_or(Plan::Rest, Plan::Walk)
    }

    fn keep_route(&mut self) -> Plan {
        if self.placed.route.is_some() { self.patrol() } else { Plan::Rest }
    }

    /// It goes on to the next cell of its route when it can get no nearer to this one. With no
    /// route it walks straight on, and turns round at whatever stops it.
    fn patrol(&mut self) -> Plan {
        let Some(route) = self.placed.route.as_ref().filter(|_| self.is_on_home_level()) else {
            let facing = self.figure.facing;
            return self.step(facing).map_or(Plan::Face(facing.opposite()), Plan::Walk);
        };
        let goal =
            |waypoint: usize| route.0.get(waypoint).copied().unwrap_or(self.figure.id.place.cell);
        let waypoint = self.figure.mind.waypoint.min(route.0.len());
        if let Some(stand) = self.step_towards(goal(waypoint)) {
            return Plan::Walk(stand);
        }
        self.figure.mind.waypoint = (waypoint + 1) % (route.0.len() + 1);
        Plan::Rest
    }
}
