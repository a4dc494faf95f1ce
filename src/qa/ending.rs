//! Finds the edit after which a dungeon can no longer be finished.

use super::References;
use super::changes::{Changes, wording};
use crate::authoring::solving::has_ending;
use crate::engine::pack::Pack;
use crate::engine::solver::{self, Effort, Goal, Solution};

/// A tenth of the work that `Effort::USUAL` allows for a way, and none for traps.
const EFFORT: Effort<'static> =
    Effort { for_way: 100_000_000, for_traps: 0, shortens: false, ..Effort::USUAL };

pub enum LostEnding {
    /// With the changes that did it, by their indexes, and what stops the party.
    Proved(Vec<usize>, Vec<String>),
    /// The search found neither a way nor a proof that there is none.
    InDoubt,
}

enum EndingReach {
    Open,
    Closed(Vec<String>),
    Unknown,
}

fn prospect(pack: &Pack) -> EndingReach {
    if !has_ending(&pack.dungeon)
        || pack.dungeon.check_standing(pack.dungeon.start.place()).is_err()
    {
        return EndingReach::Closed(vec!["it has no ending".into()]);
    }
    match solver::solve(&pack.registry, &pack.dungeon, Goal::Ending, EFFORT) {
        Solution::Finishable(_) => EndingReach::Open,
        Solution::Unknown(_) => EndingReach::Unknown,
        Solution::Unfinishable(causes) => {
            let said = causes
                .iter()
                .map(|it| format!("{}: {}", wording::cell(it.subject.place), it.message));
            EndingReach::Closed(said.collect())
        }
    }
}

/// What has become of an ending that could be reached. None if it still can, or never could.
fn worsened_reach(changes: &Changes, pack: &Pack) -> Option<EndingReach> {
    let old = &changes.recorded;
    let may_matter =
        changes.list.iter().any(|change| change.bears_on_play) && has_ending(&old.dungeon);
    let is_open = |reach: &EndingReach| matches!(reach, EndingReach::Open);
    may_matter.then(|| prospect(pack)).filter(|now| !is_open(now) && is_open(&prospect(old)))
}

/// None if the pack can be finished, or if the recorded one could not be either.
pub fn lost_ending(changes: &Changes, pack: &Pack) -> Option<LostEnding> {
    Some(match worsened_reach(changes, pack)? {
        EndingReach::Closed(obstacles) => LostEnding::Proved(culprits(changes), obstacles),
        _ => LostEnding::InDoubt,
    })
}

/// As few changes as close the way with no help from the others.
fn culprits(changes: &Changes) -> Vec<usize> {
    let (mut suspects, harmless): (Vec<_>, Vec<_>) =
        (0..changes.list.len()).partition(|&it| changes.list[it].bears_on_play);
    let mut found = Vec::new();
    loop {
        let leaves_a_way = |count: &usize| {
            let made = found.iter().chain(&harmless).chain(&suspects[..*count]).copied();
            !matches!(prospect(&changes.making(made)), EndingReach::Closed(_))
        };
        let needed = Vec::from_iter(0..suspects.len()).partition_point(leaves_a_way);
        suspects.truncate(needed);
        match suspects.pop() {
            Some(last) => found.push(last),
            // A move of the map is made whatever else is.
            None => return if found.is_empty() { vec![0] } else { found },
        }
    }
}

/// Whether approving a pack would accept that it can no longer be finished.
pub fn loses_ending(references: &References, pack: &Pack) -> bool {
    let old = references.latest().filter(|_| !references.is_current);
    let old = old.and_then(|it| references.snapshot(it).ok());
    old.is_some_and(|old| {
        matches!(worsened_reach(&Changes::between(old, pack), pack), Some(EndingReach::Closed(_)))
    })
}
