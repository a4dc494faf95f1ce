//! The menus, the tools, the levels' tabs and the status line.

use super::actions::{EditorCommand, MENUS};
use super::tools::Tool;
use super::{Editor, PendingClick, catalogue, theme};
use crate::authoring::edit::{Brush, Thing};
use egui::{Align, Button, Label, Layout, MenuBar, ScrollArea, Ui, WidgetInfo, WidgetType};

fn shortcut_of(ui: &Ui, action: EditorCommand) -> String {
    action.manual().1.map(|keys| ui.ctx().format_shortcut(&keys)).unwrap_or_default()
}

impl Editor {
    /// Its tooltip names the action and its key.
    pub(super) fn action_button(&mut self, ui: &mut Ui, button: Button<'_>, action: EditorCommand) {
        let (name, can) = (action.manual().0, self.can(action));
        let response = ui.add_enabled(can, button);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, can, name));
        if response
            .on_hover_text(format!("{name}   {}", shortcut_of(ui, action)).trim_end())
            .clicked()
        {
            self.act(action);
        }
    }

    pub(super) fn menu_bar(&mut self, ui: &mut Ui) {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            for (title, groups) in MENUS {
                ui.menu_button(title, |ui| self.menu(ui, groups));
            }
            ui.separator();
            self.action_button(ui, Button::new("⟲ Undo"), EditorCommand::Undo);
            self.action_button(ui, Button::new("⟳ Redo"), EditorCommand::Redo);
            self.action_button(ui, Button::new("💾 Save"), EditorCommand::Save);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                match (self.is_unsaved(), self.file.is_new()) {
                    (true, _) => ui.label(theme::heading("Unsaved changes")),
                    (false, true) => ui.weak("Not saved yet"),
                    (false, false) => ui.weak("Saved"),
                };
                if let Some(folder) = &self.file.folder {
                    ui.add(Label::new(folder.display().to_string()).truncate());
                }
            });
        });
    }

    fn menu(&mut self, ui: &mut Ui, groups: &[&[EditorCommand]]) {
        for (index, &group) in groups.iter().enumerate() {
            if index > 0 {
                ui.separator();
            }
            for &action in group {
                let button = Button::new(action.manual().0).shortcut_text(shortcut_of(ui, action));
                if ui.add_enabled(self.can(action), button).clicked() {
                    self.act(action);
                }
            }
        }
    }

    pub(super) fn tool_bar(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        // In a narrow window the names give way, and the tooltips have them.
        let has_room = ui.available_width() > 640.0;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding = [6.0, 6.0].into();
            for tool in Tool::ALL {
                let (manual, is_chosen) = (tool.manual(), tool == self.tool);
                let text = if has_room {
                    format!("{} {}", manual.icon, manual.name)
                } else {
                    manual.icon.into()
                };
                let response = ui.add(Button::selectable(is_chosen, text));
                response.widget_info(|| {
                    WidgetInfo::selected(WidgetType::Button, true, is_chosen, manual.name)
                });
                let tip = format!("{}   {}\n{}", manual.name, manual.key.name(), manual.tip);
                if response.on_hover_text(tip).clicked() {
                    self.act(EditorCommand::Use(tool));
                }
            }
        });
        ui.separator();
        ui.horizontal(|ui| {
            let buttons_width = if has_room { 190.0 } else { 70.0 };
            let tabs = ScrollArea::horizontal().max_width(ui.available_width() - buttons_width);
            tabs.show(ui, |ui| self.level_tabs(ui));
            self.action_button(ui, Button::new("+ Level"), EditorCommand::AddLevel);
            if !has_room {
                return;
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for (text, action) in [
                    ("Fit", EditorCommand::ZoomToFit),
                    ("➕", EditorCommand::ZoomIn),
                    ("➖", EditorCommand::ZoomOut),
                ] {
                    self.action_button(ui, Button::new(text), action);
                }
            });
        });
        ui.add_space(2.0);
    }

    fn level_tabs(&mut self, ui: &mut Ui) {
        let shown = self.camera.level;
        let was_shown =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), shown));
        for index in 0..self.document.dungeon().levels.len() {
            let tab = ui.add(Button::selectable(index == shown, self.level_title(index)));
            if index == shown && shown != was_shown {
                tab.scroll_to_me(None);
            }
            if tab.clicked() {
                self.show_level(index);
            }
            if tab.double_clicked() {
                self.act(EditorCommand::LevelSettings);
            }
        }
    }

    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.map.layer_boxes(ui);
                ui.separator();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(self.hint()).truncate());
                });
            });
        });
    }

    /// What a click on the map would do.
    pub(super) fn hint(&self) -> String {
        match (self.pending_click, self.tool) {
            (Some(PendingClick::Paste), _) => "Click where the copy goes. Escape cancels.".into(),
            (Some(PendingClick::Route(..)), _) => {
                "Click each cell of its round in turn. Escape or a click on the creature ends it."
                    .into()
            }
            (Some(PendingClick::Wire(_)), _) => {
                "Now click the target, on this level or another. Escape cancels.".into()
            }
            (None, Tool::Pencil) => {
                format!(
                    "{}: {}",
                    catalogue::name(&self.brush, &self.library),
                    catalogue::tip(&self.brush)
                )
            }
            (None, tool) => tool.manual().tip.into(),
        }
    }

    /// The cell and the spot under the pointer, and what is there.
    pub(super) fn pointer_readout(&self) -> Option<String> {
        let (aim, dungeon) = (self.map.hover?, self.document.dungeon());
        let brush = Thing::at(dungeon, aim).and_then(|thing| thing.brush(dungeon));
        let brush = brush.unwrap_or(Brush::Terrain(self.level().terrain(aim.cell())));
        Some(format!(
            "{}  {}   {}",
            aim.cell(),
            aim.spot().corner,
            catalogue::name(&brush, &self.library)
        ))
    }
}
