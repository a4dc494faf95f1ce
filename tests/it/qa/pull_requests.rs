//! Comparing with a revision, the summary, shards and coverage.

use super::{FRAMES, Mod, SWORD};

const REMOVED: &str = "SWORD (ITEM011), level 0 cell 4,7 se: removed";

#[test]
fn a_pack_is_compared_with_a_revision_and_no_references() {
    let it = Mod::unrecorded();
    it.write("m/.gitattributes", "dungeon.xml export-ignore");
    it.commit().run("qa test m --against HEAD").exits(0);
    it.edit_dungeon(SWORD, "").edit_dungeon("<dungeon", r#"<dungeon active_items="true""#);
    it.write("m/texts.xml", r#"<texts><text id="ITEM011">[a](b) `c` &lt;img&gt;</text></texts>"#);
    let said =
        it.commit().run("qa test m --against HEAD~1 --report report").exits(1).says("se: removed");
    assert!(!said.stderr.contains("approve"), "{}", said.stderr);
    let summary = it.read("report/summary.md");
    assert!(
        summary.contains("### `` [a](b) `c` <img> (ITEM011), level 0 cell 4,7 se: removed ``"),
        "{summary}"
    );
    assert!(
        summary.contains("### Edits that changed no frame")
            && summary.contains("active_items changed")
    );
    let pictures =
        Vec::from_iter(summary.split("](pictures").skip(1).map(|it| it.split(')').next().unwrap()));
    let [before, after] = pictures[..] else { panic!("{summary}") };
    assert!(
        it.read_png(&format!("report/pictures{before}"))
            != it.read_png(&format!("report/pictures{after}"))
    );
    assert_eq!(it.counts("--against HEAD"), [FRAMES, 0, 0, 0]);
    assert_eq!(it.files("refs").len(), 1);

    it.run("qa test m").exits(2).says("--refs");
    it.run("qa test m --against mian").exits(2).says("as of mian");
    it.run("qa test m --against=--help").exits(2).says("as of --help");
    it.run("qa test --against HEAD").exits(2).says("needs a pack");
    it.write("new/texts.xml", "<texts/>")
        .run("qa test new --against HEAD")
        .exits(2)
        .says("does not have it");
}

#[test]
fn the_reports_of_shards_combine_into_that_of_the_whole_run() {
    let it = Mod::recorded();
    it.edit_dungeon(SWORD, "")
        .edit_dungeon("WELCOME", "GO")
        .edit_dungeon("<dungeon", r#"<dungeon active_items="true""#);
    for shard in 1..=3 {
        it.qa(&format!("test --shard {shard}/3 --report r{shard}")).exits(1);
    }
    let whole = it.qa("test --json --report whole").json();
    let combined = it.run("qa combine r3 r1 r2 --report all --json").exits(1).json();
    for key in ["passed", "changed", "causes", "unseen"] {
        assert_eq!(combined[key], whole[key]);
    }
    assert_eq!(it.files("all/pictures").len(), it.files("whole/pictures").len());
    assert!(it.read("all/summary.md").contains(REMOVED));
    it.run("qa combine r1 r3 --report all").exits(2).says("shard 2/3 is missing");
    it.run("qa combine r1 r1 r2 --report all").exits(2).says("the same shard");
    it.run("qa combine whole --report all").exits(2).says("without --shard");
    it.run("qa combine r1 r2 r3 --report r1").exits(2).says("one of the shards");
}

#[test]
fn a_report_is_replaced_without_its_hidden_files_but_a_summary_of_the_users_is_not() {
    let it = Mod::recorded();
    it.edit_dungeon(SWORD, "").qa("test --report report").exits(1);
    std::fs::remove_file(it.path("report/pictures/.flagstone-report")).unwrap();
    it.qa("test --report report").exits(1);
    it.write("report/summary.md", "My notes");
    it.qa("test --report report").exits(2).says("summary.md is not part of an earlier report");
}

#[test]
fn record_adds_the_scenes_that_coverage_finds_missing() {
    let it = Mod::unrecorded();
    it.write("refs/scenes.toml", "[[scene]]\nname = 'start'");
    it.qa("record").exits(0);
    let coverage = |it: &Mod| it.qa("coverage --json").exits(0).json();
    let (first, most) = (coverage(&it), coverage(&Mod::recorded()));
    it.qa("record --cover").exits(0).says("to scenes.toml");
    for key in ["unshown_items", "unshown_images"] {
        assert!(coverage(&it)[key] == most[key] && first[key] != most[key], "{key}");
    }
    assert!(it.counts("")[0] < 12);
    it.qa("record --cover").exits(0).says("Adding 0 scenes");
    let percent = most["percent"].as_u64().unwrap();
    it.qa(&format!("coverage --at-least {percent}")).exits(0);
    it.qa(&format!("coverage --at-least {}", percent + 1)).exits(1);
}
