//! SDL's keyboard and mouse events as the game's input.

use crate::engine::controls::Bindings;
use crate::engine::game_ui::Input;
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Mod, Scancode};
use sdl2::mouse::MouseButton;

/// Alt+Tab and the like belong to the desktop, unless the player has given those keys a control.
const DESKTOP_KEYS: [(Mod, Scancode); 3] = [
    (Mod::LALTMOD, Scancode::LAlt),
    (Mod::LGUIMOD, Scancode::LGui),
    (Mod::RGUIMOD, Scancode::RGui),
];

/// `on_screen` turns a position in the window into one on the 320×200 screen.
pub fn inputs(
    event: &Event,
    bindings: &Bindings,
    on_screen: impl Fn(i32, i32) -> (i32, i32),
) -> Vec<Input> {
    let pointer = |x, y| Input::Pointer(Some(on_screen(x, y)));
    let is_for_desktop = |held: Mod| {
        let is_unbound = |key: Scancode| bindings.control(key.name()).is_none();
        DESKTOP_KEYS.iter().any(|&(modifier, key)| held.contains(modifier) && is_unbound(key))
    };
    match *event {
        Event::TextInput { ref text, .. } => vec![Input::Text(text.clone())],
        Event::KeyDown { keymod, .. } if is_for_desktop(keymod) => vec![],
        Event::KeyDown { scancode: Some(key), repeat: false, .. } => {
            vec![Input::KeyDown(key.name().into())]
        }
        Event::KeyDown { scancode: Some(key), .. } => vec![Input::KeyRepeat(key.name().into())],
        Event::KeyUp { scancode: Some(key), .. } => vec![Input::KeyUp(key.name().into())],
        // A window that opens under a resting pointer is told of it, with no distance.
        Event::MouseMotion { xrel: 0, yrel: 0, .. } => vec![],
        Event::MouseMotion { x, y, .. } => vec![pointer(x, y)],
        Event::MouseButtonDown { mouse_btn: MouseButton::Left, x, y, .. } => {
            vec![pointer(x, y), Input::Press]
        }
        Event::MouseButtonDown { mouse_btn: MouseButton::Right, .. } => vec![Input::RightClick],
        Event::MouseButtonUp { mouse_btn: MouseButton::Left, .. } => vec![Input::Release],
        Event::MouseWheel { y, .. } => vec![Input::Wheel(y)],
        Event::Window { win_event: WindowEvent::Leave, .. } => vec![Input::Pointer(None)],
        Event::Window { win_event: WindowEvent::FocusLost, .. } => vec![Input::FocusLost],
        _ => vec![],
    }
}
