//! Notices when the files of some packs change, or anything on the way to them does.

use crate::authoring::listing::{self, EntryKind};
use crate::engine::pack::file_names::is_read;
use anyhow::{Context, Result};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// A save is often several writes and renames: it is over after this much quiet.
const QUIET: Duration = Duration::from_millis(40);
const LONGEST_WAIT: Duration = Duration::from_millis(150);
const MOST_LINKS: usize = 40;

enum WatchMessage {
    Changed,
    Stop,
}

/// Watches until it is dropped.
pub struct Watcher(Sender<WatchMessage>);

impl Watcher {
    /// Calls `changed`, on another thread, after each burst of changes.
    pub fn new(packs: &[PathBuf], changed: impl Fn() + Send + 'static) -> Result<Self> {
        let packs = packs.iter().map(std::path::absolute).collect::<Result<Vec<_>, _>>()?;
        let (sender, receiver) = mpsc::channel();
        let mut notifier = watch(&packs, &sender)?;
        let own_sender = sender.clone();
        std::thread::spawn(move || {
            while wait_for_burst(&receiver) {
                // Any change may have made, moved or removed a folder or a link.
                let old =
                    watch(&packs, &own_sender).map(|new| std::mem::replace(&mut notifier, new));
                changed();
                drop(old);
            }
        });
        Ok(Self(sender))
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        // The thread ends only on this message, so it is there to take it.
        let _ = self.0.send(WatchMessage::Stop);
    }
}

/// What makes a difference to some packs. Every path is real, so each folder has only one.
#[derive(Clone, Default, PartialEq)]
struct WatchPlan {
    roots: BTreeSet<PathBuf>,
    /// A pack's `gfx` and `sounds`, and the folders below them.
    art_folders: BTreeSet<PathBuf>,
    /// Each folder and link on the way to those, and each file that a link leads to.
    steps: BTreeSet<PathBuf>,
}

impl WatchPlan {
    fn new(packs: &[PathBuf]) -> Self {
        let mut plan = Self::default();
        for pack in packs {
            let root = plan.follow(pack, &mut 0);
            plan.roots.insert(root);
            for entry in listing::list(pack).into_iter().filter(|entry| is_read(&entry.name)) {
                if matches!(entry.kind, EntryKind::Folder) {
                    let folder = plan.follow(&entry.path, &mut 0);
                    plan.art_folders.insert(folder);
                } else if entry.path.is_symlink() {
                    plan.follow(&entry.path, &mut 0);
                }
            }
        }
        plan
    }

    /// The real path for an absolute one, which need not exist. Notes each step of the way.
    fn follow(&mut self, path: &Path, links: &mut usize) -> PathBuf {
        let mut real = PathBuf::new();
        for part in path.components() {
            if part == Component::ParentDir {
                real.pop();
                continue;
            }
            real.push(part);
            self.steps.insert(real.clone());
            if let Some(target) = real.read_link().ok().filter(|_| *links < MOST_LINKS) {
                *links += 1;
                real = self.follow(&real.with_file_name("").join(target), links);
            }
        }
        real
    }

    fn matters(&self, path: &Path) -> bool {
        let folder = path.parent().unwrap_or(path);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        self.steps.contains(path)
            || self.roots.contains(folder) && is_read(&name)
            || self.art_folders.contains(folder) && is_read(&format!("gfx/{name}"))
    }
}

/// Watches folders and not files, since a watch on a file ends when an editor saves by renaming.
fn watch(packs: &[PathBuf], changes: &Sender<WatchMessage>) -> Result<RecommendedWatcher> {
    let plan = WatchPlan::new(packs);
    let (kept, sender) = (plan.clone(), changes.clone());
    let mut notifier = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let matters = |event: Event| {
            !matches!(event.kind, EventKind::Access(_))
                && (event.need_rescan() || event.paths.iter().any(|path| kept.matters(path)))
        };
        if event.is_ok_and(matters) {
            // Nobody listens once the watcher has been dropped.
            let _ = sender.send(WatchMessage::Changed);
        }
    })?;
    let own: BTreeSet<&Path> =
        plan.roots.iter().chain(&plan.art_folders).map(AsRef::as_ref).collect();
    let above: BTreeSet<&Path> = plan.steps.iter().filter_map(|step| step.parent()).collect();
    for &folder in own.union(&above).filter(|folder| folder.is_dir()) {
        let watched = notifier.watch(folder, RecursiveMode::NonRecursive);
        // A folder above a pack need not be readable.
        if own.contains(folder) && folder.is_dir() {
            watched.with_context(|| format!("cannot watch {}", folder.display()))?;
        }
    }
    if WatchPlan::new(packs) != plan {
        // Something was made before its folder was watched.
        let _ = changes.send(WatchMessage::Changed);
    }
    Ok(notifier)
}

/// Returns false if the watcher has been dropped.
fn wait_for_burst(messages: &Receiver<WatchMessage>) -> bool {
    let (mut next, start) = (messages.recv().ok().or(Some(WatchMessage::Stop)), Instant::now());
    while let Some(WatchMessage::Changed) = next {
        next =
            (start.elapsed() < LONGEST_WAIT).then(|| messages.recv_timeout(QUIET).ok()).flatten();
    }
    next.is_none()
}
