//! What a run found, as the terminal, JSON, JUnit and the page all tell it.

use super::Comparison;
use super::clip::ChangedClip;
use crate::engine::keyword::{counted, keywords};
use serde::{Deserialize, Serialize};
use std::fmt;

keywords! {
    pub enum Status("status") {
        Changed = "changed",
        /// It has no reference.
        New = "new",
        /// It has only a reference.
        Missing = "missing",
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub name: String,
    pub status: Status,
    /// The ids of its causes.
    pub causes: Vec<String>,
    /// A sentence for each cause, as it bears on this frame, and one for the pixels.
    pub details: Vec<String>,
    #[serde(flatten)]
    pub comparison: Option<Comparison>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clip: Option<ChangedClip>,
    /// An `expect` that has failed, or the like, which is told even if it has a cause.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assertion: Option<String>,
    pub pictures: PicturePaths,
    pub commands: Vec<ShellCommand>,
}

impl Failure {
    pub fn new(name: String, status: Status) -> Self {
        Self {
            name,
            status,
            causes: Vec::new(),
            details: Vec::new(),
            comparison: None,
            clip: None,
            assertion: None,
            pictures: PicturePaths::default(),
            commands: Vec::new(),
        }
    }
}

/// Paths below the report's folder.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PicturePaths {
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub difference: Option<String>,
}

/// A shell command, and what it is for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShellCommand {
    pub purpose: String,
    pub line: String,
}

impl ShellCommand {
    pub fn new(purpose: &'static str, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let words = Vec::from_iter(words.into_iter().map(|word| super::shell_word(word.as_ref())));
        Self { purpose: purpose.into(), line: words.join(" ") }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cause {
    pub id: String,
    pub description: String,
    /// How many frames it alters.
    pub frames: usize,
    /// None in a comparison with a git revision.
    pub approve: Option<ShellCommand>,
    /// The frame that shows it best.
    pub example: Option<String>,
}

/// An edit that changes no frame.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct UnseenEdit {
    pub id: String,
    pub description: String,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Results {
    pub passed: usize,
    pub changed: usize,
    pub new: usize,
    pub missing: usize,
    pub causes: Vec<Cause>,
    pub failures: Vec<Failure>,
    pub unseen: Vec<UnseenEdit>,
    /// What there is to say about frames that passed, or about the run.
    pub notes: Vec<String>,
    /// The names of the frames that passed.
    #[serde(skip)]
    pub passes: Vec<String>,
}

impl Results {
    pub fn pass(&mut self, name: String) {
        self.passed += 1;
        self.passes.push(name);
    }

    pub fn fail(&mut self, failure: Failure) {
        *match failure.status {
            Status::New => &mut self.new,
            Status::Missing => &mut self.missing,
            Status::Changed => &mut self.changed,
        } += 1;
        self.failures.push(failure);
    }

    /// Puts the widest causes first, and chooses a frame to show each: one that has pictures and few
    /// other causes, in which the most has changed.
    pub fn rank_causes(&mut self) {
        self.causes.sort_by(|a, b| b.frames.cmp(&a.frames).then(a.description.cmp(&b.description)));
        let mut best = rustc_hash::FxHashMap::default();
        for failure in &self.failures {
            let PicturePaths { expected, actual, .. } = &failure.pictures;
            let merit = (
                expected.iter().chain(actual).count(),
                std::cmp::Reverse(failure.causes.len() + usize::from(failure.clip.is_some())),
                failure.comparison.as_ref().map(|it| it.different_pixels),
                &failure.name,
            );
            for id in &failure.causes {
                let held = best.entry(id).or_insert(merit);
                *held = merit.max(*held);
            }
        }
        for cause in &mut self.causes {
            cause.example = best.get(&cause.id).map(|merit| merit.3.clone());
        }
    }

    pub fn totals(&self) -> String {
        let Self { passed, changed, new, missing, .. } = self;
        format!("{passed} passed, {changed} changed, {new} new, {missing} missing")
    }
}

/// One line for each cause, and for each failure that has none.
impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_LISTED: usize = 100;
        let mut line = |text: String| writeln!(f, "{}", super::printable(&text));
        for Cause { id, description, frames, .. } in &self.causes {
            line(format!("[{id}] {description} ({})", counted(*frames, "frame")))?;
        }
        for failure in self.failures.iter().filter(|it| !it.causes.is_empty()) {
            failure
                .assertion
                .iter()
                .try_for_each(|it| line(format!("failed {}: {it}", failure.name)))?;
        }
        let mut uncaused = self.failures.iter().filter(|failure| failure.causes.is_empty());
        for failure in uncaused.by_ref().take(MOST_LISTED) {
            line(format!("{} {}: {}", failure.status, failure.name, failure.details.join("; ")))?;
        }
        if let more @ 1.. = uncaused.count() {
            line(format!("and {more} more, which --json and --report list"))?;
        }
        self.notes.iter().cloned().try_for_each(line)?;
        f.write_str(&self.totals())
    }
}
