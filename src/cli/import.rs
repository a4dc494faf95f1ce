//! `flagstone import`

use super::ExitStatus;
use super::output;
use crate::authoring::files;
use crate::authoring::import::{self, Imported, Notes, Unreadable};
use crate::engine::keyword::counted;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// Turn a DUNGEON.DAT of Dungeon Master or Chaos Strikes Back into a pack
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  flagstone import DUNGEON.DAT --graphics GRAPHICS.DAT -o my-dungeon"
)]
pub struct Args {
    file: PathBuf,
    /// The GRAPHICS.DAT to take the art, the sounds and the names from
    #[arg(long, value_name = "FILE")]
    graphics: Option<PathBuf>,
    /// A folder that is new or empty
    #[arg(short, long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    output: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<ExitStatus> {
        let Imported { dungeon, files, notes } = read(&self.file, self.graphics.as_deref())?;
        files::write_new_folder(&self.output, &files)?;
        warn(&notes);
        let items = dungeon.levels.iter().map(|level| level.floor_item_count()).sum();
        let creatures = dungeon.levels.iter().map(|level| level.creature_count()).sum();
        output::line(format_args!(
            "Imported {} and {} into {}, with {}.",
            counted(dungeon.levels.len(), "level"),
            counted(items, "floor item"),
            self.output.display(),
            counted(creatures, "creature"),
        ))?;
        left_out(&notes).map_or(Ok(()), output::line)?;
        Ok(ExitStatus::Success)
    }
}

pub fn read(file: &Path, graphics: Option<&Path>) -> Result<Imported> {
    let failed = |path: &Path| format!("cannot import {}", path.display());
    let bytes_of = |path| files::read(path, import::FILE_BYTES).with_context(|| failed(path));
    let bytes = bytes_of(file)?;
    let Some(graphics) = graphics else {
        return import::import(&bytes).with_context(|| failed(file));
    };
    import::import_dressed(&bytes, &bytes_of(graphics)?).map_err(|fault| match fault {
        Unreadable::Dungeon(cause) => cause.context(failed(file)),
        Unreadable::Graphics(cause) => cause.context(failed(graphics)),
    })
}

/// For `check`, which has results of its own to print.
pub fn tell(notes: &Notes) {
    warn(notes);
    left_out(notes).inspect(|summary| output::note(summary));
}

fn warn(notes: &Notes) {
    notes.warnings.iter().for_each(|text| output::note(format_args!("warning: {text}")));
}

pub fn left_out(notes: &Notes) -> Option<String> {
    let summary = notes.summary();
    (!summary.is_empty()).then(|| format!("Left out: {}.", summary.join("; ")))
}
