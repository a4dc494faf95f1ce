//! The level editor's panels, in egui. It knows no SDL.

mod actions;
mod bars;
mod catalogue;
mod dialogs;
mod filing;
mod folder_picker;
mod following;
mod inspector;
mod inspector_tab;
mod job;
mod library;
mod map;
mod opening;
mod palette;
mod preview;
mod problems;
mod saving;
mod solving;
mod storage;
#[cfg(test)]
mod tests;
mod theme;
mod tools;

pub use opening::Opening;
pub use theme::apply as apply_theme;

use crate::authoring::edit::{Area, Brush, Clip, Document, EditResult, Trigger, first_open_cell};
use crate::engine::diagnostic::Severity;
use crate::engine::game::Game;
use crate::engine::grid::{Place, Pose};
use crate::engine::pack::Pack;
use crate::engine::world::{Level, Terrain};
use egui::{CentralPanel, Panel, Ui};
use rustc_hash::FxHashMap;
use tools::Tool;

/// What the editor wants of its window.
pub enum Request {
    Play(Box<(Pack, Game)>),
    Quit,
}

pub struct Editor {
    document: Document,
    file: storage::DungeonFile,
    side_file: storage::SideFile,
    saving: Option<saving::Saving>,
    look: Option<following::Look>,
    library: library::Library,
    problems: problems::Problems,
    solving: solving::Solving,
    /// A game to play, which on a large dungeon takes a while to set up.
    starting: job::Job<(Pack, Game)>,
    /// The preview's. Its level is the one being edited.
    camera: Pose,
    /// Where it last stood on the other levels.
    parked_cameras: FxHashMap<usize, Pose>,
    tool: Tool,
    brush: Brush,
    selection: Option<Area>,
    clipboard: Option<Clip>,
    /// What the next click on the map completes.
    pending_click: Option<PendingClick>,
    map: map::MapPanel,
    palette: palette::Palette,
    preview: preview::Preview,
    inspector: inspector::Inspector,
    dialog: Option<dialogs::Dialog>,
    /// Shows until the next click on the map or the next action. None is good news.
    notice: Option<(Option<Severity>, String)>,
    /// The widget that had the keyboard in the last frame.
    focus: Option<egui::Id>,
    request: Option<Request>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum PendingClick {
    Paste,
    Wire(Trigger),
    /// Adds to the route of the creature with this home and index.
    Route(crate::engine::grid::Place, usize),
}

impl Editor {
    fn new(
        document: Document,
        file: storage::DungeonFile,
        side_file: storage::SideFile,
        library: library::Library,
    ) -> Self {
        let mut editor = Self {
            camera: document.dungeon().start,
            inspector: inspector::Inspector::new(file.is_new()),
            document,
            file,
            side_file,
            saving: None,
            look: None,
            library,
            problems: problems::Problems::default(),
            solving: solving::Solving::default(),
            starting: job::Job::default(),
            parked_cameras: FxHashMap::default(),
            tool: Tool::Select,
            brush: Brush::Terrain(Terrain::Floor),
            selection: None,
            clipboard: None,
            pending_click: None,
            map: map::MapPanel::default(),
            palette: palette::Palette::default(),
            preview: preview::Preview::default(),
            dialog: None,
            notice: None,
            focus: None,
            request: None,
        };
        editor.show_level(editor.camera.level);
        editor
    }

    /// Draws one frame and acts on its input.
    pub fn show(&mut self, ui: &mut Ui) {
        let revision = self.document.revision();
        self.follow_shortcuts(ui.ctx());
        if let Err(fault) = self.library.poll(ui.ctx()) {
            self.warn(format!("{fault:#}"));
        }
        let bar = theme::bar_frame();
        Panel::top("menus").frame(bar).show(ui, |ui| self.menu_bar(ui));
        Panel::bottom("status").frame(bar).show(ui, |ui| self.status_bar(ui));
        let side = |panel: Panel, width| panel.resizable(false).exact_size(width);
        side(Panel::left("palette"), palette::WIDTH).show(ui, |ui| self.palette_panel(ui));
        side(Panel::right("inspector"), preview::WIDTH + 18.0).show(ui, |ui| {
            self.preview_panel(ui);
            self.inspector_panel(ui);
        });
        Panel::top("tools").show(ui, |ui| self.tool_bar(ui));
        self.problems_panel(ui);
        CentralPanel::no_frame().show(ui, |ui| self.map_panel(ui));
        self.show_dialog(ui.ctx());
        self.end_step_if_idle(ui.ctx());
        self.follow_saving(ui.ctx());
        self.follow_look(ui.ctx());
        self.follow_opening(ui.ctx());
        self.follow_starting(ui.ctx());
        self.keep_unsaved_work(ui.ctx());
        if self.document.revision() != revision {
            // The panels that came before the change are out of date.
            ui.ctx().request_repaint();
        }
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// A drag, or the typing in one field, is one step of the history.
    fn end_step_if_idle(&mut self, context: &egui::Context) {
        let focus = context.memory(|memory| memory.focused());
        let has_moved_on = std::mem::replace(&mut self.focus, focus) != focus;
        let is_typing = context.text_edit_focused() && !has_moved_on;
        if !is_typing && !self.map.is_dragging() && !context.input(|it| it.pointer.any_down()) {
            self.document.end_step();
        }
    }

    fn level(&self) -> &Level {
        self.document.level(self.camera.level)
    }

    fn level_title(&self, index: usize) -> String {
        match self.library.registry.text(&self.document.level(index).name) {
            "" => format!("Level {index}"),
            name => format!("{index}: {name}"),
        }
    }

    /// Turns to a level, or to the last if there is no such level, with the camera on its floor.
    fn show_level(&mut self, index: usize) {
        let index = index.min(self.document.dungeon().levels.len() - 1);
        let (level, start) = (self.document.level(index), self.document.dungeon().start);
        let grid = Area::of_level(level);
        let fits = |area: &Area| {
            grid.grown().contains(area.north_west) && grid.grown().contains(area.south_east)
        };
        self.selection = self.selection.filter(|area| index == self.camera.level && fits(area));
        self.parked_cameras.insert(self.camera.level, self.camera);
        self.camera =
            self.parked_cameras.remove(&index).unwrap_or(Pose { level: index, ..self.camera });
        if level.is_rock(self.camera.cell) {
            let cell =
                Some(start.cell).filter(|&cell| start.level == index && !level.is_rock(cell));
            let cell = cell.or_else(|| first_open_cell(level));
            self.camera.cell = cell.unwrap_or(grid.nearest(self.camera.cell));
        }
    }

    /// Selects a cell and brings it into view.
    fn go_to(&mut self, place: Place) {
        self.show_level(place.level);
        // Even one that is off the map, since what is there can be removed only from the inspector.
        self.select(Area::of_cell(place.cell));
        self.map.viewport.glide_to(
            self.camera.level,
            self.document.level(self.camera.level),
            place.cell,
        );
    }

    fn select(&mut self, area: Area) {
        self.selection = Some(area);
        self.inspector.tab = inspector_tab::Tab::Cell;
    }

    fn say(&mut self, text: impl Into<String>) {
        self.notice = Some((None, text.into()));
    }

    /// Tells of a refusal. Returns whether the command was done.
    fn report(&mut self, outcome: EditResult) -> bool {
        if let Err(refusal) = outcome {
            self.notice = Some((Some(Severity::Warning), refusal.into()));
        }
        outcome.is_ok()
    }
}
