//! References in a real git repository.

use super::{FRAMES, Mod, SWORD};

const RAPIER: &str = r#"<item ref="ITEM012"/>"#;

impl Mod {
    /// Makes each edit on a branch of its own, approves it there, and merges both into `main`.
    fn merge_approved(&self, edits: [&dyn Fn(&Self); 2]) {
        for (edit, branch) in edits.into_iter().zip(["one", "two"]) {
            self.git(&format!("checkout -q -B {branch} main")).exits(0);
            edit(self);
            self.qa("approve").exits(0);
            self.commit();
        }
        for line in ["checkout -q main", "merge -q one", "merge -q --no-edit two"] {
            self.git(line).exits(0);
        }
    }

    fn failing(&self) -> Vec<String> {
        let found = self.qa("test --json").json();
        found["failures"].as_array().unwrap().iter().map(|it| it["name"].to_string()).collect()
    }
}

#[test]
fn unrelated_approvals_merge_and_pass_and_a_later_edit_has_only_its_own_cause() {
    let it = Mod::recorded();
    it.commit().merge_approved([
        &|it| _ = it.edit_dungeon(r#"y="7" corner="nw""#, r#"y="7" corner="ne""#),
        &|it| _ = it.edit_dungeon(RAPIER, ""),
    ]);
    assert_eq!(it.counts(""), [FRAMES, 0, 0, 0]);
    assert_eq!(it.qa("test --json").json()["unseen"], serde_json::json!([]));
    it.edit_dungeon(r#"y="7" corner="ne""#, r#"y="9" corner="sw""#);
    it.edit_dungeon(r#"<item ref="ITEM013"/>"#, r#"<item ref="ITEM013"/><item ref="ITEM020"/>"#);
    let causes = Vec::from_iter(it.causes().into_keys());
    assert!(
        causes.len() == 2 && causes.iter().any(|it| it.ends_with("4,2 ne: added")),
        "{causes:?}"
    );
    assert!(
        causes
            .contains(&"TORCH (ITEM003), level 0 cell 4,7 ne: moved to level 0 cell 4,9 sw".into())
    );
    it.qa("approve").exits(0);
    it.commit().merge_approved([&|it| _ = it.edit_dungeon(SWORD, ""), &|it| {
        it.edit_dungeon("ITEM001", "ITEM002");
    }]);
    assert_eq!(it.counts(""), [FRAMES, 0, 0, 0]);
    it.edit_dungeon("WELCOME", "GO").is_blamed_on(&[
        r#"inscription, level 0 cell 2,8 east: text changed from "WELCOME" to "GO""#,
    ]);
}

#[test]
fn where_approved_changes_meet_just_those_frames_fail_and_say_so() {
    let it = Mod::unrecorded();
    it.write("refs/scenes.toml", "");
    it.qa("record --all-poses").exits(0);
    let edits: [&dyn Fn(&Mod); 2] =
        [&|it| _ = it.change_a_pixel_of_the_torch(), &|it| _ = it.edit_dungeon(SWORD, "")];
    it.commit();
    let [first, second] = edits.map(|edit| {
        edit(&it);
        let failing = it.failing();
        ["checkout -q .", "clean -qfd"].into_iter().for_each(|line| _ = it.git(line).exits(0));
        failing
    });
    it.merge_approved(edits);
    let both = Vec::from_iter(first.iter().filter(|name| second.contains(name)).cloned());
    assert!(!both.is_empty() && both.len() < second.len());
    assert_eq!(it.failing(), both);
    let said = it.qa("test").exits(1).says("approved on different branches meet here").stdout;
    assert!(!said.contains("renderer"), "{said}");
    it.qa("approve").exits(0);
    it.qa("test").exits(0);
}

#[test]
fn scenes_that_two_branches_record_merge() {
    let it = Mod::recorded();
    it.commit().merge_approved([
        &|it| _ = it.edit("refs/scenes.toml", "\n", "\n[[scene]]\nname = 'a'\n\n"),
        &|it| _ = it.edit("refs/scenes.toml", "north\"\n", "north\"\n[[scene]]\nname = 'b'\n"),
    ]);
    assert_eq!(it.counts(""), [FRAMES + 2, 0, 0, 0]);
}

#[test]
fn an_index_that_disagrees_with_its_snapshot_is_found_at_once() {
    let (it, other) = (Mod::recorded(), Mod::unrecorded());
    other.edit_dungeon(SWORD, "").qa("record --all-poses").exits(0);
    // As a merge of the first release's references leaves them: one side's hashes, the other's snapshot.
    let hash = |it: &Mod| it.snapshots()[0][9..25].to_owned();
    it.write(
        "refs/references.txt",
        other.read("refs/references.txt").replace(&hash(&other), &hash(&it)),
    );
    std::fs::copy(other.path("refs/scenes/start.png"), it.path("refs/scenes/start.png")).unwrap();
    it.edit_dungeon(SWORD, "").qa("test").exits(1).says("disagrees with its snapshot");
    it.qa("approve").exits(0);
    it.qa("test").exits(0);
}

#[test]
fn an_approval_from_before_the_references_were_recorded_afresh_is_set_aside() {
    let it = Mod::recorded();
    it.commit().git("checkout -q -b late").exits(0);
    it.edit_dungeon(RAPIER, "").qa("approve").exits(0);
    it.commit().git("checkout -q main").exits(0);
    it.edit_dungeon("WELCOME", "GO").qa("record --force").exits(0);
    it.commit().git("merge -q --no-edit late").exits(0);
    it.qa("test")
        .exits(1)
        .says("recorded afresh")
        .says("RAPIER (ITEM012), level 0 cell 4,2 ne: removed");
    it.qa("approve").exits(0).says("Removed refs/approvals/");
    it.qa("test").exits(0);
}

#[test]
fn a_scene_that_both_branches_changed_is_explained_whichever_picture_is_kept() {
    for side in ["--ours", "--theirs"] {
        let it = Mod::recorded();
        it.commit().git("checkout -q -b other").exits(0);
        it.change_a_pixel_of_the_torch().qa("approve").exits(0);
        it.commit().git("checkout -q main").exits(0);
        it.edit_dungeon(SWORD, "").qa("approve").exits(0);
        it.commit().git("merge other").exits(1).says("refs/scenes/start.png");
        it.git(&format!("checkout {side} refs/scenes/start.png")).exits(0);
        let causes = it.causes();
        assert!(causes.keys().all(|it| it.contains("(ITEM0")), "{causes:?}");
        let ids = String::from_iter(causes.values().map(|id| format!(" --cause {id}")));
        it.qa(&format!("approve{ids}")).exits(0).says("; 0 still failing");
        it.qa("test").exits(0);
    }
}

#[test]
fn an_approval_follows_a_level_that_another_branch_has_moved() {
    let it = Mod::unrecorded();
    it.write("refs/scenes.toml", "");
    it.qa("record --all-poses").exits(0);
    let insert = |it: &Mod| {
        it.edit_dungeon("<level", "<level><grid><row>..</row></grid></level><level");
        it.edit_dungeon(r#"level="0""#, r#"level="1""#);
    };
    let changed = it.edit_dungeon(RAPIER, "").counts("")[1];
    it.write("m/dungeon.xml", super::DUNGEON);
    it.commit().merge_approved([&insert, &|it| _ = it.edit_dungeon(RAPIER, "")]);
    let [passed, failing, new, missing] = it.counts("");
    assert!(failing <= changed && [passed + failing, new, missing] == [92, 0, 0]);
    assert!(!it.qa("test").stdout.contains("renderer"));
    it.qa("approve").exits(0);
    assert_eq!(it.counts(""), [92, 0, 0, 0]);
}

#[test]
fn reverting_an_earlier_approval_leaves_its_edit_as_the_cause() {
    let it = Mod::unrecorded();
    it.write("refs/scenes.toml", "");
    it.qa("record --all-poses").exits(0);
    it.commit().edit_dungeon(SWORD, "").qa("approve").exits(0);
    it.commit().change_a_pixel_of_the_torch().qa("approve").exits(0);
    it.commit().git("revert --no-edit HEAD~1").exits(0);
    it.is_blamed_on(&["SWORD (ITEM011), level 0 cell 4,7 se: added"]);
}
