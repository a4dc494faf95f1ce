//! SDL's events as egui's input, on any keyboard layout.

use super::keyboard;
use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2};
use sdl2::clipboard::ClipboardUtil;
use sdl2::event::{Event as SdlEvent, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;

pub struct EguiInput {
    /// Since the last frame.
    pub events: Vec<Event>,
    pub is_focused: bool,
    clipboard: ClipboardUtil,
    /// SDL tells which are held only with a key, so this remembers them for the mouse.
    held: Mod,
    last_key: Option<Key>,
}

impl EguiInput {
    pub fn new(clipboard: ClipboardUtil) -> Self {
        Self { events: Vec::new(), is_focused: true, clipboard, held: Mod::NOMOD, last_key: None }
    }

    /// Tells egui that no key is down, after a time in which it was not listening.
    pub fn forget_keys(&mut self) {
        self.hold(Mod::NOMOD);
        self.events.extend([false, true].map(Event::WindowFocused));
        // These start a game, which then takes their release.
        for key in [Key::F5, Key::F6] {
            self.push_key(key, false, false);
        }
    }

    /// `zoom` is how many of the window's units make a point.
    pub fn add(&mut self, event: &SdlEvent, zoom: f32) {
        let point = |x: i32, y: i32| pos2(x as f32, y as f32) / zoom;
        match *event {
            SdlEvent::KeyDown { keycode, scancode, keymod, repeat, .. } => {
                self.hold(keymod);
                self.last_key = key_of(keycode, scancode);
                self.last_key.into_iter().for_each(|key| self.press(key, repeat));
            }
            SdlEvent::KeyUp { keycode, scancode, keymod, .. } => {
                self.hold(keymod);
                key_of(keycode, scancode)
                    .into_iter()
                    .for_each(|key| self.push_key(key, false, false));
            }
            SdlEvent::TextInput { ref text, .. } => self.type_text(text),
            SdlEvent::MouseMotion { x, y, .. } => {
                self.events.push(Event::PointerMoved(point(x, y)))
            }
            SdlEvent::MouseButtonDown { mouse_btn, x, y, .. } => {
                self.click(mouse_btn, point(x, y), true)
            }
            SdlEvent::MouseButtonUp { mouse_btn, x, y, .. } => {
                self.click(mouse_btn, point(x, y), false)
            }
            SdlEvent::MouseWheel { x, y, .. } => {
                let (modifiers, x, y) = (self.modifiers(), x as f32, y as f32);
                let delta = if modifiers.shift { vec2(x + y, 0.0) } else { vec2(x, y) };
                let (unit, phase) = (MouseWheelUnit::Line, TouchPhase::Move);
                self.events.push(Event::MouseWheel { unit, delta, phase, modifiers });
            }
            SdlEvent::Window { win_event: WindowEvent::Leave, .. } => {
                self.events.push(Event::PointerGone)
            }
            SdlEvent::Window { win_event: WindowEvent::FocusGained, .. } => self.focus(true),
            SdlEvent::Window { win_event: WindowEvent::FocusLost, .. } => self.focus(false),
            _ => {}
        }
    }

    pub fn copy(&self, text: &str) {
        // With no clipboard there is nothing to be done.
        let _ = self.clipboard.set_clipboard_text(&text.replace('\0', ""));
    }

    fn focus(&mut self, is_focused: bool) {
        self.is_focused = is_focused;
        self.events.push(Event::WindowFocused(is_focused));
        if !is_focused {
            self.hold(Mod::NOMOD);
        }
    }

    fn modifiers(&self) -> Modifiers {
        let ctrl = self.held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD);
        let mac_cmd =
            cfg!(target_os = "macos") && self.held.intersects(Mod::LGUIMOD | Mod::RGUIMOD);
        Modifiers {
            alt: self.held.intersects(Mod::LALTMOD | Mod::RALTMOD),
            shift: self.held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
            command: if cfg!(target_os = "macos") { mac_cmd } else { ctrl },
            ctrl,
            mac_cmd,
        }
    }

    fn hold(&mut self, held: Mod) {
        if std::mem::replace(&mut self.held, held) != held {
            self.events.push(Event::ModifiersChanged(self.modifiers()));
        }
    }

    fn push_key(&mut self, key: Key, pressed: bool, repeat: bool) {
        let modifiers = self.modifiers();
        self.events.push(Event::Key { key, physical_key: None, pressed, repeat, modifiers });
    }

    fn press(&mut self, key: Key, repeat: bool) {
        self.push_key(key, true, repeat);
        if self.modifiers().command_only() {
            self.events.extend(match key {
                Key::C => Some(Event::Copy),
                Key::X => Some(Event::Cut),
                Key::V => self.clipboard.clipboard_text().ok().map(Event::Paste),
                _ => None,
            });
        }
    }

    fn type_text(&mut self, text: &str) {
        // Windows reports AltGr as Ctrl with the right Alt.
        if self.modifiers().command && !self.held.contains(Mod::RALTMOD) {
            return;
        }
        // Some layouts have `+` only with Shift, on a key of another name.
        if text == "+" && !matches!(self.last_key, Some(Key::Plus | Key::Equals)) {
            self.push_key(Key::Plus, true, false);
            self.push_key(Key::Plus, false, false);
        }
        self.events.push(Event::Text(text.into()));
    }

    fn click(&mut self, button: MouseButton, pos: Pos2, pressed: bool) {
        let button = match button {
            MouseButton::Left => PointerButton::Primary,
            MouseButton::Right => PointerButton::Secondary,
            MouseButton::Middle => PointerButton::Middle,
            _ => return,
        };
        self.events.push(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: self.modifiers(),
        });
    }
}

/// By what the key types or, if that is no Latin letter, by what a US keyboard has in its place.
fn key_of(keycode: Option<Keycode>, position: Option<Scancode>) -> Option<Key> {
    let named = |name: &str| match name {
        "Keypad +" | "Keypad -" | "Keypad Enter" => Key::from_name(&name["Keypad ".len()..]),
        _ => Key::from_name(name),
    };
    let position = position.map_or("", Scancode::name);
    let is_letter = position.len() == 1 && position.chars().all(|it| it.is_ascii_alphabetic());
    let typed = keycode.filter(|_| !is_letter || keyboard::is_latin());
    typed.and_then(|typed| named(&typed.name())).or_else(|| named(position))
}
