//! Timing, and the table of results.

use std::time::{Duration, Instant};

/// The median times of two pieces of work, which take turns so that both meet the same machine.
pub fn race(mut work: impl FnMut(), mut baseline: impl FnMut()) -> [Duration; 2] {
    const ROUNDS: usize = 41;
    let mut times = [Vec::new(), Vec::new()];
    let start = Instant::now();
    while times[0].len() < ROUNDS && (times[0].len() < 5 || start.elapsed().as_secs() < 10) {
        times[0].push(burst(&mut work));
        times[1].push(burst(&mut baseline));
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    })
}

/// The mean time of as many runs as fit in 10 ms.
fn burst(work: &mut impl FnMut()) -> Duration {
    let (start, mut runs) = (Instant::now(), 0);
    while start.elapsed() < Duration::from_millis(10) {
        work();
        runs += 1;
    }
    start.elapsed() / runs
}

pub fn heading() {
    println!(
        "{:<52}{:>10}  {:<28}{:>10}{:>8}  Target",
        "Work", "Time", "Baseline", "Time", "Ratio"
    );
}

/// `target` is the highest ratio that is good enough.
pub fn row(work: &str, baseline: &str, [time, base]: [Duration; 2], target: Option<f64>) {
    let ratio = time.as_secs_f64() / base.as_secs_f64();
    let verdict = |most: f64| format!("{most} {}", if ratio <= most { "met" } else { "MISSED" });
    let verdict = target.map(verdict).unwrap_or_default();
    println!("{work:<52}{time:>10.1?}  {baseline:<28}{base:>10.1?}{ratio:>8.2}  {verdict}");
}
