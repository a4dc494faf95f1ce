//! Nothing is ever lost.

use super::{Disk, HALL, User};
use crate::desktop::editor_ui::{Opening, Request};
use crate::desktop::editor_ui::{dialogs::Dialog, opening::Next};
use crate::engine::grid::Cell;
use crate::engine::pack::Pack;
use egui::Key;

fn dig(user: &mut User) -> &mut User {
    user.click("Floor").click_map([4.5, 1.5])
}

fn dug() -> String {
    HALL.replacen("#...##", "#....#", 1)
}

fn has_dug(user: &User) -> bool {
    !user.dungeon().levels[0].is_rock(Cell::new(4, 1))
}

#[test]
fn moving_an_item_changes_only_its_line_and_undoing_that_restores_the_file() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    user.drag([2.2, 1.2], [3.8, 1.8]).command(Key::S);
    assert_eq!(
        disk.read("dungeon.xml"),
        HALL.replace(r#"x="2" y="1" corner="nw""#, r#"x="3" y="1" corner="se""#)
    );
    user.command(Key::Z).command(Key::S);
    assert_eq!(disk.read("dungeon.xml"), HALL);
    assert_eq!(disk.pack().read_dir().unwrap().count(), 1);
}

#[test]
fn closing_asks_only_if_there_is_work_to_lose() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    let quits = |user: &mut User| matches!(user.editor().take_request(), Some(Request::Quit));
    assert!(quits(dig(&mut user).command(Key::Z).command(Key::Q)));
    assert!(!quits(dig(&mut user).command(Key::Q).click("Cancel")));
    assert!(quits(user.command(Key::Q).click("Save changes")));
    assert_eq!(disk.read("dungeon.xml"), dug());
    drop(user);
    assert!(!disk.edit().sees("Recover"));
}

#[test]
fn work_is_offered_back_after_a_crash_and_not_to_a_second_editor() {
    let disk = Disk::with(HALL);
    let mut first = disk.edit();
    dig(&mut first);
    assert!(!disk.edit().sees("Recover"));
    drop(first);
    assert_eq!(disk.read("dungeon.xml"), HALL);
    disk.edit().click("Recover").command(Key::S);
    assert_eq!(disk.read("dungeon.xml"), dug());
}

#[test]
fn recovered_work_does_not_silently_replace_a_file_that_changed_since() {
    let disk = Disk::with(HALL);
    dig(&mut disk.edit());
    disk.write("dungeon.xml", &HALL.replace("Hall", "Theirs"));
    assert!(disk.edit().click("Recover").command(Key::S).sees("has changed on disk"));
}

#[test]
fn a_file_that_changed_on_disk_is_followed_or_else_asked_about() {
    let (disk, theirs) = (Disk::with(HALL), HALL.replace("Hall", "Theirs"));
    let mut user = disk.edit();
    disk.write("dungeon.xml", &HALL.replace("Hall", "Cellar"));
    user.editor().files_changed();
    assert!(user.settle().sees("0: Cellar"));

    dig(&mut user);
    disk.write("dungeon.xml", &theirs);
    user.editor().files_changed();
    user.command(Key::S).key(Key::Enter).click("Cancel");
    assert!(has_dug(&user) && disk.read("dungeon.xml") == theirs);
    user.command(Key::S).click("Overwrite");
    assert_eq!(disk.read("dungeon.xml"), dug().replace("Hall", "Cellar"));
    assert_eq!(disk.read("dungeon-001.xml.bak"), theirs);
}

#[test]
fn loading_the_file_on_disk_can_be_undone() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    dig(&mut user);
    disk.write("dungeon.xml", &HALL.replace("Hall", "Theirs"));
    assert!(!has_dug(user.command(Key::S).click("Load it instead")));
    assert!(has_dug(user.command(Key::Z)));
}

#[test]
fn a_failed_save_says_why_and_the_work_can_go_elsewhere() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    dig(&mut user);
    std::fs::remove_dir_all(disk.pack()).unwrap();
    std::fs::write(disk.pack(), "a file where the folder was").unwrap();
    assert!(user.command(Key::S).sees("cannot write") && user.editor().title().starts_with('*'));
    let other = disk.0.path().join("other");
    user.click("Save elsewhere…").types(other.to_str().unwrap()).key(Key::Enter);
    assert_eq!(std::fs::read_to_string(other.join("dungeon.xml")).unwrap(), dug());
}

#[test]
fn the_built_in_dungeon_is_saved_into_a_pack() {
    let disk = Disk::empty();
    disk.edit_folder(None).command(Key::S).types(disk.pack().to_str().unwrap()).click("Save here");
    assert!(disk.pack().join("dungeon.xml").exists());
    assert!(
        crate::authoring::loading::load(&[disk.pack()]).unwrap().pack.dungeon
            == Pack::built_in().dungeon
    );
}

#[test]
fn a_file_with_errors_opens_and_saving_keeps_what_was_not_read() {
    let faulty = HALL.replace("<monster", "<door y='oops'/><monster");
    let disk = Disk::with(&faulty);
    let mut user = disk.edit();
    assert!(user.sees("not 'oops'"));
    assert!(!dig(&mut user).command(Key::S).sees("not 'oops'"));
    let kept = "<!-- Could not be read: <door y='oops'/> --><monster";
    assert_eq!(disk.read("dungeon.xml"), dug().replace("<monster", kept));
    assert_eq!(disk.read("dungeon-001.xml.bak"), faulty);
}

#[test]
fn a_file_that_is_not_xml_opens_once_it_is_mended() {
    let disk = Disk::with(&HALL.replace("</grid>", ""));
    let mut user = disk.edit();
    assert!(user.sees("dungeon.xml cannot be read"));
    disk.write("dungeon.xml", HALL);
    user.editor().files_changed();
    assert!(user.settle().sees("0: Hall") && !user.sees("cannot be read"));
}

#[test]
fn undoing_what_someone_else_wrote_asks_before_it_is_saved_over() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    dig(&mut user).command(Key::S);
    let theirs = dug().replace("<monster", r#"<hole x="1" y="1"/><monster"#);
    disk.write("dungeon.xml", &theirs);
    user.editor().files_changed();
    assert!(user.settle().command(Key::Z).command(Key::S).sees("has changed on disk"));
    assert_eq!(disk.read("dungeon.xml"), theirs);
    user.click("Overwrite");
    assert_eq!(disk.read("dungeon-001.xml.bak"), theirs);
}

#[test]
fn a_dungeon_whose_file_is_removed_or_spoilt_counts_as_unsaved() {
    let remove: fn(&Disk) = |disk| std::fs::remove_file(disk.pack().join("dungeon.xml")).unwrap();
    for spoil in [remove, |disk| disk.write("dungeon.xml", "")] {
        let disk = Disk::with(HALL);
        let mut user = disk.edit();
        spoil(&disk);
        assert!(user.command(Key::Q).sees("Save your changes?"));
        user.click("Cancel");
        disk.write("dungeon.xml", HALL);
        user.editor().files_changed();
        assert!(!user.editor().is_unsaved());
    }
}

#[test]
fn a_panic_in_keeping_unsaved_work_is_told() {
    let disk = Disk::with(HALL);
    let mut user = disk.edit();
    user.editor().side_file.writing =
        crate::desktop::editor_ui::job::Job::start(|| panic!("broken"));
    let (_, told) = user.settle().editor().notice.clone().unwrap();
    assert_eq!(told, "Unsaved work is not safe from a crash: Flagstone has a fault (broken)");
}

#[test]
fn a_room_beside_the_grid_makes_the_level_grow_and_leaves_the_first_room_whole() {
    for (from, to, rows) in [
        ([6.5, 1.5], [7.5, 2.5], "######### #...##..# #...##..# #########"),
        ([-1.5, -0.5], [-0.5, 0.5], "######### #..###### #..###### ####...## ####...## #########"),
    ] {
        let disk = Disk::with(HALL);
        let mut user = disk.edit();
        user.key(Key::Minus).key(Key::O).drag(from, to).command(Key::S);
        let saved = disk.read("dungeon.xml");
        let found = saved.split("<row>").skip(1).map(|rest| rest.split('<').next().unwrap());
        assert_eq!(found.collect::<Vec<_>>().join(" "), rows);
        user.command(Key::Z).command(Key::S);
        assert_eq!(disk.read("dungeon.xml"), HALL);
    }
}

#[test]
fn a_large_dungeon_is_saved_while_editing_goes_on_and_later_edits_stay_unsaved() {
    let rows = format!("<row>{}</row>", ".".repeat(200)).repeat(200);
    let disk = Disk::with(&format!(
        "<dungeon><start x='0' y='0'/><level><grid>{rows}</grid></level></dungeon>"
    ));
    let mut user = disk.edit();
    user.editor().document.set_name("First");
    user.editor().save(Next::Stay);
    assert!(user.editor().saving.is_some());
    user.editor().document.set_name("Second");
    user.editor().close();
    user.settle();
    assert!(disk.read("dungeon.xml").contains("First"));
    assert!(
        user.editor().take_request().is_none()
            && matches!(user.editor().dialog, Some(Dialog::Unsaved(_)))
    );
}

/// Too long to be read between two frames.
fn long_hall(name: &str) -> String {
    HALL.replace("Hall", name).replace("The reward", &"padding ".repeat(40_000))
}

#[test]
fn a_large_file_is_read_again_while_editing_goes_on_and_never_replaces_an_edit() {
    let disk = Disk::with(&long_hall("First"));
    let mut user = disk.edit();
    for name in ["Second", "Third"] {
        disk.write("dungeon.xml", &long_hall(name));
        user.editor().files_changed();
    }
    assert_eq!(user.dungeon().levels[0].name, "First");
    assert_eq!(user.settle().dungeon().levels[0].name, "Third");

    disk.write("dungeon.xml", &long_hall("Fourth"));
    user.editor().files_changed();
    user.editor().document.set_name("Mine");
    assert_eq!(user.settle().dungeon().levels[0].name, "Third");
    user.command(Key::S).click("Load it instead");
    assert_eq!(user.dungeon().levels[0].name, "Fourth");

    disk.write("dungeon.xml", &long_hall("Spoilt").replace("</grid>", ""));
    assert!(user.command(Key::Q).sees("Save your changes?"));
}

#[test]
fn another_pack_is_opened_behind_a_dialog_and_a_failure_leaves_the_first() {
    let (disk, other) = (Disk::with(HALL), Disk::with(&long_hall("Other")));
    let mut user = disk.edit();
    let open = |user: &mut User, mods| {
        user.editor().leave(Next::Open(Opening {
            folder: Some(other.pack()),
            mods,
            dungeon: None,
        }));
        assert!(matches!(user.editor().dialog, Some(Dialog::Opening(_))));
        user.settle().settle().dungeon().levels[0].name.clone()
    };
    assert_eq!(open(&mut user, vec![disk.pack().join("absent")]), "Hall");
    assert!(user.sees("The pack was not opened"));
    assert_eq!(open(user.click("Cancel"), Vec::new()), "Other");
}

#[test]
fn a_huge_inscription_is_shown_as_too_long_and_kept() {
    let words = "WORD ".repeat(1_000_000);
    let inscription =
        format!("<inscription x='1' y='0' side='south'>{words}</inscription><monster");
    let disk = Disk::with(&HALL.replace("<monster", &inscription));
    let mut user = disk.edit();
    assert!(user.click_map([1.5, 0.5]).sees("Too long to change here"));
    user.editor().document.set_name("Changed");
    user.command(Key::S);
    assert!(disk.read("dungeon.xml").contains(words.trim()));
}
