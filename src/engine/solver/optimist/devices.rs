//! How the party and what it moves may work devices.

use super::facts::{Caution, Fact, Load, Optimist, PartyTask, Task};
use super::stock::{Home, Piece};
use crate::engine::grid::{Facing, Place};
use crate::engine::rules::DeviceId;
use crate::engine::solver::goal::Goal;
use crate::engine::solver::needs::feels_items;
use crate::engine::world::{DeviceKind, Hand, Locomotion, Name, PressedBy};

impl Optimist<'_> {
    pub fn start_devices(&mut self) {
        let now = self.now;
        for &place in &self.puzzle.chart.sites {
            for device in now.devices(place).filter(|it| !it.links.is_empty()) {
                let ages =
                    self.stock.at(Home::Device(device.id)).any(|it| self.stock.pieces[it].ages());
                if matches!(device.kind, DeviceKind::Plate { .. }) {
                    self.tasks.push(Task::Weigh(device.id));
                    self.tasks.extend(device.state.on.then_some(Task::Release(device.id)));
                } else if ages {
                    self.fire_both(device.id);
                }
            }
        }
    }

    /// The party comes onto a cell, even if it does not stay.
    pub fn pass_over(&mut self, place: Place) {
        for device in self.now.devices(place).filter(|it| !it.state.spent) {
            if matches!(device.kind, DeviceKind::Plate { .. } | DeviceKind::Ending { .. }) {
                self.tasks.push(Task::Party(PartyTask::Tread(device.id)));
            }
        }
    }

    pub fn tread(&mut self, id: DeviceId) -> bool {
        match self.kind_of(id) {
            DeviceKind::Ending { item: Some(item), .. }
            | DeviceKind::Plate { by: PressedBy::Party, item: Some(item), .. }
                if !self.holds(item) =>
            {
                return false;
            }
            DeviceKind::Ending { .. } => self.has_won |= self.puzzle.goal == Goal::Ending,
            DeviceKind::Plate { by: PressedBy::Items | PressedBy::Creatures, .. } => {}
            DeviceKind::Plate { by: PressedBy::Anything, item: Some(_), .. } => {}
            _ => return self.press(id, Some(id.place)),
        }
        true
    }

    /// A plate that is down must come up before it can go down again.
    fn press(&mut self, plate: DeviceId, party: Option<Place>) -> bool {
        let can_go_down = !self.now.is_on(plate) || self.knows(Fact::Goes(plate, false));
        if can_go_down && self.is_ready_for(plate, true) {
            self.fire(plate, true, party);
            if self.is_ready_for(plate, false) {
                self.fire(plate, false, party);
            }
        }
        can_go_down
    }

    /// A lever or a plate that works once is spent by its first change that sends anything.
    fn is_ready_for(&self, id: DeviceId, on: bool) -> bool {
        let device = self.puzzle.rules.device(id);
        let is_spent_first = device.links.iter().any(|link| link.effect_when(!on).is_some());
        !(device.once && self.now.is_on(id) == on && is_spent_first)
    }

    /// The most weight that a plate may feel. None if nothing that it feels can be on it.
    pub fn load_on(&self, plate: DeviceId) -> Option<u64> {
        let (DeviceKind::Plate { by, item, .. }, place) = (self.kind_of(plate), plate.place) else {
            return None;
        };
        let carried = self.held.iter().filter(|_| self.knows(Fact::Lies(Load::Carried, place)));
        let mut there = Vec::from_iter(self.lying.get(&place).into_iter().flatten().chain(carried));
        there.sort_unstable();
        there.dedup();
        self.puzzle.meter.charge(there.len() / 8);
        let there = there
            .into_iter()
            .map(|&it| &self.stock.pieces[it])
            .filter(|it| feels_items(*by) && !it.is_likeness);
        let is_felt = |piece: &&Piece<'_>| item.as_ref().is_none_or(|item| piece.answers_to(item));
        let can_be_packed = there.clone().filter(is_felt).any(|it| it.can_hold);
        let items = there.filter(|it| can_be_packed || is_felt(it)).map(Piece::grams);
        let figures = self.standing.get(&place).into_iter().flatten().filter(|_| item.is_none());
        let figures =
            figures.filter_map(|&id| match (self.now.creature_kind(id), self.kind_of(id).prop()) {
                (Some(kind), _) => {
                    let is_felt = matches!(by, PressedBy::Anything | PressedBy::Creatures);
                    (is_felt && kind.moves == Locomotion::Walk).then_some(kind.weight)
                }
                (None, prop) => {
                    prop.filter(|it| feels_items(*by) && it.is_solid()).map(|it| it.weight)
                }
            });
        items.chain(figures.map(u64::from)).reduce(u64::saturating_add)
    }

    pub fn weigh(&mut self, plate: DeviceId) -> bool {
        let &DeviceKind::Plate { weight, .. } = self.kind_of(plate) else { return true };
        self.load_on(plate) >= Some(weight.into()) && self.press(plate, None)
    }

    /// For a plate that is down to start with.
    pub fn release(&mut self, plate: DeviceId) -> bool {
        let place = plate.place;
        let may_change = |&piece: &usize| {
            self.stock.pieces[piece].ages() || self.knows(Fact::Lies(Load::Piece(piece), place))
        };
        let is_disturbed = self.knows(Fact::Lies(Load::Carried, place))
            || self.puzzle.dungeon().feature(place).is_some()
            || self.standing.contains_key(&place)
            || self.lying.get(&place).is_none_or(|pieces| pieces.iter().any(may_change));
        if is_disturbed {
            self.fire(plate, false, None);
        }
        is_disturbed
    }

    /// The party faces that side of a cell.
    pub fn work_face(&mut self, place: Place, side: Facing) {
        let (now, front) = (self.now, Some(place.towards(side)));
        for device in now.devices(place).filter(|it| it.side == Some(side)) {
            let (id, has_items) = (device.id, !device.state.items.is_empty());
            let mut will_trade = true;
            match device.kind {
                DeviceKind::Alcove { .. } => {
                    self.gain_all(Home::Device(id));
                    // A face's alcoves all feel what is taken from the one that shows.
                    let is_shared =
                        now.devices(place).filter(|it| it.side == Some(side)).count() > 1;
                    if has_items || is_shared {
                        self.fire(id, false, None);
                    }
                }
                _ if device.state.spent => continue,
                DeviceKind::Lever => {
                    for on in [true, false] {
                        if self.is_ready_for(id, on) {
                            self.fire(id, on, front);
                        }
                    }
                    continue;
                }
                DeviceKind::Button { hand, .. } => {
                    if hand != Hand::Full {
                        self.fire(id, true, front);
                    }
                    if hand != Hand::Any {
                        self.fire(id, false, front);
                    }
                    will_trade = hand == Hand::Full;
                }
                DeviceKind::Lock { .. } => self.fire(id, false, front),
                DeviceKind::Holder { .. } if has_items => {
                    self.gain_all(Home::Device(id));
                    self.fire(id, false, None);
                }
                DeviceKind::Dispenser { item: None } if has_items => {
                    self.accept(id);
                    continue;
                }
                DeviceKind::Holder { .. } => {}
                DeviceKind::Dispenser { .. } => will_trade = has_items,
                _ => continue,
            }
            if will_trade && !self.knows(Fact::Traded(id)) {
                self.tasks.push(Task::Party(PartyTask::Trade(id)));
            }
        }
    }

    /// The pieces that the party has and that a device would take.
    pub fn held_for(&self, id: DeviceId) -> impl Iterator<Item = usize> {
        let kind = self.kind_of(id);
        self.held.iter().copied().filter(move |&index| {
            let piece = &self.stock.pieces[index];
            match kind.wanted_item() {
                Some(wanted) => piece.answers_to(wanted),
                None if matches!(kind, DeviceKind::Holder { .. }) => {
                    piece.forms.iter().any(|it| it.light > 0)
                }
                None => true,
            }
        })
    }

    /// Whether what it is given is gone for good.
    pub fn swallows(&self, id: DeviceId) -> bool {
        let device = self.puzzle.rules.device(id);
        match device.kind {
            DeviceKind::Lock { uses_key: takes, .. } | DeviceKind::Talk { takes, .. } => takes,
            DeviceKind::Holder { .. } => {
                device.once && device.links.iter().any(|it| it.effect_when(true).is_some())
            }
            _ => false,
        }
    }

    /// It stays blocked, as a choice, if the item that it would swallow may be missed.
    pub fn trade(&mut self, id: DeviceId) -> bool {
        let may_be_missed = |index: usize| {
            let piece = &self.stock.pieces[index];
            let wants_it = |(other, wanted): &(DeviceId, Name)| {
                *other != id && piece.answers_to(wanted) && !self.now.device(*other).state.spent
            };
            piece.home != Home::Unmade && self.puzzle.chart.askers.iter().any(wants_it)
        };
        let is_free = self.caution == Caution::None || !self.swallows(id);
        self.puzzle.meter.charge(self.held.len() / 16);
        let can_trade = self.held_for(id).any(|piece| is_free || !may_be_missed(piece));
        if can_trade {
            self.accept(id);
        }
        can_trade
    }

    /// A device has been given what it asks for.
    pub fn accept(&mut self, id: DeviceId) {
        self.learn(Fact::Traded(id));
        self.gain_all(Home::Device(id));
        match self.kind_of(id) {
            DeviceKind::Button { .. } | DeviceKind::Lock { .. } => self.fire(
                id,
                true,
                self.puzzle.rules.device(id).side.map(|it| id.place.towards(it)),
            ),
            DeviceKind::Dispenser { .. } | DeviceKind::Talk { .. } => self.fire(id, true, None),
            _ => self.fire_both(id),
        }
    }
}
