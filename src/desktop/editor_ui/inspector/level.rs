//! The settings of the level and of the whole dungeon.

use super::form;
use crate::authoring::edit::{LevelSettings, Margins};
use crate::desktop::editor_ui::Editor;
use crate::desktop::editor_ui::actions::EditorCommand;
use crate::desktop::editor_ui::theme::{self, caption};
use crate::engine::grid::Facing;
use crate::engine::keyword::Keyword;
use crate::engine::limits;
use crate::engine::world::HexColour;
use egui::{Button, Slider, Ui};

const DUSK: HexColour = HexColour([0x80, 0x90, 0xd0]);

impl Editor {
    pub(super) fn level_tab(&mut self, ui: &mut Ui) {
        theme::card(ui, |ui| self.look_fields(ui));
        theme::card(ui, |ui| self.size_fields(ui));
        theme::card(ui, |ui| {
            ui.label(theme::heading("The whole dungeon"));
            let mut name = self.document.dungeon().name.clone();
            let field = form::text(ui, "Title", &mut name, false);
            if field.on_hover_text("Saved games are filed under this").changed() {
                self.document.set_name(&name);
            }
            let mut are_active = self.document.dungeon().active_items;
            form::flag(
                ui,
                &mut are_active,
                "Active items",
                "Flasks fill, boots speed the party, and ropes climb",
            );
            self.document.set_active_items(are_active);
            let start = self.document.dungeon().start;
            let button = form::row(ui, "Start", |ui| ui.button(format!("➡ {start}")));
            if button.on_hover_text("Go there. Move it with Start, in the palette.").clicked() {
                self.go_to(start.place());
            }
        });
    }

    fn look_fields(&mut self, ui: &mut Ui) {
        let (mut look, library) = (LevelSettings::of(self.level()), &self.library);
        ui.label(theme::heading(format!("Level {}", self.camera.level)));
        form::text(ui, "Name", &mut look.name, false);
        form::row(ui, "Walls", |ui| {
            let list = form::menu(ui, caption(&look.walls)).show_ui(ui, |ui| {
                for name in library.art.wall_set_names() {
                    let picture = library.art.wall_set(name).map(|set| set.wall.first());
                    if form::pictured(ui, library, picture, &caption(name), *look.walls == *name) {
                        look.walls = name.into();
                    }
                }
            });
            list.response
        });
        let light =
            form::row(ui, "Light", |ui| ui.add(Slider::new(&mut look.light, 0..=100).suffix("%")));
        light.on_hover_text("Below 100%, torches matter");
        let mut is_coloured = look.ambient.is_some();
        let HexColour(mut hue) = look.ambient.unwrap_or(DUSK);
        let ambient = form::row(ui, "Ambient", |ui| {
            let response = ui.checkbox(&mut is_coloured, "Coloured light");
            if is_coloured {
                ui.color_edit_button_srgb(&mut hue);
            }
            response
        });
        ambient.on_hover_text("Lights make soft pools, with this hue between them");
        look.ambient = is_coloured.then_some(HexColour(hue));
        if look != LevelSettings::of(self.level()) {
            self.document.set_level_settings(self.camera.level, look);
        }
        ui.horizontal(|ui| {
            self.action_button(ui, Button::new("⏶ Move up"), EditorCommand::RaiseLevel);
            self.action_button(ui, Button::new("⏷ Move down"), EditorCommand::LowerLevel);
            self.action_button(ui, Button::new("🗑 Remove"), EditorCommand::RemoveLevel);
        });
    }

    fn size_fields(&mut self, ui: &mut Ui) {
        let (width, height) = (self.level().width() as i32, self.level().height() as i32);
        let (margins, most) = (&mut self.inspector.margins, limits::LEVEL_SIDE as i32);
        ui.label(theme::heading(format!("Size: {width} × {height}")));
        let [north, east, south, west] = *margins;
        let mut size = [width + west + east, height + north + south];
        form::number(ui, "Width", &mut size[0], 1..=most, "");
        form::number(ui, "Height", &mut size[1], 1..=most, "");
        *margins = [north, size[0] - width - west, size[1] - height - north, west];
        ui.collapsing("Add or crop on each side", |ui| {
            for (margin, side) in margins.iter_mut().zip(Facing::ALL) {
                form::number(ui, &caption(side.word()), margin, -most..=most, " cells");
            }
        });
        let margins = *margins;
        if ui.add_enabled(margins != Margins::default(), Button::new("Resize")).clicked() {
            let outcome = self.document.resize_level(self.camera.level, margins);
            if self.report(outcome) {
                (self.inspector.margins, self.selection, self.pending_click) =
                    (Margins::default(), None, None);
                self.camera.cell = self.camera.cell.moved(margins[3], margins[0]);
                self.show_level(self.camera.level);
                self.act(EditorCommand::ZoomToFit);
            }
        }
    }
}
