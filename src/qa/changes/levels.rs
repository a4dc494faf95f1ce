//! The start, whole levels, their settings and their terrain.

use super::influence::{Influence, Range};
use super::{Change, Changes, wording};
use crate::engine::formats;
use crate::engine::grid::{Cell, Place};
use crate::engine::keyword::counted;
use crate::engine::world::{Dungeon, Level, Terrain};
use std::collections::BTreeSet;
use std::sync::Arc;

/// A setting's name, its value in words, and how to copy it.
type Setting = (&'static str, fn(&Level) -> String, fn(&mut Level, &Level));

const SETTINGS: [Setting; 4] = [
    ("name", |it| format!("\"{}\"", it.name), |to, from| to.name.clone_from(&from.name)),
    ("wall set", |it| it.walls.to_string(), |to, from| to.walls = from.walls.clone()),
    ("light", |it| format!("{}%", it.light), |to, from| to.light = from.light),
    (
        "ambient colour",
        |it| it.ambient.map_or("none".into(), |it| it.to_string()),
        |to, from| to.ambient = from.ambient,
    ),
];
/// A level in which more cells than this have new terrain, and more than half as many as were open,
/// is a different level and not an edited one.
const MANY_CELLS: usize = 100;

/// Stands in for a level that a dungeon does not have. Nobody can stand in it.
fn solid_rock() -> Level {
    Level::new("", 1, 1)
}

/// Outside a grid is wall, so the rock that is added shows in no frame.
pub fn with_room(old: &Dungeon, new: &Dungeon) -> Dungeon {
    let mut union_pack = new.clone();
    union_pack.levels.resize_with(old.levels.len().max(new.levels.len()), solid_rock);
    for (level, old) in union_pack.levels.iter_mut().zip(&old.levels).take(new.levels.len()) {
        if level.width() < old.width() || level.height() < old.height() {
            let (width, height) =
                (level.width().max(old.width()), level.height().max(old.height()));
            let small = std::mem::replace(level, Level::new("", width, height));
            SETTINGS.iter().for_each(|(.., copy)| copy(level, &small));
            small.cells().for_each(|cell| level.set_terrain(cell, small.terrain(cell)));
            for (cell, site) in small.sites() {
                level.edit_site(cell, |it| it.clone_from(site));
            }
        }
    }
    union_pack
}

impl Changes {
    pub(super) fn compare_dungeons(&mut self, old: &Dungeon, new: &Dungeon) {
        if old.start != new.start {
            let what = format!("moved from {} to {}", old.start, new.start);
            let change = Change::new("the start".into(), what).undone_by(|draft, old| {
                Arc::make_mut(&mut draft.pack.dungeon).start = old.dungeon.start;
            });
            self.add(change, Influence::Scenes);
        }
        if old.active_items != new.active_items {
            let what = wording::changed("active_items", old.active_items, new.active_items);
            let change = Change::new("the dungeon".into(), what).undone_by(|draft, old| {
                Arc::make_mut(&mut draft.pack.dungeon).active_items = old.dungeon.active_items;
            });
            self.add(change, Influence::Scenes);
        }
        for index in 0..old.levels.len().max(new.levels.len()) {
            match (old.levels.get(index), new.levels.get(index)) {
                (Some(old), Some(new)) if old == new => {}
                (Some(old), Some(new)) => self.compare_levels(index, old, new),
                (None, new) => self.replace_level(index, new, "added".into()),
                (_, None) => self.replace_level(index, None, "removed".into()),
            }
        }
        self.pair_strays();
        self.pair_items();
    }

    fn replace_level(&mut self, index: usize, new: Option<&Level>, what: String) {
        let alone = Dungeon { levels: new.into_iter().cloned().collect(), ..Dungeon::default() };
        let change = Change::new(format!("level {index}"), what);
        let change =
            change.holding(formats::dungeon::write(&alone)).undone_by(move |draft, old| {
                *draft.level(index) =
                    old.dungeon.levels.get(index).cloned().unwrap_or_else(solid_rock);
            });
        self.add(change, Influence::LevelAndBelow(index));
    }

    fn compare_levels(&mut self, index: usize, old: &Level, new: &Level) {
        let cells = self.union_pack.dungeon.levels[index].cells();
        let dug: Vec<Cell> = cells.filter(|&cell| old.terrain(cell) != new.terrain(cell)).collect();
        let open = old.cells().filter(|&cell| !old.is_rock(cell)).count();
        if dug.len() > MANY_CELLS.max(open / 2) {
            let what = format!("replaced: the terrain of {} differs", counted(dug.len(), "cell"));
            return self.replace_level(index, Some(new), what);
        }
        for (name, show, copy) in SETTINGS.iter().filter(|(_, show, _)| show(old) != show(new)) {
            let [from, to] = [old, new].map(|level| wording::shortened(&show(level)));
            let change = Change::new(format!("level {index}"), wording::changed(name, from, to));
            let change = change.holding(show(new)).undone_by(move |draft, old| {
                copy(draft.level(index), &old.dungeon.levels[index]);
            });
            self.add(change, Influence::Level(index));
        }
        for cell in dug {
            let (place, was) = (Place::new(index, cell), old.terrain(cell));
            let what = wording::changed("terrain", word(was), word(new.terrain(cell)));
            let change = Change::new(wording::cell(place), what)
                .undone_by(move |draft, _| draft.level(index).set_terrain(cell, was));
            self.add(change, Influence::Near(&[place], Range::Light));
        }
        let sites = old.sites().into_iter().chain(new.sites());
        for cell in sites.map(|(cell, _)| cell).collect::<BTreeSet<_>>() {
            if old.site(cell) != new.site(cell) {
                let [old, new] = [old, new].map(|it| it.site(cell).cloned().unwrap_or_default());
                self.compare_sites(Place::new(index, cell), &old, &new);
            }
        }
    }
}

fn word(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Wall => "wall",
        Terrain::Floor => "floor",
        Terrain::Water => "water",
    }
}
