use crate::support::{Scratch, sample};

/// One map of 2x1 floor squares, with an apple on the second.
pub fn tiny_dungeon() -> Vec<u8> {
    let mut words = [0u16; 22];
    (words[1], words[2], words[4], words[5], words[6 + 10]) = (2, 1, 1 << 10, 1, 1);
    let (map, columns) = ([0, 0, 0, 0, 1 << 6, 0, 0, 0], [0, 0]);
    let (first_thing, apple, squares) = ([10 << 10], [0xFFFE, 29], [0x3020]);
    let sections = [&words[..], &map, &columns, &first_thing, &apple, &squares];
    sections.concat().into_iter().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn import_writes_a_pack_and_never_over_one() {
    let scratch = Scratch::new();
    scratch.write("DUNGEON.DAT", tiny_dungeon());
    scratch.run("import DUNGEON.DAT -o pack").exits(0).says("1 level and 1 floor item");
    assert!(scratch.read("pack/dungeon.xml").contains(r#"<item ref="ITEM157"/>"#));
    scratch.run("check pack").exits(0).says("0 errors, 0 warnings");

    scratch.write("pack/dungeon.xml", "edited");
    scratch.run("import DUNGEON.DAT -o pack").exits(2).says("not an empty folder");
    assert_eq!(scratch.read("pack/dungeon.xml"), "edited");
}

#[test]
fn a_file_stands_in_for_a_pack_and_takes_mods() {
    let scratch = Scratch::new();
    scratch.write("DUNGEON.DAT", tiny_dungeon());
    scratch
        .write("mod/items.xml", r#"<items><item name="ITEM157"><weight>x</weight></item></items>"#);
    let checked = scratch.run("check DUNGEON.DAT --json").exits(0).json();
    assert_eq!(checked["levels"][0]["floor_items"], 1);
    scratch.run("check DUNGEON.DAT --mod mod").exits(1).says("weight");
}

#[test]
fn a_refusal_leaves_no_folder() {
    let scratch = Scratch::new();
    scratch.write("cut.dat", &tiny_dungeon()[..66]);
    scratch.run("import cut.dat -o pack").exits(2).says("cannot import cut.dat: it is truncated");
    scratch.run("import absent.dat -o pack").exits(2).says("cannot import absent.dat");
    assert!(!scratch.path("pack").exists());
}

#[test]
#[ignore = "needs the samples"]
fn a_dungeon_of_the_sequel_is_refused_by_name() {
    let scratch = Scratch::new();
    scratch.write("two.dat", std::fs::read(sample("dungeon-dat/skullkeep-pc.dat")).unwrap());
    scratch.run("import two.dat -o pack").exits(2).says("Dungeon Master II");
    assert!(!scratch.path("pack").exists());
}

#[test]
#[ignore = "needs the samples"]
fn every_sample_passes_check_and_says_what_was_left_out() {
    for name in ["dm-pc34", "dm-atari", "csb-prison", "fan-3d2d1d", "fan-blackflame"] {
        let path = sample(&format!("dungeon-dat/{name}.dat"));
        let scratch = Scratch::new();
        scratch.write("DUNGEON.DAT", std::fs::read(path).unwrap());
        scratch.run("import DUNGEON.DAT -o pack").exits(0).says("Left out:").says("champion");
        scratch.run("check pack").exits(0);
    }
}
