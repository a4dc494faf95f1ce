//! Props and creatures as a modder declares them: how they are drawn, listed and checked.

use crate::check::{faults, has_one_fault};
use crate::packs_to_try::{LIME, corridor, dungeon, is_lime, stack, viewport};
use crate::support::Scratch;
use image::{Rgba, RgbaImage};
use serde_json::json;

const FOLDER: &str = "m/gfx/3DView/creatures/imp";
const IMP: &str = "<creatures>\n<creature name=\"IMP\"><image>imp</image><behaviour>chase</behaviour></creature>\n</creatures>";
const BLUE: Rgba<u8> = Rgba([0, 0, 255, 255]);

/// The imp is lime, 40 wide and 50 high.
fn with_imp(dungeon: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("m/creatures.xml", IMP).write("m/dungeon.xml", dungeon);
    scratch.write_png(&format!("{FOLDER}/front.png"), &RgbaImage::from_pixel(40, 50, LIME));
    scratch
}

/// The left, top, right and bottom of the viewport's pixels of one kind.
fn bounds(frame: &RgbaImage, is_wanted: impl Fn(&Rgba<u8>) -> bool) -> Option<[u32; 4]> {
    let view = viewport(frame);
    let points = view.enumerate_pixels().filter(|(.., pixel)| is_wanted(pixel));
    points
        .map(|(x, y, _)| [x, y, x + 1, y + 1])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}

fn is_blue(pixel: &Rgba<u8>) -> bool {
    pixel[0] == 0 && pixel[1] == 0 && pixel[2] > 80
}

#[test]
fn two_fields_make_a_creature_that_is_counted_listed_and_comes() {
    let scratch = with_imp(&corridor(r#"<creature ref="IMP" x="1" y="1" facing="east"/>"#));
    let checked = scratch.run("check m --json").exits(0).json();
    assert_eq!(
        [&checked["diagnostics"], &checked["levels"][0]["creatures"]],
        [&json!([]), &json!(1)]
    );
    let at = |tick| {
        let listed =
            scratch.run(&format!("render m --tick {tick} -o f.png --json")).exits(0).json();
        json!(["creature", "x", "y", "facing"].map(|key| &listed["creatures"][0][key]))
    };
    assert_eq!([at(0), at(200)], [json!(["IMP", 1, 1, "east"]), json!(["IMP", 1, 2, "south"])]);
}

#[test]
fn it_grows_smoothly_as_it_comes_and_is_the_same_at_any_scale() {
    let scratch = with_imp(&corridor(r#"<creature ref="IMP" x="1" y="1"/>"#));
    let boxes = [0, 22, 32, 42, 60]
        .map(|tick| bounds(&scratch.frame(&format!("m --tick {tick}")), is_lime).unwrap());
    assert!(
        boxes.is_sorted_by(|far, near| near[2] - near[0] > far[2] - far[0] && near[3] > far[3]),
        "{boxes:?}"
    );
    assert!(boxes.iter().all(|it| (it[0] + it[2]).abs_diff(224) <= 1), "{boxes:?}");
    let large = bounds(&scratch.frame("m --scale 4"), is_lime).unwrap();
    assert!((0..4).all(|side| large[side].abs_diff(4 * boxes[0][side]) <= 4), "{large:?}");
}

#[test]
fn a_picture_100_high_is_as_tall_as_the_door_beside_it() {
    let scratch = Scratch::new();
    scratch.write_png("m/gfx/3DView/props/pole.png", &RgbaImage::from_pixel(2, 100, LIME));
    scratch.write_png("m/gfx/3DView/wall_sets/blue/wall.png", &RgbaImage::from_pixel(1, 1, BLUE));
    scratch.write_png(
        "m/gfx/3DView/wall_sets/blue/ground.png",
        &RgbaImage::from_pixel(1, 1, Rgba([90, 0, 0, 255])),
    );
    let map = corridor(r#"<prop x="1" y="2" image="pole"/>"#)
        .replace("<level ", r#"<level walls="blue" "#);
    let frame = scratch.write("m/dungeon.xml", map).frame("m");
    let [_, top, _, bottom] = bounds(&frame, is_lime).unwrap();
    let view = viewport(&frame);
    let walls = (0..112).map(|x| (0..136).filter(|&y| is_blue(&view[(x, y)])).count() as u32);
    // The side wall passes through the pole's depth, so one of its columns has the same rows.
    let column = walls.into_iter().position(|height| height <= bottom - top).unwrap() as u32;
    let wall_top = (0..136).find(|&y| is_blue(&view[(column, y)])).unwrap();
    assert!(column > 0 && wall_top.abs_diff(top) <= 1, "{wall_top} {top}");
}

#[test]
fn it_shows_its_side_and_its_back_and_mirrors_the_side() {
    let seen = |facing: &str| {
        let scratch =
            with_imp(&corridor(&format!(r#"<creature ref="IMP" x="1" y="1" facing="{facing}"/>"#)));
        scratch.write_png(&format!("{FOLDER}/back.png"), &RgbaImage::from_pixel(40, 50, BLUE));
        scratch.write_png(
            &format!("{FOLDER}/side.png"),
            &RgbaImage::from_fn(40, 50, |x, _| if x < 20 { BLUE } else { LIME }),
        );
        let frame = scratch.frame("m");
        [bounds(&frame, is_lime), bounds(&frame, is_blue)]
            .map(|it| it.map(|it| ((it[0] + it[2]) as i32 / 2 - 112) / 3).map(i32::signum))
    };
    assert_eq!([seen("south"), seen("north")], [[Some(0), None], [None, Some(0)]]);
    assert_eq!([seen("east"), seen("west")], [[Some(1), Some(-1)], [Some(-1), Some(1)]]);
}

#[test]
fn it_sorts_against_doors_items_and_props_at_rest_and_in_mid_turn() {
    let scratch = with_imp("");
    let item = r#"<items><item name="BOX"><name>BOX</name><category>Misc</category><floor_image>box.png</floor_image></item></items>"#;
    scratch.write("m/items.xml", item);
    for name in ["items_floor/box", "props/slab"] {
        scratch
            .write_png(&format!("m/gfx/3DView/{name}.png"), &RgbaImage::from_pixel(100, 60, BLUE));
    }
    for moment in ["", "--during turn_left --tick 1"] {
        let lime = |things: &str| {
            scratch.write(
                "m/dungeon.xml",
                dungeon(
                    "#.# #.# #.# #.#",
                    &format!(r#"<creature ref="IMP" x="1" y="1" state="asleep"/>{things}"#),
                ),
            );
            let line = format!("render m -o f.png {moment}");
            let words = Vec::from_iter(line.split_whitespace().map(|word| word.replace('_', " ")));
            assert!(
                scratch
                    .command(&Vec::from_iter(words.iter().map(String::as_str)))
                    .status()
                    .unwrap()
                    .success()
            );
            viewport(&scratch.read_png("f.png")).pixels().filter(|it| is_lime(it)).count()
        };
        let whole = lime("");
        for behind in [
            stack(1, 1, "nw", &["BOX"]),
            r#"<prop x="1" y="0" image="slab"/><door x="1" y="0"/>"#.into(),
        ] {
            assert_eq!(lime(&behind), whole, "{behind}");
        }
        for before in [stack(1, 1, "sw", &["BOX"]), r#"<prop x="1" y="2" image="slab"/>"#.into()] {
            assert!(lime(&before) < whole * 9 / 10, "{before}");
        }
        assert!(
            (whole / 4..whole * 9 / 10)
                .contains(&lime(r#"<door x="1" y="2" style="portcullis"/>"#))
        );
        assert_eq!(lime(r#"<door x="1" y="2"/>"#), 0);
    }
}

#[test]
fn the_ground_view_has_it_only_while_it_is_in_sight() {
    let on_ground_view = |things: &str| {
        let frame = with_imp(&corridor(&format!(r#"<creature ref="IMP" x="1" y="1"/>{things}"#)))
            .frame("m");
        frame.enumerate_pixels().any(|(x, _, pixel)| x > 224 && is_lime(pixel))
    };
    assert_eq!(["", r#"<door x="1" y="2"/>"#].map(on_ground_view), [true, false]);
}

#[test]
fn a_mod_changes_one_field_of_a_built_in_creature_or_copies_it() {
    let scratch = Scratch::new();
    let kinds = r#"<creatures><creature name="PET" like="CRYPT_HOUND"><behaviour>still</behaviour><say>Woof</say></creature>
        <creature name="OLD_HERMIT"><say>Hello</say></creature></creatures>"#;
    scratch.write("m/creatures.xml", kinds).write("r.txt", "use");
    for (id, words) in [("PET", "Woof"), ("OLD_HERMIT", "Hello")] {
        scratch.write("m/dungeon.xml", corridor(&format!(r#"<creature ref="{id}" x="1" y="2"/>"#)));
        assert_eq!(faults(&scratch, "m"), [""; 0]);
        assert_eq!(scratch.run("render m --replay r.txt -o f.png --json").json()["message"], words);
    }
}

#[test]
fn each_fault_of_creatures_xml_is_found() {
    let cases = [
        ("<image>imp</image>", "", "error m/creatures.xml:2", "needs an <image>"),
        (
            ">imp<",
            ">imb<",
            "error m/creatures.xml:2",
            "creatures/imb/front.png: did you mean 'imp'?",
        ),
        (">chase<", ">chose<", "error m/creatures.xml:2", "did you mean 'chase'?"),
        (
            "</image>",
            "</image><likes>ITEM157 ITM160</likes>",
            "error m/creatures.xml:2",
            "did you mean 'ITEM160'?",
        ),
        (
            "</image>",
            "</image><drops>iron</drops>",
            "error m/creatures.xml:2",
            "unknown item 'iron'",
        ),
        (
            "</image>",
            "</image><sound>celar_rat</sound>",
            "error m/creatures.xml:2",
            "did you mean 'cellar_rat'?",
        ),
        ("</image>", "</image><sight>40</sight>", "error m/creatures.xml:2", "0 to 12"),
        (
            "</image>",
            "</image><likes>iron</likes><fears>iron</fears>",
            "warning m/creatures.xml:2",
            "both likes and fears",
        ),
        (
            "\"IMP\"",
            "\"IMP\" like=\"CELAR_RAT\"",
            "error m/creatures.xml:2",
            "did you mean 'CELLAR_RAT'?",
        ),
        ("</creatures>", "", "error m/creatures.xml:", "creatures"),
    ];
    for (right, wrong, start, words) in cases {
        let scratch = with_imp(&corridor(r#"<creature ref="IMP" x="1" y="1"/>"#));
        let found = faults(scratch.write("m/creatures.xml", IMP.replace(right, wrong)), "m");
        let found = Vec::from_iter(found.iter().filter(|it| !it.contains("unused image")));
        assert!(
            matches!(found[..], [one] if one.starts_with(start) && one.contains(words)),
            "{words}: {found:#?}"
        );
    }
}

#[test]
fn each_fault_of_placing_is_found() {
    let cases = [
        (r#"<creature ref="IMB" x="1" y="1"/>"#, "error", "did you mean 'IMP'?"),
        (r#"<creature ref="IMP" x="0" y="1"/>"#, "error", "cannot be here"),
        (r#"<creature ref="IMP" x="1" y="1" route="1,2 2"/>"#, "error", "is not a route"),
        (r#"<creature ref="IMP" x="1" y="1" route="2,2"/>"#, "warning", "cannot follow its route"),
        (r#"<creature ref="IMP" x="1" y="1" corner="nw"/>"#, "warning", "it is not small"),
        (
            r#"<creature ref="IMP" x="1" y="1" state="absent"/>"#,
            "warning",
            "no link leads to its cell",
        ),
        (
            r#"<creature ref="IMP" x="1" y="1"/><prop x="1" y="1" image="urn" solid="true"/>"#,
            "warning",
            "has no room",
        ),
        (
            r#"<prop x="1" y="1" image="statu"/>"#,
            "error",
            "gfx/3DView/props: did you mean 'statue'?",
        ),
        (
            r#"<prop x="1" y="3" image="urn" solid="true"/>"#,
            "warning",
            "the party starts inside it",
        ),
        (r##"<prop x="1" y="1" image="urn" colour="#fff"/>"##, "warning", "it has no 'light'"),
        (r#"<prop x="1" y="1" image="urn" sound="flam"/>"#, "error", "did you mean 'flame'?"),
        (r#"<talk x="1" y="1">Hello</talk>"#, "warning", "nobody says this"),
        (
            r#"<launcher x="1" y="0" side="south"/><plate x="1" y="2"><open x="1" y="0"/></plate>"#,
            "warning",
            "nothing to shoot",
        ),
    ];
    for (things, severity, words) in cases {
        has_one_fault(&with_imp(&corridor(things)), &format!("{severity} m/dungeon.xml:5"), words);
    }
}

#[test]
fn a_key_that_a_creature_drops_or_gives_counts_as_within_reach() {
    let lock = r#"<door x="1" y="1" opens="remote"/><lock x="0" y="3" side="east" key="iron"><open x="1" y="1"/></lock>"#;
    let imp = r#"<creature ref="IMP" x="1" y="2"/>"#;
    let passage = |things: String| with_imp(&dungeon("#.# #.# #.# #.#", &things));
    let scratch = passage(format!("{lock}{imp}"));
    has_one_fault(&scratch, "warning", "cannot be reached");
    scratch.write(
        "m/creatures.xml",
        IMP.replace("</image>", "</image><strength>1</strength><drops>ITEM137</drops>"),
    );
    assert_eq!(faults(&scratch, "m"), [""; 0]);
    let talk = r#"<talk x="1" y="2">Here<item ref="ITEM137"/></talk>"#;
    assert_eq!(faults(&passage(format!("{lock}{imp}{talk}")), "m"), [""; 0]);
}

#[test]
fn a_dungeon_holds_at_most_65535_creatures() {
    let scratch = with_imp(&corridor(&r#"<creature ref="IMP" x="1" y="1"/>"#.repeat(65_536)));
    has_one_fault(&scratch, "error", "limit of 65535");
}
