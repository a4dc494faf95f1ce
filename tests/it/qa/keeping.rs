//! What is recorded, and what `qa test` makes of it.

use super::{FRAMES, Mod, SWORD};
use crate::support::Scratch;
use xxhash_rust::xxh3::xxh3_64;

#[test]
fn with_no_scenes_a_set_is_chosen_and_passes() {
    let scratch = Scratch::new();
    scratch.run("qa record --refs new/refs").exits(0);
    for name in ["start", "turning", "level-0", "level-3", "door", "stairs", "alcove"] {
        assert!(scratch.path(&format!("new/refs/scenes/{name}.png")).exists(), "{name}");
    }
    scratch.run("qa test --refs new/refs").exits(0).says("0 changed, 0 new, 0 missing");
}

#[test]
fn a_scene_is_the_frame_that_render_writes_and_records_its_pose() {
    let it = Mod::unrecorded();
    it.write("refs/walk.replay", "start 0,4,7,north\nforward; use");
    let scene = "name = 'a/b'\nreplay = 'walk.replay'\nduring = 'turn left'\ntick = 4\nscale = 3";
    it.write("refs/scenes.toml", format!("[[scene]]\n{scene}"));
    it.qa("record").exits(0).says("Recorded 1 frame in refs");
    let mut render = it.command(&["render", "m", "--during", "turn left", "--tick", "4"]);
    render.args(["--replay", "refs/walk.replay", "--scale", "3", "-o", "f.png"]);
    assert!(render.status().unwrap().success());
    assert!(it.read_png("f.png") == it.read_png("refs/scenes/a%2Fb.png"));
    let opened = it.run("render m --at refs/scenes/a%2Fb.png -o f.png --json").exits(0).json();
    assert_eq!(opened["pose"], "0,4,6,west");
}

#[test]
fn a_pose_is_one_short_line_with_the_hash_of_the_frame_that_render_writes() {
    let it = Mod::unrecorded();
    it.add(r#"<plate x="4" y="8"/><message x="4" y="8">Hello</message>"#);
    it.edit_dungeon("<level", r#"<level light="30""#).qa("record --all-poses").exits(0);
    let index = it.read("refs/references.txt");
    let poses: Vec<_> = index.lines().filter(|line| line.starts_with("0,")).collect();
    assert_eq!(poses.len(), 84);
    for line in poses.iter().skip(55).step_by(2) {
        let pose = line.split(' ').next().unwrap();
        it.run(&format!("render m --at {pose} -o f.png")).exits(0);
        assert!(line.starts_with(&format!("{pose} {:016x} ", xxh3_64(&it.read_png("f.png")))));
        assert!(line.len() <= 100, "{line}");
    }
}

#[test]
fn recording_again_adds_and_replaces_nothing_unless_forced() {
    let it = Mod::unrecorded();
    it.qa("record").exits(0);
    let before = it.edit_dungeon(SWORD, "").reference_files();
    it.qa("record").exits(2).says("already has these references");
    assert_eq!(it.counts("--all-poses"), [1, 1, 84, 0]);
    assert!(it.reference_files() == before, "neither a refusal nor a test writes");
    it.qa("record --all-poses")
        .exits(0)
        .says("Recorded 84 frames in refs, and left 2 as they were");
    assert_eq!(it.counts(""), [FRAMES - 1, 1, 0, 0]);
    it.qa("record --force").exits(0);
    assert_eq!(it.counts(""), [FRAMES, 0, 0, 0]);
}

#[test]
fn the_same_pack_gives_the_same_files_which_survive_a_checkout_with_crlf() {
    let (it, other) = (Mod::recorded(), Mod::recorded());
    assert!(it.reference_files() == other.reference_files());
    for file in ["refs/references.txt", "refs/scenes.toml"] {
        it.write(file, it.read(file).replace('\n', "\r\n"));
    }
    assert_eq!(it.counts(""), [FRAMES, 0, 0, 0]);
}

#[test]
fn nothing_to_compare_with_is_a_failure() {
    let it = Mod::unrecorded();
    assert_eq!(it.counts(""), [0, 0, 2, 0]);
    std::fs::remove_file(it.path("refs/scenes.toml")).unwrap();
    it.qa("test").exits(1).says("it has no references");
    it.qa("test --shard 2/2").exits(1);
    it.qa("approve").exits(2).says("has no references");
    it.run("qa test m --refs elsewhere").exits(2).says("there is no folder elsewhere");
}

#[test]
fn shards_divide_the_frames_and_agree_on_causes() {
    let it = Mod::recorded();
    it.edit_dungeon(SWORD, "").edit("refs/scenes.toml", "far room", "back room");
    let shards = [1, 2, 3].map(|shard| it.counts(&format!("--shard {shard}/3")));
    assert_eq!(
        [0, 1, 2, 3].map(|it| shards.iter().map(|counts| counts[it]).sum::<u64>()),
        it.counts("")
    );
    assert!(shards.iter().all(|counts| counts.iter().sum::<u64>() <= FRAMES / 3 + 2));
    let id =
        |options: &str| it.qa(&format!("test --json {options}")).json()["causes"][0]["id"].take();
    assert_eq!(id("--shard 2/3"), id(""));
    for shard in ["0/3", "4/3", "2"] {
        it.qa(&format!("test --shard {shard}")).exits(2).says("write I/N");
    }
}

#[test]
fn a_mask_hides_only_what_is_under_it() {
    let it = Mod::unrecorded();
    it.write("refs/scenes.toml", "[[scene]]\nname = 'start'\nscale = 2\nmask = ['hud']");
    it.qa("record").exits(0);
    it.darken("gfx/screen/frame.png").qa("test").exits(0);
    it.edit_dungeon(SWORD, "").is_blamed_on(&["SWORD (ITEM011), level 0 cell 4,7 se: removed"]);
    it.edit("refs/scenes.toml", "'hud'", "'hud', '0,100,224,69'").qa("test").exits(0);
}

#[test]
fn faults_in_the_scenes_are_refused_by_name() {
    let it = Mod::unrecorded();
    for (fields, message) in [
        ("tik = 3", "unknown field `tik`"),
        ("at = '0,4'", "is not a pose"),
        ("at = '0,0,0,north'", "is inside a wall"),
        ("scale = 17", "from 1 to 16"),
        ("tick = 999999", "limit of 216000"),
        ("mask = ['compas']", "did you mean 'compass'?"),
        ("actions = 'froward'", "froward"),
        ("replay = 'absent'", "cannot read refs/absent"),
        ("[[scene]]\nname = 'A'", "two scenes are named"),
        ("[[scene]]\nname = ''", "1 to 80 bytes"),
    ] {
        it.write("refs/scenes.toml", format!("[[scene]]\nname = 'a'\n{fields}"));
        it.qa("record").exits(2).says(message);
    }
    assert_eq!(it.reference_files().len(), 1);
}

#[test]
fn damaged_references_are_told_and_never_pass() {
    let it = Mod::recorded();
    it.write(&format!("refs/{}", it.snapshots()[0]), "damaged");
    it.edit_dungeon(SWORD, "").qa("test").exits(1).says("causes cannot be found").says("damaged");
    it.qa("approve").exits(0);
    it.edit("refs/references.txt", "\n0,3,1,north ", "\n0,3,1,north x");
    it.qa("test").exits(2).says("references.txt: line 8: 'x");
    it.edit("refs/references.txt", "version 1", "version 2");
    it.qa("test").exits(2).says("reads version 1, not '2'");
}

#[test]
fn coverage_lists_what_no_frame_shows() {
    let it = Mod::unrecorded();
    it.write("refs/scenes.toml", "[[scene]]\nname = 'start'");
    it.qa("record").exits(0);
    let is_shown = |names: &[&str]| {
        let unshown = it.qa("coverage --json").exits(0).stdout;
        names.iter().map(|name| !unshown.contains(name)).collect::<Vec<_>>()
    };
    let ahead = ["ITEM003", super::TORCH, "doors/wood.png", "screen/frame.png", "font/00.png"];
    let behind_the_door = ["ITEM012", "ITEM001", "3DView/ornaments/alcove.relief.png"];
    assert_eq!(is_shown(&ahead), [true; 5]);
    assert_eq!(is_shown(&behind_the_door), [false; 3]);
    it.qa("record --all-poses").exits(0);
    assert_eq!(is_shown(&behind_the_door), [true; 3]);
    it.qa("coverage").exits(0).says("not shown: STORMRING (ITEM002)").says("5 of 185 items");
}
