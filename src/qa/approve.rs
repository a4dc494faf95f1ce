//! Recording references, and accepting changes to them.

use super::causes::{Finding, Inquiry};
use super::frame::TestFrame;
use super::frame_renderer::{self, FrameRenderer};
use super::references::{IndexEntry, Revision, Tidying};
use super::run::{Case, Selection, TestRun};
use super::scenes::SceneDefinition;
use super::{References, progress};
use crate::engine::pack::Pack;
use anyhow::{Result, anyhow, bail, ensure};
use rustc_hash::{FxHashMap, FxHashSet};

const MOVE_FIRST: &str =
    "the map has moved, which renames its poses: approve that cause first, or approve everything";

/// How many frames were recorded, and how many references were left as they were.
#[derive(Default)]
pub struct Recorded {
    pub frames: usize,
    pub kept: usize,
    pub tidying: Tidying,
}

/// Records what has no reference or, with `replaces`, everything.
pub fn record(
    references: &References,
    pack: &Pack,
    all_poses: bool,
    replaces: bool,
) -> Result<Recorded> {
    let (mut frames, _) =
        Selection { all_poses, ..Selection::default() }.apply(references, pack)?;
    let (all, folder) = (frames.len(), references.folder.display());
    ensure!(all > 0, "{folder} defines no scenes: add one to its scenes.toml, or give --all-poses");
    let sweeps = all_poses && references.index.sweep.is_none();
    // One that was approved as a scene that cannot be drawn has the reference that it should.
    let is_skipped = |frame: TestFrame<'_>| {
        references.index.get(frame).is_some_and(|it| it.hashes.is_none())
            && matches!(frame, TestFrame::Scene(it) if !it.has_expectations() && it.play(pack).is_err())
    };
    frames.retain(|frame| match frame {
        _ if is_skipped(*frame) => false,
        _ if replaces => true,
        TestFrame::Scene(scene) => !references.picture_path(&scene.name).exists(),
        TestFrame::Pose(_) => sweeps,
    });
    ensure!(
        !frames.is_empty(),
        "{folder} already has these references: `flagstone qa approve` accepts changes to them, \
         and --force replaces them"
    );
    for frame in &frames {
        if let TestFrame::Scene(scene) = frame {
            scene
                .play(pack)
                .map_err(|why| anyhow!("cannot draw the scene {:?}: {why}", scene.name))?;
        }
    }
    let tidying = if replaces {
        approve_all(references, pack, all_poses)?
    } else {
        let mut revision = Revision::of(references);
        ensure!(!references.has_moved, MOVE_FIRST);
        let snapshot = revision.take(pack, &frames)?;
        revision.index.sweep = references.index.sweep.or(sweeps.then_some(snapshot));
        revision.write()?
    };
    Ok(Recorded { frames: frames.len(), kept: all - frames.len(), tidying })
}

pub fn approve_all(references: &References, pack: &Pack, all_poses: bool) -> Result<Tidying> {
    let selection = Selection { all_poses, ..Selection::default() };
    let (frames, obsolete) = selection.apply(references, pack)?;
    ensure!(
        frames.len() + obsolete.len() > 0,
        "{} has no references: `flagstone qa record` makes them",
        references.folder.display()
    );
    let mut revision = Revision::of(references);
    obsolete.iter().for_each(|name| revision.remove_scene(name));
    let snapshot = revision.take(pack, &frames)?;
    revision.latest = Some(snapshot);
    revision.index.sweep = (all_poses || references.index.sweep.is_some()).then_some(snapshot);
    revision.write()
}

/// Refuses scenes whose `expect` fails, since no picture can make that right.
pub fn check_expectations(references: &References, pack: &Pack, names: &[String]) -> Result<()> {
    let is_chosen = |scene: &&SceneDefinition| names.is_empty() || names.contains(&scene.name);
    for scene in references.scenes.iter().filter(is_chosen).filter(|it| it.has_expectations()) {
        if let Err(why) = scene.play(pack) {
            bail!(
                "cannot approve the scene {:?}: {why}\nMend the pack or the replay; nothing was changed",
                scene.name
            );
        }
    }
    Ok(())
}

/// Accepts some scenes and poses. The others keep their earlier snapshot.
pub fn approve_frames(
    references: &References,
    pack: &Pack,
    selection: &Selection,
) -> Result<Tidying> {
    let (frames, obsolete) = selection.apply(references, pack)?;
    ensure!(!references.has_moved, MOVE_FIRST);
    let mut revision = Revision::of(references);
    obsolete.iter().for_each(|name| revision.remove_scene(name));
    revision.take(pack, &frames)?;
    revision.write()
}

/// Makes those changes alone in the snapshot, so a frame with another cause goes on failing.
pub fn approve_causes(run: &TestRun<'_>, ids: &[String]) -> Result<Tidying> {
    let mut revision = Revision::of(run.references);
    let mut found: FxHashSet<&String> = FxHashSet::default();
    for inquiry in run.inquiries() {
        let inquiry = inquiry?;
        let mut is_chosen = |id: String| {
            found.extend(ids.iter().find(|chosen| **chosen == id));
            found.contains(&id)
        };
        let all = 0..inquiry.changes.list.len();
        let changes = Vec::from_iter(all.filter(|&it| is_chosen(inquiry.changes.list[it].id())));
        let is_latest = Some(inquiry.snapshot) == run.references.latest();
        ensure!(!(is_latest && run.references.has_moved) || changes.contains(&0), MOVE_FIRST);
        let drifts = inquiry.findings.iter().filter(|finding| {
            finding.drift.is_some_and(|drift| is_chosen(drift.id(run.cases[finding.case].frame)))
        });
        let drifted: FxHashSet<_> = drifts.map(|finding| finding.case).collect();
        if changes.is_empty() {
            let frames: Vec<_> = drifted.iter().map(|&case| run.cases[case].frame).collect();
            revision.take(&inquiry.changes.old, &frames)?;
        } else {
            let pack =
                inquiry.changes.making(changes.iter().chain(&inquiry.unseen_additions).copied());
            let snapshot = advance(run, &inquiry, &pack, &drifted, &mut revision)?;
            revision.latest = revision.latest.or(is_latest.then_some(snapshot));
        }
    }
    if let Some(id) = ids.iter().find(|&id| !found.contains(id)) {
        return Err(anyhow!(
            "no failing frame has the cause '{id}': `flagstone qa test` lists them"
        ));
    }
    revision.write()
}

/// Moves all the frames of an inquiry's snapshot to `pack`. `drifted` are the cases whose drift is
/// approved. Gives its snapshot's hash.
fn advance(
    run: &TestRun<'_>,
    inquiry: &Inquiry,
    pack: &Pack,
    drifted: &FxHashSet<usize>,
    revision: &mut Revision<'_>,
) -> Result<u64> {
    let is_latest = Some(inquiry.snapshot) == run.references.latest();
    let findings: FxHashMap<_, &Finding> =
        inquiry.findings.iter().map(|it| (it.case, it)).collect();
    let (mut passing, mut redrawn, mut held) = (Vec::<&Case<'_>>::new(), Vec::new(), Vec::new());
    for (index, case) in run.cases.iter().enumerate() {
        match findings.get(&index) {
            None if is_latest && case.failure.is_none() => passing.push(case),
            None => {}
            Some(it) if it.is_faithful || drifted.contains(&index) => redrawn.push(case.frame),
            Some(_) => held.push(case.frame),
        }
    }
    // Where two changes cancel, a frame that passes would fail with only one of them.
    let bar = progress::bar("Checking", passing.len());
    let holds = |renderer: &mut FrameRenderer<'_>, case: &&Case<'_>| {
        renderer.hash(case.frame) == case.actual
    };
    let holds = frame_renderer::each(&passing, &bar, || FrameRenderer::new(pack), holds);
    drop(bar);
    let mut upset = Vec::new();
    for (case, holds) in passing.iter().zip(holds) {
        if holds { &mut redrawn } else { &mut upset }.push(case.frame);
    }
    revision.take(run.pack, &upset)?;
    let snapshot = revision.take(pack, &redrawn)?;
    hold(&held, [&inquiry.changes.old, pack], snapshot, revision);
    Ok(snapshot)
}

/// Moves frames whose drift is not approved to a new snapshot, keeping their references. The
/// surfaces that had not drifted follow the snapshot, so that they are not said to have.
fn hold(frames: &[TestFrame<'_>], packs: [&Pack; 2], snapshot: u64, revision: &mut Revision<'_>) {
    let bar = progress::bar("Recording", frames.len());
    let hashes = |renderers: &mut [FrameRenderer<'_>; 2], &frame: &TestFrame<'_>| {
        renderers.each_mut().map(|renderer| renderer.hashes(frame).map(|take| take.found))
    };
    let prints = frame_renderer::each(frames, &bar, || packs.map(FrameRenderer::new), hashes);
    for (&frame, [before, after]) in frames.iter().zip(prints) {
        let Some(&entry) = revision.index.get(frame) else { continue };
        let mut entry = IndexEntry { snapshot, ..entry };
        if let (Some(hashes), Some(before), Some(after)) = (&mut entry.hashes, before, after) {
            let has_drifted = hashes.differences(&before);
            for part in (0..has_drifted.len()).filter(|&part| !has_drifted[part]) {
                hashes.parts[part] = after.parts[part];
            }
        } else if matches!(frame, TestFrame::Pose(_)) && after.is_none() {
            entry.hashes = None;
        }
        revision.index.set(frame, entry);
    }
}
