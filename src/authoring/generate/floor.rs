//! A level being made, and the ways of putting things on it.

use super::dice::Dice;
use super::plots::Plot;
use super::themes::Style;
use crate::engine::grid::{Cell, Corner, Facing, Place};
use crate::engine::world::{Device, DeviceKind, Feature, Item, Level};

pub struct Floor<'a> {
    pub level: Level,
    pub index: usize,
    pub style: &'static Style,
    pub dice: &'a mut Dice,
    pub is_lively: bool,
}

/// A wall, and the side of it that is seen.
type Face = (Cell, Facing);

impl Floor<'_> {
    pub fn place(&self, cell: Cell) -> Place {
        Place::new(self.index, cell)
    }

    pub fn open_sides(&self, cell: Cell) -> usize {
        Facing::ALL.into_iter().filter(|&side| !self.level.is_rock(cell.towards(side))).count()
    }

    /// Not a dead end, since those are kept for stairs and secrets.
    fn is_walkway(&self, cell: Cell) -> bool {
        !self.level.is_rock(cell)
            && self.level.feature(cell).is_none()
            && self.open_sides(cell) > 1
            && !self.has_figure(cell)
    }

    pub fn has_figure(&self, cell: Cell) -> bool {
        self.level.devices(cell).iter().any(|device| device.kind.is_figure())
    }

    /// The cells of a room where something solid cuts nothing off, and hides nothing on a wall.
    pub fn standing_room(&self, plot: &Plot) -> Vec<Cell> {
        let is_open = |cell: Cell| !self.level.is_rock(cell) && self.level.feature(cell).is_none();
        let is_clear = |&cell: &Cell| {
            let is_faced = |way: Facing| {
                let wall = cell.towards(way);
                self.level.feature(wall).is_some()
                    || self.level.devices(wall).iter().any(|it| it.side == Some(way.opposite()))
            };
            let has_way_round = |way: Facing| {
                let (side, next) = (cell.towards(way), way.turned(1));
                is_open(side) && is_open(side.towards(next)) && is_open(cell.towards(next))
            };
            let ways_round = Facing::ALL.into_iter().filter(|&way| has_way_round(way)).count();
            self.is_walkway(cell)
                && self.level.site(cell).is_none()
                && self.open_sides(cell) <= ways_round + 1
                && !Facing::ALL.into_iter().any(is_faced)
                && !cell.around(1).any(|near| self.has_figure(near))
        };
        plot.room.cells().filter(is_clear).collect()
    }

    /// Puts a prop or a creature where it is not in the way. None if the room has no such cell.
    pub fn stand(&mut self, plot: &Plot, figure: Device) -> Option<Cell> {
        let cell = self.dice.pick_if_any(&self.standing_room(plot))?;
        self.add(cell, figure);
        Some(cell)
    }

    /// A cell with nothing on it: in the plot's room if it has one left.
    pub fn free_cell(&mut self, plot: &Plot) -> Option<Cell> {
        [plot.room, plot.area].into_iter().find_map(|area| {
            let is_free = |&cell: &Cell| self.is_walkway(cell) && self.level.site(cell).is_none();
            let free: Vec<_> = area.cells().filter(is_free).collect();
            self.dice.pick_if_any(&free)
        })
    }

    fn free_faces(&self, plot: &Plot) -> Vec<Face> {
        let cells = plot.area.cells().filter(|&cell| self.is_walkway(cell));
        let faces =
            cells.flat_map(|cell| Facing::ALL.map(|way| (cell.towards(way), way.opposite())));
        let is_free = |&(wall, side): &Face| {
            self.level.is_rock(wall)
                && self.level.devices(wall).iter().all(|it| it.side != Some(side))
        };
        faces.filter(is_free).collect()
    }

    /// On any free wall of the plot: of its room, if that has one.
    pub fn hang(&mut self, plot: &Plot, device: Device) {
        let all = self.free_faces(plot);
        let is_in_room = |&(wall, side): &Face| plot.room.contains(wall.towards(side));
        let in_room: Vec<_> = all.iter().copied().filter(is_in_room).collect();
        let face = self.dice.pick_if_any(if in_room.is_empty() { &all } else { &in_room });
        self.hang_on(face, device);
    }

    pub fn hang_near(&mut self, plot: &Plot, cell: Cell, device: Device) {
        let distance = |other: Cell| (other.x - cell.x).abs() + (other.y - cell.y).abs();
        let faces = self.free_faces(plot).into_iter();
        let face = faces.min_by_key(|&(wall, side)| distance(wall) + distance(wall.towards(side)));
        self.hang_on(face, device);
    }

    /// What matters is hung first, when a plot has several times the walls that it needs.
    fn hang_on(&mut self, face: Option<Face>, device: Device) {
        if let Some((wall, side)) = face {
            self.add(wall, Device { side: Some(side), ..device });
        }
    }

    pub fn add(&mut self, cell: Cell, device: Device) {
        self.level.edit_site(cell, |site| site.devices.push(device));
    }

    /// A device in the floor.
    pub fn lay(&mut self, cell: Cell, kind: DeviceKind) {
        self.add(cell, Device::new(kind, None));
    }

    pub fn build(&mut self, cell: Cell, feature: Feature) {
        self.level.edit_site(cell, |site| site.feature = Some(feature));
    }

    pub fn overlay(&mut self, cell: Cell, image: &str) {
        self.level.edit_site(cell, |site| site.overlays.push(image.into()));
    }

    /// In one stack, on any corner.
    pub fn drop(&mut self, cell: Cell, items: impl IntoIterator<Item = Item>) {
        let corner = self.dice.pick(&Corner::ALL);
        self.level.edit_site(cell, |site| site.stack_mut(corner).extend(items));
    }

    /// On the floor or, if that is full, in an alcove.
    pub fn leave(&mut self, plot: &Plot, item: Item) {
        match self.free_cell(plot) {
            Some(cell) => self.drop(cell, [item]),
            None => self.shelve(plot, vec![item]),
        }
    }

    pub fn shelve(&mut self, plot: &Plot, items: Vec<Item>) {
        let image = self.style.alcove;
        self.hang(
            plot,
            Device::new(DeviceKind::Alcove { item: None }, None).showing(image).holding(items),
        );
    }
}
