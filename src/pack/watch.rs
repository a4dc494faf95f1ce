//! Notices when the files of some packs change.

use super::layer::{is_read, slashed};
use anyhow::{Context, Result};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use walkdir::WalkDir;

/// A save is often several writes and renames: it is over after this much quiet.
const QUIET: Duration = Duration::from_millis(40);
const LONGEST_WAIT: Duration = Duration::from_millis(150);

/// Watches until it is dropped.
pub struct Watcher {
    _notifier: Arc<Mutex<RecommendedWatcher>>,
}

impl Watcher {
    /// Calls `changed`, on another thread, after each burst of changes.
    pub fn new(folders: &[PathBuf], changed: impl Fn() + Send + 'static) -> Result<Self> {
        let roots: Vec<_> =
            folders.iter().filter_map(|folder| folder.canonicalize().ok()).collect();
        let (sender, receiver) = mpsc::channel();
        let linked: Vec<_> = roots.iter().flat_map(|root| link_targets(root)).collect();
        let (watched, outside) = (roots.clone(), linked.clone());
        let mut notifier = notify::recommended_watcher(move |event: notify::Result<Event>| {
            let Ok(event) = event else { return };
            let is_root = event.paths.iter().any(|path| watched.contains(path));
            if !matches!(event.kind, EventKind::Access(_))
                && (is_root || matters(&event, &watched, &outside))
            {
                // Nobody listens once the watcher is being dropped.
                let _ = sender.send(is_root);
            }
        })?;
        // A script may replace a whole pack, or a file that it links to, which only the folder
        // above sees. That one need not be readable.
        for parent in roots.iter().chain(&linked).filter_map(|path| path.parent()) {
            let _ = notifier.watch(parent, RecursiveMode::NonRecursive);
        }
        roots.iter().try_for_each(|root| watch(&mut notifier, root))?;
        let notifier = Arc::new(Mutex::new(notifier));
        let weak = Arc::downgrade(&notifier);
        std::thread::spawn(move || {
            while let Some(was_replaced) = next_burst(&receiver) {
                if let Some(notifier) = weak.upgrade().filter(|_| was_replaced) {
                    let mut notifier = notifier.lock().unwrap_or_else(PoisonError::into_inner);
                    // Loading reports a pack that is gone.
                    roots.iter().for_each(|root| drop(watch(&mut notifier, root)));
                }
                changed();
            }
        });
        Ok(Self { _notifier: notifier })
    }
}

/// A whole folder, since a watch on a file ends when an editor saves by renaming.
fn watch(notifier: &mut RecommendedWatcher, root: &Path) -> Result<()> {
    notifier
        .watch(root, RecursiveMode::Recursive)
        .with_context(|| format!("cannot watch {}", root.display()))
}

fn link_targets(root: &Path) -> impl Iterator<Item = PathBuf> {
    let is_used = move |path: &Path| path.strip_prefix(root).is_ok_and(|it| is_read(&slashed(it)));
    let entries =
        WalkDir::new(root).min_depth(1).into_iter().filter_entry(move |it| is_used(it.path()));
    entries
        .flatten()
        .filter(|entry| entry.path_is_symlink())
        .flat_map(|link| link.path().canonicalize())
}

fn matters(event: &Event, roots: &[PathBuf], linked: &[PathBuf]) -> bool {
    let is_in_pack = |path: &PathBuf| {
        let mut inside = roots.iter().filter_map(|root| path.strip_prefix(root).ok());
        inside.any(|inside| is_read(&slashed(inside)))
    };
    event.need_rescan() || event.paths.iter().any(|path| is_in_pack(path) || linked.contains(path))
}

/// Waits for a burst to end, and tells whether it touched a pack's own folder.
fn next_burst(changes: &Receiver<bool>) -> Option<bool> {
    let (mut was_replaced, start) = (changes.recv().ok()?, Instant::now());
    while start.elapsed() < LONGEST_WAIT
        && let Ok(is_root) = changes.recv_timeout(QUIET)
    {
        was_replaced |= is_root;
    }
    Some(was_replaced)
}
