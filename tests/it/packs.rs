//! The registry, and packs laid over each other, as modders really save them.

use crate::packs_to_try::{LIME, SPRITES, corridor, is_lime, items, stack};
use crate::support::{Scratch, sample};
use image::{Rgba, RgbaImage};
use serde_json::{Value, json};

fn item(scratch: &Scratch, arguments: &str, id: &str) -> Value {
    let listed = scratch.run(&format!("items {arguments} --json")).exits(0).json();
    listed.as_array().unwrap().iter().find(|item| item["id"] == id).cloned().unwrap_or_default()
}

#[test]
fn the_built_in_items_have_their_permanent_ids() {
    let listed = Scratch::new().run("items --json").exits(0).json();
    let listed = listed.as_array().unwrap();
    assert!(
        (1..=185)
            .map(|number| json!(format!("ITEM{number:03}")))
            .eq(listed.iter().map(|it| it["id"].clone()))
    );
    assert_eq!(
        [&listed[0]["name"], &listed[0]["floor_image"], &listed[2]["name"]],
        ["EYE OF TIME", "00W_Ring.png", "TORCH"]
    );
    let runs = listed.chunk_by(|a, b| a["category"] == b["category"]);
    let runs: Vec<_> = runs.map(|run| (run[0]["category"].as_str().unwrap(), run.len())).collect();
    assert_eq!(
        runs,
        [
            ("Weapon", 46),
            ("Armor", 58),
            ("Scroll", 1),
            ("Potion", 21),
            ("Container", 1),
            ("Misc", 58)
        ]
    );
}

#[test]
fn a_mod_keeps_the_fields_that_it_leaves_out_and_an_empty_element_clears_one() {
    let scratch = Scratch::new();
    scratch.write("a/items.xml", items("ITEM003", "<category>Misc</category><light/>"));
    scratch.write("b/items.xml", items("ITEM003", "<floor_image>apple.png</floor_image>"));
    scratch.write("c/texts.xml", r#"<texts><text id="ITEM003">FACKEL</text></texts>"#);
    let torch = item(&scratch, "a --mod b --mod c", "ITEM003");
    let fields = ["name", "category", "floor_image", "weight", "light", "pack"]
        .map(|name| torch[name].clone());
    assert_eq!(json!(fields), json!(["FACKEL", "Misc", "apple.png", 1100, 0, "b"]));
    assert_eq!(item(&scratch, "a", "ITEM004")["pack"], "built-in");
}

#[test]
fn one_png_repaints_a_built_in_item_and_the_later_mod_wins() {
    let scratch = Scratch::new();
    scratch.write("d/dungeon.xml", corridor(&stack(1, 3, "nw", &["ITEM001"])));
    scratch
        .write_png(&format!("lime/{SPRITES}/00W_Ring.png"), &RgbaImage::from_pixel(20, 20, LIME));
    scratch.write_png(
        &format!("red/{SPRITES}/00W_Ring.png"),
        &RgbaImage::from_pixel(20, 20, Rgba([255, 0, 0, 255])),
    );
    assert_eq!(scratch.frame("d --mod red --mod lime")[(62, 160)], LIME);
    assert_eq!(scratch.frame("d --mod lime --mod red")[(62, 160)], Rgba([255, 0, 0, 255]));
}

#[test]
fn files_as_people_save_them_give_the_same_items() {
    let xml = |declaration: &str| {
        format!(
            "{declaration}<texts>\r\n<!-- é -->\r\n<text id=' ITEM001 '>\r\n  &#xC9;p<![CDATA[é]]>e &amp; co\r\n</text></texts>"
        )
    };
    let utf16 = |text: String| {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let latin1 = |text: String| text.chars().map(|character| character as u8).collect();
    let files: [Vec<u8>; 6] = [
        xml("").into(),
        xml("\u{feff}").into(),
        xml("\u{feff}\u{feff}").into(),
        utf16(xml(r#"<?xml version="1.0" encoding="UTF-16"?>"#)),
        utf16(xml(r#"<?xml version="1.0" encoding="utf-8"?>"#)),
        latin1(xml(r#"<?xml version="1.0" encoding="ISO-8859-1"?>"#)),
    ];
    for bytes in files {
        assert_eq!(
            item(Scratch::new().write("m/texts.xml", bytes), "m", "ITEM001")["name"],
            "Épée & co"
        );
    }
    Scratch::new()
        .write("m/texts.xml", latin1(xml("")))
        .run("items m")
        .exits(2)
        .says("texts.xml:2")
        .says("encoding");
}

#[test]
fn spellings_and_paths_are_forgiven_with_a_warning_where_they_would_not_travel() {
    let scratch = Scratch::new();
    let fields = r"<floor_image> Mine\SHIELD.png </floor_image><category>ARMOUR</category>";
    scratch.write("mon mod é/items.xml", items("ITEM001", fields));
    scratch.write(
        "mon mod é/dungeon.xml",
        corridor(&stack(1, 3, "NW", &["ITEM001"])).replace("north", "North"),
    );
    scratch.write_png(
        &format!("mon mod é/{SPRITES}/mine/Shield.PNG"),
        &RgbaImage::from_pixel(20, 20, LIME),
    );
    let output = scratch.command(&["render", "mon mod é", "-o", "f.png"]).output().unwrap();
    crate::support::Ran::from(output)
        .exits(0)
        .says("has a backslash")
        .says("differs in letter case");
    assert_eq!(scratch.read_png("f.png")[(62, 160)], LIME);
}

#[test]
fn partial_alpha_blends_and_magenta_is_clear_only_without_other_transparency() {
    let shown = |left: [u8; 4], right: [u8; 4]| {
        let sprite = RgbaImage::from_fn(40, 20, |x, _| Rgba(if x < 20 { left } else { right }));
        Scratch::with_box(&sprite, &corridor(&stack(1, 3, "nw", &["BOX"]))).frame("m")[(50, 160)].0
    };
    let (magenta, ground) = ([255, 0, 255, 255], shown([0; 4], LIME.0));
    assert_eq!(shown(magenta, LIME.0), ground);
    assert_eq!(shown(magenta, [0; 4]), magenta);
    let fifth = |channel: u8| ((255 * 51 + u32::from(channel) * 204 + 127) / 255) as u8;
    assert_eq!(
        shown([255, 255, 255, 51], LIME.0),
        [fifth(ground[0]), fifth(ground[1]), fifth(ground[2]), 255]
    );
}

#[test]
fn a_wall_set_is_two_flat_pictures() {
    let scratch =
        Scratch::with_lime_box(&corridor("").replace("<level", r#"<level walls="Hedge""#));
    scratch
        .write_png("m/gfx/3DView/wall_sets/hedge/wall.png", &RgbaImage::from_pixel(3, 500, LIME));
    scratch.write_png(
        "m/gfx/3DView/wall_sets/hedge/ground.png",
        &RgbaImage::from_pixel(50, 7, Rgba([0, 0, 200, 255])),
    );
    scratch.run("check m").exits(0).says("0 warnings");
    let frame = scratch.frame("m --at 0,1,1,north");
    // The wall ahead is at depth 3, which is 6.5% darker; the ground at row 166 is at full brightness.
    assert_eq!([frame[(112, 100)].0, frame[(112, 166)].0], [[0, 238, 0, 255], [0, 0, 200, 255]]);
}

/// A mod with an item for each PNG of a folder of samples, and an ISO-8859-1 text.
pub fn mod_of_samples(folder: &str) -> (Scratch, usize) {
    let (scratch, mut xml, mut count) = (Scratch::new(), String::new(), 0);
    let mut paths: Vec<_> =
        std::fs::read_dir(sample(folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|it| it == "png")) {
        scratch.write(&format!("m/{SPRITES}/{count}.png"), std::fs::read(path).unwrap());
        xml += &format!(
            r#"<item name="S{count}"><category>Misc</category><floor_image>{count}.png</floor_image></item>"#
        );
        count += 1;
    }
    let things = stack(1, 3, "nw", &["S0", "S20"]) + &stack(1, 2, "se", &["S33"]);
    scratch
        .write("m/items.xml", format!("<items>{xml}</items>"))
        .write("m/dungeon.xml", corridor(&things));
    let texts = b"<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><texts><text id=\"The cellar\">Cave \xE0 vin</text></texts>";
    scratch.write("m/texts.xml", texts);
    (scratch, count)
}

#[test]
#[ignore = "needs the samples"]
fn every_valid_png_loads_as_a_sprite() {
    let (scratch, count) = mod_of_samples("pngsuite");
    assert_eq!(count, 161);
    assert_eq!(scratch.run("check m --json").exits(0).json()["items"], 185 + 161);
    scratch.run("items m --sheet sheet.png").exits(0);
}

#[test]
fn the_sheet_shows_a_mods_item_at_the_nearest_and_the_farthest_row() {
    let scratch = Scratch::with_lime_box(&corridor(""));
    scratch.run("items m --sheet sheet.png").exits(0);
    let sheet = scratch.read_png("sheet.png");
    let count = |green| sheet.pixels().filter(|pixel| pixel.0 == [0, green, 0, 255]).count();
    assert_eq!([count(255), count(89)], [40 * 20, 13 * 6]);
}

#[test]
fn the_showroom_starts_at_a_mods_items_and_holds_all_of_the_built_in_ones() {
    let scratch = Scratch::with_lime_box(&corridor(""));
    let shown = scratch.run("render m --showroom -o f.png --json").exits(0).json();
    assert_eq!([&shown["objects"][0]["item"], &shown["message"]], ["BOX", "BOX (BOX)"]);
    assert!(is_lime(&scratch.read_png("f.png")[(62, 160)]));
    scratch.run("render --showroom --at 0,11,2,north -o f.png --json").exits(0).says("ITEM180");
}
