//! Plays a replay script.

use super::script::ScriptLine;
use super::{Game, Script};
use crate::engine::diagnostic::{Diagnostic, Severity};

impl Script {
    /// Plays the script and lets what it set moving come to rest, or stops at the first `expect`
    /// that fails. The caller sees to `start`.
    pub fn run(&self, game: &mut Game) -> Result<(), Diagnostic> {
        self.run_to_rest(game).map(drop)
    }

    /// Like [`Script::run`]. Gives the ticks after its last line in which things were still moving.
    pub fn run_to_rest(&self, game: &mut Game) -> Result<u64, Diagnostic> {
        self.play(game, &mut |_| {}, |game, ticks, _| game.wait(ticks.into()))
    }

    /// Like [`Script::run`], but `watch` sees the game before each tick.
    pub fn watch(&self, game: &mut Game, watch: &mut dyn FnMut(&Game)) -> Result<(), Diagnostic> {
        self.play(game, watch, Game::watch).map(drop)
    }

    pub fn has_expectations(&self) -> bool {
        self.lines.iter().any(|line| matches!(line, ScriptLine::Expect(_)))
    }

    fn play(
        &self,
        game: &mut Game,
        watch: &mut dyn FnMut(&Game),
        wait: impl Fn(&mut Game, u32, &mut dyn FnMut(&Game)),
    ) -> Result<u64, Diagnostic> {
        for line in &self.lines {
            match line {
                &ScriptLine::Act(action) => {
                    game.act(action);
                    game.watch_until(Game::is_ready, watch);
                }
                &ScriptLine::Wait(ticks) => wait(game, ticks, watch),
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
        let last_line = game.tick();
        game.watch_until(|game| !game.is_moving(), watch);
        Ok(game.tick() - last_line)
    }
}
