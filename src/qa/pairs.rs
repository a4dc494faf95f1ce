//! Compares PNG files: one pair, or all that two folders hold.

use super::compare::compare;
use super::report::{Png, ReportFolder};
use super::results::{Command, Failure, Status};
use super::{Comparison, Leeway, Results, progress, workers};
use crate::formats::{files, png};
use crate::limits;
use crate::pixels::Image;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

struct PngFile<'a> {
    path: &'a Path,
    bytes: Vec<u8>,
    size: [usize; 2],
}

fn unreadable(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

impl<'a> PngFile<'a> {
    fn read(path: &'a Path) -> Result<Self> {
        let bytes = files::read(path, limits::PNG_BYTES).with_context(|| unreadable(path))?;
        let size = png::measure_screenshot(&bytes).with_context(|| unreadable(path))?;
        Ok(Self { path, bytes, size })
    }

    /// Lets go of the file, which may be as large as its pixels.
    fn into_image(self) -> Result<Image> {
        png::decode_screenshot(&self.bytes).with_context(|| unreadable(self.path))
    }
}

pub fn compare_files(
    expected: &Path,
    actual: &Path,
    leeway: &Leeway,
    picture: Option<&Path>,
) -> Result<Comparison> {
    let expected = PngFile::read(expected)?;
    let pose = png::recorded_pose(&expected.bytes);
    let (found, difference) =
        compare(&expected.into_image()?, &PngFile::read(actual)?.into_image()?, leeway);
    if let Some(path) = picture {
        files::write(path, &difference.encode(pose)?)?;
    }
    Ok(found)
}

pub struct Folders<'a> {
    pub expected: &'a Path,
    pub actual: &'a Path,
    pub leeway: &'a Leeway,
    pub report: Option<&'a ReportFolder>,
}

/// The expected file and the actual one.
type Pair = [Option<PathBuf>; 2];

enum Verdict {
    /// With a remark, if it was not exact.
    Passed(Option<String>),
    Failed(Box<Failure>),
}

impl Folders<'_> {
    pub fn compare(&self) -> Result<Results> {
        let pairs = self.pairs()?;
        let bar = progress::bar("Comparing", pairs.len());
        let need = |(_, pair): &(_, Pair)| pair.iter().flatten().map(|path| memory_for(path)).sum();
        let needs: Vec<_> = pairs.iter().map(need).collect();
        let verdicts = workers::within_memory(&needs, |number| {
            let (name, pair) = &pairs[number];
            self.judge(number, name, pair).inspect(|_| bar.inc(1))
        })?;
        let mut results = Results::default();
        for ((name, _), verdict) in pairs.into_iter().zip(verdicts) {
            match verdict {
                Verdict::Passed(remark) => {
                    results.notes.extend(remark.map(|remark| format!("passed {name}: {remark}")));
                    results.pass(name);
                }
                Verdict::Failed(failure) => results.fail(*failure),
            }
        }
        Ok(results)
    }

    fn pairs(&self) -> Result<Vec<(String, Pair)>> {
        let mut pairs: BTreeMap<String, Pair> = BTreeMap::new();
        for (side, folder) in [self.expected, self.actual].into_iter().enumerate() {
            let other = [self.actual, self.expected][side];
            let walk = walkdir::WalkDir::new(folder).follow_links(true).min_depth(1);
            for entry in walk.sort_by_file_name().into_iter().filter_entry(|entry| {
                let is_foreign = || entry.path() == other || ReportFolder::owns(entry.path());
                // Hidden files include the "._x.png" that macOS leaves, which are no pictures.
                !(entry.file_name().as_encoded_bytes().starts_with(b".")
                    || entry.file_type().is_dir() && is_foreign())
            }) {
                let entry = entry.with_context(|| unreadable(folder))?;
                let is_png =
                    entry.path().extension().is_some_and(|e| e.eq_ignore_ascii_case("png"));
                if is_png && entry.file_type().is_file() {
                    let parts = entry.path().strip_prefix(folder)?.iter();
                    let name =
                        parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
                    let slot = &mut pairs.entry(name.nfc().collect()).or_default()[side];
                    ensure!(slot.is_none(), "{} holds two files named {name}", folder.display());
                    *slot = Some(entry.into_path());
                }
            }
        }
        let (expected, actual) = (self.expected.display(), self.actual.display());
        ensure!(!pairs.is_empty(), "there is no PNG file in {expected} or in {actual}");
        Ok(pairs.into_iter().collect())
    }

    fn judge(&self, number: usize, name: &str, pair: &Pair) -> Result<Verdict> {
        let [expected, actual] = pair.each_ref().map(|path| path.as_deref().map(PngFile::read));
        let (mut failure, mut difference) = (Failure::new(name.into(), Status::Changed), None);
        let only_in = |folder: &Path| vec![format!("it is only in {}", folder.display())];
        match (expected.transpose()?, actual.transpose()?) {
            (Some(old), Some(new)) if old.bytes == new.bytes && png::is_intact(&old.bytes) => {
                return Ok(Verdict::Passed(None));
            }
            (Some(old), Some(new)) => {
                let (size, pose) = (old.size, png::recorded_pose(&old.bytes));
                let (found, picture) = compare(&old.into_image()?, &new.into_image()?, self.leeway);
                if found.matches {
                    let is_exact = found == Comparison::identical(size);
                    return Ok(Verdict::Passed((!is_exact).then(|| found.to_string())));
                }
                difference = self.report.map(|_| picture.encode(pose)).transpose()?;
                (failure.details, failure.comparison) = (vec![found.to_string()], Some(found));
            }
            (Some(_), None) => {
                (failure.status, failure.details) = (Status::Missing, only_in(self.expected))
            }
            (None, _) => (failure.status, failure.details) = (Status::New, only_in(self.actual)),
        }
        if let Some(report) = self.report {
            let [expected, actual] = pair.clone().map(|path| path.map(Png::File));
            failure.pictures =
                report.add(number, name, [expected, actual, difference.map(Png::Bytes)])?;
        }
        failure.commands = self.commands(name, pair);
        Ok(Verdict::Failed(Box::new(failure)))
    }

    fn commands(&self, name: &str, pair: &Pair) -> Vec<Command> {
        let word = |path: &Path| super::path_word(path);
        match pair.each_ref().map(Option::as_deref) {
            [Some(expected), Some(actual)] => {
                let diff = ["flagstone".into(), "diff".into(), word(expected), word(actual)];
                vec![
                    Command::new("Reproduce", diff.into_iter().chain(self.leeway_words())),
                    Command::new("Approve", ["cp", &word(actual), &word(expected)]),
                ]
            }
            [Some(expected), None] => vec![Command::new("Approve", ["rm", &word(expected)])],
            [None, Some(actual)] => {
                vec![Command::new(
                    "Approve",
                    ["cp", &word(actual), &word(&self.expected.join(name))],
                )]
            }
            [None, None] => Vec::new(),
        }
    }

    fn leeway_words(&self) -> impl Iterator<Item = String> {
        let Leeway { tolerance, pixels, ignored } = self.leeway;
        let numbers = [("--tolerance", u64::from(*tolerance)), ("--allow", *pixels)];
        let numbers = numbers.into_iter().filter(|&(_, value)| value > 0);
        let areas =
            ignored.iter().map(|a| format!("{},{},{},{}", a.left, a.top, a.width, a.height));
        (numbers.map(|(flag, value)| (flag, value.to_string())))
            .chain(areas.map(|area| ("--ignore", area)))
            .flat_map(|(flag, value)| [flag.into(), value])
    }
}

/// What comparing a file takes, judged by its length and its header before it is read.
fn memory_for(path: &Path) -> u64 {
    const BYTES_A_PIXEL: u64 = 10;
    let estimate = || -> std::io::Result<u64> {
        let (mut file, mut header) = (std::fs::File::open(path)?, [0; 24]);
        file.read_exact(&mut header)?;
        let sides = header[16..].as_chunks().0.iter().map(|&side| u32::from_be_bytes(side));
        let pixels: u64 = sides.map(|side| u64::from(side.min(limits::SCREENSHOT_SIDE))).product();
        Ok(file.metadata()?.len().min(limits::PNG_BYTES) + pixels * BYTES_A_PIXEL)
    };
    // Reading it will say what is wrong.
    estimate().unwrap_or(0)
}
