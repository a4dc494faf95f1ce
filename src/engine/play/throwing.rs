//! Items in the air.

use super::{Game, Reach};
use crate::engine::grid::{Facing, Place, Side, Spot};
use crate::engine::world::{Carries, Feature, Item};

const TICKS_PER_SPOT: u32 = 4;

#[derive(Clone)]
pub(super) struct Flight {
    pub item: Item,
    level: usize,
    /// The spot that it is coming to, and will land on if it goes no further.
    spot: Spot,
    way: Facing,
    spots_left: u32,
    ticks: u32,
}

impl Game {
    pub(super) fn throw(&mut self, side: Side) {
        let reach = if side == Side::Left { Reach::NearLeft } else { Reach::NearRight };
        let Some(spot) = self.reachable_spot(reach) else { return self.say("SAY_NO_ROOM") };
        let Some(item) = self.party.hand.take() else { return self.say("SAY_EMPTY_HAND") };
        self.say_about("SAY_THROW", &item.id);
        // Five cells for something light, down to two for a boulder.
        let spots_left = 10 - (self.registry.weight(&item) / 1000).min(6) as u32;
        let (level, way) = (self.party.pose.level, self.party.pose.facing);
        self.flights.push(Flight { item, level, spot, way, spots_left, ticks: 0 });
    }

    pub(super) fn advance_flights(&mut self) {
        for mut flight in std::mem::take(&mut self.flights) {
            flight.ticks = (flight.ticks + 1) % TICKS_PER_SPOT;
            if flight.ticks > 0 || self.fly_on(&mut flight) {
                self.flights.push(flight);
            } else {
                self.put_down(
                    Place::new(flight.level, flight.spot.cell),
                    flight.spot.corner,
                    vec![flight.item],
                );
                self.look_around();
            }
        }
    }

    /// False if it can go no further.
    fn fly_on(&self, flight: &mut Flight) -> bool {
        if !self.can_fly_on(flight) {
            return false;
        }
        let next = flight.spot.towards(flight.way);
        let (place, is_new_cell) =
            (Place::new(flight.level, next.cell), next.cell != flight.spot.cell);
        flight.spot = next;
        flight.spots_left -= 1;
        if let (true, Some(Feature::Teleporter(_))) = (is_new_cell, self.dungeon.feature(place))
            && let Some(to) = self.carries(place, Carries::Items)
        {
            let way = self.facing_after(place, flight.way);
            flight.spot =
                Spot { cell: to.cell, corner: next.corner.turned(way as i32 - flight.way as i32) };
            (flight.level, flight.way) = (to.level, way);
        }
        true
    }

    fn can_fly_on(&self, flight: &Flight) -> bool {
        let next = Place::new(flight.level, flight.spot.towards(flight.way).cell);
        let within_cell = next.cell == flight.spot.cell;
        flight.spots_left > 0
            && match self.dungeon.feature(next) {
                // The leaf is between the cell's two rows.
                Some(Feature::Door(_)) if !within_cell => self.dungeon.is_not_rock(next),
                Some(Feature::Stairs(_)) => within_cell,
                _ => self.is_passable(next),
            }
    }

    /// The items in the air on the party's level: each with its position in cells and its height.
    pub fn flying(&self, sub_tick: f64) -> impl Iterator<Item = (&Item, [f64; 2], f64)> {
        self.flights.iter().filter(|flight| flight.level == self.party.pose.level).map(
            move |flight| {
                let to_go = 1.0 - (f64::from(flight.ticks) + sub_tick) / f64::from(TICKS_PER_SPOT);
                let ([x, y], (dx, dy)) = (flight.spot.middle(), flight.way.offset());
                let position = [x - f64::from(dx) * to_go / 2.0, y - f64::from(dy) * to_go / 2.0];
                let height = |spots_left: f64| 0.55 * (spots_left / 4.0).min(1.0).sqrt();
                let left = f64::from(flight.spots_left);
                (
                    &flight.item,
                    position,
                    if self.can_fly_on(flight) {
                        height(left + to_go)
                    } else {
                        height(left + 1.0) * to_go
                    },
                )
            },
        )
    }
}
