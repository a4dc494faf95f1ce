//! Starts SDL and opens a window.

use super::watch::Watcher;
use crate::engine::art::{Art, ArtFolder};
use anyhow::{Error, Result, bail};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::{EventPump, Sdl, VideoSubsystem};
use std::ffi::{CStr, c_char};
use std::path::PathBuf;

/// Red in the lowest byte of a word, as in an [`Image`](crate::engine::pixels::Image).
pub const PIXEL_FORMAT: PixelFormatEnum = PixelFormatEnum::ABGR8888;

/// The event that says that a pack's files have changed.
pub struct PackChanged;

pub struct SdlContext {
    pub sdl: Sdl,
    pub video: VideoSubsystem,
    pub events: EventPump,
}

impl SdlContext {
    pub fn new() -> Result<Self> {
        const ADVICE: &str = "`flagstone render -o frame.png` draws the same frame without one";
        // The click that brings the window to the front is meant for it too.
        sdl2::hint::set("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
        sdl2::hint::set("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
        // By default SDL takes every program for a full-screen game.
        sdl2::hint::set("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
        sdl2::hint::set("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
        let sdl = sdl2::init().map_err(Error::msg)?;
        let video =
            sdl.video().or_else(|cause| bail!("there is no display ({cause}): {ADVICE}"))?;
        // With no display, SDL silently picks a driver that shows nothing.
        let is_blind = matches!(video.current_video_driver(), "offscreen" | "dummy" | "evdev");
        if is_blind && std::env::var_os("SDL_VIDEODRIVER").is_none() {
            bail!("there is no display to open a window on: {ADVICE}");
        }
        #[cfg(unix)]
        quit_on_hangup();
        #[cfg(windows)]
        super::console::close_if_unshared();
        sdl.event()
            .and_then(|events| events.register_custom_event::<PackChanged>())
            .map_err(Error::msg)?;
        Ok(Self { events: sdl.event_pump().map_err(Error::msg)?, sdl, video })
    }

    /// The room that there is for a window.
    pub fn room(&self) -> [u32; 2] {
        self.video
            .display_usable_bounds(0)
            .map_or([1280, 800], |room| [room.width(), room.height()])
    }

    pub fn open(&self, title: &str, size: [u32; 2], art: &Art) -> Result<WindowCanvas> {
        show(self.open_hidden(title, size)?, art)
    }

    /// For whole pictures. SDL alone shows those at half the cost of a GPU that Mesa emulates.
    pub fn open_for_frames(&self, title: &str, size: [u32; 2], art: &Art) -> Result<WindowCanvas> {
        let canvas = self.open_hidden(title, size)?;
        // On Wayland, SDL cannot do without OpenGL.
        if self.video.current_video_driver() != "x11" || !has_emulated_gpu(&canvas) {
            return show(canvas, art);
        }
        drop(canvas);
        // The user's own variables of these names win.
        sdl2::hint::set("SDL_RENDER_DRIVER", "software");
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        self.open(title, size, art)
    }

    /// Hidden until it has its renderer, since making one may replace the window.
    fn open_hidden(&self, title: &str, [width, height]: [u32; 2]) -> Result<WindowCanvas> {
        let mut builder = self.video.window(&title.replace('\0', ""), width, height);
        let window = builder.position_centered().resizable().allow_highdpi().hidden().build()?;
        Ok(window.into_canvas().present_vsync().build()?)
    }

    /// Sends [`PackChanged`] for as long as the watcher is kept.
    pub fn watch(&self, folders: &[PathBuf]) -> Result<Watcher> {
        let sender = self.sdl.event().map_err(Error::msg)?.event_sender();
        // This fails only with a full queue or a closed window.
        Watcher::new(folders, move || drop(sender.push_custom_event(PackChanged)))
    }
}

fn show(mut canvas: WindowCanvas, art: &Art) -> Result<WindowCanvas> {
    canvas.window_mut().set_minimum_size(320, 200)?;
    if let Some(icon) = art.series(ArtFolder::Screen, "icon") {
        let mut pixels = icon.first().thumbnail(64, 64, 0).pixels().to_vec();
        let bytes = bytemuck::cast_slice_mut(&mut pixels);
        canvas
            .window_mut()
            .set_icon(Surface::from_data(bytes, 64, 64, 4 * 64, PIXEL_FORMAT).map_err(Error::msg)?);
    }
    canvas.window_mut().show();
    Ok(canvas)
}

/// The canvas must be the last that was made, so that its OpenGL context is the current one.
fn has_emulated_gpu(canvas: &WindowCanvas) -> bool {
    type GetString = Option<unsafe extern "system" fn(u32) -> *const c_char>;
    const GL_RENDERER: u32 = 0x1F01;
    if !canvas.info().name.starts_with("opengl") {
        return false;
    }
    let address = canvas.window().subsystem().gl_get_proc_address("glGetString");
    // SAFETY: that is its signature, and it gives null or a string that lasts as long as the context.
    let name = unsafe {
        let get_string = std::mem::transmute::<*const (), GetString>(address);
        let name = get_string.map(|get_string| get_string(GL_RENDERER));
        name.filter(|name| !name.is_null()).map(|name| CStr::from_ptr(name))
    };
    name.is_some_and(|name| {
        [b"llvmpipe", b"softpipe"].iter().any(|it| name.to_bytes().starts_with(*it))
    })
}

/// SDL turns SIGINT and SIGTERM into a request to quit. A closed terminal should make one too,
/// unless `nohup` has said otherwise.
#[cfg(unix)]
fn quit_on_hangup() {
    use sdl2::libc::{SIG_DFL, SIGHUP, SIGTERM, c_int, getpid, kill, sighandler_t, signal};
    extern "C" fn hang_up(_: c_int) {
        // SAFETY: both calls may be made in a signal's handler.
        unsafe { kill(getpid(), SIGTERM) };
    }
    // SAFETY: the handler has the signature that `signal` asks for.
    unsafe {
        let before = signal(SIGHUP, hang_up as *const () as sighandler_t);
        if before != SIG_DFL {
            signal(SIGHUP, before);
        }
    }
}
