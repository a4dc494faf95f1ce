//! Errands at devices, doors, pits and teleporters.

use super::{BESIDE_THE_POINT, Lister, MOST_ALIKE, Temper, UNUSUAL, act, holding};
use crate::engine::grid::{Facing, Place, Side};
use crate::engine::rules::{Action, DeviceId, Flight, Reach};
use crate::engine::solver::chart::{is_locked, is_wired};
use crate::engine::solver::errand::{Chore, Whereto};
use crate::engine::solver::goal::Goal;
use crate::engine::solver::needs::feels_items;
use crate::engine::solver::player::Beat;
use crate::engine::solver::pockets::Grip;
use crate::engine::world::{After, Carries, Device, DeviceKind, Feature, ItemKind, PressedBy};

impl<'a> Lister<'a> {
    pub(super) fn list_devices(&mut self, place: Place) {
        let (now, dungeon) = (self.now, self.puzzle.dungeon());
        if dungeon.site(place).is_none_or(|it| it.devices.is_empty() && it.feature.is_none()) {
            return;
        }
        self.list_feature(place);
        for device in now.devices(place).filter(|it| !it.state.spent || !it.state.items.is_empty())
        {
            let (is_wired, aside) = (is_wired(&device, dungeon), self.aside(place));
            let prize = self.prize_among(&device.state.items);
            match &device.kind {
                DeviceKind::Ending { item, .. }
                    if self.puzzle.goal == Goal::Ending
                        && item.as_ref().is_none_or(|item| now.is_carrying(item)) =>
                {
                    self.urge(Whereto::Cell(place), Grip::Any, Chore::Nothing);
                    self.urge(Whereto::Beside(place), Grip::Any, Chore::Enter);
                }
                DeviceKind::Plate { .. } if is_wired => self.list_plate(place, &device, aside),
                kind if kind.is_on_wall() && (kind.has_links() || device.after != After::Stay) => {
                    let side = device.side.unwrap_or(Facing::North);
                    let front = Whereto::Pose(place.towards(side).facing(side.opposite()));
                    let shares_face =
                        now.devices(place).filter(|it| it.side == device.side).count() > 1;
                    let is_paid = matches!(kind, DeviceKind::Dispenser { item: Some(_) });
                    if let Some(prize) = prize.clone().filter(|_| !is_paid) {
                        self.urge(front, Grip::Any, Chore::Rummage(prize));
                    }
                    let has_needed = prize.is_some() && is_paid;
                    let matters = is_wired
                        || has_needed
                        || shares_face
                        || self.is_curious() && kind.wanted_item().is_some();
                    if matters && self.cost(front).is_some() {
                        self.list_face(
                            device.id,
                            &device,
                            front,
                            if has_needed { 0 } else { aside },
                        );
                    }
                }
                _ => {}
            }
        }
    }

    pub(super) fn list_face(&mut self, id: DeviceId, device: &Device, front: Whereto, aside: u32) {
        self.ask_for_ballast(device, id.place);
        let answers_failure = device.links.iter().any(|link| link.effect_when(false).is_some());
        if !matches!(device.kind, DeviceKind::Lock { .. }) || answers_failure {
            self.offer(front, Grip::Empty, act(Action::Use), aside);
        }
        for (grip, more) in self.grips_for(device) {
            let is_awaited =
                aside == 0 && device.kind.wanted_item().is_some() && !self.is_curious();
            match is_awaited && !self.now.is_on(id) {
                true => self.urge(front, grip, act(Action::Use)),
                false => self.offer(front, grip, act(Action::Use), aside + more),
            }
        }
    }

    pub(super) fn list_feature(&mut self, place: Place) {
        let (now, beside) = (self.now, Whereto::Beside(place));
        if let Some(feature @ Feature::Door(door)) = self.puzzle.dungeon().feature(place) {
            let is_strong = |it: &&&ItemKind| door.strength.is_some_and(|least| it.force >= least);
            match self.carried.iter().find(is_strong) {
                Some(weapon) if now.is_open(place) == Some(false) => {
                    self.offer(beside, holding(weapon), act(Action::Strike), 0)
                }
                // For a throw, a prop or a creature, or to shut one out.
                _ if !self.is_curious() && !is_locked(feature) => {
                    self.offer(beside, Grip::Any, act(Action::Use), BESIDE_THE_POINT / 2)
                }
                _ => {}
            }
        }
        let is_stairs =
            now.is_open(place).is_none() && self.puzzle.dungeon().destination(place).is_some();
        if is_stairs || now.carries(place, Carries::Party).is_some() {
            self.offer(beside, Grip::Any, Chore::Enter, BESIDE_THE_POINT / 2);
        }
        let Some(mut end) = now.carries(place, Carries::Items) else { return };
        if self.is_curious() {
            for kind in self.carried.clone() {
                self.offer(beside, holding(kind), act(Action::Drop(Reach::FarRight)), 0);
            }
        }
        for _ in 0..MOST_ALIKE {
            end = now.carries(end, Carries::Items).unwrap_or(end);
        }
        let is_plate =
            |it: &Device| matches!(it.kind, DeviceKind::Plate { by, .. } if feels_items(by));
        let is_near =
            |plate: &&Place| plate.level == end.level && plate.cell.steps_to(end.cell) <= 5;
        for &plate in self.puzzle.needs.item_plates.iter().filter(is_near) {
            for device in now.devices(plate).filter(|it| is_plate(it) && !it.state.spent) {
                let more = self.aside(plate) + if plate == end { 0 } else { UNUSUAL };
                self.list_loads(place, plate, &device, more);
            }
        }
    }

    pub(super) fn list_plate(&mut self, place: Place, device: &Device, aside: u32) {
        let DeviceKind::Plate { by, facing, item, .. } = &device.kind else { return };
        if !matches!(by, PressedBy::Items | PressedBy::Creatures) {
            self.offer(Whereto::Beside(place), Grip::Any, Chore::Enter, aside);
            let stand = facing.map_or(Whereto::Cell(place), |way| Whereto::Pose(place.facing(way)));
            self.offer(stand, Grip::Any, Chore::Nothing, aside + 1);
        }
        if feels_items(*by) {
            self.list_loads(place, place, device, aside);
        } else if item.is_some() {
            // To be without it.
            for (grip, _) in self.grips_for(device) {
                self.offer(
                    Whereto::Beside(place),
                    grip,
                    act(Action::Drop(Reach::NearLeft)),
                    aside + UNUSUAL,
                );
            }
        }
        if self.puzzle.needs.has_creatures
            && matches!(by, PressedBy::Anything | PressedBy::Creatures)
        {
            for kind in
                self.carried.clone().into_iter().filter(|it| self.stirs_any(it)).collect::<Vec<_>>()
            {
                self.offer(
                    Whereto::Beside(place),
                    holding(kind),
                    act(Action::Drop(Reach::FarRight)),
                    aside,
                );
            }
            for way in Facing::ALL {
                let beyond = Whereto::Cell(place.towards(way));
                self.offer(beyond, Grip::Any, Chore::Beat(Beat::Wait(120)), aside + UNUSUAL);
            }
        }
    }

    /// Ways to get items to a plate by sending them to `target`, which is its cell or leads there.
    pub(super) fn list_loads(&mut self, target: Place, plate: Place, device: &Device, aside: u32) {
        let (beside, throws) = (Whereto::Beside(target), self.throwing_stands(target));
        if self.cost(beside).is_none() && throws.is_empty() {
            return;
        }
        self.ask_for_ballast(device, plate);
        let mut grips = self.grips_for(device);
        if matches!(device.kind, DeviceKind::Plate { weight: 1.., item: None, .. })
            && self.spare_grams.is_some()
        {
            let is_too_light = self.spare_grams < self.wanted_grams;
            self.offer(
                beside,
                Grip::Any,
                Chore::Weigh(Reach::FarRight),
                aside + if is_too_light { 2 * UNUSUAL } else { 0 },
            );
            grips.iter_mut().for_each(|(_, more)| *more += UNUSUAL);
            grips.push((Grip::HeaviestSpare, UNUSUAL));
        }
        if let DeviceKind::Plate { weight: weight @ 1.., item: None, .. } = device.kind {
            let is_enough = |it: &&&ItemKind| it.weight >= weight;
            grips.extend(self.carried.iter().filter(is_enough).map(|it| (holding(it), 0)));
        }
        let far = if self.cost(beside).is_some() { UNUSUAL * 2 } else { 0 };
        for (grip, more) in grips {
            self.offer(beside, grip.clone(), act(Action::Drop(Reach::FarRight)), aside + more + 2);
            let on_it = Whereto::Cell(target);
            if !self.is_curious() {
                self.offer(
                    on_it,
                    grip.clone(),
                    act(Action::Drop(Reach::NearRight)),
                    aside + more + UNUSUAL,
                );
            }
            for &stand in throws
                .iter()
                .filter(|_| far == 0 || !matches!(self.temper, Temper::Curious))
                .collect::<Vec<_>>()
            {
                self.offer(stand, grip.clone(), Chore::Throw, aside + more + far);
                if !self.is_curious() {
                    let running = act(Action::Throw(Side::Right));
                    self.offer(stand, grip.clone(), running, aside + more + BESIDE_THE_POINT);
                }
            }
        }
    }

    /// The poses within reach that have a clear throw at a cell.
    pub(super) fn throwing_stands(&self, target: Place) -> Vec<Whereto> {
        let mut stands = Vec::new();
        for way in Facing::ALL {
            let mut from = target;
            for _ in 0..Flight::THROWN_SPOTS / 2 {
                from = from.towards(way);
                if self.distances.cost(self.puzzle, from).is_some() {
                    stands.push(Whereto::Pose(from.facing(way.opposite())));
                }
                if !self.now.is_passable(from) && self.now.is_open(from) != Some(true) {
                    break;
                }
            }
        }
        stands
    }
}
