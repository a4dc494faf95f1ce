//! Exact comparison of frames, reference frames for a pack, and the causes of what changed.

mod approve;
mod causes;
mod changes;
mod clip;
mod compare;
mod coverage;
mod ending;
mod frame;
mod frame_renderer;
mod git;
mod locate;
mod pairs;
mod progress;
mod references;
mod regions;
mod relocation;
mod report;
mod results;
mod run;
mod scenes;
mod search;
mod shell;
mod verdict;
mod workers;

pub use approve::{
    Recorded, approve_all, approve_causes, approve_frames, check_expectations, record,
};
pub use compare::{Comparison, Leeway, parse_area};
pub use coverage::Coverage;
pub use ending::loses_ending;
pub use git::check_out;
pub use locate::{Location, ShotLocator};
pub use pairs::{Folders, compare_files, is_picture};
pub use references::{References, Tidying};
pub use report::{ReportFolder, combine};
pub use results::Results;
pub use run::{Selection, Shard, TestRun};
pub use shell::{path_word, shell_word};
pub use verdict::{Invocation, Verdict};

/// Reads a text as scenes.toml and as references.txt.
#[cfg(feature = "fuzzing")]
pub fn read_and_drop(text: &str) {
    // A replay is another file, and could be any on the machine.
    if !text.contains("replay") && !text.contains('\\') {
        let _ = scenes::parse(text, "".as_ref());
    }
    let _ = references::Index::parse(text);
}

/// Names come from users' files, and must not steer their terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
