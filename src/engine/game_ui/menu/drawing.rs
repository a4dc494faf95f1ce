//! Sizes a menu for its words, and draws it.

use super::{Choice, Menu, ROW_HEIGHT, preview};
use crate::engine::art::Font;
use crate::engine::game_ui::{GameUi, Mode, StoredSave};
use crate::engine::pixels::Rect;
use crate::engine::render::{Canvas, SCREEN, ink};
use crate::engine::world::Registry;

/// Round a row's words, and between its name and its detail.
const MARGIN: i32 = 13;
const GAP: i32 = 10;

impl GameUi {
    /// Widens the menu for long words and, if the screen is too narrow, gives each row more lines.
    /// Also looks into the save that is selected.
    pub(in crate::engine::game_ui) fn fit_menu(&mut self) {
        let (Mode::Menu(menu), font) = (&self.mode, self.pack.art.font()) else { return };
        let words: Vec<_> = menu.choices.iter().map(|choice| self.words(choice)).collect();
        let beside =
            |detail: &Option<String>| detail.as_ref().map_or(0, |it| detail_width(font, it) + GAP);
        let widths = words.iter().map(|(name, detail)| font.width(name) + beside(detail));
        let widest = widths
            .chain([font.width(self.menu_title(menu)) - menu.preview_width()])
            .max()
            .unwrap_or(0);
        let room = SCREEN.width - menu.preview_width();
        let least = if menu.is_main() || menu.save().is_some() { 130 } else { 210 };
        let width = (widest + 2 * MARGIN).clamp(least, room);
        let is_known =
            |save: &&StoredSave| menu.preview.as_ref().is_some_and(|it| it.id == save.id);
        let preview = menu.save().filter(|save| !is_known(save)).map(|save| self.preview_of(save));
        let lines = words
            .iter()
            .map(|(name, detail)| font.wrap(name, width - 2 * MARGIN - beside(detail), 4).len());
        let row_height = ROW_HEIGHT + (lines.max().unwrap_or(1) as i32 - 1) * Font::PITCH;
        if let Mode::Menu(menu) = &mut self.mode {
            (menu.width, menu.row_height) = (width, row_height);
            menu.preview = preview.or(menu.preview.take());
            menu.move_by(0);
        }
    }

    pub(in crate::engine::game_ui) fn draw_menu(&self, canvas: &mut Canvas<'_>, menu: &Menu) {
        let area = menu.area();
        canvas.fill_all(ink::VEIL);
        canvas.panel("panel", area);
        canvas.centred_text(
            self.menu_title(menu),
            Rect { height: ROW_HEIGHT, ..area.grown(-8) },
            ink::GOLD,
        );
        if let Some(preview) = &menu.preview {
            preview.draw(canvas, area.right() - 11 - preview::SIZE[0], area.top + 13 + ROW_HEIGHT);
        }
        for (index, choice, row) in menu.rows() {
            let is_selected = index == menu.selected;
            if is_selected {
                canvas.fill(row, ink::GLOW);
            }
            let ink = if is_selected { ink::GOLD } else { ink::PLAIN };
            let ((name, detail), mut room) =
                (self.words(choice), Rect { left: row.left + 4, width: row.width - 8, ..row });
            if let Some(detail) = &detail {
                let width = detail_width(canvas.font(), detail);
                canvas.centred_text(detail, Rect { left: room.right() - width, width, ..row }, ink);
                room.width -= width + GAP;
            }
            let lines = canvas.font().wrap(&name, room.width, 4);
            let block = room.centred(room.width, lines.len() as i32 * Font::PITCH + 1);
            for (index, line) in (0..).zip(&lines) {
                let left = if detail.is_some() {
                    room.left
                } else {
                    room.centred(canvas.font().width(line), 0).left
                };
                canvas.text(line, left, block.top + index * Font::PITCH, ink);
            }
        }
    }

    fn menu_title(&self, menu: &Menu) -> &str {
        let name = Some(&*self.pack.dungeon.name).filter(|it| menu.is_main() && !it.is_empty());
        self.pack.registry.text(name.unwrap_or(menu.title))
    }

    /// A choice's name, and what stands to the right of it.
    fn words(&self, choice: &Choice) -> (String, Option<String>) {
        let registry = &self.pack.registry;
        let text = |id| registry.text(id).to_owned();
        let id = match choice {
            Choice::Resume => "UI_RESUME",
            Choice::Stay => "UI_STAY",
            Choice::Open(name, _) => name,
            Choice::NewGame => "UI_NEW_GAME",
            Choice::Continue(_) => "UI_CONTINUE",
            Choice::Save => "UI_SAVE",
            Choice::ListSaves => "UI_LOAD",
            Choice::ListOptions => "UI_OPTIONS",
            Choice::ListDungeons => "UI_DUNGEONS",
            Choice::Quit => "UI_QUIT",
            Choice::Play(dungeon) => return (dungeon.title.clone(), dungeon.author.clone()),
            Choice::Language => return (text("UI_LANGUAGE"), Some(text("UI_LANGUAGE_NAME"))),
            Choice::Back => "UI_BACK",
            Choice::ListSound => "UI_SOUND",
            Choice::Volume(name, volume) => {
                return (
                    text(name),
                    Some(format!("{}%", volume(&mut self.settings.options.clone()))),
                );
            }
            Choice::Toggle(name, option) => {
                let is_on = *option(&mut self.settings.options.clone());
                return (text(name), Some(text(if is_on { "UI_ON" } else { "UI_OFF" })));
            }
            Choice::Load(file) => {
                let (id, count) = match file.age.as_secs() / 60 {
                    minutes @ ..120 => ("UI_MINUTES_AGO", minutes),
                    minutes @ ..2880 => ("UI_HOURS_AGO", minutes / 60),
                    minutes => ("UI_DAYS_AGO", minutes / 1440),
                };
                return (
                    save_title(file, registry),
                    Some(registry.text_about(id, &count.to_string())),
                );
            }
        };
        (text(id), None)
    }
}

fn detail_width(font: &Font, detail: &str) -> i32 {
    font.width(detail).min(SCREEN.width * 2 / 5)
}

fn save_title(save: &StoredSave, registry: &Registry) -> String {
    let numbered = |id, number: &str| registry.text_about(id, number.trim_start_matches('0'));
    match save.name.split_once('-') {
        Some(("auto", number)) => numbered("UI_AUTOSAVE", number),
        Some(("save", number)) => numbered("UI_SAVE_NUMBER", number),
        _ if save.name == "quick" => registry.text("KEY_QUICK_SAVE").into(),
        _ => save.name.clone(),
    }
}
