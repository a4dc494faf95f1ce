//! The arguments that choose a pack.

use super::{import, output};
use crate::authoring::import::{NAME, Notes};
use crate::authoring::{listing, loading, pack_source};
use crate::engine::diagnostic::Diagnostic;
use crate::engine::pack::{Loaded, Pack, file_names};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const MOST_SHOWN: usize = 10;

#[derive(clap::Args, Clone, Default)]
pub struct PackArgs {
    /// A folder or a ZIP to lay over the built-in pack, or a DUNGEON.DAT
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub pack: Option<PathBuf>,
    /// Another pack to lay on top; may be repeated, later over earlier
    #[arg(long = "mod", value_name = "PACK", value_hint = clap::ValueHint::AnyPath)]
    pub mods: Vec<PathBuf>,
    /// Show the texts of texts.CODE.xml
    #[arg(long, value_name = "CODE")]
    pub language: Option<String>,
    /// Keep Flagstone's art, even if the folder has a GRAPHICS.DAT
    #[arg(long)]
    pub own_art: bool,
    /// What was found and left out, once a DUNGEON.DAT has been read.
    #[arg(skip)]
    pub findings: OnceLock<String>,
}

impl PackArgs {
    /// Lowest first.
    pub fn folders(&self) -> Vec<PathBuf> {
        self.pack.iter().chain(&self.mods).cloned().collect()
    }

    /// The pack or file whose dungeon is played. None for the built-in one.
    #[cfg(feature = "game")]
    pub fn dungeon_source(&self) -> Option<PathBuf> {
        self.folders().into_iter().rfind(|path| pack_source::has_dungeon(path))
    }

    /// Every file that loading reads.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let in_folders = self.folders().into_iter().flat_map(|folder| listing::files_read(&folder));
        let archives = self.folders().into_iter().filter(|path| pack_source::is_zip(path));
        in_folders.chain(archives).chain(self.foreign_file()).chain(self.graphics_file()).collect()
    }

    /// The DUNGEON.DAT that stands in for a pack.
    pub fn foreign_file(&self) -> Option<PathBuf> {
        pack_source::foreign_file(self.pack.as_deref()?)
    }

    pub fn graphics_file(&self) -> Option<PathBuf> {
        pack_source::graphics_file(self.pack.as_deref().filter(|_| !self.own_art)?)
    }

    /// The packs with all their faults.
    pub fn check(&self) -> anyhow::Result<Loaded> {
        match self.foreign_file() {
            Some(file) => self.load_foreign(&file, import::tell),
            None => loading::load_without_trust(&self.folders()),
        }
    }

    /// Like [`PackArgs::check`], but quick to see what has changed since `previous`.
    #[cfg(feature = "game")]
    pub fn reload(&self, previous: &Pack) -> anyhow::Result<Loaded> {
        match self.foreign_file() {
            Some(file) => self.load_foreign(&file, |_| {}),
            None => loading::reload(&self.folders(), previous),
        }
    }

    /// Art that cannot be read is no reason not to play.
    fn load_foreign(&self, file: &Path, tell: impl Fn(&Notes)) -> anyhow::Result<Loaded> {
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (imported, art) =
            match self.graphics_file().map(|it| (import::read(file, Some(&it)), it)) {
                Some((Ok(imported), graphics)) => (imported, format!(" and {}.", name(&graphics))),
                Some((Err(fault), graphics)) => {
                    let imported = import::read(file, None)?;
                    output::note(format_args!("warning: {fault:#}"));
                    (
                        imported,
                        format!(
                            ". The art is Flagstone's own, since {} is no use: {}.",
                            name(&graphics),
                            fault.root_cause()
                        ),
                    )
                }
                None => (import::read(file, None)?, ". The art is Flagstone's own.".into()),
            };
        tell(&imported.notes);
        let left_out =
            import::left_out(&imported.notes).map(|it| format!(" {it}")).unwrap_or_default();
        self.findings.get_or_init(|| format!("Found {}{art}{left_out}", name(file)));
        loading::load_over(&file.to_string_lossy(), imported.files, &self.mods)
    }

    /// Loads the packs and prints their warnings. Any error is a failure.
    pub fn load(&self) -> anyhow::Result<Pack> {
        self.translated(self.load_untranslated()?)
    }

    /// Like [`PackArgs::load`], for a pack whose warnings are no longer the user's concern.
    pub fn load_quietly(&self) -> anyhow::Result<Pack> {
        let loaded = match self.foreign_file() {
            Some(file) => self.load_foreign(&file, |_| {})?,
            None => loading::load(&self.folders())?,
        };
        self.translated(loaded.into_pack().map_err(|report| anyhow::anyhow!(report.first_error()))?)
    }

    /// In the language that was asked for.
    pub fn translated(&self, pack: Pack) -> anyhow::Result<Pack> {
        let Some(code) = self.language.as_ref().map(|code| code.to_lowercase()) else {
            return Ok(pack);
        };
        let file = file_names::translation(&code);
        let others: String = pack
            .registry
            .translations
            .keys()
            .map(|other| format!("; there is '{other}'"))
            .collect();
        anyhow::ensure!(
            pack.registry.translations.contains_key(&code),
            "there is no language '{code}': no pack has a {file}{others}"
        );
        Ok(Pack { registry: pack.registry.in_language(Some(&code)).into(), ..pack })
    }

    pub fn load_untranslated(&self) -> anyhow::Result<Pack> {
        if let Some(file) = self.foreign_file() {
            return Ok(self.load_foreign(&file, |_| {})?.into_pack()?);
        }
        let loaded = loading::load(&self.folders())?;
        if !loaded.report.has_errors() {
            // The user has not written an imported pack, and cannot be expected to mend it.
            let source = loaded
                .dungeon_source
                .as_ref()
                .filter(|_| loaded.pack.dungeon.name.starts_with(NAME));
            let imported = source.and_then(|it| Path::new(it.name()).parent());
            let is_own = |it: &&Diagnostic| {
                imported.is_none_or(|pack| !Path::new(&it.file).starts_with(pack))
            };
            let warnings = Vec::from_iter(loaded.report.diagnostics().iter().filter(is_own));
            warnings.iter().copied().take(MOST_SHOWN).for_each(output::diagnostic);
            if warnings.len() > MOST_SHOWN {
                output::note("`flagstone check` lists the other warnings");
            }
        }
        Ok(loaded.into_pack()?)
    }
}
