//! The levels together, and the ways between them.

use super::{Direction, Feature, Level, Site};
use crate::engine::grid::{Cell, Facing, Place, Pose};

#[derive(Clone, Debug, PartialEq)]
pub struct Dungeon {
    /// Tells its saves from those of other dungeons. May be empty.
    pub name: String,
    /// Whether the uses and effects that are marked `opt_in` count here.
    pub active_items: bool,
    pub start: Pose,
    pub levels: Vec<Level>,
}

impl Default for Dungeon {
    fn default() -> Self {
        Self {
            name: String::new(),
            active_items: false,
            start: Place::default().facing(Facing::North),
            levels: Vec::new(),
        }
    }
}

impl Dungeon {
    /// What its saves are filed under: its name or, failing that, its levels' names and sizes.
    pub fn identity(&self) -> String {
        let outline =
            |level: &Level| format!("{} {}x{}", level.name, level.width(), level.height());
        match self.name.as_str() {
            "" => self.levels.iter().map(outline).collect::<Vec<_>>().join(", "),
            name => name.into(),
        }
    }

    pub fn site(&self, place: Place) -> Option<&Site> {
        self.levels.get(place.level)?.site(place.cell)
    }

    pub fn feature(&self, place: Place) -> Option<&Feature> {
        self.site(place)?.feature.as_ref()
    }

    /// Every cell that holds something, level by level in reading order.
    pub fn sites(&self) -> impl Iterator<Item = (Place, &Site)> {
        self.levels.iter().enumerate().flat_map(|(index, level)| {
            level.sites().into_iter().map(move |(cell, site)| (Place::new(index, cell), site))
        })
    }

    /// Like [`Dungeon::sites`], and quicker.
    pub fn sites_unordered(&self) -> impl Iterator<Item = (Place, &Site)> {
        self.levels.iter().enumerate().flat_map(|(index, level)| {
            level.sites_unordered().map(move |(cell, site)| (Place::new(index, cell), site))
        })
    }

    /// Every cell that is not rock, with each facing, level by level in reading order.
    pub fn poses(&self) -> impl Iterator<Item = Pose> {
        self.levels.iter().enumerate().flat_map(|(index, level)| {
            let open = level.cells().filter(|&cell| !level.is_rock(cell));
            open.flat_map(move |cell| Facing::ALL.map(|way| Place::new(index, cell).facing(way)))
        })
    }

    /// Whether the place exists and is not solid rock.
    pub fn is_not_rock(&self, place: Place) -> bool {
        self.levels.get(place.level).is_some_and(|level| !level.is_rock(place.cell))
    }

    /// Says why the party cannot stand at a place, if it cannot.
    pub fn check_standing(&self, place: Place) -> Result<(), String> {
        let Place { level: index, cell } = place;
        let Some(level) = self.levels.get(index) else {
            let last = self.levels.len().saturating_sub(1);
            return Err(format!("there is no level {index}: the last is level {last}"));
        };
        if !level.contains(cell) {
            let (width, height) = (level.width(), level.height());
            return Err(format!("cell {cell} is off the map: level {index} is {width}x{height}"));
        }
        match level.is_rock(cell) {
            true => Err(format!("cell {cell} of level {index} is inside a wall")),
            false => Ok(()),
        }
    }

    /// Where the stairs, pit or teleporter at a place is meant to lead, even if that is nowhere.
    pub fn target(&self, place: Place) -> Option<Place> {
        let same_cell = |level| Place::new(level, place.cell);
        match self.feature(place)? {
            Feature::Stairs(stairs) if stairs.direction == Direction::Up => {
                stairs.to.or(place.level.checked_sub(1).map(same_cell))
            }
            Feature::Stairs(stairs) => stairs.to.or(Some(same_cell(place.level + 1))),
            Feature::Pit(pit) => pit.to.or(Some(same_cell(place.level + 1))),
            Feature::Teleporter(teleporter) => Some(teleporter.to),
            Feature::Door(_) | Feature::FalseWall(_) => None,
        }
    }

    /// Where the stairs, pit or teleporter at a place leads, if one can stand there.
    pub fn destination(&self, place: Place) -> Option<Place> {
        self.target(place).filter(|&to| self.is_not_rock(to))
    }

    /// Whether the ceiling has a hole: a declared one, or an open pit straight above.
    pub fn has_hole(&self, level: usize, cell: Cell) -> bool {
        let above = level.checked_sub(1).and_then(|up| self.feature(Place::new(up, cell)));
        matches!(above, Some(Feature::Pit(pit)) if pit.open && !pit.illusion && pit.to.is_none())
            || self.site(Place::new(level, cell)).is_some_and(|site| site.hole)
    }
}
