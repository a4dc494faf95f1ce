//! Plays a replay script.

use super::in_progress::Game;
use super::script::{Script, ScriptLine};

impl Script {
    /// Plays the script and lets what it set moving come to rest. The caller sees to `start`.
    pub fn run(&self, game: &mut Game) {
        for line in &self.lines {
            match *line {
                ScriptLine::Act(action) => game.act(action),
                ScriptLine::Wait(ticks) => {
                    game.wait(ticks.into());
                    continue;
                }
            }
            game.advance_until(Game::is_ready);
        }
        game.advance_until(|game| !game.is_moving());
    }
}
