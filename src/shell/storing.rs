//! What a session writes and reads: saves, options, screenshots and its recording.

use super::saves::{self, SaveFile, Saves};
use super::{Mode, Options, Shell};
use crate::formats::{files, png};
use crate::play::Action;
use crate::render::blank_screen;
use crate::world::Dungeon;
use anyhow::Result;
use std::path::{Path, PathBuf};

impl Shell {
    pub fn save_files(&self) -> Vec<SaveFile> {
        self.saves.iter().flat_map(|saves| saves.list(&self.game.dungeon)).collect()
    }

    pub(super) fn quick_save(&mut self) {
        // It would replace a save that opens with one that does not.
        match self.game.undefined_item().map(str::to_owned) {
            Some(id) => self.notify("UI_ITEM_GONE", &id),
            None => self.save_as(Saves::quick),
        }
    }

    pub(super) fn save_anew(&mut self) {
        self.save_as(Saves::fresh);
    }

    fn save_as(&mut self, name: fn(&Saves, &Dungeon) -> PathBuf) {
        let Some(saves) = &self.saves else { return self.notify("UI_CANNOT_SAVE", "") };
        let path = name(saves, &self.game.dungeon);
        match self.game.to_save().and_then(|bytes| files::write(&path, &bytes)) {
            Ok(()) => self.notify("UI_SAVED", ""),
            Err(fault) => self.complain(&fault),
        }
    }

    pub(super) fn quick_load(&mut self) {
        let path = self.saves.as_ref().map(|saves| saves.quick(&self.game.dungeon));
        match path.filter(|path| path.exists()) {
            Some(path) => self.load(&path),
            None => self.notify("UI_NO_QUICK_SAVE", ""),
        }
    }

    pub(super) fn load(&mut self, path: &Path) {
        let game = match saves::read(path, &self.pack) {
            Ok(game) => game,
            Err(fault) => return self.complain(&fault),
        };
        // A script cannot say "load", so it ends here.
        if let Err(fault) = self.write_recording() {
            return self.complain(&fault);
        }
        let was_ghost = std::mem::replace(&mut self.game, game).is_ghost();
        self.game.act(Action::Ghost(was_ghost || self.game.is_ghost()));
        self.apply_instant();
        (self.stairs_saved, self.has_unsaved_progress) = (self.game.stairs_taken(), false);
        self.switch_to(Mode::Walk);
        self.notify("UI_LOADED", "");
    }

    pub(super) fn autosave(&mut self) {
        if let Err(fault) = self.store() {
            self.complain(&fault);
        }
    }

    /// Writes the autosave and the recording, as is done on stairs and on quitting.
    pub fn store(&mut self) -> Result<()> {
        let recorded = self.write_recording();
        if let Some(saves) = self.saves.as_mut().filter(|_| self.has_unsaved_progress) {
            saves.autosave(&self.game, &self.pack)?;
            self.has_unsaved_progress = false;
        }
        recorded
    }

    fn write_recording(&self) -> Result<()> {
        match (&self.record_to, &self.game.recording) {
            (Some(path), Some(script)) => files::write(path, script.to_string().as_bytes()),
            _ => Ok(()),
        }
    }

    pub(super) fn change_options(&mut self, change: impl FnOnce(&mut Options)) {
        change(&mut self.settings.options);
        self.apply_instant();
        if let Err(fault) = self.settings.remember_options() {
            self.complain(&fault);
        }
    }

    pub(super) fn save_screenshot(&mut self) {
        let mut image = blank_screen(self.scale);
        self.draw_screen(&mut image, 0.0);
        let path = files::unused_name(Path::new(""), "flagstone", "png");
        match png::write(&path, &image, Some(self.game.party.pose)) {
            Ok(()) => {
                self.notify("UI_SCREENSHOT", &path.display().to_string());
                self.notes.push(format!("saved {}", path.display()));
            }
            Err(fault) => self.complain(&fault),
        }
    }
}
