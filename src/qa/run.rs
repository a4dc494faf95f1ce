//! Draws the frames that have or need references, and finds which of them fail.

use super::compare::{Comparison, Leeway, compare};
use super::frame::TestFrame;
use super::frame_renderer::{self, FrameRenderer};
use super::results::Status;
use super::{References, progress};
use crate::engine::formats::png;
use crate::engine::grid::Pose;
use crate::engine::keyword::did_you_mean;
use crate::engine::pack::Pack;
use anyhow::{Result, ensure};
use rustc_hash::FxHashSet;
use std::cell::LazyCell;
use std::str::FromStr;
use std::sync::LazyLock;

/// One of several equal parts of the frames, written `I/N` and counted from 1.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct Shard {
    pub(super) index: usize,
    pub(super) count: usize,
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
            Some((Ok(index @ 1..), Ok(count))) if index <= count => Ok(Self { index, count }),
            _ => Err("write I/N with I from 1 to N, as in 2/4".into()),
        }
    }
}

/// Which frames to take. The default is all that were recorded, and the scenes that were not.
#[derive(Clone, Default)]
pub struct Selection {
    /// The sweep too, even if it was not recorded.
    pub all_poses: bool,
    /// Only the scenes and poses with these names, if there are any.
    pub names: Vec<String>,
    pub shard: Option<Shard>,
}

impl Selection {
    /// The frames, and the names of obsolete scenes.
    pub(super) fn apply<'a>(
        &self,
        references: &'a References,
        pack: &Pack,
    ) -> Result<(Vec<TestFrame<'a>>, Vec<&'a str>)> {
        let mut frames: Vec<_> = references.scenes.iter().map(TestFrame::Scene).collect();
        let mut obsolete: Vec<_> = references.obsolete.iter().map(String::as_str).collect();
        let mut poses: Vec<_> = references.index.poses.keys().copied().collect();
        if self.all_poses || references.index.sweep.is_some() {
            poses.extend(pack.dungeon.poses());
            poses.sort();
            poses.dedup();
        }
        frames.extend(poses.into_iter().map(TestFrame::Pose));
        if !self.names.is_empty() {
            let spelt = |name: &String| name.parse::<Pose>().map_or(name.clone(), String::from);
            let wanted: FxHashSet<_> = self.names.iter().map(spelt).collect();
            frames.retain(|frame| wanted.contains(&frame.name()));
            obsolete.retain(|&name| wanted.contains(name));
            let found: FxHashSet<_> = frames.iter().map(|frame| frame.name()).collect();
            for name in self.names.iter().map(spelt) {
                ensure!(
                    found.contains(&name) || obsolete.contains(&name.as_str()),
                    "no scene or recorded pose is named '{name}'{}",
                    did_you_mean(&name, references.scenes.iter().map(|it| it.name.as_str()))
                );
            }
        }
        if let Some(Shard { index, count }) = self.shard {
            frames = frames.into_iter().skip(index - 1).step_by(count).collect();
            obsolete = obsolete.into_iter().skip(index - 1).step_by(count).collect();
        }
        Ok((frames, obsolete))
    }
}

/// Stands for the hash of a reference picture that cannot be read.
const UNREADABLE: u64 = 0;

pub struct Case<'a> {
    pub frame: TestFrame<'a>,
    /// None if it has no reference.
    pub expected: Option<u64>,
    /// None if it cannot be drawn.
    pub actual: Option<u64>,
    /// The snapshot that drew its reference.
    pub snapshot: Option<u64>,
    /// None if it passes.
    pub failure: Option<Status>,
    /// For a pose that has changed, how it differs from what the latest snapshot draws, if that is
    /// its reference. It is found while the frame is at hand, which saves drawing both again.
    pub comparison: Option<Box<Comparison>>,
}

pub struct TestRun<'a> {
    pub(super) references: &'a References,
    pub(super) pack: &'a Pack,
    pub(super) cases: Vec<Case<'a>>,
    /// Scenes that have a reference and no definition.
    pub(super) obsolete: Vec<&'a str>,
    pub selection: Selection,
}

impl<'a> TestRun<'a> {
    pub fn new(references: &'a References, pack: &'a Pack, selection: &Selection) -> Result<Self> {
        let (frames, obsolete) = selection.apply(references, pack)?;
        let bar = progress::bar("Drawing", frames.len());
        let recorded = LazyLock::new(|| references.snapshot(references.latest()?).ok());
        let start = || {
            (FrameRenderer::new(pack), LazyCell::new(|| recorded.as_ref().map(FrameRenderer::new)))
        };
        // Poses that face one way read the same texels, which then stay in the processor's cache.
        let facing = |frame: TestFrame<'_>| match frame {
            TestFrame::Pose(pose) => Some(pose.facing as u8),
            TestFrame::Scene(_) => None,
        };
        let mut frames = Vec::from_iter(frames.into_iter().enumerate());
        frames.sort_by_key(|&(_, frame)| facing(frame));
        let cases = frame_renderer::each(&frames, &bar, start, |(new, old), &(index, frame)| {
            let image = new.draw(frame).map(|it| it.image);
            let mut case = Case::new(references, frame, image.map(|it| frame.hash(it)))?;
            if let (TestFrame::Pose(_), Some(Status::Changed), Some(new)) =
                (frame, case.failure, image)
                && let Some(old) = old.as_mut().and_then(|it| it.draw(frame))
                && Some(frame.hash(old.image)) == case.expected
            {
                case.comparison = Some(compare(old.image, new, &Leeway::default()).0.into());
            }
            Ok((index, case))
        });
        let mut cases = cases.into_iter().collect::<Result<Vec<_>>>()?;
        cases.sort_unstable_by_key(|&(index, _)| index);
        let cases = cases.into_iter().map(|(_, case)| case).collect();
        Ok(Self { references, pack, cases, obsolete, selection: selection.clone() })
    }

    pub fn failures(&self) -> usize {
        self.cases.iter().filter(|case| case.failure.is_some()).count() + self.obsolete.len()
    }
}

impl<'a> Case<'a> {
    /// None if a frame has no reference.
    pub(super) fn reference_hash(
        references: &References,
        frame: TestFrame<'_>,
    ) -> Result<Option<u64>> {
        let TestFrame::Scene(scene) = frame else {
            return Ok(references.index.get(frame).and_then(|it| Some(it.hashes?.whole)));
        };
        let hash = |bytes: Vec<u8>| {
            png::decode_screenshot(&bytes).map_or(UNREADABLE, |image| frame.hash(&image))
        };
        Ok(references.picture(&scene.name)?.map(hash))
    }

    fn new(references: &References, frame: TestFrame<'a>, actual: Option<u64>) -> Result<Self> {
        let entry = references.index.get(frame);
        // A picture that a merge has brought back does not count.
        let is_skipped = actual.is_none() && entry.is_some_and(|it| it.hashes.is_none());
        let expected = if is_skipped { None } else { Self::reference_hash(references, frame)? };
        let snapshot = references.index.sweep.filter(|_| matches!(frame, TestFrame::Pose(_)));
        let failure = match (expected, actual) {
            (Some(expected), Some(actual)) => (expected != actual).then_some(Status::Changed),
            (_, None) if frame.has_expectations() => Some(Status::Changed),
            (Some(_), None) => Some(Status::Missing),
            (None, None) if entry.is_some_and(|entry| entry.hashes.is_none()) => None,
            (None, _) => Some(Status::New),
        };
        let snapshot = entry.map(|entry| entry.snapshot).or(snapshot);
        Ok(Self { frame, expected, actual, snapshot, failure, comparison: None })
    }
}
