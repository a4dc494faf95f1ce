//! Compares picture files: one pair, or all that two folders hold.

use super::compare::{Difference, compare};
use super::report::{Png, ReportFolder};
use super::results::{Failure, ShellCommand, Status};
use super::shell::{COPY, REMOVE};
use super::{Comparison, Leeway, Results, progress, workers};
use crate::authoring::files;
use crate::engine::formats::{png, screenshot};
use crate::engine::keyword::counted;
use crate::engine::limits;
use crate::engine::pixels::Image;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::io::Read;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

struct PictureFile<'a> {
    path: &'a Path,
    bytes: Vec<u8>,
}

fn unreadable(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

type NamedPairs = Vec<(String, FilePair)>;

impl<'a> PictureFile<'a> {
    fn read(path: &'a Path) -> Result<Self> {
        let bytes = files::read(path, limits::PNG_BYTES).with_context(|| unreadable(path))?;
        Ok(Self { path, bytes })
    }

    fn size(&self) -> Result<[usize; 2]> {
        screenshot::measure(&self.bytes).with_context(|| unreadable(self.path))
    }

    /// Whether its name says that it is in a format that is not read, and its bytes agree.
    fn is_foreign(&self) -> bool {
        screenshot::format_of(&self.bytes).is_none()
            && !image::ImageFormat::from_path(self.path).is_ok_and(|it| it.reading_enabled())
    }

    /// Lets go of the file, which may be as large as its pixels.
    fn into_image(self) -> Result<Image> {
        screenshot::decode(&self.bytes).with_context(|| unreadable(self.path))
    }
}

const ONLY_FIRST_FRAMES: &str = "only the first frame of an animation was compared";

/// The comparison, its picture, and whether later frames of an animation may differ unseen.
fn compare_pair(
    [expected, actual]: [PictureFile<'_>; 2],
    leeway: &Leeway,
) -> Result<(Comparison, Difference, bool)> {
    expected.size().and(actual.size())?;
    let is_partial = expected.bytes != actual.bytes
        && [&expected, &actual].iter().any(|file| screenshot::is_animated(&file.bytes));
    let (found, difference) = compare(&expected.into_image()?, &actual.into_image()?, leeway);
    Ok((found, difference, is_partial))
}

pub fn compare_files(
    expected: &Path,
    actual: &Path,
    leeway: &Leeway,
    picture: Option<&Path>,
) -> Result<Comparison> {
    let pair = [PictureFile::read(expected)?, PictureFile::read(actual)?];
    let pose = png::recorded_pose(&pair[0].bytes);
    let (found, difference, is_partial) = compare_pair(pair, leeway)?;
    ensure!(!(is_partial && found.matches), "the files differ, and {ONLY_FIRST_FRAMES}");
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
type FilePair = [Option<PathBuf>; 2];

enum PairVerdict {
    /// With a remark, if it was not exact.
    Passed(Option<String>),
    Failed(Box<Failure>),
}

impl Folders<'_> {
    pub fn compare(&self) -> Result<Results> {
        let (pairs, others) = self.pairs()?;
        let bar = progress::bar("Comparing", pairs.len());
        let need =
            |(_, pair): &(_, FilePair)| pair.iter().flatten().map(|path| memory_for(path)).sum();
        let needs: Vec<_> = pairs.iter().map(need).collect();
        let verdicts = workers::within_memory(&needs, |number| {
            let (name, pair) = &pairs[number];
            self.judge(number, name, pair).inspect(|_| bar.inc(1))
        })?;
        let mut results = Results::default();
        for ((name, _), verdict) in pairs.into_iter().zip(verdicts) {
            match verdict {
                PairVerdict::Passed(remark) => {
                    results.notes.extend(remark.map(|remark| format!("passed {name}: {remark}")));
                    results.pass(name);
                }
                PairVerdict::Failed(failure) => results.fail(*failure),
            }
        }
        if let Some(first) = others.first() {
            let (count, first) = (counted(others.len(), "other file"), first.display());
            results
                .notes
                .push(format!("only pictures are compared, and not {count} such as {first}"));
        }
        Ok(results)
    }

    /// The pictures by name, and the files that are no pictures.
    fn pairs(&self) -> Result<(NamedPairs, Vec<PathBuf>)> {
        let (mut pairs, mut others) = (BTreeMap::<String, FilePair>::new(), Vec::new());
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
                if entry.file_type().is_file() && !is_picture(entry.path()) {
                    others.push(entry.into_path());
                } else if entry.file_type().is_file() {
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
        ensure!(
            !pairs.is_empty(),
            "there is no PNG file or other picture in {expected} or in {actual}"
        );
        Ok((pairs.into_iter().collect(), others))
    }

    fn judge(&self, number: usize, name: &str, pair: &FilePair) -> Result<PairVerdict> {
        let [expected, actual] = pair.each_ref().map(|path| path.as_deref().map(PictureFile::read));
        let (mut failure, mut difference) = (Failure::new(name.into(), Status::Changed), None);
        let only_in = |folder: &Path| vec![format!("it is only in {}", folder.display())];
        match (expected.transpose()?, actual.transpose()?) {
            (Some(old), Some(new)) if old.is_foreign() || new.is_foreign() => {
                if old.bytes == new.bytes {
                    return Ok(PairVerdict::Passed(None));
                }
                let why = "its bytes differ, and its pixels were not compared, since it is not a \
                           PNG, JPEG, BMP, GIF or WebP file";
                failure.details.push(why.into());
            }
            (Some(old), Some(new)) if png::differ_only_in_notes(&old.bytes, &new.bytes) => {
                return old.size().map(|_| PairVerdict::Passed(None));
            }
            (Some(old), Some(new)) => {
                let (size, pose) = (old.size()?, png::recorded_pose(&old.bytes));
                let (found, picture, is_partial) = compare_pair([old, new], self.leeway)?;
                if found.matches && !is_partial {
                    let is_exact = found == Comparison::identical(size);
                    return Ok(PairVerdict::Passed((!is_exact).then(|| found.to_string())));
                }
                difference = self.report.map(|_| picture.encode(pose)).transpose()?;
                failure.details.push(found.to_string());
                failure.details.extend(is_partial.then(|| ONLY_FIRST_FRAMES.into()));
                failure.comparison = Some(Comparison { matches: false, ..found });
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
        Ok(PairVerdict::Failed(Box::new(failure)))
    }

    fn commands(&self, name: &str, pair: &FilePair) -> Vec<ShellCommand> {
        let word = |path: &Path| super::path_word(path);
        let copy =
            |from, to| ShellCommand::new("Approve", [COPY, &[&word(from), &word(to)]].concat());
        match pair.each_ref().map(Option::as_deref) {
            [Some(expected), Some(actual)] => {
                let diff = ["flagstone".into(), "diff".into(), word(expected), word(actual)];
                vec![
                    ShellCommand::new("Reproduce", diff.into_iter().chain(self.leeway_words())),
                    copy(actual, expected),
                ]
            }
            [Some(expected), None] => {
                vec![ShellCommand::new("Approve", [REMOVE, &[&word(expected)]].concat())]
            }
            [None, Some(actual)] => {
                vec![copy(actual, &self.expected.join(name.replace('/', MAIN_SEPARATOR_STR)))]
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

/// By its name or, failing that, by how it starts.
pub fn is_picture(path: &Path) -> bool {
    let mut start = [0; 16];
    screenshot::is_named_as_picture(&path.to_string_lossy())
        || std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            // A text may well start with "BM".
            && screenshot::format_of(&start).is_some_and(|it| it != image::ImageFormat::Bmp)
}

/// What comparing a file takes, judged by its length and its header before it is read.
fn memory_for(path: &Path) -> u64 {
    const BYTES_A_PIXEL: u64 = 10;
    let estimate = || -> Result<u64> {
        let (mut file, mut header) = (std::fs::File::open(path)?, [0; 33]);
        file.read_exact(&mut header)?;
        let (width, height) = match png::is_png(&header) {
            true => png::measure(&header, u32::MAX)?,
            false => image::ImageReader::open(path)?.with_guessed_format()?.into_dimensions()?,
        };
        let pixels = (u64::from(width) * u64::from(height)).min(limits::SCREENSHOT_PIXELS);
        Ok(path.metadata()?.len().min(limits::PNG_BYTES) + pixels * BYTES_A_PIXEL)
    };
    // Reading it will say what is wrong.
    estimate().unwrap_or(0)
}
