//! `references.txt`: a line of hashes for each frame.

use crate::engine::grid::Pose;
use crate::qa::frame::{FrameHashes, PARTS, TestFrame};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// Enough for ten million poses.
pub const MOST_BYTES: u64 = 1 << 30;
const VERSION: &str = "1";
pub const HEADING: &str = "# Reference frames, written by `flagstone qa`.";
/// These lines are comments to releases that do not know them.
const PACKS: &str = "# packs: ";
const NOT_A_REFERENCE: &str = "# not a reference: ";
/// In place of the hashes of a scene that has been approved as one that cannot be drawn.
const UNDRAWN: &str = "none";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct IndexEntry {
    /// The hash of the snapshot that drew it.
    pub snapshot: u64,
    /// Only a scene can have none.
    pub hashes: Option<FrameHashes>,
    /// Of a scene's definition; 0 for a pose.
    pub recipe: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Index {
    /// If all poses are recorded, the snapshot against which a new one is explained.
    pub sweep: Option<u64>,
    pub scenes: BTreeMap<String, IndexEntry>,
    pub poses: BTreeMap<Pose, IndexEntry>,
    /// The packs that were last recorded or approved, as paths from the folder of references.
    pub packs: Option<Vec<String>>,
    /// Frames among the scenes' pictures that have been approved as the user's own.
    pub unrelated: BTreeSet<String>,
}

impl Index {
    pub fn get(&self, frame: TestFrame<'_>) -> Option<&IndexEntry> {
        match frame {
            TestFrame::Scene(scene) => self.scenes.get(&scene.name),
            TestFrame::Pose(pose) => self.poses.get(&pose),
        }
    }

    /// A pose that has no hashes is left out.
    pub fn set(&mut self, frame: TestFrame<'_>, entry: IndexEntry) {
        match frame {
            TestFrame::Scene(scene) => self.scenes.insert(scene.name.clone(), entry),
            TestFrame::Pose(pose) if entry.hashes.is_some() => self.poses.insert(pose, entry),
            TestFrame::Pose(pose) => self.poses.remove(&pose),
        };
    }

    pub fn snapshots(&self) -> impl Iterator<Item = u64> {
        let entries = self.scenes.values().chain(self.poses.values());
        entries.map(|entry| entry.snapshot).chain(self.sweep)
    }

    pub fn parse(text: &str) -> Result<Self> {
        let lines = (1..).zip(text.lines().map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let version = lines.next().and_then(|(_, line)| line.strip_prefix("version "));
        let version = version.context("it does not start with its version")?;
        ensure!(version == VERSION, "this Flagstone reads version {VERSION}, not '{version}'");
        let (mut index, mut snapshot) = (Self::default(), None);
        for (number, line) in lines {
            index.read_line(line, &mut snapshot).with_context(|| format!("line {number}"))?;
        }
        for comment in text.lines().map(str::trim).filter(|line| line.starts_with('#')) {
            if let Some(packs) = comment.strip_prefix(PACKS) {
                index.packs = serde_json::from_str(packs).ok();
            }
            index.unrelated.extend(comment.strip_prefix(NOT_A_REFERENCE).map(String::from));
        }
        Ok(index)
    }

    fn read_line(&mut self, line: &str, snapshot: &mut Option<u64>) -> Result<()> {
        let mut words = LineRest(line);
        let current = *snapshot;
        let current = || current.context("no snapshot is named before this frame");
        match words.next() {
            "sweep" => self.sweep = Some(words.hash()?),
            "snapshot" => *snapshot = Some(words.hash()?),
            "scene" => {
                let (recipe, hashes) = (words.hash()?, words.hashes()?);
                ensure!(!words.0.is_empty(), "the scene has no name");
                self.scenes
                    .insert(words.0.into(), IndexEntry { snapshot: current()?, hashes, recipe });
            }
            "<<<<<<<" => bail!("this is a merge conflict: keep either side, then test again"),
            pose => {
                let pose = pose.parse().map_err(|why: String| anyhow!(why))?;
                let hashes = words.hashes()?;
                self.set(
                    TestFrame::Pose(pose),
                    IndexEntry { snapshot: current()?, hashes, recipe: 0 },
                );
            }
        }
        Ok(())
    }
}

/// What is left of a line.
struct LineRest<'a>(&'a str);

impl<'a> LineRest<'a> {
    fn next(&mut self) -> &'a str {
        let end = self.0.bytes().position(|byte| byte == b' ').unwrap_or(self.0.len());
        let (word, rest) = self.0.split_at(end);
        self.0 = rest.strip_prefix(' ').unwrap_or(rest);
        word
    }

    fn hash(&mut self) -> Result<u64> {
        let word = self.next();
        u64::from_str_radix(word, 16).map_err(|_| anyhow!("'{word}' is not a hash"))
    }

    fn hashes(&mut self) -> Result<Option<FrameHashes>> {
        if self.0.starts_with(UNDRAWN) {
            self.next();
            return Ok(None);
        }
        let mut hashes = FrameHashes { whole: self.hash()?, parts: Default::default() };
        for part in &mut hashes.parts {
            *part = self.hash()?.try_into().context("a surface's hash is too long")?;
        }
        Ok(Some(hashes))
    }
}

impl fmt::Display for IndexEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(FrameHashes { whole, parts }) = self.hashes else { return f.write_str(UNDRAWN) };
        write!(f, "{whole:016x}")?;
        parts.iter().try_for_each(|part| write!(f, " {part:08x}"))
    }
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING} The hashes of a frame are of:")?;
        writeln!(f, "# all {}\nversion {VERSION}", PARTS.join(" "))?;
        self.sweep.iter().try_for_each(|snapshot| writeln!(f, "sweep {snapshot:016x}"))?;
        let mut current = None;
        let mut line = |entry: &IndexEntry, text: fmt::Arguments<'_>| {
            if current.replace(entry.snapshot) != Some(entry.snapshot) {
                writeln!(f, "snapshot {:016x}", entry.snapshot)?;
            }
            writeln!(f, "{text}")
        };
        for (name, entry) in &self.scenes {
            line(entry, format_args!("scene {:016x} {entry} {name}", entry.recipe))?;
        }
        for (pose, entry) in &self.poses {
            line(entry, format_args!("{pose} {entry}"))?;
        }
        self.unrelated.iter().try_for_each(|name| writeln!(f, "{NOT_A_REFERENCE}{name}"))?;
        let packs = self.packs.as_deref().map(serde_json::Value::from);
        packs.iter().try_for_each(|packs| writeln!(f, "{PACKS}{packs}"))
    }
}
