//! Notices when the files of some packs change.

use super::layer::{is_read, slashed};
use anyhow::{Context, Result};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// A save is often several writes and renames: it is over after this much quiet.
const QUIET: Duration = Duration::from_millis(40);
const LONGEST_WAIT: Duration = Duration::from_millis(150);

/// Watches until it is dropped.
pub struct Watcher {
    _notifier: RecommendedWatcher,
}

impl Watcher {
    /// Calls `changed`, on another thread, after each burst of changes.
    pub fn new(folders: &[PathBuf], changed: impl Fn() + Send + 'static) -> Result<Self> {
        let roots: Vec<_> =
            folders.iter().filter_map(|folder| folder.canonicalize().ok()).collect();
        let (sender, receiver) = mpsc::channel();
        let watched = roots.clone();
        let mut notifier = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| matters(&event, &watched)) {
                // Nobody listens once the watcher is being dropped.
                let _ = sender.send(());
            }
        })?;
        // Whole folders, since a watch on a file ends when an editor saves by renaming.
        for root in &roots {
            notifier
                .watch(root, RecursiveMode::Recursive)
                .with_context(|| format!("cannot watch {}", root.display()))?;
        }
        std::thread::spawn(move || gather(&receiver, changed));
        Ok(Self { _notifier: notifier })
    }
}

fn matters(event: &Event, roots: &[PathBuf]) -> bool {
    let is_in_pack = |path: &PathBuf| {
        roots
            .iter()
            .filter_map(|root| path.strip_prefix(root).ok())
            .any(|inside| is_read(&slashed(inside)))
    };
    !matches!(event.kind, EventKind::Access(_))
        && (event.need_rescan() || event.paths.iter().any(is_in_pack))
}

fn gather(changes: &Receiver<()>, changed: impl Fn()) {
    while changes.recv().is_ok() {
        let start = Instant::now();
        while start.elapsed() < LONGEST_WAIT && changes.recv_timeout(QUIET).is_ok() {}
        changed();
    }
}
