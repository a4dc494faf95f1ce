//! What a run found, as the terminal, JSON, JUnit and the page all tell it.

use super::Comparison;
use crate::engine::keyword::{counted, keywords};
use serde::Serialize;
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

#[derive(Clone, Debug, Serialize)]
pub struct Failure {
    pub name: String,
    pub status: Status,
    /// The ids of its causes.
    pub causes: Vec<String>,
    /// A sentence for each cause, as it bears on this frame, and one for the pixels.
    pub details: Vec<String>,
    #[serde(flatten)]
    pub comparison: Option<Comparison>,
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
            pictures: PicturePaths::default(),
            commands: Vec::new(),
        }
    }
}

/// Paths below the report's folder.
#[derive(Clone, Debug, Default, Serialize)]
pub struct PicturePaths {
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub difference: Option<String>,
}

/// A shell command, and what it is for.
#[derive(Clone, Debug, Serialize)]
pub struct ShellCommand {
    pub purpose: &'static str,
    pub line: String,
}

impl ShellCommand {
    pub fn new(purpose: &'static str, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let quoted = |word: &str| match shlex::try_quote(word) {
            // shlex quotes commas for the sake of brace expansion, which needs braces too.
            _ if !word.is_empty() && word.chars().all(is_plain) => word.to_owned(),
            Ok(quoted) => quoted.into_owned(),
            Err(_) => "''".into(),
        };
        let words: Vec<_> = words.into_iter().map(|word| quoted(word.as_ref())).collect();
        Self { purpose, line: words.join(" ") }
    }
}

fn is_plain(character: char) -> bool {
    character.is_ascii_alphanumeric() || ",-./_".contains(character)
}

#[derive(Clone, Debug, Serialize)]
pub struct Cause {
    pub id: String,
    pub description: String,
    /// How many frames it alters.
    pub frames: usize,
    pub approve: ShellCommand,
}

#[derive(Debug, Default, Serialize)]
pub struct Results {
    pub passed: usize,
    pub changed: usize,
    pub new: usize,
    pub missing: usize,
    pub causes: Vec<Cause>,
    pub failures: Vec<Failure>,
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
}

/// One line for each cause, and for each failure that has none.
impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_LISTED: usize = 100;
        let mut line = |text: String| writeln!(f, "{}", super::printable(&text));
        for Cause { id, description, frames, .. } in &self.causes {
            line(format!("[{id}] {description} ({})", counted(*frames, "frame")))?;
        }
        let mut uncaused = self.failures.iter().filter(|failure| failure.causes.is_empty());
        for failure in uncaused.by_ref().take(MOST_LISTED) {
            line(format!("{} {}: {}", failure.status, failure.name, failure.details.join("; ")))?;
        }
        if let more @ 1.. = uncaused.count() {
            line(format!("and {more} more, which --json and --report list"))?;
        }
        self.notes.iter().cloned().try_for_each(line)?;
        let Self { passed, changed, new, missing, .. } = self;
        write!(f, "{passed} passed, {changed} changed, {new} new, {missing} missing")
    }
}
