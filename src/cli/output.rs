//! Results to standard output and messages to standard error. A closed pipe is no fault.

use crate::engine::diagnostic::{Diagnostic, Report, printable};
use anyhow::{Context, Result};
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

/// Prints a result. If the reader has gone, the command still ends with its own status.
pub fn line(text: impl Display) -> Result<()> {
    exact_line(printable(&text.to_string()))
}

/// Like [`line`], for a text whose control characters are our own.
pub fn exact_line(text: impl Display) -> Result<()> {
    match writeln!(io::stdout().lock(), "{text}") {
        Err(fault) if fault.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

pub fn json(value: &impl serde::Serialize) -> Result<()> {
    exact_line(serde_json::to_string_pretty(value)?)
}

/// Prints a result in words, or as JSON.
pub fn result(value: &(impl serde::Serialize + Display), as_json: bool) -> Result<()> {
    if as_json { json(value) } else { line(value) }
}

/// Prints a message or progress.
pub fn note(text: impl Display) {
    exact_note(printable(&text.to_string()));
}

fn exact_note(text: impl Display) {
    // There is nowhere left to say that this failed.
    let _ = writeln!(io::stderr().lock(), "{text}");
}

/// A path as one word of a command that can be pasted into a shell.
pub fn shell_word(path: &std::path::Path) -> String {
    crate::qa::shell_word(&crate::qa::path_word(path))
}

pub fn is_colourful(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none()
}

pub fn diagnostic(diagnostic: &Diagnostic) {
    exact_note(diagnostic.render(is_colourful(&io::stderr())));
}

/// Says why a command could not do its job.
pub fn failure(fault: &anyhow::Error) {
    match (fault.downcast_ref::<Report>(), fault.downcast_ref::<Diagnostic>()) {
        (Some(report), _) => report.errors().for_each(diagnostic),
        (_, Some(one)) => diagnostic(one),
        _ => note(format!("error: {fault:#}")),
    }
}
