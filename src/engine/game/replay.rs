//! Plays a replay script.

use super::script::ScriptLine;
use super::{Game, Script};
use crate::engine::diagnostic::{Diagnostic, Severity};

impl Script {
    /// Plays the script and lets what it set moving come to rest, or stops at the first `expect`
    /// that fails. The caller sees to `start`.
    pub fn run(&self, game: &mut Game) -> Result<(), Diagnostic> {
        for line in &self.lines {
            match line {
                &ScriptLine::Act(action) => {
                    game.act(action);
                    game.advance_until(Game::is_ready);
                }
                &ScriptLine::Wait(ticks) => game.wait(ticks.into()),
                ScriptLine::Expect(expected) => {
                    let (expectation, span) = &**expected;
                    let Some(found) =
                        expectation.contradiction(game.now(), game.ending().is_some())
                    else {
                        continue;
                    };
                    let message = format!("'expect {expectation}' has failed: {found}");
                    return Err(match &self.source {
                        Some(source) => {
                            Diagnostic::at(Severity::Error, source, span.clone(), message)
                        }
                        None => Diagnostic::of_file(Severity::Error, "the replay", message),
                    });
                }
                ScriptLine::Comment(_) => {}
            }
        }
        game.advance_until(|game| !game.is_moving());
        Ok(())
    }
}
