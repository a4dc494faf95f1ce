//! What a creature can see, and its way from one cell to another.

use super::situation::Situation;
use crate::engine::grid::{Cell, Facing, Place};
use crate::engine::world::Feature;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A search gives up after this many cells, which bounds the cost of a tick.
pub const MOST_SEARCHED: usize = 400;

impl Situation<'_> {
    fn blocks_sight(self, place: Place) -> bool {
        match self.rules.dungeon.feature(place) {
            Some(Feature::Door(door)) => {
                !door.style.is_see_through && self.is_open(place) == Some(false)
            }
            _ => self.looks_like_wall(place),
        }
    }

    /// Whether a cell is within `range`, with nothing on the line between the two middles. A line
    /// that meets a corner exactly needs only one of the cells beside it clear.
    pub(super) fn sees(self, from: Place, to: Cell, range: u8) -> bool {
        let [across, down] = [from.cell.x.abs_diff(to.x), from.cell.y.abs_diff(to.y)];
        if across.max(down) > range.into() {
            return false;
        }
        let (east, south) = ((to.x - from.cell.x).signum(), (to.y - from.cell.y).signum());
        let is_blocked = |x: u32, y: u32| {
            self.blocks_sight(Place::new(
                from.level,
                from.cell.moved(east * x as i32, south * y as i32),
            ))
        };
        let (mut x, mut y) = (0, 0);
        while (x, y) != (across, down) {
            if (x, y) != (0, 0) && is_blocked(x, y) {
                return false;
            }
            match ((2 * x + 1) * down).cmp(&((2 * y + 1) * across)) {
                std::cmp::Ordering::Less => x += 1,
                std::cmp::Ordering::Greater => y += 1,
                _ if is_blocked(x + 1, y) && is_blocked(x, y + 1) => return false,
                _ => (x, y) = (x + 1, y + 1),
            }
        }
        true
    }
}

/// The first step of a shortest way to a goal, or else to the cell nearest to it that can be reached.
/// None if that is `from`.
pub fn first_step(from: Cell, goal: Cell, can_enter: impl Fn(Cell) -> bool) -> Option<Facing> {
    let mut reached = FxHashSet::from_iter([from]);
    // By the least length of a way through it, and then by how far it still has to go.
    let mut waiting =
        BinaryHeap::from([Reverse((from.steps_to(goal), from.steps_to(goal), from, None))]);
    let mut nearest = (from.steps_to(goal), None);
    for _ in 0..MOST_SEARCHED {
        let Some(Reverse((length, left, cell, first))) = waiting.pop() else { break };
        if left < nearest.0 {
            nearest = (left, first);
        }
        if left == 0 {
            break;
        }
        for way in Facing::ALL {
            let next = cell.towards(way);
            if reached.insert(next) && can_enter(next) {
                let to_go = next.steps_to(goal);
                waiting.push(Reverse((
                    length - left + 1 + to_go,
                    to_go,
                    next,
                    first.or(Some(way)),
                )));
            }
        }
    }
    nearest.1
}
