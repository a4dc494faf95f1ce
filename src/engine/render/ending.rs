//! An ending's picture, and the figures of the game that it ends.

use super::canvas::{Canvas, ink};
use crate::engine::art::{ArtFolder, Font};
use crate::engine::game::Game;
use crate::engine::pixels::{Rect, colour};

/// Of the words over the picture.
pub const WIDTH: i32 = 300;
pub const LINES: usize = 4;

/// As minutes and seconds, after the hours if there are any.
pub fn clock_time(ticks: u64) -> String {
    let seconds = ticks / 60;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The time, the steps and the secrets, while an ending shows.
pub fn figures(game: &Game) -> Option<String> {
    let (outcome, registry) = (game.outcome()?, game.registry());
    let secrets = format!("{}/{}", outcome.secrets_found, outcome.secrets);
    let parts = [
        Some(registry.text_about("UI_TIME", &clock_time(outcome.ticks))),
        Some(registry.text_about("UI_STEPS", &outcome.steps.to_string())),
        (outcome.secrets > 0).then(|| registry.text_about("UI_SECRETS_FOUND", &secrets)),
    ];
    Some(Vec::from_iter(parts.into_iter().flatten()).join("      "))
}

/// `foot` is the page's number, or on the last page the closing word.
pub fn draw(canvas: &mut Canvas<'_>, game: &Game, lines: &[String], foot: &str) {
    let name = game.outcome().and_then(|outcome| outcome.picture.as_deref());
    match name.and_then(|name| canvas.art.series(ArtFolder::Endings, name)) {
        Some(picture) => canvas.cover(picture.first()),
        None => canvas.fill_all(colour::BLACK),
    }
    let bounds = canvas.shape.bounds();
    let mut write = |text: &str, above_foot: i32, ink| {
        let row = Rect { top: bounds.bottom() - above_foot, height: Font::HEIGHT, ..bounds };
        canvas.centred_text(text, row.moved(1, 1), colour::BLACK);
        canvas.centred_text(text, row, ink);
    };
    for (from_last, line) in (0..).zip(lines.iter().rev()) {
        write(line, 45 + from_last * Font::PITCH, ink::PLAIN);
    }
    write(foot, 31, ink::GOLD);
    write(&figures(game).unwrap_or_default(), 16, ink::PLAIN);
}
