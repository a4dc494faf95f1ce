//! The editor in its real window. Its panels are tested beside their code.

use crate::display::Window;
use crate::packs_to_try::{corridor, stack};
use crate::support::Scratch;

#[test]
fn work_outlives_play_and_a_killed_editor_and_is_then_saved() {
    let things = format!("<!-- mine -->{}", stack(1, 3, "nw", &["BOX"]));
    let scratch = Scratch::with_lime_box(&corridor(&things));
    let before = scratch.read("m/dungeon.xml");
    let window = Window::open(&scratch, "edit m");
    window.keys("ctrl+a Delete F5");
    window.is_titled("^Playing");
    window.keys("Up Escape");
    window.is_titled("^[*]m");
    let kept = scratch.path("home/.local/share/flagstone/unsaved");
    let is_side_file =
        |entry: std::fs::DirEntry| entry.path().extension().is_some_and(|it| it == "json");
    window.until("the work is kept", || kept.read_dir().unwrap().flatten().any(is_side_file));
    drop(window);
    assert_eq!(scratch.read("m/dungeon.xml"), before);

    let window = Window::open(&scratch, "edit m");
    window.keys("Return");
    window.is_titled("^[*]m");
    window.keys("ctrl+s");
    window.is_titled("^m");
    assert!(window.quit_with("ctrl+q").success());
    let after = scratch.read("m/dungeon.xml");
    assert!(after.contains("<!-- mine -->") && !after.contains("BOX"), "{after}");
    scratch.run("check m").exits(0);
}

#[test]
fn it_says_why_it_cannot_open() {
    let scratch = Scratch::new();
    scratch.run("edit new").exits(2).says("no display");
    assert!(!scratch.path("new").exists());
    scratch
        .write("m/dungeon.xml", "")
        .run("edit m/dungeon.xml")
        .exits(2)
        .says("a pack is a folder");
}
