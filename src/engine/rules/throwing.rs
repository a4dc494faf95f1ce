//! Items in the air.

use super::action::Reach;
use super::event::{Event, Refusal};
use super::simulation::Simulation;
use super::state::Flight;
use crate::engine::grid::{Place, Side, Spot};
use crate::engine::world::{Carries, Feature};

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
        // Five cells for something light, down to two for a boulder.
        let spots_left = 10 - (self.rules.registry.weight(&item) / 1000).min(6) as u32;
        let (level, way) = (self.here().level, self.state.party.pose.facing);
        self.state.flights.push(Flight { item, level, spot, way, spots_left, ticks: 0 });
    }

    pub fn advance_flights(&mut self) {
        for mut flight in std::mem::take(&mut self.state.flights) {
            flight.ticks = (flight.ticks + 1) % Flight::TICKS_PER_SPOT;
            if flight.ticks > 0 || self.fly_on(&mut flight) {
                self.state.flights.push(flight);
            } else {
                self.put_down(
                    Place::new(flight.level, flight.spot.cell),
                    flight.spot.corner,
                    vec![flight.item],
                );
                self.emit(Event::LookedAround);
            }
        }
    }

    /// False if it can go no further.
    fn fly_on(&self, flight: &mut Flight) -> bool {
        if !self.now().can_fly_on(flight) {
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
