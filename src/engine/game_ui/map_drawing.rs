//! Draws the map and the ground view at full screen, with the lines above and below them.

use super::GameUi;
use super::automap::Automap;
use super::map_keys::BAR;
use crate::engine::art::Font;
use crate::engine::pixels::{Rect, Rgba, colour};
use crate::engine::render::{Canvas, GroundView, Scene, ink};

const FRAME: Rgba = colour::rgb(32, 28, 44);

impl GameUi {
    /// Returns whether it is animated.
    pub(super) fn draw_ground(
        &self,
        canvas: &mut Canvas<'_>,
        scene: &Scene<'_>,
        tile: i32,
    ) -> bool {
        let area = self.map_area();
        let view = GroundView::new(scene, [area.width as usize, area.height as usize], tile);
        self.map_frame(canvas, scene);
        canvas.draw(&view.image, area.left, area.top);
        let bottom = self.map_hint(canvas, "UI_GROUND_KEYS");
        self.game
            .message()
            .inspect(|it| self.map_words(canvas, &self.hud.bindings.fill_in(it), bottom));
        view.is_animated
    }

    pub(super) fn draw_map(&self, canvas: &mut Canvas<'_>, mut scene: Scene<'_>, map: &Automap) {
        let (area, registry) = (self.map_area(), &self.pack.registry);
        let chosen = map.chosen(area, self.pointer);
        scene.level_index = map.level;
        self.map_frame(canvas, &scene);
        map.draw(canvas, &scene, area, chosen);
        for (is_deeper, id) in [(false, "UI_MAP_HIGHER"), (true, "UI_MAP_DEEPER")] {
            if self.level_beside(map, is_deeper).is_some() {
                let label = self.hud.bindings.fill_in(registry.text(id));
                canvas.centred_text(&label, self.level_button(is_deeper), ink::PLAIN);
            }
        }
        let bottom =
            self.map_hint(canvas, if map.draft.is_some() { "UI_NOTE_KEYS" } else { "UI_MAP_KEYS" });
        let draft = map.draft.as_ref().map(|(_, words)| format!("{words}_"));
        draft
            .as_deref()
            .or(self.game.note_at(chosen))
            .inspect(|it| self.map_words(canvas, it, bottom));
    }

    fn map_frame(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
        canvas.fill_all(FRAME);
        let name = self.pack.registry.text(&scene.level().name);
        canvas.centred_text(name, Rect { height: BAR, ..self.shape.bounds() }, ink::GOLD);
    }

    /// Two lines over the map, which end at a row.
    fn map_words(&self, canvas: &mut Canvas<'_>, words: &str, bottom: i32) {
        let height = 2 * Font::PITCH + 3;
        let area = Rect { top: bottom - height, height, ..self.map_area() };
        canvas.fill(area, ink::VEIL);
        canvas.paragraph(words, Rect { width: area.width - 10, ..area.moved(5, 1) }, ink::PLAIN);
    }

    /// A long one takes lines from the map. Returns its top.
    fn map_hint(&self, canvas: &mut Canvas<'_>, id: &str) -> i32 {
        let (area, text) =
            (self.map_area(), self.hud.bindings.fill_in(self.pack.registry.text(id)));
        let lines = canvas.font().wrap(&text, area.width, 4);
        let top = area.bottom() - (lines.len() as i32 - 1) * Font::PITCH;
        canvas.fill(Rect { top, height: area.bottom() - top, ..area }, FRAME);
        for (index, line) in (0..).zip(&lines) {
            canvas.centred_text(
                line,
                Rect { top: top + index * Font::PITCH, height: BAR, ..area },
                ink::PLAIN,
            );
        }
        top
    }
}
