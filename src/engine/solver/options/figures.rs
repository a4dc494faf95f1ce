//! Errands at props and creatures.

use super::{Lister, MOST_ALIKE, UNUSUAL, act, holding};
use crate::engine::grid::{Facing, Place};
use crate::engine::rules::{Action, DeviceId, Figure, Presence, Reach};
use crate::engine::solver::chart::is_wired;
use crate::engine::solver::errand::{Chore, PUSH, Whereto};
use crate::engine::solver::player::Beat;
use crate::engine::solver::pockets::Grip;
use crate::engine::world::{Device, DeviceKind, Item, ItemKind, PressedBy, PropUse};

impl<'a> Lister<'a> {
    pub(super) fn list_figures(&mut self) {
        for level in Vec::from_iter((0..self.levels.len()).filter(|&it| self.levels[it])) {
            for figure in self.now.crowd(level).all() {
                if figure.presence == Presence::Here && self.puzzle.needs.counts(figure.id) {
                    self.list_figure(Place::new(level, figure.stand.cell), figure);
                }
            }
        }
    }

    pub(super) fn list_figure(&mut self, place: Place, figure: &Figure) {
        let (now, id, dungeon) = (self.now, figure.id, self.puzzle.dungeon());
        let (beside, device, needs) =
            (Whereto::BesideFigure(id), now.device(id), &self.puzzle.needs);
        let has_needed = |items: &[Item]| items.iter().any(|it| needs.holds_needed(it));
        let is_lively = |it: &DeviceId| {
            let it = now.device(*it);
            has_needed(&it.state.items) || is_wired(&it, dungeon) && !it.state.spent
        };
        let home = Vec::from_iter(now.devices(id.place).map(|it| it.id));
        let prize_in = |id: DeviceId| self.prize_among(&now.device(id).state.items);
        let has_prize = home.iter().any(|&it| !now.device(it).is_shelf() && prize_in(it).is_some());
        if let Some(prize) = prize_in(id).filter(|_| device.kind.prop().is_some()) {
            self.urge(beside, Grip::Any, Chore::Rummage(prize));
        }
        let aside = if has_prize || figure.has_loot() { 0 } else { self.aside(id.place) };
        let is_usable = device.kind.prop().is_some_and(|it| it.used_as != PropUse::Nothing);
        let talks =
            Vec::from_iter(home.iter().map(|&it| now.device(it)).filter(|it| it.kind.is_talk()));
        if figure.has_loot() || (is_usable || !talks.is_empty()) && home.iter().any(is_lively) {
            self.offer(beside, Grip::Empty, act(Action::Use), aside);
        }
        let shelf = Some(device).filter(|it| it.is_shelf() && is_lively(&id));
        for asker in talks.into_iter().chain(shelf).filter(|it| !it.state.spent) {
            self.ask_for_ballast(&asker, id.place);
            for (grip, more) in self.grips_for(&asker) {
                self.offer(beside, grip, act(Action::Use), aside + more);
            }
        }
        if device.kind.prop().is_some_and(|it| it.pushable) {
            for way in Facing::ALL.into_iter().filter(|&way| now.is_passable(place.towards(way))) {
                let behind = Whereto::Pose(place.towards(way.opposite()).facing(way));
                self.offer(behind, Grip::Any, PUSH, 0);
            }
        }
        if now.creature_kind(id).is_some() {
            self.list_creature(place, figure, aside);
        }
    }

    pub(super) fn list_creature(&mut self, place: Place, figure: &Figure, aside: u32) {
        let Some(kind) = self.now.creature_kind(figure.id) else { return };
        let leaves_needed =
            self.prize_among(&Vec::from_iter(kind.drops.iter().cloned().map(Item::new))).is_some();
        let (aside, beside) =
            (if leaves_needed { 0 } else { aside }, Whereto::BesideFigure(figure.id));
        if aside > 0 && place.level != self.now.state.party().pose.level {
            return;
        }
        let weapon = self.carried.iter().max_by_key(|it| it.force).filter(|it| it.force > 0);
        let waker = self.spare_grams.filter(|_| !figure.is_awake).map(|_| Grip::LightestSpare);
        let waker = waker
            .or_else(|| self.carried.first().filter(|_| !figure.is_awake).map(|it| holding(it)));
        for grip in Vec::from_iter(weapon.map(|it| holding(it)).into_iter().chain(waker)) {
            self.offer(beside, grip.clone(), act(Action::Strike), aside);
            if self.cost(beside).is_none() {
                for stand in self.throwing_stands(place) {
                    self.offer(stand, grip.clone(), Chore::Throw, aside);
                }
            }
        }
        if self.is_curious() {
            return;
        }
        let stirs =
            |it: &&ItemKind| kind.likes.iter().chain(&kind.fears).any(|name| it.answers_to(name));
        let in_sight =
            place.cell.around(kind.sight.min(5).into()).map(|it| Place::new(place.level, it));
        let mut near =
            Vec::from_iter(in_sight.filter(|&it| self.distances.cost(self.puzzle, it).is_some()));
        near.sort_by_key(|it| it.cell.steps_to(place.cell).abs_diff(3));
        for charm in self.carried.clone().into_iter().filter(stirs) {
            self.offer(beside, holding(charm), Chore::Beat(Beat::Wait(120)), aside);
            for &cell in near.iter().take(MOST_ALIKE) {
                let drop = act(Action::Drop(Reach::NearRight));
                self.offer(Whereto::Cell(cell), holding(charm), drop, aside + UNUSUAL);
            }
        }
        // It may follow, chase or flee to where it is wanted.
        let here = self.now.state.party().pose.place();
        let is_for_it = |plate: &Place| {
            let is_plate = |it: &Device| matches!(it.kind, DeviceKind::Plate { by, .. } if by == PressedBy::Creatures);
            plate.level == place.level
                && self.aside(*plate) == 0
                && self.now.devices(*plate).any(|it| is_plate(&it))
        };
        let more = if self.puzzle.needs.creature_plates.iter().any(is_for_it) { 0 } else { aside }
            + UNUSUAL;
        let pause = Chore::Beat(Beat::Wait(kind.step_ticks + 12));
        self.offer(beside, Grip::Any, pause.clone(), more);
        if figure.is_awake && here.level == place.level && here.cell.steps_to(place.cell) <= 4 {
            for way in Facing::ALL {
                self.offer(Whereto::Cell(here.towards(way)), Grip::Any, pause.clone(), more);
            }
        }
    }
}
