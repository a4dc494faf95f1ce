//! All that play has changed, and nothing else.

use super::device_id::DeviceId;
use super::figure::Afterimage;
use super::life::Life;
use super::motion::Move;
use super::party::Party;
use super::timetable::{Signal, Timetable};
use crate::engine::grid::{Corner, Facing, Place, Pose, Spot};
use crate::engine::world::{Boon, DeviceState, Item};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// How long a door or a false wall takes to open or close.
pub const DOOR_TICKS: u32 = 30;

/// Its size goes with what has changed, and not with the dungeon. Whatever is put back as it was
/// leaves no trace, so two states are equal if play would go on alike from both.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) party: Party,
    /// Whether the hand's item is being read or has been opened.
    pub(super) is_looking: bool,
    pub(super) is_instant: bool,
    pub(super) is_ghost: bool,
    /// The move under way, and its ticks so far.
    pub(super) motion: Option<(Move, u32)>,
    /// The pits and teleporters that have carried the party since it last stepped.
    pub(super) carried_by: Vec<Place>,
    /// The ways back up the pits that the party has climbed down, by their feet.
    pub(super) ropes: BTreeMap<Place, Rope>,
    pub(super) timetable: Timetable,
    /// Doors and false walls on their way, by how many ticks open they are.
    pub(super) travelling: BTreeMap<Place, u32>,
    /// Buttons that are springing back, by their ticks left.
    pub(super) springing: BTreeMap<Place, u32>,
    pub(super) flights: Vec<Flight>,
    pub(super) changes: WorldChanges,
    pub(super) life: Life,
}

/// Where the dungeon differs from how it started.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct WorldChanges {
    /// The doors, pits, teleporters and false walls that are the other way.
    pub switched: BTreeSet<Place>,
    pub broken_doors: BTreeSet<Place>,
    /// By their indexes among the overlays that the dungeon declares there.
    pub removed_overlays: BTreeSet<(Place, usize)>,
    pub stacks: BTreeMap<(Place, Corner), Arc<[Item]>>,
    pub devices: BTreeMap<DeviceId, DeviceState>,
    /// The indexes of the devices that are left on a cell, back first, once any has cycled or vanished.
    pub device_orders: BTreeMap<Place, Vec<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Rope {
    /// From which the party stepped into the pit.
    pub edge: Place,
    pub(super) pit: Place,
}

/// An item in the air.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Flight {
    pub item: Item,
    pub level: usize,
    /// The spot that it is coming to, and will land on if it goes no further.
    pub spot: Spot,
    pub way: Facing,
    pub spots_left: u32,
    /// Since it left the last spot.
    pub ticks: u32,
    /// Whether a launcher shot it, so that it can hit the party.
    pub is_shot: bool,
    /// An endless launcher's likeness of an item, which is gone when it lands.
    pub is_likeness: bool,
    /// Whether a replay or a save waits for it to land.
    pub is_awaited: bool,
}

impl Flight {
    pub const TICKS_PER_SPOT: u32 = 4;
    /// How far the party throws something light: five cells.
    pub const THROWN_SPOTS: u32 = 10;
    /// How far a launcher shoots: twenty cells.
    pub const SHOT_SPOTS: u32 = 40;

    /// As the party throws it, with no way to go yet.
    pub(super) fn new(item: Item, level: usize, spot: Spot, way: Facing) -> Self {
        Self {
            item,
            level,
            spot,
            way,
            spots_left: 0,
            ticks: 0,
            is_shot: false,
            is_likeness: false,
            is_awaited: true,
        }
    }
}

/// What a state at rest has besides its dungeon, which is what carries over to other rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub tick: u64,
    pub party: Party,
    pub is_looking: bool,
    pub is_ghost: bool,
    pub carried_by: Vec<Place>,
    pub travelling: Vec<(Place, u32)>,
    /// With the ticks until each is due.
    pub signals: Vec<(u32, Signal)>,
    /// With the ticks that each has left.
    pub boons: Vec<(Boon, u32)>,
    pub ropes: Vec<(Place, Rope)>,
    /// Those that nothing waits for.
    pub flights: Vec<Flight>,
    pub life: Life,
}

/// What a state that is not at rest has besides its [`Progress`].
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct UnderWay {
    pub(super) motion: Option<(Move, u32)>,
    pub(super) springing: Vec<(Place, u32)>,
    pub(super) is_instant: bool,
}

impl UnderWay {
    /// Whether play could have made it, which a damaged file cannot be trusted with.
    pub fn is_sound(&self) -> bool {
        let is_sound = |(motion, ticks): (Move, u32)| {
            ticks <= crate::engine::limits::TICKS && !matches!(motion, Move::Turn(..=-3 | 3..))
        };
        self.motion.is_none_or(is_sound) && self.springing.iter().all(|&(_, left)| left > 0)
    }
}

impl Progress {
    /// Of a game that has only just begun.
    pub fn at(pose: Pose) -> Self {
        Self {
            tick: 0,
            party: Party::new(pose),
            is_looking: false,
            is_ghost: false,
            carried_by: Vec::new(),
            travelling: Vec::new(),
            signals: Vec::new(),
            boons: Vec::new(),
            ropes: Vec::new(),
            flights: Vec::new(),
            life: Life::default(),
        }
    }
}

impl State {
    pub(super) fn new(progress: Progress) -> Self {
        let Progress {
            tick,
            party,
            is_looking,
            is_ghost,
            carried_by,
            travelling,
            signals,
            boons,
            ropes,
            flights,
            life,
        } = progress;
        let mut timetable = Timetable::starting_at(tick);
        signals.into_iter().for_each(|(delay, signal)| timetable.add(delay, signal));
        timetable
            .boons
            .extend(boons.into_iter().map(|(boon, left)| (boon, tick + u64::from(left))));
        Self {
            ropes: ropes.into_iter().collect(),
            party,
            is_looking,
            is_instant: false,
            is_ghost,
            motion: None,
            carried_by,
            timetable,
            travelling: travelling
                .into_iter()
                .map(|(at, ticks)| (at, ticks.min(DOOR_TICKS)))
                .collect(),
            springing: BTreeMap::new(),
            flights,
            life,
            changes: WorldChanges::default(),
        }
    }

    /// All of it, if it [is at rest](State::is_at_rest), but for its dungeon and instant steps.
    pub fn progress(&self) -> Progress {
        Progress {
            tick: self.tick(),
            party: self.party.clone(),
            is_looking: self.is_looking,
            is_ghost: self.is_ghost,
            carried_by: self.carried_by.clone(),
            travelling: self.travelling.clone().into_iter().collect(),
            signals: self.timetable.waiting().collect(),
            boons: self.timetable.boons_left().collect(),
            ropes: self.ropes.clone().into_iter().collect(),
            flights: self.flights.clone(),
            life: self.life.renumbered(&self.changes.device_orders),
        }
    }

    #[cfg(any(test, feature = "player"))]
    pub fn under_way(&self) -> UnderWay {
        let springing = self.springing.clone().into_iter().collect();
        UnderWay { motion: self.motion, springing, is_instant: self.is_instant }
    }

    pub fn tick(&self) -> u64 {
        self.timetable.now
    }

    pub fn party(&self) -> &Party {
        &self.party
    }

    pub fn is_looking(&self) -> bool {
        self.is_looking
    }

    pub fn is_instant(&self) -> bool {
        self.is_instant
    }

    pub fn is_ghost(&self) -> bool {
        self.is_ghost
    }

    #[cfg(any(test, feature = "player"))]
    pub fn is_peaceful(&self) -> bool {
        self.life.is_peaceful
    }

    pub fn afterimages(&self) -> &[Afterimage] {
        &self.life.afterimages
    }

    /// The doors and false walls that are on their way, or are held open.
    pub fn travelling(&self) -> impl Iterator<Item = Place> {
        self.travelling.keys().copied()
    }

    /// The move under way, and its ticks so far.
    pub fn motion(&self) -> Option<(Move, u32)> {
        self.motion
    }

    pub fn flights(&self) -> &[Flight] {
        &self.flights
    }

    /// How many ticks open the door or false wall at a place is, if it is on its way.
    pub fn travelled(&self, place: Place) -> Option<u32> {
        self.travelling.get(&place).copied()
    }

    /// In order, each with the ticks until it is due.
    pub fn signals(&self) -> impl Iterator<Item = (u32, Signal)> {
        self.timetable.waiting()
    }

    pub fn has_timed_boons(&self) -> bool {
        !self.timetable.boons.is_empty()
    }

    pub fn has_ageing_items(&self) -> bool {
        self.timetable.next_ageing.is_some()
    }

    /// By their feet.
    pub fn ropes(&self) -> &BTreeMap<Place, Rope> {
        &self.ropes
    }

    /// Where a creature that banishes sends the party, if that is not the start.
    pub fn last_stairs(&self) -> Option<Pose> {
        self.life.last_stairs
    }

    /// How many ticks from now the next delayed mechanism acts.
    pub fn next_signal(&self) -> Option<u64> {
        self.timetable.ticks_to_next()
    }

    /// How many ticks from now a mechanism acts, an item changes or an effect ends.
    pub fn next_due(&self) -> Option<u64> {
        let ends = self.timetable.boons_left().map(|(_, left)| left.into());
        ends.chain(self.next_signal()).chain(self.timetable.ticks_to_ageing()).min()
    }

    /// Whether the party, all that it has thrown and the buttons that it has pressed are still.
    pub fn is_at_rest(&self) -> bool {
        self.motion.is_none()
            && self.springing.is_empty()
            && !self.flights.iter().any(|it| it.is_awaited)
            && !self.life.afterimages.iter().any(|it| it.is_awaited)
    }

    /// Whether anything is on its way that a replay waits for. Creatures and their doings are not.
    pub fn is_moving(&self) -> bool {
        let is_unawaited = |(&place, &ticks): (&Place, &u32)| {
            place == self.party.pose.place() && ticks == DOOR_TICKS
                || self.life.unawaited_doors.contains(&place)
        };
        !(self.is_at_rest() && self.travelling.iter().all(is_unawaited))
    }

    /// The cells that are not as they started. Some may come twice.
    pub fn changed_places(&self) -> impl Iterator<Item = Place> {
        let WorldChanges {
            switched,
            broken_doors,
            removed_overlays,
            stacks,
            devices,
            device_orders,
        } = &self.changes;
        (switched.iter().chain(broken_doors).chain(device_orders.keys()).copied())
            .chain(removed_overlays.iter().map(|&(place, _)| place))
            .chain(stacks.keys().map(|&(place, _)| place))
            .chain(devices.keys().map(|id| id.place))
    }
}
