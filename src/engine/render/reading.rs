//! Texts that are read on parchment, a page at a time: a scroll, the ending, speech or a long message.

use super::canvas::{Canvas, ink};
use super::ending;
use super::hud_layout::HudLayout;
use super::lens::VIEWPORT;
use crate::engine::art::Font;
use crate::engine::controls::Bindings;
use crate::engine::game::Game;
use crate::engine::pixels::Rect;
use crate::engine::world::Registry;

const MESSAGE: Rect = HudLayout::CLASSIC.message;
const MARGIN: i32 = 13;
const SPEECH_LINES: usize = 3;
const SPEECH_WIDTH: i32 = VIEWPORT.width - 2 * MARGIN;
const WIDTH: i32 = VIEWPORT.width - 2 * (2 + MARGIN) - 10;
const LINES: usize = ((VIEWPORT.height - 2 * (2 + MARGIN)) / Font::PITCH) as usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Matter {
    Scroll,
    Ending,
    /// An ending that has a picture, which covers the screen.
    Finale,
    /// It shows at the foot of the view, below the speaker. An empty line starts a new page.
    Speech,
    /// Its first page is what fits above the view, so parchment shows from the second.
    Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PagedText {
    pub matter: Matter,
    lines: Vec<String>,
}

impl PagedText {
    /// What there is to read now, besides a message that fits above the view.
    pub fn of(game: &Game, bindings: &Bindings, font: &Font) -> Option<Self> {
        let registry = game.registry();
        let read = game.party().hand.as_ref().filter(|_| game.state().is_looking());
        let (matter, text) = match (read.and_then(|item| registry.writing(item)), game.ending()) {
            _ if game.now().open_chest().is_some() => return None,
            (Some(text), _) => (Matter::Scroll, text.into()),
            (_, Some(text)) if game.outcome().is_some_and(|it| it.picture.is_some()) => {
                let lines = font.lines(&bindings.fill_in(text), ending::WIDTH);
                return Some(Self { matter: Matter::Finale, lines });
            }
            (_, Some(text)) => {
                (Matter::Ending, format!("{text}\n\n{}", registry.text("UI_THE_END")))
            }
            _ if game.speaker().is_some() => {
                return Some(Self::speech(&bindings.fill_in(game.message()?), font));
            }
            _ => (Matter::Message, game.message()?.into()),
        };
        let (text, room) = (bindings.fill_in(&text), (MESSAGE.height / Font::PITCH) as usize);
        let fits =
            matter == Matter::Message && font.wrap(&text, MESSAGE.width, room + 1).len() <= room;
        (!fits).then(|| Self { matter, lines: font.lines(&text, WIDTH) })
    }

    fn speech(text: &str, font: &Font) -> Self {
        let mut lines = Vec::new();
        for page in text.split("\n\n").map(str::trim).filter(|page| !page.is_empty()) {
            lines.extend(font.lines(page, SPEECH_WIDTH));
            lines.resize(lines.len().next_multiple_of(SPEECH_LINES), String::new());
        }
        lines.resize(lines.len().max(SPEECH_LINES), String::new());
        Self { matter: Matter::Speech, lines }
    }

    /// The last line of each of several pages is for its number.
    fn sheets(&self) -> std::slice::Chunks<'_, String> {
        self.lines.chunks(match self.matter {
            Matter::Speech => SPEECH_LINES,
            Matter::Finale => ending::LINES,
            _ if self.lines.len() > LINES => LINES - 1,
            _ => LINES,
        })
    }

    pub fn page_count(&self) -> usize {
        self.sheets().len() + usize::from(self.matter == Matter::Message)
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        game: &Game,
        page: usize,
        bindings: &Bindings,
    ) {
        let (registry, layout) = (game.registry(), HudLayout::of(canvas.shape));
        let page = page.min(self.page_count() - 1);
        let Some(sheet) = page.checked_sub(usize::from(self.matter == Matter::Message)) else {
            return;
        };
        let (lines, count) = (self.sheets().nth(sheet).unwrap_or_default(), self.sheets().len());
        if self.matter == Matter::Finale {
            let foot = match sheet + 1 < count {
                true => page_number(sheet, count, bindings, registry),
                false => registry.text("UI_THE_END").into(),
            };
            return ending::draw(canvas, game, lines, &foot);
        }
        let widest = lines.iter().map(|line| canvas.font().width(line)).max().unwrap_or(0);
        let (width, rows) = match self.matter {
            Matter::Speech if count > 1 => (SPEECH_WIDTH, SPEECH_LINES + 1),
            Matter::Speech => {
                (widest.max(40), lines.iter().filter(|it| !it.is_empty()).count().max(1))
            }
            _ if count > 1 => (WIDTH, LINES),
            _ => (widest.max(40), lines.len()),
        };
        let (mut area, mut margin) =
            (layout.stage().centred(width, rows as i32 * Font::PITCH), MARGIN);
        if self.matter == Matter::Speech {
            margin = 9;
            area.top = layout.stage().bottom() - area.height - margin;
        }
        if self.matter == Matter::Ending && layout.view == VIEWPORT {
            canvas.fill(VIEWPORT, ink::VEIL);
        }
        canvas.panel("parchment", area.grown(margin));
        let row = |index: usize| Rect {
            top: area.top + index as i32 * Font::PITCH,
            height: Font::HEIGHT,
            ..area
        };
        for (index, line) in lines.iter().enumerate() {
            canvas.centred_text(line, row(index), ink::ON_PARCHMENT);
        }
        if count > 1 {
            canvas.centred_text(
                &page_number(sheet, count, bindings, registry),
                row(rows - 1).moved(0, margin - 10),
                ink::FAINT_ON_PARCHMENT,
            );
        }
    }
}

/// For the foot of a page, which counts from 0.
pub fn page_number(page: usize, count: usize, bindings: &Bindings, registry: &Registry) -> String {
    let number = format!("{}/{count}", page + 1);
    if page + 1 < count {
        bindings.fill_in(&registry.text_about("UI_PAGE", &number))
    } else {
        number
    }
}
