//! The full view at 1920×1080, with and without light and life.

use crate::table::{race, row};
use crate::view::{turning, viewer_of};
use flagstone::{Frame, Viewer};
use std::hint::black_box;
use std::time::Duration;

/// The cells that are in view half-way through a turn from north to east at (3, 5).
const IN_VIEW: [(i32, i32); 8] = [(4, 4), (4, 3), (5, 4), (5, 3), (4, 2), (6, 4), (5, 2), (6, 3)];
const COLOURS: [&str; 4] = ["#ff6040", "#40c0ff", "#60ff80", "#c060ff"];

fn room(level: &str, things: &str) -> Viewer {
    let rows = "<row>.......</row>".repeat(7);
    turning(viewer_of(&format!(
        "<dungeon><start x='3' y='5'/><level {level}><grid>{rows}</grid>{things}</level></dungeon>"
    )))
}

fn drawing(viewer: &Viewer) -> impl FnMut() {
    let mut frame = Frame::full_view(1920, 1080).unwrap();
    move || black_box(viewer).draw(black_box(&mut frame))
}

pub fn run() {
    let things =
        IN_VIEW.iter().zip(COLOURS.iter().cycle()).enumerate().map(|(index, ((x, y), colour))| {
            let figure = match index % 2 {
                0 => format!("<prop x='{x}' y='{y}' image='barrel'/>"),
                _ => format!("<creature x='{x}' y='{y}' ref='BONE_SENTRY' behaviour='still'/>"),
            };
            format!("<light x='{x}' y='{y}' reach='3' colour='{colour}' flicker='true'/>{figure}")
        });
    let (lit, plain) =
        (room("light='35' ambient='#8088c0'", &things.collect::<String>()), room("", ""));
    let times = race(drawing(&lit), drawing(&plain));
    row("1920x1080 in mid-turn, 8 lights and 8 figures", "the same with none", times, Some(1.5));
    row("The same", "1/60 s", [times[0], Duration::from_secs(1) / 60], Some(1.0));
}
