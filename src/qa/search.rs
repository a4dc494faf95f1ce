//! Finds which of many alterations of a pack bear on which frames, by trying them in halves.

use super::frame::TestFrame;
use super::frame_renderer::{self, FrameRenderer};
use crate::engine::pack::Pack;
use indicatif::ProgressBar;

/// A frame with no more suspects than this goes straight to trying each.
const FEW: usize = 2;

pub struct Search<'a> {
    /// Each with its hash when nothing is altered.
    pub frames: &'a [(TestFrame<'a>, Option<u64>)],
    /// The pack with some of the alterations made.
    pub altered: &'a (dyn Fn(&[usize]) -> Pack + Sync),
    /// At least as many as those of some alterations, in rising order, that may bear on a frame.
    pub suspects: &'a (dyn Fn(usize, &[usize]) -> usize + Sync),
    /// Counts alterations.
    pub bar: &'a ProgressBar,
}

impl Search<'_> {
    /// Pairs of a frame's index and an alteration that, made alone, changes that frame.
    pub fn run(&self, alterations: &[usize]) -> Vec<(usize, usize)> {
        self.narrow(alterations, &(0..self.frames.len()).collect::<Vec<_>>())
    }

    fn narrow(&self, alterations: &[usize], frames: &[usize]) -> Vec<(usize, usize)> {
        let (left, right) = alterations.split_at(alterations.len() / 2);
        let (mut suspected, mut to_try) = (Vec::new(), Vec::new());
        for &frame in frames {
            let count = |half: &[usize]| match half {
                [] => 0,
                _ => (self.suspects)(frame, half),
            };
            match (count(left), count(right)) {
                (0, 0) => {}
                _ if left.is_empty() => to_try.push(frame),
                (a @ 1.., b @ 1..) if a + b > FEW => to_try.push(frame),
                _ => suspected.push(frame),
            }
        }
        suspected.extend(self.changed_by(alterations, &to_try));
        if suspected.is_empty() || left.is_empty() {
            self.bar.inc(alterations.len() as u64);
            return suspected.into_iter().map(|frame| (frame, right[0])).collect();
        }
        let (mut found, more) =
            rayon::join(|| self.narrow(left, &suspected), || self.narrow(right, &suspected));
        found.extend(more);
        found
    }

    /// Those of some frames that some alterations, made together, change.
    fn changed_by(&self, alterations: &[usize], frames: &[usize]) -> Vec<usize> {
        if frames.is_empty() {
            return Vec::new();
        }
        let pack = (self.altered)(alterations);
        let changes = |renderer: &mut FrameRenderer<'_>, &index: &usize| {
            let (frame, unaltered) = self.frames[index];
            (renderer.hash(frame) != unaltered).then_some(index)
        };
        let tried = frame_renderer::each(
            frames,
            &ProgressBar::hidden(),
            || FrameRenderer::new(&pack),
            changes,
        );
        tried.into_iter().flatten().collect()
    }

    /// For frames that no alteration changes alone: the first that does with all before it.
    pub fn run_jointly(&self, alterations: &[usize], frames: &[usize]) -> Vec<(usize, usize)> {
        self.bisect(alterations, 0..alterations.len(), frames)
    }

    /// The frames are as they were with all before `range`, and are changed with all to its end.
    fn bisect(
        &self,
        alterations: &[usize],
        range: std::ops::Range<usize>,
        frames: &[usize],
    ) -> Vec<(usize, usize)> {
        if range.len() <= 1 || frames.is_empty() {
            let found = alterations[range].iter();
            return found.flat_map(|&it| frames.iter().map(move |&frame| (frame, it))).collect();
        }
        let middle = range.start + range.len() / 2;
        let early = self.changed_by(&alterations[..middle], frames);
        let mut late = frames.to_vec();
        late.retain(|frame| early.binary_search(frame).is_err());
        let mut found = self.bisect(alterations, range.start..middle, &early);
        found.extend(self.bisect(alterations, middle..range.end, &late));
        found
    }
}
