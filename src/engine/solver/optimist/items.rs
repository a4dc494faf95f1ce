//! Where items may get to, and what the party may do with them.

use super::facts::{Fact, Load, Optimist, Task};
use super::stock::Home;
use crate::engine::grid::{Corner, Facing, Place, Side};
use crate::engine::keyword::Keyword;
use crate::engine::rules::Signal;
use crate::engine::solver::chart::is_locked;
use crate::engine::solver::needs::{is_figure_named, target_name, uses_of};
use crate::engine::world::{Carries, Feature, ItemUse, UseLink};

/// As a count of signals: as often as is needed.
pub const OFTEN: u32 = 1 << 16;

impl<'a> Optimist<'a> {
    pub fn start_items(&mut self) {
        self.gain_all(Home::Party);
        for &place in &self.stock.floors {
            let pieces =
                Corner::ALL.into_iter().flat_map(|it| self.stock.at(Home::Floor(place, it)));
            let pieces = Vec::from_iter(pieces);
            if self.now.carries_if_open(place, Carries::Items).is_some() {
                self.tasks.extend(pieces.iter().map(|&it| Task::Sink(Load::Piece(it), place)));
            }
            self.lying.insert(place, pieces);
        }
    }

    pub fn gain_all(&mut self, home: Home) {
        self.stock.at(home).for_each(|piece| self.gain(piece));
    }

    pub fn gain(&mut self, index: usize) {
        let (piece, rules) = (&self.stock.pieces[index], self.puzzle.rules);
        if piece.is_likeness || !self.learn(Fact::Held(index)) {
            return;
        }
        let is_first = !self.held.iter().any(|&it| self.stock.pieces[it].id == piece.id);
        self.held.push(index);
        for &kind in piece.forms.iter().filter(|_| is_first) {
            for boon in kind.effects.iter().filter(|it| rules.allows(it.opt_in)) {
                self.learn(Fact::Has(boon.effect));
            }
            self.tasks.extend(uses_of(rules, kind).map(Task::Use));
        }
    }

    pub fn holds(&self, wanted: &str) -> bool {
        self.held.iter().any(|&it| self.stock.pieces[it].answers_to(wanted))
    }

    /// None with nothing to strike with.
    pub fn force(&self) -> Option<u8> {
        self.held.iter().map(|&it| self.stock.pieces[it].force()).max()
    }

    /// The party is on a cell, or faces it from the next.
    pub fn touch(&mut self, place: Place, facing: Option<Facing>) {
        let site = self.puzzle.dungeon().site(place);
        let is_open_cell = self.puzzle.chart.index(place).is_some();
        if (is_open_cell || site.is_some()) && self.learn(Fact::Touched(place)) {
            self.touched_sites.extend(site.map(|_| place));
            self.standing.get(&place).cloned().into_iter().flatten().for_each(|id| self.meet(id));
            if is_open_cell {
                self.lay(Load::Carried, place);
            }
        }
        if site.is_some_and(|it| !it.devices.is_empty()) {
            facing.inspect(|way| self.work_face(place, way.opposite()));
        }
        // From outside, the hand gets only to the nearer row.
        let is_far = |corner| {
            facing.is_some_and(|way| Side::ALL.iter().any(|&it| way.back_corner(it) == corner))
        };
        for piece in self.lying.get(&place).cloned().into_iter().flatten() {
            let is_out_of_reach = matches!(self.stock.pieces[piece].home, Home::Floor(at, it) if at == place && is_far(it));
            if !is_out_of_reach {
                self.gain(piece);
            }
        }
    }

    /// A load comes to a cell, through the air or by hand.
    pub fn lay(&mut self, load: Load, place: Place) {
        if !self.learn(Fact::Lies(load, place)) {
            return;
        }
        if let Load::Piece(piece) = load {
            self.lying.entry(place).or_default().push(piece);
            self.moved.insert(piece);
            if self.knows(Fact::Touched(place)) {
                self.gain(piece);
            }
        }
        self.standing.get(&place).cloned().into_iter().flatten().for_each(|id| self.hit(id, load));
        if self.now.carries_if_open(place, Carries::Items).is_some() {
            self.tasks.push(Task::Sink(load, place));
        }
    }

    pub fn sink(&mut self, load: Load, place: Place) -> bool {
        let to =
            self.now.carries_if_open(place, Carries::Items).filter(|_| self.may_be(place, true));
        to.inspect(|&to| self.lay(load, to)).is_some()
    }

    /// A load is in the air on a cell, and can enter so many more.
    pub fn launch(&mut self, load: Load, place: Place, way: Facing, cells: u8) {
        if self.learn(Fact::Flies(load, place, way, cells)) {
            self.lay(load, place);
            self.tasks.extend((cells > 0).then_some(Task::FlyOn(load, place, way, cells)));
        }
    }

    /// Whether a door or a wall that only a mechanism opens may let something through.
    pub fn lets_through(&self, place: Place) -> bool {
        !self.puzzle.dungeon().feature(place).is_some_and(is_locked)
            || self.may_be(place, true)
            || self.knows(Fact::Ajar(place))
    }

    pub fn fly_on(&mut self, load: Load, place: Place, way: Facing, cells: u8) -> bool {
        // What starts in a doorway may be past its leaf already.
        let can_leave = self.lets_through(place)
            || matches!(load, Load::Piece(it) if matches!(self.stock.pieces[it].home, Home::Air(_)))
            || self.knows(Fact::Stood(place))
            || self.puzzle.chart.is_way_end(place);
        self.tasks.extend(can_leave.then_some(Task::Fly(load, place.towards(way), way, cells - 1)));
        can_leave
    }

    pub fn fly_into(&mut self, load: Load, place: Place, way: Facing, cells: u8) -> bool {
        match self.puzzle.dungeon().feature(place) {
            _ if self.puzzle.chart.index(place).is_none() => return true,
            Some(Feature::Stairs(_)) => return true,
            Some(Feature::FalseWall(_)) if !self.lets_through(place) => return false,
            Some(Feature::Teleporter(_))
                if self.now.carries_if_open(place, Carries::Items).is_some() =>
            {
                self.tasks.push(Task::Warp(load, place, way, cells))
            }
            _ => {}
        }
        self.launch(load, place, way, cells);
        true
    }

    pub fn warp(&mut self, load: Load, place: Place, way: Facing, cells: u8) -> bool {
        let to =
            self.now.carries_if_open(place, Carries::Items).filter(|_| self.may_be(place, true));
        to.inspect(|&to| self.launch(load, to, self.now.facing_after(place, way), cells)).is_some()
    }

    fn has_target(&self, name: &str) -> bool {
        let needs = &self.puzzle.needs;
        let is_near =
            |id| self.knows(Fact::Near(id)) && is_figure_named(self.puzzle.rules.device(id), name);
        name == "wall"
            || needs.named.get(name).into_iter().flatten().any(|&it| self.knows(Fact::Touched(it)))
            || self.haunts.keys().copied().any(is_near)
            || needs.kinds.keys().filter(|id| id.to_lowercase() == name).any(|id| {
                let is_it = |piece: &usize| self.stock.pieces[*piece].answers_to(id);
                let mut lying =
                    self.lying.iter().filter(|(place, _)| self.knows(Fact::Touched(**place)));
                self.holds(id) || lying.any(|(_, pieces)| pieces.iter().any(is_it))
            })
    }

    pub fn apply(&mut self, found: &'a ItemUse) -> bool {
        let name = target_name(found);
        let lacks_other = found.occasion.with().is_some_and(|other| !self.holds(other));
        if lacks_other || name.as_ref().is_some_and(|name| !self.has_target(name)) {
            return false;
        }
        for piece in Vec::from_iter(found.products().filter_map(|id| self.stock.unmade(id))) {
            self.gain(piece);
        }
        found.effect.inspect(|&boon| _ = self.learn(Fact::Has(boon)));
        self.tasks.extend(found.links.iter().map(Task::Cast));
        if let Some(name) = name.filter(|_| found.removes) {
            let figures =
                (0..self.puzzle.dungeon().levels.len()).flat_map(|it| self.now.crowd(it).all());
            let named =
                figures.filter(|it| is_figure_named(self.puzzle.rules.device(it.id), &name));
            self.tasks.extend(named.map(|it| Task::Remove(it.id)));
        }
        true
    }

    /// It is never done with if its target depends on where the party is.
    pub fn cast(&mut self, link: &UseLink) -> bool {
        let (levels, sites) = (0..self.puzzle.dungeon().levels.len(), &self.puzzle.chart.sites);
        let targets: Vec<Place> = match (link.level, link.cell) {
            (Some(level), Some(cell)) => vec![Place::new(level, cell)],
            (None, Some(cell)) => levels.map(|level| Place::new(level, cell)).collect(),
            (Some(level), None) => sites.iter().copied().filter(|it| it.level == level).collect(),
            (None, None) => self.touched_sites.clone(),
        };
        self.puzzle.meter.charge(targets.len() / 4);
        for target in targets {
            let UseLink { effect, side, input, .. } = *link;
            let signal = Signal { effect, target, side, input, is_ambient: false };
            if self.learn(Fact::Cast(signal)) {
                self.deliver(signal, OFTEN);
            }
        }
        link.level.is_some() || link.cell.is_some()
    }
}
