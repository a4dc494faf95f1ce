//! The whole screen of a game, in any shape.

use super::canvas::Canvas;
use super::hud::Hud;
use super::marks::Marks;
use super::scene::Scene;
use super::shape::ScreenShape;
use super::view::View;
use crate::engine::game::Game;
use crate::engine::pixels::Image;

/// The window, `render` and QA all draw through this, so that what QA checks is what players see.
pub struct Screen<'a> {
    pub view: View<'a>,
    pub shape: ScreenShape,
    scene: &'a Scene<'a>,
    game: &'a Game,
    hud: &'a Hud,
}

impl<'a> Screen<'a> {
    /// `scene` is of `game`.
    pub fn new(scene: &'a Scene<'a>, game: &'a Game, hud: &'a Hud, shape: ScreenShape) -> Self {
        Self { view: View::through(scene, shape.lens()), shape, scene, game, hud }
    }

    /// Paints every pixel of a picture that has the screen's size. Returns whether the passing of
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
        self.hud.draw(&mut Canvas::new(image, self.scene.art, self.shape), self.scene, self.game)
    }
}
