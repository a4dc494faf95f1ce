//! Which changes lie too far from a pose to bear on it, and so need not be tried there.

use crate::grid::{Place, Pose};
use crate::qa::frame::Frame;
use crate::world::{Dungeon, Name};
use rustc_hash::{FxHashMap, FxHashSet};

/// The view takes in cells 5 away, and a door there stands by the cells next to it.
const SIGHT: i32 = 6;
/// Light is gathered from flames 9 cells away, which stand out from their walls.
const LIGHT: i32 = 10;

#[derive(Clone, Copy)]
pub enum Reach<'a> {
    Everywhere,
    /// A level, and the ceiling of the next.
    Level(usize),
    Near(&'a [Place]),
    /// Near any item of these kinds.
    Items(&'a [Name]),
    /// No pose of the sweep.
    Scenes,
}

/// Each list has the indexes of changes, in rising order.
#[derive(Default)]
pub struct Reaches {
    everywhere: Vec<usize>,
    by_level: FxHashMap<usize, Vec<usize>>,
    by_place: FxHashMap<Place, Vec<usize>>,
    item_places: FxHashMap<Name, FxHashSet<Place>>,
    dark_levels: FxHashSet<usize>,
}

pub enum Suspects<'a> {
    /// A scene's script may go anywhere.
    All,
    Some([std::borrow::Cow<'a, [usize]>; 2]),
}

impl Reaches {
    pub fn new(dungeons: [&Dungeon; 2]) -> Self {
        let mut reaches = Self::default();
        for dungeon in dungeons {
            let dark = dungeon.levels.iter().enumerate().filter(|(_, level)| level.light < 100);
            reaches.dark_levels.extend(dark.map(|(index, _)| index));
            for (place, site) in dungeon.sites() {
                for item in site.all_items() {
                    reaches.item_places.entry(item.id.clone()).or_default().insert(place);
                }
            }
        }
        reaches
    }

    pub fn add(&mut self, change: usize, reach: Reach<'_>) {
        let mut near = |&place: &Place| self.by_place.entry(place).or_default().push(change);
        match reach {
            Reach::Everywhere => self.everywhere.push(change),
            Reach::Level(index) => (index..=index + 1)
                .for_each(|level| self.by_level.entry(level).or_default().push(change)),
            Reach::Near(places) => places.iter().for_each(near),
            Reach::Items(ids) => {
                ids.iter().filter_map(|id| self.item_places.get(id)).flatten().for_each(&mut near);
            }
            Reach::Scenes => {}
        }
    }

    pub fn suspects(&self, frame: Frame<'_>) -> Suspects<'_> {
        let Frame::Pose(Pose { level, cell, facing }) = frame else { return Suspects::All };
        let is_dark = self.dark_levels.contains(&level);
        let (dx, dy) = facing.offset();
        let cells = cell.around(if is_dark { LIGHT } else { SIGHT });
        let cells = cells.filter(|it| is_dark || (it.x - cell.x) * dx + (it.y - cell.y) * dy >= -1);
        let lists = cells.filter_map(|cell| self.by_place.get(&Place::new(level, cell)));
        let mut near: Vec<_> = lists.chain(self.by_level.get(&level)).flatten().copied().collect();
        near.sort_unstable();
        near.dedup();
        Suspects::Some([(&self.everywhere).into(), near.into()])
    }
}

impl Suspects<'_> {
    /// How many lie from the first to the last of some changes, which are in rising order.
    pub fn among(&self, changes: &[usize]) -> usize {
        let (Self::Some(lists), Some(first), Some(last)) = (self, changes.first(), changes.last())
        else {
            return changes.len();
        };
        let within = |list: &[usize]| {
            list.partition_point(|it| it <= last) - list.partition_point(|it| it < first)
        };
        lists.iter().map(|list| within(list)).sum()
    }
}
