//! The browser player in headless Chromium, against the same frame drawn natively on one thread.

use crate::table::{race, row};
use crate::view::turning;
use flagstone::{Frame, Pack, Viewer};
use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

/// So many are drawn at a time that the time to ask for them hardly counts.
const FRAMES: u32 = 20;

pub fn run() {
    let (root, folder) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir().unwrap());
    let page = folder.path().join("game.html");
    let mut bundle = Command::new(env!("CARGO_BIN_EXE_flagstone"));
    bundle.args(["bundle", "--player", "target/flagstone-player.wasm", "-o"]).arg(&page);
    for command in [
        &mut Command::new(root.join("tools/js/install")),
        &mut Command::new(root.join("tools/web")),
        &mut bundle,
    ] {
        assert!(command.current_dir(root).output().unwrap().status.success(), "{command:?}");
    }
    let mut node = Command::new("node");
    node.arg(root.join("tests/web/turning.cjs")).arg(&page);
    node.env("NODE_PATH", root.join("target/js/node_modules"));
    let mut node = node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(node.stdout.take().unwrap()).lines();
    assert_eq!(answers.next().unwrap().unwrap(), "1280x800");
    let in_browser = || {
        writeln!(node.stdin.as_mut().unwrap(), "{FRAMES}").unwrap();
        answers.next().unwrap().unwrap();
    };
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let times = one_thread.install(|| {
        let pack = Pack::built_in();
        let viewer = turning(Viewer::new(&pack, pack.start()).unwrap());
        let mut frame = Frame::full_view(1280, 800).unwrap();
        race(in_browser, || (0..FRAMES).for_each(|_| viewer.draw(black_box(&mut frame))))
    });
    row(
        "A turning frame in the browser at 1280x800",
        "native, one thread",
        times.map(|it| it / FRAMES),
        Some(1.5),
    );
    // This closes its input, which ends it.
    node.wait().unwrap();
}
