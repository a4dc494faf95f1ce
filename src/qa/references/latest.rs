//! The pack as it was last approved, against which failures are explained.

use super::References;
use super::index::{Index, IndexEntry};
use super::snapshot::Snapshot;
use crate::authoring::files;
use crate::engine::pack::Pack;
use crate::qa::changes::Changes;
use crate::qa::frame;
use crate::qa::relocation::Relocation;
use anyhow::{Context, Result};

/// Stands for the hash of the snapshots of several branches, taken together.
pub const MERGED: u64 = u64::MAX;

impl References {
    /// Its snapshot's hash. None if nothing has been recorded.
    pub(in crate::qa) fn latest(&self) -> Option<u64> {
        let branches = self.approvals.branches();
        let first = branches.first()?.snapshot;
        Some(if branches.iter().all(|it| it.snapshot == first) { first } else { MERGED })
    }

    pub(in crate::qa) fn snapshot(&self, hash: u64) -> Result<Pack> {
        let stored = |hash| match &self.loaded {
            Some((known, pack)) if *known == hash => Ok(pack.clone()),
            _ => Snapshot::read(&self.folder, hash)?.into_pack(&self.folder, None),
        };
        if hash != MERGED {
            return stored(hash);
        }
        let mut branches = self.approvals.branches().into_iter();
        let first = stored(branches.next().context("nothing is recorded")?.snapshot)?;
        branches.try_fold(first, |merged, branch| {
            Ok(Changes::merge(&stored(branch.fork)?, merged, stored(branch.snapshot)?))
        })
    }

    /// The snapshots from which a new one can borrow files: the whole one, then the latest.
    pub(super) fn lenders(&self) -> Vec<Snapshot> {
        let latest = self.approvals.branches().into_iter().map(|it| it.snapshot);
        let hashes = self.approvals.base.into_iter().chain(latest).filter(|_| !self.starts_afresh);
        hashes.map_while(|hash| Snapshot::read(&self.folder, hash).ok()).collect()
    }

    /// Makes them ready to be compared with a pack: if its map has moved, their poses move with it.
    pub fn following(mut self, pack: &Pack) -> Self {
        let Some(latest) = self.latest() else { return self };
        let old = match Snapshot::read(&self.folder, latest) {
            _ if latest == MERGED => self.snapshot(latest).ok(),
            Ok(snapshot) if snapshot.has_only(&pack.files()) => {
                self.is_current = true;
                None
            }
            read => {
                let old =
                    read.and_then(|snapshot| snapshot.into_pack(&self.folder, Some(pack))).ok();
                self.loaded = old.clone().map(|old| (latest, old));
                old
            }
        };
        if let Some(merged) = old.as_ref().filter(|_| latest == MERGED) {
            self.follow_branches(merged);
        }
        self.follow_kept_pictures();
        if let Some(moved) = old.and_then(|old| Relocation::between(&old.dungeon, &pack.dungeon)) {
            let poses = self.index.poses.iter();
            let poses =
                poses.filter_map(|(&pose, &entry)| Some((moved.new_pose(pose)?, entry))).collect();
            self.index_to_edit().poses = poses;
            self.has_moved = true;
        }
        self
    }

    fn index_to_edit(&mut self) -> &mut Index {
        self.stored.get_or_insert_with(|| self.index.clone());
        &mut self.index
    }

    /// A branch that has not seen another's move names its poses as they were.
    fn follow_branches(&mut self, merged: &Pack) {
        let branches = Vec::from_iter(self.approvals.branches().into_iter().map(|branch| {
            let own = self.snapshot(branch.snapshot).ok();
            (branch, own.and_then(|own| Relocation::between(&own.dungeon, &merged.dungeon)))
        }));
        if branches.iter().any(|(_, moved)| moved.is_some()) {
            *self.index_to_edit() = self.approvals.laid_after_moving(&branches);
        }
    }

    /// Where two branches have each approved a scene, the one whose PNG was kept counts.
    fn follow_kept_pictures(&mut self) {
        let kept_entry = |name: &String| {
            self.approvals.entries_of(name).nth(1)?;
            let hash = frame::hash(files::read_png(&self.picture_path(name)).ok()?.pixels());
            let fits = |entry: &&IndexEntry| entry.hashes.is_some_and(|it| it.whole == hash);
            let kept = self.approvals.entries_of(name).filter(fits).last()?;
            (!fits(&self.index.scenes.get(name)?)).then(|| (name.clone(), *kept))
        };
        let kept = Vec::from_iter(self.index.scenes.keys().filter_map(kept_entry));
        if !kept.is_empty() {
            self.index_to_edit().scenes.extend(kept);
        }
    }
}
