//! What a game writes and reads: saves, options, screenshots and its recording.

use super::storage::{SaveKind, StoredSave};
use super::{GameUi, Mode, Options};
use crate::engine::game::Game;
use crate::engine::moment::{Moment, Showing};
use crate::engine::rules::Action;
use crate::engine::solver;
use anyhow::{Context, Result};

impl GameUi {
    pub fn saves(&self) -> Vec<StoredSave> {
        self.storage.saves(&self.pack)
    }

    pub(super) fn quick_save(&mut self) {
        // It would replace a save that opens with one that does not.
        match self.game.undefined_item().map(str::to_owned) {
            Some(id) => self.notify("UI_ITEM_GONE", &id),
            None => self.save_as(SaveKind::Quick),
        }
    }

    pub(super) fn save_as(&mut self, kind: SaveKind) {
        if !self.storage.keeps_saves() {
            return self.notify("UI_CANNOT_SAVE", "");
        }
        match self.write_save(kind) {
            Ok(()) => self.notify("UI_SAVED", ""),
            Err(fault) => self.complain(&fault),
        }
    }

    fn write_save(&mut self, kind: SaveKind) -> Result<()> {
        self.storage.write_save(&self.pack, kind, &self.game.to_save()?)
    }

    pub(super) fn quick_load(&mut self) {
        match self.saves().into_iter().find(|save| save.name == "quick") {
            Some(save) => self.load(&save),
            None => self.notify("UI_NO_QUICK_SAVE", ""),
        }
    }

    pub(super) fn read_save(&self, save: &StoredSave) -> Result<Game> {
        let game = self.storage.read_save(save).and_then(|bytes| self.pack.saved_game(&bytes));
        game.with_context(|| format!("cannot load {}", save.id))
    }

    pub fn load(&mut self, save: &StoredSave) {
        match self.read_save(save).and_then(|game| self.go_on_with(game)) {
            Ok(()) => self.notify("UI_LOADED", ""),
            Err(fault) => self.complain(&fault),
        }
    }

    /// The game that is left keeps its autosave.
    pub(super) fn start_anew(&mut self) {
        let game = Game::new(
            self.pack.registry.clone(),
            self.pack.dungeon.clone(),
            self.pack.dungeon.start,
        );
        match self.store().and_then(|()| self.go_on_with(game)) {
            Ok(()) => (self.is_new_game, self.hud.page, self.slot) = (true, 0, None),
            Err(fault) => self.complain(&fault),
        }
    }

    fn go_on_with(&mut self, game: Game) -> Result<()> {
        // A script cannot say "load", so the recording ends here.
        self.write_recording()?;
        self.switch_to(Mode::Walk);
        let was_ghost = std::mem::replace(&mut self.game, game).state().is_ghost();
        self.game.act(Action::Ghost(was_ghost || self.game.state().is_ghost()));
        self.apply_ways_of_playing();
        self.unsaved_since = None;
        Ok(())
    }

    pub(super) fn autosave(&mut self) {
        if let Err(fault) = self.store() {
            // The next try is a while off, so that the complaint does not stay for good.
            self.unsaved_since = self.unsaved_since.and(Some(self.game.tick()));
            self.complain(&fault);
        }
    }

    /// Writes the autosave and the recording.
    pub fn store(&mut self) -> Result<()> {
        self.keep_note();
        let recorded = self.write_recording();
        if self.unsaved_since.is_some() && self.storage.keeps_saves() {
            let is_stuck = solver::is_stuck(self.game.now());
            let is_anew = is_stuck && !self.was_saved_stuck || self.is_new_game;
            self.write_save(if is_anew { SaveKind::AutomaticAnew } else { SaveKind::Automatic })?;
            (self.was_saved_stuck, self.is_new_game) = (is_stuck, false);
        }
        self.unsaved_since = None;
        recorded
    }

    fn write_recording(&mut self) -> Result<()> {
        if let Some(script) = &self.game.recording {
            self.notes.extend(self.storage.write_recording(script)?);
        }
        Ok(())
    }

    pub fn change_options(&mut self, change: impl FnOnce(&mut Options)) {
        let before = self.settings.options.clone();
        change(&mut self.settings.options);
        self.apply_language();
        self.apply_ways_of_playing();
        if let Err(fault) = self.storage.write_options(&before, &self.settings.options) {
            self.complain(&fault);
        }
    }

    /// Shows the game as a screenshot did, and holds it so until the player does something.
    #[cfg(feature = "game")]
    pub fn hold_as(&mut self, showing: &Showing) {
        (self.hud.page, self.hud.text_page) = (showing.hud.page, showing.hud.text_page);
        self.settings.options.full_view = showing.full.is_some();
        (self.is_frozen, self.is_held) = (self.is_frozen || showing.is_frozen, true);
    }

    pub(super) fn save_screenshot(&mut self) {
        let mut image = self.shape.blank();
        self.draw_screen(&mut image, 0.0);
        let showing = Showing {
            hud: self.hud.clone(),
            language: self.settings.options.language.clone(),
            is_frozen: self.is_frozen,
            is_covered: !matches!(self.mode, Mode::Walk),
            ..Showing::default()
        };
        let png = Moment::of(&self.game, &self.pack, showing.in_shape(self.shape));
        let png = png.and_then(|moment| moment.encode(&image, &self.game));
        match png.and_then(|png| self.storage.write_screenshot(&png)) {
            Ok(name) => {
                self.notify("UI_SCREENSHOT", &name);
                self.notes.push(format!("saved {name}"));
            }
            Err(fault) => self.complain(&fault),
        }
    }
}
