//! `locate`, on screenshots as players send them.

#[path = "../../tests/it/shots.rs"]
mod shots;

use crate::table::row;
use std::process::Command;
use std::time::{Duration, Instant};

const SHOTS: usize = 300;

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let all = shots::write_shots(&flagstone::Pack::built_in(), folder, SHOTS, 19);
    let locate = |path: &std::path::Path| {
        let (mut command, start) = (Command::new(env!("CARGO_BIN_EXE_flagstone")), Instant::now());
        let output = command.args(["locate", "--json"]).arg(path).output().unwrap();
        (start.elapsed(), serde_json::from_slice(&output.stdout).unwrap())
    };
    let slowest = all.keys().take(20).map(|name| locate(&folder.join(name)).0).max().unwrap();
    row(
        "Locating one shot, the slowest of 20",
        "3 seconds",
        [slowest, Duration::from_secs(3)],
        Some(1.0),
    );
    let (time, json) = locate(folder);
    row("Locating each shot of a folder", "one alone", [time / SHOTS as u32, slowest], None);
    let shots::Score { distinct, missed, confidently_wrong, sure, noisy } =
        shots::score(&all, &json);
    println!(
        "  Right on {} of {distinct} shots of poses that can be told apart. Of all {SHOTS}, sure of {sure}, \
         confidently wrong on {}, and took noise for a difference in {}.",
        distinct - missed.len(),
        confidently_wrong.len(),
        noisy.len()
    );
    [missed, confidently_wrong, noisy].concat().iter().for_each(|it| println!("  {it}"));
}
