//! A report's folder: the results as a page, JUnit XML, Markdown and JSON, and their pictures.

mod combining;
mod junit;
mod markdown;
mod page;

pub use combining::combine;

use super::results::PicturePaths;
use super::shell::is_device_name;
use super::{Results, Shard};
use crate::authoring::files;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

const PAGE: &str = "index.html";
const JUNIT: &str = "junit.xml";
const SUMMARY: &str = "summary.md";
const JSON: &str = "results.json";
const PICTURES: &str = "pictures";
const KINDS: [&str; 3] = ["expected", "actual", "difference"];
/// Marks a folder of pictures as a report's, which `diff` does not compare.
const MARKER: &str = ".flagstone-report";

pub enum Png {
    Bytes(Vec<u8>),
    File(PathBuf),
}

/// `results.json`, from which the reports of shards are combined.
#[derive(serde::Serialize, serde::Deserialize)]
struct StoredResults<R = Results, P = Vec<String>> {
    flagstone_report: u32,
    title: String,
    shard: Option<Shard>,
    results: R,
    passes: P,
}

impl StoredResults {
    fn is_ours(json: &str) -> bool {
        json.starts_with(r#"{"flagstone_report":"#)
    }
}

pub struct ReportFolder(PathBuf);

impl ReportFolder {
    /// Clears an earlier report. Refuses to replace anything else, or any of the run's `inputs`.
    pub fn open(folder: &Path, inputs: &[&Path]) -> Result<Self> {
        let pictures = folder.join(PICTURES);
        let holds = |name: &str, is_ours: fn(&str) -> bool| {
            fs::read_to_string(folder.join(name)).is_ok_and(|text| is_ours(&text))
        };
        let has_page = holds(PAGE, page::is_ours);
        let is_empty = fs::read_dir(&pictures).is_ok_and(|mut entries| entries.next().is_none());
        for (name, is_ours) in [
            (PAGE, has_page),
            (JUNIT, holds(JUNIT, junit::is_ours)),
            (SUMMARY, holds(SUMMARY, markdown::is_ours)),
            (JSON, holds(JSON, StoredResults::is_ours)),
            (PICTURES, has_page || is_empty || Self::owns(&pictures)),
        ] {
            let path = folder.join(name);
            ensure!(
                is_ours || !path.exists(),
                "{} is not part of an earlier report: choose another folder",
                path.display()
            );
        }
        for input in inputs {
            let both = input.canonicalize().ok().zip(pictures.canonicalize().ok());
            ensure!(
                both.is_none_or(|(input, pictures)| !input.starts_with(pictures)),
                "the report would replace {}: choose another folder",
                input.display()
            );
        }
        let prepare = || -> std::io::Result<()> {
            fs::create_dir_all(&pictures)?;
            fs::write(pictures.join(MARKER), "Each report replaces its pictures here.\n")?;
            // A run that stops half-way must not leave the verdict of an earlier one.
            let earlier = [PAGE, JUNIT, SUMMARY, JSON].map(|name| folder.join(name));
            for stale in earlier.iter().filter(|path| path.exists()) {
                fs::remove_file(stale)?;
            }
            for kind in KINDS.map(|kind| pictures.join(kind)) {
                fs::create_dir_all(&kind)?;
                for entry in fs::read_dir(kind)? {
                    let entry = entry?;
                    if is_picture_name(&entry.file_name().to_string_lossy()) {
                        fs::remove_file(entry.path())?;
                    }
                }
            }
            Ok(())
        };
        prepare().with_context(|| format!("cannot write {}", folder.display()))?;
        Ok(Self(folder.into()))
    }

    /// Whether a folder holds the pictures of a report.
    pub fn owns(folder: &Path) -> bool {
        folder.join(MARKER).exists()
    }

    /// Stores a frame's expected, actual and difference PNGs. `number` is unique to the frame.
    pub fn add(&self, number: usize, name: &str, pngs: [Option<Png>; 3]) -> Result<PicturePaths> {
        const LONGEST: usize = 80;
        let plain = |c: char| if is_plain(c) { c } else { '-' };
        let stem: String = name.trim_end_matches(".png").chars().take(LONGEST).map(plain).collect();
        let stem = if is_device_name(&stem) { format!("_{stem}") } else { stem };
        let store = |kind: usize| {
            let stored = pngs[kind].as_ref().map(|png| {
                let below = format!("{PICTURES}/{}/{stem}.{number}.png", KINDS[kind]);
                let path = self.0.join(&below);
                // Every run makes these anew, so they are not worth a wait for the disk.
                let written = match png {
                    Png::Bytes(bytes) => fs::write(&path, bytes),
                    Png::File(source) => fs::copy(source, &path).map(drop),
                };
                written.with_context(|| format!("cannot write {}", path.display()))?;
                anyhow::Ok(below)
            });
            stored.transpose()
        };
        Ok(PicturePaths { expected: store(0)?, actual: store(1)?, difference: store(2)? })
    }

    /// Writes the results in every form, and gives the page's path.
    pub fn finish(&self, title: &str, results: &Results, shard: Option<Shard>) -> Result<PathBuf> {
        let passes = &results.passes;
        let stored =
            StoredResults { flagstone_report: 1, title: title.into(), shard, results, passes };
        files::write(&self.0.join(JSON), &serde_json::to_vec(&stored)?)?;
        files::write(&self.0.join(SUMMARY), markdown::write(title, results).as_bytes())?;
        files::write(&self.0.join(JUNIT), junit::write(title, results).as_bytes())?;
        files::write(&self.0.join(PAGE), page::write(title, results)?.as_bytes())?;
        Ok(self.0.join(PAGE))
    }
}

fn is_plain(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_-".contains(character)
}

/// Whether [`ReportFolder::add`] could have named a file so.
fn is_picture_name(name: &str) -> bool {
    let parts = name.strip_suffix(".png").and_then(|rest| rest.split_once('.'));
    parts.is_some_and(|(stem, number)| stem.chars().all(is_plain) && number.parse::<u64>().is_ok())
}
