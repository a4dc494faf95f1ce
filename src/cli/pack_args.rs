//! The arguments that choose a pack.

use super::{import, output};
use crate::authoring::{listing, loading};
use crate::engine::pack::{Loaded, Pack};
use std::path::{Path, PathBuf};

const MOST_SHOWN: usize = 10;

#[derive(clap::Args, Clone, Default)]
pub struct PackArgs {
    /// A folder to lay over the built-in pack, or a DUNGEON.DAT
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub pack: Option<PathBuf>,
    /// Another pack to lay on top; may be repeated, later over earlier
    #[arg(long = "mod", value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub mods: Vec<PathBuf>,
}

impl PackArgs {
    /// Lowest first.
    pub fn folders(&self) -> Vec<PathBuf> {
        self.pack.iter().chain(&self.mods).cloned().collect()
    }

    /// The pack or file whose dungeon is played. None for the built-in one.
    #[cfg(feature = "game")]
    pub fn dungeon_source(&self) -> Option<PathBuf> {
        use crate::engine::pack::file_names;
        let has_dungeon = |folder: &PathBuf| {
            let is_dungeon = |file: PathBuf| {
                file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(file_names::DUNGEON))
            };
            folder.is_file() || listing::files_read(folder).any(is_dungeon)
        };
        self.folders().into_iter().rfind(has_dungeon)
    }

    /// Every file that loading reads.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let in_folders = self.folders().into_iter().flat_map(|folder| listing::files_read(&folder));
        in_folders.chain(self.foreign_file().map(Path::to_owned)).collect()
    }

    /// The DUNGEON.DAT that stands in for a pack. An XML file is left to be told that it is not one.
    pub fn foreign_file(&self) -> Option<&Path> {
        let is_xml =
            |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("xml"));
        self.pack.as_deref().filter(|path| path.is_file() && !is_xml(path))
    }

    /// The packs with all their faults.
    pub fn check(&self) -> anyhow::Result<Loaded> {
        match self.foreign_file() {
            Some(file) => self.load_foreign(file),
            None => loading::load_without_trust(&self.folders()),
        }
    }

    /// Like [`PackArgs::check`], but quick to see what has changed since `previous`.
    #[cfg(feature = "game")]
    pub fn reload(&self, previous: &Pack) -> anyhow::Result<Loaded> {
        match self.foreign_file() {
            Some(file) => self.load_foreign(file),
            None => loading::reload(&self.folders(), previous),
        }
    }

    fn load_foreign(&self, file: &Path) -> anyhow::Result<Loaded> {
        let imported = import::read(file)?;
        import::tell(&imported.notes, MOST_SHOWN);
        loading::load_over(&file.to_string_lossy(), Pack::files_of(&imported.dungeon), &self.mods)
    }

    /// Loads the packs and prints their warnings. Any error is a failure.
    pub fn load(&self) -> anyhow::Result<Pack> {
        if let Some(file) = self.foreign_file() {
            // The import has given its own warnings, which need no dungeon.xml to point into.
            return Ok(self.load_foreign(file)?.into_pack()?);
        }
        let loaded = loading::load(&self.folders())?;
        if !loaded.report.has_errors() {
            let warnings = loaded.report.diagnostics();
            warnings.iter().take(MOST_SHOWN).for_each(output::diagnostic);
            if warnings.len() > MOST_SHOWN {
                output::note("`flagstone check` lists the other warnings");
            }
        }
        Ok(loaded.into_pack()?)
    }
}
