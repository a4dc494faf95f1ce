//! Changes to a folder of references. Nothing is written until all has been drawn.

use super::index::{Entry, Index};
use super::{INDEX, References, SCENES, snapshot};
use crate::formats::{files, png};
use crate::pack::Pack;
use crate::qa::frame::{self, Frame};
use crate::qa::progress;
use crate::qa::studio::{self, Studio};
use anyhow::{Context, Result};
use rustc_hash::{FxHashMap, FxHashSet};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Revision<'a> {
    references: &'a References,
    pub index: Index,
    snapshots: FxHashMap<u64, Vec<u8>>,
    pictures: Vec<(PathBuf, Vec<u8>)>,
    unwanted: Vec<PathBuf>,
}

impl<'a> Revision<'a> {
    pub fn of(references: &'a References) -> Self {
        Self {
            references,
            index: references.index.clone(),
            snapshots: FxHashMap::default(),
            pictures: Vec::new(),
            unwanted: Vec::new(),
        }
    }

    /// Makes what a pack draws the reference of each frame, and gives its snapshot's hash.
    pub fn take(&mut self, pack: &Pack, frames: &[Frame<'_>]) -> Result<u64> {
        let (snapshot, bytes) = snapshot::make(pack)?;
        self.snapshots.insert(snapshot, bytes);
        let bar = progress::bar("Recording", frames.len());
        let draw = |studio: &mut Studio<'_>, &frame: &Frame<'_>| {
            let Some(take) = studio.print(frame) else { return Ok((None, None)) };
            let picture = match frame {
                Frame::Scene(scene) if !self.has_picture(&scene.name, take.found.whole) => {
                    Some(png::encode(take.image, Some(take.pose))?)
                }
                _ => None,
            };
            anyhow::Ok((Some(take.found), picture))
        };
        let drawn = studio::each(frames, &bar, || Studio::new(pack), draw);
        for (&frame, drawn) in frames.iter().zip(drawn) {
            let (print, picture) = drawn?;
            let mut entry = Entry { snapshot, print, recipe: 0 };
            if let Frame::Scene(scene) = frame {
                let path = self.references.picture_path(&scene.name);
                entry.recipe = scene.recipe;
                self.unwanted.extend(print.is_none().then(|| path.clone()));
                self.pictures.extend(picture.map(|bytes| (path, bytes)));
            }
            self.index.set(frame, entry);
        }
        Ok(snapshot)
    }

    /// A file that has the right pixels is left alone, however it was compressed.
    fn has_picture(&self, scene: &str, hash: u64) -> bool {
        let stored = png::read_screenshot(&self.references.picture_path(scene));
        stored.is_ok_and(|image| frame::hash(image.pixels()) == hash)
    }

    pub fn remove_scene(&mut self, name: &str) {
        self.index.scenes.remove(name);
        self.unwanted.push(self.references.picture_path(name));
    }

    /// In an order that never leaves the index naming a snapshot which is not there.
    pub fn write(self) -> Result<()> {
        let folder = &self.references.folder;
        let used: FxHashSet<_> = self.index.snapshots().collect();
        for (&hash, bytes) in self.snapshots.iter().filter(|(hash, _)| used.contains(hash)) {
            files::write(&folder.join(snapshot::file_name(hash)), bytes)?;
        }
        if let Some(text) = &self.references.suggested {
            files::write(&folder.join(SCENES), text.as_bytes())?;
        }
        self.unwanted.iter().try_for_each(|path| remove(path))?;
        self.pictures.iter().try_for_each(|(path, bytes)| files::write(path, bytes))?;
        files::write(&folder.join(INDEX), self.index.to_string().as_bytes())?;
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let hash = snapshot::hash_in(&entry.file_name().to_string_lossy());
            if hash.is_some_and(|hash| !used.contains(&hash)) {
                remove(&entry.path())?;
            }
        }
        Ok(())
    }
}

fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => Ok(()),
        removed => removed.with_context(|| format!("cannot remove {}", path.display())),
    }
}
