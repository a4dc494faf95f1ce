//! Draws the frames that have or need references, and finds which of them fail.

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
use std::str::FromStr;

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
        let judge = |renderer: &mut FrameRenderer<'_>, &frame: &TestFrame<'a>| {
            Case::new(references, frame, renderer.hash(frame))
        };
        let cases = frame_renderer::each(&frames, &bar, || FrameRenderer::new(pack), judge);
        let cases = cases.into_iter().collect::<Result<_>>()?;
        Ok(Self { references, pack, cases, obsolete, selection: selection.clone() })
    }

    pub fn failures(&self) -> usize {
        self.cases.iter().filter(|case| case.failure.is_some()).count() + self.obsolete.len()
    }
}

impl<'a> Case<'a> {
    fn new(references: &References, frame: TestFrame<'a>, actual: Option<u64>) -> Result<Self> {
        let entry = references.index.get(frame);
        let (expected, snapshot) = match frame {
            // A picture that a merge has brought back does not count.
            TestFrame::Scene(_)
                if actual.is_none() && entry.is_some_and(|it| it.hashes.is_none()) =>
            {
                (None, None)
            }
            TestFrame::Scene(scene) => {
                let hash = |bytes: Vec<u8>| {
                    png::decode_screenshot(&bytes).map_or(UNREADABLE, |image| frame.hash(&image))
                };
                (references.picture(&scene.name)?.map(hash), None)
            }
            TestFrame::Pose(_) => {
                (entry.and_then(|it| Some(it.hashes?.whole)), references.index.sweep)
            }
        };
        let failure = match (expected, actual) {
            (Some(expected), Some(actual)) => (expected != actual).then_some(Status::Changed),
            (_, None) if frame.has_expectations() => Some(Status::Changed),
            (Some(_), None) => Some(Status::Missing),
            (None, None) if entry.is_some_and(|entry| entry.hashes.is_none()) => None,
            (None, _) => Some(Status::New),
        };
        let snapshot = entry.map(|entry| entry.snapshot).or(snapshot);
        Ok(Self { frame, expected, actual, snapshot, failure })
    }
}
