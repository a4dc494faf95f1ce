//! What the mouse does.

use super::automap::zoomed;
use super::picking::{self, Pick};
use super::{GameUi, Mode};
use crate::engine::controls::Control;
use crate::engine::pixels::Rect;
use crate::engine::render::ScreenShape;
use crate::engine::render::hud_layout::{HudLayout, HudPart, SLOTS_A_PAGE};
use crate::engine::rules::Action;

impl GameUi {
    /// Over a full view, the arrows are there only for a player who uses the pointer.
    pub(super) fn floats_arrows(&self) -> bool {
        let is_wanted = self.pointer.is_some() && !self.has_own_arrows && !self.shows_parchment();
        is_wanted && matches!((self.shape, &self.mode), (ScreenShape::Full(_), Mode::Walk))
    }

    /// With its area.
    pub(super) fn part_at(&self, x: i32, y: i32) -> Option<(HudPart, Rect)> {
        let layout = self.layout();
        let has_arrows = self.floats_arrows() || layout == HudLayout::CLASSIC;
        let is_there = |(part, area): &(HudPart, Rect)| match part {
            _ if !area.contains(x, y) => false,
            HudPart::GroundView => !self.hud.hides_ground_view,
            HudPart::Arrow(_) => has_arrows,
            // A click between two slots or arrows must not drop or throw.
            HudPart::View => {
                !(layout.belongings.contains(x, y) || has_arrows && layout.arrows.contains(x, y))
            }
            _ => true,
        };
        layout.parts().find(is_there)
    }

    pub(super) fn pick(&self, x: i32, y: i32) -> Pick {
        let (pixels, lens) = (self.shape.pixels_of(Rect::new(x, y, 1, 1)), self.shape.lens());
        let middle = pixels.centred(0, 0);
        let coarse = |pixel: i32, axis: usize| (f64::from(pixel) / lens.zoom[axis]) as i32;
        picking::pick(
            &self.game,
            &self.pack.art,
            lens.coarse(),
            [coarse(middle.left, 0), coarse(middle.top, 1)],
        )
    }

    pub(super) fn move_pointer(&mut self, to: Option<(i32, i32)>) {
        let from = std::mem::replace(&mut self.pointer, to);
        match (&mut self.mode, from, to) {
            (Mode::Map(map), Some(from), Some(to)) if self.is_pressed => {
                map.drag([to.0 - from.0, to.1 - from.1]);
            }
            (Mode::Inventory, _, Some((x, y))) => {
                self.inventory_slot_at(x, y).into_iter().for_each(|slot| self.choose_slot(slot));
            }
            (Mode::Menu(_), _, Some((x, y))) => drop(self.point_at_menu(x, y)),
            _ => {}
        }
    }

    pub(super) fn press(&mut self) {
        self.is_pressed = true;
        let Some((x, y)) = self.pointer else { return };
        if matches!(self.mode, Mode::Inventory) && self.click_inventory(x, y) {
            return;
        }
        match self.mode {
            Mode::Menu(_) => {
                if self.point_at_menu(x, y) {
                    self.control(Control::Use);
                }
            }
            Mode::Help(_) | Mode::Journal(_) => self.turn_leaf(1),
            Mode::Ground(_) => self.switch_to(Mode::Walk),
            Mode::Map(_) => self.click_map(x, y),
            Mode::Walk if self.game.ending().is_some() => self.control(Control::Use),
            Mode::Walk
                if self.has_long_message()
                    && !self.shows_parchment()
                    && self.layout().message.contains(x, y) =>
            {
                self.turn_text_page(1);
            }
            Mode::Walk | Mode::Inventory => match self.part_at(x, y).map(|(part, _)| part) {
                Some(HudPart::Slot(slot)) => {
                    self.act(Action::Slot(self.hud.page * SLOTS_A_PAGE + slot))
                }
                Some(HudPart::Hand) => self.control(Control::Look),
                Some(HudPart::Button(control)) => self.control(control),
                _ if matches!(self.mode, Mode::Inventory) => self.switch_to(Mode::Walk),
                Some(HudPart::Arrow(control)) => self.control(control),
                Some(HudPart::GroundView) => self.control(Control::Ground),
                Some(HudPart::View) if self.shows_parchment() => self.control(Control::Look),
                Some(HudPart::View) => self.click_view(x, y),
                None => {}
            },
        }
    }

    fn click_view(&mut self, x: i32, y: i32) {
        if self.game.state().is_looking() {
            let place = self.game.now().open_chest().and(self.layout().chest_place_at(x, y));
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
            match self.pick(x, y) {
                Pick { action: Some(action), .. } => self.act(action),
                Pick { item: Some(item), .. } => self.game.say_about("SAY_TOO_FAR", &item),
                _ => {}
            }
        }
    }

    /// Applies the hand or combines a slot under the pointer. Elsewhere it puts away whatever is
    /// out, a panel or the hand's item, and with nothing out it opens the menu.
    pub(super) fn right_click(&mut self) {
        let is_playing =
            matches!(self.mode, Mode::Walk | Mode::Inventory) && self.game.ending().is_none();
        if let Some(action) =
            self.pointer.filter(|_| is_playing).and_then(|(x, y)| self.use_at(x, y))
        {
            return self.act(action);
        }
        let is_holding = is_playing && self.game.party().hand.is_some();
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
            Mode::Inventory => {}
            Mode::Help(_) | Mode::Journal(_) => self.turn_leaf(-notches.signum() as isize),
        }
    }
}
