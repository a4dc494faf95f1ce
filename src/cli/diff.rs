//! `flagstone diff`

use super::destination::{self, FileType};
use super::{ExitStatus, output};
use crate::engine::pixels::Rect;
use crate::qa::{self, Folders, Leeway, ReportFolder};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};

/// Compare two pictures, or two folders of them, exactly
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  flagstone diff old.png new.png -o difference.png\n  \
                        flagstone diff old/ new/ -o report/ --ignore 288,2,29,29")]
pub struct Args {
    expected: PathBuf,
    actual: PathBuf,
    /// Where to write the difference picture or, for folders, a report with all of them
    #[arg(short, long, value_name = "OUT", visible_alias = "report")]
    output: Option<PathBuf>,
    /// Let each channel of a pixel differ by this much, from 0 to 255
    #[arg(long, value_name = "N", default_value_t = 0)]
    tolerance: u8,
    /// Let this many pixels of a picture differ
    #[arg(long, value_name = "PIXELS", default_value_t = 0)]
    allow: u64,
    /// Leave out an area, in the expected picture's pixels; may be repeated
    #[arg(long, value_name = "LEFT,TOP,WIDTH,HEIGHT", value_parser = qa::parse_area)]
    ignore: Vec<Rect>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitStatus> {
        let leeway =
            Leeway { tolerance: self.tolerance, pixels: self.allow, ignored: self.ignore.clone() };
        let is_folder = |path: &Path| {
            let found = path.metadata().with_context(|| format!("cannot read {}", path.display()));
            found.map(|found| found.is_dir())
        };
        let matches = match (is_folder(&self.expected)?, is_folder(&self.actual)?) {
            (true, true) => self.folders(&leeway)?,
            (false, false) => self.files(&leeway)?,
            _ => bail!("give two pictures or two folders, not one of each"),
        };
        Ok(if matches { ExitStatus::Success } else { ExitStatus::Found })
    }

    fn files(&self, leeway: &Leeway) -> Result<bool> {
        if let Some(output) = &self.output {
            let inputs = [self.expected.clone(), self.actual.clone()];
            destination::check(output, FileType::Png, &inputs)?;
        }
        let found =
            qa::compare_files(&self.expected, &self.actual, leeway, self.output.as_deref())?;
        output::result(&found, self.json)?;
        Ok(found.matches)
    }

    fn folders(&self, leeway: &Leeway) -> Result<bool> {
        let (expected, actual) = (self.expected.as_path(), self.actual.as_path());
        let report = self.output.as_ref().map(|out| ReportFolder::open(out, &[expected, actual]));
        let report = report.transpose()?;
        let results = Folders { expected, actual, leeway, report: report.as_ref() }.compare()?;
        if let Some(report) = report {
            let title = format!("{} against {}", actual.display(), expected.display());
            output::note(format!("Report: {}", report.finish(&title, &results, None)?.display()));
        }
        output::result(&results, self.json)?;
        Ok(results.failures.is_empty())
    }
}
