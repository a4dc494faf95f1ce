//! Keeps unsaved work where a crash cannot take it.
//!
//! Side files are in the user's own folder, since a pack may be read-only or not exist yet.

use super::dungeon_file::{DraftFile, Unsaved};
use crate::authoring::files;
use crate::desktop::editor_ui::job::Job;
use crate::engine::limits;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use xxhash_rust::xxh3::xxh3_64;

pub struct SideFile {
    path: PathBuf,
    /// Held while the editor lives, so that another on the same pack takes a file of its own.
    _lock: Option<File>,
    /// The document's state that the file has or is being given.
    kept: Option<u64>,
    pub writing: Job<()>,
}

impl SideFile {
    /// In `store`, for the document of a pack's folder or for one that has no folder.
    pub fn new(store: &Path, folder: Option<&Path>) -> Self {
        let name = folder.map_or("untitled".into(), |folder| {
            format!("{:016x}", xxh3_64(files::full_path(folder).as_os_str().as_encoded_bytes()))
        });
        // If the folder cannot be made, the first write says so.
        let _ = fs::create_dir_all(store);
        let claim = |number: u32| {
            let path = store.join(format!("{name}-{number}.json"));
            let lock = File::create(path.with_extension("lock")).ok();
            let is_taken = |lock: &File| matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
            (!lock.as_ref().is_some_and(is_taken)).then_some((path, lock))
        };
        let is_left = |number: &u32| store.join(format!("{name}-{number}.json")).exists();
        let mut numbers = (1..=16).filter(is_left).chain(1..);
        let (path, lock) = numbers.find_map(claim).expect("the numbers never run out");
        Self { path, _lock: lock, kept: None, writing: Job::default() }
    }

    pub fn store(&self) -> &Path {
        files::folder_of(&self.path)
    }

    /// What an earlier run left.
    pub fn read(&self) -> Option<Unsaved> {
        serde_json::from_slice(&files::read(&self.path, 4 * limits::XML_BYTES).ok()?).ok()
    }

    pub fn has(&self, state: u64) -> bool {
        self.kept == Some(state)
    }

    pub fn is_written(&self) -> bool {
        self.kept.is_some()
    }

    pub fn start_writing(&mut self, state: u64, draft: DraftFile) {
        self.writing.wait();
        let path = self.path.clone();
        self.kept = Some(state);
        self.writing =
            Job::start(move || files::write(&path, &serde_json::to_vec(&draft.unsaved())?));
    }

    pub fn remove(&mut self) {
        self.writing.wait();
        self.kept = None;
        // One that stays is offered again, which does no harm.
        let _ = fs::remove_file(&self.path);
    }
}

/// However the editor ends, even by a panic, a side file that is being written is finished.
impl Drop for SideFile {
    fn drop(&mut self) {
        self.writing.wait();
    }
}
