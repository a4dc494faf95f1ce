//! `flagstone locate`

use super::destination::{self, FileType};
use super::{ExitStatus, output, pack_args::PackArgs};
use crate::authoring::files;
use crate::engine::limits;
use crate::qa::{self, Location, ShotLocator};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::path::{Path, PathBuf};

/// Find where a screenshot was taken, and what in it differs from our frame
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone locate bug.jpg my-mod -o lined-up.png")]
pub struct Args {
    /// A PNG, JPEG, BMP, GIF or WebP file, or a folder of them
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    shot: PathBuf,
    #[command(flatten)]
    packs: PackArgs,
    /// Write our frame, the shot and their difference side by side; for a folder, into a folder
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<ExitStatus> {
        let pack = self.packs.load()?;
        let locator = ShotLocator::new(&pack);
        if self.shot.is_dir() {
            return self.locate_all(&locator);
        }
        let inputs = [self.packs.inputs(), vec![self.shot.clone()]].concat();
        self.output.iter().try_for_each(|path| destination::check(path, FileType::Png, &inputs))?;
        let location = locate(&locator, &self.shot)?;
        write_pictures(&location, self.output.as_deref())?;
        output::result(&location, self.json)?;
        Ok(if location.pose.is_some() { ExitStatus::Success } else { ExitStatus::Found })
    }

    /// A picture that cannot be read does not keep the others from being located.
    fn locate_all(&self, locator: &ShotLocator<'_>) -> Result<ExitStatus> {
        let (shots, inputs) = (self.shots()?, self.packs.inputs());
        let (mut all, mut is_all_found) = (Vec::new(), true);
        for path in shots {
            let name = path.strip_prefix(&self.shot)?;
            let output = self.output.as_ref().map(|it| it.join(name).with_added_extension("png"));
            output.iter().try_for_each(|path| destination::check(path, FileType::Png, &inputs))?;
            let (location, fault) = match locate(locator, &path) {
                Ok(location) => (location, None),
                Err(fault) => (Location::default(), Some(format!("{fault:#}"))),
            };
            write_pictures(&location, output.as_deref())?;
            is_all_found &= location.pose.is_some();
            if !self.json {
                output::line(fault.clone().unwrap_or(format!("{}: {location}", name.display())))?;
            }
            let mut value = json!(location);
            (value["shot"], value["error"]) = (json!(name.to_string_lossy()), json!(fault));
            all.push(value);
        }
        if self.json {
            output::json(&json!({"shots": all}))?;
        }
        Ok(if is_all_found { ExitStatus::Success } else { ExitStatus::Found })
    }

    fn shots(&self) -> Result<Vec<PathBuf>> {
        let is_output = |path: &Path| {
            self.output.as_ref().is_some_and(|it| files::full_path(it) == files::full_path(path))
        };
        ensure!(!is_output(&self.shot), "-o needs a folder other than that of the shots");
        let walk =
            walkdir::WalkDir::new(&self.shot).follow_links(true).min_depth(1).sort_by_file_name();
        let shown = walk.into_iter().filter_entry(|it| {
            !(it.file_name().as_encoded_bytes().starts_with(b".") || is_output(it.path()))
        });
        let mut shots = shown.map(|entry| Ok(entry?.into_path())).collect::<Result<Vec<_>>>()?;
        shots.retain(|path| path.is_file() && qa::is_picture(path));
        ensure!(!shots.is_empty(), "there is no picture in {}", self.shot.display());
        Ok(shots)
    }
}

fn locate(locator: &ShotLocator<'_>, path: &Path) -> Result<Location> {
    let attempt = || locator.locate(&files::read(path, limits::PNG_BYTES)?);
    attempt().with_context(|| format!("cannot locate {}", path.display()))
}

fn write_pictures(location: &Location, path: Option<&Path>) -> Result<()> {
    let both = path.and_then(|path| Some((path, location.side_by_side()?)));
    both.map_or(Ok(()), |(path, sheet)| files::write_png(path, &sheet, location.pose))
}
