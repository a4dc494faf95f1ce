//! `summary.md`, for a pull request: each cause with one picture before and after.

use crate::engine::keyword::counted;
use crate::qa::Results;
use crate::qa::results::Failure;

const MARK: &str = "<!-- A Flagstone report -->";
/// Of each list, so that the summary fits in a comment.
const MOST_LISTED: usize = 40;

pub fn is_ours(text: &str) -> bool {
    text.starts_with(MARK)
}

/// As a code span, in which no mark, link, mention or HTML has any meaning.
fn literal(text: &str) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let (fence, gap) = ("`".repeat(longest + 1), if longest > 0 { " " } else { "" });
    format!("{fence}{gap}{}{gap}{fence}", crate::qa::printable(text))
}

fn list(heading: &str, lines: Vec<String>) -> String {
    let more = lines.len().saturating_sub(MOST_LISTED);
    let items = lines.iter().take(MOST_LISTED).map(|line| format!("- {}\n", literal(line)));
    let items = String::from_iter(items.chain((more > 0).then(|| format!("- and {more} more\n"))));
    if lines.is_empty() { items } else { format!("\n### {heading}\n\n{items}") }
}

fn before_and_after(Failure { name, pictures, .. }: &Failure) -> String {
    let cell = |path: &Option<String>, alt| {
        path.as_ref().map_or("None".into(), |it| format!("![{alt}]({it})"))
    };
    match (&pictures.expected, &pictures.actual) {
        (None, None) => String::new(),
        (before, after) => format!(
            "\nAt {}:\n\n| Before | After |\n|---|---|\n| {} | {} |\n",
            literal(name),
            cell(before, "before"),
            cell(after, "after")
        ),
    }
}

pub fn write(title: &str, results: &Results) -> String {
    let mut text = format!("{MARK}\n## {}\n\n{}\n", literal(title), results.totals());
    let assertions = results.failures.iter();
    let assertions =
        assertions.filter_map(|it| Some(format!("{}: {}", it.name, it.assertion.as_ref()?)));
    text += &list("Failed assertions", assertions.collect());
    for cause in results.causes.iter().take(MOST_LISTED) {
        let frames = counted(cause.frames, "frame");
        text += &format!("\n### {}\n\nIt changes {frames}.\n", literal(&cause.description));
        let example = results.failures.iter().find(|it| Some(&it.name) == cause.example.as_ref());
        text.extend(example.map(before_and_after));
        text.extend(
            cause.approve.iter().map(|it| format!("\nTo accept it: {}\n", literal(&it.line))),
        );
    }
    let others = results.causes.iter().skip(MOST_LISTED).map(|it| it.description.clone());
    let uncaused =
        results.failures.iter().filter(|it| it.causes.is_empty() && it.assertion.is_none());
    let uncaused =
        uncaused.map(|it| format!("{} {}: {}", it.status, it.name, it.details.join("; ")));
    let unseen = results.unseen.iter().map(|edit| edit.description.clone());
    text + &list("Other causes", others.collect())
        + &list("Failures with no cause", uncaused.collect())
        + &list("Edits that changed no frame", unseen.collect())
        + &list("Notes", results.notes.clone())
}
