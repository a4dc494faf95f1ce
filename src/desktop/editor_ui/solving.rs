//! Solves the dungeon in the background, after each change.

use super::job::Job;
use super::{Editor, theme};
use crate::authoring::solving::has_ending;
use crate::engine::keyword::counted;
use crate::engine::solver::{self, Effort, Goal, Solution};
use egui::RichText;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Default)]
pub struct Solving {
    /// Of the dungeon as it is now.
    pub solution: Option<Solution>,
    /// The document's revision and the library's generation that were last sent to be solved.
    version: Option<(u64, u64)>,
    /// Whether a later version has yet to be sent.
    is_waiting: bool,
    pub job: Job<Option<Solution>>,
    is_outdated: Arc<AtomicBool>,
}

impl Drop for Solving {
    fn drop(&mut self) {
        self.is_outdated.store(true, Ordering::Relaxed);
    }
}

impl Solving {
    pub fn verdict(&self) -> RichText {
        let traps =
            |way: &solver::Walkthrough| way.traps.iter().filter(|it| !it.is_intended).count();
        match &self.solution {
            None if self.job.is_running() || self.is_waiting => RichText::new("Solving…").weak(),
            None => RichText::new("No ending to reach").weak(),
            Some(Solution::Finishable(way)) if traps(way) == 0 => {
                RichText::new("✔ Can be finished, and no trap was found").color(theme::GOOD)
            }
            Some(Solution::Finishable(way)) => {
                RichText::new(format!("Can be finished, but has {}", counted(traps(way), "trap")))
                    .color(theme::ACCENT)
            }
            Some(Solution::Unfinishable(_)) => {
                RichText::new("✖ Cannot be finished").color(theme::TRAP)
            }
            Some(Solution::Unknown(_)) => RichText::new("No way was found, but there may be one"),
        }
    }
}

impl Editor {
    /// Returns whether the solution has changed.
    pub(super) fn keep_solving(&mut self, context: &egui::Context) -> bool {
        let (solving, version) =
            (&mut self.solving, (self.document.revision(), self.library.generation));
        let is_current = solving.version == Some(version);
        let was_solved = solving.solution.take_if(|_| !is_current).is_some();
        solving.is_outdated.fetch_or(!is_current, Ordering::Relaxed);
        match solving.job.poll(context) {
            Some(Ok(solution)) if !solving.is_outdated.load(Ordering::Relaxed) => {
                solving.solution = solution;
                return true;
            }
            Some(Err(fault)) => self.warn(format!("The dungeon cannot be solved: {fault:#}")),
            _ => {}
        }
        // On two cores, more work at once would take time from the window.
        let is_busy = self.problems.checking.is_running() || self.library.reloading.is_running();
        let solving = &mut self.solving;
        solving.is_waiting = !is_current;
        if !is_current && !solving.job.is_running() && !self.map.is_dragging() && !is_busy {
            let (pack, is_outdated) =
                (self.library.with(self.document.dungeon().clone()), Arc::default());
            (solving.version, solving.is_outdated) = (Some(version), Arc::clone(&is_outdated));
            solving.job = Job::start(move || {
                let (dungeon, should_stop) =
                    (&pack.dungeon, &|| is_outdated.load(Ordering::Relaxed));
                let effort = Effort { should_stop, ..Effort::BACKGROUND };
                let can_be_played =
                    has_ending(dungeon) && dungeon.is_not_rock(dungeon.start.place());
                Ok(can_be_played
                    .then(|| solver::solve(&pack.registry, dungeon, Goal::Ending, effort)))
            });
            context.request_repaint();
        }
        was_solved
    }
}
