//! Draws a game as it is played, for `render --animate`.

use crate::engine::art::Art;
use crate::engine::formats::clip::{ClipFormat, ClipWriter};
use crate::engine::game::Game;
use crate::engine::limits;
use crate::engine::moment::Showing;
use anyhow::{Result, ensure};

/// The last frame stays for half a second before the clip starts again.
const LAST_TICKS: u16 = 30;

pub struct Filming<'a> {
    pub art: &'a Art,
    pub showing: &'a Showing,
    pub format: ClipFormat,
    /// In ticks.
    pub every: u16,
}

impl Filming<'_> {
    /// `play` takes the game to `last_tick`, and shows it to its watcher before each tick.
    pub fn film(
        &self,
        mut game: Game,
        last_tick: u64,
        play: impl FnOnce(&mut Game, &mut dyn FnMut(&Game)),
    ) -> Result<Vec<u8>> {
        let (first_tick, shape) = (game.tick(), self.showing.shape());
        let frames = (last_tick - first_tick).div_ceil(self.every.into()) + 1;
        let most = limits::CLIP_FRAMES / shape.screenfuls() as u64;
        ensure!(frames > 1, "no time passes, so there is no clip: give --replay or --tick");
        ensure!(
            frames <= most,
            "the clip would have {frames} frames, over the limit of {most} at {shape}: \
             raise --every"
        );
        ensure!(
            self.every > 1 || self.format == ClipFormat::Png,
            "browsers slow down a GIF of 60 frames a second: give --every 2, or write a .png"
        );
        let size = shape.size().map(|side| side as u16);
        let (mut bytes, mut written) = (Vec::new(), Ok(()));
        let mut writer = ClipWriter::new(&mut bytes, self.format, size, frames as u32)?;
        play(&mut game, &mut |game| {
            if written.is_ok() && (game.tick() - first_tick).is_multiple_of(self.every.into()) {
                let ticks = (last_tick - game.tick()).clamp(2, 600) as u16;
                written = writer.add(&self.showing.draw(game, self.art), ticks.min(self.every));
            }
        });
        written?;
        writer.add(&self.showing.draw(&game, self.art), LAST_TICKS)?;
        writer.finish()?;
        Ok(bytes)
    }
}
