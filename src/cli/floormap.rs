//! `flagstone floormap`

use super::ExitStatus;
use super::destination::{self, FileType};
use crate::authoring::files;
use crate::engine::render::Stretch;
use std::path::PathBuf;

/// Tilt any picture with the ground view's scanline stretch
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone floormap map.png -o tilted.png")]
pub struct Args {
    #[arg(value_name = "IN.png")]
    input: PathBuf,
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
}

impl Args {
    pub fn run(self) -> anyhow::Result<ExitStatus> {
        destination::check(&self.output, FileType::Png, std::slice::from_ref(&self.input))?;
        let flat = files::read_png(&self.input)?;
        files::write_png(
            &self.output,
            &Stretch::new(flat.width(), flat.height()).apply(|y| {
                let row = flat.row(y);
                move |x| row[x]
            }),
            None,
        )?;
        Ok(ExitStatus::Success)
    }
}
