//! The panel that shows and changes the selected cell, or the level.

mod card;
mod cell;
mod devices;
mod features;
mod form;
mod guide;
mod items;
mod level;

use super::Editor;
use super::inspector_tab::Tab;
use crate::authoring::edit::Margins;
use egui::{Button, ScrollArea, Ui};

pub struct Inspector {
    pub tab: Tab,
    /// A resizing that has not been applied yet.
    margins: Margins,
}

impl Inspector {
    pub fn new(shows_guide: bool) -> Self {
        Self { tab: if shows_guide { Tab::Guide } else { Tab::Cell }, margins: Margins::default() }
    }
}

impl Editor {
    pub(super) fn inspector_panel(&mut self, ui: &mut Ui) {
        ui.columns_const(|columns: &mut [Ui; 3]| {
            for (ui, tab) in columns.iter_mut().zip([Tab::Cell, Tab::Level, Tab::Guide]) {
                let button = Button::new(format!("{tab:?}")).selected(tab == self.inspector.tab);
                if ui.add_sized([ui.available_width(), 24.0], button).clicked() {
                    self.inspector.tab = tab;
                }
            }
        });
        // Each cell has its own fields, so that typing never runs on into another's.
        let (tab, cell) = (self.inspector.tab, self.selection.map(|area| area.north_west));
        let subject = (tab as u8, self.camera.level, cell.filter(|_| tab == Tab::Cell));
        ui.push_id(subject, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| match tab {
                Tab::Cell => self.selection_tab(ui),
                Tab::Level => self.level_tab(ui),
                Tab::Guide => guide::show(ui),
            });
        });
    }
}
