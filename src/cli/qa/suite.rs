//! A pack with its references, and what `qa` does with the two.

use crate::authoring::check::without_unused_outside_pictures;
use crate::cli::{output, pack_args::PackArgs};
use crate::engine::keyword::counted;
use crate::engine::pack::Pack;
use crate::qa::{
    self, Coverage, Invocation, References, ReportFolder, Results, Selection, TestRun, Tidying,
    Verdict,
};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Suite {
    #[command(flatten)]
    packs: PackArgs,
    /// The folder of references
    #[arg(long, required = true, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    refs: Option<PathBuf>,
    /// Take in every open cell and facing; once recorded, they always are
    #[arg(long)]
    all_poses: bool,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Reporting {
    /// Write what fails as an HTML page, JUnit XML and Markdown
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    report: Option<PathBuf>,
    /// The most poses that the report has pictures of; it has those of every scene
    #[arg(long, value_name = "N", default_value_t = 100)]
    pictures: usize,
}

impl Suite {
    /// What a link brings into a pack is part of a snapshot only if the pack uses it.
    pub fn load(&self) -> Result<Pack> {
        Ok(without_unused_outside_pictures(self.packs.load()?))
    }

    /// Only `--against` does without it.
    fn folder(&self) -> &Path {
        self.refs.as_deref().unwrap_or(Path::new(""))
    }

    fn references(&self, pack: &Pack) -> Result<References> {
        Ok(References::open(self.folder())?.with_packs(&self.packs.folders()).following(pack))
    }

    pub fn everything(&self) -> Selection {
        Selection { all_poses: self.all_poses, ..Selection::default() }
    }

    pub fn invocation(&self, against: Option<&str>) -> Invocation {
        let PackArgs { pack, mods, language, own_art, .. } = &self.packs;
        let mods = mods.iter().flat_map(|folder| ["--mod".into(), qa::path_word(folder)]);
        let language = language.iter().flat_map(|code| ["--language".into(), code.clone()]);
        let language = language.chain(own_art.then(|| "--own-art".into()));
        let references = self.refs.iter().flat_map(|it| ["--refs".into(), qa::path_word(it)]);
        Invocation {
            pack: pack
                .as_deref()
                .map(qa::path_word)
                .into_iter()
                .chain(mods)
                .chain(language)
                .collect(),
            can_approve: against.is_none(),
            references: references
                .chain(against.into_iter().flat_map(|it| ["--against".into(), it.into()]))
                .chain(self.all_poses.then(|| "--all-poses".into()))
                .collect(),
        }
    }

    pub fn test(
        &self,
        pack: &Pack,
        selection: &Selection,
        reporting: &Reporting,
    ) -> Result<Results> {
        self.judge(&TestRun::new(&self.references(pack)?, pack, selection)?, None, reporting)
    }

    /// Records the revision in a folder that lasts for this run.
    pub fn test_against(
        &self,
        revision: &str,
        selection: &Selection,
        reporting: &Reporting,
    ) -> Result<Results> {
        let (pack, scratch) = (self.load()?, tempfile::tempdir()?);
        ensure!(!self.packs.folders().is_empty(), "--against needs a pack that is kept in git");
        let mut copies = self.packs.folders().into_iter().enumerate().map(|(index, path)| {
            qa::check_out(&path, revision, &scratch.path().join(index.to_string()))
        });
        let first = self.packs.pack.as_ref().and_then(|_| copies.next()).transpose()?;
        let then =
            PackArgs { pack: first, mods: copies.collect::<Result<_>>()?, ..self.packs.clone() };
        let old = then
            .load_quietly()
            .with_context(|| format!("the pack as of {revision} does not load"))?;
        let (old, folder) = (without_unused_outside_pictures(old), scratch.path().join("refs"));
        let open = || match &self.refs {
            Some(scenes) => References::with_scenes_of(&folder, scenes),
            None => References::open_or_start(&folder, &old, false),
        };
        qa::approve_all(&open()?, &old, true)?;
        let references = open()?.following(&pack);
        self.judge(&TestRun::new(&references, &pack, selection)?, Some(revision), reporting)
    }

    fn judge(
        &self,
        run: &TestRun<'_>,
        against: Option<&str>,
        reporting: &Reporting,
    ) -> Result<Results> {
        let report = reporting.report.as_ref().map(|it| ReportFolder::open(it, &[self.folder()]));
        let report = report.transpose()?;
        let verdict = Verdict {
            run,
            invocation: &self.invocation(against),
            report: report.as_ref(),
            most_pictured: reporting.pictures,
        };
        let results = verdict.results()?;
        if let Some(report) = &report {
            let pack = self.packs.pack.as_deref().map_or("The built-in pack".into(), qa::path_word);
            let other = against.map_or(self.folder().to_string_lossy(), Into::into);
            let page =
                report.finish(&format!("{pack} against {other}"), &results, run.selection.shard)?;
            output::note(format!("Report: {}", page.display()));
        }
        Ok(results)
    }

    pub fn coverage(&self, pack: &Pack) -> Result<Coverage> {
        Coverage::of(&self.references(pack)?, pack, &self.everything())
    }

    pub fn record(&self, reporting: &Reporting, replaces: bool, covers: bool) -> Result<()> {
        let (pack, _lock) = (self.load()?, References::lock(self.folder()));
        let references = References::open_or_start(self.folder(), &pack, replaces)?;
        let mut references = references.with_packs(&self.packs.folders());
        if !replaces {
            references.check_they_are_of(&pack)?;
            references = references.following(&pack);
        }
        let record = |references: &References, replaces| {
            qa::record(references, &pack, self.all_poses, replaces).inspect(|it| tell(&it.tidying))
        };
        let mut done = qa::Recorded::default();
        if !covers || replaces || references.is_empty() || references.has_new_scenes() {
            done = record(&references, replaces)?;
        }
        if covers {
            let poses = self.coverage(&pack)?.poses_to_add(&pack);
            output::note(format!("Adding {} to scenes.toml", counted(poses.len(), "scene")));
            if !poses.is_empty() {
                self.references(&pack)?.add_scenes(&poses)?;
                let more = record(&self.references(&pack)?, false)?;
                (done.kept, done.frames) = (more.kept - done.frames, done.frames + more.frames);
            }
        }
        if reporting.report.is_some() {
            self.test(&pack, &self.everything(), reporting)?;
        }
        if self.json {
            return output::json(&json!({"recorded": done.frames, "kept": done.kept}));
        }
        let kept = (done.kept > 0).then(|| format!(", and left {} as they were", done.kept));
        let (frames, folder) = (counted(done.frames, "frame"), self.folder().display());
        output::line(format!("Recorded {frames} in {folder}{}", kept.unwrap_or_default()))
    }

    pub fn approve(
        &self,
        reporting: &Reporting,
        scenes: &[String],
        causes: &[String],
        is_forced: bool,
    ) -> Result<()> {
        let (pack, _lock) = (self.load()?, References::lock(self.folder()));
        let references = self.references(&pack)?;
        if !is_forced {
            references.check_they_are_of(&pack)?;
        }
        if causes.is_empty() {
            qa::check_expectations(&references, &pack, scenes)?;
        }
        let run = TestRun::new(&references, &pack, &self.everything())?;
        let is_partial = !(scenes.is_empty() && causes.is_empty());
        if !causes.is_empty() {
            tell(&qa::approve_causes(&run, causes)?);
        } else if !scenes.is_empty() {
            let selection = Selection { names: scenes.into(), ..self.everything() };
            tell(&qa::approve_frames(&references, &pack, &selection)?);
        }
        let revised = is_partial.then(|| self.references(&pack)).transpose()?;
        let failing = match &revised {
            Some(revised) => TestRun::new(revised, &pack, &self.everything())?.failures(),
            None => 0,
        };
        // Once nothing fails, the edits that show nowhere are taken too.
        if failing == 0 {
            if qa::loses_ending(&references, &pack) {
                output::note("warning: the dungeon could be finished, and no longer can");
            }
            tell(&qa::approve_all(revised.as_ref().unwrap_or(&references), &pack, self.all_poses)?);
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
