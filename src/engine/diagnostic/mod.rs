//! Faults in users' files, each with its place in the source.

mod source;

pub use source::{Source, Span};

use crate::engine::keyword::{did_you_mean, keywords};
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;
use std::fmt;

keywords! {
    pub enum Severity("severity") { Error = "error", Warning = "warning" }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Diagnostic {
    pub severity: Severity,
    pub file: String,
    /// From 1. A fault of a whole file is at line 1, column 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    pub message: String,
    /// The source line, and the bytes of it to underline.
    #[serde(skip)]
    excerpt: Option<(String, Span)>,
}

impl Diagnostic {
    pub fn at(severity: Severity, source: &Source, span: Span, message: impl Into<String>) -> Self {
        let (line, column) = source.position(span.start);
        let whole = Self::of_file(severity, source.name(), message);
        Self { line, column, excerpt: Some(source.excerpt(span)), ..whole }
    }

    pub fn of_file(severity: Severity, file: &str, message: impl Into<String>) -> Self {
        let message = abridged(message.into());
        Self { severity, file: file.into(), line: 1, column: 1, message, excerpt: None }
    }

    /// The fault on one line, as the window shows it.
    pub fn brief(&self) -> String {
        match self.excerpt {
            Some(_) => format!("{}:{}:{}: {}", self.file, self.line, self.column, self.message),
            None => format!("{}: {}", self.file, self.message),
        }
    }

    /// The fault as a compiler would print it.
    pub fn render(&self, colour: bool) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let (file, message) = (&*printable(&self.file), printable(&self.message));
        let group = Group::with_title(level.primary_title(&message));
        let group = match &self.excerpt {
            Some((text, span)) if text[..span.start].chars().count() + 1 == self.column => group
                .element(
                    Snippet::source(text)
                        .path(file)
                        .line_start(self.line)
                        .annotation(AnnotationKind::Primary.span(span.clone())),
                ),
            // The position is given apart, since the excerpt of a long line starts mid-way.
            Some((text, span)) => {
                group.element(Origin::path(file).line(self.line).char_column(self.column)).element(
                    Snippet::source(text)
                        .line_start(self.line)
                        .annotation(AnnotationKind::Primary.span(span.clone())),
                )
            }
            None => group.element(Origin::path(file)),
        };
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl std::error::Error for Diagnostic {}

/// With the characters that a terminal would obey, other than line breaks and tabs, spelt out.
pub fn printable(text: &str) -> String {
    let is_obeyed = |character: char| character.is_control() && !matches!(character, '\n' | '\t');
    let shown = text.chars().flat_map(|it| {
        let spelt = is_obeyed(it).then(|| it.escape_default());
        spelt.into_iter().flatten().chain((!is_obeyed(it)).then_some(it))
    });
    shown.collect()
}

/// Messages quote users' values, which can be megabytes long.
fn abridged(message: String) -> String {
    const KEPT: usize = 200;
    if message.len() <= 3 * KEPT {
        return message;
    }
    let head = message.floor_char_boundary(KEPT);
    let tail = message.ceil_char_boundary(message.len() - KEPT);
    format!("{}…{}", &message[..head], &message[tail..])
}

/// The faults found so far.
#[derive(Clone, Debug, Default)]
pub struct Report {
    diagnostics: Vec<Diagnostic>,
    /// By severity, with those that were not kept.
    counts: [usize; 2],
}

impl Report {
    /// Faults of one severity beyond this many are counted and not kept.
    pub const MOST_KEPT: usize = 20_000;
    /// Errors beyond this many come without a suggestion.
    pub const MOST_ADVISED: usize = 100;

    pub fn push(&mut self, diagnostic: Diagnostic) {
        if self.count_one(diagnostic.severity) {
            self.diagnostics.push(diagnostic);
        }
    }

    pub fn add(
        &mut self,
        severity: Severity,
        source: &Source,
        span: Span,
        message: impl Into<String>,
    ) {
        if self.count_one(severity) {
            self.diagnostics.push(Diagnostic::at(severity, source, span, message));
        }
    }

    pub fn error(&mut self, source: &Source, span: Span, message: impl Into<String>) {
        self.add(Severity::Error, source, span, message);
    }

    pub fn warning(&mut self, source: &Source, span: Span, message: impl Into<String>) {
        self.add(Severity::Warning, source, span, message);
    }

    fn count_one(&mut self, severity: Severity) -> bool {
        self.counts[severity as usize] += 1;
        self.count(severity) <= Self::MOST_KEPT
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.counts[severity as usize]
    }

    pub fn has_errors(&self) -> bool {
        self.count(Severity::Error) > 0
    }

    /// Like [`did_you_mean`], but silent once there are so many faults that searching would be slow.
    pub fn suggest<'a>(&self, name: &str, names: impl IntoIterator<Item = &'a str>) -> String {
        if self.wants_advice() { did_you_mean(name, names) } else { String::new() }
    }

    pub fn wants_advice(&self) -> bool {
        self.count(Severity::Error) < Self::MOST_ADVISED
    }

    /// Whether one more fault would only be counted.
    pub fn is_full(&self, severity: Severity) -> bool {
        self.count(severity) >= Self::MOST_KEPT
    }

    /// Orders the faults by file and position.
    pub fn sort(&mut self) {
        self.diagnostics
            .sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The first error in one line, or nothing.
    pub fn first_error(&self) -> String {
        self.errors().next().map(Diagnostic::brief).unwrap_or_default()
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error)
    }
}

/// Shows the errors only.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.errors().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Report {}
