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
fn every_sample_passes_check() {
    for name in ["dm-pc34", "dm-atari", "csb-prison", "fan-3d2d1d", "fan-blackflame"] {
        let path = sample(&format!("dungeon-dat/{name}.dat"));
        let scratch = Scratch::new();
        scratch.write("DUNGEON.DAT", std::fs::read(path).unwrap());
        scratch.run("import DUNGEON.DAT -o pack").exits(0).says("creature");
        scratch.run("check pack").exits(0);
    }
}

fn with_both_files(name: &str) -> Scratch {
    let scratch = Scratch::new();
    for (folder, file) in
        [("dungeon-dat", "game/Data/dungeon.DAT"), ("graphics-dat", "game/Data/Graphics.dat")]
    {
        scratch.write(file, std::fs::read(sample(&format!("{folder}/{name}.dat"))).unwrap());
    }
    scratch
}

#[test]
#[ignore = "needs the samples"]
fn the_original_is_dressed_in_its_own_art_and_nearly_all_of_it_can_be_reached() {
    for name in ["dm-pc34", "dm-atari", "fan-blackflame"] {
        let scratch = with_both_files(name);
        scratch
            .run("import game/Data/dungeon.DAT --graphics game/Data/Graphics.dat -o pack")
            .exits(0);
        let report = scratch.run("check pack --json").exits(0).json();
        let messages = report["diagnostics"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["message"].as_str().unwrap());
        let areas = messages.filter(|it| it.ends_with("cannot be reached") && !it.contains(':'));
        let cut_off: usize = areas
            .map(|it| {
                it.strip_prefix("an area of ")
                    .map_or(1, |it| it.split(' ').next().unwrap().parse().unwrap())
            })
            .sum();
        let xml = scratch.read("pack/dungeon.xml");
        let open: usize =
            xml.lines().filter(|it| it.contains("<row>")).map(|it| it.matches('.').count()).sum();
        assert!(cut_off * 20 <= open || !name.starts_with("dm"), "{name}: {cut_off} of {open}");
        for (pack, picture) in
            [("pack", "pack.png"), ("game", "folder.png"), ("game --own-art", "ours.png")]
        {
            let done = scratch
                .command(&Vec::from_iter(format!("render {pack} -o {picture}").split(' ')))
                .output()
                .unwrap();
            assert_eq!(
                (done.status.code(), String::from_utf8_lossy(&done.stderr).as_ref()),
                (Some(0), "")
            );
        }
        assert!(scratch.read_png("pack.png") == scratch.read_png("folder.png"));
        assert!(scratch.read_png("pack.png") != scratch.read_png("ours.png"));
    }
}

#[test]
#[ignore = "needs the samples"]
fn art_that_cannot_be_read_stops_an_import_and_not_a_walk() {
    let scratch = with_both_files("dm-pc34");
    scratch.write(
        "game/Data/Graphics.dat",
        std::fs::read(sample("graphics-dat/refuse-song.dat")).unwrap(),
    );
    scratch
        .run("import game/Data/dungeon.DAT --graphics game/Data/Graphics.dat -o pack")
        .exits(2)
        .says("Graphics.dat: it is SONG.DAT");
    assert!(!scratch.path("pack").exists());
    scratch.run("render game -o frame.png").exits(0).says("it is SONG.DAT");
}

#[test]
#[ignore = "needs the samples"]
fn one_search_finds_a_replay_through_dungeon_masters_first_four_levels() {
    let scratch = Scratch::new();
    scratch.write("DUNGEON.DAT", std::fs::read(sample("dungeon-dat/dm-pc34.dat")).unwrap());
    scratch.run("solve DUNGEON.DAT --to 3 --trap-effort 0 --time 600 -o way.txt").exits(0);
    assert!(!scratch.read("way.txt").contains("ghost"));
    let end = scratch.run("render DUNGEON.DAT --replay way.txt -o f.png --json").exits(0).json();
    assert!(end["pose"].as_str().unwrap().starts_with("3,"), "{end}");
}
