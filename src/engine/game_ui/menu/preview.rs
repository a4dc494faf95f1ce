//! What a save holds: a small picture of its view, its level, and how long it was played.

use crate::engine::art::Font;
use crate::engine::game_ui::{GameUi, StoredSave};
use crate::engine::pixels::{Image, Rect};
use crate::engine::render::{Canvas, Scene, VIEWPORT, View, blank_screen, clock_time, ink};

const PICTURE: [i32; 2] = [VIEWPORT.width / 2, VIEWPORT.height / 2];
pub const SIZE: [i32; 2] = [PICTURE[0], PICTURE[1] + 3 * Font::PITCH + 3];

pub struct SavePreview {
    /// The save's.
    pub id: String,
    /// None if it does not open.
    picture: Option<Image>,
    words: String,
}

impl GameUi {
    /// It is drawn from the save itself, so that every save has one.
    pub(super) fn preview_of(&self, save: &StoredSave) -> SavePreview {
        let (id, registry) = (save.id.clone(), &self.pack.registry);
        let game = match self.read_save(save) {
            Ok(game) => game,
            Err(fault) => {
                let words = registry.text_about("UI_FAILED", &fault.root_cause().to_string());
                return SavePreview { id, picture: None, words };
            }
        };
        let mut screen = blank_screen(1);
        View::new(&Scene::of_game(&game, &self.pack.art, 0.0), 1).draw(&mut screen);
        let picture = screen.cropped(VIEWPORT).averaged(PICTURE[0] as usize, PICTURE[1] as usize);
        let time = registry.text_about("UI_TIME", &clock_time(game.tick()));
        let words = format!("{}\n{time}", registry.text(&game.level().name).trim());
        SavePreview { id, picture: Some(picture), words }
    }
}

impl SavePreview {
    pub fn draw(&self, canvas: &mut Canvas<'_>, left: i32, top: i32) {
        let area = Rect::new(left, top, SIZE[0], SIZE[1]);
        let Some(picture) = &self.picture else {
            return canvas.paragraph(&self.words, area, ink::ALARM);
        };
        canvas.outline(Rect { height: PICTURE[1], ..area }.grown(1), ink::FAINT);
        canvas.draw(picture, left, top);
        let below = Rect { top: top + PICTURE[1] + 3, height: 3 * Font::PITCH, ..area };
        canvas.paragraph(&self.words, below, ink::PLAIN);
    }
}
