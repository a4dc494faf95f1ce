//! `flagstone bundle`

use super::destination::{self, FileType};
use super::{ExitStatus, import, output, pack_args::PackArgs};
use crate::authoring::check::without_unused_outside_pictures;
use crate::authoring::{bundling, files};
use crate::engine::limits;
use crate::engine::pack::Files;
use anyhow::{Context, Result, bail, ensure};
use std::path::{Path, PathBuf};

const PLAYER: &str = "flagstone-player.wasm";

/// Make one file to hand on: a page that plays in any browser, or a ZIP of the pack
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone bundle my-mod -o game.html")]
pub struct Args {
    #[command(flatten)]
    packs: PackArgs,
    #[arg(short, long, value_name = "OUT.html|OUT.zip")]
    output: PathBuf,
    /// The browser player [default: flagstone-player.wasm beside the program, or where tools/web puts it]
    #[arg(long, value_name = "FILE")]
    player: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<ExitStatus> {
        let file_type = match &*destination::extension_of(&self.output) {
            "zip" => FileType::Zip,
            "htm" | "html" => FileType::Page,
            _ => bail!("end the name of {} with .html or .zip", self.output.display()),
        };
        destination::check(&self.output, file_type, &self.packs.inputs())?;
        // The player can choose any language, so every one goes in.
        let pack = self.packs.load_untranslated()?;
        self.packs.translated(pack.clone())?;
        let (pack, imported) = (without_unused_outside_pictures(pack), self.imported()?);
        let folders = &self.packs.folders()[usize::from(imported.is_some())..];
        let (files, manifest) = bundling::flatten(&pack, imported, folders)?;
        if pack.art.pictures().any(|it| it.path().contains("/dm_")) {
            output::note(
                "warning: it holds art from the original game, which is not yours to pass on",
            );
        }
        let mut bytes = bundling::zip(&files)?;
        if file_type == FileType::Page {
            let has_dungeon =
                files.is_empty() || files.iter().any(|(name, _)| name == "dungeon.xml");
            let named = Some(pack.dungeon.name.clone()).filter(|it| has_dungeon && !it.is_empty());
            let folder = self.packs.folders().first().map(|it| files::full_path(it));
            let folder = folder.and_then(|it| Some(it.file_stem()?.to_string_lossy().into()));
            let title = manifest.title.or(named).or(folder).unwrap_or_default();
            bytes =
                bundling::page(&title, self.packs.language.as_deref(), &self.player()?, &bytes)?
                    .into();
        } else {
            ensure!(!files.is_empty(), "there is no pack to put in the ZIP: name one");
        }
        files::write(&self.output, &bytes)?;
        let size = match bytes.len() {
            small @ ..100_000 => format!("{} kB", small.div_ceil(1000)),
            large => format!("{:.1} MB", large as f64 / 1e6),
        };
        output::line(format_args!("Wrote {}, {size}", self.output.display()))?;
        Ok(ExitStatus::Success)
    }

    /// Art that cannot be read has been warned of, and left out.
    fn imported(&self) -> Result<Option<Files>> {
        let Some(file) = self.packs.foreign_file() else { return Ok(None) };
        let dressed = import::read(&file, self.packs.graphics_file().as_deref());
        Ok(Some(dressed.or_else(|_| import::read(&file, None))?.files))
    }

    fn player(&self) -> Result<Vec<u8>> {
        const ADVICE: &str = "build it with tools/web in Flagstone's source, or take it from a release, \
                              and put it beside the program or give --player";
        let beside = std::env::current_exe().map(|it| it.with_file_name(PLAYER));
        let built = Path::new(env!("CARGO_MANIFEST_DIR")).join("target").join(PLAYER);
        let path = self.player.clone().or(beside.into_iter().chain([built]).find(|it| it.exists()));
        let path =
            path.with_context(|| format!("a page needs the browser player, {PLAYER}: {ADVICE}"))?;
        let bytes = files::read(&path, limits::ZIP_BYTES)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let mark = bundling::PLAYER_MARK.as_bytes();
        ensure!(
            bytes.starts_with(b"\0asm") && bytes.windows(mark.len()).any(|it| it == mark),
            "{} is not the browser player of this Flagstone: {ADVICE}",
            path.display()
        );
        Ok(bytes)
    }
}
