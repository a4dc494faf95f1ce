//! Adds, removes, reorders and resizes levels.

use super::{Area, Document, EditResult};
use crate::engine::grid::{Cell, Facing, Place};
use crate::engine::limits;
use crate::engine::world::{Dungeon, Level, Site, Terrain};
use rustc_hash::FxHashSet;

const TOO_MANY_CELLS: &str = "A dungeon may have 16,777,216 cells in all, and no more.";

/// How many cells to add on each side of a level, in the order of [`Facing::ALL`]. Negative crops.
pub type Margins = [i32; 4];

/// One level of rock, with a small room to start in.
pub fn blank_dungeon() -> Dungeon {
    let mut level = Level::new("", 20, 16);
    let room = Area::between(Cell::new(2, 9), Cell::new(4, 12));
    room.cells().for_each(|cell| level.set_terrain(cell, Terrain::Floor));
    let start = Place::new(0, Cell::new(3, 11)).facing(Facing::North);
    Dungeon { name: String::new(), active_items: true, start, levels: vec![level] }
}

pub fn first_open_cell(level: &Level) -> Option<Cell> {
    level.cells().find(|&cell| !level.is_rock(cell))
}

impl Document {
    /// Inserts solid rock with the size and the look of the level above.
    pub fn add_level(&mut self, at: usize) -> EditResult {
        let (model, count) = (self.level(at.saturating_sub(1)), self.dungeon().levels.len());
        let mut level = Level::new("", model.width().max(1), model.height().max(1));
        level.dress_like(model);
        if count >= limits::LEVELS {
            return Err("A dungeon may have 256 levels, and no more.");
        }
        if self.cell_count() + level.width() * level.height() > limits::CELLS {
            return Err(TOO_MANY_CELLS);
        }
        let origin = self.new_origin();
        self.with_all_following(
            renumbering(|index| Some(index + usize::from((at..count).contains(&index)))),
            |document| document.splice_levels(at, 0, vec![(level, origin)]),
        );
        Ok(())
    }

    /// The links, stairs, pits and teleporters that led to it go with it.
    pub fn remove_level(&mut self, at: usize) -> EditResult {
        if self.dungeon().levels.len() == 1 {
            return Err("A dungeon needs at least one level.");
        }
        self.with_all_following(
            renumbering(|index| (index != at).then(|| index - usize::from(index > at))),
            |document| document.splice_levels(at, 1, Vec::new()),
        );
        Ok(())
    }

    /// Exchanges a level with the next.
    pub fn swap_levels(&mut self, upper: usize) -> EditResult {
        let lower = upper + 1;
        if lower >= self.dungeon().levels.len() {
            return Err("That is the last level already.");
        }
        let swapped =
            [lower, upper].map(|index| (self.level(index).clone(), self.origins()[index]));
        let other =
            |index| if index == upper || index == lower { upper + lower - index } else { index };
        self.with_all_following(renumbering(|index| Some(other(index))), |document| {
            document.splice_levels(upper, 2, swapped.into());
        });
        Ok(())
    }

    /// What is cropped away is removed, with whatever led to it.
    pub fn resize_level(&mut self, index: usize, margins: Margins) -> EditResult {
        let (old, [north, east, south, west]) = (self.level(index), margins);
        let size = [old.width() as i32 + west + east, old.height() as i32 + north + south];
        if size.iter().any(|side| !(1..=limits::LEVEL_SIDE as i32).contains(side)) {
            return Err("A level's sides must be from 1 to 1024 cells long.");
        }
        let [width, height] = size.map(|side| side as usize);
        if self.cell_count() - old.width() * old.height() + width * height > limits::CELLS {
            return Err(TOO_MANY_CELLS);
        }
        if margins == [0; 4] {
            return Ok(());
        }
        let mut new = Level::new(&*old.name, width, height);
        new.dress_like(old);
        old.cells().for_each(|cell| new.set_terrain(cell.moved(west, north), old.terrain(cell)));
        for (cell, site) in old.sites() {
            let (cell, mut site) = (cell.moved(west, north), site.clone());
            if !new.contains(cell) {
                // Outside the grid is wall, so a face that looks into it keeps what hangs there.
                site = Site { devices: site.devices, ..Site::default() };
                site.devices
                    .retain(|it| it.side.is_some_and(|side| new.contains(cell.towards(side))));
            }
            new.edit_site(cell, |empty| *empty = site);
        }
        let (grid, mut origin) = (Area::of_level(&new), self.origins()[index]);
        let furnished: FxHashSet<Cell> = new.sites().into_iter().map(|(cell, _)| cell).collect();
        origin.shift = (origin.shift.0 + west, origin.shift.1 + north);
        let moved = |place: Place| match place.cell.moved(west, north) {
            _ if place.level != index => Some(place),
            cell => (grid.contains(cell) || furnished.contains(&cell))
                .then_some(Place::new(index, cell)),
        };
        self.with_all_following(moved, |it| it.splice_levels(index, 1, vec![(new, origin)]));
        Ok(())
    }

    /// Grows a level until it holds an area, with a wall round it on the sides that grew. Returns
    /// how far its cells have shifted east and south.
    pub fn grow_to_hold(&mut self, index: usize, area: Area) -> Result<(i32, i32), &'static str> {
        let grid = Area::of_level(self.level(index));
        let beyond = [
            -area.north_west.y,
            area.south_east.x - grid.south_east.x,
            area.south_east.y - grid.south_east.y,
            -area.north_west.x,
        ];
        let margins @ [north, _, _, west] =
            beyond.map(|cells| if cells > 0 { cells + 1 } else { 0 });
        self.resize_level(index, margins).map(|()| (west, north))
    }

    fn cell_count(&self) -> usize {
        self.dungeon().levels.iter().map(|level| level.width() * level.height()).sum()
    }
}

fn renumbering(new: impl Fn(usize) -> Option<usize>) -> impl Fn(Place) -> Option<Place> {
    move |place| Some(Place::new(new(place.level)?, place.cell))
}
