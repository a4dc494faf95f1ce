//! Colours and spacing.

use crate::engine::diagnostic::Severity;
use egui::{Color32, Frame, Margin, RichText, Stroke, TextStyle, Theme, Ui, vec2};

pub const ACCENT: Color32 = Color32::from_rgb(244, 190, 92);
pub const LINK: Color32 = Color32::from_rgb(255, 150, 70);
pub const ROUTE: Color32 = Color32::from_rgb(240, 130, 220);
pub const WAY: Color32 = Color32::from_rgb(110, 200, 255);
pub const GOOD: Color32 = Color32::from_rgb(134, 214, 140);
pub const TRAP: Color32 = Color32::from_rgb(255, 105, 97);
pub const START: Color32 = Color32::from_rgb(255, 214, 64);
pub const CARD: Color32 = Color32::from_rgb(42, 41, 52);
pub const DEEP: Color32 = Color32::from_rgb(21, 20, 28);

/// None is good news.
pub fn of_severity(severity: Option<Severity>) -> Color32 {
    match severity {
        Some(Severity::Error) => Color32::from_rgb(255, 112, 104),
        Some(Severity::Warning) => Color32::from_rgb(255, 208, 96),
        None => GOOD,
    }
}

pub fn apply(context: &egui::Context) {
    context.set_theme(Theme::Dark);
    context.all_styles_mut(|style| {
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(7.0, 3.0);
        style.spacing.interact_size.y = 21.0;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
        style.animation_time = 0.0;
        style.text_styles.entry(TextStyle::Small).and_modify(|font| font.size = 11.0);
        let visuals = &mut style.visuals;
        visuals.panel_fill = Color32::from_rgb(31, 30, 39);
        visuals.window_fill = Color32::from_rgb(36, 35, 45);
        visuals.extreme_bg_color = DEEP;
        visuals.selection.bg_fill = Color32::from_rgb(112, 80, 28);
        visuals.selection.stroke = Stroke::new(1.0, Color32::from_rgb(255, 232, 180));
        // A blinking cursor would keep the window drawing, and shadows are slow with no GPU.
        visuals.text_cursor.blink = false;
        (visuals.popup_shadow, visuals.window_shadow) = (egui::Shadow::NONE, egui::Shadow::NONE);
        visuals.window_stroke.color = Color32::from_rgb(92, 90, 112);
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.fg_stroke.color = Color32::from_rgb(212, 209, 220);
        widgets.noninteractive.bg_stroke.color = Color32::from_rgb(54, 52, 66);
        widgets.inactive.fg_stroke.color = Color32::from_rgb(230, 228, 236);
        for (widget, grey) in
            [(&mut widgets.inactive, 60), (&mut widgets.hovered, 80), (&mut widgets.open, 70)]
        {
            widget.bg_fill = Color32::from_rgb(grey, grey - 2, grey + 14);
            widget.weak_bg_fill = widget.bg_fill;
        }
    });
}

pub fn bar_frame() -> Frame {
    Frame::new().fill(DEEP).inner_margin(Margin::symmetric(8, 4))
}

/// A box for one thing, as wide as there is room.
pub fn card<T>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> T) -> T {
    let frame = Frame::new().fill(CARD).corner_radius(4).inner_margin(7);
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        content(ui)
    };
    frame.show(ui, filled).inner
}

pub fn heading(text: impl Into<String>) -> RichText {
    RichText::new(text).color(ACCENT)
}

/// A word of a file, or a name in the game's capitals, as a caption: `false_wall` is "False wall".
pub fn caption(word: &str) -> String {
    let word = word.replace('_', " ").to_lowercase();
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
