//! Every attribute that a device accepts changes what a player sees, or gets a warning.

use crate::packs_to_try::{dungeon, stack};
use crate::support::Scratch;
use flagstone::{Frame, Pack, Viewer};
use image::{Rgba, RgbaImage};

const ON_WALL: &str = r#"x="1" y="2" side="south""#;
const UNDERFOOT: &str = r#"x="1" y="3""#;
/// Each time that the device works, a door in the side wall's place moves.
const LINK: &str = r#"<toggle x="2" y="3" when="always"/>"#;
const TORCH: &str = r#"<item ref="ITEM003"/>"#;

/// Its element, where it is, what it must be given, and what is inside it.
const KINDS: [(&str, &str, &str, &[&str]); 16] = [
    ("ornament", ON_WALL, r#"image="ring""#, &[]),
    ("torch", ON_WALL, "", &[]),
    ("inscription", ON_WALL, "", &["WORDS"]),
    ("alcove", ON_WALL, "", &[LINK]),
    ("holder", ON_WALL, "", &[TORCH, LINK]),
    ("dispenser", ON_WALL, "", &[TORCH, TORCH, LINK]),
    ("button", ON_WALL, "", &[LINK]),
    ("lever", ON_WALL, "", &[LINK]),
    ("lock", ON_WALL, r#"key="ITEM003""#, &[LINK]),
    ("gate", ON_WALL, r#"wants="1" image="lever""#, &[LINK]),
    ("counter", ON_WALL, r#"count="3" image="lever""#, &[LINK]),
    ("gate", UNDERFOOT, r#"wants="1""#, &[LINK]),
    ("counter", UNDERFOOT, r#"count="3" image="plate""#, &[LINK]),
    ("plate", UNDERFOOT, "", &[r#"<toggle x="2" y="3"/>"#]),
    ("message", UNDERFOOT, "", &["Words"]),
    ("ending", UNDERFOOT, "", &["Words"]),
];

/// Each is tried with all its values, of which the loader may take only some for a kind.
const ATTRIBUTES: [(&str, &[&str]); 14] = [
    ("state", &["on", "off"]),
    ("once", &["true", "false"]),
    ("spent", &["true"]),
    ("secret", &["true"]),
    ("when_shown", &["true"]),
    ("after", &["cycle"]),
    ("after", &["vanish"]),
    ("image", &["grate"]),
    ("item", &["ITEM011"]),
    ("hand", &["empty"]),
    ("uses_key", &["false"]),
    ("by", &["items"]),
    ("weight", &["90000"]),
    ("facing", &["east"]),
];

/// Uses the wall with a full and an empty hand, treads on the floor, and sends signals to both.
const TRIAL: &str = "take; use; use; stow; use; stow; use; take; use; use; stow; slot 1; use; drop; back; forward; \
    turn left; use; use; turn right; turn left; use; turn right; turn left; use; turn right; back; forward";

/// The device in front of a banner, behind it, and behind an alcove.
fn maps(device: &str) -> [String; 3] {
    let banner = format!(r#"<ornament {ON_WALL} image="banner"/>"#);
    let signals = r#"<toggle x="1" y="2"/><toggle x="1" y="3"/>"#;
    let rest = format!(
        r#"<door x="2" y="3" opens="remote" axis="east-west"/>{}<button x="0" y="3" side="east">{signals}</button>"#,
        stack(1, 3, "nw", &["ITEM003", "ITEM003"]),
    );
    [
        format!("{banner}{device}"),
        format!("{device}{banner}"),
        format!("{device}<alcove {ON_WALL}/>"),
    ]
    .map(|things| dungeon("### ### ### #.. #.#", &format!("{things}{rest}")))
}

/// The screen after each action of the trial, and the door's state then.
fn seen(map: &str) -> impl Iterator<Item = (Frame, bool)> + use<> {
    let pack = Pack::from_memory(&[("dungeon.xml", map.as_bytes())]).unwrap();
    let mut viewer = Viewer::new(&pack, pack.start()).unwrap();
    let look = move |action: &str| {
        let mut frame = Frame::new(1).unwrap();
        viewer.replay(action.as_bytes()).unwrap();
        viewer.draw(&mut frame);
        let mut beyond = viewer.clone();
        beyond.replay(b"right").unwrap();
        (frame, beyond.pose().cell.x == 2)
    };
    std::iter::once("").chain(TRIAL.split(';')).map(look)
}

#[test]
fn every_attribute_of_every_kind_has_an_effect_or_a_warning() {
    let (scratch, mut idle) = (Scratch::new(), Vec::new());
    for (tag, place, needs, inside) in KINDS {
        let device =
            |more: &str| format!("<{tag} {place} {needs} {more}>{}</{tag}>", inside.concat());
        let plain = maps(&device("")).map(|map| seen(&map).collect::<Vec<_>>());
        for (name, values) in ATTRIBUTES.into_iter().filter(|(name, _)| !needs.contains(name)) {
            let tried: Vec<_> =
                values.iter().map(|it| maps(&device(&format!(r#"{name}="{it}""#)))).collect();
            let has_effect = |maps: &[String; 3]| {
                maps.iter()
                    .zip(&plain)
                    .any(|(map, plain)| seen(map).zip(plain).any(|(a, b)| a != *b))
            };
            let has_warning = |maps: &[String; 3]| {
                let checked = scratch.write("m/dungeon.xml", &maps[0]).run("check m").exits(0);
                checked.stdout.contains(&format!("'{name}'"))
            };
            if !tried.iter().any(has_warning) && !tried.iter().any(has_effect) {
                idle.push(format!("<{tag} {place} {name}={values:?}>"));
            }
        }
    }
    assert!(idle.is_empty(), "{idle:#?}");
}

#[test]
fn settings_that_cancel_each_other_are_warned_of() {
    let plate = |more: &str, link: &str| format!("<plate {UNDERFOOT} {more}>{link}</plate>");
    for (device, name) in [
        (plate(r#"by="party" weight="5""#, LINK), "weight"),
        (plate(r#"by="items" facing="east""#, LINK), "facing"),
        (plate(r#"by="party-without""#, LINK), "by"),
        (plate("", r#"<open x="2" y="3" input="2"/>"#), "input"),
        (plate("", r#"<open x="2" y="3" side="east"/>"#), "side"),
        (plate("", r#"<hold x="2" y="3" when="off"/>"#), "when"),
        (format!(r#"<button {ON_WALL}><open x="2" y="3" when="off"/></button>"#), "when"),
        (format!(r#"<button {ON_WALL} hand="any" item="ITEM003">{LINK}</button>"#), "item"),
        (format!(r#"<counter {UNDERFOOT} count="0">{LINK}</counter>"#), "count"),
        (format!(r#"<torch {ON_WALL} state="off"/>"#), "state"),
    ] {
        let scratch = Scratch::new();
        scratch.write("m/dungeon.xml", &maps(&device)[0]);
        scratch.run("check m").exits(0).says(&format!("'{name}' has no effect"));
    }
}

#[test]
fn whatever_is_on_shows_its_on_picture_which_is_not_called_unused() {
    for (device, folder) in [
        (format!(r#"<gate {ON_WALL} image="lamp" wants="1">{LINK}</gate>"#), "ornaments"),
        (format!(r#"<counter {ON_WALL} image="lamp" count="1">{LINK}</counter>"#), "ornaments"),
        (format!(r#"<alcove {ON_WALL} image="lamp">{TORCH}</alcove>"#), "ornaments"),
        (format!(r#"<gate {UNDERFOOT} image="lamp" wants="1">{LINK}</gate>"#), "ground"),
    ] {
        let scratch = Scratch::new();
        for (name, colour) in [("lamp", [0, 0, 255, 255]), ("lamp_on", [0, 255, 0, 255])] {
            let picture = RgbaImage::from_pixel(8, 8, Rgba(colour));
            scratch.write_png(&format!("m/gfx/3DView/{folder}/{name}.png"), &picture);
        }
        scratch
            .write("m/dungeon.xml", &maps(&device)[0])
            .write("r.txt", "turn left; use; turn right");
        assert!(!scratch.run("check m").exits(0).stdout.contains("unused"), "{device}");
        assert!(
            scratch.frame("m --replay r.txt").pixels().any(crate::packs_to_try::is_lime),
            "{device}"
        );
    }
}
