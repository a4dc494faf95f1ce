//! The props and creatures of one level.

use super::device_id::DeviceId;
use super::figure::{Activity, Figure, Presence};
use crate::engine::grid::Cell;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::hash::{Hash, Hasher};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Figure>", into = "Vec<Figure>")]
pub struct Crowd {
    /// In the order of their ids.
    figures: Vec<Figure>,
    /// Those that stand on each cell or are walking from it, in that order too.
    by_cell: FxHashMap<Cell, Vec<DeviceId>>,
    /// How many have ticks left.
    busy: usize,
}

fn cells_of(figure: &Figure) -> impl Iterator<Item = Cell> + use<> {
    let from = if let Activity::Walking(from) = figure.activity { Some(from.cell) } else { None };
    let (cell, is_here) = (figure.stand.cell, figure.presence == Presence::Here);
    from.filter(|&from| from != cell).into_iter().chain([cell]).filter(move |_| is_here)
}

impl Crowd {
    pub fn all(&self) -> &[Figure] {
        &self.figures
    }

    pub fn is_busy(&self) -> bool {
        self.busy > 0
    }

    fn position(&self, id: DeviceId) -> Result<usize, usize> {
        self.figures.binary_search_by_key(&id, |figure| figure.id)
    }

    pub fn get(&self, id: DeviceId) -> Option<&Figure> {
        self.position(id).ok().map(|at| &self.figures[at])
    }

    fn listed_at(&self, cell: Cell) -> impl Iterator<Item = &Figure> {
        self.by_cell.get(&cell).into_iter().flatten().filter_map(|&id| self.get(id))
    }

    /// Those that take room on a cell.
    pub fn on(&self, cell: Cell) -> impl Iterator<Item = &Figure> {
        self.listed_at(cell).filter(move |figure| figure.stands().any(|stand| stand.cell == cell))
    }

    /// Those that stand at most `radius` cells away, each once.
    pub fn around(&self, middle: Cell, radius: i32) -> impl Iterator<Item = &Figure> {
        let cells = middle.around(if self.by_cell.is_empty() { -1 } else { radius });
        cells.flat_map(|cell| self.listed_at(cell).filter(move |figure| figure.stand.cell == cell))
    }

    /// Adds a figure, or replaces the one with its id.
    pub(super) fn put(&mut self, figure: Figure) {
        match self.position(figure.id) {
            Ok(at) => {
                let old = std::mem::replace(&mut self.figures[at], figure);
                self.forget(&old);
            }
            Err(at) => self.figures.insert(at, figure),
        }
        self.busy += usize::from(figure.ticks_left > 0);
        for cell in cells_of(&figure) {
            let ids = self.by_cell.entry(cell).or_default();
            ids.insert(ids.partition_point(|&id| id < figure.id), figure.id);
        }
    }

    pub(super) fn remove(&mut self, id: DeviceId) {
        if let Ok(at) = self.position(id) {
            let old = self.figures.remove(at);
            self.forget(&old);
        }
    }

    fn forget(&mut self, figure: &Figure) {
        self.busy -= usize::from(figure.ticks_left > 0);
        for cell in cells_of(figure) {
            let Some(ids) = self.by_cell.get_mut(&cell) else { continue };
            ids.retain(|&id| id != figure.id);
            if ids.is_empty() {
                self.by_cell.remove(&cell);
            }
        }
    }

    /// Lets a tick pass, and gives those whose activities have ended.
    pub(super) fn count_down(&mut self) -> Vec<DeviceId> {
        let busy = self.figures.iter_mut().filter(|figure| figure.ticks_left > 0);
        let ended = busy.filter_map(|figure| {
            figure.ticks_left -= 1;
            (figure.ticks_left == 0).then_some(figure.id)
        });
        let ended: Vec<_> = ended.collect();
        self.busy -= ended.len();
        ended
    }
}

impl From<Vec<Figure>> for Crowd {
    fn from(mut figures: Vec<Figure>) -> Self {
        let mut crowd = Self::default();
        figures.sort_by_key(|figure| figure.id);
        figures.into_iter().for_each(|figure| crowd.put(figure));
        crowd
    }
}

impl From<Crowd> for Vec<Figure> {
    fn from(crowd: Crowd) -> Self {
        crowd.figures
    }
}

impl PartialEq for Crowd {
    fn eq(&self, other: &Self) -> bool {
        self.figures == other.figures
    }
}

impl Eq for Crowd {}

impl Hash for Crowd {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.figures.hash(hasher);
    }
}
