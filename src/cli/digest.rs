//! `flagstone digest`

use super::{ExitStatus, output, pack_args::PackArgs, start_args::read_script};
use crate::engine::digest::digest;
use std::path::PathBuf;

/// Print a hash of every pose, and of a replay's frames and sound, to compare with another machine's
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone digest my-mod --replay run.txt > here.txt")]
pub struct Args {
    #[command(flatten)]
    packs: PackArgs,
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<ExitStatus> {
        let script = self.replay.as_deref().map(read_script).transpose()?.unwrap_or_default();
        output::line(digest(&self.packs.load()?, &script)?)?;
        Ok(ExitStatus::Success)
    }
}
