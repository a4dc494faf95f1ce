//! Runs the editor in a window, and lends that window to the game.

use super::egui_input::EguiInput;
use super::game_loop::{self, Exit, Host};
use super::sdl_context::{PackChanged, SdlContext};
use crate::authoring::loading;
use crate::desktop::editor_ui::{Editor, Request, apply_theme};
use crate::desktop::storage::FileStorage;
use crate::engine::diagnostic::Report;
use crate::engine::game::Game;
use crate::engine::game_ui::{GameUi, GameUiSetup};

use crate::engine::pack::{Loaded, Pack, file_names};
use anyhow::{Error, Result};
use egui::{CursorIcon, OutputCommand, RawInput, ViewportId};
use egui_sdl2::canvas::Painter;
use sdl2::event::Event;
use sdl2::mouse::{Cursor, SystemCursor};
use sdl2::render::WindowCanvas;
use sdl2::video::FullscreenType;
use std::time::{Duration, Instant};

const LARGEST: [u32; 2] = [1600, 1000];
const SMALLEST: [u32; 2] = [900, 560];
/// Where presenting does not wait for the display, frames are this far apart at least.
const FRAME: Duration = Duration::from_millis(7);

struct Window {
    desktop: SdlContext,
    canvas: WindowCanvas,
    egui: egui::Context,
    input: EguiInput,
    painter: Painter,
    opened: Instant,
    /// SDL shows a cursor only while it is kept.
    cursor: (CursorIcon, Option<Cursor>),
}

/// Opens the editor's window until the user quits. `note` prints to the terminal.
pub fn edit(editor: &mut Editor, note: &dyn Fn(&str)) -> Result<()> {
    let desktop = SdlContext::new()?;
    let room = desktop.room();
    let size = [0, 1].map(|axis| (room[axis] * 19 / 20).min(LARGEST[axis]));
    let mut canvas = desktop.open(&editor.title(), size, &editor.pack().art)?;
    canvas.window_mut().set_minimum_size(SMALLEST[0].min(size[0]), SMALLEST[1].min(size[1]))?;
    let mut window = Window {
        egui: egui::Context::default(),
        input: EguiInput::new(desktop.video.clipboard()),
        painter: Painter::new(&canvas),
        opened: Instant::now(),
        cursor: (CursorIcon::Default, None),
        desktop,
        canvas,
    };
    apply_theme(&window.egui);
    let outcome = window.run(editor, note);
    window.painter.destroy();
    outcome
}

impl Window {
    fn run(&mut self, editor: &mut Editor, note: &dyn Fn(&str)) -> Result<()> {
        let (mut watched, mut _watcher) = (Vec::new(), None);
        self.take_input();
        loop {
            if watched != editor.folders() {
                watched = editor.folders();
                let warn = |fault: &Error| {
                    note(&format!("warning: changes to the pack will not show: {fault:#}"))
                };
                _watcher = self.desktop.watch(&watched).inspect_err(warn).ok();
            }
            let frame_start = Instant::now();
            let repaint_delay = self.draw(editor)?;
            match editor.take_request() {
                Some(Request::Quit) => return Ok(()),
                Some(Request::Play(trial)) => {
                    self.play(editor, *trial, note)?;
                    // Closing the speakers has taken a frame's time already.
                    self.wait_for_events(editor, Duration::ZERO);
                }
                None => {
                    std::thread::sleep(FRAME.saturating_sub(frame_start.elapsed()));
                    self.wait_for_events(editor, repaint_delay);
                }
            }
        }
    }

    /// Returns how soon egui wants another frame.
    fn draw(&mut self, editor: &mut Editor) -> Result<Duration> {
        let mut output = self.egui.clone().run_ui(self.frame_input(), |ui| editor.show(ui));
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.input.copy(text);
            }
        }
        self.show_cursor(output.platform_output.cursor_icon);
        let title = editor.title().replace('\0', "");
        if self.canvas.window().title() != title {
            self.canvas.window_mut().set_title(&title)?;
        }
        self.canvas.set_draw_color((0, 0, 0));
        self.canvas.clear();
        let (density, textures) = (output.pixels_per_point, &mut output.textures_delta);
        let meshes = self.egui.tessellate(output.shapes, density);
        let painted =
            self.painter.paint_and_update_textures(&mut self.canvas, density, textures, meshes);
        painted.map_err(Error::msg)?;
        self.canvas.present();
        Ok(output
            .viewport_output
            .get(&ViewportId::ROOT)
            .map_or(Duration::MAX, |it| it.repaint_delay))
    }

    fn frame_input(&mut self) -> RawInput {
        let (width, height) = self.canvas.window().size();
        let size = egui::vec2(width as f32, height as f32) / self.egui.zoom_factor();
        let mut input = RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size)),
            max_texture_side: self.painter.max_texture_side(),
            time: Some(self.opened.elapsed().as_secs_f64()),
            events: std::mem::take(&mut self.input.events),
            focused: self.input.is_focused,
            ..RawInput::default()
        };
        // On a HiDPI display the window's units are larger than pixels.
        let density = self.canvas.window().drawable_size().0.max(1) as f32 / width.max(1) as f32;
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(density);
        input
    }

    fn show_cursor(&mut self, icon: CursorIcon) {
        use CursorIcon::*;
        if icon != self.cursor.0 {
            let cursor = Cursor::from_system(match icon {
                Text => SystemCursor::IBeam,
                PointingHand | Grab | Grabbing => SystemCursor::Hand,
                Move | AllScroll => SystemCursor::SizeAll,
                Crosshair => SystemCursor::Crosshair,
                ResizeHorizontal | ResizeEast | ResizeWest | ResizeColumn => SystemCursor::SizeWE,
                ResizeVertical | ResizeNorth | ResizeSouth | ResizeRow => SystemCursor::SizeNS,
                _ => SystemCursor::Arrow,
            });
            self.cursor = (icon, cursor.ok().inspect(Cursor::set));
        }
    }

    /// Sleeps until something happens or egui wants another frame.
    fn wait_for_events(&mut self, editor: &mut Editor, repaint_delay: Duration) {
        let mut next = match u32::try_from(repaint_delay.as_millis()) {
            Ok(0) => self.desktop.events.poll_event(),
            Ok(delay) => self.desktop.events.wait_event_timeout(delay),
            Err(_) => Some(self.desktop.events.wait_event()),
        };
        while let Some(event) = next {
            // egui takes a frame's events as one, which would put keys before earlier clicks.
            let ends_frame = matches!(event, Event::MouseButtonUp { .. } | Event::KeyUp { .. });
            if matches!(event, Event::Quit { .. }) {
                editor.close();
            } else if event.as_user_event_type::<PackChanged>().is_some() {
                editor.files_changed();
            } else {
                self.input.add(&event, self.egui.zoom_factor());
            }
            next = if ends_frame { None } else { self.desktop.events.poll_event() };
        }
    }

    /// Starts listening to the keyboard, at first or after the game has had it.
    fn take_input(&mut self) {
        self.desktop.video.text_input().start();
        self.input.forget_keys();
    }

    /// The game has a copy of the dungeon, so nothing that happens in it reaches the document.
    fn play(
        &mut self,
        editor: &mut Editor,
        (pack, game): (Pack, Game),
        note: &dyn Fn(&str),
    ) -> Result<()> {
        let storage = FileStorage::of_user(None);
        let setup =
            GameUiSetup { settings: storage.settings().0, is_trial: true, is_frozen: false };
        let mut game_ui = GameUi::new(pack, game, Box::new(storage), setup);
        game_ui.notify("UI_TRIAL", "");
        let folders = editor.folders();
        let reload = |previous: &Pack| {
            let Loaded { pack, report, dungeon_source } = loading::reload(&folders, previous)?;
            let mut elsewhere = Report::default();
            let errors = report.errors().filter(|error| !error.file.ends_with(file_names::DUNGEON));
            errors.for_each(|error| elsewhere.push(error.clone()));
            Ok(Loaded {
                pack: Pack { dungeon: previous.dungeon.clone(), ..pack },
                report: elsewhere,
                dungeon_source,
            })
        };
        self.canvas.window_mut().set_title("Playing - Flagstone editor")?;
        let exit = game_loop::run(
            &mut self.desktop,
            &mut self.canvas,
            &mut game_ui,
            &Host { reload: &reload, note },
        )?;
        if game_ui.settings.options.full_screen {
            self.canvas.window_mut().set_fullscreen(FullscreenType::Off).map_err(Error::msg)?;
        }
        // Freeing a large dungeon would cost a frame.
        let GameUi { pack, game, .. } = game_ui;
        std::thread::spawn(move || drop((pack, game)));
        self.take_input();
        editor.files_changed();
        if exit == Exit::WindowClosed {
            editor.close();
        }
        Ok(())
    }
}
