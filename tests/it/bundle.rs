//! `flagstone bundle` and `flagstone digest`. tests/web plays the pages in a browser.

use crate::support::{Scratch, project, sample};
use image::{Rgba, RgbaImage};

const APPLE: &str = "gfx/3DView/items_floor/apple.png";

fn two_packs() -> Scratch {
    let scratch = Scratch::new();
    scratch.run("new a").exits(0);
    scratch.write("a/pack.xml", r#"<pack title="First"/>"#).write("a/README.txt", "Thanks");
    scratch.write("a/texts.de.xml", r#"<texts><text id="UI_NORTH">Nord</text></texts>"#);
    scratch
        .write("a/notes.txt", "Private")
        .write("b/pack.xml", r#"<pack><requires pack="First"/></pack>"#);
    let items = r#"<item name="ITEM003"><light>0</light></item><item name="NEW" like="ITEM011"><name>NEW</name></item>"#;
    scratch.write("b/items.xml", format!("<items>{items}</items>"));
    scratch.write("b/creatures.xml", r#"<creatures><creature name="OLD_HERMIT"><behaviour>wander</behaviour></creature></creatures>"#);
    scratch.write("b/sounds/bump.wav", std::fs::read(project("data/sounds/button.wav")).unwrap());
    for (pack, red) in [("a", 10), ("b", 200)] {
        scratch.write_png(
            &format!("{pack}/{APPLE}"),
            &RgbaImage::from_pixel(9, 9, Rgba([red, 0, 0, 255])),
        );
    }
    scratch
}

#[test]
fn a_zip_plays_as_the_pack_with_its_mods_does() {
    let scratch = two_packs();
    scratch.run("bundle a --mod b -o all.zip").exits(0);
    scratch.write("run.txt", "forward 9; turn left; forward 9");
    for command in ["digest --replay run.txt --language de", "digest", "texts --json"] {
        let [apart, together] = ["a --mod b", "all.zip"]
            .map(|it| scratch.run(&format!("{command} {it}")).exits(0).stdout);
        assert!(apart == together && apart.len() > 500, "{command}");
    }
    assert_eq!(scratch.run("check all.zip").exits(0).stderr, "");
    assert_eq!(
        scratch.run("items all.zip").stdout.matches("all.zip").count(),
        3,
        "it has only what changed"
    );
    let bytes = std::fs::read(scratch.path("all.zip")).unwrap();
    let has = |name: &str| bytes.windows(name.len()).any(|it| it == name.as_bytes());
    assert!(has("README.txt") && !has("notes.txt"));
    scratch.run("bundle a --mod b -o all.zip").exits(0);
    assert!(bytes == std::fs::read(scratch.path("all.zip")).unwrap());
}

#[test]
fn a_digest_tells_a_changed_picture_and_a_changed_sound() {
    let scratch = two_packs();
    let digest = |packs: &str| {
        let lines = scratch
            .write("run.txt", "forward 9")
            .run(&format!("digest --replay run.txt {packs}"))
            .exits(0)
            .stdout;
        ["pose", "sound"]
            .map(|kind| String::from_iter(lines.lines().filter(|it| it.starts_with(kind))))
    };
    scratch
        .write("loud/sounds/bump.wav", std::fs::read(project("data/sounds/button.wav")).unwrap());
    scratch.write_png(
        "red/gfx/screen/frame.png",
        &RgbaImage::from_pixel(320, 200, Rgba([99, 0, 0, 255])),
    );
    let [plain, loud, red] = ["a", "a --mod loud", "a --mod red"].map(digest);
    assert!(plain[0] == loud[0] && plain[1] != loud[1] && plain[0] != red[0] && plain[1] == red[1]);
}

#[test]
fn what_cannot_be_bundled_is_refused_and_writes_nothing() {
    let scratch = two_packs();
    scratch
        .write("bad/items.xml", "<items><item>")
        .write("mine.html", "<p>Mine")
        .write("old.wasm", b"\0asm");
    scratch.run("bundle a -o a.zip").exits(0);
    let before = scratch.files("");
    for (line, words) in [
        ("bad -o out.zip", "bad/items.xml"),
        ("bad -o out.html", "bad/items.xml"),
        ("a -o out.exe", ".html or .zip"),
        ("a -o mine.html", "would replace mine.html"),
        ("a.zip -o a.zip", "is an input"),
        ("-o out.zip", "no pack"),
        ("a -o out.html --player old.wasm", "tools/web"),
    ] {
        scratch.run(&format!("bundle {line}")).exits(2).says(words);
    }
    assert!(scratch.files("") == before);
}

#[test]
#[ignore = "needs the samples"]
fn the_originals_art_is_warned_of() {
    let scratch = Scratch::new();
    for (kind, name) in [("dungeon", "DUNGEON"), ("graphics", "GRAPHICS")] {
        scratch.write(
            &format!("dm/{name}.DAT"),
            std::fs::read(sample(&format!("{kind}-dat/dm-pc34.dat"))).unwrap(),
        );
    }
    scratch.run("bundle dm -o dm.zip").exits(0).says("art from the original game");
    scratch.run("bundle dm.zip -o again.zip").exits(0).says("art from the original game");
    assert_eq!(scratch.run("bundle dm --own-art -o dm.zip").exits(0).stderr, "");
}
