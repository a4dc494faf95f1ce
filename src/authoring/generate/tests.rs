use super::{Recipe, generate};
use crate::engine::formats::dungeon;
use crate::engine::grid::{Facing, Place};
use crate::engine::pack::Pack;
use crate::engine::solver::{self, Effort, Goal, Solution};
use crate::engine::world::{Dungeon, Feature, Opens};

const USUAL: Recipe = Recipe { seed: 0, width: 32, height: 32, levels: 3, is_lively: false };

#[track_caller]
fn assert_is_sound(recipe: Recipe, built_in: &Pack) {
    let dungeon = generate(recipe).unwrap();
    let faults = crate::authoring::check::dungeon::faults_of(&Pack {
        dungeon: dungeon.clone().into(),
        ..built_in.clone()
    });
    assert_eq!(faults.first(), None, "{}", dungeon.name);
    let sizes = dungeon.levels.iter().map(|level| (level.width(), level.height()));
    assert_eq!(sizes.collect::<Vec<_>>(), vec![(recipe.width, recipe.height); recipe.levels]);
    let effort = Effort {
        for_way: 100_000_000,
        for_traps: if recipe.is_lively && recipe.seed < 10 { 1_000_000 } else { 0 },
        shortens: false,
        ..Effort::USUAL
    };
    let name = dungeon.name.clone();
    match solver::solve(&built_in.registry, &dungeon.into(), Goal::Ending, effort) {
        Solution::Finishable(way) => {
            assert_eq!(way.traps.first().map(|it| it.message(Goal::Ending)), None, "{name}")
        }
        Solution::Unfinishable(causes) => panic!("{name}: {causes:?}"),
        Solution::Unknown(shortfall) => panic!("{name}: {shortfall:?}"),
    }
}

#[test]
fn a_hundred_seeds_have_no_faults_and_are_played_to_the_end() {
    let built_in = Pack::built_in();
    (0..100).for_each(|seed| assert_is_sound(Recipe { seed, ..USUAL }, &built_in));
}

#[test]
fn so_are_lively_ones_which_between_them_have_every_puzzle_and_creature() {
    let (built_in, mut written) = (Pack::built_in(), String::new());
    for recipe in (0..40).map(|seed| Recipe { seed, is_lively: true, ..USUAL }) {
        assert_is_sound(recipe, &built_in);
        written += &dungeon::write(&generate(recipe).unwrap());
    }
    let puzzles =
        ["wants a push", "carved with a pedestal", "its sentry", "A bargain", r#"state="absent""#];
    let only_in_moonstone = ["SHY_RAT", "GRAVE_BEETLE", "CRYPT_SHADE"];
    let kinds = built_in.registry.creatures.keys().map(|id| &**id);
    for words in kinds.filter(|id| !only_in_moonstone.contains(id)).chain(puzzles) {
        assert!(written.contains(words), "{words}");
    }
}

#[test]
fn so_are_cramped_and_narrow_sizes() {
    let built_in = Pack::built_in();
    for seed in 0..150 {
        let [width, height] = [11 + seed % 13, [11, 11, 12, 15, 60][seed % 5]];
        assert_is_sound(
            Recipe {
                seed: seed as u64,
                width,
                height,
                levels: 1 + seed % 4,
                is_lively: seed % 3 == 0,
            },
            &built_in,
        );
    }
}

#[test]
fn no_level_can_be_crossed_without_opening_something() {
    for seed in 0..20 {
        let dungeon = generate(Recipe { seed, levels: 2, ..USUAL }).unwrap();
        let reached = reached_by_hand(&dungeon);
        assert!(reached.iter().all(|place| place.level == 0), "seed {seed}");
    }
}

fn reached_by_hand(dungeon: &Dungeon) -> Vec<Place> {
    let (mut reached, mut waiting) = (Vec::new(), vec![dungeon.start.place()]);
    while let Some(place) = waiting.pop() {
        let is_locked = matches!(dungeon.feature(place), Some(Feature::Door(door)) if door.opens == Opens::Remote);
        if dungeon.is_not_rock(place) && !is_locked && !reached.contains(&place) {
            reached.push(place);
            waiting.extend(Facing::ALL.map(|way| place.towards(way)));
            waiting.extend(dungeon.destination(place));
        }
    }
    reached
}

/// If this fails, every seed that players have shared now gives another dungeon.
#[test]
fn a_seed_always_gives_the_same_dungeon() {
    let summary = |is_lively| {
        let text = dungeon::write(&generate(Recipe { seed: 7, is_lively, ..USUAL }).unwrap());
        (
            text.len(),
            text.bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into())),
        )
    };
    assert_eq!([false, true].map(summary), [(35_861, 771_449_345), (46_215, 1_523_175_740)]);
}
