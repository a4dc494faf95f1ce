//! ZIP files, manifests, and mods that meet.

use crate::packs_to_try::{corridor, items, stack};
use crate::support::Scratch;
use std::io::{Cursor, Write};
use std::process::Command;

fn lime_box() -> Scratch {
    Scratch::with_lime_box(&corridor(&stack(1, 3, "nw", &["BOX"])))
}

/// With Info-ZIP, which shares no code with our reader.
fn zip(scratch: &Scratch, folder: &str, arguments: &str) {
    let mut zip = Command::new("zip");
    zip.arg("-qr").args(arguments.split(' ')).current_dir(scratch.path(folder));
    assert!(zip.status().expect("tools/test installs zip").success());
}

fn archive_of(names: &[&str]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for name in names {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(b"<texts><text id='UI_NORTH'>Up</text></texts>").unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_zip_is_the_pack_that_it_holds_with_or_without_a_top_folder() {
    let scratch = lime_box();
    scratch.write("README.txt", "Hello").write("__MACOSX/m/._items.xml", "junk");
    zip(&scratch, "", "top.zip m README.txt __MACOSX");
    zip(&scratch, "m", "-0 ../flat.ZIP .");
    let expected = scratch.frame("m");
    assert!(scratch.frame("top.zip") == expected && scratch.frame("--mod flat.ZIP") == expected);
    scratch.run("check top.zip").exits(0).says("0 warnings");
    scratch.run("qa record top.zip --refs refs --all-poses").exits(0);
    scratch.run("qa test top.zip --refs refs").exits(0);
    scratch.write("m/items.xml", items("BOX", "<weight>heavy</weight>"));
    zip(&scratch, "", "top.zip m");
    scratch.run("check top.zip").exits(1).says("top.zip/items.xml:3:9");
}

#[test]
fn a_bad_archive_is_an_error_that_names_it_and_the_cause() {
    let good = archive_of(&["texts.xml"]);
    let changed = |at: usize, bytes: &[u8]| {
        let mut archive = good.clone();
        archive[at..at + bytes.len()].copy_from_slice(bytes);
        archive
    };
    let listing = good.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    let cases = [
        (good[..good.len() - 9].to_vec(), "damaged"),
        (Vec::new(), "damaged"),
        (changed(45, b"\xff\xff"), "cannot unpack 'texts.xml'"),
        (changed(listing + 24, &(600u32 << 20).to_le_bytes()), "limit of 512 MiB"),
        (changed(listing + 24, &5u32.to_le_bytes()), "damaged"),
        (archive_of(&["texts.xml", "gfx/../../x.png"]), "reaches outside"),
        (archive_of(&["/texts.xml"]), "reaches outside"),
        (archive_of(&["..\\texts.xml"]), "reaches outside"),
        (archive_of(&["a/texts.xml", "b/texts.xml"]), "several packs"),
    ];
    let scratch = Scratch::new();
    for (bytes, words) in cases {
        scratch.write("p.zip", bytes).run("check p.zip").exits(1).says("p.zip").says(words);
    }
    zip(scratch.link("m/texts.xml", "../p.zip"), "", "--symlinks link.zip m");
    scratch.run("render link.zip -o f.png").exits(2).says("it is a link");
}

#[test]
fn a_wrong_load_order_is_named_as_that_and_as_nothing_else() {
    let scratch = lime_box();
    scratch.write("m/pack.xml", "<pack title='Boxes' author='The Guild' version='1.10'/>");
    scratch.write("more/items.xml", "<items><item name='CRATE' like='BOX'/></items>");
    let requiring = |version| {
        scratch.write(
            "more/pack.xml",
            format!("<pack><requires pack='boxes' version='{version}'/></pack>"),
        )
    };
    let found = requiring("1.9").run("check m --mod more --json").exits(0).json();
    assert_eq!(
        (&found["packs"][0]["author"], &found["warnings"]),
        (&"The Guild".into(), &0.into())
    );
    scratch.run("check more --mod m").exits(1).says("the load order is wrong").says("1 error,");
    scratch.run("check more").exits(1).says("not loaded").says("1 error,");
    requiring("2").run("check m --mod more").exits(1).says("2 or later, but m is version 1.10");
}

#[test]
fn check_says_when_two_mods_define_one_thing_unless_one_requires_the_other() {
    let scratch = lime_box();
    for (path, bytes) in
        scratch.files("m").into_iter().filter(|(path, _)| !path.ends_with("dungeon.xml"))
    {
        scratch.write(&format!("n/{}", path.display()), bytes);
    }
    let ran = scratch.run("check m --mod n").exits(0).says("3 warnings");
    ran.says("two mods define the item 'BOX'").says("the text 'BOX'").says("the picture");
    scratch
        .write("n/pack.xml", "<pack><requires pack='m'/></pack>")
        .run("check m --mod n")
        .says("0 warnings");
}

#[test]
fn a_slip_for_a_command_is_not_taken_for_a_pack() {
    Scratch::new().run("chek").exits(2).says("'check'");
}

#[cfg(feature = "window")]
#[test]
fn a_pack_alone_is_played_and_the_menu_goes_on_to_the_players_dungeons() {
    let scratch = lime_box();
    scratch
        .write("n/dungeon.xml", corridor(""))
        .write("home/.local/share/flagstone/dungeons/bad.zip", "PK");
    zip(&scratch, "", "home/.local/share/flagstone/dungeons/box.zip m");
    let window = crate::display::Window::open(&scratch, "n --freeze");
    window.shows("n");
    window.keys("Escape Up Up Return Down Down Return Down Return");
    window.shows("m");
    assert!(window.quit().success());
}
