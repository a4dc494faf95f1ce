//! The real window on real keyboard layouts. Keys are sent by their X codes, which are positions.

use crate::display::{Display, Window};
use crate::support::Scratch;
use image::RgbaImage;

const CTRL_S: &str = "37+39";
const ERASE: &str = "26";
/// On the screen, in the editor of a new mod: its door, the floor behind it, and the torch west of it.
const DOOR: &str = "mousemove 356 280";
const BEHIND_DOOR: &str = "mousemove 356 256";
const TORCH: &str = "mousemove 332 280";

fn editor_on<'a>(scratch: &'a Scratch, layout: &str) -> Window<'a> {
    scratch.run("new m").exits(0);
    Window::open_on(Display::start(scratch).with_layout(layout), scratch, "edit m")
}

impl Window<'_> {
    /// A part of the window that no pointer or message is on, by its left edge in [`Window::pixels`].
    fn strip(&self, left: u32) -> RgbaImage {
        image::imageops::crop_imm(&self.pixels(), left, 20, 60, 130).to_image()
    }

    /// Waits for something to change the strip.
    #[track_caller]
    fn changes(&self, left: u32, line: &str) {
        let mut before = RgbaImage::default();
        self.until("it is at rest", || {
            std::thread::sleep(std::time::Duration::from_millis(150));
            std::mem::replace(&mut before, self.strip(left)) == before
        });
        self.send(line);
        self.until(&format!("'{line}' shows"), || self.strip(left) != before);
    }

    fn save_changes(&self) {
        self.is_titled("^[*]m");
        self.keys(CTRL_S);
        self.is_titled("^m");
    }
}

const MAP: u32 = 108;
const PALETTE: u32 = 0;

#[test]
fn the_editors_shortcuts_work_on_us_german_and_russian_keyboards() {
    for (layout, undo, redo, plus) in [
        ("us", "37+52", "37+29", "50+21"),
        ("de", "37+29", "37+52", "35"),
        ("ru", "37+52", "37+29", "21"),
    ] {
        let scratch = Scratch::new();
        let window = editor_on(&scratch, layout);
        window.send(&format!("key {ERASE} {DOOR} click 1 mousemove 600 500"));
        window.is_titled("^[*]m");
        window.keys(undo);
        window.is_titled("^m");
        window.keys(redo);
        window.save_changes();
        assert!(!scratch.read("m/dungeon.xml").contains("<door"), "{layout}");
        for key in [plus, "86", "82"] {
            window.changes(MAP, &format!("key {key}"));
        }
    }
}

#[test]
fn alt_and_shift_count_while_they_are_held() {
    let scratch = Scratch::new();
    let window = editor_on(&scratch, "us");
    window.send(&format!("key {ERASE} {DOOR} keydown alt click 1 keyup alt {BEHIND_DOOR} click 1"));
    window.save_changes();
    assert_eq!(scratch.read("m/dungeon.xml").matches("<door").count(), 2);
    window.send(&format!(
        "key Escape {DOOR} keydown shift mousedown 1 {TORCH} mouseup 1 keyup shift key Delete"
    ));
    window.save_changes();
    let left = ["<door", "<torch"].map(|tag| scratch.read("m/dungeon.xml").matches(tag).count());
    assert_eq!(left, [1, 1]);
}

#[test]
fn no_modifier_sticks_after_its_shortcut() {
    let scratch = Scratch::new();
    let window = editor_on(&scratch, "de");
    // The letter comes up first, as it does under a real hand.
    window.send(&format!("key {ERASE} keydown 64 key 41 keyup 64 {DOOR} click 1"));
    window.save_changes();
    window.send("keydown 37 key 39 keyup 37 mousemove 150 240");
    window.changes(PALETTE, "click 5");
    window.send("keydown 37 key 41 keyup 37 mousemove 600 500");
    window.changes(PALETTE, "key 48 47 34");
}

#[test]
fn an_idle_editor_lets_the_screen_saver_start() {
    let scratch = Scratch::new();
    let window = editor_on(&scratch, "us");
    window.display.run("xset s noblank s 1").unwrap();
    let is_editor = |pixel: &image::Rgba<u8>| pixel.0 == [0xff, 0xd8, 0x48, 255];
    window.until("the map shows", || window.pixels().pixels().any(is_editor));
    window.until("the saver hides it", || !window.pixels().pixels().any(is_editor));
}

#[test]
fn a_russian_keyboard_is_told_the_latin_letters_on_its_keys() {
    let scratch = Scratch::new();
    let display = Display::start(&scratch).with_layout("ru");
    let window = Window::open_on(display, &scratch, "play --freeze");
    window.shows("");
}

#[test]
fn a_modifier_can_be_bound_and_a_key_named_by_sdls_constant() {
    let scratch = Scratch::new();
    let keys = "[keys]\nback = ['Left Alt']\nturn-left = 'SDL_SCANCODE_KP_4'";
    scratch.write("home/.config/flagstone/settings.toml", keys);
    let window = Window::open(&scratch, "play --record run.txt");
    assert!(window.quit_with("64 sleep 0.5 key 83 sleep 0.5 key Escape Up Return").success());
    let actions: Vec<_> = scratch.read("run.txt").lines().skip(3).map(String::from).collect();
    assert!(
        actions.contains(&"back".into()) && actions.contains(&"turn left".into()),
        "{actions:?}"
    );
}
