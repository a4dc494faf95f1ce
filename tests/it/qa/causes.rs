//! Each planted fault is caught with the right cause and no other.

use super::{FRAMES, Mod, SWORD, TORCH, WALL};
use image::{Rgba, RgbaImage};

#[test]
fn a_sprites_pixel_changed() {
    Mod::recorded().change_a_pixel_of_the_torch().is_blamed_on(&[&format!(
        "TORCH (ITEM003), level 0 cell 4,7 nw: sprite changed ({TORCH})"
    )]);
}

#[test]
fn a_wall_texture_darkened() {
    let expected = format!("wall texture of the stone set: changed ({WALL})");
    Mod::recorded().darken(WALL).is_blamed_on(&[&expected]);
}

#[test]
fn the_huds_art_changed() {
    let it = Mod::recorded();
    it.darken("gfx/screen/frame.png");
    it.is_blamed_on(&["the HUD's frame: changed (gfx/screen/frame.png)"]);
    assert_eq!(it.counts(""), [0, FRAMES, 0, 0]);
}

#[test]
fn each_edit_of_the_dungeon() {
    let (it, stack) = (Mod::recorded(), r#"<item ref="ITEM012"/><item ref="ITEM013"/>"#);
    let before_the_door = |things: &str| format!("{things}<door");
    let edits: [(&str, &str, &str); 17] = [
        (
            r#"y="7" corner="nw""#,
            r#"y="8" corner="ne""#,
            "TORCH (ITEM003), level 0 cell 4,7 nw: moved to level 0 cell 4,8 ne",
        ),
        (SWORD, "", "SWORD (ITEM011), level 0 cell 4,7 se: removed"),
        (r#"<item ref="ITEM012"/>"#, "", "RAPIER (ITEM012), level 0 cell 4,2 ne: removed"),
        (
            stack,
            &format!(r#"<item ref="ITEM003"/>{stack}"#),
            "TORCH (ITEM003), level 0 cell 4,2 ne: added",
        ),
        (
            r#"state="closed""#,
            r#"state="open""#,
            "door, level 0 cell 4,5: state changed from closed to open",
        ),
        (r#"<door x="4" y="5" state="closed"/>"#, "", "door, level 0 cell 4,5: removed"),
        (
            "WELCOME",
            "BEWARE",
            r#"inscription, level 0 cell 2,8 east: text changed from "WELCOME" to "BEWARE""#,
        ),
        (
            r#"<item ref="ITEM001"/>"#,
            "",
            "alcove, level 0 cell 6,2 west: contents changed from EYE OF TIME (ITEM001) to nothing",
        ),
        (
            "<door",
            &before_the_door(r#"<ornament x="6" y="8" side="west" image="banner"/>"#),
            "ornament banner, level 0 cell 6,8 west: added",
        ),
        (
            "<door",
            &before_the_door(r#"<overlay x="3" y="8" image="moss"/>"#),
            "level 0 cell 3,8: ground overlays changed from nothing to moss",
        ),
        (
            "<door",
            &before_the_door(r#"<hole x="3" y="8"/>"#),
            "hole in the ceiling, level 0 cell 3,8: added",
        ),
        ("###...#", "###~..#", "level 0 cell 3,1: terrain changed from floor to water"),
        ("###...#", "####..#", "level 0 cell 3,1: terrain changed from floor to wall"),
        ("<level", r#"<level walls="crypt""#, "level 0: wall set changed from stone to crypt"),
        ("<level", r#"<level light="40""#, "level 0: light changed from 100% to 40%"),
        ("The cellar", "Attic", r#"level 0: name changed from "The cellar" to "Attic""#),
        ("north", "west", "the start: moved from 0,4,8,north to 0,4,8,west"),
    ];
    for (from, to, cause) in edits {
        it.write("m/dungeon.xml", super::DUNGEON);
        it.edit_dungeon(from, to).is_blamed_on(&[cause]);
    }
}

#[test]
fn a_text_and_an_items_field_but_not_the_edits_that_show_nowhere() {
    let it = Mod::recorded();
    let texts = r#"<text id="UI_NORTH">NORD</text><text id="ITEM011">BLADE</text>"#;
    let fields = "<floor_image>apple.png</floor_image><weight>1</weight>";
    it.write("m/texts.xml", format!("<texts>{texts}</texts>"));
    it.write("m/items.xml", format!(r#"<items><item name="ITEM003">{fields}</item></items>"#));
    it.darken("gfx/3DView/wall_sets/crypt/wall.png").darken(TORCH);
    let causes: Vec<_> = it.causes().into_keys().collect();
    assert_eq!(causes.len(), 2, "{causes:?}");
    let sprite = "TORCH (ITEM003), level 0 cell 4,7 nw: sprite changed from torch.png to apple.png";
    assert_eq!(causes[0], sprite);
    assert!(causes[1].starts_with("UI_NORTH: text changed from") && causes[1].contains("NORD"));
}

#[test]
fn a_new_item_with_its_own_sprite_is_one_cause_when_it_comes_and_when_it_goes() {
    let it = Mod::recorded();
    let fields = "<category>Misc</category><floor_image>gem.png</floor_image>";
    it.write("m/items.xml", format!(r#"<items><item name="GEM">{fields}</item></items>"#));
    it.write("m/texts.xml", r#"<texts><text id="GEM">RED GEM</text></texts>"#);
    let gem = RgbaImage::from_pixel(12, 12, Rgba([255, 0, 0, 255]));
    it.write_png("m/gfx/3DView/items_floor/gem.png", &gem);
    it.add(r#"<stack x="3" y="7" corner="ne"><item ref="GEM"/></stack>"#);
    it.is_blamed_on(&["RED GEM (GEM), level 0 cell 3,7 ne: added"]);
    it.approve_cause("added").says("; 0 still failing");
    std::fs::remove_dir_all(it.path("m")).unwrap();
    it.write("m/dungeon.xml", super::DUNGEON);
    it.is_blamed_on(&["RED GEM (GEM), level 0 cell 3,7 ne: removed"]);
}

#[test]
fn poses_that_come_and_go_have_causes_too() {
    let it = Mod::recorded();
    it.edit_dungeon(
        "<row>#######</row>\n    </grid>",
        "<row>###.###</row><row>###.###</row></grid>",
    );
    it.edit_dungeon("</level>", "</level><level><grid><row>.</row></grid></level>");
    it.edit_dungeon("###...#", "###..##");
    assert_eq!(it.counts("")[2..], [12, 4]);
    it.is_blamed_on(&[
        "level 0 cell 3,10: terrain changed from wall to floor",
        "level 0 cell 3,11: terrain changed from wall to floor",
        "level 0 cell 5,1: terrain changed from floor to wall",
        "level 1: added",
    ]);
    it.approve_cause("5,1");
    assert_eq!(it.counts("")[2..], [12, 0]);
    it.approve_cause("level 1");
    assert_eq!(it.counts("")[2..], [8, 0]);
}

#[test]
fn two_changes_that_each_hide_the_reversal_of_the_other_are_still_explained() {
    let it = Mod::recorded();
    it.edit_dungeon(SWORD, "");
    it.repaint("gfx/3DView/items_floor/sword.png", |it| it.fill(0));
    it.is_blamed_on(&["SWORD (ITEM011), level 0 cell 4,7 se: removed"]);
    assert!(it.qa("test --json").stdout.contains("only together with another"));
    it.approve_cause("removed").says("; 0 still failing");
}

#[test]
fn a_snapshot_that_no_longer_draws_its_hash_blames_the_renderer() {
    let it = Mod::recorded();
    it.pretend_the_walls_were_drawn_otherwise("0,4,8,north").is_blamed_on(&[
        "the renderer changed: the recorded pack no longer draws as it did, on these surfaces: walls",
    ]);
    assert_eq!(it.counts(""), [FRAMES - 1, 1, 0, 0]);
}

#[test]
fn the_renderer_is_not_blamed_for_an_edited_scene_or_a_replaced_picture() {
    let it = Mod::recorded();
    it.write("refs/scenes/start.png", "not a picture");
    it.edit("refs/scenes.toml", "4,3,north", "4,3,west").is_blamed_on(&[
        "scene far room: its definition changed",
        "scene start: its PNG is not the one that was recorded",
    ]);
    it.approve_cause("definition").says("Approved 1 frame; 1 still failing");
}

#[test]
fn each_edit_of_a_creature_or_a_prop() {
    let it = Mod::unrecorded();
    it.add(r#"<creature ref="OLD_HERMIT" x="3" y="8"/><prop x="5" y="1" image="urn"/>"#);
    it.qa("record --all-poses").exits(0);
    it.edit_dungeon(r#"y="8"/><prop"#, r#"y="8" facing="east"/><prop"#)
        .darken("gfx/3DView/props/urn.png");
    it.is_blamed_on(&[
        "creature OLD HERMIT (OLD_HERMIT), level 0 cell 3,8: facing changed from the default to east",
        "prop urn: changed (gfx/3DView/props/urn.png)",
    ]);
    it.qa("approve").exits(0);
    it.write(
        "m/creatures.xml",
        r#"<creatures><creature name="OLD_HERMIT"><image>moss_toad</image></creature></creatures>"#,
    );
    it.is_blamed_on(&[
        r#"OLD HERMIT (OLD_HERMIT): image changed from "old_hermit" to "moss_toad""#,
    ]);
    it.qa("approve").exits(0);
    it.darken("gfx/3DView/creatures/moss_toad/back.png");
    it.is_blamed_on(&[
        "back picture of the creature moss_toad: changed (gfx/3DView/creatures/moss_toad/back.png)",
    ]);
}
