//! Objects, walls and doors against the specification of the view.

use crate::packs_to_try::{corridor, dungeon, is_lime, stack, viewport};
use crate::support::Scratch;
use image::{Rgba, RgbaImage};
use serde_json::json;

fn hall(things: &str) -> String {
    dungeon(&["............"; 12].join(" "), things)
}

fn lime_pixels(frame: &RgbaImage) -> usize {
    viewport(frame).pixels().filter(|pixel| is_lime(pixel)).count()
}

#[test]
fn the_worked_examples() {
    let examples = [
        ("north", (3, 6, "nw", 0), [40, 147, 40, 20, 0]),
        ("north", (3, 6, "nw", 4), [42, 150, 40, 20, 0]),
        ("north", (3, 5, "se", 0), [132, 130, 28, 14, 13]),
        ("east", (6, 6, "nw", 0), [86, 101, 13, 6, 65]),
        ("south", (3, 7, "nw", 0), [130, 130, 28, 14, 13]),
        ("west", (0, 6, "se", 0), [91, 101, 13, 6, 65]),
    ];
    for (facing, (x, y, corner, index), [left, top, width, height, shadow]) in examples {
        let scratch = Scratch::with_lime_box(&hall(&stack(x, y, corner, &vec!["BOX"; index + 1])));
        let ran = scratch.run(&format!("render m --at 0,3,6,{facing} -o f.png --json")).exits(0);
        let expected = json!({
            "item": "BOX", "x": x, "y": y, "corner": corner, "index": index,
            "left": left, "top": top, "width": width, "height": height, "shadow": shadow,
        });
        assert_eq!(ran.json()["objects"][index], expected, "{facing}");
    }
}

/// Paints every spot's stack over an empty hall as the specification says, with the party at (5, 6).
fn paint_as_specified(frame: &mut RgbaImage, sprite: &RgbaImage, ahead: [i32; 2], count: u32) {
    let n = frame.width() as i32 / 320;
    for (row, column) in (1..=6).flat_map(|row| (0..10).map(move |column| (row, column))) {
        // Twice the offsets from the middle of the party's cell, in half-cells.
        let (forward, right) = (13 - 2 * row, 2 * column - 9);
        let sx = (21 + ahead[0] * forward - ahead[1] * right) / 2;
        let sy = (25 + ahead[1] * forward + ahead[0] * right) / 2;
        let scale = f64::from([0.32f32, 0.38, 0.44, 0.54, 0.70, 1.0][row as usize - 1]);
        let [width, height] =
            [sprite.width(), sprite.height()].map(|it| (f64::from(it) * scale).round() as i32);
        for index in 0..count {
            let jitter = ((sx - sy) as u32).wrapping_add(index).wrapping_mul(53) % 7;
            let x = (250.0 * (f64::from(column) - 4.5) / (8.5 - f64::from(row)) + 112.0) as i32;
            let y = [106, 112, 119, 129, 143, 166][row as usize - 1] + index.min(3) as i32;
            let (left, top) = (x + jitter as i32 - 3 - width / 2, y - (height - 1));
            for (dx, dy) in (0..height * n).flat_map(|dy| (0..width * n).map(move |dx| (dx, dy))) {
                let source =
                    |d: i32, src: u32, dst: i32| (2 * d as u32 + 1) * src / (2 * dst as u32);
                let mut pixel = sprite[(
                    source(dx, sprite.width(), width * n),
                    source(dy, sprite.height(), height * n),
                )];
                let (x, y) = (left * n + dx, top * n + dy);
                if pixel[3] > 0 && (0..224 * n).contains(&x) && (33 * n..169 * n).contains(&y) {
                    (0..3).for_each(|i| {
                        pixel[i] = (i32::from(pixel[i]) * (100 - 13 * (6 - row)) / 100) as u8
                    });
                    frame[(x as u32, y as u32)] = pixel;
                }
            }
        }
    }
}

#[test]
fn tall_stacks_on_every_spot_are_drawn_pixel_for_pixel_as_specified() {
    let sprite = RgbaImage::from_fn(45, 23, |x, y| {
        Rgba([(x * 5) as u8, (y * 11) as u8, (x * y) as u8, if (x + y) % 5 == 0 { 0 } else { 255 }])
    });
    let spots = (0..144).flat_map(|cell| ["nw", "ne", "sw", "se"].map(|corner| (cell, corner)));
    let stacks: String =
        spots.map(|(cell, corner)| stack(cell % 12, cell / 12, corner, &["BOX"; 6])).collect();
    let (full, empty) =
        (Scratch::with_box(&sprite, &hall(&stacks)), Scratch::with_box(&sprite, &hall("")));
    let facings =
        [("north", [0, -1], 1), ("east", [1, 0], 1), ("south", [0, 1], 1), ("west", [-1, 0], 1)];
    for (facing, ahead, scale) in facings.into_iter().chain([("east", [1, 0], 3)]) {
        let arguments = format!("m --at 0,5,6,{facing} --scale {scale}");
        let mut expected = empty.frame(&arguments);
        paint_as_specified(&mut expected, &sprite, ahead, 6);
        assert!(viewport(&full.frame(&arguments)) == viewport(&expected), "{arguments}");
    }
}

#[test]
fn a_wide_sprite_shows_from_the_edge_of_the_view_table() {
    // Column 0 of row 6 is at x -338.
    let wide = RgbaImage::from_pixel(800, 4, crate::packs_to_try::LIME);
    let scratch = Scratch::with_box(&wide, &hall(&stack(1, 6, "nw", &["BOX"])));
    assert!(is_lime(&scratch.frame("m --at 0,3,6,north")[(50, 165)]));
}

#[test]
fn a_closed_door_hides_the_back_row_and_not_the_front_row() {
    let lime = |door: &str, corner: &str| {
        let things = format!(r#"<door x="1" y="2" {door}/>{}"#, stack(1, 2, corner, &["BOX"]));
        lime_pixels(&Scratch::with_lime_box(&corridor(&things)).frame("m"))
    };
    assert_eq!(lime(r#"state="closed""#, "sw"), 28 * 14);
    assert_eq!(lime(r#"state="closed""#, "nw"), 0);
    assert_eq!(lime(r#"state="open""#, "nw"), 22 * 11);
    let through_bars = lime(r#"style="portcullis""#, "nw");
    assert!((22 * 11 / 4..22 * 11).contains(&through_bars), "{through_bars}");
}

#[test]
fn a_wall_hides_an_object_pixel_by_pixel() {
    // The object is at column 3, row 3: x 43 less 3 of jitter, and 18 wide, so from 31 to 48. The
    // wall at (1, 2) covers that column of the view from x 29 to 61.
    let things = stack(1, 1, "se", &["BOX"]);
    let lime = |rows| {
        lime_pixels(&Scratch::with_lime_box(&dungeon(rows, &things)).frame("m --at 0,2,3,north"))
    };
    assert_eq!([lime("..... ..... ..... ....."), lime("..... ..... .#... .....")], [18 * 9, 0]);

    // At row 5 this one reaches past x 10, but the wall at (0, 3) covers the view up to x 28.
    let wide = RgbaImage::from_pixel(200, 10, crate::packs_to_try::LIME);
    let xml = dungeon("... ... ... #..", &stack(1, 2, "sw", &["BOX"]));
    let frame = Scratch::with_box(&wide, &xml).frame("m");
    assert_eq!((0..224).find(|&x| is_lime(&frame[(x, 143)])), Some(29));
}

#[test]
fn json_leaves_out_what_walls_hide_and_keeps_the_draw_order() {
    let stacks =
        [(1, 3, "ne"), (1, 3, "nw"), (1, 2, "se"), (1, 2, "nw"), (1, 1, "sw"), (1, 3, "sw")];
    let stacks: String = stacks.map(|(x, y, corner)| stack(x, y, corner, &["BOX"])).concat();
    let scratch = Scratch::with_lime_box(&corridor(&format!(r#"<door x="1" y="2"/>{stacks}"#)));
    let listed = scratch.run("render m -o f.png --json").exits(0).json();
    let spots = listed["objects"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| format!("{} {}", it["y"], it["corner"]));
    assert_eq!(spots.collect::<Vec<_>>(), [r#"2 "se""#, r#"3 "nw""#, r#"3 "ne""#]);
}

#[test]
fn a_level_lit_only_by_torches_darkens_objects_further() {
    let shadow = |things: &str| {
        let dark = corridor(&(stack(1, 2, "nw", &["BOX"]) + things))
            .replace("<level", r#"<level light="0""#);
        let ran = Scratch::with_lime_box(&dark).run("render m -o f.png --json").exits(0);
        ran.json()["objects"][0]["shadow"].as_u64().unwrap()
    };
    assert_eq!(shadow(""), 100);
    assert!((27..60).contains(&shadow(r#"<torch x="1" y="0" side="south"/>"#)));
}

#[test]
fn the_ground_view_shows_objects_on_their_side_and_only_once_seen() {
    let lime_columns = |things: &str| {
        let frame = Scratch::with_lime_box(&corridor(things)).frame("m");
        let is_lime_at = |x| (35..123).any(|y| frame[(x, y)] == crate::packs_to_try::LIME);
        (228..316).filter(|&x| is_lime_at(x)).collect::<Vec<_>>()
    };
    let [left, right] = ["nw", "ne"].map(|corner| lime_columns(&stack(1, 1, corner, &["BOX"])));
    assert!(left[0] < 266 && left[left.len() - 1] <= 272 && right[0] >= 271, "{left:?} {right:?}");
    for hidden in [stack(1, 1, "nw", &["BOX"]), stack(1, 2, "nw", &["BOX"])] {
        assert_eq!(lime_columns(&format!(r#"<door x="1" y="2"/>{hidden}"#)), [0; 0]);
    }
}

#[test]
fn secrets_leave_no_trace_on_the_screen() {
    let frame = |rows, things| Scratch::with_lime_box(&dungeon(rows, things)).frame("m");
    let secret = format!(r#"<false_wall x="1" y="1"/>{}"#, stack(1, 1, "sw", &["BOX"]));
    assert!(frame("#.# #.# #.# #.#", &secret) == frame("### ### #.# #.#", ""));
    let hidden =
        r#"<teleporter x="1" y="2" to="0,1,1" hidden="true"/><plate x="1" y="1" image="none"/>"#;
    assert!(frame("### #.# #.# #.#", hidden) == frame("### #.# #.# #.#", ""));
}

#[test]
fn frames_are_the_same_with_any_number_of_threads() {
    let scratch = Scratch::new();
    let frames = ["1", "5"].map(|threads| {
        let arguments =
            ["render", "--scale", "5", "--during", "turn left", "--tick", "5", "-o", "f.png"];
        assert!(
            scratch
                .command(&arguments)
                .env("RAYON_NUM_THREADS", threads)
                .status()
                .unwrap()
                .success()
        );
        scratch.read_png("f.png")
    });
    assert!(frames[0] == frames[1]);
    assert_eq!(frames[0].dimensions(), (1600, 1000));
}

#[test]
fn a_frame_can_be_opened_again_at_its_pose() {
    let scratch = Scratch::new();
    scratch.run("render --at 1,4,12,south -o shot.png").exits(0);
    assert_eq!(
        scratch.run("render --at shot.png -o f.png --json").exits(0).json()["pose"],
        "1,4,12,south"
    );
}

#[test]
fn a_bad_pose_or_scale_is_refused_and_writes_nothing() {
    let scratch = Scratch::new();
    scratch.run("render --at 0,0,0,north -o f.png").exits(2).says("inside a wall");
    scratch.run("render --at 0,-1,99,north -o f.png").exits(2).says("off the map");
    scratch.run("render --at 9,1,1,north -o f.png").exits(2).says("there is no level 9");
    scratch.run("render --at 0,4,7,up -o f.png").exits(2).says("unknown facing 'up'");
    scratch.run("render --scale 17 -o f.png").exits(2).says("1..=16");
    assert!(!scratch.path("f.png").exists());
}
