//! Everything that a menu, a button or a key can do.

use super::dialogs::Dialog;
use super::folder_picker::FolderPicker;
use super::job::Job;
use super::opening::Next;
use super::tools::Tool;
use super::{Editor, Opening, PendingClick, Request, inspector_tab::Tab};
use crate::authoring::edit::{Area, blank_dungeon};
use crate::engine::grid::Pose;
use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorCommand {
    New,
    NewFromBuiltIn,
    Open,
    Save,
    SaveAs,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    Deselect,
    Search,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    Guide,
    LevelAbove,
    LevelBelow,
    AddLevel,
    RaiseLevel,
    LowerLevel,
    RemoveLevel,
    LevelSettings,
    Play,
    PlayFromStart,
    Forward,
    Back,
    TurnLeft,
    TurnRight,
    Use(Tool),
}

use EditorCommand::*;

/// Each menu, with its actions in groups.
pub const MENUS: [(&str, &[&[EditorCommand]]); 5] = [
    ("File", &[&[New, NewFromBuiltIn, Open], &[Save, SaveAs], &[Quit]]),
    ("Edit", &[&[Undo, Redo], &[Cut, Copy, Paste, Delete], &[SelectAll, Deselect, Search]]),
    ("View", &[&[ZoomIn, ZoomOut, ZoomToFit], &[Guide]]),
    (
        "Levels",
        &[
            &[LevelAbove, LevelBelow],
            &[AddLevel, RaiseLevel, LowerLevel, RemoveLevel],
            &[LevelSettings],
        ],
    ),
    ("Play", &[&[Play, PlayFromStart], &[Forward, Back, TurnLeft, TurnRight]]),
];

impl EditorCommand {
    pub fn manual(self) -> (&'static str, Option<KeyboardShortcut>) {
        let with = |modifiers, key| Some(KeyboardShortcut::new(modifiers, key));
        let (plain, command) =
            (|key| with(Modifiers::NONE, key), |key| with(Modifiers::COMMAND, key));
        let shifted = Modifiers::COMMAND | Modifiers::SHIFT;
        match self {
            New => ("New dungeon", command(Key::N)),
            NewFromBuiltIn => ("New from the built-in dungeon", None),
            Open => ("Open a pack…", command(Key::O)),
            Save => ("Save", command(Key::S)),
            SaveAs => ("Save into another pack…", with(shifted, Key::S)),
            Quit => ("Quit", command(Key::Q)),
            Undo => ("Undo", command(Key::Z)),
            Redo => ("Redo", command(Key::Y)),
            Cut => ("Cut", command(Key::X)),
            Copy => ("Copy", command(Key::C)),
            Paste => ("Paste", command(Key::V)),
            Delete => ("Remove the things in the selection", plain(Key::Delete)),
            SelectAll => ("Select all", command(Key::A)),
            Deselect => ("Select nothing", plain(Key::Escape)),
            Search => ("Search the palette", command(Key::F)),
            ZoomIn => ("Zoom in", plain(Key::Plus)),
            ZoomOut => ("Zoom out", plain(Key::Minus)),
            ZoomToFit => ("Show the whole level", plain(Key::Home)),
            Guide => ("Guide", plain(Key::F1)),
            LevelAbove => ("Go to the level above", plain(Key::PageUp)),
            LevelBelow => ("Go to the level below", plain(Key::PageDown)),
            AddLevel => ("Add a level below", None),
            RaiseLevel => ("Move this level up", None),
            LowerLevel => ("Move this level down", None),
            RemoveLevel => ("Remove this level", None),
            LevelSettings => ("Name, size and light…", plain(Key::F2)),
            Play => ("Play from the camera", plain(Key::F5)),
            PlayFromStart => ("Play from the start", plain(Key::F6)),
            Forward => ("Camera forward", plain(Key::ArrowUp)),
            Back => ("Camera back", plain(Key::ArrowDown)),
            TurnLeft => ("Turn the camera left", plain(Key::ArrowLeft)),
            TurnRight => ("Turn the camera right", plain(Key::ArrowRight)),
            Use(tool) => (tool.manual().name, plain(tool.manual().key)),
        }
    }

    fn of_key(key: Key, held: Modifiers) -> Option<Self> {
        let listed = MENUS.iter().flat_map(|(_, groups)| groups.iter().copied().flatten()).copied();
        let is_bound = |action: &Self| {
            action
                .manual()
                .1
                .is_some_and(|it| it.logical_key == key && held.matches_exact(it.modifiers))
        };
        listed.chain(Tool::ALL.map(Use)).find(is_bound).or(match key {
            Key::Z if held.command && held.shift => Some(Redo),
            // With Ctrl, these size the whole interface.
            Key::Equals | Key::Plus if !held.command => Some(ZoomIn),
            Key::Backspace => Some(Delete),
            _ => None,
        })
    }
}

impl Editor {
    pub(super) fn follow_shortcuts(&mut self, context: &Context) {
        if self.dialog.is_some() || context.any_popup_open() {
            return;
        }
        // Escape has already taken the keyboard from a field, and is meant to do no more.
        let is_typing = context.text_edit_focused()
            || self.focus.is_some() && context.input(|input| input.key_pressed(Key::Escape));
        for event in context.input(|input| input.events.clone()) {
            let Event::Key { key, modifiers, pressed: true, .. } = event else { continue };
            match EditorCommand::of_key(key, modifiers) {
                Some(Deselect) if self.map.is_dragging() => self.cancel_drag(),
                Some(action @ (LevelAbove | LevelBelow)) if self.map.is_wiring() => {
                    self.act(action)
                }
                _ if self.map.is_dragging() || self.map.is_panning() => {}
                Some(action @ (Save | SaveAs | Quit | Play | PlayFromStart)) => self.act(action),
                Some(action) if !is_typing && self.can(action) => self.act(action),
                _ => {}
            }
        }
    }

    pub(super) fn can(&self, action: EditorCommand) -> bool {
        let (level, count) = (self.camera.level, self.document.dungeon().levels.len());
        match action {
            Undo => self.document.can_undo(),
            Redo => self.document.can_redo(),
            Cut | Copy | Delete => self.selection.is_some(),
            Paste => self.clipboard.is_some(),
            LevelAbove | RaiseLevel => level > 0,
            LevelBelow | LowerLevel => level + 1 < count,
            RemoveLevel => count > 1,
            _ => true,
        }
    }

    pub(super) fn act(&mut self, action: EditorCommand) {
        self.document.end_step();
        self.notice = None;
        let (level, mods) = (self.camera.level, self.file.mods.clone());
        match action {
            New => self.leave(Next::Open(Opening {
                folder: None,
                mods,
                dungeon: Some(blank_dungeon()),
            })),
            NewFromBuiltIn => self.leave(Next::Open(Opening::default())),
            Open => self.dialog = Some(Dialog::Open(FolderPicker::new(""))),
            Save => self.save(Next::Stay),
            SaveAs => self.dialog = Some(Dialog::save_as(Next::Stay)),
            Quit => self.close(),
            Undo | Redo => {
                let touched =
                    if action == Undo { self.document.undo() } else { self.document.redo() };
                self.pending_click = None;
                self.show_level(touched.unwrap_or(level));
            }
            Cut | Copy | Delete => self.act_on_selection(action),
            Paste => self.pending_click = Some(PendingClick::Paste),
            SelectAll => {
                self.choose_tool(Tool::Select);
                self.select(Area::of_level(self.level()));
            }
            Deselect if self.pending_click.is_some() => self.pending_click = None,
            Deselect => (self.selection, self.tool) = (None, Tool::Select),
            Search => self.palette.wants_focus = true,
            ZoomIn => self.map.viewport.zoom(1, None),
            ZoomOut => self.map.viewport.zoom(-1, None),
            ZoomToFit => self.map.viewport.fit(self.document.level(level)),
            Guide => self.inspector.tab = Tab::Guide,
            LevelSettings => self.inspector.tab = Tab::Level,
            LevelAbove => self.show_level(level.saturating_sub(1)),
            LevelBelow => self.show_level(level + 1),
            AddLevel | RaiseLevel | LowerLevel | RemoveLevel => self.act_on_level(action),
            Play => self.play(self.camera),
            PlayFromStart => self.play(self.document.dungeon().start),
            Forward | Back => self.step_camera(action == Forward),
            TurnLeft => self.camera.facing = self.camera.facing.turned(-1),
            TurnRight => self.camera.facing = self.camera.facing.turned(1),
            Use(tool) => self.choose_tool(tool),
        }
        self.document.end_step();
    }

    fn act_on_selection(&mut self, action: EditorCommand) {
        let (Some(area), level) = (self.selection, self.camera.level) else { return };
        if action == Delete {
            return self.document.clear(level, area.cells());
        }
        self.clipboard = Some(self.document.copy(level, area));
        self.say("Copied. Paste, and then click where it goes.");
        if action == Cut {
            self.document.bury(level, area.cells().collect());
        }
    }

    fn act_on_level(&mut self, action: EditorCommand) {
        let level = self.camera.level;
        let (outcome, shown) = match action {
            AddLevel => (self.document.add_level(level + 1), level + 1),
            RaiseLevel => (self.document.swap_levels(level - 1), level - 1),
            LowerLevel => (self.document.swap_levels(level), level + 1),
            _ => (self.document.remove_level(level), level),
        };
        if self.report(outcome) {
            (self.selection, self.pending_click) = (None, None);
            self.show_level(shown);
            if action == RemoveLevel {
                self.say("Removed the level, and whatever led to it. Undo brings them back.");
            }
        }
    }

    fn step_camera(&mut self, is_forward: bool) {
        let way = if is_forward { self.camera.facing } else { self.camera.facing.opposite() };
        let (level, cell) = (self.level(), self.camera.cell.towards(way));
        if !level.is_rock(cell) || level.is_rock(self.camera.cell) && level.contains(cell) {
            self.camera.cell = cell;
            self.map.viewport.keep_in_view(cell);
        }
    }

    fn play(&mut self, pose: Pose) {
        let dungeon = self.document.dungeon();
        let can_stand = dungeon.check_standing(pose.place());
        if self.report(can_stand.map_err(|_| "The party cannot start inside a wall.")) {
            self.update_side_file();
            let pack = self.pack();
            self.starting = Job::start(move || {
                let game = pack.game_at(pose).map_err(anyhow::Error::msg)?;
                Ok((pack, game))
            });
        }
    }

    pub(super) fn follow_starting(&mut self, context: &Context) {
        match self.starting.poll(context) {
            Some(Ok(trial)) => _ = self.request.get_or_insert(Request::Play(trial.into())),
            Some(Err(fault)) => self.warn(format!("{fault:#}")),
            None => {}
        }
    }
}
