//! The journal of all that has been read and said, newest first.

use super::{GameUi, Mode};
use crate::engine::art::Font;
use crate::engine::pixels::{Rect, Rgba};
use crate::engine::render::{Canvas, SCREEN, ink, page_number};

const SHEET: Rect = Rect::new(24, 2, 272, 196);
const INSIDE: Rect = Rect::new(38, 26, 244, 150);
const ROWS: usize = (INSIDE.height / Font::PITCH) as usize;

pub struct Journal {
    /// Each line has its ink.
    pages: Vec<Vec<(String, Rgba)>>,
    page: usize,
}

impl GameUi {
    pub(super) fn open_journal(&mut self) {
        let (registry, font, levels) =
            (&self.pack.registry, self.pack.art.font(), &self.game.dungeon().levels);
        let (mut lines, mut last_heading) = (Vec::new(), None);
        for entry in self.game.journal().iter().rev() {
            let names =
                [levels.get(entry.level).map(|level| &*level.name), entry.source.as_deref()];
            let names =
                names.into_iter().flatten().filter(|it| !it.is_empty()).map(|it| registry.text(it));
            let heading = Vec::from_iter(names).join(": ");
            let words = self.hud.bindings.fill_in(registry.text(&entry.text));
            let words =
                font.lines(&Vec::from_iter(words.split_whitespace()).join(" "), INSIDE.width);
            // An entry that fits on a page is not split.
            if lines.len() % ROWS + words.len() + 1 > ROWS && words.len() < ROWS {
                lines.resize(lines.len().next_multiple_of(ROWS), Default::default());
            }
            if last_heading.replace(heading.clone()).as_ref() != Some(&heading)
                || lines.len() % ROWS == 0
            {
                lines.extend(
                    font.wrap(&heading, INSIDE.width, 1)
                        .into_iter()
                        .map(|it| (it, ink::FAINT_ON_PARCHMENT)),
                );
            }
            lines.extend(words.into_iter().map(|it| (it, ink::ON_PARCHMENT)));
            lines.extend((lines.len() % ROWS > 0).then(Default::default));
        }
        if lines.is_empty() {
            let words = font.lines(registry.text("UI_JOURNAL_EMPTY"), INSIDE.width);
            lines.extend(words.into_iter().map(|it| (it, ink::ON_PARCHMENT)));
        }
        let pages = lines.chunks(ROWS).map(<[_]>::to_vec).collect();
        self.switch_to(Mode::Journal(Journal { pages, page: 0 }));
    }

    /// Going on from the last page closes it.
    pub(super) fn turn_journal_page(&mut self, by: isize) {
        let Mode::Journal(journal) = &mut self.mode else { return };
        journal.page = journal.page.saturating_add_signed(by);
        if journal.page >= journal.pages.len() {
            self.switch_to(Mode::Walk);
        }
    }

    pub(super) fn draw_journal(&self, canvas: &mut Canvas<'_>, Journal { pages, page }: &Journal) {
        let registry = &self.pack.registry;
        canvas.fill_all(ink::VEIL);
        canvas.panel("parchment", SHEET);
        let row = |top| Rect { top, height: Font::HEIGHT, ..SCREEN };
        canvas.centred_text(registry.text("KEY_JOURNAL"), row(SHEET.top + 10), ink::ON_PARCHMENT);
        for (index, (line, ink)) in (0..).zip(&pages[*page]) {
            canvas.text(line, INSIDE.left, INSIDE.top + index * Font::PITCH, *ink);
        }
        let number = page_number(*page, pages.len(), &self.hud.bindings, registry);
        canvas.centred_text(&number, row(INSIDE.bottom() + 2), ink::FAINT_ON_PARCHMENT);
    }
}
