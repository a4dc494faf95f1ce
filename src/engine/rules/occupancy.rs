//! Who is in whose way.

use super::device_id::DeviceId;
use super::figure::{self, Figure, Stand};
use super::situation::Situation;
use super::state::DOOR_TICKS;
use crate::engine::grid::{Corner, Place};
use crate::engine::world::{Behaviour, Carries, CreatureKind, Feature, LightSource, Locomotion};

impl<'a> Situation<'a> {
    /// None for a prop.
    pub fn creature_kind(self, id: DeviceId) -> Option<&'a CreatureKind> {
        Some(self.rules.registry.creature(&self.rules.device(id).kind.creature()?.id))
    }

    /// A creature that has a route and would otherwise stand or wander patrols it.
    pub fn behaviour(self, id: DeviceId) -> Option<Behaviour> {
        let placed = self.rules.device(id).kind.creature()?;
        let usual = match self.creature_kind(id)?.behaviour {
            Behaviour::Still | Behaviour::Wander if placed.route.is_some() => Behaviour::Patrol,
            other => other,
        };
        Some(placed.behaviour.unwrap_or(usual))
    }

    pub fn is_solid(self, figure: &Figure) -> bool {
        figure::is_solid(self.rules.device(figure.id), &self.rules.registry)
    }

    pub fn locomotion(self, id: DeviceId) -> Locomotion {
        self.creature_kind(id).map_or(Locomotion::Walk, |kind| kind.moves)
    }

    /// Whether a figure keeps the party out of a place. A follower gives way to it, and so does a
    /// creature that has been driven off, or that is peaceful and has no post to keep.
    pub fn bars_party(self, place: Place) -> bool {
        let gives_way = |figure: &Figure| match self.behaviour(figure.id) {
            _ if !figure.is_awake => false,
            _ if figure.mind.fright_ticks > 0 => true,
            Some(Behaviour::Follow) => true,
            Some(Behaviour::Still) | None => false,
            Some(_) => self.state.life.is_peaceful,
        };
        self.figures_on(place).any(|figure| self.is_solid(figure) && !gives_way(figure))
    }

    /// Whether the dungeon itself lets a figure onto a place. None goes onto stairs.
    pub(super) fn admits(self, id: DeviceId, place: Place) -> bool {
        match self.rules.dungeon.feature(place) {
            Some(Feature::Stairs(_)) => false,
            Some(Feature::Door(_)) if self.locomotion(id) == Locomotion::Pass => {
                self.rules.dungeon.is_not_rock(place)
            }
            _ => self.is_passable(place),
        }
    }

    /// Where on a cell there is room for a figure. A small creature takes another spot if it must.
    pub(super) fn room_for(self, figure: &Figure, place: Place) -> Option<Stand> {
        let is_free = |stand: &Stand| {
            let is_in_way = |other: &Figure| {
                other.id != figure.id
                    && other.stands().any(|it| it.overlaps(*stand))
                    && self.is_solid(other)
            };
            !(self.figures_on(place).any(is_in_way) && self.is_solid(figure))
        };
        let turns = if self.creature_kind(figure.id).is_some() { &[0, 1, 3, 2][..] } else { &[0] };
        let corner = |turn: &i32| figure.stand.corner.map(|it: Corner| it.turned(*turn));
        let mut stands = turns.iter().map(|turn| Stand { cell: place.cell, corner: corner(turn) });
        stands.find(is_free).filter(|_| place != self.state.party.pose.place())
    }

    /// Where a pit or a teleporter takes a figure. Teleporters take props as they do items.
    pub(super) fn carries_figure(self, id: DeviceId, place: Place) -> Option<Place> {
        self.carries_figure_if_open(id, place).filter(|_| self.is_open(place) == Some(true))
    }

    pub fn carries_figure_if_open(self, id: DeviceId, place: Place) -> Option<Place> {
        let is_pit = matches!(self.rules.dungeon.feature(place)?, Feature::Pit(_));
        match self.creature_kind(id).map(|kind| kind.moves) {
            None => self.carries_if_open(place, Carries::Items),
            Some(Locomotion::Pass) => None,
            Some(Locomotion::Fly) if is_pit => None,
            Some(_) => self.carries_if_open(place, Carries::Creatures),
        }
    }

    /// Nothing closes on the party, or on a figure that doors stop.
    pub fn is_held_open(self, place: Place) -> bool {
        let holds = |figure: &Figure| {
            self.is_solid(figure) && self.locomotion(figure.id) != Locomotion::Pass
        };
        place == self.state.party.pose.place() || self.figures_on(place).any(holds)
    }

    /// The doors and false walls that are really moving.
    pub fn moving_doors(self) -> impl Iterator<Item = Place> {
        let waits = move |&place: &Place| {
            self.state.travelled(place) == Some(DOOR_TICKS) && self.is_held_open(place)
        };
        self.state.travelling().filter(move |place| !waits(place))
    }

    /// Whether the next tick changes something that no replay waits for.
    pub fn is_stirring(self) -> bool {
        let life = &self.state.life;
        self.crowd(self.state.party.pose.level).is_busy()
            || life.grace_ticks > 0
            || !(life.afterimages.is_empty() && self.state.flights.is_empty())
            || self.moving_doors().next().is_some()
    }

    pub fn light_of(self, figure: &Figure) -> LightSource {
        let device = self.device(figure.id);
        device.figure_light(device.state, &self.rules.registry)
    }
}
