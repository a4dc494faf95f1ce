//! What the hand's item can do just now, as labels that can be clicked.

use super::GameUi;
use crate::engine::art::Font;
use crate::engine::controls::Control;
use crate::engine::game::boon_text_id;
use crate::engine::keyword::Keyword;
use crate::engine::pixels::Rect;
use crate::engine::render::hud_layout::{HudPart, SLOTS_A_PAGE};
use crate::engine::render::{Canvas, VIEWPORT, ink};
use crate::engine::rules::{Action, SLOTS};
use crate::engine::world::{Boon, ItemUse};

const ROW: i32 = Font::HEIGHT + 2;

struct Offer {
    action: Action,
    label: String,
    area: Rect,
}

impl GameUi {
    /// The slot that `combine` means: the chosen one if it has a recipe, or else the first that has.
    pub(super) fn slot_to_combine(&self) -> Option<usize> {
        self.slot.into_iter().chain(0..SLOTS).find(|&slot| self.game.now().recipe(slot).is_some())
    }

    /// A gamepad has one button for all that an item does.
    pub(super) fn action_to_apply(&self) -> Action {
        let now = self.game.now();
        let has_own_use = now.plain_use().is_some() || now.can_climb_up();
        match self.slot_to_combine() {
            _ if now.can_strike() && !has_own_use => Action::Strike,
            Some(slot)
                if !has_own_use || self.hud.bindings.prefers_gamepad && self.slot == Some(slot) =>
            {
                Action::Combine(slot)
            }
            _ if !has_own_use && now.use_for_ahead().is_some() => Action::Use,
            _ => Action::Apply,
        }
    }

    /// From the bottom left of the view upwards.
    fn offers(&self) -> Vec<Offer> {
        let (now, registry) = (self.game.now(), &self.pack.registry);
        if self.game.state().is_looking() || self.shows_parchment() || !self.game.is_ready() {
            return Vec::new();
        }
        let verb = |it: &ItemUse, usual: &str| {
            registry.text(it.verb.as_deref().unwrap_or(usual)).to_owned()
        };
        let mut found = Vec::new();
        match now.plain_use() {
            Some(plain) => found.push((Action::Apply, verb(plain, "UI_USE"))),
            None if now.can_climb_up() => {
                found.push((Action::Apply, registry.text("UI_CLIMB_UP").into()))
            }
            None => {}
        }
        if let Some(slot) = self.slot_to_combine()
            && let (Some((recipe, _)), Some(other)) =
                (now.recipe(slot), &self.game.party().slots[slot])
        {
            found.push((
                Action::Combine(slot),
                format!("{}: {}", verb(recipe, "KEY_COMBINE"), registry.text(&other.id)),
            ));
        }
        let ahead = now.use_for_ahead().filter(|_| !now.has_answer_ahead());
        found.extend(ahead.map(|(it, _)| (Action::Use, verb(it, "UI_USE"))));
        if now.can_strike() {
            found.push((Action::Strike, registry.text("KEY_STRIKE").into()));
        }
        found.extend(
            self.has_unread_message().then(|| (Action::Look, registry.text("UI_READ_ON").into())),
        );
        let offer = |(row, (action, words)): (i32, (Action, String))| {
            let label = self.labelled(action, words);
            let width = (self.pack.art.font().width(&label) + 6).min(VIEWPORT.width - 4);
            Offer {
                action,
                label,
                area: Rect::new(2, self.layout().clear.bottom() - row * ROW, width, ROW - 1),
            }
        };
        (1..).zip(found).map(offer).collect()
    }

    /// With the key that does it, if one does.
    fn labelled(&self, action: Action, words: String) -> String {
        let control = match action {
            Action::Use => Control::Use,
            Action::Look => Control::Look,
            _ if action == self.action_to_apply() => Control::Apply,
            _ if self.hud.bindings.prefers_gamepad => return words,
            Action::Combine(_) => Control::Combine,
            _ => Control::Strike,
        };
        format!("{}  {words}", self.hud.bindings.fill_in(&format!("{{{control}}}")))
    }

    pub(super) fn offer_at(&self, x: i32, y: i32) -> Option<Action> {
        self.offers().into_iter().find(|offer| offer.area.contains(x, y)).map(|offer| offer.action)
    }

    /// What a right click does on the hand, or on a slot that combines with it.
    pub(super) fn use_at(&self, x: i32, y: i32) -> Option<Action> {
        let part = self.part_at(x, y).map(|(part, _)| part);
        let slot = match part {
            Some(HudPart::Slot(index)) => Some(self.hud.page * SLOTS_A_PAGE + index),
            _ => self.inventory_slot_at(x, y),
        };
        let applies = part == Some(HudPart::Hand) && self.game.now().plain_use().is_some();
        let combines = slot.filter(|&slot| self.game.now().recipe(slot).is_some());
        combines.map(Action::Combine).or(applies.then_some(Action::Apply))
    }

    /// Also marks the slots that combine with the hand, and names the effects that are at work.
    pub(super) fn draw_offers(&self, canvas: &mut Canvas<'_>) {
        for Offer { label, area, .. } in self.offers() {
            canvas.fill(area, ink::VEIL);
            if self.pointer.is_some_and(|(x, y)| area.contains(x, y)) {
                canvas.fill(area, ink::GLOW);
            }
            canvas.centred_text(&label, area, ink::GOLD);
        }
        for index in (0..SLOTS_A_PAGE)
            .filter(|it| self.game.now().recipe(self.hud.page * SLOTS_A_PAGE + it).is_some())
        {
            let area = self.layout().slot(index);
            canvas.text("+", area.right() - 8, area.top, ink::GOLD);
        }
        let at_work = Boon::ALL.iter().filter(|&&boon| self.game.now().has_boon(boon));
        for (row, &boon) in (0..)
            .zip(at_work.filter(|_| !self.game.state().is_looking() && !self.shows_parchment()))
        {
            let name = self.pack.registry.text(boon_text_id(boon));
            let width = (canvas.font().width(name) + 6).min(VIEWPORT.width / 2);
            let area = Rect::new(
                self.layout().clear.right() - 2 - width,
                self.layout().clear.top + 2 + row * ROW,
                width,
                ROW - 1,
            );
            canvas.fill(area, ink::VEIL);
            canvas.centred_text(name, area, ink::PLAIN);
        }
    }
}
