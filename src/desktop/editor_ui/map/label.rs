//! Words on the map.

use egui::{Align2, Color32, FontId, Painter, Pos2, vec2};

/// Words on a dark patch.
pub fn tag(painter: &Painter, at: Pos2, anchor: Align2, text: &str, colour: Color32) {
    let words = painter.layout_no_wrap(text.into(), FontId::proportional(12.0), colour);
    let area = anchor.anchor_size(at, words.size());
    painter.rect_filled(area.expand2(vec2(4.0, 2.0)), 3, Color32::from_black_alpha(210));
    painter.galley(area.min, words, colour);
}
