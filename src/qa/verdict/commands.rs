//! The commands that reproduce and approve a failure.

use crate::qa::frame::TestFrame;
use crate::qa::results::ShellCommand;

/// The words with which a run was given its pack and its references.
pub struct Invocation {
    pub pack: Vec<String>,
    pub references: Vec<String>,
    /// False if the references were made for this run alone.
    pub can_approve: bool,
}

impl Invocation {
    fn qa(&self, purpose: &'static str, action: &str, more: &[&str]) -> ShellCommand {
        let given = self.pack.iter().chain(&self.references).map(String::as_str);
        ShellCommand::new(
            purpose,
            ["flagstone", "qa", action].into_iter().chain(given).chain(more.iter().copied()),
        )
    }

    pub fn approve_all(&self) -> String {
        self.qa("Approve all", "approve", &[]).line
    }

    pub(super) fn approve_cause(&self, id: &str) -> Option<ShellCommand> {
        self.can_approve.then(|| self.qa("Approve the cause", "approve", &["--cause", id]))
    }

    /// `frame` is None for one that cannot be drawn.
    pub(super) fn for_frame(&self, name: &str, frame: Option<TestFrame<'_>>) -> Vec<ShellCommand> {
        let mut commands =
            vec![self.qa("Reproduce", "test", &["--scene", name, "--report", "frame-report"])];
        if let Some(TestFrame::Pose(_)) = frame {
            let pack = self.pack.iter().map(String::as_str);
            let words = ["flagstone", "play"].into_iter().chain(pack).chain(["--at", name]);
            commands.push(ShellCommand::new("Go there", words));
        }
        let approve = self.qa("Approve the frame", "approve", &["--scene", name]);
        commands.extend(self.can_approve.then_some(approve));
        commands
    }
}
