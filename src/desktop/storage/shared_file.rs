//! A file that another copy of the game may write too.

use crate::authoring::files;
use crate::engine::limits;
use anyhow::Result;
use std::path::PathBuf;
use xxhash_rust::xxh3::xxh3_64;

pub struct SharedFile {
    pub path: PathBuf,
    /// The hash of what it held when this copy started, or last wrote it.
    known: Option<u64>,
}

impl SharedFile {
    pub fn new(path: PathBuf) -> Self {
        let mut file = Self { path, known: None };
        file.known = file.changed_by_another().as_deref().map(xxh3_64);
        file
    }

    /// What it holds, if writing it would lose another's work.
    pub fn changed_by_another(&self) -> Option<Vec<u8>> {
        // Reading a pipe or a terminal would wait.
        let bytes = self.path.is_file().then(|| files::read(&self.path, limits::SAVE_BYTES));
        bytes?.ok().filter(|bytes| Some(xxh3_64(bytes)) != self.known)
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        files::write(&self.path, bytes)?;
        self.known = Some(xxh3_64(bytes));
        Ok(())
    }
}
