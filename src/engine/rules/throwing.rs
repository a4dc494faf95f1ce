//! Items in the air.

use super::action::Reach;
use super::event::{Event, Refusal};
use super::figure::{Figure, Stand};
use super::simulation::Simulation;
use super::situation::Situation;
use super::state::Flight;
use crate::engine::grid::{Place, Side, Spot};
use crate::engine::world::{Carries, Feature};

impl<'a> Situation<'a> {
    pub fn can_fly_on(self, flight: &Flight) -> bool {
        self.has_way_on(flight)
            && self.figure_in_way_of(flight).is_none()
            && !self.has_reached_party(flight)
    }

    fn has_reached_party(self, flight: &Flight) -> bool {
        let is_there = Place::new(flight.level, flight.spot.cell) == self.state.party.pose.place();
        flight.is_shot && is_there && !self.state.is_ghost
    }

    /// A solid creature on its next spot, or a solid prop there that is not a shelf.
    fn figure_in_way_of(self, flight: &Flight) -> Option<&'a Figure> {
        let Spot { cell, corner } = flight.spot.towards(flight.way);
        let next = Stand { cell, corner: Some(corner) };
        let stops_it = |figure: &&Figure| {
            figure.stands().any(|it| it.overlaps(next))
                && self.is_solid(figure)
                && !self.rules.device(figure.id).is_shelf()
        };
        self.crowd(flight.level).on(cell).find(stops_it).filter(|_| self.has_way_on(flight))
    }
}

impl Simulation<'_> {
    pub fn throw(&mut self, side: Side) {
        let reach = if side == Side::Left { Reach::NearLeft } else { Reach::NearRight };
        let Some(spot) = self.now().reachable_spot(reach) else {
            return self.refuse(Refusal::NoRoomThere);
        };
        let Some(item) = self.state.party.hand.take() else {
            return self.refuse(Refusal::EmptyHand);
        };
        self.emit(Event::Threw(item.id.clone()));
        // Down to two cells for a boulder.
        let spots_left =
            Flight::THROWN_SPOTS - (self.rules.registry.weight(&item) / 1000).min(6) as u32;
        let (level, way) = (self.here().level, self.state.party.pose.facing);
        self.state.flights.push(Flight { spots_left, ..Flight::new(item, level, spot, way) });
    }

    pub fn advance_flights(&mut self) {
        for mut flight in std::mem::take(&mut self.state.flights) {
            self.is_ambient = !flight.is_awaited;
            flight.ticks = (flight.ticks + 1) % Flight::TICKS_PER_SPOT;
            if flight.ticks > 0 || self.fly_on(&mut flight) {
                self.state.flights.push(flight);
            } else if flight.is_likeness {
                let place = Place::new(flight.level, flight.spot.cell);
                self.emit(Event::Landed { item: flight.item.id, place });
            } else {
                self.put_down(
                    Place::new(flight.level, flight.spot.cell),
                    flight.spot.corner,
                    vec![flight.item],
                );
                self.emit(Event::LookedAround);
            }
        }
        self.is_ambient = false;
    }

    /// False if it can go no further.
    fn fly_on(&mut self, flight: &mut Flight) -> bool {
        if !self.now().can_fly_on(flight) {
            if let Some(&figure) = self.now().figure_in_way_of(flight) {
                self.hit(flight.level, figure, &flight.item.id);
            } else if self.now().has_reached_party(flight) {
                self.emit(Event::Shot(flight.item.id.clone()));
            }
            return false;
        }
        let next = flight.spot.towards(flight.way);
        let (place, is_new_cell) =
            (Place::new(flight.level, next.cell), next.cell != flight.spot.cell);
        flight.spot = next;
        flight.spots_left -= 1;
        if let (true, Some(Feature::Teleporter(_))) =
            (is_new_cell, self.rules.dungeon.feature(place))
            && let Some(to) = self.now().carries(place, Carries::Items)
        {
            let way = self.now().facing_after(place, flight.way);
            flight.spot =
                Spot { cell: to.cell, corner: next.corner.turned(way as i32 - flight.way as i32) };
            (flight.level, flight.way) = (to.level, way);
        }
        true
    }
}
