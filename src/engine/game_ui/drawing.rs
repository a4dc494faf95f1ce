//! Draws the window: the screen of the moment, and the marks of the pointer and the keyboard.

use super::mouse::ARROWS;
use super::{GameUi, Mode, picking};
use crate::engine::art::Font;
use crate::engine::pixels::{Image, Rect, colour};
use crate::engine::render::hud::{self, SLOTS_A_PAGE};
use crate::engine::render::{Canvas, GroundView, SCREEN, Scene, Screen, VIEWPORT, ink};
use crate::engine::rules::Reach;
use crate::engine::world::Name;

/// What a map fills at full screen: all but a line at the top and at the bottom.
const MAP: Rect = Rect::new(0, 13, 320, 174);
const MAP_FRAME: u32 = colour::rgb(32, 28, 44);

impl GameUi {
    /// The scale to draw at.
    pub fn scale_in(&self, layout: super::ScreenLayout) -> usize {
        let is_fine = self.settings.options.high_resolution || self.pack.art.font().has_files();
        if is_fine { layout.full_scale() } else { 1 }
    }

    /// Fills a picture that is a whole number of times 320×200.
    pub fn draw(&mut self, image: &mut Image, sub_tick: f64) {
        self.scale = image.width() / SCREEN.width as usize;
        self.is_animated = self.draw_screen(image, sub_tick);
        let canvas = &mut Canvas::new(image, &self.pack.art);
        if matches!(self.mode, Mode::Walk) && self.game.ending().is_none() {
            self.draw_offers(canvas);
            self.listener.draw(canvas);
            self.draw_keyboard_marks(canvas);
            self.pointer.inspect(|&(x, y)| self.draw_pointer(canvas, x, y));
        }
        if let Some((text, _)) = &self.notice {
            remark(canvas, text);
        }
    }

    /// What a screenshot shows. Returns whether it is animated.
    pub(super) fn draw_screen(&self, image: &mut Image, sub_tick: f64) -> bool {
        let sub_tick = if self.is_running() && !self.is_held { sub_tick } else { 0.0 };
        let mut scene = Scene::of_game(&self.game, &self.pack.art, sub_tick);
        if self.is_frozen {
            scene.tick = 0;
        }
        let mut is_animated = false;
        if !matches!(self.mode, Mode::Map(_) | Mode::Ground(_)) {
            is_animated = Screen::new(&scene, &self.game, &self.hud, self.scale).draw(image);
        }
        let canvas = &mut Canvas::new(image, &self.pack.art);
        match &self.mode {
            Mode::Walk => {}
            Mode::Ground(tile) => {
                let view =
                    GroundView::new(&scene, [MAP.width as usize, MAP.height as usize], *tile);
                self.map_frame(canvas);
                canvas.draw(&view.image, MAP.left, MAP.top);
                let bottom = self.map_hint(canvas, "UI_GROUND_KEYS");
                if let Some(message) = self.game.message() {
                    let area =
                        Rect::new(0, bottom - 2 * Font::PITCH - 3, MAP.width, 2 * Font::PITCH + 3);
                    canvas.fill(area, ink::VEIL);
                    canvas.paragraph(
                        &self.hud.bindings.fill_in(message),
                        Rect { left: 5, width: MAP.width - 10, ..area },
                        ink::PLAIN,
                    );
                }
                is_animated = view.is_animated;
            }
            Mode::Map(map) => {
                self.map_frame(canvas);
                map.draw(canvas, &scene, MAP);
                self.map_hint(canvas, "UI_MAP_KEYS");
            }
            Mode::Help(page) => self.draw_help(canvas, *page),
            Mode::Menu(menu) => self.draw_menu(canvas, menu),
        }
        if let Some(fault) = &self.pack_fault {
            let lines = canvas.font().wrap(fault, SCREEN.width - 10, 6).len() as i32;
            let area = Rect { height: (lines * Font::PITCH + 7).max(VIEWPORT.top), ..SCREEN };
            canvas.fill(area, colour::rgb(48, 12, 16));
            canvas.outline(area, ink::ALARM);
            canvas.paragraph(fault, Rect::new(5, 3, SCREEN.width - 10, area.height), ink::ALARM);
        }
        is_animated
    }

    fn map_frame(&self, canvas: &mut Canvas<'_>) {
        canvas.fill(SCREEN, MAP_FRAME);
        let name = self.pack.registry.text(&self.game.level().name);
        canvas.centred_text(name, Rect { height: MAP.top, ..SCREEN }, ink::GOLD);
    }

    /// A long one takes lines from the map. Returns its top.
    fn map_hint(&self, canvas: &mut Canvas<'_>, id: &str) -> i32 {
        let lines = canvas.font().wrap(
            &self.hud.bindings.fill_in(self.pack.registry.text(id)),
            SCREEN.width,
            4,
        );
        let top = MAP.bottom() - (lines.len() as i32 - 1) * Font::PITCH;
        canvas.fill(Rect { top, height: SCREEN.height - top, ..SCREEN }, MAP_FRAME);
        for (index, line) in (0..).zip(&lines) {
            let row = Rect {
                top: top + index * Font::PITCH,
                height: SCREEN.height - MAP.bottom(),
                ..SCREEN
            };
            canvas.centred_text(line, row, ink::PLAIN);
        }
        top
    }

    fn draw_keyboard_marks(&self, canvas: &mut Canvas<'_>) {
        if let Some(slot) = self.slot {
            canvas.outline(hud::slot_area(slot % SLOTS_A_PAGE), ink::GOLD);
        }
        let aimed = match (self.game.now().open_chest(), self.aim) {
            (Some(chest), _) if self.pointer.is_none() => {
                let place = self.chest_place.min(chest.contents.len().saturating_sub(1));
                canvas.tag(
                    &self.hud.bindings.fill_in(self.pack.registry.text("UI_CHEST_KEYS")),
                    112,
                    160,
                );
                Some((hud::chest_area(place), chest.contents.get(place)))
            }
            (None, Some(reach)) if !self.game.state().is_looking() => {
                Some((aim_area(reach), self.game.now().top_item(reach)))
            }
            _ => None,
        };
        if let Some((area, item)) = aimed {
            canvas.outline(area, ink::GOLD);
            // A chest's title is above its places.
            let y = if self.game.state().is_looking() {
                area.bottom() + Font::HEIGHT + 1
            } else {
                area.top
            };
            item.inspect(|item| {
                canvas.tag(self.pack.registry.text(&item.id), area.left + area.width / 2, y)
            });
        }
    }

    fn draw_pointer(&self, canvas: &mut Canvas<'_>, x: i32, y: i32) {
        let lit =
            [(hud::arrow_area as fn(usize) -> Rect, ARROWS.len()), (hud::slot_area, SLOTS_A_PAGE)];
        for (area, count) in lit {
            if let Some(index) = hud::index_at(area, count, x, y) {
                canvas.fill(area(index), if self.is_pressed { 0x5000_0000 } else { ink::GLOW });
            }
        }
        let mut above = y - 7;
        if let Some(item) = &self.game.party().hand
            && VIEWPORT.contains(x, y)
            && !self.game.state().is_looking()
            && self.offer_at(x, y).is_none()
        {
            canvas.item(item, &self.pack.registry, Rect::new(x - 24, y - 14, 48, 28));
            above = y - 12;
        }
        if let Some(id) = self.item_under(x, y) {
            canvas.tag(self.pack.registry.text(&id), x, above);
        }
    }

    fn item_under(&self, x: i32, y: i32) -> Option<Name> {
        let party = &self.game.party();
        let item = match self.game.now().open_chest() {
            _ if hud::HAND.contains(x, y) => party.hand.as_ref(),
            _ if !VIEWPORT.contains(x, y) => {
                let slot = hud::index_at(hud::slot_area, SLOTS_A_PAGE, x, y)?;
                party.slots[self.hud.page * SLOTS_A_PAGE + slot].as_ref()
            }
            Some(chest) => chest.contents.get(hud::index_at(hud::chest_area, 8, x, y)?),
            None if self.shows_parchment() || !self.game.is_ready() => None,
            None => {
                let pick = picking::pick(&self.game, &self.pack.art, x, y);
                return pick.item.or(pick.creature);
            }
        };
        item.map(|item| item.id.clone())
    }
}

/// Round where an item lies there.
fn aim_area(reach: Reach) -> Rect {
    match reach {
        Reach::NearLeft => Rect::new(30, 148, 64, 21),
        Reach::NearRight => Rect::new(130, 148, 64, 21),
        Reach::FarLeft => Rect::new(53, 130, 46, 17),
        Reach::FarRight => Rect::new(124, 130, 46, 17),
        Reach::Alcove => Rect::new(70, 75, 84, 48),
    }
}

/// A few lines at the top of the view, where they hide only the ceiling.
fn remark(canvas: &mut Canvas<'_>, text: &str) {
    let lines = canvas.font().wrap(text, SCREEN.width - 16, 6);
    let width = lines.iter().map(|line| canvas.font().width(line)).max().unwrap_or(0);
    let height = lines.len() as i32 * Font::PITCH + 1;
    let area = Rect { top: VIEWPORT.top + 5, ..SCREEN.centred(width, height) };
    canvas.fill(area.grown(3), colour::with_alpha(ink::VEIL, 240));
    canvas.outline(area.grown(3), ink::GOLD);
    for (index, line) in (0..).zip(&lines) {
        canvas.text(line, area.left, area.top + index * Font::PITCH, ink::GOLD);
    }
}
