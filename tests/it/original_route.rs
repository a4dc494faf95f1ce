//! A way through all of Dungeon Master, which `solve --to` finds in legs.

use crate::support::{Scratch, project, sample};
use std::collections::BTreeSet;

#[test]
#[ignore = "needs the samples"]
fn solve_finds_a_replay_into_each_of_dungeon_masters_fourteen_levels() {
    let scratch = Scratch::new();
    scratch.write("DUNGEON.DAT", std::fs::read(sample("dungeon-dat/dm-pc34.dat")).unwrap());
    scratch.write("way.txt", "");
    let route = std::fs::read_to_string(project("tests/original-route.txt")).unwrap();
    let mut levels = BTreeSet::new();
    for leg in route.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let goal = leg.strip_prefix("to ").expect(leg).replace(' ', " --carrying ");
        let line = format!(
            "solve DUNGEON.DAT --replay way.txt --trap-effort 0 --time 300 --json --to {goal}"
        );
        let way = scratch.run(&line).exits(0).json();
        let places = way["route"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        levels.extend(places.map(|it| it.split(',').next().unwrap().parse::<u32>().unwrap()));
        scratch.write("way.txt", way["replay"].as_str().unwrap());
    }
    assert_eq!(levels, BTreeSet::from_iter(0..14));
    assert!(
        ["ghost", "instant", "peaceful"].iter().all(|it| !scratch.read("way.txt").contains(it))
    );
    let end = scratch.run("render DUNGEON.DAT --replay way.txt -o f.png --json").exits(0).json();
    assert!(end["pose"].as_str().unwrap().starts_with("13,"), "{end}");
}
