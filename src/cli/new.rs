//! `flagstone new`

use super::{ExitStatus, output};
use crate::authoring::files;
use crate::authoring::{shipped, starter};
use crate::engine::keyword::counted;
use std::path::PathBuf;

/// Start a mod: one new item, its text and sprite, and a room that shows it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone new my-mod")]
pub struct Args {
    /// A folder that is new or empty
    #[arg(value_hint = clap::ValueHint::DirPath)]
    dir: PathBuf,
    /// Copy out all the built-in files instead
    #[arg(long)]
    built_in: bool,
    /// Copy out the second dungeon instead, as an example of a whole pack
    #[arg(long, conflicts_with = "built_in")]
    silent_bell: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<ExitStatus> {
        let title = std::path::absolute(&self.dir)?
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let files = match () {
            () if self.built_in => starter::whole_pack(),
            () if self.silent_bell => shipped::files(),
            () => starter::small_mod(&title)?,
        };
        files::write_new_folder(&self.dir, &files)?;
        let name = self.dir.to_string_lossy();
        let word = output::shell_word(&self.dir);
        output::line(format_args!(
            "Wrote {} to {name}. Next:\n  \
             flagstone play {word}     # then edit its files: each save shows at once\n  \
             flagstone check {word}    # lists any faults",
            counted(files.len(), "file"),
        ))?;
        Ok(ExitStatus::Success)
    }
}
