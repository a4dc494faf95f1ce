//! Makes a dungeon from a seed.
//!
//! A level is a grid of plots with a room in each, joined by a tree of passages. Barriers on the way
//! to the exit cut the tree into zones. What opens a barrier is put in the zone before it, and loops
//! stay within a zone, so every dungeon can be finished.

mod barriers;
mod dice;
mod digging;
mod floor;
mod furnishing;
mod livening;
mod plots;
mod puzzles;
#[cfg(test)]
mod tests;
mod themes;

use crate::engine::grid::Pose;
use crate::engine::limits;
use crate::engine::world::{Device, DeviceKind, Direction, Dungeon, Feature, Level, Stairs};
use anyhow::{Result, ensure};
use dice::Dice;
use floor::Floor;
use plots::Plots;
use themes::{AXE, PRIZE, TORCH, item};

/// Room for two plots each way.
const LEAST_SIDE: usize = 11;
/// A dungeon with more rooms leaves some bare, so that its file stays within the limit.
const MOST_FURNISHED_ROOMS: usize = 30_000;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub seed: u64,
    pub width: usize,
    pub height: usize,
    pub levels: usize,
    /// With props, creatures and more kinds of puzzle.
    pub is_lively: bool,
}

impl Recipe {
    fn check(self) -> Result<()> {
        let (Self { width, height, levels, .. }, most) = (self, limits::LEVEL_SIDE);
        ensure!(
            width.min(height) >= LEAST_SIDE,
            "a level needs at least {LEAST_SIDE}x{LEAST_SIDE} cells"
        );
        ensure!(
            width.max(height) <= most,
            "{width}x{height} is larger than the limit of {most}x{most} cells"
        );
        ensure!(levels > 0, "a dungeon needs at least one level");
        ensure!(
            levels <= limits::LEVELS,
            "{levels} levels are more than the limit of {}",
            limits::LEVELS
        );
        ensure!(
            width * height * levels <= limits::CELLS,
            "{levels} levels of {width}x{height} have more cells in all than the limit of {}",
            limits::CELLS
        );
        Ok(())
    }
}

pub fn generate(recipe: Recipe) -> Result<Dungeon> {
    recipe.check()?;
    let Recipe { seed, width, height, levels, is_lively } = recipe;
    let mut dice = Dice::new(seed);
    let name = format!("Seed {seed}, {levels} of {width}x{height}")
        + if is_lively { ", lively" } else { "" };
    let mut dungeon = Dungeon { name, ..Dungeon::default() };
    let mut last_exit = None;
    for index in 0..levels {
        let (level, [entry, exit]) = level(recipe, index, &mut dice);
        dungeon.levels.push(level);
        match last_exit.replace(exit) {
            Some(above) => {
                add_stairs(&mut dungeon, above, Direction::Down, entry);
                add_stairs(&mut dungeon, entry, Direction::Up, above);
            }
            None => dungeon.start = entry,
        }
    }
    Ok(dungeon)
}

/// A level, and the niches that are its way in and its way out, each facing into its room.
fn level(recipe: Recipe, index: usize, dice: &mut Dice) -> (Level, [Pose; 2]) {
    let style = &themes::STYLES[index % themes::STYLES.len()];
    let name = format!("The {} {}", dice.pick(style.moods), dice.pick(style.places));
    let mut level = Level::new(name, recipe.width, recipe.height);
    (level.walls, level.light) = (style.walls.into(), style.light);
    let plots = Plots::new(recipe.width, recipe.height, 2 + index.min(2), dice);
    let mut floor = Floor { level, index, style, dice, is_lively: recipe.is_lively };
    let passages = digging::dig(&mut floor, &plots);
    let [entry, exit] = [plots.entry(), plots.exit()].map(|plot| digging::niche(&mut floor, plot));
    // A lively room takes about half as much again of the file.
    let rooms = plots.all.len() * recipe.levels * if recipe.is_lively { 3 } else { 2 } / 2;
    let is_furnished = |dice: &mut Dice| dice.below(rooms) < MOST_FURNISHED_ROOMS;
    let furnished: Vec<_> = plots.all.iter().filter(|_| is_furnished(floor.dice)).collect();
    furnished.iter().for_each(|plot| digging::maybe_closet(&mut floor, plot));

    barriers::place(&mut floor, &plots, &passages, is_furnished);
    if style.light < 100 {
        let sconce = Device::new(DeviceKind::Holder { item: None }, None);
        floor.hang_near(plots.entry(), entry.cell, sconce.holding(vec![item(TORCH)]));
    }
    if index == 0 {
        let goal =
            "A crown lies on the deepest level. Carry it to the runes there, and you are free.";
        floor.lay(entry.cell, DeviceKind::message(goal.into()));
        if recipe.is_lively {
            // Whatever creature settles in a doorway, this drives it off.
            floor.leave(plots.entry(), item(AXE));
        }
    }
    if index + 1 == recipe.levels {
        add_ending(&mut floor, &plots, exit);
    }
    for plot in furnished {
        let theme = furnishing::furnish(&mut floor, plot);
        if let Some(theme) = theme.filter(|_| recipe.is_lively) {
            livening::furnish(&mut floor, plot, theme);
            if !std::ptr::eq(plot, plots.entry()) {
                livening::settle(&mut floor, plot);
            }
        }
    }
    (floor.level, [entry, exit])
}

fn add_ending(floor: &mut Floor<'_>, plots: &Plots, exit: Pose) {
    let alcove = Device::new(DeviceKind::Alcove { item: None }, None);
    let altar = alcove.showing("altar").holding(vec![item(PRIZE)]);
    floor.hang(plots.hiding_place(plots.exit().zone), altar);
    floor.overlay(exit.cell, "runes");
    floor.lay(exit.cell, DeviceKind::message("The runes wait for the crown.".into()));
    let text = "The runes flare, and you stand under the open sky with the crown in your hands.";
    floor.lay(
        exit.cell,
        DeviceKind::Ending { text: text.into(), item: Some(item(PRIZE).id), picture: None },
    );
}

fn add_stairs(dungeon: &mut Dungeon, at: Pose, direction: Direction, to: Pose) {
    let stairs = Stairs { direction, facing: Some(at.facing), to: Some(to.place()) };
    dungeon.levels[at.level]
        .edit_site(at.cell, |site| site.feature = Some(Feature::Stairs(stairs)));
}
