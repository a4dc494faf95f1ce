//! What there is to say of a pack besides its frames.

use super::Verdict;
use super::blame::{Blame, Tally};
use crate::engine::keyword::counted;
use crate::qa::causes::Inquiry;
use crate::qa::ending::{LostEnding, lost_ending};
use crate::qa::frame::TestFrame;
use crate::qa::results::{Failure, Results, Status, UnseenEdit};
use rustc_hash::FxHashSet;

impl Verdict<'_> {
    /// `latest` is the inquiry of the latest snapshot.
    pub(super) fn judge_pack(&self, latest: &Inquiry, tally: &mut Tally, results: &mut Results) {
        let (changes, selection) = (&latest.changes, &self.run.selection);
        if let Some(moved) = &changes.relocation {
            tally.mention(Blame::of(&changes.list[0]));
            for case in self.run.cases.iter().filter(|case| case.failure.is_some()) {
                if let TestFrame::Scene(scene) = case.frame
                    && let Some(now) =
                        scene.at.and_then(|at| moved.new_pose(at).filter(|&it| it != at))
                {
                    results.notes.push(format!(
                        "the cell of the scene {} has moved: give it at = \"{now}\"",
                        scene.name
                    ));
                }
            }
        }
        if let frames @ [first, ..] = &self.run.disagreeing(latest)[..] {
            let mut failure = Failure::new("references.txt".into(), Status::Changed);
            failure.details.push(format!(
                "it disagrees with its snapshot in {} such as {}, as a merge can leave it: \
                 `flagstone qa approve` mends it",
                counted(frames.len(), "frame"),
                first.name()
            ));
            results.fail(failure);
        }
        let is_asked = selection.names.is_empty() && selection.shard.is_none_or(|it| it.index == 1);
        match is_asked.then(|| lost_ending(changes, self.run.pack)).flatten() {
            Some(LostEnding::Proved(culprits, obstacles)) => {
                let mut failure = Failure::new("the ending".into(), Status::Changed);
                let mut named = Vec::new();
                for change in culprits.into_iter().map(|it| &changes.list[it]) {
                    tally.mention(Blame::of(change));
                    failure.causes.push(change.id());
                    named.push(format!("[{}] {}", change.id(), change.describe()));
                }
                let lead = "the dungeon could be finished, and cannot be after";
                failure.assertion = Some(format!("{lead} {}", named.join(" with ")));
                failure.details = failure.assertion.iter().cloned().chain(obstacles).collect();
                results.fail(failure);
            }
            Some(LostEnding::InDoubt) => results.notes.push(
                "the dungeon could be finished, and now no way was found: try `flagstone solve`"
                    .into(),
            ),
            None => {}
        }
    }

    /// None are known if only some frames were named.
    pub(super) fn unseen_edits(&self, latest: &Inquiry, results: &Results) -> Vec<UnseenEdit> {
        let named = FxHashSet::from_iter(results.causes.iter().map(|cause| &cause.id));
        let all = latest.changes.list.iter().filter(|_| self.run.selection.names.is_empty());
        // A picture or a text that comes or goes with a cause is part of it.
        let own = all.filter(|it| it.only_in.is_none() || named.is_empty());
        let edits = own.map(|it| UnseenEdit { id: it.id(), description: it.describe() });
        edits.filter(|edit| !named.contains(&edit.id)).collect()
    }
}
