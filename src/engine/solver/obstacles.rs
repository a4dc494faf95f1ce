//! Finds what stands between the cells that are reached and those that are wanted.

use super::puzzle::Puzzle;
use crate::engine::grid::{Facing, Place};
use crate::engine::world::{Carries, Feature};
use std::collections::VecDeque;

/// The first step out of the reached cells, on the way that passes the fewest features. None if
/// there is no way even through all of them but those that are avoided.
pub fn first_step_beyond(
    puzzle: &Puzzle<'_>,
    is_reached: &dyn Fn(Place) -> bool,
    is_wanted: &dyn Fn(Place) -> bool,
    avoided: &[Place],
) -> Option<(Place, Place)> {
    let (chart, dungeon) = (&puzzle.chart, puzzle.dungeon());
    let mut is_seen = vec![false; chart.cells.len()];
    let reached = chart.cells.iter().map(|it| it.place).filter(|&it| is_reached(it));
    let mut waiting = VecDeque::from_iter(reached.map(|place| (place, None)));
    while let Some((place, first)) = waiting.pop_front() {
        if chart.index(place).is_none_or(|index| std::mem::replace(&mut is_seen[index], true)) {
            continue;
        }
        if is_wanted(place) && first.is_some() {
            return first;
        }
        let takes_party = match dungeon.feature(place) {
            Some(Feature::Teleporter(it)) => matches!(it.carries, Carries::All | Carries::Party),
            Some(Feature::Pit(pit)) => !pit.illusion,
            _ => true,
        };
        let beyond = dungeon.destination(place).filter(|_| takes_party);
        for next in Facing::ALL.map(|way| place.towards(way)).into_iter().chain(beyond) {
            let entry = (next, first.or(Some((place, next))));
            match chart.cell(next) {
                _ if is_reached(next) || avoided.contains(&next) => {}
                Some(cell) if cell.has_feature || first.is_none() => waiting.push_back(entry),
                Some(_) => waiting.push_front(entry),
                None => {}
            }
        }
    }
    None
}
