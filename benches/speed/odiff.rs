//! `diff` and `qa test`, from start to exit, against an `odiff --server` that is already running.

use crate::table::{race, row};
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

const PAIRS: usize = 1000;
const BASELINE: &str = "odiff --server";

struct Odiff {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Odiff {
    fn start(folder: &Path) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        assert!(Command::new(root.join("tools/js/install")).status().unwrap().success());
        let mut command = Command::new(root.join("target/js/node_modules/.bin/odiff"));
        command.arg("--server").current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut answers = BufReader::new(process.stdout.take().unwrap()).lines();
        assert!(answers.next().unwrap().unwrap().contains("ready"));
        Self { process, answers }
    }

    /// Sends every request without waiting for an answer, and counts the pairs that match.
    fn compare(&mut self, actual: &str) -> usize {
        let requests = (0..PAIRS).map(|number| {
            let request = json!({
                "requestId": number,
                "base": format!("refs/scenes/{number}.png"),
                "compare": format!("{actual}/{number}.png"),
                "output": format!("odiff/{number}.png"),
                "options": {"threshold": 0.0},
            });
            format!("{request}\n")
        });
        let (requests, input) =
            (requests.collect::<String>(), self.process.stdin.as_mut().unwrap());
        std::thread::scope(|scope| {
            scope.spawn(|| input.write_all(requests.as_bytes()).unwrap());
            let answers = self.answers.by_ref().take(PAIRS).map(|line| line.unwrap());
            let answers = answers.map(|line| serde_json::from_str::<Value>(&line).unwrap());
            answers.filter(|answer| answer["match"].as_bool().expect("a verdict")).count()
        })
    }
}

impl Drop for Odiff {
    fn drop(&mut self) {
        // This closes its input, which ends it.
        self.process.wait().unwrap();
    }
}

/// Runs a command line whose output must have some words.
fn flagstone(folder: &Path, line: &str, words: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flagstone"));
    let output = command.args(line.split(' ')).current_dir(folder).output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(said.contains(words), "{said}{}", String::from_utf8_lossy(&output.stderr));
}

/// Gives its poses. `pack` is empty, or ends with a space.
fn record_sweep(folder: &Path, pack: &str, refs: &str) -> Vec<String> {
    std::fs::create_dir(folder.join(refs)).unwrap();
    std::fs::write(folder.join(refs).join("scenes.toml"), "").unwrap();
    flagstone(folder, &format!("qa record {pack}--refs {refs} --all-poses"), "Recorded");
    let index = std::fs::read_to_string(folder.join(refs).join("references.txt")).unwrap();
    let first_words = index.lines().filter_map(|line| line.split(' ').next());
    first_words.filter(|word| word.contains(',')).map(String::from).collect()
}

/// Pictures of the built-in pack's poses: as recorded, copied, saved again, and with the viewport
/// 10% darker.
fn write_frames(folder: &Path) {
    for name in ["refs", "copied", "saved", "darker", "odiff"] {
        std::fs::create_dir(folder.join(name)).unwrap();
    }
    let poses = record_sweep(folder, "", "poses");
    let scenes = (0..PAIRS).zip(poses.iter().cycle());
    let scenes = scenes.map(|(number, at)| format!("[[scene]]\nname = '{number}'\nat = '{at}'\n"));
    std::fs::write(folder.join("refs/scenes.toml"), scenes.collect::<String>()).unwrap();
    flagstone(folder, "qa record --refs refs", "Recorded");
    for number in 0..PAIRS {
        let path = |name: &str| folder.join(format!("{name}/{number}.png"));
        std::fs::copy(path("refs/scenes"), path("copied")).unwrap();
        let mut image = image::open(path("copied")).unwrap().into_rgba8();
        // As most programs do. The `image` crate's defaults would give Flagstone's own compressed data.
        let file = std::io::BufWriter::new(std::fs::File::create(path("saved")).unwrap());
        let encoder =
            PngEncoder::new_with_quality(file, CompressionType::Default, FilterType::Adaptive);
        image.write_with_encoder(encoder).unwrap();
        for (x, y) in (0..224).flat_map(|x| (33..169).map(move |y| (x, y))) {
            image[(x, y)].0[..3].iter_mut().for_each(|value| *value -= value.div_ceil(10));
        }
        // Even a viewport that is all black must differ.
        image[(0, 33)][0] ^= 0x80;
        image.save(path("darker")).unwrap();
    }
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write_frames(folder);
    let mut odiff = Odiff::start(folder);
    for (work, actual, matches, target) in [
        ("`diff` on 1,000 pairs that differ, with pictures", "darker", 0, Some(0.25)),
        ("`diff` on 1,000 identical pairs", "copied", PAIRS, Some(0.2)),
        ("The same, saved by another program", "saved", PAIRS, Some(0.35)),
    ] {
        let line = format!("diff refs/scenes {actual} -o report");
        let times = race(
            || flagstone(folder, &line, &format!("{matches} passed, {} changed", PAIRS - matches)),
            || assert_eq!(odiff.compare(actual), matches),
        );
        row(work, BASELINE, times, target);
    }
    flagstone(folder, "generate --seed 1 --size 52x52 --levels 3 -o large", "");
    for (work, pack, refs) in [
        ("`qa test`, each pose of a generated dungeon", "large ", "large-sweep"),
        ("`qa test`, each pose of the built-in pack", "", "sweep"),
    ] {
        let poses = record_sweep(folder, pack, refs).len() as u32;
        let line = format!("qa test {pack}--refs {refs}");
        let [sweep, pairs] = race(
            || flagstone(folder, &line, &format!("{poses} passed, 0 changed")),
            || assert_eq!(odiff.compare("copied"), PAIRS),
        );
        let times = [sweep / poses, pairs / PAIRS as u32];
        row(&format!("{work} ({poses})"), "odiff, one identical pair", times, Some(0.1));
    }
}
