//! What the keyboard and the gamepad do.

use super::automap::{Automap, zoomed};
use super::{GameUi, Mode};
use crate::engine::controls::{Control, is_on_gamepad};
use crate::engine::grid::Side;
use crate::engine::keyword::Keyword;
use crate::engine::render::hud_layout::{PAGES, SLOTS_A_PAGE};
use crate::engine::rules::{Action, Reach, SLOTS, Step};

/// A key acts again once it has been down this long, which is longer than any tap.
const HOLD_TICKS: u32 = 16;
/// And then this often, if steps take no time.
const REPEAT_TICKS: u32 = 10;

pub fn movement(control: Control) -> Option<Action> {
    Some(match control {
        Control::Forward => Action::Step(Step::Forward),
        Control::Back => Action::Step(Step::Back),
        Control::Left => Action::Step(Step::Left),
        Control::Right => Action::Step(Step::Right),
        Control::TurnLeft => Action::Turn(Side::Left),
        Control::TurnRight => Action::Turn(Side::Right),
        _ => return None,
    })
}

impl GameUi {
    pub(super) fn key_down(&mut self, key: &str) {
        // Rebinding must not lock a player out of the menu.
        let fixed = || Some(Control::Menu).filter(|_| key == "Escape");
        let Some(control) = self.hud.bindings.control(key).or_else(fixed) else { return };
        self.hud.bindings.prefers_gamepad = is_on_gamepad(key);
        let keeps_pointer = match self.mode {
            Mode::Map(_) => control == Control::Note,
            Mode::Inventory => false,
            _ => movement(control).is_some(),
        };
        if control != Control::Screenshot && !keeps_pointer {
            self.pointer = None;
        }
        self.control(control);
        if movement(control).is_some()
            && matches!(self.mode, Mode::Walk | Mode::Ground(_) | Mode::Map(_))
        {
            self.held.retain(|&(held, _)| held != control);
            self.held.push((control, 0));
        }
    }

    pub(super) fn key_repeat(&mut self, key: &str) {
        let repeats = |control: &Control| match self.mode {
            Mode::Inventory => movement(*control).is_some(),
            _ => matches!(control, Control::Forward | Control::Back),
        };
        self.hud.bindings.control(key).filter(repeats).into_iter().for_each(|it| self.control(it));
    }

    /// Only a party at rest moves on, so nothing is queued and letting go stops it.
    pub(super) fn repeat_held_key(&mut self) {
        let Some((control, ticks)) = self.held.last_mut() else { return };
        *ticks += 1;
        if *ticks >= HOLD_TICKS && self.game.is_ready() {
            *ticks = HOLD_TICKS - REPEAT_TICKS;
            let control = *control;
            self.game_control(control);
        }
    }

    pub(super) fn control(&mut self, control: Control) {
        let is_for_window =
            matches!(control, Control::Screenshot | Control::FullScreen | Control::FullView);
        if self.is_running() && !is_for_window && self.page_by(control) {
            return;
        }
        match (control, &mut self.mode) {
            (Control::Screenshot, _) => self.save_screenshot(),
            (Control::QuickSave, _) => self.quick_save(),
            (Control::QuickLoad, _) => self.quick_load(),
            (Control::FullScreen, _) => self.change_options(|it| it.full_screen ^= true),
            (Control::FullView, _) => self.change_options(|it| it.full_view ^= true),
            (Control::Help | Control::Menu | Control::Drop, Mode::Help(_))
            | (Control::Map | Control::Menu | Control::Drop, Mode::Map(_))
            | (Control::Journal | Control::Menu | Control::Drop, Mode::Journal(_))
            | (Control::Inventory | Control::Menu | Control::Drop, Mode::Inventory)
            | (Control::Ground | Control::Menu, Mode::Ground(_)) => self.switch_to(Mode::Walk),
            (Control::Help | Control::Hint, _) => self.open_screen(control),
            (_, Mode::Menu(_)) => self.menu_control(control),
            (Control::Note, Mode::Map(_)) => self.start_note(),
            (
                Control::Map
                | Control::Ground
                | Control::Note
                | Control::Inventory
                | Control::Journal,
                _,
            ) => self.open_screen(control),
            (Control::ZoomIn, Mode::Map(Automap { tile, .. }) | Mode::Ground(tile)) => {
                *tile = zoomed(*tile, 1)
            }
            (Control::ZoomOut, Mode::Map(Automap { tile, .. }) | Mode::Ground(tile)) => {
                *tile = zoomed(*tile, -1)
            }
            (_, Mode::Map(_)) => self.map_control(control),
            (_, Mode::Inventory) => self.inventory_control(control),
            (_, Mode::Help(_) | Mode::Journal(_)) => match control {
                Control::Use | Control::Back | Control::Right | Control::TurnRight => {
                    self.turn_leaf(1)
                }
                Control::Forward | Control::Left | Control::TurnLeft => self.turn_leaf(-1),
                _ => {}
            },
            (Control::Menu, Mode::Walk) if self.game.state().is_looking() => self.act(Action::Look),
            (Control::Menu, Mode::Walk) if self.is_trial => self.wants_to_quit = true,
            (Control::Menu, Mode::Walk) => self.open_menu(),
            (_, Mode::Walk | Mode::Ground(_)) => self.game_control(control),
        }
    }

    /// The one that a control is for.
    pub(super) fn open_screen(&mut self, control: Control) {
        match control {
            Control::Help => self.switch_to(Mode::Help(0)),
            Control::Hint => self.give_hint(),
            Control::Ground => self.switch_to(Mode::Ground(24)),
            Control::Journal => self.open_journal(),
            Control::Inventory => self.open_inventory(),
            _ => {
                self.switch_to(Mode::Map(Automap::over(self.game.party().pose.place())));
                if control == Control::Note {
                    self.start_note();
                }
            }
        }
    }

    /// Of the help or the journal.
    pub(super) fn turn_leaf(&mut self, by: isize) {
        self.turn_help_page(by);
        self.turn_journal_page(by);
    }

    pub(super) fn game_control(&mut self, control: Control) {
        if self.game.ending().is_some() {
            if control == Control::Use {
                self.game.dismiss_ending();
                self.offer_what_comes_next();
            }
            return;
        }
        let packed = self.game.now().open_chest().map(|chest| chest.contents.len().max(1));
        let first_slot = self.hud.page * SLOTS_A_PAGE;
        let is_spent = matches!(control, Control::Take | Control::Drop | Control::Throw);
        let aim = self.aim.take_if(|_| is_spent || movement(control).is_some());
        match (control, packed) {
            (Control::Aim, Some(count)) => self.chest_place = (self.chest_place + 1) % count,
            (Control::Take, Some(count)) => {
                self.act(Action::Unpack(self.chest_place.min(count - 1)))
            }
            (Control::Aim, None) => self.aim = self.next_aim(),
            (Control::Take, None) => self.act(Action::Take(aim)),
            (Control::Use, _) if self.game.state().is_looking() => self.act(Action::Look),
            (Control::Use, _) => self.act(Action::Use),
            (Control::Drop, _) => self.act(Action::Drop(aim.unwrap_or(Reach::NearRight))),
            (Control::Throw, _) => {
                let is_left = matches!(aim, Some(Reach::NearLeft | Reach::FarLeft));
                self.act(Action::Throw(if is_left { Side::Left } else { Side::Right }));
            }
            (Control::Look, _) => {
                self.chest_place = 0;
                self.act(Action::Look);
            }
            (Control::Apply, _) => self.act(self.action_to_apply()),
            (Control::Combine, _) => self
                .act(Action::Combine(self.slot_to_combine().or(self.slot).unwrap_or(first_slot))),
            (Control::Strike, _) => self.act(Action::Strike),
            (Control::Stow, _) => self.act(Action::Stow),
            (Control::Page, _) => self.turn_page(1),
            (Control::NextSlot, _) => self.choose_slot(self.slot.map_or(first_slot, |it| it + 1)),
            (Control::PreviousSlot, _) => {
                self.choose_slot(self.slot.map_or(first_slot, |it| it + SLOTS - 1))
            }
            (Control::Swap, _) => self.act(Action::Slot(self.slot.unwrap_or(first_slot))),
            _ => {
                if let Some(action) = movement(control) {
                    self.act(action);
                } else if let Some(slot) = control.slot() {
                    self.act(Action::Slot(first_slot + slot));
                }
            }
        }
    }

    /// The next place within reach, and none after the last.
    fn next_aim(&self) -> Option<Reach> {
        let can_reach = |reach: &Reach| match reach {
            Reach::Alcove => self.game.now().alcove_ahead().is_some(),
            _ => self.game.now().reachable_spot(*reach).is_some(),
        };
        Reach::ALL.iter().copied().filter(|&reach| Some(reach) > self.aim).find(can_reach)
    }

    pub(super) fn choose_slot(&mut self, slot: usize) {
        self.slot = Some(slot % SLOTS);
        self.hud.page = slot % SLOTS / SLOTS_A_PAGE;
    }

    pub(super) fn turn_page(&mut self, by: i32) {
        self.hud.page = (self.hud.page as i32 + by).rem_euclid(PAGES as i32) as usize;
        self.slot = None;
    }
}
