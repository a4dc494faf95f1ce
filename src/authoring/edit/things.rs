//! One thing at a time: finding it under the pointer, putting it down, moving and removing it.

use super::brush::{NEEDS_FLOOR, OFF_THE_MAP};
use super::{Aim, Brush, Document, EditResult};
use crate::engine::grid::{Cell, Corner, Facing, Place};
use crate::engine::world::{Creature, Device, DeviceKind, Dungeon, Feature, Item, Level, Prop};

/// How far into the floor's cell the map draws what hangs on a wall.
const WALL_REACH: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Start,
    /// The top of a stack.
    Item(Place, Corner),
    Device(Place, usize),
    Feature(Place),
    Hole(Place),
    /// The top one.
    Overlay(Place),
}

impl Thing {
    /// What is at a point, uppermost first.
    pub fn all_at(dungeon: &Dungeon, aim: Aim) -> Vec<Self> {
        let (level, place, corner) = (&dungeon.levels[aim.level], aim.place(), aim.spot().corner);
        let devices = |cell: Cell, side: Option<Facing>| {
            let on_side = level.devices(cell).iter().enumerate().rev();
            let on_side = on_side.filter(move |(_, device)| device.side == side);
            on_side.map(move |(index, _)| Self::Device(Place::new(aim.level, cell), index))
        };
        let mut things = Vec::new();
        things.extend((!level.stack(aim.spot()).is_empty()).then_some(Self::Item(place, corner)));
        for edge in aim.edges() {
            things.extend(devices(place.cell, Some(edge)));
            if aim.distance_to(edge) < WALL_REACH {
                things.extend(devices(place.cell.towards(edge), Some(edge.opposite())));
            }
        }
        things.extend((dungeon.start.place() == place).then_some(Self::Start));
        let is_talk = |thing: &Self| matches!(*thing, Self::Device(_, index) if level.devices(place.cell)[index].kind.is_talk());
        let (talks, others): (Vec<_>, Vec<_>) = devices(place.cell, None).partition(is_talk);
        // Of those that share a cell, the one on the spot that is aimed at comes first.
        let is_elsewhere = |thing: &&Self| matches!(**thing, Self::Device(_, index) if level.devices(place.cell)[index].kind.corner().is_some_and(|it| it != corner));
        things.extend(
            others
                .iter()
                .filter(|it| !is_elsewhere(it))
                .chain(others.iter().filter(is_elsewhere))
                .chain(&talks),
        );
        if let Some(site) = level.site(place.cell) {
            things.extend(site.feature.is_some().then_some(Self::Feature(place)));
            things.extend(site.hole.then_some(Self::Hole(place)));
            things.extend((!site.overlays.is_empty()).then_some(Self::Overlay(place)));
        }
        things
    }

    pub fn at(dungeon: &Dungeon, aim: Aim) -> Option<Self> {
        Self::all_at(dungeon, aim).first().copied()
    }

    pub fn place(self, dungeon: &Dungeon) -> Place {
        match self {
            Self::Start => dungeon.start.place(),
            Self::Item(place, _)
            | Self::Device(place, _)
            | Self::Feature(place)
            | Self::Hole(place)
            | Self::Overlay(place) => place,
        }
    }

    /// The brush that makes another. None if it is no longer there.
    pub fn brush(self, dungeon: &Dungeon) -> Option<Brush> {
        let site = dungeon.site(self.place(dungeon));
        Some(match self {
            Self::Start => Brush::Start,
            Self::Item(_, corner) => Brush::Item(site?.stack(corner).last()?.clone()),
            Self::Device(_, index) => Brush::Device(site?.devices.get(index)?.clone()),
            Self::Feature(_) => Brush::Feature(site?.feature.clone()?),
            Self::Hole(_) => site?.hole.then_some(Brush::Hole)?,
            Self::Overlay(_) => Brush::Overlay(site?.overlays.last()?.clone()),
        })
    }
}

impl Aim {
    /// The cell and the side that a device would have if it were put here.
    pub fn home_for(
        self,
        device: &Device,
        level: &Level,
    ) -> Result<(Cell, Option<Facing>), &'static str> {
        let needs_floor = device.kind.needs_floor();
        if device.kind.is_on_wall() || device.side.is_some() {
            let face =
                self.face(level).ok_or("That hangs on a wall: aim where a wall meets the floor.");
            face.map(|(cell, side)| (cell, Some(side)))
        } else if !level.contains(self.cell()) {
            Err(OFF_THE_MAP)
        } else if needs_floor && level.is_rock(self.cell()) {
            Err(NEEDS_FLOOR)
        } else if device.kind.is_talk()
            && !level.devices(self.cell()).iter().any(|it| it.kind.is_figure())
        {
            Err("Talk needs someone to say it: click a creature or a prop.")
        } else {
            Ok((self.cell(), None))
        }
    }
}

impl Document {
    pub(super) fn put_device(&mut self, aim: Aim, device: Device) -> EditResult {
        let (cell, side) = aim.home_for(&device, self.level(aim.level))?;
        let mut device = Device { side, ..device };
        if let DeviceKind::Prop { prop: Prop { corner, .. } }
        | DeviceKind::Creature { creature: Creature { corner, .. } } = &mut device.kind
        {
            *corner = corner.and(Some(aim.spot().corner));
        }
        self.edit_site(Place::new(aim.level, cell), |site| site.devices.push(device));
        Ok(())
    }

    /// On top of a shelf or a spot's stack or, if a wall is aimed at, into the alcove or holder there.
    pub(super) fn put_item(&mut self, aim: Aim, item: Item) -> EditResult {
        let (level, place) = (self.level(aim.level), aim.place());
        if !level.is_rock(place.cell) {
            self.edit_site(place, |site| match site.devices.iter_mut().find(|it| it.is_shelf()) {
                Some(shelf) => shelf.state.items.push(item),
                None => site.stack_mut(aim.spot().corner).push(item),
            });
            return Ok(());
        }
        let holder = aim.edges().into_iter().find_map(|edge| {
            let holds =
                |device: &Device| device.side == Some(edge) && device.kind.facts().holds_items;
            level.devices(place.cell).iter().rposition(holds)
        });
        let holder = holder.ok_or("Items lie on the floor, or in an alcove or a holder.")?;
        self.edit_site(place, |site| site.devices[holder].state.items.push(item));
        Ok(())
    }

    pub fn remove(&mut self, thing: Thing) -> EditResult {
        if thing == Thing::Start {
            return Err("A dungeon needs its start: drag it elsewhere with Select.");
        }
        self.edit_site(thing.place(self.dungeon()), |site| match thing {
            Thing::Item(_, corner) => drop(site.stack_mut(corner).pop()),
            Thing::Device(_, index) if index < site.devices.len() => {
                let was_speaker = site.devices.remove(index).kind.is_figure();
                if was_speaker && !site.devices.iter().any(|it| it.kind.is_figure()) {
                    site.devices.retain(|it| !it.kind.is_talk());
                }
            }
            Thing::Feature(_) => site.feature = None,
            Thing::Hole(_) => site.hole = false,
            Thing::Overlay(_) => drop(site.overlays.pop()),
            Thing::Device(..) | Thing::Start => {}
        });
        Ok(())
    }

    /// Links to it follow it.
    pub fn move_thing(&mut self, thing: Thing, aim: Aim) -> EditResult {
        let (from, to) = (thing.place(self.dungeon()), aim.place());
        match thing.brush(self.dungeon()).ok_or("That is no longer there.")? {
            Brush::Item(_) if thing == Thing::Item(to, aim.spot().corner) => Ok(()),
            Brush::Device(device) => self.move_device(thing, device, aim),
            brush @ Brush::Item(_) => self.put(aim, &brush).and_then(|()| self.remove(thing)),
            _ if from == to => Ok(()),
            Brush::Start => {
                let facing = self.dungeon().start.facing;
                self.put(aim, &Brush::Start).map(|()| self.set_start(to.facing(facing)))
            }
            Brush::Feature(feature) => self.move_feature(from, feature, to),
            brush => self.put(aim, &brush).and_then(|()| self.remove(thing)),
        }
    }

    fn move_device(&mut self, thing: Thing, device: Device, aim: Aim) -> EditResult {
        let (cell, side) = aim.home_for(&device, self.level(aim.level))?;
        let (from, to) = (thing.place(self.dungeon()), Place::new(aim.level, cell));
        let is_on_other_spot = device.kind.corner().is_some_and(|it| it != aim.spot().corner);
        if (from, device.side) != (to, side) || is_on_other_spot {
            let neighbours = self.level(from.level).devices(from.cell);
            let takes_talks = from != to
                && device.kind.is_figure()
                && neighbours.iter().filter(|it| it.kind.is_figure()).count() == 1;
            let talks = Vec::from_iter(
                neighbours.iter().filter(|it| takes_talks && it.kind.is_talk()).cloned(),
            );
            let (takes_signals, old_side) = (device.kind.takes_signals(), device.side);
            self.put_device(aim, device)?;
            self.edit_site(to, |site| site.devices.extend(talks));
            self.remove(thing)?;
            if takes_signals && (from == to || !self.responds(from)) {
                self.relink((from, old_side), (to, side));
            }
        }
        Ok(())
    }

    fn move_feature(&mut self, from: Place, feature: Feature, to: Place) -> EditResult {
        if !self.level(to.level).contains(to.cell) {
            return Err(OFF_THE_MAP);
        }
        if self.dungeon().feature(to).is_some() {
            return Err("A cell has room for only one door, stairway, pit or teleporter.");
        }
        let (is_stairs, start) = (matches!(feature, Feature::Stairs(_)), self.dungeon().start);
        let shift = |document: &mut Self| {
            document.edit_site(from, |site| site.feature = None);
            document.put_feature(to, feature);
        };
        if is_stairs {
            self.with_stairs_following(|place| Some(if place == from { to } else { place }), shift);
            self.set_start(start);
        } else {
            shift(self);
            self.relink((from, None), (to, None));
        }
        Ok(())
    }
}
