//! Where the party may go.

use super::facts::{Caution, Choosable, Fact, Load, Optimist, PartyTask, Task, Territory};
use crate::engine::grid::{Facing, Place};
use crate::engine::rules::{Flight, LONGEST_CHAIN, Move};
use crate::engine::solver::chart::is_locked;
use crate::engine::world::{Boon, Carries, Feature};

impl Optimist<'_> {
    pub fn set_out(&mut self, from: Place) {
        let none = vec![false; self.puzzle.chart.cells.len()];
        let (ahead, region, standing) = (none.clone(), none.clone(), none);
        self.territory = Territory { ahead, region, standing, ..Territory::default() };
        self.find(from);
        self.join(from);
        let climbs =
            self.ropes.iter().map(|&(foot, edge)| Task::Party(PartyTask::Climb(foot, edge)));
        self.tasks.extend(climbs);
    }

    fn is_marked(&self, marks: &[bool], place: Place) -> bool {
        self.puzzle.chart.index(place).is_some_and(|index| marks[index])
    }

    pub fn is_ahead(&self, place: Place) -> bool {
        self.is_marked(&self.territory.ahead, place)
    }

    pub fn can_stand(&self, place: Place) -> bool {
        self.is_marked(&self.territory.standing, place)
    }

    fn is_in_region(&self, place: Place) -> bool {
        self.is_marked(&self.territory.region, place)
    }

    /// A creature that banishes can be a way back from anywhere.
    fn minds_ways_back(&self) -> bool {
        self.caution == Caution::Choosing && !self.puzzle.needs.has_banishers
    }

    fn plan(&mut self, task: PartyTask) {
        self.tasks.push(Task::Party(task));
    }

    pub fn find(&mut self, place: Place) {
        let Some(index) = self.puzzle.chart.index(place) else { return };
        if std::mem::replace(&mut self.territory.ahead[index], true) {
            return;
        }
        self.has_news = true;
        self.plan(PartyTask::Stand(place));
        if self.puzzle.chart.cells[index].has_feature
            && self.puzzle.dungeon().destination(place).is_some()
        {
            self.plan(PartyTask::Fall(place));
        }
        if !self.minds_ways_back() {
            self.join(place);
        }
    }

    fn join(&mut self, place: Place) {
        let Some(index) = self.puzzle.chart.index(place) else { return };
        if !std::mem::replace(&mut self.territory.region[index], true) {
            self.pass_over(place);
            self.plan(PartyTask::Handle(place));
            let sources = self.territory.ways_in.remove(&place).into_iter().flatten();
            self.tasks.extend(sources.map(|from| Task::Party(PartyTask::Join(from))));
        }
    }

    fn connect(&mut self, from: Place, to: Place) {
        self.find(to);
        if self.is_in_region(to) {
            self.join(from);
        } else {
            self.territory.ways_in.entry(to).or_default().push(from);
        }
    }

    fn jump(&mut self, from: Place, to: Place) {
        self.learn(Fact::Arrived(to));
        self.connect(from, to);
    }

    pub fn ways_out(&self) -> Vec<Choosable> {
        let ways = self.territory.ways_in.iter().filter_map(|(&to, sources)| {
            Some((*sources.iter().find(|&&from| self.is_in_region(from))?, to))
        });
        let mut ways = Vec::from_iter(ways);
        ways.sort_by_key(|&(_, to)| to);
        ways.into_iter().map(|(from, to)| Choosable::Leave(from, to)).collect()
    }

    pub fn add_rope(&mut self, foot: Place, edge: Place) {
        if self.learn(Fact::Rope(foot, edge)) {
            self.ropes.push((foot, edge));
            self.plan(PartyTask::Climb(foot, edge));
        }
    }

    /// The least time in which the party takes so many steps.
    pub fn ticks_for(&self, steps: u32) -> u32 {
        let usual = Move::Step(Facing::North).ticks() * u32::from(!self.now.state.is_instant());
        steps * usual / if self.knows(Fact::Has(Boon::Speed)) { 2 } else { 1 }
    }

    pub fn attempt_for_party(&mut self, task: PartyTask) -> bool {
        let (now, dungeon) = (self.now, self.puzzle.dungeon());
        match task {
            PartyTask::Stand(place) => return self.stand_on(place),
            PartyTask::Step(from, way) => return self.step(from, way),
            PartyTask::Fall(place) => {
                let is_stairs = matches!(dungeon.feature(place), Some(Feature::Stairs(_)));
                let carried = now.carries_if_open(place, Carries::Party);
                let to = if is_stairs { dungeon.destination(place) } else { carried };
                if to.is_some() && !is_stairs && !self.may_be(place, true) {
                    return false;
                }
                to.inspect(|&to| self.jump(place, to));
            }
            PartyTask::Tie(edge, pit)
                if self.knows(Fact::Has(Boon::Climbing)) && self.may_be(pit, true) =>
            {
                // A party that is let go on the pit itself has a rope there too.
                let chain =
                    std::iter::successors(Some(pit), |&it| now.carries_if_open(it, Carries::Party));
                chain.take(LONGEST_CHAIN + 1).for_each(|foot| self.add_rope(foot, edge));
            }
            PartyTask::Climb(foot, edge)
                if self.knows(Fact::Has(Boon::Climbing)) && self.is_ahead(foot) =>
            {
                self.jump(foot, edge)
            }
            PartyTask::Tie(..) | PartyTask::Climb(..) => return false,
            PartyTask::Join(place) => self.join(place),
            PartyTask::Handle(place) if self.can_stand(place) => self.handle(place),
            PartyTask::Handle(_) => return false,
            PartyTask::Tread(id) => return self.tread(id),
            PartyTask::Trade(id) => return self.trade(id),
        }
        true
    }

    fn stand_on(&mut self, place: Place) -> bool {
        let Some(index) = self.puzzle.chart.index(place) else { return true };
        let is_carried_off = self.puzzle.chart.cells[index].has_feature
            && self.now.carries_if_open(place, Carries::Party).is_some()
            && !self.may_be(place, false)
            && !self.puzzle.chart.can_end_chain(place)
            && place != self.now.state.party().pose.place();
        if !is_carried_off {
            (self.territory.standing[index], self.has_news) = (true, true);
            Facing::ALL.into_iter().for_each(|way| self.plan(PartyTask::Step(place, way)));
        }
        !is_carried_off
    }

    fn step(&mut self, from: Place, way: Facing) -> bool {
        let (to, dungeon) = (from.towards(way), self.puzzle.dungeon());
        let Some(cell) = self.puzzle.chart.cell(to) else { return true };
        let feature = cell.has_feature.then(|| dungeon.feature(to)).flatten();
        match feature {
            Some(Feature::Door(door)) if !self.may_be(to, true) => {
                let can_break = door.strength.is_some_and(|it| self.force() >= Some(it));
                if can_break || feature.is_some_and(|it| !is_locked(it)) {
                    self.learn(Fact::Set(to, true));
                }
            }
            _ => {}
        }
        let is_shut = feature.is_some_and(is_locked)
            && !self.may_be(to, true)
            && !self.knows(Fact::Slips(from, to));
        if is_shut || self.blocker_at(to).is_some() {
            return false;
        }
        match (feature, feature.and_then(|_| dungeon.destination(to))) {
            (Some(Feature::Stairs(_)), Some(beyond)) => {
                self.pass_over(to);
                self.jump(from, beyond);
                return true;
            }
            (Some(Feature::Pit(_)), Some(_)) => self.plan(PartyTask::Tie(from, to)),
            _ => {}
        }
        self.connect(from, to);
        true
    }

    /// What the party can do from a cell on which it stands.
    fn handle(&mut self, place: Place) {
        self.learn(Fact::Stood(place));
        self.has_won |= self.puzzle.goal.is_met_at(place);
        self.touch(place, None);
        let is_plain = |place| self.puzzle.chart.cell(place).is_some_and(|it| !it.has_feature);
        let is_worth_throwing =
            self.puzzle.needs.has_creatures || !self.puzzle.needs.item_plates.is_empty();
        // A throw across plain floor is as well made from the next cell.
        let is_edge = |way: &Facing| {
            let next = place.towards(*way);
            self.puzzle.chart.index(next).is_some()
                && !(is_plain(place)
                    && is_plain(next)
                    && self.now.figures_on(next).next().is_none())
        };
        let throws =
            Vec::from_iter(Facing::ALL.into_iter().filter(|it| is_worth_throwing && is_edge(it)));
        for way in throws {
            self.launch(Load::Carried, place, way, Flight::THROWN_SPOTS as u8 / 2);
        }
        for way in Facing::ALL {
            self.touch(place.towards(way), Some(way));
        }
    }
}
