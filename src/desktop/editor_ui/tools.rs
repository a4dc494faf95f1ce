//! The tools, and how they go with brushes.

use super::Editor;
use crate::authoring::edit::Brush;
use crate::engine::world::Terrain;
use egui::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Select,
    Pencil,
    Rectangle,
    Room,
    Fill,
    Erase,
    Pick,
    Wire,
    Camera,
}

pub struct Manual {
    pub name: &'static str,
    pub icon: &'static str,
    pub key: Key,
    pub tip: &'static str,
}

impl Tool {
    pub const ALL: [Self; 9] = [
        Self::Select,
        Self::Pencil,
        Self::Rectangle,
        Self::Room,
        Self::Fill,
        Self::Erase,
        Self::Pick,
        Self::Wire,
        Self::Camera,
    ];

    pub fn manual(self) -> Manual {
        let (name, icon, key) = match self {
            Self::Select => ("Select", "⬉", Key::V),
            Self::Pencil => ("Pencil", "✏", Key::P),
            Self::Rectangle => ("Rectangle", "⬛", Key::R),
            Self::Room => ("Room", "⛶", Key::O),
            Self::Fill => ("Fill", "💧", Key::F),
            Self::Erase => ("Erase", "🗑", Key::E),
            Self::Pick => ("Pick", "💉", Key::I),
            Self::Wire => ("Wire", "⚡", Key::W),
            Self::Camera => ("Camera", "👁", Key::C),
        };
        let tip = match self {
            Self::Select => {
                "Click to inspect. Drag a thing to move it, or drag out an area to move or copy."
            }
            Self::Pencil => "Click or drag to put down what is chosen in the palette.",
            Self::Rectangle => "Drag to cover a rectangle with what is chosen in the palette.",
            Self::Room => "Drag to dig a room with walls round it.",
            Self::Fill => "Click to cover all joined cells of one terrain, as far as the doors.",
            Self::Erase => {
                "Click a thing to remove it. Start on bare ground to turn cells back into rock."
            }
            Self::Pick => "Click something to paint with more of it.",
            Self::Wire => {
                "Drag from a lock, lever or plate to what it works, or from a teleporter to its end."
            }
            Self::Camera => "Click to put the preview's camera there, and drag to turn it.",
        };
        Manual { name, icon, key, tip }
    }

    pub fn uses_brush(self) -> bool {
        matches!(self, Self::Pencil | Self::Rectangle | Self::Fill)
    }
}

impl Editor {
    pub(super) fn choose_tool(&mut self, tool: Tool) {
        if matches!(tool, Tool::Rectangle | Tool::Fill) && !self.brush.spreads() {
            self.brush = Brush::Terrain(Terrain::Floor);
        }
        (self.tool, self.pending_click) = (tool, None);
    }

    pub(super) fn choose_brush(&mut self, brush: Brush) {
        if !(self.tool.uses_brush() && brush.spreads()) {
            self.tool = Tool::Pencil;
        }
        (self.brush, self.pending_click, self.notice) = (brush, None, None);
    }
}
