//! A dungeon with its history. Every command is made of the few changes here.

use super::tidy::{tidy_line, tidy_site};
use crate::engine::formats::dungeon::Lineage;
use crate::engine::grid::{Cell, Place, Pose};
use crate::engine::world::{Dungeon, HexColour, Level, Name, Site, Terrain};
use std::mem::swap;
use std::sync::Arc;

/// Tells a level from the others however it is edited, and says how far its cells have shifted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LevelOrigin {
    id: u64,
    pub(super) shift: (i32, i32),
}

/// What a level says of itself, besides its cells.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelSettings {
    pub name: String,
    pub walls: Name,
    pub light: u8,
    pub ambient: Option<HexColour>,
}

impl LevelSettings {
    pub fn of(level: &Level) -> Self {
        Self {
            name: level.name.clone(),
            walls: level.walls.clone(),
            light: level.light,
            ambient: level.ambient,
        }
    }
}

/// A value to exchange with the dungeon's, so that making a change twice undoes it.
enum Exchange {
    Name(String),
    ActiveItems(bool),
    Start(Pose),
    Look(usize, LevelSettings),
    Terrain(usize, Vec<(Cell, Terrain)>),
    Site(Place, Box<Site>),
    Levels { at: usize, count: usize, with: Vec<(Level, LevelOrigin)> },
}

/// What one undo takes back.
struct UndoStep {
    /// The [`Document::state`] that it leads to.
    state: u64,
    changes: Vec<Exchange>,
}

pub struct Document {
    /// Shared with whatever is checking, saving or playing it.
    dungeon: Arc<Dungeon>,
    origins: Vec<LevelOrigin>,
    done: Vec<UndoStep>,
    undone: Vec<UndoStep>,
    /// The changes since the last step ended.
    pending: Vec<Exchange>,
    revision: u64,
    things_revision: u64,
    origins_made: u64,
}

impl Document {
    /// The dungeon must have a level.
    pub fn new(dungeon: Dungeon) -> Self {
        let count = dungeon.levels.len() as u64;
        Self {
            dungeon: Arc::new(dungeon),
            origins: (0..count).map(|id| LevelOrigin { id, shift: (0, 0) }).collect(),
            done: Vec::new(),
            undone: Vec::new(),
            pending: Vec::new(),
            revision: 0,
            things_revision: 0,
            origins_made: count,
        }
    }

    pub fn dungeon(&self) -> &Arc<Dungeon> {
        &self.dungeon
    }

    pub fn level(&self, index: usize) -> &Level {
        &self.dungeon.levels[index]
    }

    /// Grows with every change, undo and redo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Like [`Document::revision`], but only for changes to what is on cells.
    pub fn things_revision(&self) -> u64 {
        self.things_revision
    }

    /// Names a point in the history: undo and redo bring the same number back.
    pub fn state(&self) -> u64 {
        match self.pending.is_empty() {
            true => self.done.last().map_or(0, |step| step.state),
            false => self.revision,
        }
    }

    /// Whether the document has come by way of a [`Document::state`], which is not undone.
    pub fn has_passed(&self, state: u64) -> bool {
        state == 0 || self.done.iter().any(|step| step.state == state)
    }

    pub fn origins(&self) -> &[LevelOrigin] {
        &self.origins
    }

    /// What each level was when the document had the origins `earlier`.
    pub fn lineage(&self, earlier: &[LevelOrigin]) -> Vec<Option<Lineage>> {
        let trace = |now: &LevelOrigin| {
            let level = earlier.iter().position(|then| then.id == now.id)?;
            let then = earlier[level].shift;
            Some(Lineage { level, shift: (now.shift.0 - then.0, now.shift.1 - then.1) })
        };
        self.origins.iter().map(trace).collect()
    }

    /// Makes one step of all the commands since the last.
    pub fn end_step(&mut self) {
        if !self.pending.is_empty() {
            let changes = std::mem::take(&mut self.pending);
            self.done.push(UndoStep { state: self.revision, changes });
            self.undone.clear();
        }
    }

    /// Takes back the commands since the last step, leaving no trace in the history.
    pub fn cancel_step(&mut self) {
        while let Some(mut change) = self.pending.pop() {
            self.exchange(&mut change);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || !self.pending.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && self.pending.is_empty()
    }

    /// Returns a level that the step touched, if it touched any.
    pub fn undo(&mut self) -> Option<usize> {
        self.end_step();
        let mut step = self.done.pop()?;
        step.changes.iter_mut().rev().for_each(|change| self.exchange(change));
        let level = step.level();
        self.undone.push(step);
        level
    }

    /// Returns a level that the step touched, if it touched any.
    pub fn redo(&mut self) -> Option<usize> {
        self.end_step();
        let mut step = self.undone.pop()?;
        step.changes.iter_mut().for_each(|change| self.exchange(change));
        let level = step.level();
        self.done.push(step);
        level
    }

    pub fn set_name(&mut self, name: &str) {
        let name = tidy_line(name);
        if name != self.dungeon.name {
            self.make(Exchange::Name(name));
        }
    }

    pub fn set_active_items(&mut self, are_active: bool) {
        if are_active != self.dungeon.active_items {
            self.make(Exchange::ActiveItems(are_active));
        }
    }

    pub fn set_start(&mut self, start: Pose) {
        if start != self.dungeon.start {
            self.make(Exchange::Start(start));
        }
    }

    pub fn set_level_settings(&mut self, level: usize, settings: LevelSettings) {
        let settings = LevelSettings { name: tidy_line(&settings.name), ..settings };
        if settings != LevelSettings::of(self.level(level)) {
            self.make(Exchange::Look(level, settings));
        }
    }

    /// Changes anything that is on one cell.
    pub fn edit_site<T>(&mut self, place: Place, edit: impl FnOnce(&mut Site) -> T) -> T {
        let mut site = self.dungeon.site(place).cloned().unwrap_or_default();
        let result = edit(&mut site);
        tidy_site(&mut site);
        if site != *self.dungeon.site(place).unwrap_or(&Site::default()) {
            self.make(Exchange::Site(place, Box::new(site)));
        }
        result
    }

    /// Takes a later version of the same dungeon, which must have a level.
    pub fn replace(&mut self, dungeon: Dungeon) {
        let Dungeon { name, active_items, start, levels } = dungeon;
        let origin = |index| self.origins.get(index).copied().unwrap_or_else(|| self.new_origin());
        let origins: Vec<_> = (0..levels.len()).map(origin).collect();
        self.make(Exchange::Name(name));
        self.set_active_items(active_items);
        self.make(Exchange::Start(start));
        self.splice_levels(0, self.origins.len(), levels.into_iter().zip(origins).collect());
    }

    /// Leaves what is on the cells alone.
    pub(super) fn set_terrain(&mut self, level: usize, mut cells: Vec<(Cell, Terrain)>) {
        let old = self.level(level);
        cells.retain(|&(cell, terrain)| old.contains(cell) && old.terrain(cell) != terrain);
        if !cells.is_empty() {
            cells.shrink_to_fit();
            self.make(Exchange::Terrain(level, cells));
        }
    }

    /// Leaves references alone.
    pub(super) fn splice_levels(
        &mut self,
        at: usize,
        count: usize,
        with: Vec<(Level, LevelOrigin)>,
    ) {
        self.make(Exchange::Levels { at, count, with });
    }

    pub(super) fn new_origin(&mut self) -> LevelOrigin {
        self.origins_made += 1;
        LevelOrigin { id: self.origins_made, shift: (0, 0) }
    }

    fn make(&mut self, mut change: Exchange) {
        self.exchange(&mut change);
        self.pending.push(change);
    }

    fn exchange(&mut self, change: &mut Exchange) {
        self.revision += 1;
        self.things_revision +=
            u64::from(matches!(change, Exchange::Site(..) | Exchange::Levels { .. }));
        let dungeon = Arc::make_mut(&mut self.dungeon);
        match change {
            Exchange::Name(name) => swap(name, &mut dungeon.name),
            Exchange::ActiveItems(are_active) => swap(are_active, &mut dungeon.active_items),
            Exchange::Start(start) => swap(start, &mut dungeon.start),
            Exchange::Look(index, settings) => {
                let level = &mut dungeon.levels[*index];
                swap(&mut settings.name, &mut level.name);
                swap(&mut settings.walls, &mut level.walls);
                swap(&mut settings.light, &mut level.light);
                swap(&mut settings.ambient, &mut level.ambient);
            }
            Exchange::Terrain(index, cells) => {
                let level = &mut dungeon.levels[*index];
                for (cell, terrain) in cells.iter_mut() {
                    let new = std::mem::replace(terrain, level.terrain(*cell));
                    level.set_terrain(*cell, new);
                }
                // A cell may be listed twice.
                cells.reverse();
            }
            Exchange::Site(place, site) => {
                dungeon.levels[place.level].edit_site(place.cell, |old| swap(old, site));
            }
            Exchange::Levels { at, count, with } => {
                let range = *at..*at + std::mem::replace(count, with.len());
                let (levels, origins): (Vec<_>, Vec<_>) = with.drain(..).unzip();
                let origins = self.origins.splice(range.clone(), origins);
                with.extend(dungeon.levels.splice(range, levels).zip(origins));
            }
        }
    }
}

impl UndoStep {
    fn level(&self) -> Option<usize> {
        match *self.changes.first()? {
            Exchange::Name(_) | Exchange::ActiveItems(_) => None,
            Exchange::Start(Pose { level, .. })
            | Exchange::Look(level, _)
            | Exchange::Terrain(level, _)
            | Exchange::Site(Place { level, .. }, _)
            | Exchange::Levels { at: level, .. } => Some(level),
        }
    }
}
