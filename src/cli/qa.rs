//! `flagstone qa`

use super::{ExitStatus, output, pack_args::PackArgs};
use crate::authoring::check::without_unused_outside_pictures;
use crate::engine::keyword::counted;
use crate::engine::pack::Pack;
use crate::qa::{
    self, Coverage, Invocation, References, ReportFolder, Results, Selection, Shard, TestRun,
    Tidying, Verdict,
};
use anyhow::Result;
use serde_json::json;
use std::path::PathBuf;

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
    },
    /// Draw every recorded frame, and name the cause of each that differs
    #[command(after_help = "Example:\n  flagstone qa test my-mod --refs refs --report report")]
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
    },
}

#[derive(clap::Args)]
struct Suite {
    #[command(flatten)]
    packs: PackArgs,
    /// The folder of references
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    refs: PathBuf,
    /// Take in every open cell and facing; once recorded, they always are
    #[arg(long)]
    all_poses: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
struct Reporting {
    /// Write an HTML page and JUnit XML of what fails
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    report: Option<PathBuf>,
    /// The most poses that the report has pictures of; it has those of every scene
    #[arg(long, value_name = "N", default_value_t = 500)]
    pictures: usize,
}

impl Args {
    pub fn run(self) -> Result<ExitStatus> {
        match self.action {
            QaCommand::Record { suite, reporting, force } => suite.record(&reporting, force)?,
            QaCommand::Test { suite, reporting, scene: names, shard } => {
                let selection = Selection { names, shard, ..suite.everything() };
                let results = suite.test(&suite.load()?, &selection, &reporting)?;
                output::result(&results, suite.json)?;
                if !results.failures.is_empty() {
                    output::note(format!("To accept all: {}", suite.invocation().approve_all()));
                    return Ok(ExitStatus::Found);
                }
            }
            QaCommand::Approve { suite, reporting, scene, cause, force } => {
                suite.approve(&reporting, &scene, &cause, force)?;
            }
            QaCommand::Coverage { suite } => {
                let (references, pack) = (References::open(&suite.refs)?, suite.load()?);
                let run = TestRun::new(&references, &pack, &suite.everything())?;
                output::result(&Coverage::of(&run), suite.json)?;
            }
        }
        Ok(ExitStatus::Success)
    }
}

impl Suite {
    /// What a link brings into a pack is part of a snapshot only if the pack uses it.
    fn load(&self) -> Result<Pack> {
        Ok(without_unused_outside_pictures(self.packs.load()?))
    }

    fn references(&self) -> Result<References> {
        Ok(References::open(&self.refs)?.with_packs(&self.packs.folders()))
    }

    fn everything(&self) -> Selection {
        Selection { all_poses: self.all_poses, ..Selection::default() }
    }

    fn invocation(&self) -> Invocation {
        let PackArgs { pack, mods, language, own_art, .. } = &self.packs;
        let mods = mods.iter().flat_map(|folder| ["--mod".into(), qa::path_word(folder)]);
        let language = language.iter().flat_map(|code| ["--language".into(), code.clone()]);
        let language = language.chain(own_art.then(|| "--own-art".into()));
        let references = ["--refs".into(), qa::path_word(&self.refs)];
        Invocation {
            pack: pack
                .as_deref()
                .map(qa::path_word)
                .into_iter()
                .chain(mods)
                .chain(language)
                .collect(),
            references: references
                .into_iter()
                .chain(self.all_poses.then(|| "--all-poses".into()))
                .collect(),
        }
    }

    fn test(&self, pack: &Pack, selection: &Selection, reporting: &Reporting) -> Result<Results> {
        let references = References::open(&self.refs)?;
        let report = reporting.report.as_ref().map(|it| ReportFolder::open(it, &[&self.refs]));
        let report = report.transpose()?;
        let verdict = Verdict {
            run: &TestRun::new(&references, pack, selection)?,
            invocation: &self.invocation(),
            report: report.as_ref(),
            most_pictured: reporting.pictures,
        };
        let results = verdict.results()?;
        if let Some(report) = &report {
            let pack = self.packs.pack.as_deref().map_or("The built-in pack".into(), qa::path_word);
            let title = format!("{pack} against {}", self.refs.display());
            output::note(format!("Report: {}", report.finish(&title, &results)?.display()));
        }
        Ok(results)
    }

    fn record(&self, reporting: &Reporting, replaces: bool) -> Result<()> {
        let (pack, _lock) = (self.load()?, References::lock(&self.refs));
        let references = References::open_or_start(&self.refs, &pack, replaces)?;
        let references = references.with_packs(&self.packs.folders());
        if !replaces {
            references.check_they_are_of(&pack)?;
        }
        let done = qa::record(&references, &pack, self.all_poses, replaces)?;
        tell(&done.tidying);
        if reporting.report.is_some() {
            self.test(&pack, &self.everything(), reporting)?;
        }
        if self.json {
            return output::json(&json!({"recorded": done.frames, "kept": done.kept}));
        }
        let kept = (done.kept > 0).then(|| format!(", and left {} as they were", done.kept));
        let (frames, folder) = (counted(done.frames, "frame"), self.refs.display());
        output::line(format!("Recorded {frames} in {folder}{}", kept.unwrap_or_default()))
    }

    fn approve(
        &self,
        reporting: &Reporting,
        scenes: &[String],
        causes: &[String],
        is_forced: bool,
    ) -> Result<()> {
        let _lock = References::lock(&self.refs);
        let (references, pack) = (self.references()?, self.load()?);
        if !is_forced {
            references.check_they_are_of(&pack)?;
        }
        let run = TestRun::new(&references, &pack, &self.everything())?;
        let is_partial = !(scenes.is_empty() && causes.is_empty());
        if !causes.is_empty() {
            tell(&qa::approve_causes(&run, causes)?);
        } else if !scenes.is_empty() {
            let selection = Selection { names: scenes.into(), ..self.everything() };
            tell(&qa::approve_frames(&references, &pack, &selection)?);
        }
        let revised = self.references()?;
        let failing = if is_partial {
            TestRun::new(&revised, &pack, &self.everything())?.failures()
        } else {
            0
        };
        // Once nothing fails, one snapshot serves for all again.
        if failing == 0 {
            tell(&qa::approve_all(&revised, &pack, self.all_poses)?);
        }
        if reporting.report.is_some() {
            self.test(&pack, &self.everything(), reporting)?;
        }
        let approved = run.failures().saturating_sub(failing);
        if self.json {
            return output::json(&json!({"approved": approved, "failing": failing}));
        }
        output::line(format!("Approved {}; {failing} still failing", counted(approved, "frame")))
    }
}

fn tell(Tidying { removed, left }: &Tidying) {
    removed.iter().for_each(|path| output::note(format_args!("Removed {}", path.display())));
    for path in left {
        output::note(format_args!(
            "Left {}, which is not a reference that was recorded",
            path.display()
        ));
    }
}
