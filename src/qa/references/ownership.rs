//! Tells when a pack is not the one whose references these are, which approving would destroy.

use super::References;
use crate::engine::pack::Pack;
use crate::engine::world::{Dungeon, ItemKind, Level};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

/// Of the built-in pack, in the one release whose references did not list their packs.
const FIRST_BUILT_IN_SNAPSHOT: u64 = 0x50b8_f04c_b2af_358e;

impl References {
    /// Says which packs the command was given, lowest first, for the index to remember.
    pub fn with_packs(mut self, packs: &[PathBuf]) -> Self {
        self.packs = packs.iter().map(|pack| way_between(&self.folder, pack)).collect();
        self
    }

    /// Refuses a command that lacks a pack which was recorded, or has an unrelated one. A later
    /// version of the same pack may be in any folder.
    pub fn check_they_are_of(&self, pack: &Pack) -> Result<()> {
        let Some(snapshot) = self.latest() else { return Ok(()) };
        let listed = self.index.packs.as_ref();
        if listed == Some(&self.packs) {
            return Ok(());
        }
        let count = listed.map_or(usize::from(snapshot != FIRST_BUILT_IN_SNAPSHOT), Vec::len);
        let recorded = match listed {
            _ if count == 0 => "the built-in pack".into(),
            Some(packs) => {
                let shown = packs.iter().map(|it| self.folder.join(it).display().to_string());
                shown.collect::<Vec<_>>().join(" and ")
            }
            None => "another pack".into(),
        };
        let is_related = |old: Pack| {
            let is_left_out = count > self.packs.len() && old.files() != pack.files();
            !is_left_out
                && are_versions(&old.dungeon, &pack.dungeon)
                && (count == 0 || keeps_any_modding(&old, pack))
        };
        ensure!(
            self.snapshot(snapshot).map_or(count <= self.packs.len(), is_related),
            "the references in {} are of {recorded}, and nothing was changed: give the same packs, \
             or --force to make them this one's",
            self.folder.display()
        );
        Ok(())
    }
}

/// The relative path from one folder to another, which is the same in every checkout.
fn way_between(from: &Path, to: &Path) -> String {
    let [from, to] = [from, to].map(crate::authoring::files::full_path);
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    let parts = up.chain(to.components().skip(shared));
    parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// Whether two dungeons have one name, or a level in common.
fn are_versions(old: &Dungeon, new: &Dungeon) -> bool {
    let is_same = |a: &Level, b: &Level| {
        let alike = a.cells().filter(|&cell| a.terrain(cell) == b.terrain(cell)).count();
        a.name == b.name && (!a.name.is_empty() || 10 * alike >= 9 * a.width() * a.height())
    };
    !old.name.is_empty() && old.name == new.name
        || old.levels.iter().any(|a| new.levels.iter().any(|b| is_same(a, b)))
}

/// Whether `new` still changes anything that `old` changed in the built-in pack.
fn keeps_any_modding(old: &Pack, new: &Pack) -> bool {
    let [old, new] = [old, new].map(modded_parts);
    old.is_empty() || !old.is_disjoint(&new)
}

fn modded_parts(pack: &Pack) -> BTreeSet<String> {
    let built_in = Pack::built_in();
    let pictures = pack.art.pictures().filter(|picture| {
        built_in.art.picture(picture.path()).is_none_or(|it| it.bytes() != picture.bytes())
    });
    let kinds = pack.registry.kinds().iter().filter(|&kind| {
        let default = built_in.registry.kind(&kind.id);
        default.is_none_or(|it| ItemKind { pack: kind.pack.clone(), ..it.clone() } != *kind)
    });
    let texts = pack.registry.texts.iter();
    let texts = texts.filter(|&(id, text)| built_in.registry.texts.get(id) != Some(text));
    (pictures.map(|picture| format!("picture {}", picture.path())))
        .chain(kinds.map(|kind| format!("item {}", kind.id)))
        .chain(texts.map(|(id, _)| format!("text {id}")))
        .chain((pack.dungeon != built_in.dungeon).then(|| "dungeon".into()))
        .collect()
}
