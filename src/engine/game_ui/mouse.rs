//! What the mouse does.

use super::automap::zoomed;
use super::picking::{self, Pick};
use super::{GameUi, Mode};
use crate::engine::controls::Control;
use crate::engine::render::hud::{self, SLOTS_A_PAGE};
use crate::engine::render::{MESSAGE, VIEWPORT};
use crate::engine::rules::Action;

/// In the order of [`hud::arrow_area`].
pub const ARROWS: [Control; 6] = [
    Control::TurnLeft,
    Control::Forward,
    Control::TurnRight,
    Control::Left,
    Control::Back,
    Control::Right,
];

impl GameUi {
    pub(super) fn move_pointer(&mut self, to: Option<(i32, i32)>) {
        let from = std::mem::replace(&mut self.pointer, to);
        match (&mut self.mode, from, to) {
            (Mode::Map(map), Some(from), Some(to)) if self.is_pressed => {
                map.drag([to.0 - from.0, to.1 - from.1]);
            }
            (Mode::Menu(_), _, Some((x, y))) => drop(self.point_at_menu(x, y)),
            _ => {}
        }
    }

    pub(super) fn press(&mut self) {
        self.is_pressed = true;
        let Some((x, y)) = self.pointer else { return };
        match self.mode {
            Mode::Menu(_) => {
                if self.point_at_menu(x, y) {
                    self.control(Control::Use);
                }
            }
            Mode::Help(_) => self.turn_help_page(1),
            Mode::Ground(_) => self.switch_to(Mode::Walk),
            Mode::Map(_) => {}
            Mode::Walk if self.game.ending().is_some() => self.control(Control::Use),
            Mode::Walk if self.shows_parchment() && VIEWPORT.contains(x, y) => {
                self.control(Control::Look)
            }
            Mode::Walk if self.has_long_message() && MESSAGE.contains(x, y) => {
                self.turn_text_page(1);
            }
            Mode::Walk if VIEWPORT.contains(x, y) => self.click_view(x, y),
            Mode::Walk => self.click_surround(x, y),
        }
    }

    fn click_view(&mut self, x: i32, y: i32) {
        if self.game.state().is_looking() {
            let place = self.game.now().open_chest().and(hud::index_at(hud::chest_area, 8, x, y));
            return self.act(place.map_or(Action::Look, Action::Unpack));
        }
        if let Some(action) = self.offer_at(x, y) {
            return if action == Action::Look {
                self.control(Control::Look)
            } else {
                self.act(action)
            };
        }
        // What is under the pointer in mid-step is not what will be within reach.
        if self.game.is_ready() {
            match picking::pick(&self.game, &self.pack.art, x, y) {
                Pick { action: Some(action), .. } => self.act(action),
                Pick { item: Some(item), .. } => self.game.say_about("SAY_TOO_FAR", &item),
                _ => {}
            }
        }
    }

    fn click_surround(&mut self, x: i32, y: i32) {
        let buttons = [
            (hud::HAND, Control::Look),
            (hud::PAGER, Control::Page),
            (hud::COMPASS, Control::Map),
            (hud::GROUND_VIEW, Control::Ground),
        ];
        if let Some(slot) = hud::index_at(hud::slot_area, SLOTS_A_PAGE, x, y) {
            self.act(Action::Slot(self.hud.page * SLOTS_A_PAGE + slot));
        } else if let Some(arrow) = hud::index_at(hud::arrow_area, ARROWS.len(), x, y) {
            self.control(ARROWS[arrow]);
        } else if let Some((_, control)) = buttons.into_iter().find(|(area, _)| area.contains(x, y))
        {
            self.control(control);
        }
    }

    /// Applies the hand or combines a slot under the pointer. Elsewhere it puts away whatever is
    /// out, a panel or the hand's item, and with nothing out it opens the menu.
    pub(super) fn right_click(&mut self) {
        let is_playing = matches!(self.mode, Mode::Walk) && self.game.ending().is_none();
        if let Some(action) =
            self.pointer.filter(|_| is_playing).and_then(|(x, y)| self.use_at(x, y))
        {
            return self.act(action);
        }
        let is_holding = matches!(self.mode, Mode::Walk) && self.game.party().hand.is_some();
        self.control(if is_holding { Control::Stow } else { Control::Menu });
    }

    pub(super) fn wheel(&mut self, notches: i32) {
        let has_parchment = self.shows_parchment();
        match &mut self.mode {
            _ if notches == 0 => {}
            Mode::Map(map) => map.tile = zoomed(map.tile, notches.signum()),
            Mode::Ground(tile) => *tile = zoomed(*tile, notches.signum()),
            Mode::Menu(_) => {
                self.control(if notches > 0 { Control::Forward } else { Control::Back })
            }
            Mode::Walk if has_parchment => drop(self.turn_text_page(-notches.signum() as isize)),
            Mode::Walk => self.turn_page(-notches.signum()),
            Mode::Help(_) => self.turn_help_page(-notches.signum() as isize),
        }
    }
}
