//! A way through all of Dungeon Master, which `solve --to` finds in legs.

use crate::support::{Scratch, project, sample};
use serde_json::Value;
use std::collections::BTreeSet;

const FACINGS: [&str; 4] = ["north", "east", "south", "west"];

struct Journey {
    scratch: Scratch,
    replay: String,
    levels: BTreeSet<u32>,
}

impl Journey {
    fn run(&self, line: &str) -> Value {
        self.scratch.write("so-far.txt", &self.replay);
        self.scratch.run(&format!("{line} DUNGEON.DAT --replay so-far.txt --json")).exits(0).json()
    }

    fn end(&self) -> Value {
        self.run("render -o f.png")
    }

    fn follow(&mut self, step: &str) {
        let lines = match Vec::from_iter(step.split(' '))[..] {
            ["to", place, ref items @ ..] => {
                let items = String::from_iter(items.iter().map(|id| format!(" --carrying {id}")));
                let way =
                    self.run(&format!("solve --trap-effort 0 --time 300 --to {place}{items}"));
                let route = way["route"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
                self.levels
                    .extend(route.map(|it| it.split(',').next().unwrap().parse::<u32>().unwrap()));
                return self.replay = way["replay"].as_str().unwrap().into();
            }
            ["face", wanted] => {
                let end = self.end();
                let [from, to] = [end["pose"].as_str().unwrap(), wanted]
                    .map(|text| FACINGS.iter().position(|it| text.ends_with(it)).unwrap());
                ["", "turn right", "turn right; turn right", "turn left"][(4 + to - from) % 4]
                    .into()
            }
            ["hold", id] => {
                let end = self.end();
                let slot = end["slots"].as_array().unwrap().iter().position(|it| it == id);
                match end["hand"]["id"] == id {
                    true => String::new(),
                    false => format!("slot {}", slot.expect(step) + 1),
                }
            }
            _ => step.to_owned(),
        };
        self.replay += &(lines + "\n");
    }
}

#[test]
#[ignore = "needs the samples"]
fn solve_finds_a_replay_into_each_of_dungeon_masters_fourteen_levels() {
    let scratch = Scratch::new();
    scratch.write("DUNGEON.DAT", std::fs::read(sample("dungeon-dat/dm-pc34.dat")).unwrap());
    let mut journey = Journey { scratch, replay: String::new(), levels: BTreeSet::new() };
    let route = std::fs::read_to_string(project("tests/original-route.txt")).unwrap();
    for step in route.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        journey.follow(step);
    }
    assert_eq!(journey.levels, BTreeSet::from_iter(0..14));
    assert!(["ghost", "instant", "peaceful"].iter().all(|word| !journey.replay.contains(word)));
    assert!(journey.end()["pose"].as_str().unwrap().starts_with("13,"));
}
