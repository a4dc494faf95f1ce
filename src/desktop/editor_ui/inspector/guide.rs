//! How to make a first dungeon.

use crate::desktop::editor_ui::theme;
use egui::{Grid, Ui};

const STEPS: [(&str, &str); 5] = [
    ("Dig", "Drag out rooms with Room. Join them with Pencil and Floor."),
    ("Lock a door", "Choose Locked door and click a passage. Then click a spot for its key."),
    ("Go down", "Put Stairs down. Open the new level's tab, and dig on from the stairs there."),
    ("Furnish", "Choose from Items and Decor. Put a Lever on a wall, and then click a door."),
    ("Play", "Press F5 to walk in, and Escape to come back."),
];

const MOUSE: [(&str, &str); 5] = [
    ("Wheel", "Zoom"),
    ("Right drag", "Scroll the map"),
    ("Right click", "Put the camera there"),
    ("Arrows", "Walk the camera"),
    ("Escape", "Back to Select"),
];

pub fn show(ui: &mut Ui) {
    theme::card(ui, |ui| {
        for (number, (title, text)) in (1..).zip(STEPS) {
            ui.label(theme::heading(format!("{number}. {title}")));
            ui.add_space(-3.0);
            ui.label(text);
        }
    });
    theme::card(ui, |ui| {
        Grid::new("mouse").min_row_height(0.0).spacing([16.0, 3.0]).show(ui, |ui| {
            for (input, effect) in MOUSE {
                ui.label(theme::heading(input));
                ui.label(effect);
                ui.end_row();
            }
        });
    });
}
