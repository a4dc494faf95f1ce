//! Exact comparison of frames, reference frames for a pack, and the causes of what changed.

mod budget;
mod compare;
mod pairs;
mod progress;
mod regions;
mod report;
mod results;

pub use compare::{Comparison, Leeway, parse_area};
pub use pairs::{Folders, compare_files};
pub use report::ReportFolder;
pub use results::Results;

/// "1 frame" or "2 frames".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A path as a word of a command, where it must not look like an option.
pub fn path_word(path: &std::path::Path) -> String {
    let word = path.to_string_lossy();
    if word.starts_with('-') { format!("./{word}") } else { word.into_owned() }
}
