//! The real window, on an X server of the test's own.

use crate::support::Scratch;
use image::{Rgba, RgbaImage};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// The window that opens on this screen is twice 320×200, in the middle.
const SCREEN: [u32; 2] = [800, 600];
const CORNER: [u32; 2] = [80, 100];
/// SDL writes what the window plays to this file, if a test has given the pack a sound.
pub const SPEAKERS: &str = "speakers.raw";

/// Killed when it is dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// An X server whose screen is 800×600.
pub struct Display {
    _server: Process,
    name: String,
    /// Mesa's is slow to start, so most tests do without.
    offers_opengl: bool,
}

impl Display {
    pub fn start(scratch: &Scratch) -> Self {
        let mut server = Command::new("Xvfb");
        server.args("-displayfd 1 -nocursor -noreset -screen 0 800x600x24 -fbdir".split(' '));
        server.arg(scratch.path("")).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(server.spawn().expect("tools/test installs Xvfb"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, name: format!(":{number}"), offers_opengl: false }
    }

    pub fn with_opengl(self) -> Self {
        Self { offers_opengl: true, ..self }
    }

    /// Runs an X client, and gives what it prints if it succeeds.
    pub fn run(&self, line: &str) -> Option<String> {
        let mut words = line.split(' ');
        let mut client = Command::new(words.next().unwrap());
        let ran =
            client.args(words).env("DISPLAY", &self.name).output().expect("tools/test installs it");
        ran.status.success().then(|| String::from_utf8_lossy(&ran.stdout).into())
    }

    /// With a keyboard layout such as `de`.
    pub fn with_layout(self, layout: &str) -> Self {
        // The first key that is sent makes the server take up the sender's own layout.
        self.run("xdotool key shift").unwrap();
        self.run(&format!("setxkbmap {layout}")).unwrap();
        self
    }
}

pub struct Window<'a> {
    game: Process,
    pub display: Display,
    scratch: &'a Scratch,
}

impl<'a> Window<'a> {
    pub fn open(scratch: &'a Scratch, line: &str) -> Self {
        Self::open_on(Display::start(scratch), scratch, line)
    }

    pub fn open_on(display: Display, scratch: &'a Scratch, line: &str) -> Self {
        let mut game = scratch.command(&line.split_whitespace().collect::<Vec<_>>());
        game.env("DISPLAY", &display.name);
        if !display.offers_opengl {
            game.env("SDL_RENDER_DRIVER", "software").env("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        // The other tests show that the game runs on with no device.
        let driver = if scratch.path("m/sounds").exists() { "disk" } else { "absent" };
        game.env("SDL_AUDIODRIVER", driver).env("SDL_DISKAUDIOFILE", scratch.path(SPEAKERS));
        // Tests that run in the background, or under `nohup`, would pass on ignoring these.
        unsafe extern "C" {
            safe fn signal(number: i32, handler: usize) -> usize;
        }
        let heed_hangup_and_interrupt = || {
            (1..=2).for_each(|number| _ = signal(number, 0));
            Ok(())
        };
        // SAFETY: `signal` may be called between fork and exec.
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(&mut game, heed_hangup_and_interrupt)
        };
        let game = Process(game.stderr(Stdio::null()).spawn().unwrap());
        let window = Self { game, display, scratch };
        window.until("the window opens", || {
            window.try_to("search --onlyvisible --name Flagstone windowfocus --sync")
        });
        window.until("a frame shows", || window.pixels().pixels().any(|pixel| pixel[0] > 0));
        window
    }

    fn try_to(&self, line: &str) -> bool {
        self.display.run(&format!("xdotool {line}")).is_some()
    }

    /// Sends any commands of xdotool's.
    #[track_caller]
    pub fn send(&self, line: &str) {
        assert!(self.try_to(line), "{line}");
    }

    /// Waits for a title that matches a regular expression with no spaces.
    #[track_caller]
    pub fn is_titled(&self, pattern: &str) {
        self.until(&format!("the title is {pattern}"), || {
            self.try_to(&format!("search --name {pattern}"))
        });
    }

    pub fn keys(&self, names: &str) {
        self.send(&format!("key {names}"));
    }

    /// At a point of the 320×200 screen.
    pub fn click(&self, x: u32, y: u32) {
        assert!(self.try_to(&format!(
            "mousemove {} {} click 1",
            CORNER[0] + 2 * x,
            CORNER[1] + 2 * y
        )));
    }

    /// What the X server shows in the window, which must be evenly enlarged to equal a frame.
    pub fn enlarged_pixels(&self) -> RgbaImage {
        let dump = std::fs::read(self.scratch.path("Xvfb_screen0")).unwrap();
        let screen = &dump[dump.len() - (4 * SCREEN[0] * SCREEN[1]) as usize..];
        RgbaImage::from_fn(640, 400, |x, y| {
            let at = 4 * ((CORNER[1] + y) * SCREEN[0] + CORNER[0] + x) as usize;
            Rgba([screen[at + 2], screen[at + 1], screen[at], 255])
        })
    }

    pub fn pixels(&self) -> RgbaImage {
        let enlarged = self.enlarged_pixels();
        RgbaImage::from_fn(320, 200, |x, y| enlarged[(2 * x, 2 * y)])
    }

    #[track_caller]
    pub fn until(&self, what: &str, mut is_so: impl FnMut() -> bool) {
        let start = Instant::now();
        while !is_so() {
            assert!(start.elapsed() < Duration::from_secs(30), "gave up waiting until {what}");
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Waits for the frame that `render` draws with these arguments.
    #[track_caller]
    pub fn shows(&self, arguments: &str) {
        let frame = self.scratch.frame(arguments);
        let expected = RgbaImage::from_fn(640, 400, |x, y| frame[(x / 2, y / 2)]);
        self.until(&format!("the window shows {arguments}"), || self.enlarged_pixels() == expected);
    }

    pub fn quit(self) -> ExitStatus {
        self.quit_with("Escape Up Return")
    }

    pub fn quit_with(self, keys: &str) -> ExitStatus {
        self.keys(keys);
        self.end()
    }

    /// Sends a signal, such as `HUP`.
    pub fn quit_by(self, signal: &str) -> ExitStatus {
        let line = format!("kill -{signal} {}", self.game.0.id());
        assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
        self.end()
    }

    fn end(mut self) -> ExitStatus {
        let start = Instant::now();
        while self.game.0.try_wait().unwrap().is_none() && start.elapsed().as_secs() < 30 {
            std::thread::sleep(Duration::from_millis(20));
        }
        self.game.0.try_wait().unwrap().expect("the game quits")
    }
}
