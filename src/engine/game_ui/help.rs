//! The list of controls, in as many pages as its language needs.

use super::{GameUi, Mode};
use crate::engine::art::Font;
use crate::engine::controls::{Control, is_on_gamepad};
use crate::engine::keyword::Keyword;
use crate::engine::pixels::{Rect, Rgba};
use crate::engine::render::{Canvas, SCREEN, ink, page_number};

const INSIDE: Rect = Rect::new(11, 9, 298, 170);
const ROWS: i32 = INSIDE.height / Font::PITCH;
const COLUMN_WIDTH: i32 = INSIDE.width / 2 + 4;
const KEYS_WIDTH: i32 = 48;

pub fn text_id(control: Control) -> String {
    format!("KEY_{}", control.word().to_uppercase().replace('-', "_"))
}

struct HelpLine {
    page: usize,
    left: i32,
    row: i32,
    text: String,
    ink: Rgba,
}

impl GameUi {
    fn keys_for_help(&self, control: Control) -> String {
        let bindings = &self.hud.bindings;
        let labels = |control| {
            let is_listed = |key: &&str| {
                is_on_gamepad(key) == bindings.prefers_gamepad && !key.starts_with("Keypad")
            };
            let keys = bindings.keys(control).into_iter().filter(is_listed);
            keys.map(|key| bindings.label(key.trim_start_matches("Pad "))).collect::<Vec<_>>()
        };
        match (control, labels(control), labels(Control::Slot8)) {
            (Control::Slot1, first, last) if !first.is_empty() && !last.is_empty() => {
                format!("{}-{}", first[0], last[0])
            }
            (_, keys, _) if self.pack.art.font().width(&keys.join(", ")) > KEYS_WIDTH => {
                keys[0].into()
            }
            (_, keys, _) => keys.join(", "),
        }
    }

    /// The controls in two columns, and then the mouse across both.
    fn help_lines(&self) -> Vec<HelpLine> {
        let (font, registry) = (self.pack.art.font(), &self.pack.registry);
        let (mut lines, mut column, mut row) = (Vec::new(), 0, 0);
        for &control in Control::ALL.iter().filter(|it| it.slot().is_none_or(|slot| slot == 0)) {
            let keys = self.keys_for_help(control);
            if keys.is_empty() {
                continue;
            }
            let keys = font.wrap(&keys, KEYS_WIDTH, ROWS as usize);
            let words = font.wrap(
                registry.text(&text_id(control)),
                INSIDE.width / 2 - KEYS_WIDTH - 5,
                ROWS as usize,
            );
            let height = keys.len().max(words.len()) as i32;
            if row + height > ROWS {
                (column, row) = (column + 1, 0);
            }
            let (page, middle) =
                (column / 2, INSIDE.left + (column % 2) as i32 * COLUMN_WIDTH + KEYS_WIDTH);
            let key = |(row, text): (i32, String)| HelpLine {
                page,
                left: middle - font.width(&text),
                row,
                text,
                ink: ink::GOLD,
            };
            let word =
                |(row, text)| HelpLine { page, left: middle + 5, row, text, ink: ink::PLAIN };
            lines.extend((row..).zip(keys).map(key).chain((row..).zip(words).map(word)));
            row += height;
        }
        let first = (column / 2) as i32 * ROWS + if column % 2 == 0 { row + 1 } else { ROWS };
        let paragraphs = ["UI_MOUSE_HELP", "UI_ITEM_HELP"]
            .map(|id| self.hud.bindings.fill_in(registry.text(id)));
        for (at, text) in (first..).zip(font.lines(&paragraphs.join("\n\n"), INSIDE.width)) {
            lines.push(HelpLine {
                page: (at / ROWS) as usize,
                left: INSIDE.left,
                row: at % ROWS,
                text,
                ink: ink::PLAIN,
            });
        }
        lines
    }

    /// Going on from the last page closes it.
    pub(super) fn turn_help_page(&mut self, by: isize) {
        let Mode::Help(page) = self.mode else { return };
        let page = page.saturating_add_signed(by);
        let exists = self.help_lines().iter().any(|line| line.page == page);
        self.switch_to(if exists { Mode::Help(page) } else { Mode::Walk });
    }

    pub(super) fn draw_help(&self, canvas: &mut Canvas<'_>, page: usize) {
        canvas.fill_all(ink::VEIL);
        canvas.panel("panel", SCREEN.grown(-2));
        let lines = self.help_lines();
        for line in lines.iter().filter(|line| line.page == page) {
            canvas.text(&line.text, line.left, INSIDE.top + line.row * Font::PITCH, line.ink);
        }
        let count = lines.last().map_or(1, |line| line.page + 1);
        let foot = Rect { top: INSIDE.bottom() + 1, height: Font::HEIGHT, ..INSIDE };
        canvas.centred_text(
            &page_number(page, count, &self.hud.bindings, &self.pack.registry),
            foot,
            ink::FAINT,
        );
    }
}
