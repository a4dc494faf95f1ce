//! Saves and settings as texts by their paths. The page copies each change to the browser's storage.

use crate::engine::game::Script;
use crate::engine::game_ui::{Options, SaveKind, Settings, Storage, StoredSave};
use crate::engine::pack::Pack;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;
use xxhash_rust::xxh3::xxh3_64;

pub const SETTINGS: &str = "settings.toml";
/// Fewer than on the desktop, since a browser gives a page only about 5 MB.
const AUTOSAVES_KEPT: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct KeptFile {
    pub text: String,
    /// In milliseconds, by the page's clock.
    pub time: u64,
}

/// By path. None removes one.
pub type FileChanges = BTreeMap<String, Option<KeptFile>>;

#[derive(Default)]
pub struct KeptFiles {
    pub now: u64,
    files: BTreeMap<String, KeptFile>,
    /// What the page has yet to hear of.
    pub changes: FileChanges,
    pub screenshot: Option<Vec<u8>>,
}

impl KeptFiles {
    /// Takes what the browser has, or what another tab has changed.
    pub fn learn(&mut self, changes: FileChanges) {
        for (path, file) in changes {
            match file {
                Some(file) => self.files.insert(path, file),
                None => self.files.remove(&path),
            };
        }
    }

    pub fn text(&self, path: &str) -> Option<&str> {
        self.files.get(path).map(|file| &*file.text)
    }

    pub fn write(&mut self, path: &str, text: Option<String>) {
        let change = (path.to_owned(), text.map(|text| KeptFile { text, time: self.now }));
        self.changes.extend([change.clone()]);
        self.learn([change].into());
    }
}

#[derive(Clone, Default)]
pub struct BrowserStorage {
    pub kept: Rc<RefCell<KeptFiles>>,
    /// The path of this game's autosave.
    autosave: Option<String>,
}

pub fn save_folder(pack: &Pack) -> String {
    format!("saves/{:016x}/", xxh3_64(pack.dungeon.identity().as_bytes()))
}

impl BrowserStorage {
    fn next_path(&self, pack: &Pack, stem: &str) -> String {
        let number = |save: StoredSave| save.name.strip_prefix(stem)?.parse::<u32>().ok();
        let last = self.saves(pack).into_iter().filter_map(number).max().unwrap_or(0);
        format!("{}{stem}{:03}.json", save_folder(pack), u64::from(last) + 1)
    }

    /// Gives its path.
    pub fn add_save(&self, pack: &Pack, text: String) -> String {
        let path = self.next_path(pack, "save-");
        self.kept.borrow_mut().write(&path, Some(text));
        path
    }
}

impl Storage for BrowserStorage {
    fn can_quit(&self) -> bool {
        false
    }

    fn keeps_saves(&self) -> bool {
        true
    }

    fn saves(&self, pack: &Pack) -> Vec<StoredSave> {
        let (kept, folder) = (self.kept.borrow(), save_folder(pack));
        let saves = kept.files.iter().rev().filter_map(|(path, file)| {
            let name = path.strip_prefix(&folder)?.strip_suffix(".json")?.into();
            let age = Duration::from_millis(kept.now.saturating_sub(file.time));
            Some(StoredSave { id: path.clone(), name, age })
        });
        let mut saves = Vec::from_iter(saves);
        saves.sort_by_key(|save| save.age);
        saves
    }

    fn read_save(&self, save: &StoredSave) -> Result<Vec<u8>> {
        Ok(self.kept.borrow().text(&save.id).context("it has been removed")?.into())
    }

    fn write_save(&mut self, pack: &Pack, kind: SaveKind, bytes: &[u8]) -> Result<()> {
        self.autosave.take_if(|_| kind == SaveKind::AutomaticAnew);
        let path = match kind {
            SaveKind::Quick => format!("{}quick.json", save_folder(pack)),
            SaveKind::Numbered => self.next_path(pack, "save-"),
            SaveKind::Automatic | SaveKind::AutomaticAnew => {
                let new = self.next_path(pack, "auto-");
                self.autosave.get_or_insert(new).clone()
            }
        };
        self.kept.borrow_mut().write(&path, Some(String::from_utf8(bytes.into())?));
        let autosaves = self.saves(pack).into_iter().filter(|save| save.name.starts_with("auto-"));
        for old in autosaves.skip(AUTOSAVES_KEPT) {
            // One that does not open may be of another game with the same dungeon.
            if pack.saved_game(&self.read_save(&old)?).is_ok() {
                self.kept.borrow_mut().write(&old.id, None);
            }
        }
        Ok(())
    }

    fn write_options(&mut self, before: &Options, after: &Options) -> Result<()> {
        let text = Settings::rewritten(self.kept.borrow().text(SETTINGS), before, after)?;
        self.kept.borrow_mut().write(SETTINGS, Some(text));
        Ok(())
    }

    fn write_screenshot(&mut self, png: &[u8]) -> Result<String> {
        self.kept.borrow_mut().screenshot = Some(png.into());
        Ok("flagstone.png".into())
    }

    fn write_recording(&mut self, _: &Script) -> Result<Option<String>> {
        Ok(None)
    }
}
