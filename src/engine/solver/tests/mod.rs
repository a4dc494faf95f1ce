//! The solver on tiny maps, with the items and creatures of the rules' tests.

mod agreement;
mod causes;
mod plain_search;
mod random;
mod traps;
mod ways;

use super::{Effort, Goal, Solution, Walkthrough, solve};
use crate::engine::game::tests::{dungeon, kinds, registry};
use crate::engine::pack::Pack;

const EFFORT: Effort<'_> = Effort { for_way: 50_000_000, for_traps: 3_000_000, ..Effort::USUAL };

/// The party starts at 0,0,0 and faces east.
#[track_caller]
fn solved_to(goal: Goal, levels: &[(&str, &str)]) -> Solution {
    solve(&registry(kinds()), &dungeon(levels).into(), goal, EFFORT)
}

#[track_caller]
fn way_on(levels: &[(&str, &str)]) -> Walkthrough {
    match solved_to(Goal::Ending, levels) {
        Solution::Finishable(way) => *way,
        Solution::Unfinishable(causes) => panic!("unfinishable: {causes:?}"),
        Solution::Unknown(shortfall) => panic!("unknown: {shortfall:?}"),
    }
}

/// A room of some 300 cells for the party to start in, which is too much to try every action in.
/// Its north wall is at y = -1, and a corridor goes on from 19,0 to 29,0, where it ends.
fn hall() -> String {
    [".".repeat(30)]
        .into_iter()
        .chain(vec![".".repeat(20) + &"#".repeat(10); 14])
        .collect::<Vec<_>>()
        .join(" ")
}

const ENDING: &str = r#"<ending x="29" y="0">Out</ending>"#;
const DOOR: &str = r#"<door x="22" y="0" opens="remote"/>"#;

fn lying(x: i32, y: i32, ids: &str) -> String {
    let items: String = ids.split(' ').map(|id| format!(r#"<item ref="{id}"/>"#)).collect();
    format!(r#"<stack x="{x}" y="{y}" corner="nw">{items}</stack>"#)
}

#[test]
fn the_built_in_dungeon_can_be_finished_and_has_no_trap() {
    let pack = Pack::built_in();
    let effort = Effort { for_traps: Effort::USUAL.for_traps / 4, ..Effort::USUAL };
    let Solution::Finishable(way) = solve(&pack.registry, &pack.dungeon, Goal::Ending, effort)
    else {
        panic!("no way")
    };
    assert_eq!(Vec::from_iter(way.traps.iter().map(|it| it.message(Goal::Ending))), [""; 0]);
    assert!(way.steps.iter().any(|(words, _)| words == "Take the MOONSTONE"));
    assert!(
        !way.steps.iter().any(|(words, _)| words.contains("CROWN")),
        "it leaves out what it can"
    );
}
