//! Opening, closing, and keeping unsaved work.

use super::dialogs::Dialog;
use super::job::Job;
use super::library::Library;
use super::opening::{Next, Opening, Purpose};
use super::storage::{DungeonFile, OnDisk, Recovered, SideFile};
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
        let found = file.looking(false)()?;
        let is_mod = |folder: &Path| {
            [file_names::ITEMS, file_names::TEXTS, "gfx"]
                .iter()
                .any(|name| folder.join(name).exists())
        };
        let plays_another =
            matches!(found, OnDisk::Nothing) && file.folder.as_deref().is_none_or(is_mod);
        let mut document = Document::new(match (&found, opening.dungeon) {
            (OnDisk::Read(_, reading), _) => reading.dungeon.clone(),
            (_, Some(dungeon)) => dungeon,
            _ if plays_another && !played.levels.is_empty() => Dungeon::clone(&played),
            _ => blank_dungeon(),
        });
        let mut dialog = None;
        match found {
            OnDisk::Read(hash, reading) => file.take(hash, *reading, &mut document),
            OnDisk::Unreadable(cause) => dialog = Some(Dialog::Unreadable(cause)),
            OnDisk::Nothing | OnDisk::Known => {}
        }
        let side_file = SideFile::new(store, file.folder.as_deref());
        let dialog =
            side_file.read().map(|it| Dialog::Recover(Recovered::of(it).into())).or(dialog);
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
        self.look_at_disk(Purpose::Leave(next));
    }

    /// [`Editor::leave`], once it is known whether the disk still has the document.
    pub(super) fn ask_or_proceed(&mut self, next: Next) {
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
            Next::Open(opening) => {
                let store = self.side_file.store().to_owned();
                self.dialog =
                    Some(Dialog::Opening(Job::start(move || Self::open(opening, &store))));
            }
        }
    }

    /// Goes over to the pack that is being opened, once it is ready.
    pub(super) fn follow_opening(&mut self, context: &egui::Context) {
        let Some(Dialog::Opening(job)) = &mut self.dialog else { return };
        if self.side_file.writing.is_running() {
            // Removing the side file would wait for that.
            return;
        }
        match job.poll(context) {
            Some(Ok(other)) => {
                self.side_file.remove();
                let other = Self { clipboard: self.clipboard.take(), ..other };
                let Self { document, .. } = std::mem::replace(self, other);
                // Even to free a large one takes several frames.
                std::thread::spawn(move || drop(document));
            }
            Some(Err(fault)) => self.dialog = Some(Dialog::NotOpened(format!("{fault:#}"))),
            None => return,
        }
        context.request_repaint();
    }

    pub(super) fn recover(&mut self, recovered: Recovered) {
        match self.file.recover(recovered, &mut self.document) {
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
