//! The solver, from start to exit.

use crate::loading::flagstone;
use crate::table::{race, row};
use std::time::Duration;

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = scratch.path();
    let seconds = |count| move || std::thread::sleep(Duration::from_secs(count));
    let times = race(flagstone(folder, &["solve", "--trap-effort", "0"]), seconds(1));
    row("A way through the built-in dungeon", "a second", times, Some(1.0));
    let [time, second] = race(flagstone(folder, &["solve"]), seconds(1));
    row("The same, and its traps", "20 seconds", [time, 20 * second], Some(1.0));
    flagstone(folder, &["generate", "--seed", "1", "--lively", "-o", "usual"])();
    flagstone(folder, &["generate", "--seed", "1", "--lively", "--levels", "30", "-o", "large"])();
    let times = race(
        flagstone(folder, &["solve", "large", "--trap-effort", "0"]),
        flagstone(folder, &["solve", "usual", "--trap-effort", "0"]),
    );
    row("A way through 30 generated levels", "through 3", times, None);
}
