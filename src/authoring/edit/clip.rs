//! Copies, pastes, clears and moves an area.

use super::{Area, Document};
use crate::authoring::redirecting::redirect;
use crate::engine::grid::{Cell, Place};
use crate::engine::world::{Site, Terrain};

/// An area as it was when it was copied.
#[derive(Clone, Debug)]
pub struct Clip {
    level: usize,
    area: Area,
    /// In reading order.
    terrain: Vec<Terrain>,
    sites: Vec<(Cell, Site)>,
}

impl Clip {
    /// The area that it would cover with its north-west corner on a cell.
    pub fn area_at(&self, corner: Cell) -> Area {
        self.area.moved(self.offset_to(corner))
    }

    fn offset_to(&self, corner: Cell) -> (i32, i32) {
        let from = self.area.north_west;
        (corner.x.saturating_sub(from.x), corner.y.saturating_sub(from.y))
    }

    /// Where a place ends up when the clip is laid with its north-west corner on `corner`.
    fn carry(&self, place: Place, corner: Place) -> Place {
        let (east, south) = self.offset_to(corner.cell);
        match place.level == self.level && self.area.contains(place.cell) {
            true => Place::new(corner.level, place.cell.moved(east, south)),
            false => place,
        }
    }
}

impl Document {
    pub fn copy(&self, level: usize, area: Area) -> Clip {
        let source = self.level(level);
        let sites = area.cells().filter_map(|cell| Some((cell, source.site(cell)?.clone())));
        let terrain = area.cells().map(|cell| source.terrain(cell)).collect();
        Clip { level, area, terrain, sites: sites.collect() }
    }

    /// Links within the clip join the copies; those that leave it keep their targets.
    pub fn paste(&mut self, clip: &Clip, corner: Place) {
        self.lay(clip, corner, |site| {
            redirect(site, clip.level, |place| Some(clip.carry(place, corner)))
        });
    }

    /// Takes everything off some cells, and leaves their terrain.
    pub fn clear(&mut self, level: usize, cells: impl Iterator<Item = Cell>) {
        for place in cells.map(|cell| Place::new(level, cell)) {
            if self.dungeon().site(place).is_some() {
                self.edit_site(place, |site| *site = Site::default());
            }
        }
    }

    /// Turns some cells back into bare rock.
    pub fn bury(&mut self, level: usize, cells: Vec<Cell>) {
        self.clear(level, cells.iter().copied());
        self.set_terrain(level, cells.into_iter().map(|cell| (cell, Terrain::Wall)).collect());
    }

    /// Leaves rock behind, stops at the level's edge, and returns where the area is now.
    pub fn move_area(&mut self, level: usize, area: Area, (east, south): (i32, i32)) -> Area {
        let last = Area::of_level(self.level(level)).south_east;
        let east = east.min(last.x - area.south_east.x).max(-area.north_west.x);
        let south = south.min(last.y - area.south_east.y).max(-area.north_west.y);
        let moved = area.moved((east, south));
        if moved != area {
            let (clip, corner) = (self.copy(level, area), Place::new(level, moved.north_west));
            self.with_stairs_following(
                |place| Some(clip.carry(place, corner)),
                |document| {
                    document.bury(level, area.cells().collect());
                    document.lay(&clip, corner, |_| {});
                },
            );
        }
        moved
    }

    fn lay(&mut self, clip: &Clip, corner: Place, adjust: impl Fn(&mut Site)) {
        let area = clip.area_at(corner.cell);
        self.clear(corner.level, area.cells());
        self.set_terrain(corner.level, area.cells().zip(clip.terrain.iter().copied()).collect());
        for (cell, copied) in &clip.sites {
            let place = clip.carry(Place::new(clip.level, *cell), corner);
            if Area::of_level(self.level(place.level)).grown().contains(place.cell) {
                let is_inside = self.level(place.level).contains(place.cell);
                self.edit_site(place, |site| {
                    match is_inside {
                        true => site.clone_from(copied),
                        // Outside the grid is wall, which can still hold what hangs on one.
                        false => site
                            .devices
                            .extend(copied.devices.iter().filter(|it| it.side.is_some()).cloned()),
                    }
                    adjust(site);
                });
            }
        }
    }
}
