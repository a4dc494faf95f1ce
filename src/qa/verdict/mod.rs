//! Turns a run into results: each failure with its causes, its pixels and its pictures.

mod blame;
mod commands;
mod whole_pack;

pub use commands::Invocation;

use super::causes::{Finding, Inquiry};
use super::clip::ChangedClip;
use super::compare::{Leeway, compare};
use super::frame::TestFrame;
use super::frame_renderer::{self, FrameRenderer};
use super::report::Png;
use super::results::{Failure, Status};
use super::run::{Case, TestRun};
use super::{ReportFolder, Results, progress};
use crate::authoring::files;
use crate::engine::formats::png;
use crate::engine::keyword::counted;
use crate::engine::pixels::Image;
use anyhow::Result;
use blame::{Blame, Tally};
use rustc_hash::{FxHashMap, FxHashSet};

const MEETING: &str =
    "changes that were approved on different branches meet here, and nobody has seen them together";

pub struct Verdict<'a> {
    pub run: &'a TestRun<'a>,
    pub invocation: &'a Invocation,
    pub report: Option<&'a ReportFolder>,
    /// How many poses the report has pictures of, at most. It has those of every scene.
    pub most_pictured: usize,
}

/// A failing case, and what is known of why.
#[derive(Clone, Copy)]
struct FailingCase<'a> {
    index: usize,
    case: &'a Case<'a>,
    status: Status,
    cause: Option<(&'a Inquiry, &'a Finding)>,
}

/// One for the pack, and one for each snapshot.
struct Renderers<'a> {
    actual: FrameRenderer<'a>,
    expected: FxHashMap<u64, FrameRenderer<'a>>,
}

impl<'a> Verdict<'a> {
    pub fn results(&self) -> Result<Results> {
        let (run, mut results) = (self.run, Results::default());
        let mut inquiries = Vec::new();
        for inquiry in run.inquiries() {
            match inquiry {
                Ok(inquiry) => inquiries.push(inquiry),
                Err(fault) => results.notes.push(format!("causes cannot be found: {fault:#}")),
            }
        }
        let findings = inquiries.iter().flat_map(|inquiry| {
            inquiry.findings.iter().map(move |finding| (finding.case, (inquiry, finding)))
        });
        let (causes, mut jobs): (FxHashMap<_, _>, _) = (findings.collect(), Vec::new());
        for (index, case) in run.cases.iter().enumerate() {
            match (case.failure, self.obstacle(case)) {
                (Some(status), _) => {
                    jobs.push(FailingCase {
                        index,
                        case,
                        status,
                        cause: causes.get(&index).copied(),
                    });
                }
                (None, Some(why)) => {
                    results.notes.push(format!("skipped {}: {why}", case.frame.name()))
                }
                (None, None) => results.pass(case.frame.name()),
            }
        }
        let (pictured, mut tally) = (self.pictured(&jobs), Tally::default());
        let bar = progress::bar("Explaining", jobs.len());
        let start =
            || Renderers { actual: FrameRenderer::new(run.pack), expected: FxHashMap::default() };
        let explain = |renderers: &mut _, job: &_| self.explain(renderers, *job, &pictured);
        for explained in frame_renderer::each(&jobs, &bar, start, explain) {
            let (failure, blames) = explained?;
            blames.into_iter().for_each(|blame| tally.add(blame));
            results.fail(failure);
        }
        let meetings = jobs.iter().filter(|job| job.cause.is_some_and(|(_, it)| it.is_meeting));
        if let count @ 1.. = meetings.count() {
            results.notes.push(format!("{}: {MEETING}", counted(count, "frame")));
        }
        let latest = inquiries.iter().find(|it| Some(it.snapshot) == run.references.latest());
        latest.inspect(|latest| self.judge_pack(latest, &mut tally, &mut results));
        results.causes = tally.into_causes(self.invocation);
        results.rank_causes();
        latest.inspect(|latest| results.unseen = self.unseen_edits(latest, &results));
        for path in run.references.stale_approvals() {
            results.notes.push(format!(
                "ignored {}: the references have been recorded afresh since",
                path.display()
            ));
        }
        self.add_missing(&mut results)?;
        Ok(results)
    }

    /// Why a frame cannot be drawn, if it cannot.
    fn obstacle(&self, case: &Case<'_>) -> Option<String> {
        match case.frame {
            _ if case.actual.is_some() => None,
            TestFrame::Scene(scene) => scene.play(self.run.pack).err(),
            TestFrame::Pose(pose) => self.run.pack.dungeon.check_standing(pose.place()).err(),
        }
    }

    /// The cases to store pictures of: every scene, and poses shared out among the causes.
    fn pictured(&self, jobs: &[FailingCase<'_>]) -> FxHashSet<usize> {
        let mut counts: FxHashMap<Option<usize>, usize> = FxHashMap::default();
        let (scenes, poses): (Vec<&FailingCase<'_>>, _) =
            jobs.iter().partition(|job| matches!(job.case.frame, TestFrame::Scene(_)));
        let ranked = poses.iter().map(|job| {
            let changes = job.cause.map_or(&[][..], |(_, finding)| &finding.changes);
            let keys = changes.iter().copied().map(Some).chain(changes.is_empty().then_some(None));
            let ranks = keys.map(|key| *counts.entry(key).and_modify(|it| *it += 1).or_default());
            (ranks.min(), job.index)
        });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_unstable();
        let poses = ranked.into_iter().take(self.most_pictured).map(|(_, index)| index);
        poses.chain(scenes.iter().map(|job| job.index)).collect()
    }

    fn explain<'s>(
        &self,
        renderers: &mut Renderers<'s>,
        job: FailingCase<'s>,
        pictured: &FxHashSet<usize>,
    ) -> Result<(Failure, Vec<Blame>)> {
        let FailingCase { index, case, status, cause } = job;
        let (frame, name) = (case.frame, case.frame.name());
        let shows_sprites = cause.is_some_and(|(inquiry, finding)| {
            finding.changes.iter().any(|&change| !inquiry.changes.list[change].items.is_empty())
        });
        let report = self.report.filter(|_| pictured.contains(&index));
        let is_faithful = cause.is_some_and(|(_, finding)| finding.is_faithful);
        let known = case.comparison.as_deref().filter(|_| is_faithful && report.is_none());
        let actual = match shows_sprites {
            true => renderers.actual.sightings(frame).map(|it| (it.image, it.pose, it.found)),
            false if known.is_some() => None,
            false => renderers.actual.draw(frame).map(|it| (it.image, it.pose, Vec::new())),
        };
        let sightings = actual.as_ref().map_or(&[][..], |(.., sightings)| sightings);
        let blames = cause.map_or(Vec::new(), |(inquiry, finding)| {
            Blame::all(frame, finding, &inquiry.changes, sightings)
        });
        let mut failure = Failure::new(name, status);
        failure.causes = blames.iter().map(|blame| blame.id.clone()).collect();
        failure.details = blames
            .iter()
            .map(|it| format!("[{}] {}", it.id, it.describe()))
            .chain(self.remarks(job))
            .collect();
        failure.commands = self.invocation.for_frame(&failure.name, case.actual.map(|_| frame));
        failure.assertion = frame.has_expectations().then(|| self.obstacle(case)).flatten();
        if failure.assertion.is_some() {
            failure.commands.truncate(1);
        }

        if let Some(comparison) = known {
            failure.details.push(comparison.to_string());
            failure.comparison = Some(comparison.clone());
            return Ok((failure, blames));
        }
        let pose = match frame {
            TestFrame::Pose(pose) => Some(pose),
            TestFrame::Scene(_) => actual.as_ref().map(|&(_, pose, _)| pose),
        };
        let expected = self.expected_image(&mut renderers.expected, job);
        let images = [expected.as_ref(), actual.map(|(image, ..)| image)];
        let leeway = Leeway { ignored: frame.mask().into(), ..Leeway::default() };
        let (comparison, difference) =
            images[0].zip(images[1]).map(|(old, new)| compare(old, new, &leeway)).unzip();
        failure.clip = frame.clip().map(|clip| {
            let is_changed = |&(_, tile): &(usize, _)| {
                difference.as_ref().is_some_and(|it| it.changes_in(tile).next().is_some())
            };
            let changed = clip.tiles().enumerate().filter(is_changed).map(|(index, _)| index);
            ChangedClip { clip, changed: changed.collect() }
        });
        failure.details.extend(failure.clip.as_ref().and_then(ChangedClip::describe));
        // A reference that was recorded with other ticks is laid out otherwise.
        failure
            .clip
            .take_if(|_| comparison.as_ref().is_some_and(|it| it.expected_size != it.actual_size));
        failure.details.extend(comparison.as_ref().map(ToString::to_string));
        failure.comparison = comparison;
        if let Some(report) = report {
            let [old, new] =
                images.map(|image| image.map(|it| png::encode_compactly(it, pose)).transpose());
            let pngs = [old?, new?, difference.map(|it| it.encode(pose)).transpose()?];
            failure.pictures =
                report.add(index, &failure.name, pngs.map(|it| it.map(Png::Bytes)))?;
        }
        Ok((failure, blames))
    }

    fn expected_image<'s>(
        &self,
        renderers: &mut FxHashMap<u64, FrameRenderer<'s>>,
        job: FailingCase<'s>,
    ) -> Option<Image> {
        if let TestFrame::Scene(scene) = job.case.frame {
            return files::read_png(&self.run.references.picture_path(&scene.name)).ok();
        }
        let (inquiry, _) = job.cause.filter(|(_, finding)| finding.is_faithful)?;
        let renderer = renderers
            .entry(inquiry.snapshot)
            .or_insert_with(|| FrameRenderer::new(&inquiry.changes.recorded));
        Some(renderer.draw(inquiry.changes.old_self(job.case.frame)?)?.image.clone())
    }

    /// What there is to say besides the causes and the pixels.
    fn remarks(
        &self,
        FailingCase { case, cause, .. }: FailingCase<'_>,
    ) -> impl Iterator<Item = String> {
        let finding = cause.map(|(_, finding)| finding);
        let is_lost = matches!(case.frame, TestFrame::Pose(_))
            && case.expected.is_some()
            && finding.is_none_or(|finding| !finding.is_faithful);
        let old_self = cause.and_then(|(inquiry, _)| inquiry.changes.old_self(case.frame));
        let old_name = old_self.map(TestFrame::name).filter(|name| *name != case.frame.name());
        let remarks = [
            (finding.is_some_and(|it| it.is_meeting), MEETING),
            (finding.is_some_and(|it| it.is_joint), "that change shows only together with another"),
            (case.expected.is_none(), "it has no reference"),
            (is_lost, "only its hash is kept, and the expected picture can no longer be drawn"),
        ];
        let remarks = remarks.into_iter().filter(|(holds, _)| *holds).map(|(_, text)| text.into());
        remarks.chain(old_name.map(|name| format!("it was {name}"))).chain(self.obstacle(case))
    }

    /// Fails the scenes that are no longer defined, and a folder with nothing to check.
    fn add_missing(&self, results: &mut Results) -> Result<()> {
        let TestRun { references, cases, obsolete, .. } = self.run;
        for (number, &name) in (cases.len()..).zip(obsolete) {
            let mut failure = Failure::new(name.into(), Status::Missing);
            failure.details.push("it has a reference, and is not in scenes.toml".into());
            failure.commands = self.invocation.for_frame(name, None);
            if let Some(report) = self.report {
                let picture = references.picture(name)?;
                failure.pictures =
                    report.add(number, name, [picture.map(Png::Bytes), None, None])?;
            }
            results.fail(failure);
        }
        let has_picture =
            references.scenes.iter().any(|it| references.picture_path(&it.name).exists());
        if results.failures.is_empty() && references.index.poses.is_empty() && !has_picture {
            let mut failure =
                Failure::new(references.folder.display().to_string(), Status::Missing);
            failure.details.push("it has no references: `flagstone qa record` makes them".into());
            results.fail(failure);
        }
        Ok(())
    }
}
