//! Files that are not whole dungeons.

use super::builder::*;
use super::variants::{forms, museum};
use super::{BUILT_IN, assert_makes_a_pack, checked, import};
use crate::engine::game::Game;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

fn refusal(bytes: &[u8]) -> String {
    import(bytes).err().expect("it is refused").to_string()
}

#[test]
fn a_file_cut_anywhere_is_refused_as_truncated() {
    for bytes in forms(&museum()) {
        // Two bytes fewer are the same file without its checksum.
        for length in 0..bytes.len() - 2 {
            let said = refusal(&bytes[..length]);
            assert!(said.contains("truncated"), "at {length}: {said}");
        }
    }
}

#[test]
fn other_files_are_told_apart() {
    let noise: Vec<u8> = (0..9000u32).map(|n| (n.wrapping_mul(0x9E37_79B1) >> 13) as u8).collect();
    let [plain, .., mut enciphered] = forms(&museum());
    enciphered[37] |= 4;
    let skullkeep = (0..20).fold(Map::new(0, &["."]), |map, n| map.put(0, 0, 0, misc(60 + n)));
    let cases = [
        (noise.clone(), "saved game"),
        ([b"\x89PNG", &noise[..]].concat(), "a PNG picture"),
        ([b"PK\x03\x04", &noise[..]].concat(), "unpack it"),
        ([&plain[..], &[0; 7]].concat(), "7 bytes follow the end"),
        (enciphered, "enciphered"),
        (File::new([0; 3], [skullkeep]).bytes(), "Dungeon Master II"),
        (File::new([0; 3], [Map::new(0, &["##"])]).bytes(), "nowhere to stand"),
        ([&[0x81, 0x04, 0xFF, 0xFF, 0xFF, 0xFF], &noise[..]].concat(), "compressed"),
    ];
    for (bytes, words) in cases {
        assert!(refusal(&bytes).contains(words), "'{words}' is not in '{}'", refusal(&bytes));
    }
}

#[test]
fn a_list_that_loops_is_cut_and_the_column_index_is_believed() {
    let map = Map::new(0, &[".."]).put(0, 0, 0, misc(29)).put(1, 0, 0, misc(30));
    let bytes = File::new([0; 3], [map]).bytes();
    let (column_index, first_record) = (44 + 16, 44 + 16 + 4 + 4);
    let mut looped = bytes.clone();
    looped[first_record..][..2].copy_from_slice(&(10u16 << 10).to_le_bytes());
    let imported = checked(&looped);
    assert!(imported.notes.warnings[0].contains("loops"));
    assert_eq!(imported.dungeon.levels[0].floor_item_count(), 2);

    let mut swapped = bytes;
    swapped[column_index..][..4].rotate_left(2);
    let dungeon = checked(&swapped).dungeon;
    let items = dungeon.sites().flat_map(|(_, site)| site.floor_items());
    assert_eq!(super::names(items), ["CORN", "APPLE"]);
}

#[test]
fn chests_nested_without_end_stay_within_what_xml_allows() {
    let nest = (0..100).fold(misc(29), |inner, _| Thing::Holder(9, vec![inner]));
    let imported = checked(&File::new([0; 3], [Map::new(0, &["."]).put(0, 0, 0, nest)]).bytes());
    assert!(imported.notes.warnings[0].contains("nested"));
}

#[test]
fn one_text_shared_by_thousands_of_records_is_not_copied_without_bound() {
    let map =
        (0..20_000).fold(Map::new(0, &["."]), |map, _| map.put(0, 0, 0, Thing::Record(2, vec![1])));
    let map = map.put(0, 0, 0, Thing::Text(true, "A".repeat(500).leak()));
    let file = File { big_endian: true, extended: true, ..File::new([0; 3], [map]) };
    let imported = import(&file.bytes()).unwrap();
    assert!(imported.notes.warnings[0].contains("megabytes"));
    assert!(imported.dungeon.sites().all(|(_, site)| site.devices.len() < 10_000));
}

/// Whatever is accepted must make a pack with no errors, which can be played.
fn exercise(bytes: &[u8]) {
    if let Ok(imported) = import(bytes) {
        assert_makes_a_pack(&imported);
        let pose = imported.dungeon.start;
        let mut game = Game::new(BUILT_IN.registry.clone(), imported.dungeon, pose);
        for _ in 0..4 {
            game.play("use; take; use; forward; use; throw; turn right; left; use; back");
        }
    }
}

fn any_sensor() -> impl Strategy<Value = Thing> {
    let data = prop_oneof![0..5u16, Just(176), 0..512u16];
    (0..19u16, data, any::<u16>(), any::<u16>()).prop_map(|(kind, data, how, aim)| {
        // Targets stay within the map.
        Thing::Record(3, vec![kind | data << 7, how & 0x7FFF, aim & 0x18F0])
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 600, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn mutated_files_are_refused_or_playable(
        form in 0..5usize,
        changes in vec((any::<Index>(), any::<u8>()), 1..12),
    ) {
        let mut bytes = forms(&museum())[form].clone();
        for (at, byte) in changes {
            *at.get_mut(&mut bytes) = byte;
        }
        exercise(&bytes);
    }

    #[test]
    fn any_things_on_any_squares_are_playable(
        squares in vec(any::<u8>(), 16),
        things in vec((0..16usize, 0..4u16, prop_oneof![
            6 => any_sensor(),
            1 => Just(misc(9)),
            1 => any::<bool>().prop_map(|visible| Thing::Text(visible, "A")),
            1 => any::<u16>().prop_map(|word| teleporter(0, word & 3, word >> 5 & 3, word & 0xFC00)),
        ]), 0..60),
    ) {
        let lists = Map { wall_ornaments: vec![1, 44, 45, 38, 46, 99], random: 6, ..Map::default() };
        let map = (0..16).fold(lists, |map, at| map.square(at / 4, at % 4, squares[at] & 0xEF));
        let map = things.into_iter().fold(map, |map, (at, cell, it)| map.put(at / 4, at % 4, cell, it));
        exercise(&File::new([1, 1, NORTH], [map, Map::new(1, &["....", ".<.#"])]).bytes());
    }
}
