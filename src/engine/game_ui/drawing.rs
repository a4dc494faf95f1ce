//! Draws the window: the screen of the moment, and the marks of the pointer and the keyboard.

use super::{GameUi, Mode, ScreenLayout};
use crate::engine::art::Font;
use crate::engine::pixels::{Image, Rect, colour};
use crate::engine::render::hud_layout::{HudPart, SLOTS_A_PAGE};
use crate::engine::render::{
    Canvas, HudLayout, SCREEN, Scene, Screen, ScreenShape, VIEWPORT, float, ink,
};
use crate::engine::rules::Reach;
use crate::engine::world::Name;

impl GameUi {
    /// For a window of some size, in pixels.
    pub fn layout_in(&self, window: [i32; 2]) -> ScreenLayout {
        ScreenLayout::of(window, &self.settings.options, self.pack.art.font().has_files())
    }

    /// Fills a picture, which is first given the shape's size.
    pub fn draw(&mut self, image: &mut Image, shape: ScreenShape, sub_tick: f64) {
        if !shape.is_shape_of(image) {
            *image = shape.blank();
        }
        self.shape = shape;
        self.is_animated = self.draw_screen(image, sub_tick);
        let canvas = &mut Canvas::new(image, &self.pack.art, shape);
        if matches!(self.mode, Mode::Inventory) {
            self.pointer.inspect(|&(x, y)| _ = self.draw_hand_at(canvas, x, y));
        }
        if matches!(self.mode, Mode::Walk) && self.game.ending().is_none() {
            if self.floats_arrows() {
                float(canvas, HudLayout::CLASSIC.arrows, self.layout().arrows);
            }
            self.draw_offers(canvas);
            self.listener.draw(canvas, self.layout().clear);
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
        scene.is_idle = self.next_change() != Some(0);
        if self.is_frozen {
            scene.tick = 0;
        }
        let mut is_animated = false;
        if !matches!(self.mode, Mode::Map(_) | Mode::Ground(_)) {
            is_animated = Screen::new(&scene, &self.game, &self.hud, self.shape).draw(image);
        }
        let canvas = &mut Canvas::new(image, &self.pack.art, self.shape);
        match &self.mode {
            Mode::Walk => {}
            Mode::Ground(tile) => is_animated = self.draw_ground(canvas, &scene, *tile),
            Mode::Map(map) => self.draw_map(canvas, scene, map),
            Mode::Inventory => self.draw_inventory(canvas),
            Mode::Journal(journal) => self.draw_journal(canvas, journal),
            Mode::Help(page) => self.draw_help(canvas, *page),
            Mode::Menu(menu) => self.draw_menu(canvas, menu),
        }
        if let Some(fault) = &self.pack_fault {
            let all = self.shape.bounds();
            let lines = canvas.font().wrap(fault, all.width - 10, 6).len() as i32;
            let area = Rect { height: (lines * Font::PITCH + 7).max(VIEWPORT.top), ..all };
            canvas.fill(area, colour::rgb(48, 12, 16));
            canvas.outline(area, ink::ALARM);
            canvas.paragraph(fault, Rect { width: all.width - 10, ..area.moved(5, 3) }, ink::ALARM);
        }
        is_animated
    }

    fn draw_keyboard_marks(&self, canvas: &mut Canvas<'_>) {
        let layout = self.layout();
        if let Some(slot) = self.slot {
            canvas.outline(layout.slot(slot % SLOTS_A_PAGE), ink::GOLD);
        }
        let aimed = match (self.game.now().open_chest(), self.aim) {
            (Some(chest), _) if self.pointer.is_none() => {
                let place = self.chest_place.min(chest.contents.len().saturating_sub(1));
                canvas.tag(
                    &self.hud.bindings.fill_in(self.pack.registry.text("UI_CHEST_KEYS")),
                    layout.chest().centred(0, 0).left,
                    layout.chest().bottom() + 14,
                );
                Some((layout.chest_place(place), chest.contents.get(place)))
            }
            (None, Some(reach)) if !self.game.state().is_looking() => {
                Some((self.shape.over_view(aim_area(reach)), self.game.now().top_item(reach)))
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
        let part = self.part_at(x, y);
        if let Some((HudPart::Arrow(_) | HudPart::Slot(_) | HudPart::Button(_), area)) = part {
            canvas.fill(area, if self.is_pressed { 0x5000_0000 } else { ink::GLOW });
        }
        if let Some((HudPart::Button(control), area)) = part {
            let words = format!(
                "{}  {{{control}}}",
                self.pack.registry.text(&super::help::text_id(control))
            );
            let y = if area.top < 100 { area.bottom() + Font::HEIGHT + 2 } else { area.top };
            canvas.tag(&self.hud.bindings.fill_in(&words), x, y);
        }
        let is_holding = matches!(part, Some((HudPart::View, _)))
            && !self.game.state().is_looking()
            && self.offer_at(x, y).is_none()
            && self.draw_hand_at(canvas, x, y);
        if let Some(id) = part.and_then(|(part, _)| self.item_under(part, x, y)) {
            canvas.tag(self.pack.registry.text(&id), x, y - if is_holding { 12 } else { 7 });
        }
    }

    /// False if the hand is empty.
    fn draw_hand_at(&self, canvas: &mut Canvas<'_>, x: i32, y: i32) -> bool {
        let (hand, area) = (self.game.party().hand.as_ref(), Rect::new(x - 24, y - 14, 48, 28));
        hand.inspect(|item| canvas.item(item, &self.pack.registry, area)).is_some()
    }

    fn item_under(&self, part: HudPart, x: i32, y: i32) -> Option<Name> {
        let party = &self.game.party();
        let item = match (part, self.game.now().open_chest()) {
            (HudPart::Hand, _) => party.hand.as_ref(),
            (HudPart::Slot(slot), _) => party.slots[self.hud.page * SLOTS_A_PAGE + slot].as_ref(),
            (HudPart::View, Some(chest)) => chest.contents.get(self.layout().chest_place_at(x, y)?),
            (HudPart::View, None) if !self.shows_parchment() && self.game.is_ready() => {
                let pick = self.pick(x, y);
                return pick.item.or(pick.creature);
            }
            _ => None,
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
    let area =
        Rect { top: HudLayout::of(canvas.shape).clear.top + 5, ..SCREEN.centred(width, height) };
    canvas.fill(area.grown(3), colour::with_alpha(ink::VEIL, 240));
    canvas.outline(area.grown(3), ink::GOLD);
    for (index, line) in (0..).zip(&lines) {
        canvas.text(line, area.left, area.top + index * Font::PITCH, ink::GOLD);
    }
}
