//! A field for a folder's path, over a list of the folders near it.

use crate::engine::pack::file_names::DUNGEON;
use egui::text::{CCursor, CCursorRange};
use egui::{Button, Frame, ScrollArea, TextEdit, Ui};
use std::path::{Path, PathBuf};

pub struct FolderPicker {
    typed: String,
    /// The folder that was last listed, and the names of those in it.
    listing: Option<(PathBuf, Vec<String>)>,
    /// So that typing replaces the suggestion.
    selects_all: bool,
}

impl FolderPicker {
    pub fn new(suggestion: &str) -> Self {
        Self { typed: suggestion.into(), listing: None, selects_all: true }
    }

    pub fn folder(&self) -> Option<PathBuf> {
        let typed = self.typed.trim();
        let at_home =
            typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        at_home.or_else(|| (!typed.is_empty()).then(|| typed.into()))
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let label = ui.label("Folder");
        let mut field = TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY).show(ui);
        let response = field.response.response.labelled_by(label.id);
        if !ui.is_sizing_pass() && std::mem::take(&mut self.selects_all) {
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(self.typed.chars().count()));
            field.state.cursor.set_char_range(Some(all));
            field.state.store(ui.ctx(), response.id);
            response.request_focus();
        }
        let full = std::path::absolute(self.folder().unwrap_or(".".into())).unwrap_or_default();
        let listed = full.ancestors().find(|it| it.is_dir()).unwrap_or(Path::new("."));
        self.listing.take_if(|(folder, _)| folder != listed);
        let (_, names) = self.listing.get_or_insert_with(|| (listed.into(), folders_in(listed)));
        let parent = listed.parent().map(|parent| ("⬆ Up".to_owned(), parent.to_owned()));
        let rows = usize::from(parent.is_some()) + names.len();
        let entries = parent
            .into_iter()
            .chain(names.iter().map(|name| (format!("🗀 {name}"), listed.join(name))));
        Frame::new().fill(super::theme::DEEP).inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let list = ScrollArea::vertical()
                .auto_shrink(false)
                .max_height(190.0)
                .min_scrolled_height(190.0);
            list.show_rows(ui, ui.spacing().interact_size.y, rows, |ui, shown| {
                for (text, path) in entries.skip(shown.start).take(shown.len()) {
                    let note = if path.join(DUNGEON).exists() { "has a dungeon" } else { "" };
                    let row = Button::selectable(false, text).shortcut_text(note).truncate();
                    if ui.add(row.min_size([ui.available_width(), 0.0].into())).clicked() {
                        self.typed = path.join("").display().to_string();
                    }
                }
            });
        });
        ui.weak(format!(
            "{}{}",
            full.display(),
            if full.is_dir() { "" } else { " (does not exist yet)" }
        ));
    }
}

fn folders_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let names =
        entries.filter(|it| it.path().is_dir()).filter_map(|it| it.file_name().into_string().ok());
    let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
    names.sort_by_key(|name| name.to_lowercase());
    names
}
