//! `flagstone qa`

mod suite;

use super::{ExitStatus, output};
use crate::qa::{self, Selection, Shard};
use anyhow::Result;
use std::path::PathBuf;
use suite::{Reporting, Suite};

/// Keep reference frames, and say what changed them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone qa record my-mod --refs refs --all-poses\n  \
                        flagstone qa test my-mod --refs refs --report report")]
pub struct Args {
    #[command(subcommand)]
    action: QaCommand,
}

#[derive(clap::Subcommand)]
enum QaCommand {
    /// Store the frames that have no reference yet
    #[command(after_help = "Example:\n  flagstone qa record my-mod --refs refs --all-poses")]
    Record {
        #[command(flatten)]
        suite: Suite,
        #[command(flatten)]
        reporting: Reporting,
        /// Replace the references that exist too, even if they are damaged or of another pack
        #[arg(long)]
        force: bool,
        /// Add scenes for the items and images that no reference shows and a pose does
        #[arg(long)]
        cover: bool,
    },
    /// Draw every recorded frame, and name the cause of each that differs
    #[command(after_help = "Example:\n  flagstone qa test my-mod --refs refs --report report\n  \
                            flagstone qa test my-mod --against main")]
    #[command(mut_arg("refs", |refs| refs.required(false).required_unless_present("against")))]
    Test {
        #[command(flatten)]
        suite: Suite,
        #[command(flatten)]
        reporting: Reporting,
        /// Only this scene or pose; may be repeated
        #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
        scene: Vec<String>,
        /// Only the Ith of N equal parts of the frames
        #[arg(long, value_name = "I/N")]
        shard: Option<Shard>,
        /// Compare every pose with the pack as it was at a git revision; --refs then only adds scenes
        #[arg(long, value_name = "REV")]
        against: Option<String>,
    },
    /// Accept what differs: all of it, some scenes, or some causes
    #[command(
        after_help = "Example:\n  flagstone qa approve my-mod --refs refs --cause 3f9a61c07e"
    )]
    Approve {
        #[command(flatten)]
        suite: Suite,
        #[command(flatten)]
        reporting: Reporting,
        /// Only this scene or pose; may be repeated
        #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
        scene: Vec<String>,
        /// Only this cause, by the id that `qa test` prints; may be repeated
        #[arg(long, value_name = "ID", conflicts_with = "scene")]
        cause: Vec<String>,
        /// Approve even if the references are of another pack
        #[arg(long)]
        force: bool,
    },
    /// List the items and images that no reference frame shows
    #[command(after_help = "Example:\n  flagstone qa coverage my-mod --refs refs")]
    Coverage {
        #[command(flatten)]
        suite: Suite,
        /// Fail if less than this share of them is shown
        #[arg(long, value_name = "PERCENT", default_value_t = 0, value_parser = clap::value_parser!(u8).range(..=100))]
        at_least: u8,
    },
    /// Make one report of the reports of all shards
    #[command(after_help = "Example:\n  flagstone qa combine report-1 report-2 --report report")]
    Combine {
        #[arg(required = true, value_name = "REPORT", value_hint = clap::ValueHint::DirPath)]
        shards: Vec<PathBuf>,
        /// Where to write it
        #[arg(long, short_alias = 'o', value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
        report: PathBuf,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
}

impl Args {
    pub fn run(self) -> Result<ExitStatus> {
        let has_passed = match self.action {
            QaCommand::Record { suite, reporting, force, cover } => {
                suite.record(&reporting, force, cover).map(|()| true)?
            }
            QaCommand::Test { suite, reporting, scene: names, shard, against } => {
                let selection = Selection { names, shard, ..suite.everything() };
                let results = match &against {
                    Some(revision) => suite.test_against(revision, &selection, &reporting)?,
                    None => suite.test(&suite.load()?, &selection, &reporting)?,
                };
                output::result(&results, suite.json)?;
                if against.is_none() && results.failures.iter().any(|it| it.assertion.is_none()) {
                    output::note(format!(
                        "To accept all: {}",
                        suite.invocation(None).approve_all()
                    ));
                }
                results.failures.is_empty()
            }
            QaCommand::Approve { suite, reporting, scene, cause, force } => {
                suite.approve(&reporting, &scene, &cause, force).map(|()| true)?
            }
            QaCommand::Coverage { suite, at_least } => {
                let coverage = suite.coverage(&suite.load()?)?;
                output::result(&coverage, suite.json)?;
                let is_enough = coverage.percent >= at_least.into();
                if !is_enough {
                    output::note(format!(
                        "That is under {at_least}%: `flagstone qa record --cover` adds scenes"
                    ));
                }
                is_enough
            }
            QaCommand::Combine { shards, report, json } => {
                let (results, page) = qa::combine(&shards, &report)?;
                output::note(format!("Report: {}", page.display()));
                output::result(&results, json)?;
                results.failures.is_empty()
            }
        };
        Ok(if has_passed { ExitStatus::Success } else { ExitStatus::Found })
    }
}
