//! Opening, closing, and following the disk.

use super::dialogs::Dialog;
use super::library::Library;
use super::opening::{Next, Opening};
use super::storage::{DungeonFile, Reading, SideFile, Unsaved};
use super::{Editor, Request};
use crate::authoring::edit::{Document, blank_dungeon};
use crate::engine::diagnostic::Severity;
use crate::engine::pack::{Pack, file_names};
use crate::engine::world::Dungeon;
use anyhow::Result;
use std::path::{Path, PathBuf};

impl Editor {
    /// `store` is the folder for side files.
    pub fn open(opening: Opening, store: &Path) -> Result<Self> {
        let mut file = DungeonFile::new(opening.folder, opening.mods);
        let (library, played) = Library::load(&file.folders())?;
        let found = file.changed_on_disk()?.map(|bytes| (Reading::of(&bytes), bytes));
        let is_mod = |folder: &Path| {
            [file_names::ITEMS, file_names::TEXTS, "gfx"]
                .iter()
                .any(|name| folder.join(name).exists())
        };
        let plays_another = found.is_none() && file.folder.as_deref().is_none_or(is_mod);
        let mut document = Document::new(match (&found, opening.dungeon) {
            (Some((Ok(reading), _)), _) => reading.dungeon.clone(),
            (_, Some(dungeon)) => dungeon,
            _ if plays_another && !played.levels.is_empty() => Dungeon::clone(&played),
            _ => blank_dungeon(),
        });
        let mut dialog = None;
        match found {
            Some((Ok(reading), bytes)) => file.take(&bytes, reading, &mut document),
            Some((Err(cause), _)) => dialog = Some(Dialog::Unreadable(cause)),
            None => {}
        }
        let side_file = SideFile::new(store, file.folder.as_deref());
        let dialog = side_file.read().map(Dialog::Recover).or(dialog);
        Ok(Self { dialog, ..Self::new(document, file, side_file, library) })
    }

    pub fn title(&self) -> String {
        let name =
            self.file.folder.as_ref().map_or("New dungeon".into(), |it| it.to_string_lossy());
        format!("{}{name} - Flagstone editor", if self.is_unsaved() { "*" } else { "" })
    }

    /// The packs to watch, lowest first.
    pub fn folders(&self) -> Vec<PathBuf> {
        self.file.folders()
    }

    pub fn pack(&self) -> Pack {
        self.library.with(self.document.dungeon().clone())
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.file.is_behind(&self.document)
    }

    /// Asks about unsaved work, and then makes a [`Request::Quit`].
    pub fn close(&mut self) {
        match self.dialog {
            // The side file stays, to be offered again.
            Some(Dialog::Recover(_)) => self.request = Some(Request::Quit),
            _ => self.leave(Next::Quit),
        }
    }

    pub(super) fn leave(&mut self, next: Next) {
        self.cancel_drag();
        if let Some(saving) = &mut self.saving {
            return saving.next = next;
        }
        self.file.notice_loss();
        match self.is_unsaved() {
            true => self.dialog = Some(Dialog::Unsaved(next)),
            false => self.proceed(next),
        }
    }

    /// Goes on, whatever is unsaved.
    pub(super) fn proceed(&mut self, next: Next) {
        match next {
            Next::Stay => {}
            Next::Quit => {
                self.side_file.remove();
                self.request = Some(Request::Quit);
            }
            Next::Open(opening) => match Self::open(opening, self.side_file.store()) {
                Ok(other) => {
                    self.side_file.remove();
                    *self = Self { clipboard: self.clipboard.take(), ..other };
                }
                Err(fault) => self.dialog = Some(Dialog::NotOpened(format!("{fault:#}"))),
            },
        }
    }

    /// Reads the packs again. A changed dungeon.xml is taken only if no work would be lost by it.
    pub fn files_changed(&mut self) {
        if let Some(saving) = &mut self.saving {
            // Its own file would be taken for another's.
            return saving.have_files_changed = true;
        }
        self.library.start_reloading(self.folders());
        match self.file.changed_on_disk() {
            Ok(None) => {}
            Ok(Some(_)) if self.file.has_unsaved_edits(&self.document) => {
                self.warn("dungeon.xml has changed on disk. Saving will ask which to keep.".into());
            }
            Ok(Some(_)) => self.take_from_disk(),
            Err(fault) => self.warn(format!("{fault:#}")),
        }
        if self.file.notice_loss() && matches!(self.file.on_disk(), Ok(None)) {
            self.warn("dungeon.xml has gone from the disk. Save to write it again.".into());
        }
    }

    pub(super) fn take_from_disk(&mut self) {
        let bytes = match self.file.on_disk() {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return,
            Err(fault) => return self.warn(format!("{fault:#}")),
        };
        match Reading::of(&bytes) {
            Ok(reading) => {
                self.cancel_drag();
                self.file.take(&bytes, reading, &mut self.document);
                self.show_level(self.camera.level);
                self.dialog.take_if(|dialog| matches!(dialog, Dialog::Unreadable(_)));
                self.say(
                    "Read dungeon.xml again, as it had changed. Undo brings back what was here.",
                );
            }
            Err(cause) if let Some(Dialog::Unreadable(shown)) = &mut self.dialog => *shown = cause,
            Err(cause) => self.warn(format!("The file on disk cannot be read: {cause}")),
        }
    }

    pub(super) fn recover(&mut self, unsaved: &Unsaved) {
        match self.file.recover(unsaved, &mut self.document) {
            Ok(()) => self.say("Your unsaved work is back."),
            Err(cause) => self.warn(format!("The unsaved work cannot be read: {cause}")),
        }
        self.camera = self.document.dungeon().start;
        self.show_level(self.camera.level);
    }

    /// Brings the side file up to date, on another thread.
    pub(super) fn keep_unsaved_work(&mut self, context: &egui::Context) {
        let is_busy =
            self.side_file.writing.is_running() || self.map.is_dragging() || self.saving.is_some();
        if !is_busy && !matches!(self.request, Some(Request::Quit)) {
            self.update_side_file();
        }
        if let Some(written) = self.side_file.writing.poll(context) {
            if let Err(fault) = written {
                self.warn(format!("Unsaved work is not safe from a crash: {fault:#}"));
            }
            // There may have been more edits meanwhile.
            context.request_repaint();
        }
    }

    pub(super) fn update_side_file(&mut self) {
        let state = self.document.state();
        if self.is_unsaved() && !self.side_file.has(state) {
            self.side_file.start_writing(state, self.file.draft(&self.document));
        } else if !self.is_unsaved() && self.side_file.is_written() {
            self.side_file.remove();
        }
    }

    pub(super) fn warn(&mut self, text: String) {
        self.notice = Some((Some(Severity::Warning), text));
    }
}
