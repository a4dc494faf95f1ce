//! Hints that depend on the game, secrets, and what an ending shows.

use crate::packs_to_try::LIME;
use crate::support::Scratch;
use image::RgbaImage;
use serde_json::{Value, json};

/// A corridor that runs north from (0, 4).
fn corridor(things: &str) -> Scratch {
    let (scratch, rows) = (Scratch::new(), "<row>..</row>".repeat(5));
    let xml = format!(
        "<dungeon><start x='0' y='4'/><level><grid>{rows}</grid>{things}</level></dungeon>"
    );
    scratch.write("m/dungeon.xml", xml);
    scratch
}

fn after(scratch: &Scratch, script: &str) -> Value {
    scratch.write("r.txt", script).run("render m --replay r.txt -o f.png --json").exits(0).json()
}

#[test]
fn an_ending_counts_time_steps_and_secrets_over_its_picture() {
    let scratch = corridor(
        "<secret x='0' y='3'/><secret x='1' y='3'/><secret x='0' y='1'/><ending x='0' y='1' picture='lawn'>Out</ending>",
    );
    scratch.run("check m").exits(1).says("lawn");
    scratch.write_png("m/gfx/endings/lawn.png", &RgbaImage::from_pixel(320, 200, LIME));
    // A bump and two turns are not steps, and a secret counts once.
    let end = after(&scratch, "forward; back; forward; turn left; turn right; wait 100; forward 2");
    let outcome = json!({"ticks": 7 * 12 + 100, "steps": 5, "secrets_found": 2, "secrets": 3, "picture": "lawn"});
    assert_eq!(end["outcome"], outcome);
    for arguments in ["", "--full 900x400", "--full 400x900"] {
        let frame = scratch.frame(&format!("m --replay r.txt {arguments}"));
        assert_eq!([frame[(0, 0)], frame[(frame.width() - 1, frame.height() - 1)]], [LIME; 2]);
        assert!(frame.pixels().any(|&pixel| pixel != LIME));
    }
}

#[test]
fn a_hint_shows_only_while_its_condition_holds() {
    let things = "<stack x='0' y='4' corner='nw'><item ref='ITEM157'/></stack><door x='1' y='0' axis='north-south'/>
        <lever x='-1' y='4' side='east'><toggle x='1' y='0'/></lever>";
    let pull = "turn left; use; turn right";
    for (condition, opposite, deed) in [
        ("carrying ITEM157", "lacking ITEM157", "take"),
        ("open 1,0", "closed 1,0", pull),
        ("on -1,4", "off -1,4", pull),
    ] {
        for (condition, shows_after) in [(condition, true), (opposite, false)] {
            let scratch = corridor(&format!(
                "{things}<message x='0' y='3' while='{condition}'>Hint</message>"
            ));
            let shown = ["forward", &format!("{deed}; forward")]
                .map(|it| after(&scratch, it)["message"] == "Hint");
            assert_eq!(shown, [!shows_after, shows_after], "{condition}");
        }
    }
}

#[test]
fn check_tells_of_a_condition_that_cannot_hold() {
    for (condition, status, words) in [
        ("open 1,1", 0, "has nothing that opens"),
        ("on 1,1", 0, "has nothing that goes on"),
        ("carrying", 1, "needs an item's id"),
        ("opened", 1, "did you mean"),
    ] {
        corridor(&format!("<message x='0' y='3' while='{condition}'>Hint</message>"))
            .run("check m")
            .exits(status)
            .says(words);
    }
}
