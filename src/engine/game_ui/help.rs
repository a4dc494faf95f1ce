//! The list of controls.

use crate::engine::art::Font;
use crate::engine::controls::{Bindings, Control, is_on_gamepad};
use crate::engine::keyword::Keyword;
use crate::engine::pixels::Rect;
use crate::engine::render::{Canvas, SCREEN, ink};
use crate::engine::world::Registry;

const ROWS: usize = 14;
const KEYS_WIDTH: i32 = 48;

pub fn text_id(control: Control) -> String {
    format!("KEY_{}", control.word().to_uppercase().replace('-', "_"))
}

pub fn draw(canvas: &mut Canvas<'_>, registry: &Registry, bindings: &Bindings) {
    let inside = SCREEN.grown(-11);
    canvas.fill(SCREEN, ink::VEIL);
    canvas.panel("panel", SCREEN.grown(-2));
    let keys = |control| {
        let keys = bindings.keys(control).into_iter();
        let keys = keys.filter(|key| {
            is_on_gamepad(key) == bindings.prefers_gamepad && !key.starts_with("Keypad")
        });
        keys.map(|key| bindings.label(key.trim_start_matches("Pad "))).collect::<Vec<_>>()
    };
    let rows =
        Control::ALL.iter().filter(|it| it.slot().is_none_or(|slot| slot == 0)).map(|&control| {
            let keys = match (control, keys(control), keys(Control::Slot8)) {
                (Control::Slot1, first, last) if !first.is_empty() && !last.is_empty() => {
                    format!("{}-{}", first[0], last[0])
                }
                (_, keys, _) if canvas.font().width(&keys.join(", ")) > KEYS_WIDTH => {
                    keys[0].into()
                }
                (_, keys, _) => keys.join(", "),
            };
            (keys, text_id(control))
        });
    let rows: Vec<_> = rows.filter(|(keys, _)| !keys.is_empty()).collect();
    for (index, (keys, id)) in rows.iter().enumerate() {
        let left = inside.left + (index / ROWS) as i32 * (inside.width / 2 + 4);
        let top = inside.top - 2 + (index % ROWS) as i32 * Font::PITCH;
        canvas.text(keys, left + KEYS_WIDTH - canvas.font().width(keys), top, ink::GOLD);
        let room =
            Rect::new(left + KEYS_WIDTH + 5, top, inside.width / 2 - KEYS_WIDTH - 5, Font::PITCH);
        canvas.paragraph(registry.text(id), room, ink::PLAIN);
    }
    let below = inside.top + 1 + ROWS as i32 * Font::PITCH;
    canvas.paragraph(
        registry.text("UI_MOUSE_HELP"),
        Rect { top: below, height: 4 * Font::PITCH, ..inside },
        ink::FAINT,
    );
}
