//! Coloured light, the full view, and the ground view's walls and darkness, in frames that `render` draws.

use crate::support::Scratch;
use image::RgbaImage;

/// A hall of 5×5 cells. The party is in the middle of its south side.
fn hall(level: &str, things: &str) -> String {
    let rows = "<row>.....</row>".repeat(5);
    format!(
        "<dungeon><start x='2' y='4'/><level {level}><grid>{rows}</grid>{things}</level></dungeon>"
    )
}

fn frame(level: &str, things: &str, arguments: &str) -> RgbaImage {
    Scratch::new().write("m/dungeon.xml", hall(level, things)).frame(&format!("m {arguments}"))
}

/// Of red, green and blue, in a box of 12×6.
fn mean(frame: &RgbaImage, left: u32, top: u32) -> [u32; 3] {
    let pixels = (0..72).map(|at| frame[(left + at % 12, top + at / 12)]);
    [0, 1, 2].map(|channel| pixels.clone().map(|it| u32::from(it[channel])).sum::<u32>() / 72)
}

const DUSK: &str = "light='20' ambient='#ffffff'";

#[test]
fn a_light_makes_a_pool_of_its_colour_which_a_wall_stops_and_a_link_puts_out() {
    // The ground of the cell ahead, and of the one two to the right of the next.
    let (near, far) = ((106, 134), (205, 112));
    let dark = frame(DUSK, "", "");
    let lit = frame(DUSK, "<light x='2' y='3' reach='2' colour='#ff0000'/>", "");
    let ([red, green, _], [was_red, was_green, _]) =
        (mean(&lit, near.0, near.1), mean(&dark, near.0, near.1));
    assert!(red > 2 * was_red && green <= was_green + 2, "{red} {green}");
    assert!(mean(&lit, far.0, far.1)[0] < red / 2);
    let off = frame(DUSK, "<light x='2' y='3' reach='2' colour='#ff0000' state='off'/>", "");
    assert!(off == dark);
    let walled =
        |things: &str| frame(DUSK, &format!("<door x='2' y='3' axis='north-south'/>{things}"), "");
    let behind_door = walled("<light x='2' y='2' reach='2' colour='#ff0000'/>");
    assert_eq!(mean(&behind_door, 106, 155), mean(&walled(""), 106, 155));
}

#[test]
fn the_ambient_colour_tints_what_is_between_the_lights() {
    let [red, _, blue] = mean(&frame("light='50' ambient='#4040ff'", "", ""), 106, 140);
    assert!(blue > 2 * red, "{red} {blue}");
}

#[test]
fn only_a_light_that_flickers_changes_with_time() {
    for (flicker, changes) in [("true", true), ("false", false)] {
        let light = format!("<light x='2' y='3' flicker='{flicker}'/>");
        assert_eq!(frame(DUSK, &light, "") != frame(DUSK, &light, "--tick 24"), changes);
    }
}

#[test]
fn objects_keep_their_places_in_any_light() {
    let objects = |level| {
        let things = "<stack x='2' y='3' corner='nw'><item ref='ITEM157'/></stack><torch x='2' y='-1' side='south'/>";
        let ran = Scratch::new()
            .write("m/dungeon.xml", hall(level, things))
            .run("render m -o f.png --json");
        ["left", "top", "width", "height"]
            .map(|key| ran.json()["objects"][0][key].as_i64().unwrap())
    };
    assert_eq!(objects(""), objects(DUSK));
}

#[test]
fn the_ground_view_is_darker_in_the_dark_and_not_black_where_nothing_is_known() {
    let [day, night] = ["", "light='0'"].map(|level| frame(level, "", ""));
    let brightness = |frame, (left, top)| mean(frame, left, top).iter().sum::<u32>();
    let (ahead, behind) = ((258, 76), (232, 114));
    assert!(brightness(&night, ahead) * 2 < brightness(&day, ahead));
    assert!(brightness(&day, behind) > 70);
}

#[test]
fn a_full_view_has_its_size_and_serves_as_a_scene_and_for_locate() {
    let scratch = Scratch::new();
    let shot = scratch.frame("--at 0,4,7,north --full 1001x560");
    assert_eq!(shot.dimensions(), (1001, 560));
    scratch.run("render --full 100x100 -o f.png").exits(2).says("from 320x200 to 5120x3200");
    scratch.run("render --full 800x600 --scale 2 -o f.png").exits(2);
    scratch
        .write("refs/scenes.toml", "[[scene]]\nname = 'wide'\nfull = '1001x560'\nmask = ['hud']");
    scratch.run("qa record --refs refs").exits(0);
    assert!(scratch.read_png("refs/scenes/wide.png") == shot);
    let renamed = "<texts><text id='UI_NORTH'>Up</text></texts>";
    scratch.write("m/texts.xml", renamed).run("qa test m --refs refs").exits(0);
    scratch.write_png("shot.png", &shot).run("locate shot.png").exits(0).says("0,4,7,north");
}

#[test]
fn an_item_four_cells_off_shows_only_where_lights_make_pools() {
    let apple = "<stack x='2' y='0' corner='nw'><item ref='ITEM157'/></stack>";
    let widths = |level: &str, at: &str| {
        let scratch = Scratch::new();
        scratch.write("m/dungeon.xml", hall(level, apple));
        let found = scratch.run(&format!("render m --at {at} -o f.png --json")).exits(0).json();
        Vec::from_iter(found["objects"].as_array().unwrap().iter().map(|it| it["width"].as_u64()))
    };
    assert_eq!(widths("", "0,2,4,north"), []);
    let [far, near] = ["0,2,4,north", "0,2,2,north"].map(|at| widths(DUSK, at));
    assert!(far.len() == 1 && far < near, "{far:?} {near:?}");
    assert_eq!(near, widths("", "0,2,2,north"));
}

#[test]
fn a_prop_that_lights_up_does_not_for_being_spoken_to() {
    let scratch = Scratch::new();
    let furnace =
        "<prop x='2' y='3' image='sarcophagus' light_when_on='true'/><talk x='2' y='3'>Cold</talk>";
    scratch.write("m/dungeon.xml", hall("", furnace)).write("r.txt", "use");
    let lid = |arguments| {
        image::imageops::crop_imm(&scratch.frame(arguments), 60, 70, 104, 60).to_image()
    };
    assert!(lid("m --replay r.txt") == lid("m"));
}
