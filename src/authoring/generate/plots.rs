//! The plan of a level: its plots, the tree that joins them, and its zones.

use super::dice::Dice;
use crate::engine::grid::{Cell, Facing};

/// About how many cells a plot has each way, with one of its walls.
const PITCH: usize = 7;

/// A rectangle of cells, with both corners included.
#[derive(Clone, Copy)]
pub struct PlotArea {
    pub first: Cell,
    pub last: Cell,
}

impl PlotArea {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let row = move |y| (self.first.x..=self.last.x).map(move |x| Cell::new(x, y));
        (self.first.y..=self.last.y).flat_map(row)
    }

    /// The cell inside that is closest to `cell`.
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.x.clamp(self.first.x, self.last.x), cell.y.clamp(self.first.y, self.last.y))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    /// With this many cells taken off each side.
    pub fn inset(self, cells: i32) -> Self {
        Self { first: self.first.moved(cells, cells), last: self.last.moved(-cells, -cells) }
    }

    /// Somewhere inside, from 3 to 5 cells each way, or a single cell where corridors meet.
    fn room(self, is_junction: bool, dice: &mut Dice) -> Self {
        let mut span = |first: i32, last: i32| {
            let extent = if is_junction { 0 } else { dice.between(2, 4).min(last - first) };
            let start = dice.between(first, last - extent);
            (start, start + extent)
        };
        let [(left, right), (top, bottom)] =
            [span(self.first.x, self.last.x), span(self.first.y, self.last.y)];
        Self { first: Cell::new(left, top), last: Cell::new(right, bottom) }
    }
}

pub struct Plot {
    /// Without the walls between plots, which only passages cross.
    pub area: PlotArea,
    pub room: PlotArea,
    /// The next plot towards the entry.
    pub parent: Option<usize>,
    /// How many barriers lie between it and the entry.
    pub zone: usize,
    /// How many plots it lies off the way from the entry to the exit.
    detour: usize,
}

impl Plot {
    pub fn is_junction(&self) -> bool {
        self.room.first == self.room.last
    }
}

pub struct Plots {
    /// In reading order.
    pub all: Vec<Plot>,
    columns: usize,
    /// Indices, from the entry to the exit.
    way: Vec<usize>,
}

impl Plots {
    pub fn new(width: usize, height: usize, most_barriers: usize, dice: &mut Dice) -> Self {
        let (columns, rows) = (spans(width), spans(height));
        let areas = rows.iter().flat_map(|&(top, bottom)| {
            columns.iter().map(move |&(left, right)| PlotArea {
                first: Cell::new(left, top),
                last: Cell::new(right, bottom),
            })
        });
        let all = areas.map(|area| Plot { area, room: area, parent: None, zone: 0, detour: 0 });
        let mut plots = Self { all: all.collect(), columns: columns.len(), way: Vec::new() };
        // Stairs need a niche, and the rock at the map's edge always has room for one.
        let is_at_edge = |plots: &Self, index: usize| plots.neighbours(index).count() < 4;
        let edge: Vec<_> = (0..plots.all.len()).filter(|&it| is_at_edge(&plots, it)).collect();
        let entry = dice.pick(&edge);
        let reached = plots.grow_tree(entry, dice);
        let at_edge = reached.iter().filter(|&&(index, _)| is_at_edge(&plots, index));
        let exit = at_edge.max_by_key(|(_, depth)| depth).map(|&(index, _)| index);
        plots.way = std::iter::successors(exit, |&index| plots.all[index].parent).collect();
        plots.way.reverse();
        plots.mark_zones(most_barriers, reached.iter().map(|&(index, _)| index));
        for (index, plot) in plots.all.iter_mut().enumerate() {
            let is_end = index == entry || Some(index) == exit;
            plot.room = plot.area.room(!is_end && dice.one_in(5), dice);
        }
        plots
    }

    pub fn neighbours(&self, index: usize) -> impl Iterator<Item = (Facing, usize)> + use<> {
        let (columns, count) = (self.columns, self.all.len());
        let found = [
            index.checked_sub(columns),
            Some(index + 1).filter(|next| next % columns > 0),
            Some(index + columns).filter(|&next| next < count),
            index.checked_sub(1).filter(|_| !index.is_multiple_of(columns)),
        ];
        Facing::ALL.into_iter().zip(found).filter_map(|(side, next)| Some((side, next?)))
    }

    /// Mostly winds on from the newest plot, and now and then branches from an older one.
    /// Gives each plot with its depth, after its parent.
    fn grow_tree(&mut self, entry: usize, dice: &mut Dice) -> Vec<(usize, usize)> {
        let (mut growing, mut reached) = (vec![(entry, 0)], vec![(entry, 0)]);
        while !growing.is_empty() {
            let at = if dice.one_in(3) { dice.below(growing.len()) } else { growing.len() - 1 };
            let (index, depth) = growing[at];
            let neighbours = self.neighbours(index).map(|(_, next)| next);
            let free = neighbours.filter(|&next| next != entry && self.all[next].parent.is_none());
            match dice.pick_if_any(&free.collect::<Vec<_>>()) {
                Some(next) => {
                    self.all[next].parent = Some(index);
                    growing.push((next, depth + 1));
                    reached.push((next, depth + 1));
                }
                None => drop(growing.swap_remove(at)),
            }
        }
        reached
    }

    /// Spaces the barriers evenly along the way. A side branch is in the zone that it leaves from.
    fn mark_zones(&mut self, most_barriers: usize, parents_first: impl Iterator<Item = usize>) {
        let zones = 1 + most_barriers.min((self.way.len() - 1) / 2);
        let mut is_on_way = vec![false; self.all.len()];
        for (step, &index) in self.way.iter().enumerate() {
            (self.all[index].zone, is_on_way[index]) = (step * zones / self.way.len(), true);
        }
        for index in parents_first.filter(|&index| !is_on_way[index]) {
            if let Some(&Plot { zone, detour, .. }) = self.all[index].parent.map(|it| &self.all[it])
            {
                (self.all[index].zone, self.all[index].detour) = (zone, detour + 1);
            }
        }
    }

    pub fn entry(&self) -> &Plot {
        &self.all[self.way[0]]
    }

    pub fn exit(&self) -> &Plot {
        &self.all[self.way[self.way.len() - 1]]
    }

    /// The room of a zone that lies furthest off the way.
    pub fn hiding_place(&self, zone: usize) -> &Plot {
        let in_zone = self.all.iter().filter(|plot| plot.zone == zone);
        in_zone.max_by_key(|plot| (!plot.is_junction(), plot.detour)).unwrap_or(self.entry())
    }
}

/// The first and last cell of each plot along one side of the map.
fn spans(cells: usize) -> Vec<(i32, i32)> {
    let count = ((cells - 1) / PITCH).max(2);
    let wall = |number: usize| (number * (cells - 1) / count) as i32;
    (0..count).map(|number| (wall(number) + 1, wall(number + 1) - 1)).collect()
}
