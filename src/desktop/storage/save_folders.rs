//! Save files: a folder for each dungeon, by its identity and by where its file is.

use super::shared_file::SharedFile;
use crate::authoring::{files, shipped};
use crate::engine::formats::dungeon;
use crate::engine::game_ui::{SaveKind, StoredSave};
use crate::engine::limits;
use crate::engine::pack::Pack;
use crate::engine::world::Dungeon;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use xxhash_rust::xxh3::xxh3_64;

/// Each run has an autosave of its own, so that a new game never replaces an old one's.
const AUTOSAVES_KEPT: usize = 10;
/// Says whose saves a folder holds: a hash of the dungeon, and on the next line its path.
const OWNER: &str = ".dungeon";
const QUICK: &str = "quick.json";

pub struct SaveFolders {
    root: PathBuf,
    /// The full path of the pack or file that has the dungeon. Empty for the built-in one.
    source: String,
    quick: SharedFile,
    autosave: Option<PathBuf>,
}

impl SaveFolders {
    pub fn new(root: PathBuf, source: Option<&Path>, dungeon: &Dungeon) -> Self {
        let source = source_name(source);
        let quick = SharedFile::new(own_folder(&root, &source, dungeon).join(QUICK));
        Self { root, source, quick, autosave: None }
    }

    /// Newest first. Besides the dungeon's own, they are those from before it was moved, and those
    /// from before saves were filed by place.
    pub fn list(&self, dungeon: &Dungeon) -> Vec<StoredSave> {
        let (own, name) = (own_folder(&self.root, &self.source, dungeon), folder_name(dungeon));
        let was_moved = |folder: &Path| {
            let owner = fs::read_to_string(folder.join(OWNER)).unwrap_or_default();
            owner.split_once('\n').is_some_and(|(hash, source)| {
                !source.is_empty()
                    && !self.source.is_empty()
                    && !shipped::is_shipped(source.as_ref())
                    && !Path::new(source).exists()
                    && (!dungeon.name.is_empty() || hash == content_hash(dungeon))
            })
        };
        let folders = paths_in(&self.root).filter(|folder| {
            let found = folder.file_name().unwrap_or_default().to_string_lossy();
            *folder == own || found == name || found.starts_with(&name) && was_moved(folder)
        });
        let saves = newest_first(folders.flat_map(|folder| paths_in(&folder)));
        let stored = saves.into_iter().map(|(time, path)| StoredSave {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into(),
            id: path.display().to_string(),
            age: time.elapsed().unwrap_or_default(),
        });
        stored.collect()
    }

    pub fn write(&mut self, pack: &Pack, kind: SaveKind, bytes: &[u8]) -> Result<()> {
        let folder = own_folder(&self.root, &self.source, &pack.dungeon);
        let numbered = |stem, bytes: &[u8]| files::write_numbered(&folder, stem, "json", bytes);
        match kind {
            SaveKind::Numbered => drop(numbered("save", bytes)?),
            SaveKind::Quick => {
                if !self.quick.path.starts_with(&folder) {
                    self.quick = SharedFile::new(folder.join(QUICK));
                }
                if let Some(theirs) = self.quick.changed_by_another() {
                    numbered("save", &theirs)?;
                }
                self.quick.write(bytes)?;
            }
            SaveKind::Automatic | SaveKind::AutomaticAnew => {
                self.autosave.take_if(|_| kind == SaveKind::AutomaticAnew);
                match self.autosave.as_ref().filter(|path| path.starts_with(&folder)) {
                    Some(path) => files::write(path, bytes)?,
                    None => self.autosave = Some(numbered("auto", bytes)?),
                }
                remove_old_autosaves(&folder, pack)?;
            }
        }
        let owner = format!("{}\n{}", content_hash(&pack.dungeon), self.source);
        files::write(&folder.join(OWNER), owner.as_bytes())
    }
}

pub fn source_name(source: Option<&Path>) -> String {
    let whole =
        |path: &Path| if shipped::is_shipped(path) { path.into() } else { files::full_path(path) };
    source.map(whole).unwrap_or_default().display().to_string()
}

/// The [`source_name`] of each dungeon that has saves, latest first.
pub fn sources_by_last_save(root: &Path) -> impl Iterator<Item = String> + use<> {
    let latest = paths_in(root)
        .filter_map(|folder| Some(newest_first(paths_in(&folder)).into_iter().next()?.1));
    newest_first(latest).into_iter().filter_map(|(_, save)| {
        let owner = fs::read_to_string(save.with_file_name(OWNER)).ok()?;
        Some(owner.split_once('\n')?.1.into())
    })
}

/// Alone, it names the folder in which the first release kept every dungeon of that identity.
fn folder_name(dungeon: &Dungeon) -> String {
    let identity = dungeon.identity();
    let plain = |c: char| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' };
    let readable: String = identity.chars().take(32).map(plain).collect();
    format!("{readable}-{:08x}", xxh3_64(identity.as_bytes()) as u32)
}

fn own_folder(root: &Path, source: &str, dungeon: &Dungeon) -> PathBuf {
    root.join(format!("{}-{:08x}", folder_name(dungeon), xxh3_64(source.as_bytes()) as u32))
}

/// Tells apart dungeons that have no name.
fn content_hash(dungeon: &Dungeon) -> String {
    let text = if dungeon.name.is_empty() { dungeon::write(dungeon) } else { String::new() };
    format!("{:016x}", xxh3_64(text.as_bytes()))
}

fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn newest_first(paths: impl Iterator<Item = PathBuf>) -> Vec<(SystemTime, PathBuf)> {
    let saves = paths.filter(|path| path.extension().is_some_and(|it| it == "json"));
    let mut dated: Vec<_> =
        saves.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path))).collect();
    dated.sort_unstable();
    dated.reverse();
    dated
}

fn remove_old_autosaves(folder: &Path, pack: &Pack) -> Result<()> {
    let autosaves =
        paths_in(folder).filter(|path| files::number_in(path, "auto", "json").is_some());
    for (_, old) in newest_first(autosaves).into_iter().skip(AUTOSAVES_KEPT) {
        // One that does not open may only need its mod back.
        if files::read(&old, limits::SAVE_BYTES).is_ok_and(|it| pack.saved_game(&it).is_ok()) {
            match fs::remove_file(&old) {
                // Another copy of the game was quicker.
                Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => {}
                removed => removed.with_context(|| format!("cannot remove {}", old.display()))?,
            }
        }
    }
    Ok(())
}
