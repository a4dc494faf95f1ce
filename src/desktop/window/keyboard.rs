//! The player's keyboard layout, and the names of its keys.

use super::gamepad;
use crate::engine::art::Font;
use crate::engine::controls::{Bindings, Control};
use crate::engine::keyword::Keyword;
use sdl2::keyboard::{Keycode, Scancode};

fn all_positions() -> impl Iterator<Item = Scancode> {
    (1..Scancode::Num as i32).filter_map(Scancode::from_i32)
}

/// Keyboards for other scripts have a US keyboard's letters printed on them too.
pub fn is_latin() -> bool {
    let letters = (Scancode::A as i32..=Scancode::Z as i32).filter_map(Scancode::from_i32);
    let typed = letters.filter_map(Keycode::from_scancode).map(|code| code.into_i32());
    typed.filter(|&code| u8::try_from(code).is_ok_and(|it| it.is_ascii_lowercase())).count() > 13
}

/// By its name, such as `Keypad 4`, or by SDL's constant, such as `SDL_SCANCODE_KP_4`.
fn position_named(name: &str) -> Option<Scancode> {
    Scancode::from_name(name).or_else(|| {
        let name = name.to_uppercase();
        let constant = name.strip_prefix("SDL_SCANCODE_").unwrap_or(&name).replace('_', "");
        let is_it = |position: &Scancode| format!("{position:?}").eq_ignore_ascii_case(&constant);
        let position = Scancode::from_name(&constant).or_else(|| all_positions().find(is_it));
        position.filter(|position| !position.name().is_empty())
    })
}

/// Spells the bound keys as events will, and labels them by the player's layout. Returns the names
/// that no key or button has.
pub fn label_keys(bindings: &mut Bindings, font: &Font) -> Vec<String> {
    let mut unknown = Vec::new();
    for key in bindings.chosen.values_mut().flatten() {
        match position_named(key) {
            Some(position) => *key = position.name().into(),
            None if gamepad::has_button(key) => {}
            None => unknown.push(key.clone()),
        }
    }
    let is_latin = is_latin();
    let keys = Control::ALL.iter().flat_map(|&control| bindings.keys(control));
    // French keyboards print digits above other characters, but people call them digits.
    let labels = keys.filter(|key| is_latin && key.parse::<u8>().is_err()).filter_map(|key| {
        let label = Keycode::from_scancode(Scancode::from_name(key)?)?.name();
        let is_legible = !label.is_empty() && font.lacking(&label).next().is_none();
        is_legible.then(|| (key.to_lowercase(), label))
    });
    bindings.labels = labels.collect();
    unknown
}
