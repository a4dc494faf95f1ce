//! Keeps a player's saves, settings, screenshots and recording in files.

mod save_folders;
mod shared_file;
#[cfg(test)]
mod tests;

pub use save_folders::SaveFolders;

use crate::authoring::{files, pack_source, shipped};
use crate::engine::game::Script;
use crate::engine::game_ui::{ListedDungeon, Options, SaveKind, Settings, Storage, StoredSave};
use crate::engine::limits;
use crate::engine::pack::Pack;
use anyhow::{Context, Result};
use directories::ProjectDirs;
use shared_file::SharedFile;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The folders that the system gives Flagstone for this user.
pub fn user_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "flagstone")
}

#[derive(Default)]
pub struct FileStorage {
    /// None where nothing may be saved.
    saves: Option<SaveFolders>,
    /// None to remember no options.
    settings: Option<PathBuf>,
    recording: Option<SharedFile>,
    /// The folder whose dungeons the menu lists.
    pub dungeons: Option<PathBuf>,
}

impl FileStorage {
    /// With the user's own settings file.
    pub fn of_user(saves: Option<SaveFolders>) -> Self {
        let settings = user_folders().map(|folders| folders.config_dir().join("settings.toml"));
        Self { saves, settings, ..Self::default() }
    }

    /// Of the dungeons that the menu lists, the one that has the newest save.
    pub fn last_played(&self, saves: &Path) -> Option<ListedDungeon> {
        let mut listed = self.dungeons();
        let is_of = |it: &ListedDungeon, source: &str| {
            save_folders::source_name(it.path.as_deref()) == source
        };
        let index = save_folders::sources_by_last_save(saves)
            .find_map(|source| listed.iter().position(|it| is_of(it, &source)));
        Some(listed.swap_remove(index?))
    }

    /// A recording that cannot be written is better refused now than lost later.
    pub fn record_to(&mut self, path: PathBuf) -> Result<()> {
        files::check_writable(&path)?;
        self.recording = Some(SharedFile::new(path));
        Ok(())
    }

    /// The settings, and a warning for each part of them that cannot be used.
    pub fn settings(&self) -> (Settings, Vec<String>) {
        let Some(path) = &self.settings else { return Default::default() };
        let (settings, faults) = match text_of(path) {
            Ok(text) => Settings::read(&text.unwrap_or_default()),
            Err(fault) => (Settings::default(), vec![fault.to_string()]),
        };
        (settings, faults.iter().map(|fault| format!("{}: {fault}", path.display())).collect())
    }
}

/// None if there is no such file.
fn text_of(path: &Path) -> io::Result<Option<String>> {
    match files::read(path, 1 << 20) {
        Err(fault) if fault.kind() == ErrorKind::NotFound => Ok(None),
        read => Ok(Some(encoding_rs::UTF_8.decode(&read?).0.into())),
    }
}

impl Storage for FileStorage {
    fn dungeon_folder(&self) -> Option<String> {
        self.dungeons.as_ref().map(|folder| folder.display().to_string())
    }

    /// The built-in ones, and then the player's by title. A damaged ZIP is listed, so that
    /// choosing it says what is wrong.
    fn dungeons(&self) -> Vec<ListedDungeon> {
        let entries = self.dungeons.iter().flat_map(std::fs::read_dir).flatten().flatten();
        let is_playable = |path: &PathBuf| match () {
            () if path.is_dir() => pack_source::has_dungeon(path),
            () => {
                pack_source::is_zip(path)
                    || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("dat"))
            }
        };
        let visible = entries.filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
        let paths = visible.map(|entry| entry.path()).filter(is_playable);
        let listed = paths.chain([shipped::SILENT_BELL.into()]).map(|path| {
            let manifest = pack_source::manifest(&path).unwrap_or_default();
            let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
            let title =
                manifest.title.unwrap_or_else(|| name.unwrap_or_default().to_string_lossy().into());
            let is_players_own = !shipped::is_shipped(&path);
            ListedDungeon { path: Some(path), is_players_own, title, author: manifest.author }
        });
        let built_in = ListedDungeon {
            path: None,
            title: Pack::built_in().dungeon.name.clone(),
            author: None,
            is_players_own: false,
        };
        let mut all: Vec<_> = listed.chain([built_in]).collect();
        all.sort_by_key(|it| {
            (it.path.is_some(), it.is_players_own, it.title.to_lowercase(), it.path.clone())
        });
        all
    }

    fn keeps_saves(&self) -> bool {
        self.saves.is_some()
    }

    fn saves(&self, pack: &Pack) -> Vec<StoredSave> {
        self.saves.iter().flat_map(|saves| saves.list(&pack.dungeon)).collect()
    }

    fn read_save(&self, save: &StoredSave) -> Result<Vec<u8>> {
        Ok(files::read(save.id.as_ref(), limits::SAVE_BYTES)?)
    }

    fn write_save(&mut self, pack: &Pack, kind: SaveKind, bytes: &[u8]) -> Result<()> {
        self.saves.as_mut().context("there is no folder for saves")?.write(pack, kind, bytes)
    }

    /// Leaves alone a file that cannot be read.
    fn write_options(&mut self, before: &Options, after: &Options) -> Result<()> {
        let Some(path) = &self.settings else { return Ok(()) };
        let attempt = || Settings::rewritten(text_of(path)?.as_deref(), before, after);
        let text = attempt()
            .with_context(|| format!("cannot remember the options in {}", path.display()))?;
        files::write(path, text.as_bytes())
    }

    fn write_screenshot(&mut self, png: &[u8]) -> Result<String> {
        Ok(files::write_numbered("".as_ref(), "flagstone", "png", png)?.display().to_string())
    }

    fn write_recording(&mut self, script: &Script) -> Result<Option<String>> {
        let is_worth_it = |file: &&mut SharedFile| script.has_actions() || !file.path.exists();
        let Some(file) = self.recording.as_mut().filter(is_worth_it) else { return Ok(None) };
        let theirs = file
            .changed_by_another()
            .filter(|bytes| Script::read("", bytes).map_or(true, |other| other.has_actions()));
        let (asked, text) = (file.path.clone(), script.to_string());
        if theirs.is_none() {
            return file.write(text.as_bytes()).map(|()| None);
        }
        let [stem, extension] = [asked.file_stem(), asked.extension().or(Some("txt".as_ref()))]
            .map(|part| part.unwrap_or_default().to_string_lossy());
        let folder = files::folder_of(&asked);
        *file = SharedFile::new(files::write_numbered(folder, &stem, &extension, text.as_bytes())?);
        let (asked, own) = (asked.display(), file.path.display());
        Ok(Some(format!("another program has written {asked}, so the recording is in {own}")))
    }
}
