//! SDL's keyboard and mouse events as the shell's input.

use super::gamepad;
use crate::controls::{Bindings, Control};
use crate::keyword::Keyword;
use crate::shell::Input;
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;

/// `on_screen` turns a position in the window into one on the 320×200 screen.
pub fn inputs(event: &Event, on_screen: impl Fn(i32, i32) -> (i32, i32)) -> Vec<Input> {
    let pointer = |x, y| Input::Pointer(Some(on_screen(x, y)));
    match *event {
        // Alt+Tab and the like belong to the desktop.
        Event::KeyDown { keymod, .. }
            if keymod.intersects(Mod::LALTMOD | Mod::LGUIMOD | Mod::RGUIMOD) =>
        {
            vec![]
        }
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

/// Labels the bound keys by the player's layout. Returns the names that no key or button has.
pub fn label_keys(bindings: &mut Bindings) -> Vec<String> {
    let keys = Control::ALL.iter().flat_map(|&control| bindings.keys(control));
    let mut unknown = Vec::new();
    for key in keys.map(String::from).collect::<Vec<_>>() {
        match Scancode::from_name(&key) {
            // French keyboards print digits above other characters, but people call them digits.
            Some(_) if key.parse::<u8>().is_ok() => {}
            Some(position) => {
                let label =
                    Keycode::from_scancode(position).map(Keycode::name).filter(|it| !it.is_empty());
                bindings.labels.extend(label.map(|label| (key.to_lowercase(), label)));
            }
            None if gamepad::has_button(&key) => {}
            None => unknown.push(key),
        }
    }
    unknown
}
