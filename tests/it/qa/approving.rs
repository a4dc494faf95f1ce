//! `qa approve` accepts what it is told to, and leaves the rest failing.

use super::{FRAMES, Mod, SWORD};

const REMOVED: &str = "SWORD (ITEM011), level 0 cell 4,7 se: removed";

#[test]
fn a_frame_with_two_causes_fails_until_both_are_approved() {
    let it = Mod::recorded();
    it.change_a_pixel_of_the_torch().edit_dungeon(SWORD, "");
    let start = || it.qa("test --scene start --json").json();
    assert_eq!(start()["causes"].as_array().unwrap().len(), 2);
    it.approve_cause("sprite changed");
    it.is_blamed_on(&[REMOVED]);
    assert_eq!(start()["changed"], 1);
    it.approve_cause("removed");
    assert_eq!(it.counts(""), [FRAMES, 0, 0, 0]);
}

#[test]
fn approving_an_edit_does_not_approve_the_renderer_nor_the_other_way_round() {
    for first in ["removed", "renderer"] {
        let it = Mod::recorded();
        it.pretend_the_walls_were_drawn_otherwise("0,4,8,north").edit_dungeon(SWORD, "");
        let mut causes: Vec<_> = it.causes().into_keys().collect();
        causes.retain(|cause| !cause.contains(first));
        it.approve_cause(first);
        it.is_blamed_on(&[&causes[0]]);
        it.qa("test --scene 0,4,8,north").exits(1);
    }
}

#[test]
fn an_approved_scene_is_later_explained_against_what_was_approved() {
    let it = Mod::recorded();
    it.edit_dungeon(SWORD, "").qa("approve --scene start").exits(0).says("Approved 1 frame;");
    it.qa("test --scene start").exits(0);
    it.is_blamed_on(&[REMOVED]);
    it.change_a_pixel_of_the_torch();
    let found = it.qa("test --scene start").exits(1).says("sprite changed").stdout;
    assert_eq!(found.lines().count(), 2, "{found}");
    it.qa("approve").exits(0);
    assert_eq!(it.counts(""), [FRAMES, 0, 0, 0]);
}

#[test]
fn a_cause_that_has_been_edited_again_is_not_approved_by_its_old_id() {
    let it = Mod::recorded();
    let (_, id) = it.change_a_pixel_of_the_torch().causes().pop_first().unwrap();
    let before = it.darken(super::TORCH).reference_files();
    it.qa(&format!("approve --cause {id}")).exits(2).says("no failing frame has the cause");
    it.qa("approve --scene strat").exits(2).says("did you mean 'start'?");
    assert!(it.reference_files() == before);
}

#[test]
fn approving_all_adds_new_references_and_removes_obsolete_ones() {
    let it = Mod::recorded();
    it.edit("refs/scenes.toml", "far room", "back room").edit_dungeon("###...#", "####..#");
    std::fs::copy(it.path("refs/scenes/start.png"), it.path("refs/scenes/copy.png")).unwrap();
    it.write_png("refs/scenes/my drawing.png", &image::RgbaImage::new(1, 1));
    assert_eq!(it.counts("")[2..], [1, 2 + 4]);
    it.qa("approve").exits(0);
    assert_eq!(it.counts(""), [FRAMES - 4, 0, 0, 0]);
    let pictures = it.reference_files().into_keys().filter(|name| name.ends_with(".png"));
    assert_eq!(
        pictures.collect::<Vec<_>>(),
        ["back room.png", "copy.png", "my drawing.png", "start.png"]
    );
}

#[test]
fn a_scene_that_has_been_walled_up_is_missing_until_approved_and_new_when_dug_out() {
    let it = Mod::recorded();
    let picture = std::fs::read(it.path("refs/scenes/far room.png")).unwrap();
    let (open, shut) = ("###...#</row>\n      <row>####.##", "###.#.#</row>\n      <row>####.##");
    it.edit_dungeon(open, shut).qa("test --json").exits(1).says("is inside a wall");
    it.qa("approve").exits(0);
    it.qa("test").exits(0).says("skipped far room: the party cannot stand at 0,4,3,north");
    it.write("refs/scenes/far room.png", picture);
    it.qa("test").exits(0);
    it.qa("record --force").exits(0);
    std::fs::remove_file(it.path("refs/scenes/far room.png")).unwrap();
    it.edit_dungeon(shut, open);
    assert_eq!(it.counts("")[2..], [5, 0]);
}

#[test]
fn an_approval_adds_only_what_changed_and_recording_by_force_folds_them_all() {
    let it = Mod::recorded();
    let before = it.files("refs");
    it.qa("approve").exits(0);
    assert!(it.files("refs") == before, "there was nothing to approve");
    let changed = it.edit_dungeon("WELCOME", "BEWARE").counts("")[1];
    it.qa("approve").exits(0);
    let mut new = it.files("refs");
    new.retain(|path, bytes| before.get(path) != Some(bytes));
    let [approval, snapshot] = &Vec::from_iter(new.into_values())[..] else { panic!() };
    let lines = String::from_utf8_lossy(approval).lines().filter(|it| it.starts_with("0,")).count();
    assert!(lines as u64 == changed && snapshot.len() < 8000, "{lines} {}", snapshot.len());
    it.qa("record --force").exits(0);
    assert_eq!((it.files("refs").len(), it.counts("")), (before.len(), [FRAMES, 0, 0, 0]));
}

#[test]
fn a_scene_named_as_a_device_of_windows_has_a_safe_file_even_if_it_was_recorded_without() {
    let it = Mod::unrecorded();
    it.edit("refs/scenes.toml", "start", "aux").qa("record").exits(0);
    std::fs::rename(it.path("refs/scenes/%61ux.png"), it.path("refs/scenes/aux.png")).unwrap();
    it.qa("test").exits(0);
    let found = it.edit_dungeon(SWORD, "").qa("test --json --report report").json();
    assert_eq!(found["failures"][0]["pictures"]["actual"], "pictures/actual/_aux.0.png");
    it.qa("approve").exits(0);
    assert!(!it.path("refs/scenes/aux.png").exists());
    it.qa("test").exits(0);
}
