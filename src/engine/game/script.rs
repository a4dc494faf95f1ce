//! Replay scripts: one action a line, each taken when the party has come to rest.

use super::Expectation;
use crate::engine::diagnostic::Span;
use crate::engine::diagnostic::{Diagnostic, Severity, Source};
use crate::engine::formats::xml::number;
use crate::engine::grid::Pose;
use crate::engine::limits;
use crate::engine::rules::Action;
use std::fmt;
use std::sync::Arc;

const VERSION: &str = "1";
const MOST_LINES: usize = 1_000_000;
const MOST_REPEATS: u32 = 1024;

#[derive(Clone, Debug, PartialEq)]
pub enum ScriptLine {
    Act(Action),
    Wait(u32),
    /// With its place in the script's file.
    Expect(Box<(Expectation, Span)>),
    /// Only written: reading leaves comments out.
    Comment(Box<str>),
}

#[derive(Clone, Debug, Default)]
pub struct Script {
    /// Where it was recorded from.
    pub start: Option<Pose>,
    pub lines: Vec<ScriptLine>,
    /// The file that it was read from.
    pub(super) source: Option<Arc<Source>>,
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.lines == other.lines
    }
}

impl Script {
    pub fn starting_at(start: Pose) -> Self {
        Self { start: Some(start), ..Self::default() }
    }

    pub fn add_wait(&mut self, ticks: u32) {
        let waits = (0..ticks)
            .step_by(limits::TICKS as usize)
            .map(|done| (ticks - done).min(limits::TICKS));
        self.lines.extend(waits.map(ScriptLine::Wait));
    }

    /// Adds an action that came after `idle` ticks at rest.
    pub fn add(&mut self, idle: u32, action: Action) {
        self.add_wait(idle);
        self.lines.push(ScriptLine::Act(action));
    }

    /// Whether the party does anything in it, as against waiting and changing settings.
    #[cfg(feature = "game")]
    pub fn has_actions(&self) -> bool {
        self.lines
            .iter()
            .any(|line| matches!(line, ScriptLine::Act(action) if !action.is_setting()))
    }

    /// Reads a script file: UTF-8, or whatever its byte order mark says.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let source = Source::new(name, encoding_rs::UTF_8.decode(bytes).0);
        let mut script = Self::default();
        let lines = source.text().split(['\r', '\n']).filter_map(|line| line.split('#').next());
        for text in
            lines.flat_map(|line| line.split(';')).map(str::trim).filter(|text| !text.is_empty())
        {
            let fault =
                |message| Diagnostic::at(Severity::Error, &source, source.span_of(text), message);
            script.read_line(text, source.span_of(text)).map_err(fault)?;
        }
        Ok(Self { source: Some(source.into()), ..script })
    }

    fn read_line(&mut self, text: &str, span: Span) -> Result<(), String> {
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let rest = rest.trim();
        match word.to_ascii_lowercase().as_str() {
            "version" if rest == VERSION => {}
            "version" => {
                return Err(format!("this Flagstone reads replay version {VERSION}, not '{rest}'"));
            }
            "start" if self.lines.is_empty() => self.start = Some(rest.parse()?),
            "start" => return Err("'start' must come before every action".into()),
            "expect" => self.lines.push(ScriptLine::Expect((rest.parse()?, span).into())),
            "wait" => self.lines.push(ScriptLine::Wait(number(
                "the wait, in ticks,",
                rest,
                0..=limits::TICKS,
            )?)),
            "forward" | "back" | "left" | "right" if !rest.is_empty() => {
                let steps = number("the number of steps", rest, 1..=MOST_REPEATS)?;
                self.lines
                    .extend(std::iter::repeat_n(ScriptLine::Act(word.parse()?), steps as usize));
            }
            _ => self.lines.push(ScriptLine::Act(text.parse()?)),
        }
        match self.lines.len() {
            0..=MOST_LINES => Ok(()),
            _ => Err(format!("the script has more actions than the limit of {MOST_LINES}")),
        }
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# A Flagstone replay: flagstone render --replay THIS_FILE -o end.png")?;
        writeln!(f, "version {VERSION}")?;
        if let Some(start) = self.start {
            writeln!(f, "start {start}")?;
        }
        self.lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

impl fmt::Display for ScriptLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Act(action) => write!(f, "{action}"),
            Self::Wait(ticks) => write!(f, "wait {ticks}"),
            Self::Expect(expected) => write!(f, "expect {}", expected.0),
            // A pack's words must not become a line of their own.
            Self::Comment(words) => write!(f, "# {}", words.replace(char::is_control, " ")),
        }
    }
}
