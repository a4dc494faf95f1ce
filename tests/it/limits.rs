//! Input past a limit is refused by name, within 1 GiB of memory; and nothing stored is lost.

use crate::packs_to_try::{SPRITES, corridor, dungeon, stack};
use crate::support::{Ran, Scratch};
use image::{GrayImage, ImageFormat};
use std::process::{Command, Stdio};

impl Scratch {
    /// Runs a command line after a line of shell that sets a limit.
    fn run_after(&self, limit: &str, line: &str) -> Ran {
        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            &format!("{limit}; exec \"$0\" {line}"),
            env!("CARGO_BIN_EXE_flagstone"),
        ]);
        shell.current_dir(self.path("")).env("RAYON_NUM_THREADS", "2").output().unwrap().into()
    }

    fn check_in_1_gib(&self) -> Ran {
        self.run_after("ulimit -v 1048576", "check m")
    }
}

fn levels(count: usize, width: usize, height: usize) -> String {
    let first = format!("<row>.{}</row>", "#".repeat(width - 1));
    let rest = format!("<row>{}</row>", "#".repeat(width)).repeat(height - 1);
    format!(
        "<dungeon><start x='0' y='0'/>{}</dungeon>",
        format!("<level><grid>{first}{rest}</grid></level>").repeat(count)
    )
}

#[test]
fn an_xml_file_is_at_most_64_mib_and_64_deep() {
    let scratch = Scratch::new();
    let file = std::fs::File::create(scratch.write("m/items.xml", "").path("m/items.xml")).unwrap();
    file.set_len(8 << 30).unwrap();
    scratch.check_in_1_gib().exits(1).says("limit of 64 MiB");
    let nested = |depth: usize| {
        format!("<items>{}{}</items>", "<a>".repeat(depth - 1), "</a>".repeat(depth - 1))
    };
    scratch.write("m/items.xml", nested(64)).check_in_1_gib().exits(0);
    scratch.write("m/items.xml", nested(65)).check_in_1_gib().exits(1).says("limit of 64");
}

#[test]
fn the_registry_holds_at_most_65535_items() {
    let item = |id| {
        format!(
            "<item name='N{id}'><category>Misc</category><floor_image>apple.png</floor_image></item>"
        )
    };
    let items = |count| format!("<items>{}</items>", (0..count).map(item).collect::<String>());
    let scratch = Scratch::new();
    scratch.write("m/items.xml", items(65_535 - 180)).run("render m --showroom -o f.png").exits(0);
    scratch
        .write("m/items.xml", items(65_536 - 180))
        .check_in_1_gib()
        .exits(1)
        .says("limit of 65535");
}

#[test]
fn levels_are_limited_in_number_in_size_and_in_all() {
    let check = |xml| Scratch::new().write("m/dungeon.xml", xml).check_in_1_gib();
    check(levels(256, 1, 1)).exits(0);
    check(levels(257, 1, 1)).exits(1).says("limit of 256");
    check(levels(1, 1025, 1)).exits(1).says("limit of 1024x1024");
    check(levels(1, 1, 1025)).exits(1).says("limit of 1024x1024");
    check(levels(16, 1024, 1024)).exits(0);
    check(levels(17, 1024, 1024)).exits(1).says("limit of 16777216");
}

#[test]
fn a_level_past_a_limit_is_refused_before_crowded_ones_are_filled() {
    let plates: String =
        (0..850 * 1024).map(|at| format!("<plate x='{}' y='{}'/>", at % 1024, at / 1024)).collect();
    let crowded = levels(3, 1024, 850).replace("</grid>", &format!("</grid>{plates}"));
    let too_wide = format!("<level><grid><row>{}</row></grid></level></dungeon>", ".".repeat(1025));
    Scratch::new()
        .write("m/dungeon.xml", crowded.replace("</dungeon>", &too_wide))
        .check_in_1_gib()
        .exits(1)
        .says("limit of 1024x1024");
}

#[test]
fn art_is_limited_in_size_and_in_all() {
    let with_pictures = |count, width, height| {
        let (scratch, mut png) = (Scratch::new(), std::io::Cursor::new(Vec::new()));
        GrayImage::new(width, height).write_to(&mut png, ImageFormat::Png).unwrap();
        (0..count).for_each(|index| {
            _ = scratch.write(&format!("m/{SPRITES}/{index}.png"), png.get_ref())
        });
        scratch.check_in_1_gib()
    };
    with_pictures(1, 4097, 1).exits(1).says("limit of 4096x4096");
    with_pictures(2, 4096, 4096).exits(0);
    with_pictures(40, 4096, 4096).exits(1).says("limit of 128 MiB");
}

#[test]
fn a_stack_of_10000_objects_is_drawn() {
    let scratch = Scratch::with_lime_box(&corridor(&stack(1, 3, "nw", &["BOX"; 10_000])));
    assert_eq!(
        scratch.run("render m -o f.png --json").exits(0).json()["objects"][9999]["index"],
        9999
    );
}

#[test]
fn a_full_disk_leaves_the_old_file_and_no_litter() {
    let scratch = Scratch::new();
    scratch.write("f.png", "old");
    let full = "trap '' XFSZ; ulimit -f 1";
    scratch.run_after(full, "render -o f.png").exits(2).says("cannot write f.png");
    scratch.run_after(full, "new m").exits(2).says("cannot write m");
    assert_eq!(scratch.read("f.png"), "old");
    assert_eq!(std::fs::read_dir(scratch.path("")).unwrap().count(), 1);
}

#[test]
fn being_killed_in_mid_write_leaves_the_old_file() {
    let scratch = Scratch::new();
    assert_eq!(
        scratch
            .write("f.png", "old")
            .run_after("ulimit -c 0; ulimit -f 1", "render -o f.png")
            .status,
        None
    );
    assert_eq!(scratch.read("f.png"), "old");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let scratch = Scratch::new();
    scratch.write("m/dungeon.xml", dungeon("#", ""));
    for (arguments, status) in
        [(&["items"][..], 0), (&["items", "--json"], 0), (&["check", "m"], 1), (&["--help"], 0)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            scratch.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!(Ran::from(output).exits(status).stderr, "");
    }
}
