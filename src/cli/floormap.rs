//! `flagstone floormap`

use super::Outcome;
use super::destination::{self, FileType};
use crate::formats::png;
use crate::render::Stretch;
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
    pub fn run(self) -> anyhow::Result<Outcome> {
        destination::check(&self.output, FileType::Png, std::slice::from_ref(&self.input))?;
        let flat = png::read_screenshot(&self.input)?;
        png::write(&self.output, &Stretch::new(flat.width(), flat.height()).apply(&flat), None)?;
        Ok(Outcome::Success)
    }
}
