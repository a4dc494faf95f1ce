//! Gamepads, whose buttons, sticks and triggers are all keys named `Pad …`.

use crate::engine::game_ui::Input;
use sdl2::controller::{Axis, Button, GameController};
use sdl2::event::Event;
use sdl2::{GameControllerSubsystem, Sdl};

const BUTTONS: [(Button, &str); 14] = [
    (Button::A, "Pad A"),
    (Button::B, "Pad B"),
    (Button::X, "Pad X"),
    (Button::Y, "Pad Y"),
    (Button::Back, "Pad Back"),
    (Button::Start, "Pad Start"),
    (Button::LeftStick, "Pad L3"),
    (Button::RightStick, "Pad R3"),
    (Button::LeftShoulder, "Pad LB"),
    (Button::RightShoulder, "Pad RB"),
    (Button::DPadUp, "Pad Up"),
    (Button::DPadDown, "Pad Down"),
    (Button::DPadLeft, "Pad Left"),
    (Button::DPadRight, "Pad Right"),
];

/// With the direction that presses each. The left stick doubles as the cross.
const AXES: [(Axis, i32, &str); 10] = [
    (Axis::LeftY, -1, "Pad Up"),
    (Axis::LeftY, 1, "Pad Down"),
    (Axis::LeftX, -1, "Pad Left"),
    (Axis::LeftX, 1, "Pad Right"),
    (Axis::RightY, -1, "Pad Stick Up"),
    (Axis::RightY, 1, "Pad Stick Down"),
    (Axis::RightX, -1, "Pad Stick Left"),
    (Axis::RightX, 1, "Pad Stick Right"),
    (Axis::TriggerLeft, 1, "Pad LT"),
    (Axis::TriggerRight, 1, "Pad RT"),
];

/// Of 32767. They are apart so that a trembling stick does not press twice.
const PRESSED_BEYOND: i32 = 24_000;
const RELEASED_WITHIN: i32 = 14_000;

pub fn has_button(name: &str) -> bool {
    let mut names = BUTTONS.iter().map(|(_, name)| name).chain(AXES.iter().map(|(.., name)| name));
    names.any(|known| known.eq_ignore_ascii_case(name))
}

#[derive(Default)]
pub struct Gamepads {
    /// None where SDL has no gamepad support.
    subsystem: Option<GameControllerSubsystem>,
    /// SDL sends a pad's events only while it is open.
    open: Vec<GameController>,
    pushed: [bool; AXES.len()],
}

impl Gamepads {
    pub fn new(sdl: &Sdl) -> Self {
        Self { subsystem: sdl.game_controller().ok(), ..Self::default() }
    }

    pub fn inputs(&mut self, event: &Event) -> Vec<Input> {
        let named = |button| {
            BUTTONS.into_iter().filter(move |it| it.0 == button).map(|(_, name)| name.to_owned())
        };
        match *event {
            Event::ControllerDeviceAdded { which, .. } => {
                self.open.extend(self.subsystem.as_ref().and_then(|pads| pads.open(which).ok()));
                vec![]
            }
            Event::ControllerDeviceRemoved { which, .. } => {
                self.open.retain(|pad| pad.instance_id() != which);
                vec![Input::FocusLost]
            }
            Event::ControllerButtonDown { button, .. } => {
                named(button).map(Input::KeyDown).collect()
            }
            Event::ControllerButtonUp { button, .. } => named(button).map(Input::KeyUp).collect(),
            Event::ControllerAxisMotion { axis, value, .. } => self.push(axis, value.into()),
            _ => vec![],
        }
    }

    fn push(&mut self, moved: Axis, value: i32) -> Vec<Input> {
        let halves =
            AXES.into_iter().zip(&mut self.pushed).filter(|((axis, ..), _)| *axis == moved);
        let changes = halves.filter_map(|((_, sign, name), was_pushed)| {
            let is_pushed =
                value * sign > if *was_pushed { RELEASED_WITHIN } else { PRESSED_BEYOND };
            let input = if is_pushed { Input::KeyDown } else { Input::KeyUp };
            (std::mem::replace(was_pushed, is_pushed) != is_pushed).then(|| input(name.into()))
        });
        changes.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::controls::{Bindings, Control};
    use crate::engine::keyword::Keyword;

    #[test]
    fn a_trembling_stick_presses_once() {
        let mut pads = Gamepads::default();
        let inputs =
            [-25_000, -20_000, -26_000, 0].map(|value| pads.push(Axis::LeftY, value)).concat();
        assert_eq!(inputs, [Input::KeyDown("Pad Up".into()), Input::KeyUp("Pad Up".into())]);
    }

    #[test]
    fn a_button_is_the_key_of_its_name() {
        let event = Event::ControllerButtonDown { timestamp: 0, which: 0, button: Button::A };
        assert_eq!(Gamepads::default().inputs(&event), [Input::KeyDown("Pad A".into())]);
    }

    #[test]
    fn every_usual_binding_is_a_real_button() {
        let bindings = Bindings::default();
        let keys = Control::ALL.iter().flat_map(|&control| bindings.keys(control));
        assert!(keys.filter(|key| key.starts_with("Pad ")).all(has_button));
    }
}
