//! What items.xml can say beyond a picture: copies, tints, series, light, behaviour, and their faults.

use crate::packs_to_try::{LIME, SPRITES, corridor, is_lime, stack, viewport};
use crate::support::Scratch;
use image::{Rgba, RgbaImage};
use serde_json::json;

/// BOX is a lime box at the party's feet, with these fields besides, and these other items.
fn with_fields(fields: &str, others: &str) -> Scratch {
    let scratch = Scratch::with_lime_box(&corridor(&stack(1, 3, "nw", &["BOX"])));
    let sprite =
        if fields.contains("<floor_image") { "" } else { "<floor_image>box.png</floor_image>" };
    let first = format!("<item name='BOX'><category>Misc</category>{sprite}{fields}</item>");
    scratch.write("m/items.xml", format!("<items>\n{first}\n{others}\n</items>"));
    scratch
}

fn in_the_dark(scratch: Scratch) -> Scratch {
    scratch.write(
        "m/dungeon.xml",
        scratch.read("m/dungeon.xml").replace("<level ", "<level light='0' "),
    );
    scratch
}

fn count(frame: &RgbaImage, colour: Rgba<u8>) -> usize {
    viewport(frame).pixels().filter(|&&pixel| pixel == colour).count()
}

#[test]
fn a_copy_has_its_originals_fields_until_it_gives_its_own() {
    let others = "<item name='LATE' like='EARLY'><weight>7</weight><use verb='Pour' becomes='none'/></item>\
                  <category name='Reagent'/>\
                  <item name='EARLY' like='BOX'><name>SALT</name><category>reagent</category><hidden/></item>";
    let scratch =
        with_fields("<weight>5</weight><tint>#8cf</tint><use on='wall'/><use with='BOX'/>", others);
    let listed = scratch.run("items m --json").exits(0).json();
    let [late, early] = [&listed[186], &listed[187]];
    let fields = |item: &serde_json::Value| {
        json!(["name", "category", "weight", "tint", "hidden"].map(|it| &item[it]))
    };
    assert_eq!(fields(early), json!(["SALT", "Reagent", 5, "#88ccff", true]));
    assert_eq!(fields(late), json!(["SALT", "Reagent", 7, "#88ccff", false]));
    assert_eq!([early, late].map(|it| it["uses"].as_array().unwrap().len()), [2, 1]);
    assert_eq!(
        (&early["uses"][1]["with"], &late["uses"][0]["becomes"]),
        (&json!("BOX"), &json!("none"))
    );
}

#[test]
fn a_mod_that_took_a_later_built_in_id_keeps_its_own_item() {
    let own =
        "<item name='ITEM182'><category>Misc</category><floor_image>apple.png</floor_image></item>";
    let listed = with_fields("", own).run("items m --json").exits(0).json();
    assert_eq!(
        json!([listed[181]["light"], listed[181]["after"], listed[181]["weight"]]),
        json!([0, null, 0])
    );
}

#[test]
fn each_bad_definition_is_an_error_at_its_place() {
    let cases = [
        (
            "",
            "<item name='A' like='B'/><item name='B' like='A'/>",
            3,
            "a circle of 'like': A is like B is like A",
        ),
        ("", "<item name='A' like='A'/>", 3, "a circle of 'like'"),
        ("", "<item name='A' like='BOXX'/>", 3, "unknown item 'BOXX': did you mean 'BOX'?"),
        ("", "<item name='A' like='AXE'/>", 3, "did you mean 'ITEM019'?"),
        ("<use becomes='nothing'/>", "", 2, "'none' to use this one up"),
        ("<use becomes='BOXX'/>", "", 2, "unknown item 'BOXX'"),
        ("<use><item ref='APPLE'/></use>", "", 2, "did you mean 'ITEM157'?"),
        (
            "<use with='ITEM157'/>",
            "<item name='ITEM157'><use with='BOX'/></item>",
            3,
            "two recipes for one pair",
        ),
        ("<use with='BOX'/><use with='BOX'/>", "", 2, "two recipes for one pair"),
        (
            "<after ticks='0' becomes='A'/>",
            "<item name='A' like='BOX'><after ticks='0' becomes='BOX'/></item>",
            3,
            "into each other at once",
        ),
        ("<use effect='speed'/>", "", 2, "needs 'ticks'"),
        ("<effect>sped</effect>", "", 2, "did you mean 'speed'?"),
        ("<tint>blue</tint>", "", 2, "not a colour"),
        ("<icon>../../../../x.png</icon>", "", 2, "leaves the pack"),
    ];
    for (fields, others, line, words) in cases {
        let found = with_fields(fields, others).run("check m --json").exits(1).json();
        let is_it = |it: &serde_json::Value| {
            it["line"] == line && it["message"].as_str().unwrap().contains(words)
        };
        assert!(found["diagnostics"].as_array().unwrap().iter().any(is_it), "{words}: {found}");
    }
    with_fields("<light radius='4'/><charges/>", "")
        .run("check m")
        .says("<light>4</light>")
        .says("attribute of <use>");
    with_fields("<use on='fountian'/>", "")
        .run("check m")
        .exits(0)
        .says("did you mean 'fountain'?");
    with_fields("<use><open x='1' y='2'/></use>", "").run("check m").exits(0).says("leads nowhere");
}

#[test]
fn a_long_chain_of_copies_loads() {
    let copy = |number: u32| format!("<item name='N{number}' like='N{}'/>", number + 1);
    let chain: String = (0..20_000).map(copy).collect();
    with_fields("", &format!("{chain}<item name='N20000' like='BOX'/>"))
        .run("check m")
        .exits(0)
        .says("0 warnings");
}

#[test]
fn check_knows_the_ways_that_items_open() {
    let is_reached = |fields: &str, way: &str| {
        let scratch = with_fields(fields, "");
        scratch.write("m/dungeon.xml", corridor(&format!("{}{way}", stack(1, 3, "nw", &["BOX"]))));
        !scratch.run("check m").exits(0).stdout.contains("cannot be reached")
    };
    let door = "<door x='1' y='2' opens='remote' strength='5'/>";
    let locked =
        format!("{door}<lock x='0' y='3' side='east' key='iron'><open x='1' y='2'/></lock>");
    assert!(!is_reached("<force>4</force>", &locked) && is_reached("<force>5</force>", door));
    assert!(is_reached("<use><open x='1' y='2'/></use>", door));
    assert!(is_reached("<after ticks='9' becomes='ITEM137'/>", &locked));
    assert!(!is_reached("<use with='ITEM157' becomes='ITEM137'/>", &locked));
}

#[test]
fn a_tint_multiplies_the_colours() {
    assert_eq!(
        count(&with_fields("<tint>#ff80ff</tint>", "").frame("m"), Rgba([0, 128, 0, 255])),
        40 * 20
    );
}

#[test]
fn a_scaled_and_cropped_picture_stands_where_a_plain_one_does_and_shows_its_detail() {
    let plain = with_fields("", "").frame("m");
    let scratch = with_fields("<floor_image scale='4' crop='true'>box.png</floor_image>", "");
    let red = Rgba([255, 0, 0, 255]);
    let paint = |speck| {
        let inside = |x, y| (8..168).contains(&x) && (3..83).contains(&y);
        let image = RgbaImage::from_fn(200, 100, |x, y| match () {
            () if (x, y) == (50, 50) => speck,
            () if inside(x, y) => LIME,
            () => Rgba([0; 4]),
        });
        scratch.write_png(&format!("m/{SPRITES}/box.png"), &image)
    };
    assert!(viewport(&paint(LIME).frame("m")) == viewport(&plain));
    assert_eq!(count(&paint(red).frame("m --scale 4"), red), 1);
    scratch.run("check m").exits(0).says("0 warnings");
}

#[test]
fn a_numbered_series_animates_unless_another_item_names_the_frame() {
    let blue = Rgba([0, 0, 255, 255]);
    let blue_at = |fields, others, ticks: [u32; 4]| {
        let scratch = with_fields(fields, others);
        scratch.write_png(&format!("m/{SPRITES}/box-2.png"), &RgbaImage::from_pixel(40, 20, blue));
        scratch.run("check m").exits(0).says("0 warnings");
        ticks.map(|tick| count(&scratch.frame(&format!("m --tick {tick}")), blue) > 0)
    };
    assert_eq!(blue_at("", "", [7, 8, 15, 16]), [false, true, true, false]);
    assert_eq!(
        blue_at("<floor_image ticks='3'>box.png</floor_image>", "", [2, 3, 5, 6]),
        [false, true, true, false]
    );
    let other = "<item name='B' like='BOX'><floor_image>box-2.png</floor_image></item>";
    assert_eq!(blue_at("", other, [7, 8, 15, 16]), [false; 4]);
}

#[test]
fn in_the_dark_a_glow_shows_only_itself_and_a_light_has_its_colour() {
    let view = |fields| viewport(&in_the_dark(with_fields(fields, "")).frame("m"));
    assert!(!view("").pixels().any(is_lime));
    let glowing = view("<glow/>");
    assert_eq!(glowing.pixels().filter(|pixel| pixel[1] > 8).count(), 40 * 20);
    let wall = |fields| view(fields)[(10, 60)].0.map(u32::from);
    let ([red, _, blue, _], [flame_red, _, flame_blue, _]) =
        (wall("<light colour='#00f'>4</light>"), wall("<light>4</light>"));
    assert!(blue > 2 * red && flame_red > flame_blue);
    let scratch = in_the_dark(with_fields("<effect>night-sight</effect>", ""));
    assert!(viewport(&scratch.write("r.txt", "take").frame("m --replay r.txt"))[(10, 60)][0] > 40);
}

#[test]
fn an_icon_shows_in_the_hand_only() {
    let (scratch, blue) = (with_fields("<icon>mark.png</icon>", ""), Rgba([0, 0, 255, 255]));
    scratch.write_png(&format!("m/{SPRITES}/mark.png"), &RgbaImage::from_pixel(9, 9, blue));
    let blues = |frame: RgbaImage| frame.pixels().filter(|&&pixel| pixel == blue).count();
    assert_eq!(
        [
            blues(scratch.frame("m")),
            blues(scratch.write("r.txt", "take").frame("m --replay r.txt"))
        ],
        [0, 81]
    );
    scratch.run("check m").exits(0).says("0 warnings");
}

#[test]
fn qa_names_a_changed_tint_and_a_changed_use() {
    let scratch = with_fields("<use becomes='ITEM157'/>", "");
    scratch.write(
        "refs/scenes.toml",
        "[[scene]]\nname = 'start'\n[[scene]]\nname = 'used'\nactions = 'take; apply'\n",
    );
    scratch.run("qa record m --refs refs").exits(0);
    scratch.write(
        "m/items.xml",
        scratch.read("m/items.xml").replace("157'/>", "159'/><tint>#888</tint>"),
    );
    let ran = scratch.run("qa test m --refs refs").exits(1);
    ran.says("tint changed from nothing to \"#888888\"")
        .says(r#"uses changed from <use becomes="ITEM157"/>"#);
}

#[test]
fn every_built_in_item_has_its_own_description_which_look_shows_with_its_weight() {
    let scratch = Scratch::new();
    let listed = scratch.run("items --json").exits(0).json();
    let lines = listed.as_array().unwrap().iter().map(|item| item["description"].as_str().unwrap());
    assert_eq!(std::collections::BTreeSet::from_iter(lines).len(), 185);
    let ran = scratch
        .write("r.txt", "take near-right; look")
        .run("render --replay r.txt -o f.png --json");
    let weight = &listed[156]["weight"];
    ran.says(&format!("APPLE ({weight} g). Red, crisp"));
}

#[test]
fn the_flask_fills_only_where_the_dungeon_opts_in_and_only_the_lamp_burns_down() {
    let scratch = Scratch::new();
    let hand = |opt_in: &str, id: &str, script: &str| {
        let things =
            stack(1, 3, "nw", &[id]) + "<ornament x='0' y='3' side='east' image='fountain'/>";
        scratch.write(
            "m/dungeon.xml",
            corridor(&things).replace("<dungeon", &format!("<dungeon {opt_in}")),
        );
        let ran = scratch
            .write("r.txt", format!("take; {script}"))
            .run("render m --replay r.txt -o f.png --json");
        ran.exits(0).json()["hand"]["id"].clone()
    };
    assert_eq!(hand("", "ITEM126", "turn left; use"), "ITEM126");
    assert_eq!(hand("active_items='true'", "ITEM126", "turn left; use"), "ITEM121");
    assert_eq!(hand("", "ITEM181", "apply; wait 18000"), "ITEM184");
    assert_eq!(hand("active_items='true'", "ITEM003", "apply; wait 216000"), "ITEM003");
}
