//! Where props and creatures may get to, and what may come of meeting them.

use super::facts::{Blow, Fact, Load, Mover, Optimist, Task};
use super::stock::Home;
use crate::engine::grid::{Facing, Place};
use crate::engine::rules::{DeviceId, Figure, Presence};
use crate::engine::world::{Behaviour, Catch, Feature, Locomotion, PropUse};

impl<'a> Optimist<'a> {
    pub fn start_figures(&mut self) {
        let now = self.now;
        for level in 0..self.puzzle.dungeon().levels.len() {
            for figure in now.crowd(level).all().iter().filter(|it| self.puzzle.needs.counts(it.id))
            {
                let (id, place) = (figure.id, Place::new(level, figure.stand.cell));
                match figure.presence {
                    Presence::Here => self.place_figure(id, place),
                    Presence::Waiting => self.bring_in(id, place),
                    Presence::Absent => _ = self.learn(Fact::Dismissed(id)),
                }
                if figure.is_walking() || figure.is_frightened() {
                    self.learn(Fact::Yields(id));
                }
                if figure.is_frightened() || figure.has_loot() {
                    self.learn(Fact::Frightened(id));
                }
                if figure.is_awake && figure.presence != Presence::Absent {
                    self.wake(id);
                }
            }
        }
    }

    /// One that keeps the party off a cell for good.
    pub fn blocker_at(&self, place: Place) -> Option<&'a Figure> {
        let is_in_way = |it: &&Figure| {
            it.stand.cell == place.cell && self.now.is_solid(it) && !self.knows(Fact::Yields(it.id))
        };
        self.now.figures_on(place).find(is_in_way)
    }

    fn place_figure(&mut self, id: DeviceId, place: Place) {
        if !self.learn(Fact::Stands(id, place)) {
            return;
        }
        self.standing.entry(place).or_default().push(id);
        let haunts = self.haunts.entry(id).or_default();
        haunts.push(place);
        if haunts.len() > 1 {
            self.learn(Fact::Yields(id));
        }
        if self.now.carries_figure_if_open(id, place).is_some() {
            self.tasks.push(Task::Tumble(id, place));
        }
        let movers: &[Mover] = match self.kind_of(id).prop() {
            Some(prop) if prop.pushable => &[Mover::Push, Mover::Arrival],
            Some(_) => &[],
            None if self.knows(Fact::Roams(id)) => &[Mover::Itself],
            None => &[Mover::Arrival],
        };
        movers.iter().for_each(|&mover| self.plan_shifts(id, place, mover));
        if self.knows(Fact::Touched(place)) {
            self.meet(id);
        }
        let pieces = self.lying.get(&place).into_iter().flatten().map(|&it| Load::Piece(it));
        for load in Vec::from_iter(pieces.chain([Load::Carried])) {
            if self.knows(Fact::Lies(load, place)) {
                self.hit(id, load);
            }
        }
        if self.knows(Fact::Sheds(id)) {
            self.shed_at(id, place);
        }
    }

    fn plan_shifts(&mut self, id: DeviceId, place: Place, mover: Mover) {
        let ways = Facing::ALL
            .into_iter()
            .filter(|&it| self.puzzle.chart.index(place.towards(it)).is_some());
        self.tasks.extend(ways.map(|way| Task::Shift(id, place, way, mover)));
    }

    /// It comes beside a cell that has no room for it.
    fn bring_in(&mut self, id: DeviceId, place: Place) {
        self.place_figure(id, place);
        self.plan_shifts(id, place, Mover::Itself);
    }

    pub fn shift(&mut self, id: DeviceId, from: Place, way: Facing, mover: Mover) -> bool {
        let to = from.towards(way);
        let is_moved = match mover {
            Mover::Itself => true,
            Mover::Push => self.knows(Fact::Stood(from.towards(way.opposite()))),
            Mover::Arrival => self.knows(Fact::Arrived(from)),
        };
        if is_moved && mover == Mover::Arrival {
            // With nowhere to go, it waits out of the way.
            self.learn(Fact::Yields(id));
        }
        let is_admitted = match self.puzzle.dungeon().feature(to) {
            Some(Feature::Stairs(_)) => false,
            Some(Feature::Door(_)) if self.now.locomotion(id) == Locomotion::Pass => true,
            _ => self.lets_through(to),
        };
        if is_moved && is_admitted {
            self.place_figure(id, to);
        }
        is_moved && is_admitted
    }

    pub fn tumble(&mut self, id: DeviceId, place: Place) -> bool {
        let to = self.now.carries_figure_if_open(id, place).filter(|_| self.may_be(place, true));
        to.inspect(|&to| self.bring_in(id, to)).is_some()
    }

    pub fn come_back(&mut self, id: DeviceId) -> bool {
        let is_away = self.knows(Fact::Dismissed(id));
        if is_away {
            self.bring_in(id, id.place);
        }
        is_away
    }

    pub fn wake(&mut self, id: DeviceId) {
        let Some(kind) = self.now.creature_kind(id) else { return };
        if self.learn(Fact::Awake(id)) {
            self.tasks.push(Task::Stir(id));
            self.tasks.extend((kind.catch == Catch::Banish).then_some(Task::Banish(id)));
        }
    }

    /// Lets one that is awake go about, once it has any cause to.
    pub fn stir(&mut self, id: DeviceId) -> bool {
        let Some(kind) = self.now.creature_kind(id) else { return true };
        let is_about = |index: usize| match self.stock.pieces[index].home {
            _ if self.knows(Fact::Held(index)) || self.moved.contains(&index) => true,
            Home::Floor(at, _) => {
                at.level == id.place.level
                    && at.cell.steps_to(id.place.cell) <= 2 * u32::from(kind.sight)
            }
            _ => false,
        };
        let stirs = |index: &usize| {
            kind.likes.iter().chain(&kind.fears).any(|it| self.stock.pieces[*index].answers_to(it))
        };
        let has_cause = self.now.behaviour(id) != Some(Behaviour::Still)
            || kind.catch == Catch::Steal
            || self.knows(Fact::Frightened(id))
            || self.haunts.get(&id).is_some_and(|it| *it != [id.place])
            || !(kind.likes.is_empty() && kind.fears.is_empty())
                && (0..self.stock.pieces.len()).filter(stirs).any(is_about);
        if has_cause {
            self.learn(Fact::Yields(id));
            // Where one goes that only gets in the way is of no interest.
            if self.puzzle.needs.matters_where(self.now, id) && self.learn(Fact::Roams(id)) {
                let haunts = self.haunts.get(&id).cloned().unwrap_or_default();
                haunts.into_iter().for_each(|place| self.plan_shifts(id, place, Mover::Itself));
            }
        }
        has_cause
    }

    pub fn meet(&mut self, id: DeviceId) {
        if !self.learn(Fact::Near(id)) {
            return;
        }
        let (now, device) = (self.now, self.now.device(id));
        let talks = now.devices(id.place).filter(|it| it.kind.is_talk() && !it.state.spent);
        self.tasks.extend(talks.map(|talk| Task::Talk(id, talk.id)));
        match device.kind.prop().map(|it| it.used_as) {
            Some(PropUse::Switch) if !device.state.spent => self.accept(id),
            Some(PropUse::Shelf) => {
                self.gain_all(Home::Device(id));
                self.tasks.push(Task::Trade(id));
                if !device.state.items.is_empty() {
                    self.fire(id, false, None);
                }
            }
            None if self.knows(Fact::Frightened(id)) && self.is_thief(id) => {
                self.gain_all(Home::Device(id))
            }
            _ => {}
        }
    }

    fn is_thief(&self, id: DeviceId) -> bool {
        self.now.creature_kind(id).is_some_and(|kind| kind.catch == Catch::Steal)
    }

    pub fn talk(&mut self, speaker: DeviceId, talk: DeviceId) -> bool {
        let is_awake = self.kind_of(speaker).prop().is_some() || self.knows(Fact::Awake(speaker));
        match self.kind_of(talk).wanted_item() {
            _ if !is_awake => {}
            Some(_) => self.tasks.push(Task::Trade(talk)),
            None => self.accept(talk),
        }
        is_awake
    }

    pub fn hit(&mut self, id: DeviceId, load: Load) {
        if self.now.creature_kind(id).is_some() && self.learn(Fact::Hit(id, load)) {
            self.tasks.extend(
                [Blow::Wakes, Blow::Frightens, Blow::Defeats].map(|it| Task::Blow(id, load, it)),
            );
        }
    }

    pub fn strike(&mut self, id: DeviceId, load: Load, blow: Blow) -> bool {
        let Some(kind) = self.now.creature_kind(id) else { return true };
        let least = match blow {
            Blow::Wakes => Some(0),
            Blow::Frightens => kind.nerve,
            Blow::Defeats => kind.strength,
        };
        let force = match load {
            Load::Carried => self.force(),
            Load::Piece(piece) => Some(self.stock.pieces[piece].force()),
        };
        if least.is_none() || force < least {
            return least.is_none();
        }
        match blow {
            Blow::Wakes => self.wake(id),
            Blow::Frightens => {
                self.learn(Fact::Frightened(id));
                self.shed(id);
                self.fire(id, false, None);
            }
            Blow::Defeats => {
                self.learn(Fact::Defeated(id));
                self.dismiss(id);
            }
        }
        true
    }

    pub fn remove(&mut self, id: DeviceId) -> bool {
        self.knows(Fact::Near(id)).then(|| self.dismiss(id)).is_some()
    }

    fn dismiss(&mut self, id: DeviceId) {
        self.learn(Fact::Dismissed(id));
        self.learn(Fact::Yields(id));
        self.shed(id);
        self.fire(id, true, None);
    }

    fn shed(&mut self, id: DeviceId) {
        self.learn(Fact::Sheds(id));
        self.haunts
            .get(&id)
            .cloned()
            .into_iter()
            .flatten()
            .for_each(|place| self.shed_at(id, place));
    }

    fn shed_at(&mut self, id: DeviceId, place: Place) {
        let kind = self.now.creature_kind(id).filter(|_| self.knows(Fact::Defeated(id)));
        let remains =
            kind.into_iter().flat_map(|it| &it.drops).filter_map(|it| self.stock.unmade(it));
        let pieces = self.stock.at(Home::Device(id)).chain(remains).map(Load::Piece);
        let takes_from_party = self.is_thief(id) || self.puzzle.rules.device(id).is_shelf();
        for load in Vec::from_iter(pieces.chain(takes_from_party.then_some(Load::Carried))) {
            self.lay(load, place);
        }
    }

    pub fn banish(&mut self, id: DeviceId) -> bool {
        let to = self.now.state.last_stairs().unwrap_or(self.puzzle.dungeon().start).place();
        let is_near = self.knows(Fact::Near(id));
        if is_near {
            self.learn(Fact::Arrived(to));
            self.find(to);
        }
        is_near
    }
}
