//! Turns the pages of a scroll, of the ending, of speech, and of a message that is too long for its place.

use super::GameUi;
use crate::engine::controls::Control;
use crate::engine::render::{Matter, PagedText};

#[derive(Default)]
pub struct Paging {
    text: Option<PagedText>,
    /// Once a long message has been read, `look` is for the hand again.
    is_read: bool,
}

impl GameUi {
    /// Another text starts at its first page.
    pub(super) fn follow_text(&mut self) {
        let text = PagedText::of(&self.game, &self.hud.bindings, self.pack.art.font());
        if text != self.paging.text {
            (self.paging, self.hud.text_page) = (Paging { text, is_read: false }, 0);
        }
    }

    pub(super) fn has_long_message(&self) -> bool {
        self.paging.text.as_ref().is_some_and(|text| text.matter == Matter::Message)
    }

    pub(super) fn has_unread_message(&self) -> bool {
        self.has_long_message() && !self.paging.is_read
    }

    pub(super) fn shows_parchment(&self) -> bool {
        self.paging.text.is_some() && (!self.has_long_message() || self.hud.text_page > 0)
    }

    /// False if there is no such page.
    pub(super) fn turn_text_page(&mut self, by: isize) -> bool {
        let count = self.paging.text.as_ref().map_or(0, PagedText::page_count);
        let page = self.hud.text_page.checked_add_signed(by).filter(|&page| page < count);
        page.inspect(|&page| self.hud.text_page = page).is_some()
    }

    /// Returns whether the control was for the text, and so is not for the game.
    pub(super) fn page_by(&mut self, control: Control) -> bool {
        if !self.shows_parchment() {
            return control == Control::Look && self.has_unread_message() && self.turn_text_page(1);
        }
        match control {
            Control::NextSlot | Control::PreviousSlot => {
                return self.turn_text_page(if control == Control::NextSlot { 1 } else { -1 });
            }
            Control::Use | Control::Look if self.turn_text_page(1) => return true,
            _ => {}
        }
        if self.paging.text.as_ref().is_some_and(|text| text.matter == Matter::Speech) {
            self.game.dismiss_speech();
            return matches!(control, Control::Use | Control::Look | Control::Menu);
        }
        // Any other control puts a message away, and these do no more than that.
        if self.has_long_message() {
            (self.hud.text_page, self.paging.is_read) = (0, true);
        }
        self.has_long_message() && matches!(control, Control::Use | Control::Look | Control::Menu)
    }
}
