//! Save files: a folder for each dungeon, in the user's data folder.

use crate::formats::files;
use crate::limits;
use crate::pack::Pack;
use crate::play::Game;
use crate::world::{Dungeon, Registry};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::time::Duration;
use xxhash_rust::xxh3::xxh3_64;

/// Each session has an autosave of its own, so that a new game never replaces an old one's.
const AUTOSAVES_KEPT: usize = 10;

pub fn usual_folder() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "flagstone")?.data_dir().join("saves"))
}

pub fn read(path: &Path, pack: &Pack) -> Result<Game> {
    // A save holds a dungeon.xml, with its quotes escaped, and all that was seen of it.
    let bytes = files::read(path, 4 * limits::XML_BYTES).map_err(anyhow::Error::from);
    let game =
        bytes.and_then(|bytes| Game::from_save(&bytes, pack.registry.clone(), &pack.dungeon));
    game.with_context(|| format!("cannot load {}", path.display()))
}

#[derive(Clone)]
pub struct SaveFile {
    pub path: PathBuf,
    pub age: Duration,
}

impl SaveFile {
    fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    pub fn name(&self, registry: &Registry) -> String {
        match self.stem().split_once('-') {
            Some(("auto", number)) => {
                registry.text_about("UI_AUTOSAVE", number.trim_start_matches('0'))
            }
            Some(("save", number)) => {
                registry.text_about("UI_SAVE_NUMBER", number.trim_start_matches('0'))
            }
            _ if self.stem() == "quick" => registry.text("KEY_QUICK_SAVE").into(),
            _ => self.stem(),
        }
    }
}

pub struct Saves {
    root: PathBuf,
    autosave: Option<PathBuf>,
}

impl Saves {
    pub fn new(root: PathBuf) -> Self {
        Self { root, autosave: None }
    }

    fn folder(&self, dungeon: &Dungeon) -> PathBuf {
        let identity = dungeon.identity();
        let readable = identity
            .chars()
            .take(32)
            .map(|c| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' });
        self.root.join(format!(
            "{}-{:08x}",
            String::from_iter(readable),
            xxh3_64(identity.as_bytes()) as u32
        ))
    }

    pub fn quick(&self, dungeon: &Dungeon) -> PathBuf {
        self.folder(dungeon).join("quick.json")
    }

    /// A name that no file has.
    pub fn fresh(&self, dungeon: &Dungeon) -> PathBuf {
        files::unused_name(&self.folder(dungeon), "save", "json")
    }

    /// Newest first.
    pub fn list(&self, dungeon: &Dungeon) -> Vec<SaveFile> {
        let entries = std::fs::read_dir(self.folder(dungeon)).into_iter().flatten().flatten();
        let dated = entries
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())));
        let mut dated: Vec<_> =
            dated.filter(|(_, path)| path.extension().is_some_and(|it| it == "json")).collect();
        dated.sort_by(|a, b| b.cmp(a));
        dated
            .into_iter()
            .map(|(time, path)| SaveFile { path, age: time.elapsed().unwrap_or_default() })
            .collect()
    }

    pub fn autosave(&mut self, game: &Game, pack: &Pack) -> Result<()> {
        let folder = self.folder(&game.dungeon);
        self.autosave.take_if(|path| !path.starts_with(&folder));
        let path = self.autosave.get_or_insert_with(|| files::unused_name(&folder, "auto", "json"));
        files::write(path, &game.to_save()?)?;
        let autosaves =
            self.list(&game.dungeon).into_iter().filter(|file| file.stem().starts_with("auto-"));
        // One that does not open may only need its mod back.
        for old in autosaves.skip(AUTOSAVES_KEPT).filter(|file| read(&file.path, pack).is_ok()) {
            std::fs::remove_file(&old.path)
                .with_context(|| format!("cannot remove {}", old.path.display()))?;
        }
        Ok(())
    }
}
