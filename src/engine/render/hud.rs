//! The screen round the viewport, and what a game lays over it.

use super::canvas::{Canvas, SCREEN, ink};
use super::ground_view::GroundView;
use super::lens::VIEWPORT;
use super::reading::{MESSAGE, PagedText};
use super::scene::Scene;
use crate::engine::art::{ArtFolder, Font};
use crate::engine::controls::Bindings;
use crate::engine::game::Game;
use crate::engine::pixels::Rect;
use crate::engine::world::Item;

pub const GROUND_VIEW: Rect = Rect::new(228, 35, 88, 88);
pub const COMPASS: Rect = Rect::new(288, 2, 29, 29);
pub const HAND: Rect = Rect::new(3, 172, 42, 26);
pub const PAGER: Rect = Rect::new(306, 172, 11, 26);
pub const SLOTS_A_PAGE: usize = 8;
pub const PAGES: usize = crate::engine::rules::SLOTS / SLOTS_A_PAGE;
const WORDS: Rect = Rect::new(6, 1, 275, 31);
const CHEST: Rect = Rect::new(36, 58, 152, 88);

/// Of the slots on show, from 0.
pub fn slot_area(index: usize) -> Rect {
    Rect::new(49 + 32 * index as i32, 172, 31, 26)
}

/// In reading order: turn left, forward, turn right, left, back, right.
#[cfg(feature = "player")]
pub fn arrow_area(index: usize) -> Rect {
    Rect::new(228 + 30 * (index as i32 % 3), 127 + 21 * (index as i32 / 3), 28, 19)
}

/// Of the eight places in an open chest, from 0.
pub fn chest_area(index: usize) -> Rect {
    Rect::new(
        CHEST.left + 9 + 34 * (index as i32 % 4),
        CHEST.top + 23 + 29 * (index as i32 / 4),
        32,
        27,
    )
}

/// Which of some numbered areas holds a point.
#[cfg(feature = "player")]
pub fn index_at(area: fn(usize) -> Rect, count: usize, x: i32, y: i32) -> Option<usize> {
    (0..count).find(|&index| area(index).contains(x, y))
}

/// What the screen shows besides the game itself.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Hud {
    pub bindings: Bindings,
    /// Of the inventory, from 0.
    pub page: usize,
    /// Of the [`PagedText`], from 0.
    pub text_page: usize,
}

impl Hud {
    /// Everything but the viewport. Returns whether any of it is animated.
    pub(super) fn draw_surround(
        &self,
        canvas: &mut Canvas<'_>,
        scene: &Scene<'_>,
        game: &Game,
    ) -> bool {
        if let Some(frame) = scene.art.series(ArtFolder::Screen, "frame") {
            let frame = frame.first().thumbnail(SCREEN.width as usize, SCREEN.height as usize, 0);
            let (right, bottom) = (VIEWPORT.right(), VIEWPORT.bottom());
            canvas.paste(&frame, Rect { height: VIEWPORT.top, ..SCREEN });
            canvas.paste(&frame, Rect { left: right, width: SCREEN.width - right, ..VIEWPORT });
            canvas.paste(&frame, Rect { top: bottom, height: SCREEN.height - bottom, ..SCREEN });
        }
        let title =
            Rect { width: compass(canvas, scene) - 6 - WORDS.left, height: Font::PITCH, ..WORDS };
        canvas.paragraph(scene.registry.text(&scene.level().name), title, ink::GOLD);
        if let Some(message) = game.speaker().map(|id| scene.registry.text(id)).or(game.message()) {
            canvas.paragraph(&self.bindings.fill_in(message), MESSAGE, ink::PLAIN);
        }
        self.belongings(canvas, scene, game);
        let ground = GroundView::new(
            scene,
            [GROUND_VIEW.width, GROUND_VIEW.height].map(|it| it as usize),
            16,
        );
        canvas.draw(&ground.image, GROUND_VIEW.left, GROUND_VIEW.top);
        ground.is_animated
    }

    fn belongings(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>, game: &Game) {
        if let Some(item) = &game.party().hand {
            canvas.fill(HAND.grown(-2), 0xFF40_2C30);
            item_in(canvas, scene, item, HAND);
        }
        for (index, slot) in
            game.party().slots.iter().skip(self.page * SLOTS_A_PAGE).take(SLOTS_A_PAGE).enumerate()
        {
            let area = slot_area(index);
            slot.iter().for_each(|item| item_in(canvas, scene, item, area));
            let ink = if slot.is_some() { ink::PLAIN } else { 0xFF58_4248 };
            canvas.text(&(index + 1).to_string(), area.left + 2, area.top, ink);
        }
        for (page, slots) in game.party().slots.chunks(SLOTS_A_PAGE).enumerate() {
            let ink = match slots.iter().any(Option::is_some) {
                _ if page == self.page => ink::GOLD,
                true => ink::PLAIN,
                false => 0xFF2C_1C20,
            };
            canvas.fill(Rect::new(PAGER.left + 3, PAGER.top + 4 + 7 * page as i32, 5, 4), ink);
        }
    }

    /// An open chest, or a text on parchment.
    pub(super) fn draw_over_view(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>, game: &Game) {
        if let Some(chest) = game.now().open_chest() {
            canvas.panel("panel", CHEST);
            let title = Rect::new(CHEST.left + 8, CHEST.top + 8, CHEST.width - 16, Font::HEIGHT);
            canvas.centred_text(scene.registry.text(&chest.id), title, ink::GOLD);
            for index in 0..scene.registry.capacity(chest).min(8) {
                canvas.fill(chest_area(index), 0xFF40_2C30);
                chest
                    .contents
                    .get(index)
                    .inspect(|item| item_in(canvas, scene, item, chest_area(index)));
            }
        } else if let Some(text) = PagedText::of(game, &self.bindings, canvas.font()) {
            text.draw(canvas, self.text_page, &self.bindings, scene.registry);
        }
    }
}

fn item_in(canvas: &mut Canvas<'_>, scene: &Scene<'_>, item: &Item, area: Rect) {
    canvas.item(item, scene.registry, area.grown(-2));
}

/// The needle points north, and the word is the way that the party faces. Returns the word's left edge.
fn compass(canvas: &mut Canvas<'_>, scene: &Scene<'_>) -> i32 {
    let nearest = |parts: usize, heading: f64| {
        (heading * parts as f64 / 4.0 + 0.5).floor().rem_euclid(parts as f64) as usize
    };
    if let Some(needle) = scene.art.series(ArtFolder::Screen, "needle") {
        let sprites = needle.sprites();
        canvas.icon(&sprites[nearest(sprites.len(), -scene.viewpoint.heading)].picture, COMPASS);
    }
    let way = ["UI_NORTH", "UI_EAST", "UI_SOUTH", "UI_WEST"][nearest(4, scene.viewpoint.heading)];
    let word = scene.registry.text(way);
    let width = canvas.font().width(word).min(WORDS.width / 2);
    let area = Rect::new(WORDS.right() - width, WORDS.top, width, Font::PITCH);
    canvas.paragraph(word, area, ink::FAINT);
    area.left
}
