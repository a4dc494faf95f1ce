//! Holds the solver against a plain search, on random dungeons.

use super::plain_search::StateGraph;
use super::random::small_dungeon;
use super::*;
use crate::engine::game::Game;
use crate::engine::world::DeviceKind;
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::ops::Range;

/// The plain search gives up after this many.
const MOST_STATES: usize = 1500;

/// How the two agree, or else how they differ.
fn compare(seed: u64) -> Result<&'static str, String> {
    let (registry, (dungeon, text)) = (registry(kinds()), small_dungeon(seed));
    let new_game = || Game::new(registry.clone(), dungeon.clone(), dungeon.start);
    let explore = |game: &Game| StateGraph::explore(game.now().rules, game.state(), MOST_STATES);
    let plain = explore(&new_game());
    // Where the plain search cannot tell, a verdict is only looked at for being wrong.
    let for_way = if plain.is_complete || plain.is_finishable() { EFFORT.for_way } else { 500_000 };
    let effort = Effort {
        for_way,
        for_traps: if plain.is_complete { 20_000_000 } else { 200_000 },
        ..EFFORT
    };
    let differ = |how: &str| Err(format!("seed {seed}: {how}\n{text}\n"));
    match solve(&registry, &dungeon.clone().into(), Goal::Ending, effort) {
        Solution::Unfinishable(causes) if plain.is_finishable() => {
            differ(&format!("wrong: {}", causes[0].message))
        }
        Solution::Unknown(_) if plain.is_finishable() || plain.is_complete => differ("unknown"),
        Solution::Unfinishable(_) if plain.is_complete => Ok("unfinishable"),
        Solution::Unfinishable(_) | Solution::Unknown(_) => Ok("too large for the plain search"),
        Solution::Finishable(way) => {
            for trap in &way.traps {
                let mut game = new_game();
                trap.script.run(&mut game).unwrap();
                if explore(&game).is_finishable() {
                    return differ(&format!(
                        "wrong: {}\n{}",
                        trap.message(Goal::Ending),
                        trap.script
                    ));
                }
            }
            match (plain.is_finishable(), plain.is_complete) {
                // Its way has been played. It acts between the plain search's waits.
                (false, _) => Ok("finishable only for the solver"),
                (true, true) if plain.has_trap() && way.traps.is_empty() => {
                    differ(&format!("a trap is missed: {:?}", way.searched))
                }
                _ if way.traps.is_empty() => Ok("finishable"),
                _ => Ok("finishable, with a trap"),
            }
        }
    }
}

#[track_caller]
fn assert_agreement(seeds: Range<u64>) {
    let (mut counts, mut differences) = (BTreeMap::<_, u64>::new(), Vec::new());
    for outcome in seeds.clone().into_par_iter().map(compare).collect::<Vec<_>>() {
        match outcome {
            Ok(agreement) => *counts.entry(agreement).or_default() += 1,
            Err(difference) => differences.push(difference),
        }
    }
    println!("{counts:?}");
    assert!(differences.is_empty(), "{} differ:\n{}", differences.len(), differences.join("\n"));
    for kind in ["finishable", "finishable, with a trap", "unfinishable"] {
        assert!(counts[kind] > (seeds.end - seeds.start) / 30, "{counts:?}");
    }
}

#[test]
fn it_agrees_with_a_plain_search_on_hundreds_of_dungeons() {
    assert_agreement(0..200);
}

#[test]
#[ignore = "takes minutes"]
fn it_agrees_with_a_plain_search_on_thousands_of_dungeons() {
    assert_agreement(200..2600);
}

#[test]
fn the_random_dungeons_have_every_kind_of_device() {
    let texts = String::from_iter((0..300).map(|seed| small_dungeon(seed).1));
    for tag in DeviceKind::all().iter().map(DeviceKind::tag) {
        assert!(texts.contains(&format!("<{tag} ")), "{tag}");
    }
}
