//! The game in its real window.

use crate::display::{Display, Window};
use crate::packs::mod_of_samples;
use crate::packs_to_try::{LIME, SPRITES, corridor, is_lime, items, stack, viewport};
use crate::support::Scratch;
use image::{Rgba, RgbaImage};

#[test]
fn with_no_display_it_points_to_render() {
    Scratch::new().run("play").exits(2).says("no display").says("flagstone render");
    Scratch::new().run("").exits(2).says("no display");
}

#[test]
fn the_window_and_its_screenshots_equal_render() {
    let scratch = Scratch::new();
    let window = Window::open(&scratch, "play --freeze");
    window.shows("");
    window.keys("F12");
    window.until("the screenshot is saved", || scratch.path("flagstone-001.png").exists());
    assert!(scratch.read_png("flagstone-001.png") == scratch.frame("--at flagstone-001.png"));
}

#[test]
fn the_window_is_the_same_where_a_gpu_is_emulated() {
    let scratch = Scratch::new();
    let window = Window::open_on(Display::start(&scratch).with_opengl(), &scratch, "play --freeze");
    window.shows("");
    assert!(window.quit().success());
}

#[test]
fn a_screenshot_gives_back_its_exact_frame_until_its_dungeon_is_edited() {
    let things = r#"<door x="1" y="2"/><torch x="0" y="3" side="east"/>"#;
    let scratch =
        Scratch::with_lime_box(&corridor(&format!("{things}{}", stack(1, 3, "nw", &["BOX"]))));
    let shoot = |line: &str, keys: &str, name: &str| {
        let window = Window::open(&scratch, line);
        std::thread::sleep(std::time::Duration::from_millis(300));
        window.keys(keys);
        window.until("the screenshot is saved", || scratch.path(name).exists());
        scratch.read_png(name)
    };
    let shot = shoot("play m", "g Tab space d F12", "flagstone-001.png");
    assert!(shot == scratch.frame("m --at flagstone-001.png") && shot != scratch.frame("m"));
    assert!(shot == shoot("play m --at flagstone-001.png", "F12", "flagstone-002.png"));
    scratch
        .run("locate flagstone-001.png m")
        .exits(0)
        .says("(recorded). Beyond noise, no pixels differ");
    scratch.write("m/dungeon.xml", scratch.read("m/dungeon.xml").replace(things, ""));
    scratch.run("render m --at flagstone-001.png -o f.png").exits(0).says("only its pose is taken");
    assert!(
        shot != scratch.read_png("f.png") && shot == scratch.frame("m --load flagstone-001.png")
    );
}

#[test]
#[ignore = "needs the samples"]
fn a_modders_pack_of_downloaded_sprites_runs() {
    let (scratch, _) = mod_of_samples("cc0-items");
    Window::open(&scratch, "play m --freeze").shows("m");
}

#[test]
fn keys_and_clicks_do_what_their_recording_does() {
    let things = format!(r#"<door x="1" y="2"/>{}"#, stack(1, 3, "nw", &["BOX"]));
    let scratch = Scratch::with_lime_box(&corridor(&things));
    let window = Window::open(&scratch, "play m --freeze --record run.txt");
    let after = |script: &str| {
        scratch.write("expected.txt", script);
        window.shows("m --replay expected.txt");
    };
    window.click(112, 90);
    after("use");
    window.click(62, 160);
    window.keys("1");
    after("use; take; slot 1");
    window.keys("w KP_Up e");
    after("use; take; slot 1; forward 2; turn right");
    assert!(window.quit().success());

    let replayed = scratch.run("render m --replay run.txt -o f.png --json").exits(0).json();
    assert_eq!([&replayed["pose"], &replayed["inventory"][0]["id"]], ["0,1,1,east", "BOX"]);
    let mut folders = std::fs::read_dir(scratch.path("home/.local/share/flagstone/saves")).unwrap();
    let autosave = folders.next().unwrap().unwrap().path().join("auto-001.json");
    scratch
        .run(&format!("render m --load {} -o f.png --json", autosave.display()))
        .exits(0)
        .says("0,1,1,east");
}

#[test]
fn edits_under_a_running_window_show_break_and_recover() {
    let scratch = Scratch::with_lime_box(&corridor(&stack(1, 2, "nw", &["BOX"])));
    let window = Window::open(&scratch, "play m --freeze");
    window.keys("w");
    let object = || window.pixels()[(62, 160)];
    window.until("the party has stepped", || object() == LIME);

    let blue = Rgba([0, 0, 255, 255]);
    scratch.write_png(&format!("m/{SPRITES}/box.png"), &RgbaImage::from_pixel(40, 20, blue));
    window.until("the sprite changes", || object() == blue);

    let (good, before) = (scratch.read("m/items.xml"), window.pixels());
    scratch.write("m/items.xml", &good[..good.len() / 2]);
    window.until("the error shows", || {
        window.pixels().pixels().any(|pixel| pixel.0 == [255, 128, 108, 255])
    });
    assert_eq!(object(), blue);

    // As an editor that saves by renaming does, twice, since a watch on the file would end.
    let save = |xml: &str| {
        std::fs::rename(
            scratch.write("m/.items.xml.new", xml).path("m/.items.xml.new"),
            scratch.path("m/items.xml"),
        )
        .unwrap();
    };
    save(&good);
    window.until("the frame is as it was", || window.pixels() == before);
    scratch.write_png(&format!("m/{SPRITES}/new/lime.png"), &RgbaImage::from_pixel(40, 20, LIME));
    save(&items("BOX", "<category>Misc</category><floor_image>new/lime.png</floor_image>"));
    window.until("the item changes", || object() == LIME);

    scratch.write("m/dungeon.xml", corridor(""));
    window.until("the object goes", || !is_lime(&object()));
    let in_place = viewport(&scratch.frame("m --at 0,1,2,north"));
    window.until("the party is where it was", || viewport(&window.pixels()) == in_place);
}

#[test]
fn a_pack_whose_whole_folder_is_replaced_is_still_followed() {
    let scratch = Scratch::with_lime_box(&corridor(""));
    let window = Window::open(&scratch, "play m --freeze");
    std::fs::remove_dir_all(scratch.path("m")).unwrap();
    scratch.write("next/dungeon.xml", corridor(&stack(1, 3, "nw", &["ITEM001"])));
    std::fs::rename(scratch.path("next"), scratch.path("m")).unwrap();
    window.shows("m");
    scratch.write("m/dungeon.xml", corridor(&stack(1, 3, "ne", &["ITEM002"])));
    window.shows("m");
}

#[test]
fn a_file_that_a_pack_links_to_is_followed() {
    let scratch = Scratch::new();
    scratch.write("elsewhere/map.xml", corridor("")).write("m/items.xml", "<items/>");
    std::os::unix::fs::symlink("../elsewhere/map.xml", scratch.path("m/dungeon.xml")).unwrap();
    let window = Window::open(&scratch, "play m --freeze");
    scratch.write("elsewhere/map.xml", corridor(&stack(1, 3, "ne", &["ITEM002"])));
    window.shows("m");
}
