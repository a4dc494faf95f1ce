//! Saves the document. A large one is saved on another thread, while editing goes on.

use super::Editor;
use super::dialogs::Dialog;
use super::job::Job;
use super::opening::Next;
use super::storage::{DungeonFile, Saved, SideFile};
use crate::authoring::files;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// A dungeon of up to this many cells is saved at once, which takes less than a frame or two.
const SMALL_CELLS: usize = 10_000;

/// A save that is under way.
pub struct Saving {
    job: Job<Saved>,
    /// What is to follow it.
    pub next: Next,
    pub have_files_changed: bool,
    /// Whether another has been asked for meanwhile.
    is_repeated: bool,
    /// Those that there were before it, which may have made a folder.
    packs: Vec<PathBuf>,
}

/// However the editor ends, the file is finished.
impl Drop for Saving {
    fn drop(&mut self) {
        self.job.wait();
    }
}

impl Editor {
    pub(super) fn save(&mut self, next: Next) {
        match self.file.folder.clone() {
            Some(folder) => self.save_in(folder, next),
            None => self.dialog = Some(Dialog::save_as(next)),
        }
    }

    /// Asks first if that would replace someone else's file.
    pub(super) fn save_in(&mut self, folder: PathBuf, next: Next) {
        if self.saving.is_some() && self.file.folder.as_ref() != Some(&folder) {
            return self.warn("A save is still under way. Try again when it is done.".into());
        } else if let Some(saving) = &mut self.saving {
            return (saving.is_repeated, saving.next) = (true, next);
        }
        match self.file.would_overwrite(&folder, &self.document) {
            Ok(true) => self.dialog = Some(Dialog::Overwrite(folder, next)),
            Ok(false) => self.overwrite(&folder, next),
            Err(fault) => self.dialog = Some(Dialog::NotSaved(format!("{fault:#}"), next)),
        }
    }

    pub(super) fn overwrite(&mut self, folder: &Path, next: Next) {
        if self.file.is_new() && self.document.dungeon().name.is_empty() {
            // Players' saves are filed under it, and then outlast a change of a level's size.
            let name = files::full_path(folder).file_name().unwrap_or_default().to_owned();
            self.document.set_name(&name.to_string_lossy());
        }
        self.document.end_step();
        // What it finds would be older than this save.
        self.look = None;
        let (packs, job) = (self.folders(), Job::start(self.file.saving(folder, &self.document)));
        let mut saving = Saving { job, next, have_files_changed: false, is_repeated: false, packs };
        let cells: usize =
            self.document.dungeon().levels.iter().map(|it| it.width() * it.height()).sum();
        if let Some(saved) = (cells <= SMALL_CELLS).then(|| saving.job.wait()).flatten() {
            return self.finish_saving(saved, saving);
        }
        self.say("Saving…");
        self.saving = Some(saving);
    }

    pub(super) fn follow_saving(&mut self, context: &egui::Context) {
        if let Some(saved) = self.saving.as_mut().and_then(|it| it.job.poll(context))
            && let Some(saving) = self.saving.take()
        {
            self.finish_saving(saved, saving);
            context.request_repaint();
        }
    }

    fn finish_saving(&mut self, saved: Result<Saved>, mut saving: Saving) {
        let (old_folder, next) =
            (self.file.folder.clone(), std::mem::replace(&mut saving.next, Next::Stay));
        let mut saved = match saved {
            Ok(saved) => saved,
            Err(fault) => return self.dialog = Some(Dialog::NotSaved(format!("{fault:#}"), next)),
        };
        let backup = saved
            .backup
            .take()
            .map(|path| format!(" The file that was there is now {}.", path.display()));
        self.file.take_saved(saved);
        if self.file.folder != old_folder {
            self.side_file.remove();
            self.side_file = SideFile::new(self.side_file.store(), self.file.folder.as_deref());
        } else if !self.is_unsaved() && !self.side_file.writing.is_running() {
            self.side_file.remove();
        }
        let path = self.file.folder.as_deref().map(DungeonFile::path_in).unwrap_or_default();
        self.say(format!("Saved {}.{}", path.display(), backup.unwrap_or_default()));
        if self.folders() != saving.packs || saving.have_files_changed {
            self.files_changed();
        }
        match next {
            next if saving.is_repeated && self.is_unsaved() => self.save(next),
            Next::Stay => {}
            next if self.is_unsaved() => self.leave(next),
            next => self.proceed(next),
        }
    }
}
