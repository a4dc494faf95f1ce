//! `approvals/`: a file for each approval, with the frames that it changed.
//!
//! A file is never edited, and is named by its content, so git has nothing to merge.

use super::index::{Index, IndexEntry, MOST_BYTES};
use crate::authoring::files;
use crate::engine::grid::Pose;
use crate::qa::changes::short_id;
use crate::qa::relocation::Relocation;
use anyhow::{Context, Result, anyhow};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::{Path, PathBuf};

const FOLDER: &str = "approvals";

#[derive(Default, PartialEq)]
pub struct Approval {
    /// The first snapshot of the `references.txt` that it adds to.
    base: u64,
    /// The approvals that it follows.
    after: Vec<String>,
    /// The snapshot that explains failures from now on.
    latest: Option<u64>,
    changed: Index,
    removed_scenes: Vec<String>,
    removed_poses: Vec<Pose>,
}

impl Approval {
    fn parse(text: &str) -> Result<Self> {
        let (mut approval, mut rest) = (Self::default(), String::new());
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            let hash = |word| {
                u64::from_str_radix(word, 16)
                    .map_err(|_| anyhow!("line {number}: '{word}' is not a hash"))
            };
            match line.split_once(' ') {
                Some(("base", word)) => approval.base = hash(word)?,
                Some(("latest", word)) => approval.latest = Some(hash(word)?),
                Some(("after", name)) => approval.after.push(name.into()),
                // No scene is named as a pose is.
                Some(("removed", name)) => match name.parse() {
                    Ok(pose) => approval.removed_poses.push(pose),
                    Err(_) => approval.removed_scenes.push(name.into()),
                },
                _ => rest += line,
            }
            rest.push('\n');
        }
        Ok(Self { changed: Index::parse(&rest)?, ..approval })
    }

    fn text(&self) -> Result<String> {
        let mut text = format!("{}base {:016x}\n", self.changed, self.base);
        self.after.iter().try_for_each(|name| writeln!(text, "after {name}"))?;
        self.latest.iter().try_for_each(|hash| writeln!(text, "latest {hash:016x}"))?;
        self.removed_scenes.iter().try_for_each(|name| writeln!(text, "removed {name}"))?;
        self.removed_poses.iter().try_for_each(|pose| writeln!(text, "removed {pose}"))?;
        Ok(text)
    }

    /// `moved` gives the name that each of its poses has now.
    fn apply(&self, index: &mut Index, moved: impl Fn(Pose) -> Option<Pose>) {
        let Index { sweep, scenes, poses, packs, unrelated } = self.changed.clone();
        self.removed_scenes.iter().for_each(|name| _ = index.scenes.remove(name));
        self.removed_poses
            .iter()
            .filter_map(|&it| moved(it))
            .for_each(|pose| _ = index.poses.remove(&pose));
        index.scenes.extend(scenes);
        index
            .poses
            .extend(poses.into_iter().filter_map(|(pose, entry)| Some((moved(pose)?, entry))));
        index.unrelated.extend(unrelated);
        (index.sweep, index.packs) = (sweep.or(index.sweep), packs.or(index.packs.take()));
    }
}

/// A snapshot that no later approval has seen, and the one that it has in common with those before it.
pub struct Branch {
    pub snapshot: u64,
    pub fork: u64,
    /// The names of the approvals that lead to it.
    approvals: BTreeSet<String>,
}

#[derive(Default)]
pub struct Approvals {
    /// None if nothing has been recorded.
    pub base: Option<u64>,
    /// What `references.txt` has, if there is anything to lay over it.
    first: Index,
    /// By number and name, so each comes after those that it follows.
    current: BTreeMap<(u32, String), Approval>,
    /// Those of references that have since been recorded afresh.
    pub stale: Vec<PathBuf>,
}

/// The files in a folder of references that are named as approvals are, each with its number.
pub fn files_in(folder: &Path) -> Vec<(u32, String, PathBuf)> {
    let entries = std::fs::read_dir(folder.join(FOLDER)).into_iter().flatten().flatten();
    let named = entries.filter_map(|entry| {
        let name = entry.file_name().to_str()?.strip_suffix(".txt")?.to_owned();
        let (number, id) = name.split_once('-')?;
        u64::from_str_radix(id, 16).ok()?;
        Some((number.parse().ok()?, name, entry.path()))
    });
    BTreeSet::from_iter(named).into_iter().collect()
}

impl Approvals {
    /// Reads those of a folder, and lays them over what its `references.txt` has.
    pub fn read(folder: &Path, index: &mut Index) -> Result<Self> {
        let mut all = Self { base: index.sweep.or(index.snapshots().next()), ..Self::default() };
        for (number, name, path) in files_in(folder) {
            if all.current.is_empty() {
                all.first = index.clone();
            }
            let attempt =
                || Approval::parse(&encoding_rs::UTF_8.decode(&files::read(&path, MOST_BYTES)?).0);
            match attempt().with_context(|| format!("cannot read {}", path.display()))? {
                approval if Some(approval.base) == all.base => {
                    approval.apply(index, Some);
                    all.current.insert((number, name), approval);
                }
                _ => all.stale.push(path),
            }
        }
        Ok(all)
    }

    /// The names of some approvals, and of all that they follow.
    fn with_forebears<'a>(
        &'a self,
        names: impl IntoIterator<Item = &'a String>,
    ) -> BTreeSet<&'a String> {
        let mut found = BTreeSet::from_iter(names);
        for ((_, name), approval) in self.current.iter().rev() {
            if found.contains(name) {
                found.extend(&approval.after);
            }
        }
        found
    }

    /// Just one, unless branches have been merged since the last approval.
    pub fn branches(&self) -> Vec<Branch> {
        let moves = self.current.iter().filter_map(|((_, name), it)| Some((name, it, it.latest?)));
        let moves = Vec::from_iter(moves);
        let followed = self.with_forebears(moves.iter().flat_map(|(_, it, _)| &it.after));
        let (mut seen, mut branches) = (BTreeSet::new(), Vec::new());
        let Some(base) = self.base else { return branches };
        for &(name, _, snapshot) in moves.iter().filter(|(name, ..)| !followed.contains(name)) {
            let own = self.with_forebears([name]);
            let shared = moves.iter().rfind(|(name, ..)| own.contains(name) && seen.contains(name));
            let approvals = own.iter().copied().cloned().collect();
            branches.push(Branch { snapshot, fork: shared.map_or(base, |it| it.2), approvals });
            seen.extend(own);
        }
        if branches.is_empty() {
            vec![Branch { snapshot: base, fork: base, approvals: BTreeSet::new() }]
        } else {
            branches
        }
    }

    /// The index again, when the map has moved since some branches. Their own approvals go on top,
    /// each pose under its new name.
    pub fn laid_after_moving(&self, branches: &[(Branch, Option<Relocation>)]) -> Index {
        let relocation = |name: &String| {
            let holders = branches.iter().filter(|(branch, _)| branch.approvals.contains(name));
            holders.map(|(_, moved)| moved.as_ref()).reduce(Option::and).flatten()
        };
        let mut all =
            Vec::from_iter(self.current.iter().map(|((_, name), it)| (relocation(name), it)));
        all.sort_by_key(|(moved, _)| moved.is_some());
        let mut index = self.first.clone();
        for (moved, approval) in all {
            approval.apply(&mut index, |pose| moved.map_or(Some(pose), |it| it.new_pose(pose)));
        }
        index
    }

    /// Every entry that an approval has given a scene.
    pub fn entries_of<'a>(&'a self, scene: &'a str) -> impl Iterator<Item = &'a IndexEntry> {
        self.current.values().filter_map(move |approval| approval.changed.scenes.get(scene))
    }

    /// Writes the one that leads from one index to another, unless it would say nothing.
    pub fn add(&self, folder: &Path, [old, new]: [&Index; 2], latest: Option<u64>) -> Result<()> {
        let (scenes, removed_scenes) = differences(&old.scenes, &new.scenes);
        let (poses, removed_poses) = differences(&old.poses, &new.poses);
        let changed = Index {
            sweep: new.sweep.filter(|_| old.sweep.is_none()),
            scenes,
            poses,
            packs: new.packs.clone().filter(|_| new.packs != old.packs),
            unrelated: &new.unrelated - &old.unrelated,
        };
        let mut approval =
            Approval { latest, changed, removed_scenes, removed_poses, ..Approval::default() };
        if approval == Approval::default() {
            return Ok(());
        }
        let followed = BTreeSet::from_iter(self.current.values().flat_map(|it| &it.after));
        let names = self.current.keys().map(|(_, name)| name);
        approval.after = names.filter(|name| !followed.contains(name)).cloned().collect();
        approval.base = self.base.unwrap_or_default();
        let number = self.current.keys().last().map_or(1, |(last, _)| last.saturating_add(1));
        let text = approval.text()?;
        let name = format!("{number:04}-{}.txt", short_id(&text));
        files::write(&folder.join(FOLDER).join(name), text.as_bytes())
    }
}

/// What is new or changed, and what has gone.
fn differences<K: Ord + Clone, V: PartialEq + Copy>(
    old: &BTreeMap<K, V>,
    new: &BTreeMap<K, V>,
) -> (BTreeMap<K, V>, Vec<K>) {
    let changed = new.iter().filter(|&(key, value)| old.get(key) != Some(value));
    let gone = old.keys().filter(|key| !new.contains_key(key));
    (changed.map(|(key, &value)| (key.clone(), value)).collect(), gone.cloned().collect())
}
