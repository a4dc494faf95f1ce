//! What a player has made outlasts the window, and what a modder saves goes on showing in it.

use crate::display::{Display, Window};
use crate::packs_to_try::{LIME, SPRITES, corridor, stack};
use crate::support::{Scratch, project};
use image::{Rgba, RgbaImage};

const SAVES: &str = "home/.local/share/flagstone/saves";

fn has_save(scratch: &Scratch, name: &str) -> bool {
    scratch.files(SAVES).keys().any(|path| path.ends_with(name))
}

#[test]
fn every_signal_to_end_leaves_an_autosave_and_the_recording() {
    for signal in ["HUP", "TERM", "INT"] {
        let scratch = Scratch::with_lime_box(&corridor(""));
        let window = Window::open(&scratch, "play m --freeze --record run.txt");
        window.keys("w");
        scratch.write("r.txt", "forward");
        window.shows("m --replay r.txt");
        assert!(window.quit_by(signal).success(), "{signal}");
        assert!(has_save(&scratch, "auto-001.json") && scratch.read("run.txt").contains("forward"));
    }
}

#[test]
fn an_old_recording_stays_until_a_new_one_has_actions() {
    let scratch = Scratch::with_lime_box(&corridor(""));
    scratch.write("run.txt", "back 3");
    assert!(Window::open(&scratch, "play m --ghost --record run.txt").quit().success());
    assert_eq!(scratch.read("run.txt"), "back 3");
    assert!(
        Window::open(&scratch, "play m --record run.txt").quit_with("e Escape Up Return").success()
    );
    assert!(scratch.read("run.txt").ends_with("turn right\n"));
}

#[test]
fn two_dungeons_of_one_outline_have_their_own_saves() {
    let scratch = Scratch::new();
    scratch
        .write("a/dungeon.xml", corridor(""))
        .write("b/dungeon.xml", corridor(&stack(1, 2, "nw", &["ITEM001"])));
    assert!(Window::open(&scratch, "play a").quit_with("e F5 Escape Up Return").success());
    assert!(has_save(&scratch, "quick.json"));
    let window = Window::open(&scratch, "play b --freeze");
    window.keys("F9 w m m");
    window.shows(&format!(
        "b --replay {}",
        scratch.write("r.txt", "forward").path("r.txt").display()
    ));
}

#[test]
fn a_save_in_the_first_releases_folder_is_still_found() {
    let scratch = Scratch::new();
    let (pack, save) = (project("tests/fixtures/pack-1"), project("tests/fixtures/save-1.json"));
    scratch.write(&format!("{SAVES}/version-1-ac150ab7/quick.json"), std::fs::read(&save).unwrap());
    let window = Window::open(&scratch, &format!("play {} --record run.txt", pack.display()));
    assert!(window.quit_with("F9 F5 Escape Up Return").success());
    let saves: Vec<_> =
        scratch.files(SAVES).into_iter().filter(|(path, _)| path.ends_with("quick.json")).collect();
    assert!(
        saves.len() == 2
            && saves.iter().all(|(_, save)| String::from_utf8_lossy(save).contains("0,1,4,north"))
    );
}

#[test]
fn reloading_goes_on_through_links_and_rebuilt_folders() {
    let scratch = Scratch::with_lime_box(&corridor(&stack(1, 3, "nw", &["BOX"])));
    let rename =
        |from: &str, to: &str| std::fs::rename(scratch.path(from), scratch.path(to)).unwrap();
    std::fs::create_dir(scratch.path("build")).unwrap();
    rename("m", "build/m");
    rename("build/m/gfx", "build/m/art");
    scratch.link("build/m/gfx", "art");
    let window = Window::open(&scratch, "play build/m --freeze");
    let paint = |folder: &str, red: u8| {
        let (colour, below) = (Rgba([red, 0, 0, 255]), SPRITES.trim_start_matches("gfx/"));
        scratch.write_png(
            &format!("{folder}/{below}/box.png"),
            &RgbaImage::from_pixel(40, 20, colour),
        );
        move |window: &Window<'_>| {
            window.until(&format!("red is {red}"), || window.pixels()[(62, 160)] == colour)
        }
    };
    assert_eq!(window.pixels()[(62, 160)], LIME);
    paint("build/m/art", 10)(&window);

    let shows = paint("outside", 20);
    std::fs::remove_file(scratch.path("build/m/gfx")).unwrap();
    scratch.link("build/m/gfx", "../../outside");
    shows(&window);
    paint("outside", 30)(&window);

    let shows = paint("next", 40);
    rename("outside", "former");
    rename("next", "outside");
    shows(&window);
    paint("outside", 50)(&window);

    let files = scratch.files("build/m");
    std::fs::remove_dir_all(scratch.path("build")).unwrap();
    window.until("the loss shows", || window.pixels()[(0, 0)].0 == [255, 128, 108, 255]);
    files
        .iter()
        .for_each(|(path, bytes)| _ = scratch.write(&format!("build/m/{}", path.display()), bytes));
    paint("build/m/gfx", 60)(&window);
    paint("build/m/gfx", 70)(&window);
}

#[test]
fn the_window_grows_for_tall_pixels_and_shrinks_back() {
    let scratch = Scratch::new();
    let window = Window::open(&scratch, "play --freeze");
    for (keys, size) in
        [("Escape Down Down Down Return Down Down Return", "640x480"), ("Return", "640x400")]
    {
        window.keys(keys);
        let geometry = || window.display.run("xdotool search --name Flagstone getwindowgeometry");
        window.until(&format!("it is {size}"), || geometry().is_some_and(|it| it.contains(size)));
    }
}

#[test]
fn alone_it_opens_on_continue_in_the_dungeon_that_was_played_last_and_keeps_a_typed_note() {
    let scratch = Scratch::new();
    scratch.write("home/.local/share/flagstone/dungeons/m/dungeon.xml", corridor(""));
    assert!(Window::open(&scratch, "").quit_with("w Escape Up Return").success());
    let display = Display::start(&scratch).with_layout("de");
    let window = Window::open_on(display, &scratch, "home/.local/share/flagstone/dungeons/m");
    window.send("key w n sleep 1 type Tür");
    assert!(window.quit_with("Return m Escape Up Return").success());
    assert!(Window::open(&scratch, "").quit_with("Return F5 Escape Up Return").success());
    let quick =
        scratch.files(SAVES).into_iter().find(|(path, _)| path.ends_with("quick.json")).unwrap().1;
    assert!(String::from_utf8(quick).unwrap().contains(r#""Tür"]]"#));
}
