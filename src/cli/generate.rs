//! `flagstone generate`

use super::ExitStatus;
use super::output;
use crate::authoring::files;
use crate::authoring::generate::{Recipe, generate};
use crate::engine::keyword::counted;
use crate::engine::pack::Pack;
use std::path::PathBuf;

/// Make a random dungeon
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  flagstone generate --seed 7 --size 40x30 --levels 5 --lively -o deep"
)]
pub struct Args {
    /// The same seed and options always give the same dungeon
    #[arg(long, value_name = "N")]
    seed: u64,
    /// Of each level, in cells: from 11x11 to 1024x1024
    #[arg(long, value_name = "WxH", default_value = "32x32", value_parser = size)]
    size: (usize, usize),
    #[arg(long, value_name = "N", default_value_t = 3)]
    levels: usize,
    /// Furnish the rooms, add creatures, and vary the puzzles
    #[arg(long)]
    lively: bool,
    /// A folder that is new or empty
    #[arg(short, long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    output: PathBuf,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    sides
        .and_then(|(width, height)| Some((width.trim().parse().ok()?, height.trim().parse().ok()?)))
        .ok_or("write the width and the height, as in 40x30")
}

impl Args {
    pub fn run(self) -> anyhow::Result<ExitStatus> {
        let Self { seed, size: (width, height), levels, lively, output: folder } = self;
        let dungeon = generate(Recipe { seed, width, height, levels, is_lively: lively })?;
        files::write_new_folder(&folder, &Pack::files_of(&dungeon))?;
        let word = output::shell_word(&folder);
        let (levels, folder) = (counted(levels, "level"), folder.display());
        output::line(format_args!("Made {levels} of {width}x{height} in {folder}."))?;
        output::note(format_args!("Play it with: flagstone play {word}"));
        Ok(ExitStatus::Success)
    }
}
