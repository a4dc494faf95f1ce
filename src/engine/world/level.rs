//! One level: a grid of terrain, and the few cells that hold something.

use super::stacks::Stacks;
use super::{Device, Door, FalseWall, Feature, HexColour, Item, Name, Stairs};
use crate::engine::grid::{Axis, Cell, Corner, Facing};
use rustc_hash::FxHashMap;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    Wall,
    Floor,
    /// Shallow: floor with water over it.
    Water,
}

impl Terrain {
    pub const ALL: [Self; 3] = [Self::Wall, Self::Floor, Self::Water];

    /// Its character in a `<row>`.
    pub fn symbol(self) -> char {
        ['#', '.', '~'][self as usize]
    }
}

/// Everything that is on one cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Site {
    pub feature: Option<Feature>,
    /// Ground overlays, lowest first.
    pub overlays: Vec<Name>,
    /// A hole in the ceiling.
    pub hole: bool,
    pub devices: Vec<Device>,
    pub stacks: Stacks,
}

impl Site {
    pub fn stack(&self, corner: Corner) -> &[Item] {
        &self.stacks[corner as usize]
    }

    pub fn stack_mut(&mut self, corner: Corner) -> &mut Vec<Item> {
        &mut self.stacks[corner as usize]
    }

    pub fn floor_items(&self) -> impl Iterator<Item = &Item> {
        self.stacks.iter().flatten()
    }

    /// Items on the floor and in devices, with their contents.
    pub fn all_items(&self) -> impl Iterator<Item = &Item> {
        let held = self.devices.iter().flat_map(|device| &device.state.items);
        self.floor_items().chain(held).flat_map(Item::with_contents)
    }

    /// The device that shows on a face: the last that is not a hidden inscription.
    pub fn shown(&self, side: Facing) -> Option<(usize, &Device)> {
        self.devices.iter().enumerate().rfind(|(_, device)| device.can_show(&device.state, side))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    /// A text's id or the words themselves.
    pub name: String,
    /// Its wall set.
    pub walls: Name,
    /// In percent, before any torch.
    pub light: u8,
    /// The hue of that light. With one, lights make coloured pools.
    pub ambient: Option<HexColour>,
    width: usize,
    height: usize,
    terrain: Vec<Terrain>,
    /// Never holds an empty site, so that equal levels compare equal. A copy shares its sites
    /// until it changes them.
    sites: FxHashMap<Cell, Arc<Site>>,
}

impl Level {
    pub const DEFAULT_WALLS: &'static str = "stone";

    /// Solid rock, fully lit.
    pub fn new(name: impl Into<String>, width: usize, height: usize) -> Self {
        Self {
            name: name.into(),
            walls: Self::DEFAULT_WALLS.into(),
            light: 100,
            ambient: None,
            width,
            height,
            terrain: vec![Terrain::Wall; width * height],
            sites: FxHashMap::default(),
        }
    }

    /// Takes another's walls and light.
    pub fn dress_like(&mut self, model: &Self) {
        (self.walls, self.light, self.ambient) = (model.walls.clone(), model.light, model.ambient);
    }

    /// Whether lights make any difference to it.
    pub fn has_shadows(&self) -> bool {
        self.light < 100 || self.ambient.is_some()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (cell.x as usize, cell.y as usize);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.index(cell).is_some()
    }

    /// Every cell of the grid, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width as i32;
        (0..self.height as i32).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    /// Outside the grid is wall.
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.index(cell).map_or(Terrain::Wall, |index| self.terrain[index])
    }

    /// Does nothing outside the grid.
    pub fn set_terrain(&mut self, cell: Cell, terrain: Terrain) {
        if let Some(index) = self.index(cell) {
            self.terrain[index] = terrain;
        }
    }

    pub fn site(&self, cell: Cell) -> Option<&Site> {
        self.sites.get(&cell).map(Arc::as_ref)
    }

    pub fn set_site(&mut self, cell: Cell, site: Site) {
        match site == Site::default() {
            true => self.sites.remove(&cell),
            false => self.sites.insert(cell, Arc::new(site)),
        };
    }

    pub fn edit_site<T>(&mut self, cell: Cell, edit: impl FnOnce(&mut Site) -> T) -> T {
        let site = Arc::make_mut(self.sites.entry(cell).or_default());
        let result = edit(site);
        if *site == Site::default() {
            self.sites.remove(&cell);
        }
        result
    }

    /// Keeps one copy of what two cells hold, if it is the same.
    pub fn share_site(&mut self, cell: Cell, other: Cell) {
        if let Some(same) = self.sites.get(&other).filter(|&it| Some(it) == self.sites.get(&cell)) {
            self.sites.insert(cell, same.clone());
        }
    }

    /// The cells that hold something, in reading order.
    pub fn sites(&self) -> Vec<(Cell, &Site)> {
        let mut sites: Vec<_> = self.sites_unordered().collect();
        sites.sort_unstable_by_key(|&(cell, _)| cell);
        sites
    }

    pub fn sites_unordered(&self) -> impl Iterator<Item = (Cell, &Site)> {
        self.sites.iter().map(|(&cell, site)| (cell, &**site))
    }

    pub fn feature(&self, cell: Cell) -> Option<&Feature> {
        self.site(cell)?.feature.as_ref()
    }

    pub fn devices(&self, cell: Cell) -> &[Device] {
        self.site(cell).map_or(&[], |site| &site.devices)
    }

    #[cfg(any(test, feature = "editor"))]
    pub fn stack(&self, spot: crate::engine::grid::Spot) -> &[Item] {
        self.site(spot.cell).map_or(&[], |site| site.stack(spot.corner))
    }

    /// Without what lies in chests and alcoves.
    pub fn floor_item_count(&self) -> usize {
        self.sites.values().map(|site| site.floor_items().count()).sum()
    }

    /// With those that are asleep or have yet to appear.
    pub fn creature_count(&self) -> usize {
        let devices = self.sites.values().flat_map(|site| &site.devices);
        devices.filter(|device| device.kind.creature().is_some()).count()
    }

    /// Solid rock. A false wall is not, whatever the grid has under it.
    pub fn is_rock(&self, cell: Cell) -> bool {
        self.terrain(cell) == Terrain::Wall && self.false_wall(cell).is_none()
    }

    pub fn false_wall(&self, cell: Cell) -> Option<&FalseWall> {
        match self.feature(cell) {
            Some(Feature::FalseWall(wall)) => Some(wall),
            _ => None,
        }
    }

    /// Rock, or a false wall that is not open.
    pub fn looks_like_wall(&self, cell: Cell) -> bool {
        self.false_wall(cell).map_or(self.terrain(cell) == Terrain::Wall, |wall| !wall.open)
    }

    /// Whether walls stand at both ends of a door that is walked through along `axis`.
    pub fn is_flanked(&self, cell: Cell, axis: Axis) -> bool {
        [1, 3].iter().all(|&turn| self.looks_like_wall(cell.towards(axis.facing().turned(turn))))
    }

    pub fn door_axis(&self, cell: Cell, door: &Door) -> Axis {
        // Rock alone decides, so that a door does not swing round when a false wall opens.
        let rock = |sides: [Facing; 2]| {
            sides.iter().filter(|&&side| self.is_rock(cell.towards(side))).count()
        };
        let across = rock([Facing::North, Facing::South]) > rock([Facing::East, Facing::West]);
        door.axis.unwrap_or(if across { Axis::EastWest } else { Axis::NorthSouth })
    }

    /// The side on which one steps off the stairs.
    pub fn stairs_facing(&self, cell: Cell, stairs: &Stairs) -> Facing {
        let open = || Facing::ALL.into_iter().find(|&side| !self.is_rock(cell.towards(side)));
        stairs.facing.or_else(open).unwrap_or(Facing::South)
    }
}
