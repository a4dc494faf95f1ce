//! `flagstone check`: every kind of fault, where it is, and what to do about it.

use crate::packs_to_try::{LIME, SPRITES, corridor, dungeon, items, stack};
use crate::support::Scratch;
use image::RgbaImage;
use serde_json::json;

/// Each fault as "SEVERITY FILE:LINE:COLUMN MESSAGE".
pub fn faults(scratch: &Scratch, arguments: &str) -> Vec<String> {
    let ran = scratch.run(&format!("check {arguments} --json"));
    let listed = ran.json()["diagnostics"].as_array().unwrap().clone();
    let has_errors = listed.iter().any(|fault| fault["severity"] == "error");
    ran.exits(has_errors.into());
    let line = |fault: &serde_json::Value| {
        let text = |name: &str| fault[name].as_str().unwrap().to_owned();
        format!(
            "{} {}:{}:{} {}",
            text("severity"),
            text("file"),
            fault["line"],
            fault["column"],
            text("message")
        )
    };
    listed.iter().map(line).collect()
}

#[track_caller]
pub fn has_one_fault(scratch: &Scratch, start: &str, words: &str) {
    let faults = faults(scratch, "m");
    assert!(
        matches!(&faults[..], [one] if one.starts_with(start) && one.contains(words)),
        "{start} {words}: {faults:#?}"
    );
}

#[test]
fn the_built_in_pack_has_no_faults_and_nor_has_a_copy_of_it() {
    let scratch = Scratch::new();
    scratch.run("check").exits(0).says("185 items, 4 levels: 0 errors, 0 warnings");
    scratch.run("new m --built-in").exits(0);
    assert_eq!(faults(&scratch, "m"), [""; 0]);
}

#[test]
fn counts_leave_out_what_is_in_chests_and_alcoves() {
    let things = r#"<stack x="1" y="1" corner="nw"><item ref="ITEM127"><item ref="BOX"/></item><item ref="BOX"/></stack>
        <alcove x="1" y="0" side="south"><item ref="BOX"/></alcove>"#;
    let found = Scratch::with_lime_box(&corridor(things)).run("check m --json").exits(0).json();
    assert_eq!(found["items"], 186);
    assert_eq!(
        found["levels"],
        json!([{"name": "The cellar", "width": 3, "height": 4, "floor_items": 2, "creatures": 0}])
    );
}

#[test]
fn a_fault_is_shown_as_a_compiler_would_by_check_and_by_render() {
    let scratch = Scratch::new();
    scratch.write("m/items.xml", items("ITEM001", "<category>Wepon</category>"));
    let shown = "error: unknown category 'Wepon': did you mean 'Weapon'?\n --> m/items.xml:3:11\n  |\n\
                 3 | <category>Wepon</category>\n  |           ^^^^^";
    scratch.run("check m").exits(1).says(shown);
    assert_eq!(scratch.run("render m -o f.png").exits(2).says(shown).stdout, "");
}

#[test]
fn faults_of_items() {
    let image = |name| format!("<floor_image>{name}</floor_image>");
    let cases = [
        (image("aple.png"), "error m/items.xml:3:14", "did you mean 'apple.png'?"),
        (image("apple"), "error m/items.xml:3:14", "did you mean 'apple.png'?"),
        (image("/etc/x.png"), "error m/items.xml:3:14", "absolute"),
        (image(r"C:\art\x.png"), "error m/items.xml:3:14", "absolute"),
        (image("../../../../x.png"), "error m/items.xml:3:14", "leaves the pack"),
        ("<wieght>3</wieght>".into(), "warning m/items.xml:3:2", "did you mean 'weight'?"),
        ("<weight>1.5</weight>".into(), "error m/items.xml:3:9", "1.5"),
        ("</item><item name='ITEM001'>".into(), "error m/items.xml:3:20", "already on line 2"),
        ("<category>Misc</categry>".into(), "error m/items.xml:3:", "categry"),
        (
            format!("</item><item name='NEW'><category>Misc</category>{}", image("apple.png")),
            "warning m/items.xml:3:20",
            "has no text",
        ),
    ];
    for (fields, start, words) in cases {
        has_one_fault(Scratch::new().write("m/items.xml", items("ITEM001", &fields)), start, words);
    }
    has_one_fault(
        Scratch::new().write("m/items.xml", "<texts/>"),
        "error m/items.xml:1:2",
        "<items>",
    );
    has_one_fault(
        Scratch::new().write("m/texts.xml", "<texts><text id='A'>剣</text></texts>"),
        "warning m/texts.xml:1:21",
        "U+5263",
    );
}

#[test]
fn misspelt_ids_and_controls_in_texts() {
    let with_text = |id: &str, text: &str| {
        let scratch = Scratch::new();
        scratch.write("m/texts.xml", format!("<texts>\n<text id='{id}'>{text}</text></texts>"));
        scratch
    };
    for (id, meant) in [
        ("item003", "ITEM003"),
        ("ITEM03", "ITEM003"),
        ("SAY_DORP", "SAY_DROP"),
        ("The Gatehose", "The Gatehouse"),
    ] {
        let advice = format!("did you mean '{meant}'?");
        has_one_fault(&with_text(id, "X"), "warning m/texts.xml:2:11", &advice);
    }
    let advice = "did you mean '{look}'?";
    has_one_fault(&with_text("SAY_DROP", "{} {lok}"), "warning m/texts.xml:2:21", advice);
    let message = corridor(r#"<message x="1" y="1">Press {lok}.</message>"#);
    has_one_fault(&Scratch::with_lime_box(&message), "warning m/dungeon.xml", advice);
    // A translation may hold texts for mods that are not there.
    for id in ["ITEM003", "The Gatehouse", "ITEM181", "ANOTHER_MODS_SWORD"] {
        assert_eq!(faults(&with_text(id, "{} {look} {so it goes}"), "m"), [""; 0]);
    }
}

#[test]
fn faults_of_pictures() {
    let (path, fresh) = (format!("m/{SPRITES}/box.png"), || Scratch::with_lime_box(&corridor("")));
    let whole = std::fs::read(fresh().path(&path)).unwrap();
    has_one_fault(
        fresh().write(&path, &whole[..whole.len() / 2]),
        &format!("error {path}"),
        "damaged",
    );
    has_one_fault(fresh().write(&path, b"\xFF\xD8\xFF\xE0 JFIF"), &format!("error {path}"), "JPEG");
    has_one_fault(
        fresh().write(&format!("m/{SPRITES}/spare.png"), &whole),
        "warning m/gfx",
        "unused image",
    );
    let floating = RgbaImage::from_fn(8, 8, |_, y| if y < 5 { LIME } else { [0; 4].into() });
    has_one_fault(
        fresh().write_png(&path, &floating),
        "warning m/items.xml:3:39",
        "bottom 3 rows are empty",
    );
}

#[test]
fn faults_of_dungeons() {
    let cases = [
        (stack(1, 1, "nw", &["ITEM0001"]), "error m/dungeon.xml:5:43", "did you mean 'ITEM001'?"),
        (stack(1, 1, "nw", &["Torch"]), "error m/dungeon.xml:5:43", "did you mean 'ITEM003'?"),
        (stack(0, 1, "nw", &["ITEM001"]), "error m/dungeon.xml:5:2", "inside a wall"),
        (stack(7, -1, "nw", &["ITEM001"]), "error m/dungeon.xml:5:2", "off the map"),
        (stack(1, 1, "up", &["ITEM001"]), "error m/dungeon.xml:5:28", "unknown corner"),
        (r#"<door x="1" y="2" style="portculis"/>"#.into(), "error m/dungeon.xml:5:26", "did you mean 'portcullis'?"),
        (r#"<torch x="1" y="2" side="south"/>"#.into(), "error m/dungeon.xml:5:2", "hangs on a wall"),
        (r#"<torch x="0" y="2" side="west"/>"#.into(), "warning m/dungeon.xml:5:2", "cannot be seen"),
        (r#"<stairs x="1" y="1" direction="down"/>"#.into(), "warning m/dungeon.xml:5:2", "there is no level 1"),
        (r#"<stairs x="1" y="1" direction="up"/>"#.into(), "warning m/dungeon.xml:5:2", "no level above"),
        (r#"<lever x="1" y="0" side="south"/>"#.into(), "warning m/dungeon.xml:5:2", "leads nowhere"),
        (r#"<plate x="1" y="1"><open x="1" y="2"/></plate>"#.into(), "warning m/dungeon.xml:5:21", "nothing to open"),
        (r#"<door x="1" y="2" opens="remote"/>"#.into(), "warning m/dungeon.xml:4:", "cell 1,1 of level 0 cannot be reached"),
        (r#"<dor x="1" y="2"/>"#.into(), "warning m/dungeon.xml:5:2", "did you mean 'door'?"),
        (r#"<door x="1" y="1"/><lock x="0" y="2" side="east" key="irn"><open x="1" y="1"/></lock>"#.into(), "error m/dungeon.xml:5:55", "did you mean 'iron'?"),
    ];
    let shut = r#"<door x="1" y="2" opens="remote"/>"#;
    let lock = r#"<lock x="0" y="3" side="east" key="iron"><open x="1" y="2"/></lock>"#;
    let (cut_off, plate) = (
        "cell 1,1 of level 0 cannot be reached",
        r#"<plate x="1" y="3"><hold x="1" y="2"/></plate>"#,
    );
    let whole_files = [
        (
            corridor(&format!(
                r#"{shut}<lever x="1" y="0" side="south"><open x="1" y="2"/></lever>"#
            )),
            "warning",
            cut_off,
        ),
        (corridor(&format!("{shut}{lock}{}", stack(1, 1, "nw", &["ITEM137"]))), "warning", cut_off),
        (
            corridor(&format!("{shut}{plate}{}", stack(1, 3, "nw", &["ITEM137"]))),
            "warning",
            "starts pressed",
        ),
        (dungeon("### #.# #.# ###", ""), "error m/dungeon.xml:2:2", "inside a wall"),
        (dungeon("### #.## #.# #.#", ""), "error m/dungeon.xml:4:26", "ragged"),
        (
            dungeon("... ... ... ...", r#"<door x="1" y="1"/>"#),
            "warning m/dungeon.xml:5:2",
            "no walls flank",
        ),
        (
            corridor("").replace("<level", "<level walls='cript'"),
            "error m/dungeon.xml:3:15",
            "did you mean 'crypt'?",
        ),
        (corridor("").replace("version=\"1\"", "version='2'"), "error m/dungeon.xml:1:", "version"),
    ];
    for (xml, start, words) in cases
        .map(|(things, start, words)| (corridor(&things), start, words))
        .into_iter()
        .chain(whole_files)
    {
        has_one_fault(Scratch::new().write("m/dungeon.xml", xml), start, words);
    }
}

#[test]
fn false_walls_alcoves_and_the_wall_outside_the_grid_may_hold_items() {
    let things =
        r#"<false_wall x="0" y="1"/><alcove x="1" y="4" side="north"><item ref="BOX"/></alcove>"#;
    let scratch = Scratch::with_lime_box(&corridor(&(stack(0, 1, "nw", &["BOX"]) + things)));
    assert_eq!(faults(&scratch, "m"), [""; 0]);
}

#[test]
fn all_faults_of_all_files_come_in_one_run() {
    let scratch = Scratch::new();
    scratch.write(
        "m/items.xml",
        items("NEW", "<category>Wepon</category>\n<floor_image>gone.png</floor_image>"),
    );
    scratch.write("m/texts.xml", "<texts><text id='NEW'>A</text><text id='NEW'>B</text></texts>");
    scratch.write("m/dungeon.xml", corridor(&stack(1, 1, "nw", &["NEW", "NO", "NO"])));
    scratch.write("under/dungeon.xml", corridor(""));
    let found: Vec<_> = faults(&scratch, "under --mod m")
        .iter()
        .map(|it| it.split(' ').take(2).collect::<String>())
        .collect();
    let expected = [
        "errorm/dungeon.xml:5:60",
        "errorm/dungeon.xml:5:76",
        "errorm/items.xml:3:11",
        "errorm/items.xml:4:14",
        "errorm/texts.xml:1:41",
        "warningunder/dungeon.xml:1:1",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_pack_that_is_not_there_is_a_failure_and_not_a_finding() {
    let scratch = Scratch::new();
    scratch.run("check gone").exits(2).says("cannot open the pack gone");
    scratch
        .write("m/items.xml", "<items/>")
        .run("check m/items.xml")
        .exits(2)
        .says("a pack is a folder");
}
