//! Whole commands, from start to exit.

use crate::table::{race, row};
use std::fmt::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

pub fn flagstone(folder: &Path, arguments: &'static [&str]) -> impl FnMut() {
    move || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_flagstone"));
        let status = command.args(arguments).current_dir(folder).stdout(Stdio::null()).status();
        assert!(status.unwrap().success());
    }
}

/// `times` as many as 180 items and 14 levels of 32x32 cells, each with 150 stacks.
fn write_pack(folder: &Path, times: usize) {
    let (mut items, mut texts, mut levels) = (String::new(), String::new(), String::new());
    for id in 0..180 * times {
        let fields = "<category>Misc</category><floor_image>apple.png</floor_image>";
        writeln!(items, r#"<item name="M{id}">{fields}</item>"#).unwrap();
        writeln!(texts, r#"<text id="M{id}">THING {id}</text>"#).unwrap();
    }
    for level in 0..14 * times {
        let grid = format!("<row>{}</row>\n", ".".repeat(32)).repeat(32);
        let next = (level + 1) % (14 * times);
        writeln!(levels, r#"<level><grid>{grid}</grid><teleporter x="9" y="9" to="{next},1,1"/>"#)
            .unwrap();
        for stack in 0..150 {
            let (x, y, id) = (stack % 32, stack / 32, (level * 150 + stack) % (180 * times));
            writeln!(levels, r#"<stack x="{x}" y="{y}" corner="nw"><item ref="M{id}"/></stack>"#)
                .unwrap();
        }
        levels += "</level>";
    }
    std::fs::create_dir(folder).unwrap();
    let dungeon = format!(r#"<start x="1" y="1"/>{levels}"#);
    for (root, body) in [("items", items), ("texts", texts), ("dungeon", dungeon)] {
        std::fs::write(folder.join(format!("{root}.xml")), format!("<{root}>{body}</{root}>"))
            .unwrap();
    }
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_pack(&folder.join("usual"), 1);
    write_pack(&folder.join("large"), 10);
    let times =
        race(flagstone(folder, &["check", "large"]), flagstone(folder, &["check", "usual"]));
    row("`check` on 1,800 items and 140 levels", "a tenth of that", times, Some(10.0));
    let [render, _] = race(flagstone(folder, &["render", "-o", "frame.png"]), || ());
    row("`render` on the built-in pack", "100 ms", [render, Duration::from_millis(100)], Some(1.0));
}
