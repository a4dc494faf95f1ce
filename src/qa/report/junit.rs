//! JUnit XML, which CI systems show as a list of tests.

use crate::engine::formats::xml::Tag;
use crate::qa::Results;

pub fn write(title: &str, results: &Results) -> String {
    let case = |name: &str| Tag::new("testcase").with("classname", "flagstone").with("name", name);
    let failures = results.failures.iter().map(|failure| {
        let commands = failure.commands.iter().map(|c| format!("{}: {}", c.purpose, c.line));
        let lines: Vec<_> = failure.details.iter().cloned().chain(commands).collect();
        let fault = Tag::new("failure")
            .with("type", failure.status)
            .with("message", failure.details.join("; "))
            .text(&lines.join("\n"));
        case(&failure.name).children([fault])
    });
    let with_counts = |tag: Tag| {
        tag.with("name", title)
            .with("tests", results.passes.len() + results.failures.len())
            .with("failures", results.failures.len())
            .with("errors", 0)
    };
    let suite = with_counts(Tag::new("testsuite"))
        .children(failures)
        .children(results.passes.iter().map(|name| case(name)));
    with_counts(Tag::new("testsuites")).children([suite]).to_document()
}

/// Whether a file has only Flagstone's results, and not those of another test runner.
pub fn is_ours(xml: &str) -> bool {
    xml.contains("<testsuites ")
        && xml.matches("<testcase ").count()
            == xml.matches(r#"<testcase classname="flagstone""#).count()
}
