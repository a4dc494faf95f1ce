//! Puts terrain and things on a level.

use super::area::flood;
use super::brush::{Brush, NEEDS_FLOOR, OFF_THE_MAP};
use super::{Aim, Area, Document, EditResult, Trigger};
use crate::engine::grid::{Cell, Facing, Place};
use crate::engine::world::{
    Device, DeviceKind, Direction, Door, Feature, Level, Name, Opens, Site, Stairs, Terrain,
};

impl Document {
    /// Lays a brush that [spreads](Brush::spreads) on those of some cells that can take it.
    pub fn paint(&mut self, level: usize, mut cells: Vec<Cell>, brush: &Brush) {
        if let Brush::Terrain(terrain) = brush {
            return self.paint_terrain(level, cells, *terrain);
        }
        let (old, is_wall) =
            (self.level(level), matches!(brush, Brush::Feature(Feature::FalseWall(_))));
        cells.retain(|&cell| old.contains(cell) && (is_wall || !old.is_rock(cell)));
        for cell in cells {
            self.edit_site(Place::new(level, cell), |site| match brush {
                Brush::Overlay(name) if !site.overlays.contains(name) => {
                    site.overlays.push(name.clone());
                }
                Brush::Hole => site.hole = true,
                Brush::Feature(feature) => site.feature = Some(feature.clone()),
                _ => {}
            });
        }
    }

    /// Rock buries what lay on the floor, and digging takes down what hung on the wall.
    fn paint_terrain(&mut self, level: usize, cells: Vec<Cell>, terrain: Terrain) {
        let (old, is_wall) = (self.level(level), terrain == Terrain::Wall);
        let flips = |cell| old.contains(cell) && (old.terrain(cell) == Terrain::Wall) != is_wall;
        let upset = cells.iter().filter(|&&cell| flips(cell) && old.site(cell).is_some());
        for place in upset.map(|&cell| Place::new(level, cell)).collect::<Vec<_>>() {
            self.edit_site(place, |site| {
                let mut devices = std::mem::take(&mut site.devices);
                devices.retain(|device| match device.kind {
                    DeviceKind::Plate { .. } | DeviceKind::Message { .. } | DeviceKind::Secret => {
                        !is_wall
                    }
                    _ => is_wall || device.side.is_none(),
                });
                site.feature.take_if(|feature| matches!(feature, Feature::FalseWall(_)));
                if is_wall {
                    *site = Site::default();
                }
                site.devices = devices;
            });
        }
        self.set_terrain(level, cells.into_iter().map(|cell| (cell, terrain)).collect());
    }

    /// Digs an area and walls it in, except where a passage comes in or something stands.
    pub fn dig_room(&mut self, level: usize, area: Area) {
        let (old, start) = (self.level(level), self.dungeon().start.place());
        let is_way_in = |cell: Cell| {
            let way = Facing::ALL.into_iter().find(|&way| area.contains(cell.towards(way)));
            way.is_some_and(|way| old.is_flanked(cell, way.axis()))
        };
        let is_taken = |cell| old.site(cell).is_some() || start == Place::new(level, cell);
        let rim = area.grown().cells().filter(|&cell| !area.contains(cell));
        let walls = rim.filter(|&cell| !is_way_in(cell) && !is_taken(cell)).collect();
        self.paint_terrain(level, walls, Terrain::Wall);
        self.paint_terrain(level, area.cells().collect(), Terrain::Floor);
    }

    /// Uses a brush once.
    pub fn put(&mut self, aim: Aim, brush: &Brush) -> EditResult {
        let (place, level) = (aim.place(), self.level(aim.level));
        match brush {
            Brush::Device(device) => return self.put_device(aim, device.clone()),
            Brush::Item(item) => return self.put_item(aim, item.clone()),
            _ if !level.contains(place.cell) => return Err(OFF_THE_MAP),
            Brush::Overlay(_) | Brush::Hole | Brush::Start if level.is_rock(place.cell) => {
                return Err(NEEDS_FLOOR);
            }
            Brush::Start => self.set_start(place.facing(aim.edges()[0])),
            Brush::LockedDoor(key) => return self.put_locked_door(place, key),
            Brush::Feature(feature) => {
                let mut feature = feature.clone();
                if let Feature::Teleporter(teleporter) = &mut feature {
                    teleporter.to = place;
                }
                self.put_feature(place, feature);
                self.answer_stairs(place);
            }
            _ => self.paint(aim.level, vec![place.cell], brush),
        }
        Ok(())
    }

    /// Digs its cell out if that is rock.
    pub(super) fn put_feature(&mut self, place: Place, feature: Feature) {
        if self.level(place.level).terrain(place.cell) == Terrain::Wall
            && !matches!(feature, Feature::FalseWall(_))
        {
            self.paint_terrain(place.level, vec![place.cell], Terrain::Floor);
        }
        self.edit_site(place, |site| site.feature = Some(feature));
    }

    /// Gives new stairs their other end, and a level for it if they lead below the last.
    fn answer_stairs(&mut self, place: Place) {
        let Some(Feature::Stairs(Stairs { direction, to: None, .. })) =
            self.dungeon().feature(place)
        else {
            return;
        };
        let direction = if *direction == Direction::Up { Direction::Down } else { Direction::Up };
        let Some(end) = self.dungeon().target(place) else { return };
        if end.level == self.dungeon().levels.len() && self.add_level(end.level).is_err() {
            return;
        }
        if self.level(end.level).contains(end.cell) && self.dungeon().feature(end).is_none() {
            self.put_feature(end, Feature::Stairs(Stairs { direction, facing: None, to: None }));
        }
    }

    fn put_locked_door(&mut self, place: Place, key: &Name) -> EditResult {
        let door = Door { style: "iron".into(), opens: Opens::Remote, ..Door::default() };
        let (wall, side) = self
            .face_for_lock(place, &door)
            .ok_or("A locked door goes in a passage, with a wall on each side of it.")?;
        self.put_feature(place, Feature::Door(door));
        let lock = Device::new(DeviceKind::Lock { key: key.clone(), uses_key: true }, Some(side));
        let wall = Place::new(place.level, wall);
        let index = self.edit_site(wall, |site| {
            site.devices.push(lock);
            site.devices.len() - 1
        });
        self.wire(Trigger::Device(wall, index), place)
    }

    /// A face next to a door, on the side from which the party will come.
    fn face_for_lock(&self, place: Place, door: &Door) -> Option<(Cell, Facing)> {
        let (level, cell, start) = (self.level(place.level), place.cell, self.dungeon().start);
        let axis = Some(level.door_axis(cell, door)).filter(|&it| level.is_flanked(cell, it))?;
        let entrance = if start.level == place.level { Some(start.cell) } else { way_up(level) };
        let reached = entrance
            .map(|from| flood(level, from, |it| it != cell && !level.is_rock(it)))
            .unwrap_or_default();
        let ways = [axis.facing(), axis.facing().opposite()].into_iter();
        let way = ways
            .filter(|&way| !level.is_rock(cell.towards(way)))
            .max_by_key(|&way| reached.contains(&cell.towards(way)))?;
        let faces = [3, 1].map(|turn| {
            let aside = way.turned(turn);
            match cell.towards(way).towards(aside) {
                wall if level.is_rock(wall) => (wall, aside.opposite()),
                _ => (cell.towards(aside), way),
            }
        });
        let is_used =
            |&(wall, side): &_| level.site(wall).is_some_and(|it| it.shown(side).is_some());
        faces.into_iter().min_by_key(is_used)
    }
}

fn way_up(level: &Level) -> Option<Cell> {
    let leads_up = |site: &Site| matches!(&site.feature, Some(Feature::Stairs(it)) if it.direction == Direction::Up);
    level.sites().into_iter().find(|(_, site)| leads_up(site)).map(|(cell, _)| cell)
}
