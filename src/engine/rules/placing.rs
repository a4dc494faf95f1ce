//! Puts props and creatures where they go: a step, a push, a fall, or out of the party's way.

use super::device_id::DeviceId;
use super::event::{Deed, Event, Refusal};
use super::figure::{Activity, Afterimage, Figure, PAUSE_TICKS, Presence, Stand};
use super::motion::Move;
use super::simulation::Simulation;
use crate::engine::grid::{Facing, Place};
use crate::engine::world::Feature;
use std::sync::Arc;

/// A chain of pits and teleporters lets go after this many.
pub const LONGEST_CHAIN: usize = 300;
const APPEARING_TICKS: u32 = 18;

impl Simulation<'_> {
    pub(super) fn crowd_mut(&mut self, level: usize) -> &mut super::crowd::Crowd {
        let crowds = &mut self.state.life.crowds;
        Arc::make_mut(crowds.entry(level).or_insert_with(|| self.rules.crowds[level].clone()))
    }

    pub fn put_figure(&mut self, level: usize, figure: Figure) {
        self.crowd_mut(level).put(figure);
    }

    /// With the level that it is on.
    pub fn find_figure(&self, id: DeviceId) -> Option<(usize, Figure)> {
        let mut levels =
            std::iter::once(id.place.level).chain(self.state.life.crowds.keys().copied());
        levels.find_map(|level| Some((level, *self.now().crowd(level).get(id)?)))
    }

    pub fn tell_of(&mut self, level: usize, figure: &Figure, deed: Deed) {
        self.emit(Event::Figure {
            id: figure.id,
            place: Place::new(level, figure.stand.cell),
            deed,
        });
    }

    /// Starts a figure on its way to a stand that has room for it.
    pub fn walk_figure(&mut self, level: usize, mut figure: Figure, to: Stand, ticks: u32) {
        let from = std::mem::replace(&mut figure.stand, to);
        if self.now().creature_kind(figure.id).is_some() {
            figure.facing = from.cell.bearing_of(to.cell);
        }
        figure.begin(Activity::Walking(from), ticks);
        self.put_figure(level, figure);
        self.tell_of(level, &figure, Deed::Stepped);
        self.weigh_plates(Place::new(level, from.cell));
    }

    /// Starts all that bars the party at a place on its way, if that is props that can go.
    pub fn push_props(&mut self, place: Place, way: Facing) -> bool {
        let (now, beyond) = (self.now(), place.towards(way));
        let solid: Vec<Figure> =
            now.figures_on(place).filter(|it| now.is_solid(it)).copied().collect();
        let is_pushable =
            |it: &Figure| self.rules.device(it.id).kind.prop().is_some_and(|it| it.pushable);
        if !solid.iter().all(is_pushable) {
            return false;
        }
        let room = |it: &Figure| now.room_for(it, beyond).filter(|_| now.admits(it.id, beyond));
        let Some(stands) = solid.iter().map(room).collect::<Option<Vec<_>>>() else {
            self.refuse(Refusal::WillNotBudge);
            return false;
        };
        for (prop, stand) in solid.into_iter().zip(stands) {
            self.walk_figure(place.level, prop, stand, Move::Push(way).ticks());
        }
        true
    }

    /// Moves the solid figures off the party's cell: that way if they can, and else any way.
    pub fn make_room_for_party(&mut self, way: Facing) {
        let (now, here) = (self.now(), self.here());
        let is_fixed =
            |it: &Figure| self.rules.device(it.id).kind.prop().is_some_and(|it| !it.pushable);
        let in_way = now
            .figures_on(here)
            .filter(|it| now.is_solid(it) && !is_fixed(it) && !self.state.is_ghost);
        for mut figure in Vec::from_iter(in_way.copied()) {
            if figure.stand.cell != here.cell {
                figure.begin(Activity::Walking(figure.stand), figure.ticks_left);
                self.put_figure(here.level, figure);
            } else if let Some(stand) = self.room_beside(&figure, here, way) {
                self.walk_figure(here.level, figure, stand, PAUSE_TICKS);
            } else {
                figure.presence = Presence::Waiting;
                figure.rest(PAUSE_TICKS);
                self.put_figure(here.level, figure);
            }
        }
    }

    fn room_beside(&self, figure: &Figure, place: Place, first: Facing) -> Option<Stand> {
        let now = self.now();
        let places = [0, 1, 3, 2].into_iter().map(|turn| place.towards(first.turned(turn)));
        let mut safe = places
            .filter(|&it| now.admits(figure.id, it) && now.carries_figure(figure.id, it).is_none());
        safe.find_map(|place| now.room_for(figure, place))
    }

    /// Lets a figure appear on its cell or beside it. With no room there, it waits.
    pub fn bring_in(&mut self, level: usize, mut figure: Figure) {
        let (now, place) = (self.now(), Place::new(level, figure.stand.cell));
        let there = now.room_for(&figure, place).filter(|_| now.admits(figure.id, place));
        let stand = there.or_else(|| self.room_beside(&figure, place, figure.facing));
        figure.presence = if stand.is_some() { Presence::Here } else { Presence::Waiting };
        figure.stand = stand.unwrap_or(figure.stand);
        figure.rest(PAUSE_TICKS);
        if stand.is_some() && level == self.here().level && figure.is_awake {
            figure.begin(Activity::Appearing, APPEARING_TICKS);
        }
        self.put_figure(level, figure);
        self.weigh_plates(Place::new(level, figure.stand.cell));
    }

    /// Takes a figure out of its crowd, and leaves its afterimage.
    pub fn take_out(&mut self, level: usize, figure: &Figure, deed: Deed) {
        let device = self.rules.device(figure.id);
        self.crowd_mut(level).remove(figure.id);
        let creature = device.kind.creature().map(|it| it.id.clone());
        let afterimage = Afterimage {
            is_prop: creature.is_none(),
            name: creature.unwrap_or_else(|| device.image().unwrap_or_default().into()),
            level,
            stand: figure.stand,
            facing: figure.facing,
            is_falling: deed == Deed::Fell,
            ticks_left: Afterimage::TICKS,
            is_awaited: !self.is_ambient,
        };
        if level == self.here().level {
            self.state.life.afterimages.push(afterimage);
        }
        self.tell_of(level, figure, deed);
        self.weigh_plates(Place::new(level, figure.stand.cell));
    }

    /// Takes a figure away until a link makes it appear at home.
    pub fn dismiss(&mut self, level: usize, figure: &Figure, deed: Deed) {
        self.take_out(level, figure, deed);
        let home = figure.id.place.level;
        if let Some(&declared) = self.rules.crowds[home].get(figure.id) {
            let mut absent = Figure { presence: Presence::Absent, ..declared };
            absent.rest(0);
            self.put_figure(home, absent);
        }
    }

    /// Lets pits and teleporters take a figure, each once. False if none does.
    pub fn carry_figure_off(&mut self, level: usize, mut figure: Figure) -> bool {
        let (start, mut passed) = (Place::new(level, figure.stand.cell), Vec::new());
        let mut pose = start.facing(figure.facing);
        while let Some(to) = self.now().carries_figure(figure.id, pose.place())
            && !passed.contains(&pose.place())
            && passed.len() < LONGEST_CHAIN
        {
            passed.push(pose.place());
            pose = to.facing(self.now().facing_after(pose.place(), pose.facing));
        }
        if passed.is_empty() {
            return false;
        }
        let is_pit = matches!(self.rules.dungeon.feature(start), Some(Feature::Pit(_)));
        self.take_out(level, &figure, if is_pit { Deed::Fell } else { Deed::Teleported });
        (figure.stand.cell, figure.facing, figure.mind.last_seen) = (pose.cell, pose.facing, None);
        self.bring_in(pose.level, figure);
        true
    }

    /// Lets a pit or teleporter that has just opened take those that stand on it.
    pub fn carry_figures_off(&mut self, place: Place) {
        let standing = self.now().figures_on(place).filter(|it| it.stand.cell == place.cell);
        for figure in Vec::from_iter(standing.copied()) {
            self.carry_figure_off(place.level, figure);
        }
    }
}
