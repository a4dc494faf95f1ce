//! Changes to a folder of references. Nothing is written until all has been drawn.

use super::index::{Index, IndexEntry};
use super::{INDEX, References, SCENES, approvals, snapshot};
use crate::authoring::files;
use crate::engine::formats::png;
use crate::engine::pack::Pack;
use crate::qa::frame::{self, TestFrame};
use crate::qa::frame_renderer::{self, FrameRenderer};
use crate::qa::progress;
use anyhow::{Context, Result};
use rustc_hash::{FxHashMap, FxHashSet};
use std::fs;
use std::path::PathBuf;

pub struct Revision<'a> {
    references: &'a References,
    pub index: Index,
    /// The snapshot that is to explain failures from now on.
    pub latest: Option<u64>,
    lenders: Vec<snapshot::Snapshot>,
    snapshots: FxHashMap<u64, Vec<u8>>,
    pictures: Vec<(PathBuf, Vec<u8>)>,
    /// The scenes whose pictures are no longer references.
    unwanted: Vec<String>,
}

/// What became of the files that are no longer references.
#[derive(Default)]
pub struct Tidying {
    pub removed: Vec<PathBuf>,
    /// Flagstone did not write these, or someone has changed them since.
    pub left: Vec<PathBuf>,
}

impl<'a> Revision<'a> {
    pub fn of(references: &'a References) -> Self {
        Self {
            references,
            index: references.index.clone(),
            latest: None,
            lenders: references.lenders(),
            snapshots: FxHashMap::default(),
            pictures: Vec::new(),
            unwanted: Vec::new(),
        }
    }

    /// Makes what a pack draws the reference of each frame, and gives its snapshot's hash. A scene
    /// whose `expect` fails keeps the reference that it has.
    pub fn take(&mut self, pack: &Pack, frames: &[TestFrame<'_>]) -> Result<u64> {
        let (snapshot, bytes) = snapshot::make(pack, &self.lenders)?;
        self.snapshots.extend(bytes.map(|bytes| (snapshot, bytes)));
        let bar = progress::bar("Recording", frames.len());
        let draw = |renderer: &mut FrameRenderer<'_>, &frame: &TestFrame<'_>| {
            let Some(take) = renderer.hashes(frame) else { return Ok((None, None)) };
            let picture = match frame {
                TestFrame::Scene(scene) if !self.has_picture(&scene.name, take.found.whole) => {
                    Some(png::encode(take.image, Some(take.pose))?)
                }
                _ => None,
            };
            anyhow::Ok((Some(take.found), picture))
        };
        let drawn = frame_renderer::each(frames, &bar, || FrameRenderer::new(pack), draw);
        for (&frame, drawn) in frames.iter().zip(drawn) {
            let (hashes, picture) = drawn?;
            let mut entry = IndexEntry { snapshot, hashes, recipe: 0 };
            if let TestFrame::Scene(scene) = frame {
                if hashes.is_none() && scene.has_expectations() {
                    continue;
                }
                let path = self.references.safe_picture_path(&scene.name);
                entry.recipe = scene.recipe;
                self.unwanted.extend(hashes.is_none().then(|| scene.name.clone()));
                self.pictures.extend(picture.map(|bytes| (path, bytes)));
            }
            let is_same = |old: &IndexEntry| IndexEntry { snapshot, ..*old } == entry;
            if self.references.starts_afresh || !self.index.get(frame).is_some_and(is_same) {
                self.index.set(frame, entry);
            }
        }
        Ok(snapshot)
    }

    /// A file that has the right pixels is left alone, however it was compressed.
    fn has_picture(&self, scene: &str, hash: u64) -> bool {
        let stored = files::read_png(&self.references.picture_path(scene));
        stored.is_ok_and(|image| frame::hash(image.pixels()) == hash)
    }

    pub fn remove_scene(&mut self, name: &str) {
        self.index.scenes.remove(name);
        self.unwanted.push(name.into());
    }

    /// In an order that never leaves the index naming a snapshot which is not there.
    pub fn write(mut self) -> Result<Tidying> {
        let References { folder, suggested, packs, foreign_index, .. } = self.references;
        let mut tidying = Tidying::default();
        if let Some(text) = foreign_index {
            tidying.left.push(files::write_numbered(
                folder,
                "references",
                "txt.bak",
                text.as_bytes(),
            )?);
        }
        let latest = self.latest.filter(|&it| Some(it) != self.references.latest());
        let used: FxHashSet<_> = self.index.snapshots().chain(self.latest).collect();
        for (&hash, bytes) in self.snapshots.iter().filter(|(hash, _)| used.contains(hash)) {
            files::write(&folder.join(snapshot::file_name(hash)), bytes)?;
        }
        if let Some(text) = suggested {
            files::write(&folder.join(SCENES), text.as_bytes())?;
        }
        for name in std::mem::take(&mut self.unwanted) {
            self.drop_picture(name, &mut tidying)?;
        }
        for name in self.index.scenes.keys() {
            if let Some(old) = self.references.unsafe_picture_path(name).filter(|it| it.is_file()) {
                fs::rename(&old, self.references.safe_picture_path(name))
                    .with_context(|| format!("cannot rename {}", old.display()))?;
            }
        }
        self.pictures.iter().try_for_each(|(path, bytes)| files::write(path, bytes))?;
        self.index.unrelated.retain(|name| self.references.picture_path(name).exists());
        self.index.packs = Some(packs.clone());
        if !self.references.starts_afresh {
            let References { approvals, index, stored, .. } = self.references;
            approvals.add(folder, [stored.as_ref().unwrap_or(index), &self.index], latest)?;
            approvals.stale.iter().try_for_each(|path| remove(path.clone(), &mut tidying))?;
            return Ok(tidying);
        }
        files::write(&folder.join(INDEX), self.index.to_string().as_bytes())?;
        for (.., path) in approvals::files_in(folder) {
            remove(path, &mut tidying)?;
        }
        for hash in snapshot::all_in(folder).filter(|hash| !used.contains(hash)) {
            remove(folder.join(snapshot::file_name(hash)), &mut tidying)?;
        }
        Ok(tidying)
    }

    /// Removes a scene's picture only if it is the one that was recorded.
    fn drop_picture(&mut self, name: String, tidying: &mut Tidying) -> Result<()> {
        let path = self.references.picture_path(&name);
        let others = self.references.scenes.iter().filter(|scene| scene.name != name);
        let mut wanted = others.map(|scene| self.references.picture_path(&scene.name));
        // Where letter case makes no difference, a renamed scene has the same file.
        if let Some(heir) = wanted.find(|it| same_file::is_same_file(it, &path).unwrap_or(false)) {
            return fs::rename(&path, heir)
                .with_context(|| format!("cannot rename {}", path.display()));
        }
        let recorded = self.references.index.scenes.get(&name).and_then(|entry| entry.hashes);
        if recorded.is_some_and(|hashes| self.has_picture(&name, hashes.whole)) {
            return remove(path, tidying);
        }
        if path.exists() {
            self.index.unrelated.insert(name);
            tidying.left.push(path);
        }
        Ok(())
    }
}

fn remove(path: PathBuf, tidying: &mut Tidying) -> Result<()> {
    fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
    tidying.removed.push(path);
    Ok(())
}
