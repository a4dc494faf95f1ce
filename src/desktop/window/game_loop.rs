//! Runs the game in a window, sleeping whenever nothing can change.

use super::audio::Speakers;
use super::gamepad::Gamepads;
use super::sdl_context::{PIXEL_FORMAT, PackChanged, SdlContext};
use super::{events, keyboard};
use crate::engine::game_ui::{GameUi, ScreenLayout};
use crate::engine::pack::{Loaded, Pack};
use crate::engine::pixels::Image;
use anyhow::{Error, Result};
use sdl2::EventPump;
use sdl2::event::Event;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{BlendMode, Texture, WindowCanvas};
use sdl2::video::{FullscreenType, WindowPos::Positioned};
use std::path::PathBuf;
use std::time::{Duration, Instant};

const TICKS_A_SECOND: f64 = 60.0;

/// What the game's window needs from the command line.
pub struct Host<'a> {
    /// Given the pack in use, loads it again.
    pub reload: &'a dyn Fn(&Pack) -> Result<Loaded>,
    /// Prints to the terminal.
    pub note: &'a dyn Fn(&str),
}

/// Stays open from one dungeon to the next.
pub struct GameWindow {
    canvas: WindowCanvas,
    desktop: SdlContext,
}

impl GameWindow {
    pub fn open(art: &crate::engine::art::Art) -> Result<Self> {
        let desktop = SdlContext::new()?;
        let [width, height] = desktop.room();
        let scale = (width / 340).min(height / 220).clamp(1, 5);
        let canvas = desktop.open_for_frames("Flagstone", [320 * scale, 200 * scale], art)?;
        // A gamepad does not keep the screen awake.
        desktop.video.disable_screen_saver();
        Ok(Self { canvas, desktop })
    }

    /// Plays, and follows changes to `folders`, until the player quits or chooses another dungeon.
    pub fn play(
        &mut self,
        game_ui: &mut GameUi,
        folders: &[PathBuf],
        host: &Host<'_>,
    ) -> Result<()> {
        let _watcher = self.desktop.watch(folders).inspect_err(|fault| {
            (host.note)(&format!("warning: changes to the pack will not show: {fault:#}"));
        });
        game_ui.store()?;
        let outcome = run(&mut self.desktop, &mut self.canvas, game_ui, host);
        let stored = game_ui.store();
        game_ui.notes.drain(..).for_each(|note| (host.note)(&note));
        stored.and(outcome.map(drop))
    }
}

/// How a game in a window ended.
#[derive(PartialEq)]
pub enum Exit {
    Quit,
    WindowClosed,
}

pub fn run(
    desktop: &mut SdlContext,
    canvas: &mut WindowCanvas,
    game_ui: &mut GameUi,
    host: &Host<'_>,
) -> Result<Exit> {
    crate::engine::memory::keep_freed_memory();
    desktop.video.text_input().stop();
    let art = game_ui.pack.art.clone();
    for key in keyboard::label_keys(game_ui.bindings_mut(), art.font()) {
        (host.note)(&format!("warning: the settings name the key '{key}', which does not exist"));
    }
    let mut gamepads = Gamepads::new(&desktop.sdl);
    let speakers = Speakers::open(&desktop.sdl, game_ui);
    let mut speakers =
        speakers.inspect_err(|cause| (host.note)(&format!("there is no sound ({cause})"))).ok();
    let mut presenter = Presenter {
        canvas,
        image: Image::default(),
        texture: None,
        is_full_screen: false,
        // The window of the editor keeps its size.
        has_tall_pixels: game_ui.is_trial() && game_ui.settings.options.tall_pixels,
    };
    // A script that rebuilds a pack may replace the working folder too.
    let working_folder = std::env::current_dir();
    let (start, mut ticks_done) = (Instant::now(), 0);
    let ticks = || start.elapsed().as_secs_f64() * TICKS_A_SECOND;
    while !game_ui.wants_to_quit {
        let frame_start = Instant::now();
        // An input method would otherwise take the keys that walk.
        match (desktop.video.text_input(), game_ui.is_typing()) {
            (input, true) if !input.is_active() => input.start(),
            (input, false) if input.is_active() => input.stop(),
            _ => {}
        }
        speakers.iter_mut().for_each(|speakers| speakers.follow(game_ui));
        presenter.show(&desktop.events, game_ui, (ticks() - ticks_done as f64).min(1.0))?;
        game_ui.notes.drain(..).for_each(|note| (host.note)(&note));
        // Where presenting does not wait for the display, this does.
        let frame_left =
            presenter.frame_time().saturating_sub(frame_start.elapsed() + Duration::from_millis(2));
        let first = match game_ui.next_change() {
            None => Some(desktop.events.wait_event()),
            Some(0) => {
                std::thread::sleep(frame_left);
                None
            }
            Some(due) => {
                let seconds = ((ticks_done + due) as f64 - ticks()) / TICKS_A_SECOND;
                desktop.events.wait_event_timeout((seconds * 1000.0).ceil() as u32)
            }
        };
        let now = ticks() as u64;
        game_ui.advance(now - std::mem::replace(&mut ticks_done, now));
        for event in first.into_iter().chain(desktop.events.poll_iter()) {
            if matches!(event, Event::Quit { .. }) {
                return Ok(Exit::WindowClosed);
            } else if event.as_user_event_type::<PackChanged>().is_some() {
                let _ = working_folder.as_ref().map(std::env::set_current_dir);
                game_ui.reload((host.reload)(&game_ui.pack));
            } else if matches!(event, Event::Unknown { type_, .. } if type_ == KEYMAP_CHANGED) {
                keyboard::label_keys(game_ui.bindings_mut(), art.font());
            }
            let on_screen = presenter.pointer_mapping(game_ui)?;
            let inputs = events::inputs(&event, game_ui.bindings_mut(), on_screen);
            inputs
                .into_iter()
                .chain(gamepads.inputs(&event))
                .for_each(|input| game_ui.input(input));
        }
    }
    Ok(Exit::Quit)
}

const KEYMAP_CHANGED: u32 = sdl2::sys::SDL_EventType::SDL_KEYMAPCHANGED as u32;

struct Presenter<'a> {
    canvas: &'a mut WindowCanvas,
    image: Image,
    /// Of the image's size.
    texture: Option<Texture>,
    is_full_screen: bool,
    has_tall_pixels: bool,
}

impl Presenter<'_> {
    fn layout(&self, game_ui: &GameUi) -> Result<ScreenLayout> {
        let (width, height) = self.canvas.output_size().map_err(Error::msg)?;
        Ok(game_ui.layout_in([width as i32, height as i32]))
    }

    /// On a HiDPI display, the pointer's units are larger than pixels.
    fn pointer_mapping(&self, game_ui: &GameUi) -> Result<impl Fn(i32, i32) -> (i32, i32) + use<>> {
        let (layout, (pixels, _)) =
            (self.layout(game_ui)?, self.canvas.output_size().map_err(Error::msg)?);
        let density = f64::from(pixels) / f64::from(self.canvas.window().size().0.max(1));
        Ok(move |x, y| {
            layout.on_screen((f64::from(x) * density) as i32, (f64::from(y) * density) as i32)
        })
    }

    fn frame_time(&self) -> Duration {
        let window = self.canvas.window();
        let mode = window
            .display_index()
            .and_then(|display| window.subsystem().current_display_mode(display));
        Duration::from_secs(1) / mode.map_or(0, |mode| mode.refresh_rate as u32).max(60)
    }

    /// Gives a window that the screen fills the height at which it still does, if there is room.
    fn fit_window(&mut self) -> Result<()> {
        let window = self.canvas.window_mut();
        let ((width, height), (left, top)) = (window.size(), window.position());
        let room =
            window.display_index().and_then(|it| window.subsystem().display_usable_bounds(it));
        let Some(room) = room.ok().filter(|_| !self.is_full_screen && !window.is_maximized())
        else {
            return Ok(());
        };
        let area = |height: u32, is_tall| {
            ScreenLayout::classic([width as i32, height as i32], is_tall).area
        };
        let before = area(height, !self.has_tall_pixels);
        let wanted =
            ScreenLayout::classic([before.width, room.height() as i32], self.has_tall_pixels).area;
        let was_filled = before.height == height as i32;
        if wanted.width == before.width && (was_filled || wanted.height > height as i32) {
            let top =
                (top - (wanted.height - height as i32) / 2).min(room.bottom() - wanted.height);
            window.set_size(width, wanted.height as u32)?;
            window.set_position(Positioned(left), Positioned(top.max(room.top())));
        }
        Ok(())
    }

    fn show(&mut self, events: &EventPump, game_ui: &mut GameUi, sub_tick: f64) -> Result<()> {
        let options = &game_ui.settings.options;
        if std::mem::replace(&mut self.is_full_screen, options.full_screen) != options.full_screen {
            let mode =
                if options.full_screen { FullscreenType::Desktop } else { FullscreenType::Off };
            self.canvas.window_mut().set_fullscreen(mode).map_err(Error::msg)?;
        }
        if std::mem::replace(&mut self.has_tall_pixels, options.tall_pixels) != options.tall_pixels
            && !options.full_view
        {
            self.fit_window()?;
        }
        if self.canvas.window().is_minimized() {
            return Ok(());
        }
        let layout = self.layout(game_ui)?;
        if !layout.shape.is_shape_of(&self.image) {
            self.drop_texture();
        }
        game_ui.draw(&mut self.image, layout.shape, sub_tick);
        let (width, height) = (self.image.width() as u32, self.image.height() as u32);
        if self.canvas.info().name == "software" && self.canvas.output_size() == Ok((width, height))
        {
            // With no GPU, a texture would only be one more copy.
            let mut window = self.canvas.window().surface(events).map_err(Error::msg)?;
            let is_bgra = [PixelFormatEnum::RGB888, PixelFormatEnum::ARGB8888]
                .contains(&window.pixel_format_enum());
            if is_bgra && cfg!(target_endian = "little") {
                let pitch = window.pitch() as usize;
                window.with_lock_mut(|bytes| self.image.copy_as_bgra(bytes, pitch));
                // It fails while the window is being resized, and is then shown again.
                let _ = window.update_window();
                return Ok(());
            }
        }
        let texture = match &mut self.texture {
            Some(texture) => texture,
            none => {
                none.insert(self.canvas.create_texture_streaming(PIXEL_FORMAT, width, height)?)
            }
        };
        texture.set_blend_mode(BlendMode::None);
        texture.update(None, bytemuck::cast_slice(self.image.pixels()), 4 * width as usize)?;
        let area = layout.area;
        self.canvas.set_draw_color((0, 0, 0));
        self.canvas.clear();
        let target =
            sdl2::rect::Rect::new(area.left, area.top, area.width as u32, area.height as u32);
        self.canvas.copy(texture, None, target).map_err(Error::msg)?;
        self.canvas.present();
        Ok(())
    }

    fn drop_texture(&mut self) {
        if let Some(texture) = self.texture.take() {
            // SAFETY: the canvas that made it is borrowed, and so still alive.
            unsafe { texture.destroy() };
        }
    }
}

impl Drop for Presenter<'_> {
    fn drop(&mut self) {
        self.drop_texture();
    }
}
