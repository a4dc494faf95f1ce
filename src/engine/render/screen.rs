//! The whole 320×200 screen of a game, at any whole scale.

use super::canvas::{Canvas, SCREEN};
use super::hud::Hud;
use super::marks::Marks;
use super::scene::Scene;
use super::view::View;
use crate::engine::game::Game;
use crate::engine::pixels::{Image, colour};

pub const MOST_SCALE: usize = 16;

pub fn blank_screen(scale: usize) -> Image {
    Image::filled(SCREEN.width as usize * scale, SCREEN.height as usize * scale, colour::BLACK)
}

/// The window, `render` and QA all draw through this, so that what QA checks is what players see.
pub struct Screen<'a> {
    pub view: View<'a>,
    scene: &'a Scene<'a>,
    game: &'a Game,
    hud: &'a Hud,
}

impl<'a> Screen<'a> {
    /// `scene` is of `game`.
    pub fn new(scene: &'a Scene<'a>, game: &'a Game, hud: &'a Hud, scale: usize) -> Self {
        Self { view: View::new(scene, scale), scene, game, hud }
    }

    /// Paints every pixel of a picture that has the screen's scale. Returns whether the passing of
    /// time alone may change it.
    pub fn draw(&self, image: &mut Image) -> bool {
        self.view.draw(image);
        self.draw_hud(image) || self.view.is_animated()
    }

    /// Like [`Screen::draw`], but tells what drew each pixel of the viewport.
    pub fn draw_marked(&self, image: &mut Image) -> Marks {
        let marks = self.view.draw_marked(image);
        self.draw_hud(image);
        marks
    }

    fn draw_hud(&self, image: &mut Image) -> bool {
        let canvas = &mut Canvas::new(image, self.scene.art);
        let is_animated = self.hud.draw_surround(canvas, self.scene, self.game);
        self.hud.draw_over_view(canvas, self.scene, self.game);
        is_animated
    }
}
