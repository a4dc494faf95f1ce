//! `flagstone import`

use super::ExitStatus;
use super::output;
use crate::authoring::files;
use crate::authoring::import::{self, Imported, Notes};
use crate::engine::keyword::counted;
use crate::engine::pack::Pack;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// Turn a DUNGEON.DAT of Dungeon Master or Chaos Strikes Back into a pack
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone import DUNGEON.DAT -o my-dungeon")]
pub struct Args {
    file: PathBuf,
    /// A folder that is new or empty
    #[arg(short, long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    output: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<ExitStatus> {
        let Imported { dungeon, notes } = read(&self.file)?;
        files::write_new_folder(&self.output, &Pack::files_of(&dungeon))?;
        warn(&notes, usize::MAX);
        let items = dungeon.levels.iter().map(|level| level.floor_item_count()).sum();
        output::line(format_args!(
            "Imported {} and {} into {}.",
            counted(dungeon.levels.len(), "level"),
            counted(items, "floor item"),
            self.output.display()
        ))?;
        left_out(&notes).map_or(Ok(()), output::line)?;
        Ok(ExitStatus::Success)
    }
}

pub fn read(file: &Path) -> Result<Imported> {
    let attempt = || import::import(&files::read(file, import::FILE_BYTES)?);
    attempt().with_context(|| format!("cannot import {}", file.display()))
}

/// For a command that opens the file directly, and has results of its own to print.
pub fn tell(notes: &Notes, most_warnings: usize) {
    warn(notes, most_warnings);
    left_out(notes).inspect(|summary| output::note(summary));
}

fn warn(notes: &Notes, most: usize) {
    notes.warnings.iter().take(most).for_each(|text| output::note(format_args!("warning: {text}")));
    if notes.warnings.len() > most {
        output::note("`flagstone import` lists the other warnings");
    }
}

fn left_out(notes: &Notes) -> Option<String> {
    let summary = notes.summary();
    let advice = "Ghost mode passes the walls and doors that these would have opened.";
    (!summary.is_empty()).then(|| format!("Left out:\n  {}\n{advice}", summary.join("\n  ")))
}
