//! Real files, which are not part of the project.

use super::{BUILT_IN, checked, has_a_view, names, pose, start};
use crate::authoring::import::dat::{self, SquareKind::FalseWall, SquareKind::Wall};
use crate::authoring::import::{faces::random_ornament, here::Here, numbering::Wardrobe};
use crate::engine::game::Game;
use crate::engine::grid::{Cell, Corner, Facing, Place, Pose};
use crate::engine::keyword::Keyword;
use crate::engine::rules::Action;
use crate::engine::world::{DeviceKind, Dungeon, Feature, Item, Site};
use rayon::prelude::*;
use serde_json::{Value, json};
use std::path::Path;

fn sample(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples/dungeon-dat");
    std::fs::read(folder.join(name)).expect(name)
}

/// Each valid sample, with what another reader found in it.
fn samples_and_facts() -> Vec<(Vec<u8>, Value)> {
    let facts: serde_json::Map<_, _> = serde_json::from_slice(&sample("facts.json")).unwrap();
    let valid = facts.into_iter().filter(|(_, facts)| facts.get("maps").is_some());
    let samples: Vec<_> = valid.map(|(name, facts)| (sample(&name), facts)).collect();
    assert!(samples.len() >= 5);
    samples
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn site<'a>(dungeon: &'a Dungeon, fact: &Value) -> &'a Site {
    let place = format!("{},{},{}", fact["map"], fact["x"], fact["y"]);
    dungeon.site(place.parse().unwrap()).expect(&place)
}

/// As dungeon.xml holds a text.
fn trimmed(text: &Value) -> String {
    text.as_str().unwrap().trim().lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

#[test]
#[ignore = "needs the samples"]
fn levels_sizes_start_and_counts_agree_with_the_facts() {
    for (bytes, facts) in samples_and_facts() {
        let Dungeon { start, levels, .. } = checked(&bytes).dungeon;
        let (map, Cell { x, y }) = (start.level, start.cell);
        assert_eq!(json!({"map": map, "x": x, "y": y, "facing": start.facing}), facts["start"]);
        assert_eq!(levels.len(), facts["map_count"]);
        for (level, map) in levels.iter().zip(list(&facts["maps"])) {
            let found = json!([level.width(), level.height(), level.floor_item_count()]);
            assert_eq!(found, json!([map["width"], map["height"], map["floor_items"]]));
            assert_eq!(level.light == 100, map["difficulty"] == 0);
            let kinds = level.cells().map(|cell| match level.feature(cell).map(Feature::tag) {
                None if level.is_rock(cell) => "wall",
                tag => tag.unwrap_or("floor"),
            });
            let mut squares = std::collections::BTreeMap::<_, usize>::new();
            kinds.for_each(|kind| *squares.entry(kind).or_default() += 1);
            assert_eq!(json!(squares), map["squares"]);
        }
    }
}

#[test]
#[ignore = "needs the samples"]
fn stacks_agree_with_the_facts() {
    for (bytes, facts) in samples_and_facts() {
        let dungeon = checked(&bytes).dungeon;
        let tallest = Some(&facts["tallest_pile"]).filter(|pile| !pile.is_null());
        for pile in list(&facts["sample_piles"]).iter().chain(tallest) {
            let corner = Corner::from_word(pile["cell"].as_str().unwrap()).unwrap();
            let expected = list(&pile["bottom_to_top"]).iter().map(|item| {
                // The facts add notes in brackets.
                item["name"].as_str().unwrap().split(" (").next().unwrap()
            });
            assert_eq!(names(site(&dungeon, pile).stack(corner)), expected.collect::<Vec<_>>());
        }
    }
}

#[test]
#[ignore = "needs the samples"]
fn texts_agree_with_the_facts() {
    for (bytes, facts) in samples_and_facts() {
        let dungeon = checked(&bytes).dungeon;
        for fact in list(&facts["wall_texts"]) {
            let side = Facing::from_word(fact["face"].as_str().unwrap());
            let on_face = site(&dungeon, fact).devices.iter().filter(|device| device.side == side);
            let texts: Vec<_> = on_face.filter_map(|device| device.kind.text()).collect();
            assert!(texts.contains(&trimmed(&fact["text"]).as_str()), "{fact}: {texts:?}");
        }
        let walls = dungeon.sites().filter(|&(place, _)| !dungeon.is_not_rock(place));
        let visible = walls.flat_map(|(_, site)| &site.devices).filter(|device| {
            device.state.on && matches!(device.kind, DeviceKind::Inscription { .. })
        });
        assert_eq!(visible.count(), facts["visible_wall_text_count"]);
        for fact in list(&facts["scrolls"]) {
            let text = trimmed(&fact["text"]);
            let reads = |item: &Item| BUILT_IN.registry.writing(item) == Some(&text);
            assert!(site(&dungeon, fact).all_items().any(reads), "{fact}");
        }
    }
}

#[test]
#[ignore = "needs the samples"]
fn random_ornaments_are_as_many_as_the_facts_say() {
    for (bytes, facts) in samples_and_facts() {
        let dat = dat::read(&bytes, &mut Default::default()).unwrap();
        let levels = checked(&bytes).dungeon.levels;
        for (index, fact) in list(&facts["maps"]).iter().enumerate() {
            let squares = levels[index].cells().map(|cell| Place::new(index, cell));
            let walls = squares
                .map(|place| Here { dat: &dat, wardrobe: Wardrobe::Ours, place })
                .filter(|here| matches!(here.square().kind, Wall | FalseWall));
            let chosen = walls
                .flat_map(|here| Facing::ALL.map(|side| (here, side)))
                .filter_map(|(here, side)| random_ornament(here, side, &mut Default::default()));
            assert_eq!(chosen.count(), fact["random_wall_ornaments"], "{fact}");
            assert_eq!(json!(dat.maps[index].wall_ornaments.list), fact["wall_ornament_list"]);
            assert_eq!(json!(dat.maps[index].floor_ornaments.list), fact["floor_ornament_list"]);
        }
    }
}

#[test]
#[ignore = "needs the samples"]
fn nearly_all_of_a_spread_of_poses_show_something() {
    for (bytes, _) in samples_and_facts() {
        let mut game = start(&bytes);
        let levels = game.dungeon().levels.iter().enumerate();
        let places =
            levels.flat_map(|(index, it)| it.cells().map(move |cell| Place::new(index, cell)));
        let open = places.filter(|&place| game.dungeon().is_not_rock(place));
        let poses: Vec<_> =
            open.flat_map(|place| Facing::ALL.map(|way| place.facing(way))).step_by(23).collect();
        // A ghost carries a light, so that dark levels show too.
        game.act(Action::Ghost(true));
        let shows_something = |game: &mut Game, &pose: &Pose| {
            game.restart_at(pose);
            has_a_view(game)
        };
        let drawn = poses.par_iter().map_with(game, shows_something).filter(|&shows| shows).count();
        assert!(drawn > poses.len() * 9 / 10, "{drawn} of {}", poses.len());
    }
}

const TO_THE_HALLS_PLATE: &str = "
    forward 4; turn left; forward 3; turn left; forward 5; turn right; forward 2; turn right
    forward; turn left; forward 2; turn right; forward; turn left; forward; turn right; forward 5
    turn right; forward 2";
const DOWN_THE_STAIRS: &str =
    "forward; wait 10; forward 2; turn left; forward 6; turn right; forward";

#[test]
#[ignore = "needs the samples"]
fn dungeon_master_is_walked_through_the_hall_and_down_the_stairs() {
    let mut game = start(&sample("dm-pc34.dat"));
    assert_eq!(pose(game.play(TO_THE_HALLS_PLATE)), "0,7,9,west");
    assert!(!game.is_open("0,5,9"));
    assert_eq!(pose(game.play(DOWN_THE_STAIRS)), "1,3,1,north");
}

#[test]
#[ignore = "needs the samples"]
fn dungeon_masters_first_keys_levers_and_plates_are_solved() {
    let mut game = start(&sample("dm-pc34.dat"));
    game.play(TO_THE_HALLS_PLATE).play(DOWN_THE_STAIRS);
    // A script, and the door or pit that it changes.
    let puzzles = [
        ("forward; turn left; forward; use", "1,1,0"),
        ("forward 2; turn left; forward 2; take; use", "1,1,3"),
        (
            "left; forward 3; right; forward 2; turn left; forward 3; turn right; forward 2
             turn right; forward 2; turn right; take; right 2; forward 4; use",
            "1,4,5",
        ),
        ("back 4; left 2; back 2; right 3; use", "1,5,9"),
        ("right; forward 4; turn right; forward; turn right; use", "1,7,8"),
        (
            "left; forward 2; turn right; turn right; take near-left; forward 2; left 2; back 4
             left 4; forward 2; right 2; forward 4; right 2; use",
            "1,6,5",
        ),
        ("left 2; back 4; left 2; back 2; left; back 2; right; back 2; right", "1,5,15"),
    ];
    for (script, target) in puzzles {
        let was_open = game.is_open(target);
        assert_ne!(game.play(script).is_open(target), was_open, "at {}", pose(&game));
    }
    assert_eq!(game.party().all_items().count(), 0, "three keys were used up");
    assert!(!game.clone().play("right").is_open("1,5,15"), "the second plate is a trap");
    assert_eq!(pose(game.play("back; right 2; forward; right 2")), "1,6,15,north");
}
