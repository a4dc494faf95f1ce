//! A folder of references: the scenes, their pictures, every frame's hashes and the snapshots.

mod approvals;
mod index;
mod latest;
mod ownership;
mod revision;
mod snapshot;
mod suggest;

pub use index::{Index, IndexEntry};
pub use latest::MERGED;
pub use revision::{Revision, Tidying};

use super::scenes::{self, SceneDefinition};
use super::shell::is_device_name;
use crate::authoring::files;
use crate::engine::formats::png;
use crate::engine::limits;
use crate::engine::pack::Pack;
use anyhow::{Context, Result, bail, ensure};
use approvals::Approvals;
use rustc_hash::FxHashSet;
use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

const SCENES: &str = "scenes.toml";
const INDEX: &str = "references.txt";
const PICTURES: &str = "scenes";

pub struct References {
    pub(super) folder: PathBuf,
    pub(super) scenes: Vec<SceneDefinition>,
    /// With the approvals laid over it, and with its poses where the map has moved them.
    pub(super) index: Index,
    /// As the files have it, if that differs.
    stored: Option<Index>,
    /// Whether the map has moved since the latest snapshot.
    pub(super) has_moved: bool,
    approvals: Approvals,
    /// Whether the latest snapshot is the pack that is being tested.
    pub(super) is_current: bool,
    /// A snapshot that has been read already, with its hash.
    loaded: Option<(u64, Pack)>,
    /// Whether the next revision replaces everything.
    starts_afresh: bool,
    /// The names of scenes that have a reference and no definition.
    pub(super) obsolete: BTreeSet<String>,
    /// A `scenes.toml` that is yet to be written.
    suggested: Option<String>,
    /// As the index lists them.
    packs: Vec<String>,
    /// What stood in the index's place and was no index at all.
    foreign_index: Option<String>,
}

impl References {
    pub fn open(folder: &Path) -> Result<Self> {
        ensure!(
            folder.is_dir(),
            "there is no folder {}: `flagstone qa record` makes references",
            folder.display()
        );
        Self::read([folder; 2], false, || None)
    }

    /// The folder need not exist. If it defines no scenes, some are chosen for `pack`. With
    /// `replaces`, an index that is damaged or lost is started afresh.
    pub fn open_or_start(folder: &Path, pack: &Pack, replaces: bool) -> Result<Self> {
        Self::read([folder; 2], replaces, || Some(suggest::scenes_for(&pack.dungeon)))
    }

    /// Those in one folder, with the scenes that another defines.
    pub fn with_scenes_of(folder: &Path, scenes: &Path) -> Result<Self> {
        ensure!(scenes.join(SCENES).exists(), "there is no {}", scenes.join(SCENES).display());
        Self::read([folder, scenes], false, || None)
    }

    /// Adds scenes that look from some poses to `scenes.toml`.
    pub fn add_scenes(&self, poses: &[crate::engine::grid::Pose]) -> Result<()> {
        let path = self.folder.join(SCENES);
        let mut text =
            if path.exists() { files::read(&path, limits::XML_BYTES)? } else { Vec::new() };
        let is_crlf = text.contains(&b'\r');
        for pose in poses {
            let names = (1..).map(|it| {
                if it > 1 { format!("cover {pose} {it}") } else { format!("cover {pose}") }
            });
            let is_free =
                |name: &String| !self.scenes.iter().any(|it| it.name.eq_ignore_ascii_case(name));
            let scene = suggest::scene(&names.into_iter().find(is_free).unwrap_or_default(), *pose);
            text.extend(if is_crlf { scene.replace('\n', "\r\n") } else { scene }.bytes());
        }
        scenes::parse(&encoding_rs::UTF_8.decode(&text).0, &self.folder)
            .with_context(|| format!("cannot add scenes to {}", path.display()))?;
        files::write(&path, &text)
    }

    pub fn is_empty(&self) -> bool {
        self.approvals.base.is_none()
    }

    pub fn has_new_scenes(&self) -> bool {
        self.scenes.iter().any(|scene| !self.index.scenes.contains_key(&scene.name))
    }

    /// The approvals that no longer count.
    pub fn stale_approvals(&self) -> &[PathBuf] {
        &self.approvals.stale
    }

    /// Keeps other runs from changing the folder, on systems that can lock one, until it is dropped.
    pub fn lock(folder: &Path) -> Option<std::fs::File> {
        std::fs::File::open(folder).ok().filter(|folder| folder.lock().is_ok())
    }

    fn read(
        [folder, scenes_folder]: [&Path; 2],
        replaces: bool,
        suggest: impl FnOnce() -> Option<String>,
    ) -> Result<Self> {
        let path = |name| if name == SCENES { scenes_folder } else { folder }.join(name);
        let unreadable = |name| format!("cannot read {}", path(name).display());
        let text = |name, limit| match files::read(&path(name), limit) {
            Ok(bytes) => Ok(Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned())),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(cause).with_context(|| unreadable(name)),
        };
        let defined = text(SCENES, limits::XML_BYTES)?;
        let suggested = if defined.is_none() { suggest() } else { None };
        let scenes = defined.as_deref().or(suggested.as_deref()).unwrap_or_default();
        let scenes = scenes::parse(scenes, scenes_folder).with_context(|| unreadable(SCENES))?;
        let stored = text(INDEX, index::MOST_BYTES)?;
        let (mut index, foreign_index) = match whole_index(folder, stored.as_deref()) {
            Ok(index) => (index, None),
            Err(_) if replaces => {
                let is_ours = |text: &str| text.contains(index::HEADING) || text.trim().is_empty();
                (Index::default(), stored.filter(|text| !is_ours(text)))
            }
            Err(cause) => bail!(
                "{}: {cause:#}\nRestore it, or start again with `flagstone qa record --force`",
                unreadable(INDEX)
            ),
        };
        let approvals = match Approvals::read(folder, &mut index) {
            Err(_) if replaces => Approvals::default(),
            read => read?,
        };
        Ok(Self {
            folder: folder.into(),
            obsolete: obsolete_names(folder, &scenes, &index),
            starts_afresh: replaces || approvals.base.is_none(),
            stored: None,
            has_moved: false,
            is_current: false,
            loaded: None,
            packs: Vec::new(),
            scenes,
            index,
            approvals,
            suggested,
            foreign_index,
        })
    }

    pub(super) fn picture_path(&self, scene: &str) -> PathBuf {
        let unsafe_path = self.unsafe_picture_path(scene).filter(|path| path.is_file());
        unsafe_path.unwrap_or_else(|| self.safe_picture_path(scene))
    }

    fn safe_picture_path(&self, scene: &str) -> PathBuf {
        self.folder.join(PICTURES).join(picture_name(scene, is_device_name(scene)))
    }

    /// Where the first release put the picture of a scene that is named as a device of Windows is.
    fn unsafe_picture_path(&self, scene: &str) -> Option<PathBuf> {
        is_device_name(scene).then(|| self.folder.join(PICTURES).join(picture_name(scene, false)))
    }

    /// A scene's PNG file, if it has one.
    pub(super) fn picture(&self, scene: &str) -> Result<Option<Vec<u8>>> {
        let path = self.picture_path(scene);
        match files::read(&path, limits::PNG_BYTES) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some).with_context(|| format!("cannot read {}", path.display())),
        }
    }
}

/// A snapshot shows that frames were recorded. An index that lacks them would let a test pass
/// without comparing them.
fn whole_index(folder: &Path, text: Option<&str>) -> Result<Index> {
    let index = text.map(Index::parse).transpose()?.unwrap_or_default();
    let loss = if text.is_some() { "lists no frames" } else { "is missing" };
    ensure!(
        index.snapshots().next().is_some() || snapshot::all_in(folder).next().is_none(),
        "it {loss}, so the frames that were recorded cannot be compared"
    );
    Ok(index)
}

/// With `%XX` for what some file system would refuse, hide or take for a folder.
fn picture_name(scene: &str, escapes_first: bool) -> String {
    let escaped = scene.char_indices().map(|(at, character)| match character {
        _ if r#"%<>:"/\|?*"#.contains(character)
            || at == 0 && (escapes_first || character == '.') =>
        {
            format!("%{:02X}", u32::from(character))
        }
        _ => character.into(),
    });
    escaped.chain([".png".into()]).collect()
}

/// A picture that the index does not list counts only if it is a frame, and has not been approved
/// as the user's own.
fn obsolete_names(folder: &Path, scenes: &[SceneDefinition], index: &Index) -> BTreeSet<String> {
    let defined: FxHashSet<_> = scenes.iter().map(|scene| scene.name.as_str()).collect();
    let entries = std::fs::read_dir(folder.join(PICTURES)).into_iter().flatten().flatten();
    let unlisted = entries.filter_map(|entry| {
        let file = entry.file_name().into_string().ok()?;
        let name = file.strip_suffix(".png").filter(|name| !defined.contains(name))?;
        let is_defined_in_other_case = |scene: &SceneDefinition| {
            let path = folder.join(PICTURES).join(picture_name(&scene.name, false));
            same_file::is_same_file(path, entry.path()).unwrap_or(false)
        };
        if index.unrelated.contains(name) || scenes.iter().any(is_defined_in_other_case) {
            return None;
        }
        png::recorded_pose(&files::read(&entry.path(), limits::PNG_BYTES).ok()?)?;
        (picture_name(name, false) == file).then(|| name.to_owned())
    });
    let listed = index.scenes.keys().filter(|name| !defined.contains(name.as_str())).cloned();
    listed.chain(unlisted).collect()
}
