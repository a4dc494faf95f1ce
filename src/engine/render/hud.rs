//! All of a game's screen that is not the view: round it on the classic screen, and over it on a full one.

use super::canvas::{Canvas, ink};
use super::ending;
use super::ground_view::GroundView;
use super::hud_layout::{BUTTONS, CHEST_PLACES, HudLayout, SLOTS_A_PAGE};
use super::lens::VIEWPORT;
use super::reading::PagedText;
use super::scene::Scene;
use super::shape::{SCREEN, ScreenShape};
use crate::engine::art::{ArtFolder, Font};
use crate::engine::controls::Bindings;
use crate::engine::game::Game;
use crate::engine::pixels::{Image, Rect, Rgba, colour};
use crate::engine::world::Item;
use std::sync::Arc;

/// Of what floats over a full view, from 0 to 255.
const FLOATING_OPACITY: u32 = 200;
/// Behind words that float.
const BACKING: Rgba = colour::with_alpha(ink::VEIL, 150);

/// What the screen shows besides the game itself.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Hud {
    pub bindings: Bindings,
    /// Of the inventory, from 0.
    pub page: usize,
    /// Of the [`PagedText`], from 0.
    pub text_page: usize,
    #[serde(default)]
    pub hides_ground_view: bool,
}

impl Hud {
    /// Returns whether any of it is animated.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>, game: &Game) -> bool {
        let layout = HudLayout::of(canvas.shape);
        match canvas.shape {
            ScreenShape::Classic(_) => surround(canvas),
            ScreenShape::Full(_) => {
                float(canvas, HudLayout::CLASSIC.belongings, layout.belongings);
                dial(canvas, layout.compass);
            }
        }
        let is_animated = self.ground_view(canvas, scene, layout.ground_view);
        self.words(canvas, scene, game, &layout);
        self.belongings(canvas, scene, game, &layout);
        if let Some(chest) = game.now().open_chest() {
            open_chest(canvas, scene, chest, &layout);
        } else if let Some(text) = PagedText::of(game, &self.bindings, canvas.font()) {
            text.draw(canvas, game, self.text_page, &self.bindings);
        }
        is_animated
    }

    fn ground_view(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>, area: Rect) -> bool {
        if self.hides_ground_view {
            return false;
        }
        let tile = if area.width < 80 { 12 } else { 16 };
        let ground = GroundView::new(scene, [area.width, area.height].map(|it| it as usize), tile);
        if let ScreenShape::Full(_) = canvas.shape {
            canvas.fill(area.grown(1), colour::with_alpha(ink::GOLD, 110));
        }
        canvas.draw(&ground.image, area.left, area.top);
        ground.is_animated
    }

    fn words(&self, canvas: &mut Canvas<'_>, scene: &Scene<'_>, game: &Game, layout: &HudLayout) {
        let (registry, row) = (scene.registry, layout.title_row);
        for (index, (_, picture)) in BUTTONS.into_iter().enumerate() {
            back(canvas, layout.button(index));
            let series = canvas.art.series(ArtFolder::Screen, picture);
            series.inspect(|it| canvas.icon(it.first(), layout.button(index)));
        }
        let way = registry.text(compass(canvas, scene, layout.compass));
        let width = canvas.font().width(way).min(row.width / 3);
        let beside = Rect { left: layout.button(0).left - 5 - width, width, ..row };
        write(canvas, way, beside, ink::FAINT);
        let title = Rect { width: beside.left - 6 - row.left, ..row };
        write(canvas, registry.text(&scene.level().name), title, ink::GOLD);
        let said = game.speaker().map(|id| registry.text(id)).or(game.message());
        if let Some(words) = ending::figures(game).or(said.map(|it| self.bindings.fill_in(it))) {
            write(canvas, &words, layout.message, ink::PLAIN);
        }
    }

    fn belongings(
        &self,
        canvas: &mut Canvas<'_>,
        scene: &Scene<'_>,
        game: &Game,
        layout: &HudLayout,
    ) {
        if let Some(item) = &game.party().hand {
            canvas.fill(layout.hand().grown(-2), ink::SLOT);
            item_in(canvas, scene, item, layout.hand());
        }
        for (index, slot) in
            game.party().slots.iter().skip(self.page * SLOTS_A_PAGE).take(SLOTS_A_PAGE).enumerate()
        {
            let area = layout.slot(index);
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
            let pager = layout.pager();
            canvas.fill(Rect::new(pager.left + 3, pager.top + 4 + 7 * page as i32, 5, 4), ink);
        }
    }
}

fn frame(canvas: &Canvas<'_>) -> Option<Arc<Image>> {
    let series = canvas.art.series(ArtFolder::Screen, "frame")?;
    Some(series.first().thumbnail(SCREEN.width as usize, SCREEN.height as usize, 0))
}

fn surround(canvas: &mut Canvas<'_>) {
    let Some(frame) = frame(canvas) else { return };
    let (right, bottom) = (VIEWPORT.right(), VIEWPORT.bottom());
    canvas.paste(&frame, Rect { height: VIEWPORT.top, ..SCREEN });
    canvas.paste(&frame, Rect { left: right, width: SCREEN.width - right, ..VIEWPORT });
    canvas.paste(&frame, Rect { top: bottom, height: SCREEN.height - bottom, ..SCREEN });
}

/// Lays a piece of the classic screen's frame over a full view.
pub fn float(canvas: &mut Canvas<'_>, piece: Rect, to: Rect) {
    if let Some(frame) = frame(canvas) {
        let piece = frame.cropped(piece).mapped(|it| colour::with_alpha(it, FLOATING_OPACITY));
        canvas.draw(&piece, to.left, to.top);
    }
}

/// The compass's face, cut round.
fn dial(canvas: &mut Canvas<'_>, to: Rect) {
    let (Some(frame), from) = (frame(canvas), HudLayout::CLASSIC.compass) else { return };
    let (side, radius) = (from.width as usize, from.width as usize / 2);
    let face = Image::from_fn(side, side, |x, y| {
        let is_inside =
            x.abs_diff(radius).pow(2) + y.abs_diff(radius).pow(2) <= radius * (radius + 1);
        if is_inside {
            frame.at(from.left as usize + x, from.top as usize + y)
        } else {
            colour::CLEAR
        }
    });
    canvas.draw(&face, to.left, to.top);
}

fn back(canvas: &mut Canvas<'_>, area: Rect) {
    if let ScreenShape::Full(_) = canvas.shape {
        canvas.fill(area, BACKING);
    }
}

/// A paragraph that can be read whatever is behind it.
fn write(canvas: &mut Canvas<'_>, text: &str, area: Rect, ink: Rgba) {
    let lines = canvas.font().wrap(text, area.width, (area.height / Font::PITCH) as usize);
    for (index, line) in (0..).zip(&lines).filter(|(_, line)| !line.is_empty()) {
        let height = if index + 1 == lines.len() as i32 { Font::HEIGHT } else { Font::PITCH };
        let top = area.top + index * Font::PITCH;
        back(canvas, Rect::new(area.left - 3, top, canvas.font().width(line) + 6, height));
    }
    for (index, line) in (0..).zip(&lines) {
        canvas.text(line, area.left, area.top + index * Font::PITCH, ink);
    }
}

fn open_chest(canvas: &mut Canvas<'_>, scene: &Scene<'_>, chest: &Item, layout: &HudLayout) {
    canvas.panel("panel", layout.chest());
    let title = Rect { height: Font::HEIGHT, ..layout.chest().grown(-8) };
    canvas.centred_text(scene.registry.text(&chest.id), title, ink::GOLD);
    for index in 0..scene.registry.capacity(chest).min(CHEST_PLACES) {
        let area = layout.chest_place(index);
        canvas.fill(area, ink::SLOT);
        chest.contents.get(index).inspect(|item| item_in(canvas, scene, item, area));
    }
}

fn item_in(canvas: &mut Canvas<'_>, scene: &Scene<'_>, item: &Item, area: Rect) {
    canvas.item(item, scene.registry, area.grown(-2));
}

/// The needle points north. Returns the id of the word for the way that the party faces.
fn compass(canvas: &mut Canvas<'_>, scene: &Scene<'_>, area: Rect) -> &'static str {
    let nearest = |parts: usize, heading: f64| {
        (heading * parts as f64 / 4.0 + 0.5).floor().rem_euclid(parts as f64) as usize
    };
    if let Some(needle) = scene.art.series(ArtFolder::Screen, "needle") {
        let sprites = needle.sprites();
        canvas.icon(&sprites[nearest(sprites.len(), -scene.viewpoint.heading)].picture, area);
    }
    ["UI_NORTH", "UI_EAST", "UI_SOUTH", "UI_WEST"][nearest(4, scene.viewpoint.heading)]
}
