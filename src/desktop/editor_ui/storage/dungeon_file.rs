//! A document's dungeon.xml: what it held, whether it still does, and saving over it.

use super::Reading;
use crate::authoring::edit::{Document, LevelOrigin};
use crate::authoring::files;
use crate::desktop::editor_ui::problems::Problem;
use crate::engine::diagnostic::Source;
use crate::engine::formats::dungeon;
use crate::engine::limits;
use crate::engine::pack::file_names::DUNGEON;
use crate::engine::world::Dungeon;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use xxhash_rust::xxh3::xxh3_64;

#[derive(Default)]
pub struct DungeonFile {
    /// None until a new document is first saved.
    pub folder: Option<PathBuf>,
    /// The folders that lie over it.
    pub mods: Vec<PathBuf>,
    /// What the reader did not understand in it.
    pub problems: Vec<Problem>,
    /// The text that the document was read from, and its origins then. Every save starts from
    /// this, so what is deleted, saved and brought back by undo has its comments again.
    original: Option<(Arc<Source>, Vec<LevelOrigin>)>,
    /// The hash of the file that the document was last read from or saved to.
    known: Option<u64>,
    /// The hash of the file that the editor last wrote.
    written: Option<u64>,
    /// The file that was read has something that saving cannot keep.
    needs_backup: bool,
    /// The [`Document::state`] that needs no saving.
    saved_state: Option<u64>,
    /// The [`Document::state`] that the file was last read into. Undoing it undoes another's work.
    read_state: u64,
    /// The file has been removed or spoilt, so the document may be the last copy.
    is_lost: bool,
}

/// What a side file holds.
#[derive(Serialize, Deserialize)]
pub struct Unsaved {
    /// The hash of the dungeon.xml that the work started from.
    pub based_on: Option<u64>,
    /// Whether the text has all the comments and unknown elements of that file.
    pub has_kept_all: bool,
    /// The dungeon.xml that saving would have written.
    pub text: String,
}

/// [`Unsaved`] work, read.
pub struct Recovered {
    based_on: Option<u64>,
    has_kept_all: bool,
    reading: Result<Reading, String>,
}

impl Recovered {
    pub fn of(Unsaved { based_on, has_kept_all, text }: Unsaved) -> Self {
        Self { based_on, has_kept_all, reading: Reading::of(text.as_bytes()) }
    }
}

/// What the folder has for a dungeon.xml.
pub enum OnDisk {
    Nothing,
    /// The file that the document was last read from or saved as.
    Known,
    /// Another, with its hash.
    Read(u64, Box<Reading>),
    Unreadable(String),
}

/// All that it takes to make the file's text, on any thread.
pub struct DraftFile {
    dungeon: Arc<Dungeon>,
    original: Option<(Arc<Source>, Vec<Option<dungeon::Lineage>>)>,
    known: Option<u64>,
}

impl DraftFile {
    /// The text, and whether it has kept the original's comments and unknown elements.
    fn text(&self) -> (String, bool) {
        let original = self.original.as_ref();
        match original.and_then(|(old, lineage)| dungeon::rewrite(old, &self.dungeon, lineage)) {
            Some(text) => (text, true),
            None => (dungeon::write(&self.dungeon), false),
        }
    }

    pub fn unsaved(&self) -> Unsaved {
        let (text, has_kept_all) = self.text();
        Unsaved { based_on: self.known, has_kept_all, text }
    }
}

pub struct Saved {
    /// Where the file that was there went, if it had anything that the new one lacks.
    pub backup: Option<PathBuf>,
    folder: PathBuf,
    hash: u64,
    /// The [`Document::state`] that the file has.
    state: u64,
    problems: Vec<Problem>,
}

impl DungeonFile {
    /// For a document that is just as it was made.
    pub fn new(folder: Option<PathBuf>, mods: Vec<PathBuf>) -> Self {
        Self { folder, mods, saved_state: Some(0), ..Self::default() }
    }

    /// The dungeon.xml of a folder, in whatever letter case it has.
    pub fn path_in(folder: &Path) -> PathBuf {
        let default = folder.join(DUNGEON);
        let mut entries = folder.read_dir().into_iter().flatten().flatten();
        let other = entries.find(|entry| entry.file_name().eq_ignore_ascii_case(DUNGEON));
        other.filter(|_| !default.exists()).map_or(default, |entry| entry.path())
    }

    /// The packs that exist, lowest first.
    pub fn folders(&self) -> Vec<PathBuf> {
        self.folder.iter().filter(|it| it.exists()).chain(&self.mods).cloned().collect()
    }

    /// Whether no file has ever held the document.
    pub fn is_new(&self) -> bool {
        self.known.is_none()
    }

    pub fn has_unsaved_edits(&self, document: &Document) -> bool {
        self.saved_state != Some(document.state())
    }

    pub fn is_behind(&self, document: &Document) -> bool {
        self.is_lost || self.has_unsaved_edits(document)
    }

    /// Notes whether the disk still has the document or a later version of it. Returns whether it
    /// has newly been lost.
    pub fn notice_loss(&mut self, found: Option<&OnDisk>) -> bool {
        let is_lost = !self.is_new() && !matches!(found, Some(OnDisk::Known | OnDisk::Read(..)));
        !std::mem::replace(&mut self.is_lost, is_lost) && is_lost
    }

    pub fn length_on_disk(&self) -> u64 {
        let file = self.folder.as_ref().and_then(|it| Self::path_in(it).metadata().ok());
        file.map_or(0, |it| it.len())
    }

    /// The work of looking at the file, for any thread.
    pub fn looking(&self, reads_known: bool) -> impl FnOnce() -> Result<OnDisk> + use<> {
        let (folder, known) = (self.folder.clone(), self.known.filter(|_| !reads_known));
        move || {
            let Some(bytes) = folder.map_or(Ok(None), |it| bytes_of(&Self::path_in(&it)))? else {
                return Ok(OnDisk::Nothing);
            };
            Ok(match xxh3_64(&bytes) {
                hash if Some(hash) == known => OnDisk::Known,
                hash => Reading::of(&bytes)
                    .map_or_else(OnDisk::Unreadable, |it| OnDisk::Read(hash, it.into())),
            })
        }
    }

    /// Makes the document what was read from the file with this hash, as a step that can be undone.
    pub fn take(&mut self, hash: u64, reading: Reading, document: &mut Document) {
        self.adopt(reading, document);
        self.needs_backup = self.problems.iter().any(Problem::is_error);
        (self.known, self.saved_state) = (Some(hash), Some(document.state()));
        (self.read_state, self.is_lost) = (document.state(), false);
    }

    /// Makes the document what a side file had.
    pub fn recover(&mut self, unsaved: Recovered, document: &mut Document) -> Result<(), String> {
        self.adopt(unsaved.reading?, document);
        self.needs_backup |= !unsaved.has_kept_all;
        if self.known != unsaved.based_on {
            (self.known, self.saved_state) = (unsaved.based_on, None);
        }
        Ok(())
    }

    fn adopt(&mut self, reading: Reading, document: &mut Document) {
        document.end_step();
        if **document.dungeon() != reading.dungeon {
            document.replace(reading.dungeon);
            document.end_step();
        }
        self.original = Some((Arc::new(reading.source), document.origins().to_vec()));
        self.problems = reading.problems;
    }

    pub fn draft(&self, document: &Document) -> DraftFile {
        let original = self.original.as_ref();
        let original =
            original.map(|(source, origins)| (source.clone(), document.lineage(origins)));
        DraftFile { dungeon: document.dungeon().clone(), original, known: self.known }
    }

    /// Whether saving in a folder would replace a file that the document does not come from.
    pub fn would_overwrite(&self, folder: &Path, document: &Document) -> Result<bool> {
        let there = bytes_of(&Self::path_in(folder))?;
        Ok(there.is_some_and(|bytes| !self.is_source(xxh3_64(&bytes), document)))
    }

    fn is_source(&self, hash: u64, document: &Document) -> bool {
        Some(hash) == self.known && document.has_passed(self.read_state)
    }

    /// The work of saving, for any thread. The document stays tied to the file that it was until
    /// [`DungeonFile::take_saved`].
    pub fn saving(
        &self,
        folder: &Path,
        document: &Document,
    ) -> impl FnOnce() -> Result<Saved> + use<> {
        let (folder, draft, state) = (folder.to_owned(), self.draft(document), document.state());
        let kept = self.known.filter(|&hash| self.is_source(hash, document) && !self.needs_backup);
        let (written, has_problems) = (self.written, !self.problems.is_empty());
        move || {
            let (path, (text, has_kept_all)) = (Self::path_in(&folder), draft.text());
            limits::within(text.len() as u64, limits::XML_BYTES)?;
            let is_at_risk = |old: &Vec<u8>| {
                let hash = Some(xxh3_64(old));
                hash != written && !(hash == kept && has_kept_all)
            };
            let old = bytes_of(&path)?.filter(is_at_risk);
            let backup = old
                .map(|old| files::write_numbered(&folder, "dungeon", "xml.bak", &old))
                .transpose()?;
            files::write(&path, text.as_bytes())?;
            let reading = has_problems.then(|| Reading::of(text.as_bytes()).ok()).flatten();
            let problems = reading.map(|it| it.problems).unwrap_or_default();
            Ok(Saved { backup, folder, hash: xxh3_64(text.as_bytes()), state, problems })
        }
    }

    pub fn take_saved(&mut self, Saved { folder, hash, state, problems, .. }: Saved) {
        (self.folder, self.problems) = (Some(folder), problems);
        (self.known, self.written, self.saved_state) = (Some(hash), Some(hash), Some(state));
        (self.read_state, self.is_lost) = (0, false);
    }
}

fn bytes_of(path: &Path) -> Result<Option<Vec<u8>>> {
    match files::read(path, limits::XML_BYTES) {
        Err(fault) if matches!(fault.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        read => read.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}
