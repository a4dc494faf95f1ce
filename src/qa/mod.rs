//! Exact comparison of frames, reference frames for a pack, and the causes of what changed.

mod approve;
mod causes;
mod changes;
mod compare;
mod coverage;
mod frame;
mod frame_renderer;
mod pairs;
mod progress;
mod references;
mod regions;
mod report;
mod results;
mod run;
mod scenes;
mod search;
mod verdict;
mod workers;

pub use approve::{approve_all, approve_causes, approve_frames, record};
pub use compare::{Comparison, Leeway, parse_area};
pub use coverage::Coverage;
pub use pairs::{Folders, compare_files};
pub use references::{References, Tidying};
pub use report::ReportFolder;
pub use results::Results;
pub use run::{Selection, Shard, TestRun};
pub use verdict::{Invocation, Verdict};

/// A path as a word of a command, where it must not look like an option.
pub fn path_word(path: &std::path::Path) -> String {
    let word = path.to_string_lossy();
    if word.starts_with('-') { format!("./{word}") } else { word.into_owned() }
}

/// Names come from users' files, and must not steer their terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
