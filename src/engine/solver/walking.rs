//! Plans a walk on the dungeon as it stands. The rules then say what comes of each step.

use super::chart::is_locked;
use super::player::{Beat, Player};
use super::pockets::Grip;
use super::puzzle::Puzzle;
use crate::engine::grid::{Facing, Place, Side};
use crate::engine::keyword::Keyword;
use crate::engine::rules::{Action, Figure, Situation, Step};
use crate::engine::world::{Behaviour, Boon, Carries, Catch, Feature};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// In steps: what a walk would go out of its way to keep off a plate that may do harm, a creature, and a pit or
/// teleporter, which may have no way back.
const PLATE_COST: u32 = 100;
const CREATURE_COST: u32 = 8;
const JUMP_COST: u32 = 200;
/// A walk is given up when it has had to be planned again this often. Creatures count for less.
const MOST_UPSETS: u32 = 96;
const UPSET: u32 = 16;

#[derive(Clone, Copy, PartialEq)]
enum Hop {
    Step(Facing),
    UpRope,
}

/// How far the party has to each cell that it can come to rest on.
pub struct Distances {
    /// By a cell's index: its cost, and the cell and the hop that lead to it.
    best: Vec<Option<(u32, u32, Hop)>>,
    /// Nearest first.
    pub reached: Vec<usize>,
    /// What is in the way, next to the cells that are reached.
    pub obstacles: Vec<Place>,
}

/// Whether a door that is open is going to shut, or a pit that is closed to open.
pub fn is_pressed_for_time(now: Situation<'_>) -> bool {
    now.state.signals().any(|(_, signal)| {
        let is_open = now.is_open(signal.target);
        let is_way = now.rules.dungeon().destination(signal.target).is_some();
        is_open.is_some_and(|it| signal.effect.applied_to(it) != it && (it || is_way))
    })
}

fn is_hand_door(now: Situation<'_>, place: Place) -> bool {
    matches!(now.rules.dungeon().feature(place), Some(door @ Feature::Door(_)) if !is_locked(door))
}

/// Where pits and teleporters would leave a party that has come to a place.
fn landing(now: Situation<'_>, mut place: Place) -> Place {
    let mut passed = Vec::new();
    while let Some(next) = now.carries(place, Carries::Party).filter(|_| !passed.contains(&place)) {
        passed.push(std::mem::replace(&mut place, next));
    }
    place
}

impl Distances {
    /// Stops at the first cell that is wanted, and gives its index.
    pub fn measure(
        puzzle: &Puzzle<'_>,
        now: Situation<'_>,
        is_hurried: bool,
        is_wanted: impl Fn(Place) -> bool,
    ) -> (Self, Option<usize>) {
        let chart = &puzzle.chart;
        let best = vec![None; chart.cells.len()];
        let mut found = Self { best, reached: Vec::new(), obstacles: Vec::new() };
        let start = chart.index(now.state.party().pose.place());
        let mut waiting = BinaryHeap::from_iter(start.map(|it| Reverse((0, it))));
        start.inspect(|&it| found.best[it] = Some((0, it as u32, Hop::UpRope)));
        let can_climb = !now.state.ropes().is_empty() && now.has_boon(Boon::Climbing);
        puzzle.meter.charge(chart.cells.len() / 64);
        while let Some(Reverse((cost, index))) = waiting.pop() {
            if found.best[index].is_some_and(|(least, ..)| least < cost) {
                continue;
            }
            let from = chart.cells[index].place;
            found.reached.push(index);
            puzzle.meter.charge(2);
            if is_wanted(from) {
                return (found, Some(index));
            }
            let rope = now.state.ropes().get(&from).filter(|_| can_climb);
            let steps = Facing::ALL.map(|way| {
                let (to, cost) = found.step(puzzle, now, from, way, is_hurried)?;
                Some((to, cost, Hop::Step(way)))
            });
            for (to, more, hop) in
                steps.into_iter().flatten().chain(rope.map(|it| (it.edge, 4, Hop::UpRope)))
            {
                let Some(to) = chart.index(to) else { continue };
                if found.best[to].is_none_or(|(least, ..)| cost + more < least) {
                    found.best[to] = Some((cost + more, index as u32, hop));
                    waiting.push(Reverse((cost + more, to)));
                }
            }
        }
        (found, None)
    }

    /// Where a step should leave the party, and its cost.
    fn step(
        &mut self,
        puzzle: &Puzzle<'_>,
        now: Situation<'_>,
        from: Place,
        way: Facing,
        is_hurried: bool,
    ) -> Option<(Place, u32)> {
        let (dungeon, mut to, mut cost) = (puzzle.dungeon(), from.towards(way), 1);
        let Some(cell) = puzzle.chart.cell(to) else {
            puzzle.chart.cell(from).filter(|it| it.has_feature)?;
            let Some(Feature::Stairs(stairs)) = dungeon.feature(from) else { return None };
            let is_back =
                dungeon.levels[from.level].stairs_facing(from.cell, stairs) == way.opposite();
            return Some((landing(now, dungeon.destination(from).filter(|_| is_back)?), 3));
        };
        if cell.has_feature && !now.is_passable(to) && now.is_open(to) != Some(true) {
            if !is_hand_door(now, to) {
                self.obstacles.push(to);
                return None;
            }
            cost += 3;
        }
        if now.bars_party(to) {
            for figure in now.figures_on(to).filter(|it| now.is_solid(it)) {
                let behaviour = now.behaviour(figure.id).unwrap_or(Behaviour::Still);
                if !figure.is_awake || behaviour == Behaviour::Still && !figure.is_walking() {
                    self.obstacles.push(figure.id.place);
                    return None;
                }
            }
            cost += CREATURE_COST;
        }
        cost += match (cell.has_trigger, cell.has_harmful_trigger) {
            (_, true) if is_hurried => 2,
            (_, true) => PLATE_COST,
            (true, _) => 2,
            _ => 0,
        };
        if cell.has_feature
            && let Some(destination) = dungeon.destination(to)
        {
            self.obstacles.push(to);
            if let Some(Feature::Stairs(_)) = dungeon.feature(to) {
                (to, cost) = (destination, cost + 2);
            }
            if now.carries(to, Carries::Party).is_some() {
                (to, cost) = (landing(now, to), cost + if is_hurried { 2 } else { JUMP_COST });
            }
        }
        Some((to, cost))
    }

    pub fn cost(&self, puzzle: &Puzzle<'_>, place: Place) -> Option<u32> {
        Some(self.best[puzzle.chart.index(place)?]?.0)
    }

    /// Each hop to a cell, with the index of the cell that it should end on.
    fn hops_to(&self, mut index: usize) -> Vec<(Hop, usize)> {
        let mut hops = Vec::new();
        while let Some((1.., from, hop)) = self.best[index] {
            hops.push((hop, std::mem::replace(&mut index, from as usize)));
        }
        hops.reverse();
        hops
    }
}

impl Player<'_> {
    pub fn face(&mut self, way: Facing) {
        match (way as i32 - self.pose().facing as i32).rem_euclid(4) {
            3 => self.act(Action::Turn(Side::Left)),
            turns => (0..turns).for_each(|_| self.act(Action::Turn(Side::Right))),
        }
    }

    /// A party that has time looks where it goes.
    pub fn step(&mut self, way: Facing, is_hurried: bool) {
        // A pit or a teleporter may take a party that turns on it.
        let can_turn = self.now().carries(self.pose().place(), Carries::Party).is_none();
        if can_turn && !is_hurried {
            self.face(way);
        }
        let turns = (way as i32 - self.pose().facing as i32).rem_euclid(4);
        self.act(Action::Step(Step::ALL[turns as usize]));
    }

    /// To the nearest of some cells, which may move as the party does. None if it gets to none.
    pub fn walk_to(
        &mut self,
        is_hurried: bool,
        wanted: impl Fn(Situation<'_>) -> Vec<Place>,
    ) -> Option<()> {
        let mut upsets = 0;
        while upsets < MOST_UPSETS && !self.puzzle.meter.is_spent() {
            let wanted = wanted(self.now());
            if self.news.has_won || wanted.contains(&self.pose().place()) {
                return Some(());
            }
            let (distances, found) =
                Distances::measure(self.puzzle, self.now(), is_hurried, |it| wanted.contains(&it));
            let mut hops = distances.hops_to(found?).into_iter();
            upsets += hops.find_map(|(hop, end)| self.hop(hop, end, is_hurried).err()).unwrap_or(1);
        }
        None
    }

    /// If it does not end where it should, says how much of an upset that is.
    fn hop(&mut self, hop: Hop, end: usize, is_hurried: bool) -> Result<(), u32> {
        let Hop::Step(way) = hop else {
            self.grip(&Grip::Empty);
            self.act(Action::Apply);
            return self.has_come_to(end, UPSET);
        };
        self.fend_off();
        let (now, ahead) = (self.now(), self.pose().place().towards(way));
        if now.bars_party(ahead) {
            if !self.strike_towards(way) {
                self.play(Beat::Wait(20));
            }
            return Err(1);
        }
        if now.is_open(ahead) == Some(false) && is_hand_door(now, ahead) {
            self.face(way);
            self.act(Action::Use);
        }
        let is_peaceful =
            !self.puzzle.needs.has_creatures || self.puzzle.chart.cells[end].has_feature;
        self.step(way, is_hurried || self.threat().is_some());
        self.has_come_to(end, if is_peaceful { UPSET } else { 2 })
    }

    fn has_come_to(&self, end: usize, upset: u32) -> Result<(), u32> {
        if self.puzzle.chart.cells[end].place == self.pose().place() { Ok(()) } else { Err(upset) }
    }

    /// The way to a creature that is about to catch the party.
    fn threat(&self) -> Option<Facing> {
        let (now, here) = (self.now(), self.pose().place());
        let is_threat = |it: &Figure| {
            it.is_awake
                && !it.is_frightened()
                && now.creature_kind(it.id).is_some_and(|it| it.catch != Catch::Nothing)
        };
        let mut ways = Facing::ALL.into_iter().filter(|_| self.puzzle.needs.has_creatures);
        ways.find(|&way| now.figures_on(here.towards(way)).any(is_threat))
    }

    /// Unless there is a mechanism to race.
    pub fn fend_off(&mut self) {
        if let Some(way) = self.threat().filter(|_| !is_pressed_for_time(self.now())) {
            self.strike_towards(way);
        }
    }

    /// Strikes each creature on the next cell. False if the party has nothing that would move one.
    fn strike_towards(&mut self, way: Facing) -> bool {
        let (now, registry, ahead) =
            (self.now(), &self.puzzle.rules.registry, self.pose().place().towards(way));
        let kinds = Vec::from_iter(now.figures_on(ahead).filter_map(|it| now.creature_kind(it.id)));
        let least = kinds.iter().flat_map(|kind| [kind.nerve, kind.strength]).flatten().min();
        let weapons = now.state.party().all_items().filter_map(|item| registry.kind(&item.id));
        let best = weapons
            .max_by_key(|kind| kind.force)
            .filter(|it| least.is_some_and(|least| it.force >= least));
        let (count, held) = (kinds.len(), self.hand().cloned().map_or(Grip::Any, Grip::Item));
        if best.and_then(|kind| self.grip(&Grip::Item(kind.id.clone()))).is_none() {
            return false;
        }
        self.face(way);
        for _ in 0..count {
            if self.now().creature_ahead().is_some() {
                self.act(Action::Strike);
            }
        }
        self.grip(&held);
        true
    }
}
