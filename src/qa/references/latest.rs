//! The pack as it was last approved, against which failures are explained.

use super::References;
use super::snapshot::Snapshot;
use crate::engine::pack::Pack;
use crate::qa::changes::Changes;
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
        let stored = |hash| Snapshot::read(&self.folder, hash)?.into_pack(&self.folder);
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
        self.is_current =
            Snapshot::read(&self.folder, latest).is_ok_and(|it| it.has_only(&pack.files()));
        let old = (!self.is_current).then(|| self.snapshot(latest).ok()).flatten();
        if let Some(moved) = old.and_then(|old| Relocation::between(&old.dungeon, &pack.dungeon)) {
            let poses = self.unmoved.insert(self.index.clone()).poses.iter();
            self.index.poses =
                poses.filter_map(|(&pose, &entry)| Some((moved.new_pose(pose)?, entry))).collect();
        }
        self
    }

    pub fn has_moved(&self) -> bool {
        self.unmoved.is_some()
    }
}
