//! Questions about a game as it stands: its state, read together with its rules.

use super::action::{Action, Reach};
use super::crowd::Crowd;
use super::definition::Rules;
use super::device_id::DeviceId;
use super::figure::Figure;
use super::state::{DOOR_TICKS, Flight, State};
use crate::engine::grid::{Corner, Facing, Place, Spot};
use crate::engine::world::{
    Carries, Condition, Device, DeviceKind, DeviceState, FalseWall, Feature, Item, Name, Site,
    WallKind,
};
use std::sync::LazyLock;

/// A door lets the party under when it is this many ticks open.
const PASSABLE_TICKS: u32 = DOOR_TICKS * 2 / 3;

#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub rules: &'a Rules,
    pub state: &'a State,
}

/// A device as it stands. Its `state` is the present one, in front of the definition's.
#[derive(Clone, Copy)]
pub struct LiveDevice<'a> {
    pub id: DeviceId,
    pub definition: &'a Device,
    pub state: &'a DeviceState,
}

impl std::ops::Deref for LiveDevice<'_> {
    type Target = Device;

    fn deref(&self) -> &Device {
        self.definition
    }
}

impl<'a> Situation<'a> {
    pub fn device(self, id: DeviceId) -> LiveDevice<'a> {
        let definition = self.rules.device(id);
        LiveDevice {
            id,
            definition,
            state: self.state.changes.devices.get(&id).unwrap_or(&definition.state),
        }
    }

    /// Those that are left on a cell, back first.
    pub fn devices(self, place: Place) -> impl DoubleEndedIterator<Item = LiveDevice<'a>> {
        let order = self.state.changes.device_orders.get(&place);
        let declared = self.rules.dungeon.site(place).map_or(0, |site| site.devices.len());
        let indexes =
            (0..order.map_or(declared, Vec::len)).map(move |at| order.map_or(at, |it| it[at]));
        indexes.map(move |index| self.device(DeviceId { place, index }))
    }

    pub fn is_on(self, id: DeviceId) -> bool {
        let device = self.device(id);
        device.is_on_in(device.state, &self.rules.registry)
    }

    /// Bottom first.
    pub fn stack(self, place: Place, corner: Corner) -> &'a [Item] {
        let declared = || self.rules.dungeon.site(place).map_or(&[][..], |site| site.stack(corner));
        self.state.changes.stacks.get(&(place, corner)).map_or_else(declared, AsRef::as_ref)
    }

    pub fn floor_items(self, place: Place) -> impl Iterator<Item = &'a Item> {
        Corner::ALL.into_iter().flat_map(move |corner| self.stack(place, corner))
    }

    /// Whether the door, pit, teleporter or false wall at a place is open, or is heading that way.
    pub fn is_open(self, place: Place) -> Option<bool> {
        let started_open = self.rules.dungeon.feature(place)?.is_open()?;
        Some(started_open != self.state.changes.switched.contains(&place))
    }

    pub fn is_broken(self, place: Place) -> bool {
        self.state.changes.broken_doors.contains(&place)
            || matches!(self.rules.dungeon.feature(place), Some(Feature::Door(door)) if door.is_broken)
    }

    /// Those that are left on a cell, each with its index among those that it started with.
    pub fn overlays(self, place: Place) -> impl DoubleEndedIterator<Item = (usize, &'a Name)> {
        let declared = self.rules.dungeon.site(place).map_or(&[][..], |site| &site.overlays);
        let removed = &self.state.changes.removed_overlays;
        declared.iter().enumerate().filter(move |&(index, _)| !removed.contains(&(place, index)))
    }

    /// All that is on a cell, as a dungeon that started now would declare it.
    pub fn site(self, place: Place) -> Site {
        let declared = self.rules.dungeon.site(place);
        let mut feature = declared.and_then(|site| site.feature.clone());
        if let Some(open) = feature.as_mut().and_then(Feature::open_mut) {
            *open = self.is_open(place) == Some(true);
        }
        if let Some(Feature::Door(door)) = &mut feature {
            door.is_broken = self.is_broken(place);
        }
        let device =
            |it: LiveDevice<'_>| Device { state: it.state.clone(), ..it.definition.clone() };
        Site {
            feature,
            overlays: self.overlays(place).map(|(_, name)| name.clone()).collect(),
            hole: declared.is_some_and(|site| site.hole),
            devices: self.devices(place).map(device).collect(),
            stacks: Corner::ALL.map(|corner| self.stack(place, corner).to_vec()).into(),
        }
    }

    /// Rock, or a false wall that is not open.
    pub fn looks_like_wall(self, place: Place) -> bool {
        match self.rules.dungeon.feature(place) {
            Some(Feature::FalseWall(_)) => self.is_open(place) == Some(false),
            _ => !self.rules.dungeon.is_not_rock(place),
        }
    }

    /// Whether the party, or something thrown, can enter a place.
    pub fn is_passable(self, place: Place) -> bool {
        self.rules.dungeon.is_not_rock(place)
            && match self.rules.dungeon.feature(place) {
                Some(
                    Feature::Door(_)
                    | Feature::FalseWall(FalseWall { kind: WallKind::Sliding, .. }),
                ) => {
                    self.is_open(place) == Some(true)
                        && self.state.travelled(place).is_none_or(|ticks| ticks >= PASSABLE_TICKS)
                }
                _ => true,
            }
    }

    /// An action waits for the party's move to end, and a step for a door that is still rising.
    pub fn is_ready_for(self, action: Action) -> bool {
        let pose = self.state.party.pose;
        let waits_at = |target| {
            self.is_open(target) == Some(true)
                && self.rules.dungeon.is_not_rock(target)
                && !self.is_passable(target)
        };
        self.state.motion.is_none()
            && !matches!(action, Action::Step(step)
                if !self.state.is_ghost && waits_at(pose.place().towards(pose.facing.turned(step as i32))))
    }

    /// Where a pit or teleporter takes the party, items or creatures.
    pub fn carries(self, place: Place, load: Carries) -> Option<Place> {
        self.carries_if_open(place, load).filter(|_| self.is_open(place) == Some(true))
    }

    pub fn carries_if_open(self, place: Place, load: Carries) -> Option<Place> {
        let takes_load = match self.rules.dungeon.feature(place)? {
            Feature::Pit(pit) => !pit.illusion,
            Feature::Teleporter(teleporter) => [load, Carries::All].contains(&teleporter.carries),
            _ => false,
        };
        self.rules.dungeon.destination(place).filter(|_| takes_load)
    }

    /// How something faces when it has been carried off from a place.
    pub fn facing_after(self, place: Place, facing: Facing) -> Facing {
        match self.rules.dungeon.feature(place) {
            Some(Feature::Teleporter(teleporter)) => teleporter.arrival_facing(facing),
            _ => facing,
        }
    }

    /// Whether the dungeon itself lets an item in the air go on to its next spot.
    pub(super) fn has_way_on(self, flight: &Flight) -> bool {
        let next = Place::new(flight.level, flight.spot.towards(flight.way).cell);
        let within_cell = next.cell == flight.spot.cell;
        flight.spots_left > 0
            && match self.rules.dungeon.feature(next) {
                // The leaf is between the cell's two rows.
                Some(Feature::Door(_)) if !within_cell => self.rules.dungeon.is_not_rock(next),
                Some(Feature::Stairs(_)) => within_cell,
                _ => self.is_passable(next),
            }
    }

    pub fn crowd(self, level: usize) -> &'a Crowd {
        static NOBODY: LazyLock<Crowd> = LazyLock::new(Crowd::default);
        let crowd = self.state.life.crowds.get(&level).or(self.rules.crowds.get(level));
        crowd.map_or(&NOBODY, AsRef::as_ref)
    }

    /// The props and creatures that take room at a place.
    pub fn figures_on(self, place: Place) -> impl Iterator<Item = &'a Figure> {
        self.crowd(place.level).on(place.cell)
    }

    fn shown(self, place: Place, side: Facing) -> Option<LiveDevice<'a>> {
        self.devices(place).rfind(|device| device.can_show(device.state, side))
    }

    /// Whether a device that works only while it shows has another in front of it.
    pub fn is_covered(self, id: DeviceId) -> bool {
        let device = self.rules.device(id);
        let side = device.side.filter(|_| device.when_shown);
        side.and_then(|side| self.shown(id.place, side)).is_some_and(|shown| shown.id != id)
    }

    /// The device that shows on the wall ahead.
    pub fn device_ahead(self) -> Option<LiveDevice<'a>> {
        let pose = self.state.party.pose;
        self.shown(pose.ahead(), pose.facing.opposite())
            .filter(|_| self.looks_like_wall(pose.ahead()))
    }

    /// Or the prop ahead that holds items on top.
    pub fn alcove_ahead(self) -> Option<LiveDevice<'a>> {
        let ahead = self.state.party.pose.ahead();
        let shelf = || self.figures_on(ahead).map(|it| self.device(it.id)).find(|it| it.is_shelf());
        match self.device_ahead() {
            Some(device) => matches!(device.kind, DeviceKind::Alcove { .. }).then_some(device),
            None => shelf(),
        }
    }

    /// The spot that a reach means, if the hand can get there.
    pub fn reachable_spot(self, reach: Reach) -> Option<Spot> {
        let pose = self.state.party.pose;
        reach.spot(pose).filter(|spot| {
            let place = Place::new(pose.level, spot.cell);
            self.rules.dungeon.is_not_rock(place)
                && (spot.cell == pose.cell || !self.looks_like_wall(place))
        })
    }

    /// The item that a take would get.
    pub fn top_item(self, reach: Reach) -> Option<&'a Item> {
        if reach == Reach::Alcove {
            return self.alcove_ahead()?.state.items.last();
        }
        let Spot { cell, corner } = self.reachable_spot(reach)?;
        self.stack(Place::new(self.state.party.pose.level, cell), corner).last()
    }

    /// The chest in the hand, while it is open.
    pub fn open_chest(self) -> Option<&'a Item> {
        let is_open =
            |item: &&Item| self.state.is_looking && self.rules.registry.capacity(item) > 0;
        self.state.party.hand.as_ref().filter(is_open)
    }

    /// By an item's id or a `<key>` word.
    pub(super) fn holds(self, condition: &Condition, level: usize) -> bool {
        match *condition {
            Condition::Carrying(ref item, wanted) => self.is_carrying(item) == wanted,
            Condition::Open(cell, wanted) => self.is_open(Place::new(level, cell)) == Some(wanted),
            Condition::On(cell, wanted) => {
                let mut devices = self.devices(Place::new(level, cell));
                devices.any(|it| it.kind.has_links() && self.is_on(it.id)) == wanted
            }
        }
    }

    pub fn is_carrying(self, wanted: &str) -> bool {
        self.state.party.all_items().any(|item| self.rules.registry.matches(item, wanted))
    }
}
