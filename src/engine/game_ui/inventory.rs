//! The view of all the slots at once.

use super::{GameUi, Mode};
use crate::engine::art::Font;
use crate::engine::controls::Control;
use crate::engine::game::description;
use crate::engine::pixels::Rect;
use crate::engine::render::hud_layout::SLOTS_A_PAGE;
use crate::engine::render::{Canvas, ink};
use crate::engine::rules::{Action, SLOTS};

const SIZE: [i32; 2] = [290, 158];
const SLOT: [i32; 2] = [32, 26];

impl GameUi {
    pub(super) fn open_inventory(&mut self) {
        if self.game.state().is_looking() {
            self.act(Action::Look);
        }
        self.switch_to(Mode::Inventory);
        self.choose_slot(self.slot.unwrap_or(self.hud.page * SLOTS_A_PAGE));
    }

    /// Just above the hand and the slots.
    fn inventory_panel(&self) -> Rect {
        let below = self.layout().belongings;
        Rect { top: below.top - 2 - SIZE[1], ..below.centred(SIZE[0], SIZE[1]) }
    }

    fn inventory_slot(&self, slot: usize) -> Rect {
        let (panel, column, row) =
            (self.inventory_panel(), slot % SLOTS_A_PAGE, slot / SLOTS_A_PAGE);
        let first = Rect::new(panel.left + 10, panel.top + 21, SLOT[0], SLOT[1]);
        first.moved(column as i32 * (SLOT[0] + 2), row as i32 * (SLOT[1] + 2))
    }

    pub(super) fn inventory_slot_at(&self, x: i32, y: i32) -> Option<usize> {
        let is_open = matches!(self.mode, Mode::Inventory);
        (0..SLOTS).find(|&slot| is_open && self.inventory_slot(slot).contains(x, y))
    }

    pub(super) fn inventory_control(&mut self, control: Control) {
        let mut move_by = |slots| self.choose_slot(self.slot.unwrap_or(0) + slots);
        match control {
            Control::Forward => move_by(SLOTS - SLOTS_A_PAGE),
            Control::Back | Control::Page => move_by(SLOTS_A_PAGE),
            Control::Left | Control::TurnLeft => move_by(SLOTS - 1),
            Control::Right | Control::TurnRight => move_by(1),
            Control::Use | Control::Take => self.game_control(Control::Swap),
            Control::Throw | Control::Strike | Control::Aim => {}
            _ => self.game_control(control),
        }
    }

    /// Returns whether the point is on the panel.
    pub(super) fn click_inventory(&mut self, x: i32, y: i32) -> bool {
        self.inventory_slot_at(x, y).into_iter().for_each(|slot| self.act(Action::Slot(slot)));
        self.inventory_panel().contains(x, y)
    }

    pub(super) fn draw_inventory(&self, canvas: &mut Canvas<'_>) {
        let (registry, slots, panel) =
            (&self.pack.registry, &self.game.party().slots, self.inventory_panel());
        let inside = panel.grown(-10);
        canvas.panel("panel", panel);
        let row = |top| Rect { top, height: Font::HEIGHT, ..inside };
        canvas.centred_text(registry.text("KEY_INVENTORY"), row(panel.top + 7), ink::GOLD);
        for (slot, item) in slots.iter().enumerate() {
            let area = self.inventory_slot(slot);
            canvas.fill(area, ink::SLOT);
            item.iter().for_each(|item| canvas.item(item, registry, area.grown(-1)));
            if self.game.now().recipe(slot).is_some() {
                canvas.text("+", area.right() - 8, area.top, ink::GOLD);
            }
            if self.slot == Some(slot) {
                canvas.outline(area, ink::GOLD);
            }
        }
        if let Some(item) = self.slot.and_then(|slot| slots[slot].as_ref()) {
            let words =
                description(item, registry).unwrap_or_else(|| registry.text(&item.id).into());
            let area = Rect {
                height: 3 * Font::PITCH,
                ..row(self.inventory_slot(SLOTS - 1).bottom() + 3)
            };
            canvas.paragraph(&self.hud.bindings.fill_in(&words), area, ink::PLAIN);
        }
        let keys = self.hud.bindings.fill_in(registry.text("UI_INVENTORY_KEYS"));
        canvas.centred_text(&keys, row(panel.bottom() - 19), ink::FAINT);
    }
}
