//! The top-down map: the level's tiles, the marks over them, and the pointer's work on them.

mod arrows;
mod gestures;
mod label;
mod marks;
mod placing;
mod pointer;
mod tiles;
mod viewport;
mod way;

use super::Editor;
use crate::authoring::edit::Aim;
use crate::engine::render::MapLayers;
use egui::{Sense, Ui, WidgetInfo, WidgetType};

pub struct MapPanel {
    pub viewport: viewport::Viewport,
    pub hover: Option<Aim>,
    layers: MapLayers,
    shows_links: bool,
    shows_way: bool,
    shows_grid: bool,
    tiles: tiles::Tiles,
    arrows: arrows::Arrows,
    drag: Option<gestures::Drag>,
    pan: Option<pointer::Pan>,
}

impl Default for MapPanel {
    fn default() -> Self {
        Self {
            viewport: viewport::Viewport::default(),
            hover: None,
            layers: MapLayers::ALL,
            shows_links: true,
            shows_way: true,
            shows_grid: true,
            tiles: tiles::Tiles::default(),
            arrows: arrows::Arrows::default(),
            drag: None,
            pan: None,
        }
    }
}

impl MapPanel {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub fn is_panning(&self) -> bool {
        self.pan.is_some()
    }

    pub fn is_wiring(&self) -> bool {
        self.drag.as_ref().is_some_and(gestures::Drag::is_wire)
    }

    /// From right to left.
    pub fn layer_boxes(&mut self, ui: &mut Ui) {
        ui.checkbox(&mut self.shows_grid, "Grid");
        ui.checkbox(&mut self.shows_way, "Way");
        ui.checkbox(&mut self.shows_links, "Links");
        ui.checkbox(&mut self.layers.objects, "Objects");
        ui.checkbox(&mut self.layers.overlays, "Fixtures");
        ui.checkbox(&mut self.layers.ground, "Terrain");
    }
}

impl Editor {
    pub(super) fn map_panel(&mut self, ui: &mut Ui) {
        let (area, response) =
            ui.allocate_exact_size(ui.available_size().floor(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, "Map"));
        if area.width() < 1.0 || area.height() < 1.0 {
            return;
        }
        let level = self.camera.level;
        self.map.viewport.prepare(area, level, self.document.level(level));
        let shared = |it: &Self| (it.camera, it.selection, it.pending_click, it.notice.clone());
        let before = shared(self);
        self.follow_pointer(ui);
        let level = self.document.level(self.camera.level);
        let is_gliding = self.map.viewport.settle(level, ui.input(|input| input.stable_dt));
        // The other panels show these too, and have been drawn already.
        if is_gliding || before != shared(self) {
            ui.ctx().request_repaint();
        }
        let painter = ui.painter_at(area);
        self.draw_tiles(&painter);
        self.draw_marks(ui, &painter);
    }
}
