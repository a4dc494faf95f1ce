//! Cuts rooms, passages, niches and secret closets out of the rock.

use super::floor::Floor;
use super::plots::{Plot, PlotArea, Plots};
use super::themes::{COIN, TREASURE, item};
use crate::engine::grid::{Cell, Facing, Pose, Side};
use crate::engine::world::{FalseWall, Feature, Terrain, WallKind};

/// A way between two plots, through one cell of the wall between them.
pub struct Passage {
    /// The plot of the lower zone, if they differ, and the other.
    pub plots: [usize; 2],
    pub gap: Cell,
    /// From the first plot to the second.
    pub way: Facing,
    /// False for one that makes a loop.
    pub is_in_tree: bool,
}

pub fn dig(floor: &mut Floor<'_>, plots: &Plots) -> Vec<Passage> {
    plots.all.iter().for_each(|plot| dig_room(floor, plot.room));
    let mut passages = Vec::new();
    for (index, plot) in plots.all.iter().enumerate() {
        for (way, next) in plots.neighbours(index) {
            let other = &plots.all[next];
            let is_in_tree = other.parent == Some(index) || plot.parent == Some(next);
            if (plot.zone, index) < (other.zone, next) && (is_in_tree || floor.dice.one_in(2)) {
                let gap = dig_passage(floor, plot, other, way);
                passages.push(Passage { plots: [index, next], gap, way, is_in_tree });
            }
        }
    }
    passages
}

fn dig_room(floor: &mut Floor<'_>, room: PlotArea) {
    room.cells().for_each(|cell| floor.level.set_terrain(cell, Terrain::Floor));
    let inner = room.inset(1);
    if floor.style.has_pools && !floor.dice.one_in(3) {
        inner.cells().for_each(|cell| floor.level.set_terrain(cell, Terrain::Water));
    }
    // Pillars stand clear of the walls and of each other, so they cut nothing off.
    let (width, height) = (inner.last.x - inner.first.x, inner.last.y - inner.first.y);
    if matches!((width, height), (2, 0 | 2) | (0, 2)) && !floor.dice.one_in(3) {
        let is_pillar =
            |cell: &Cell| (cell.x - inner.first.x) % 2 == 0 && (cell.y - inner.first.y) % 2 == 0;
        inner
            .cells()
            .filter(is_pillar)
            .for_each(|cell| floor.level.set_terrain(cell, Terrain::Wall));
    }
}

/// Gives the gap in the wall, which is in line with both rooms where it can be.
fn dig_passage(floor: &mut Floor<'_>, from: &Plot, to: &Plot, way: Facing) -> Cell {
    let wish = floor.dice.pick(&from.room.cells().collect::<Vec<_>>());
    let in_line = from.room.nearest(to.room.nearest(wish));
    let (dx, dy) = way.offset();
    let far = i32::from(i16::MAX);
    let gap = from.area.nearest(in_line.moved(dx * far, dy * far)).towards(way);
    floor.level.set_terrain(gap, Terrain::Floor);
    for (plot, inwards) in [(from, way.opposite()), (to, way)] {
        let mut cell = gap.towards(inwards);
        while !plot.room.contains(cell) {
            floor.level.set_terrain(cell, Terrain::Floor);
            // Straight in until level with the room, and then across to it.
            let goal = plot.room.nearest(cell);
            let (across_x, across_y) = ((goal.x - cell.x).signum(), (goal.y - cell.y).signum());
            let is_level = if dx == 0 { across_y == 0 } else { across_x == 0 };
            cell = if is_level { cell.moved(across_x, across_y) } else { cell.towards(inwards) };
        }
    }
    gap
}

/// Where `depth` cells could be dug from the plot's floor without meeting any other floor: the
/// deepest of them, facing out.
pub fn pockets(floor: &Floor<'_>, plot: &Plot, from: PlotArea, depth: i32) -> Vec<Pose> {
    let inside = PlotArea {
        first: Cell::new(1, 1),
        last: Cell::new(floor.level.width() as i32 - 2, floor.level.height() as i32 - 2),
    };
    let is_ours =
        |cell| plot.area.contains(cell) || floor.level.contains(cell) && !inside.contains(cell);
    let mouths =
        from.cells().filter(|&cell| !floor.level.is_rock(cell) && floor.open_sides(cell) > 1);
    let pocket = |(mouth, way): (Cell, Facing)| {
        let deepest = (1..=depth).try_fold(mouth, |cell, step| {
            let cell = cell.towards(way);
            let is_apart = floor.open_sides(cell) == usize::from(step == 1);
            (is_ours(cell) && floor.level.is_rock(cell) && is_apart).then_some(cell)
        })?;
        Some(floor.place(deepest).facing(way.opposite()))
    };
    mouths.flat_map(|mouth| Facing::ALL.map(|way| (mouth, way))).filter_map(pocket).collect()
}

/// Digs a dead end of one cell in a plot at the map's edge, and gives the pose that looks out of it.
pub fn niche(floor: &mut Floor<'_>, plot: &Plot) -> Pose {
    let mut choices = pockets(floor, plot, plot.room, 1);
    if choices.is_empty() {
        choices = pockets(floor, plot, plot.area, 1);
    }
    let niche = floor.dice.pick(&choices);
    floor.level.set_terrain(niche.cell, Terrain::Floor);
    niche
}

/// Now and then hides treasure behind an illusory wall, with a coin before it to give it away.
pub fn maybe_closet(floor: &mut Floor<'_>, plot: &Plot) {
    if !floor.dice.one_in(5) {
        return;
    }
    let choices = pockets(floor, plot, plot.area, 2);
    let Some(Pose { cell, facing, .. }) = floor.dice.pick_if_any(&choices) else { return };
    let wall = cell.towards(facing);
    [cell, wall].into_iter().for_each(|cell| floor.level.set_terrain(cell, Terrain::Floor));
    floor.build(wall, Feature::FalseWall(FalseWall { kind: WallKind::Illusion, open: false }));
    let hoard = [COIN, COIN, floor.dice.pick(TREASURE)];
    floor.drop(cell, hoard.map(item));
    let corner = facing.opposite().back_corner(Side::Left);
    floor.level.edit_site(wall.towards(facing), |site| site.stack_mut(corner).push(item(COIN)));
}
