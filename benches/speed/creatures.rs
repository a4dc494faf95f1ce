//! A tick among creatures, against the time of a frame.

use crate::table::{race, row};
use flagstone::{Frame, Pack, Viewer};
use std::fmt::Write;
use std::hint::black_box;

/// Levels of 64×64 with pillars, each with some creatures, round the party on the first.
fn crowded(counts: &[usize]) -> Viewer {
    const KINDS: [&str; 7] = [
        "CELLAR_RAT",
        "TOMB_BEETLE",
        "GLOOM_BAT",
        "LANTERN_WISP",
        "CAVE_SPIDER",
        "CAP_WALKER",
        "CRYPT_HOUND",
    ];
    let mut xml = r#"<dungeon version="1"><start x="33" y="32" facing="north"/>"#.to_owned();
    for &count in counts {
        xml += "<level><grid>";
        for y in 0..64 {
            let row: String =
                (0..64).map(|x| if x % 4 == 0 && y % 4 == 0 { '#' } else { '.' }).collect();
            write!(xml, "<row>{row}</row>").unwrap();
        }
        xml += "</grid>";
        for index in 0..count {
            let (x, y, kind) = (index % 32 * 2 + 1, index / 32 * 2 + 1, KINDS[index % KINDS.len()]);
            let route = if kind == "TOMB_BEETLE" {
                format!(r#"route="{},{y}""#, (x + 20) % 64)
            } else {
                String::new()
            };
            write!(xml, r#"<creature ref="{kind}" x="{x}" y="{y}" {route}/>"#).unwrap();
        }
        xml += "</level>";
    }
    xml += "</dungeon>";
    let pack = Pack::from_memory(&[("dungeon.xml", xml.as_bytes())])
        .unwrap_or_else(|fault| panic!("{fault}"));
    Viewer::new(&pack, pack.start()).unwrap()
}

fn ticking(mut viewer: Viewer) -> impl FnMut() {
    move || black_box(&mut viewer).wait(1)
}

pub fn run() {
    let (pack, mut frame) = (Pack::built_in(), Frame::new(1).unwrap());
    let first = Viewer::new(&pack, pack.start()).unwrap();
    let times = race(ticking(crowded(&[1000])), || first.draw(black_box(&mut frame)));
    row("A tick with 1,000 creatures on the level", "drawing the first frame", times, Some(1.0));
    let times = race(ticking(crowded(&[10, 1000, 1000, 1000])), ticking(crowded(&[10])));
    row("A tick with 10, and 3,000 on other levels", "with those 10 alone", times, Some(1.2));
}
