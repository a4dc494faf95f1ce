//! Runs the editor in a window, and lends that window to the game.

use super::desktop::{Desktop, PackChanged};
use super::game_loop::{self, Exit, Host};
use crate::diagnostic::Report;
use crate::editor_ui::{Editor, Request, apply_theme};
use crate::grid::Pose;
use crate::pack::{self, Loaded, Pack};
use crate::shell::{Settings, Setup, Shell};
use anyhow::{Error, Result};
use egui_sdl2::EguiCanvas;
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::render::WindowCanvas;
use sdl2::video::FullscreenType;
use std::time::{Duration, Instant};

const LARGEST: [u32; 2] = [1600, 1000];
const SMALLEST: [u32; 2] = [900, 560];
/// Where presenting does not wait for the display, frames are this far apart at least.
const FRAME: Duration = Duration::from_millis(7);

struct Window {
    desktop: Desktop,
    canvas: WindowCanvas,
    egui: EguiCanvas,
}

/// Opens the editor's window until the user quits. `note` prints to the terminal.
pub fn edit(editor: &mut Editor, note: &dyn Fn(&str)) -> Result<()> {
    let desktop = Desktop::new()?;
    let room = desktop.room();
    let size = [0, 1].map(|axis| (room[axis] * 19 / 20).min(LARGEST[axis]));
    let mut canvas = desktop.open(&editor.title(), size, &editor.pack().art)?;
    canvas.window_mut().set_minimum_size(SMALLEST[0].min(size[0]), SMALLEST[1].min(size[1]))?;
    let mut window = Window { egui: EguiCanvas::new(&canvas), desktop, canvas };
    apply_theme(&window.egui.ctx);
    let outcome = window.run(editor, note);
    window.egui.destroy();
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
            self.draw(editor)?;
            match editor.take_request() {
                Some(Request::Quit) => return Ok(()),
                Some(Request::Play(pack, pose)) => self.play(editor, pack, pose, note)?,
                None => {
                    std::thread::sleep(FRAME.saturating_sub(frame_start.elapsed()));
                    self.wait_for_events(editor);
                }
            }
        }
    }

    fn draw(&mut self, editor: &mut Editor) -> Result<()> {
        self.egui.run_ui(|ui| editor.show(ui));
        let title = editor.title().replace('\0', "");
        if self.canvas.window().title() != title {
            self.canvas.window_mut().set_title(&title)?;
        }
        self.canvas.set_draw_color((0, 0, 0));
        self.canvas.clear();
        self.egui.paint(&mut self.canvas);
        self.canvas.present();
        Ok(())
    }

    /// Sleeps until something happens or egui wants another frame.
    fn wait_for_events(&mut self, editor: &mut Editor) {
        let mut next = match u32::try_from(self.egui.repaint_delay().as_millis()) {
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
                self.forward(event);
            }
            next = if ends_frame { None } else { self.desktop.events.poll_event() };
        }
    }

    /// On a HiDPI display SDL gives the pointer in units larger than the pixels that egui expects.
    fn forward(&mut self, mut event: Event) {
        if let Event::MouseMotion { x, y, .. }
        | Event::MouseButtonDown { x, y, .. }
        | Event::MouseButtonUp { x, y, .. } = &mut event
        {
            let window = self.canvas.window();
            let density = f64::from(window.drawable_size().0) / f64::from(window.size().0.max(1));
            (*x, *y) = ((f64::from(*x) * density) as i32, (f64::from(*y) * density) as i32);
        }
        let _ = self.egui.on_event(&self.canvas, &event);
    }

    /// Tells egui what it would have heard had it been listening: the size, and that no key is down.
    fn take_input(&mut self) {
        self.desktop.video.text_input().start();
        let (timestamp, window_id) = (0, self.canvas.window().id());
        for win_event in
            [WindowEvent::SizeChanged(0, 0), WindowEvent::FocusLost, WindowEvent::FocusGained]
        {
            self.forward(Event::Window { timestamp, window_id, win_event });
        }
        let (keycode, scancode) = (Some(Keycode::F5), Some(Scancode::F5));
        self.forward(Event::KeyUp {
            timestamp,
            window_id,
            keycode,
            scancode,
            keymod: Mod::NOMOD,
            repeat: false,
        });
    }

    /// The game has a copy of the dungeon, so nothing that happens in it reaches the document.
    fn play(
        &mut self,
        editor: &mut Editor,
        pack: Pack,
        pose: Pose,
        note: &dyn Fn(&str),
    ) -> Result<()> {
        let game = pack.game_at(pose).map_err(Error::msg)?;
        let setup = Setup { settings: Settings::of_user().0, is_trial: true, ..Setup::default() };
        let mut shell = Shell::new(pack, game, setup);
        shell.notify("UI_TRIAL", "");
        let folders = editor.folders();
        let reload = |previous: &Pack| {
            let Loaded { pack, report } = pack::reload(&folders, previous)?;
            let mut elsewhere = Report::default();
            let errors = report.errors().filter(|error| !error.file.ends_with(pack::DUNGEON));
            errors.for_each(|error| elsewhere.push(error.clone()));
            Ok(Loaded {
                pack: Pack { dungeon: previous.dungeon.clone(), ..pack },
                report: elsewhere,
            })
        };
        self.canvas.window_mut().set_title("Playing - Flagstone editor")?;
        let exit = game_loop::run(
            &mut self.desktop,
            &mut self.canvas,
            &mut shell,
            &Host { reload: &reload, note },
        )?;
        if shell.settings.options.full_screen {
            self.canvas.window_mut().set_fullscreen(FullscreenType::Off).map_err(Error::msg)?;
        }
        self.take_input();
        editor.files_changed();
        if exit == Exit::WindowClosed {
            editor.close();
        }
        Ok(())
    }
}
