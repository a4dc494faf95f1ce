//! The screen round the viewport, and what a game lays over it.

use super::camera::VIEWPORT;
use super::canvas::{Canvas, SCREEN, ink};
use super::ground_view::GroundView;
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
#[cfg(feature = "game")]
pub const PAGES: usize = crate::engine::rules::SLOTS / SLOTS_A_PAGE;
const WORDS: Rect = Rect::new(6, 1, 275, 31);
const CHEST: Rect = Rect::new(36, 58, 152, 88);

/// Of the slots on show, from 0.
pub fn slot_area(index: usize) -> Rect {
    Rect::new(49 + 32 * index as i32, 172, 31, 26)
}

/// In reading order: turn left, forward, turn right, left, back, right.
#[cfg(feature = "game")]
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
#[cfg(feature = "game")]
pub fn index_at(area: fn(usize) -> Rect, count: usize, x: i32, y: i32) -> Option<usize> {
    (0..count).find(|&index| area(index).contains(x, y))
}

/// What the screen shows besides the game itself.
#[derive(Clone, Default)]
pub struct Hud {
    pub bindings: Bindings,
    /// Of the inventory, from 0.
    pub page: usize,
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
        let line = |index, height| Rect { top: WORDS.top + index * Font::PITCH, height, ..WORDS };
        canvas.paragraph(scene.registry.text(&scene.level().name), line(0, Font::PITCH), ink::GOLD);
        if let Some(message) = game.message() {
            canvas.paragraph(&self.bindings.fill_in(message), line(1, 2 * Font::PITCH), ink::PLAIN);
        }
        compass(canvas, scene);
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

    /// An open chest, a scroll being read, or the closing words.
    pub(super) fn draw_over_view(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>, game: &Game) {
        let read = game.party().hand.as_ref().filter(|_| game.state().is_looking());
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
        } else if let Some(text) = read.and_then(|item| scene.registry.writing(item)) {
            self.parchment(canvas, text);
        } else if let Some(text) = &game.ending() {
            canvas.fill(VIEWPORT, ink::VEIL);
            self.parchment(canvas, &format!("{text}\n\n{}", scene.registry.text("UI_THE_END")));
        }
    }

    fn parchment(&self, canvas: &mut Canvas<'_>, text: &str) {
        const MARGIN: i32 = 13;
        let most = VIEWPORT.grown(-2 - MARGIN);
        let lines = canvas.font().wrap(
            &self.bindings.fill_in(text),
            most.width - 10,
            (most.height / Font::PITCH) as usize,
        );
        let width = lines.iter().map(|line| canvas.font().width(line)).max().unwrap_or(0).max(40);
        let area = VIEWPORT.centred(width, lines.len() as i32 * Font::PITCH);
        canvas.panel("parchment", area.grown(MARGIN));
        for (index, line) in (0..).zip(&lines) {
            let row = Rect { top: area.top + index * Font::PITCH, height: Font::HEIGHT, ..area };
            canvas.centred_text(line, row, ink::ON_PARCHMENT);
        }
    }
}

fn item_in(canvas: &mut Canvas<'_>, scene: &Scene<'_>, item: &Item, area: Rect) {
    canvas.item(item, scene.registry, area.grown(-2));
}

/// The needle points north, and the letter is the way that the party faces.
fn compass(canvas: &mut Canvas<'_>, scene: &Scene<'_>) {
    let nearest = |parts: usize, heading: f64| {
        (heading * parts as f64 / 4.0 + 0.5).floor().rem_euclid(parts as f64) as usize
    };
    if let Some(needle) = scene.art.series(ArtFolder::Screen, "needle") {
        let sprites = needle.sprites();
        canvas.icon(&sprites[nearest(sprites.len(), -scene.viewpoint.heading)].picture, COMPASS);
    }
    let way = ["UI_NORTH", "UI_EAST", "UI_SOUTH", "UI_WEST"][nearest(4, scene.viewpoint.heading)];
    let word = scene.registry.text(way);
    canvas.text(word, WORDS.right() - canvas.font().width(word), WORDS.top, ink::FAINT);
}
