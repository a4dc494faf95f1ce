//! What has moved is said to have, and is compared with its old self.

use super::{FRAMES, Mod, SWORD};

const CORRIDOR: &str = "<row>####.##</row>";

/// With the corridor a cell longer, south of the door.
fn lengthened(it: &Mod) {
    it.edit_dungeon(CORRIDOR, &CORRIDOR.repeat(2)).edit_dungeon(r#"x="4" y="8""#, r#"x="4" y="9""#);
    let text = it.read("m/dungeon.xml").replace(r#"y="8""#, r#"y="9""#);
    it.write("m/dungeon.xml", text.replace(r#"y="7""#, r#"y="8""#));
}

#[test]
fn an_inserted_row_is_one_cause_and_its_frames_are_compared_with_their_old_selves() {
    let it = Mod::recorded();
    it.run("render m --at 0,4,7,north -o old.png").exits(0);
    lengthened(&it);
    it.is_blamed_on(&["the map has moved: level 0, 1 row inserted at y=7"]);
    assert_eq!(it.counts("")[2..], [4, 0]);
    let found = it.qa("test --json --report report --scene 0,4,8,north").json();
    assert!(found["failures"][0]["details"].to_string().contains("it was 0,4,7,north"));
    let expected = found["failures"][0]["pictures"]["expected"].as_str().unwrap();
    assert!(it.read_png(&format!("report/{expected}")) == it.read_png("old.png"));

    it.edit_dungeon(&SWORD.replace('7', "8"), "");
    let (id, _) = it
        .causes()
        .into_iter()
        .map(|(words, id)| (id, words))
        .find(|it| it.1.contains("SWORD"))
        .unwrap();
    it.qa(&format!("approve --cause {id}")).exits(2).says("approve that cause first");
    it.approve_cause("has moved");
    it.is_blamed_on(&["SWORD (ITEM011), level 0 cell 4,8 se: removed"]);
    it.qa("approve").exits(0);
    assert_eq!(it.counts(""), [FRAMES + 4, 0, 0, 0]);
}

#[test]
fn an_inserted_level_is_one_cause_and_the_levels_after_it_pass() {
    let it = Mod::unrecorded();
    it.write("refs/scenes.toml", "");
    it.qa("record --all-poses").exits(0);
    it.edit_dungeon("<level", "<level><grid><row>..</row></grid></level><level");
    it.edit_dungeon(r#"level="0""#, r#"level="1""#)
        .is_blamed_on(&["the map has moved: level 0 inserted"]);
    let [passed, changed, new, missing] = it.counts("");
    assert_eq!([passed + changed, new, missing], [84, 8, 0]);
    it.qa("approve").exits(0);
    assert_eq!(it.counts(""), [92, 0, 0, 0]);
}

#[test]
fn a_map_that_has_grown_to_the_west_is_one_cause() {
    let it = Mod::recorded();
    let mut text = it.read("m/dungeon.xml").replace("<row>", "<row>##");
    for x in [6, 4, 2] {
        text = text.replace(&format!(r#"x="{x}""#), &format!(r#"x="{}""#, x + 2));
    }
    it.write("m/dungeon.xml", text);
    it.is_blamed_on(&["the map has moved: level 0, 2 columns inserted at x=2"]);
    it.qa("test").says(r#"the scene far room has moved: give it at = "0,6,3,north""#);
}

#[test]
fn things_that_were_moved_or_rewired_say_how() {
    let it = Mod::unrecorded();
    it.add(r#"<torch x="6" y="8" side="west"/><pit x="5" y="9" to="0,3,9"/>"#);
    it.add(r#"<stack x="3" y="8" corner="nw"><item ref="ITEM127"><item ref="ITEM003"/></item></stack>"#);
    it.add(r#"<plate x="4" y="8"><open x="4" y="5" delay="300"/></plate>"#);
    it.edit("refs/scenes.toml", "\"start\"", "'start'\nactions = 'back; forward'\ntick = 90");
    it.qa("record --all-poses").exits(0);
    it.edit_dungeon(r#"x="6" y="8" side="west""#, r#"x="3" y="10" side="north""#);
    it.edit_dungeon(r#"pit x="5""#, r#"pit x="4""#)
        .edit_dungeon(r#"x="4" y="9" to"#, r#"x="5" y="7" to"#);
    it.edit_dungeon(
        r#"y="8" corner="nw"><item ref="ITEM127"><item ref="ITEM003"/>"#,
        r#"y="7" corner="nw"><item ref="ITEM127">"#,
    );
    it.edit_dungeon("300", "30").is_blamed_on(&[
        "CHEST (ITEM127), level 0 cell 3,8 nw: moved to level 0 cell 3,7 nw, and lost TORCH (ITEM003)",
        "pit, level 0 cell 5,9: moved to level 0 cell 5,7",
        "plate, level 0 cell 4,8: link to level 0 cell 4,5: delay changed from 300 to 30",
        "torch, level 0 cell 6,8 west: moved to level 0 cell 3,10 north",
    ]);
}
