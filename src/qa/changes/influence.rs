//! Which changes lie too far from a pose to bear on it, and so need not be tried there.

use crate::engine::grid::{Place, Pose};
use crate::engine::world::{Dungeon, Name};
use crate::qa::frame::TestFrame;
use rustc_hash::{FxHashMap, FxHashSet};

/// The view takes in cells 5 away, and a door there stands by the cells next to it.
const SIGHT: i32 = 6;
/// Light is gathered from flames 9 cells away, which stand out from their walls.
const LIGHT: i32 = 10;

/// How many cells to the side the viewport or the ground view takes in, some cells ahead.
fn widest(ahead: i32) -> i32 {
    if ahead < 3 { 3 } else { 4 }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Range {
    /// It matters only where it is in view.
    Sight,
    /// It may also cast or block light.
    Light,
}

#[derive(Clone, Copy)]
pub enum Influence<'a> {
    Everywhere,
    Level(usize),
    /// A level, and the ceiling of the next, in which its pits show.
    LevelAndBelow(usize),
    Near(&'a [Place], Range),
    /// Near any item or creature of these kinds.
    Items(&'a [Name], Range),
    /// No pose of the sweep.
    Scenes,
}

/// Each list has the indexes of changes, in rising order.
#[derive(Default)]
pub struct Influences {
    everywhere: Vec<usize>,
    by_level: FxHashMap<usize, Vec<usize>>,
    by_place: FxHashMap<Place, Vec<(usize, Range)>>,
    item_places: FxHashMap<Name, FxHashSet<Place>>,
    dark_levels: FxHashSet<usize>,
}

pub enum Suspects<'a> {
    /// A scene's script may go anywhere.
    All,
    Some {
        everywhere: &'a [usize],
        near: Vec<usize>,
    },
}

impl Influences {
    pub fn new(dungeons: [&Dungeon; 2]) -> Self {
        let mut influences = Self::default();
        for dungeon in dungeons {
            let dark = dungeon.levels.iter().enumerate().filter(|(_, level)| level.has_shadows());
            influences.dark_levels.extend(dark.map(|(index, _)| index));
            for (place, site) in dungeon.sites() {
                let creatures = site.devices.iter().filter_map(|it| Some(&it.kind.creature()?.id));
                for id in site.all_items().map(|item| &item.id).chain(creatures) {
                    influences.item_places.entry(id.clone()).or_default().insert(place);
                }
            }
        }
        influences
    }

    pub fn add(&mut self, change: usize, influence: Influence<'_>) {
        let mut near =
            |place: &Place, range| self.by_place.entry(*place).or_default().push((change, range));
        match influence {
            Influence::Everywhere => self.everywhere.push(change),
            Influence::Level(index) => self.by_level.entry(index).or_default().push(change),
            Influence::LevelAndBelow(index) => (index..=index + 1)
                .for_each(|level| self.by_level.entry(level).or_default().push(change)),
            Influence::Near(places, range) => places.iter().for_each(|place| near(place, range)),
            Influence::Items(ids, range) => {
                let places = ids.iter().filter_map(|id| self.item_places.get(id)).flatten();
                places.for_each(|place| near(place, range));
            }
            Influence::Scenes => {}
        }
    }

    pub fn suspects(&self, frame: TestFrame<'_>) -> Suspects<'_> {
        let TestFrame::Pose(Pose { level, cell, facing }) = frame else { return Suspects::All };
        let is_dark = self.dark_levels.contains(&level);
        let (dx, dy) = facing.offset();
        let mut near = self.by_level.get(&level).cloned().unwrap_or_default();
        for other in cell.around(if is_dark { LIGHT } else { SIGHT }) {
            let (x, y) = (other.x - cell.x, other.y - cell.y);
            let (ahead, aside) = (x * dx + y * dy, (x * dy - y * dx).abs());
            let reaches = |range: Range| match range {
                Range::Sight => (-1..=SIGHT).contains(&ahead) && aside <= widest(ahead),
                Range::Light => is_dark || (-1..=SIGHT).contains(&ahead) && aside <= SIGHT,
            };
            let changes = self.by_place.get(&Place::new(level, other)).into_iter().flatten();
            let changes = changes.filter(|&&(_, range)| reaches(range));
            near.extend(changes.map(|(change, _)| change));
        }
        near.sort_unstable();
        near.dedup();
        Suspects::Some { everywhere: &self.everywhere, near }
    }
}

impl Suspects<'_> {
    /// The only one among some changes, which are in rising order, if there is just one.
    pub fn sole_among(&self, changes: &[usize]) -> Option<usize> {
        let Self::Some { everywhere, near } = self else { return None };
        let mut among =
            everywhere.iter().chain(near).filter(|it| changes.binary_search(it).is_ok());
        among.next().copied().filter(|_| among.next().is_none())
    }

    /// How many lie from the first to the last of some changes, which are in rising order.
    pub fn among(&self, changes: &[usize]) -> usize {
        let (Self::Some { everywhere, near }, Some(first), Some(last)) =
            (self, changes.first(), changes.last())
        else {
            return changes.len();
        };
        let within = |list: &[usize]| {
            list.partition_point(|it| it <= last) - list.partition_point(|it| it < first)
        };
        within(everywhere) + within(near)
    }
}
