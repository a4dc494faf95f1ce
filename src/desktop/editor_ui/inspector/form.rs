//! Labelled fields for the kinds of value that a dungeon has.

use crate::desktop::editor_ui::library::Library;
use crate::desktop::editor_ui::theme::{self, caption};
use crate::engine::art::{ArtFolder, Picture, Series};
use crate::engine::grid::Place;
use crate::engine::keyword::Keyword;
use crate::engine::limits;
use crate::engine::world::Name;
use egui::emath::Numeric;
use egui::{
    Align, Button, ComboBox, DragValue, Label, Layout, Response, TextEdit, Ui, WidgetInfo,
    WidgetType, vec2,
};
use std::ops::RangeInclusive;

const LABEL_WIDTH: f32 = 84.0;
/// In bytes. Laying out a longer text would stop the window.
const LONGEST_TEXT: usize = 20_000;
const ICON: usize = 20;

/// A label, and the field that it names.
pub fn row(ui: &mut Ui, label: &str, field: impl FnOnce(&mut Ui) -> Response) -> Response {
    let line = |ui: &mut Ui| {
        let (size, layout) = (vec2(LABEL_WIDTH, 21.0), Layout::left_to_right(Align::Center));
        let name = ui.allocate_ui_with_layout(size, layout, |ui| {
            ui.set_min_size(size);
            ui.label(label)
        });
        field(ui).labelled_by(name.inner.id)
    };
    ui.push_id(label, |ui| ui.horizontal(line).inner).inner
}

pub fn menu(ui: &Ui, shown: String) -> ComboBox {
    ComboBox::from_id_salt("menu")
        .selected_text(shown)
        .width(ui.available_width())
        .height(320.0)
        .truncate()
}

fn one_of<T: PartialEq + Copy>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    all: impl Iterator<Item = T>,
    name: impl Fn(T) -> String,
) -> Response {
    row(ui, label, |ui| {
        let list = menu(ui, name(*value));
        list.show_ui(ui, |ui| all.for_each(|it| drop(ui.selectable_value(value, it, name(it)))))
            .response
    })
}

pub fn choice<K: Keyword>(ui: &mut Ui, label: &str, value: &mut K) -> Response {
    one_of(ui, label, value, K::ALL.iter().copied(), |it| caption(it.word()))
}

/// `none` is what having no value means.
pub fn optional<K: Keyword>(
    ui: &mut Ui,
    label: &str,
    value: &mut Option<K>,
    none: &str,
) -> Response {
    let all = std::iter::once(None).chain(K::ALL.iter().copied().map(Some));
    one_of(ui, label, value, all, |it| it.map_or(none.into(), |it| caption(it.word())))
}

pub fn flag(ui: &mut Ui, value: &mut bool, label: &str, tip: &str) {
    ui.checkbox(value, label).on_hover_text(tip);
}

/// A value that is out of range stays as it is until it is edited.
pub fn drag<N: Numeric>(value: &mut N, range: RangeInclusive<N>) -> DragValue<'_> {
    DragValue::new(value)
        .range(range)
        .clamp_existing_to_range(false)
        .update_while_editing(false)
        .speed(0.1)
}

pub fn number<N: Numeric>(
    ui: &mut Ui,
    label: &str,
    value: &mut N,
    range: RangeInclusive<N>,
    unit: &str,
) -> Response {
    row(ui, label, |ui| ui.add(drag(value, range).suffix(unit)))
}

pub fn place(ui: &mut Ui, label: &str, place: &mut Place) {
    let side = -1..=limits::LEVEL_SIDE as i32;
    row(ui, label, |ui| {
        let level = ui.add(drag(&mut place.level, 0..=limits::LEVELS - 1).prefix("level "));
        ui.add(drag(&mut place.cell.x, side.clone()).prefix("x "));
        ui.add(drag(&mut place.cell.y, side).prefix("y "));
        level
    });
}

/// The document trims what it is given, so the field keeps what was typed while it has the keyboard.
pub fn text(ui: &mut Ui, label: &str, value: &mut String, has_lines: bool) -> Response {
    row(ui, label, |ui| {
        if value.len() > LONGEST_TEXT {
            return ui.add(Label::new("Too long to change here. Edit it in dungeon.xml.").wrap());
        }
        let id = ui.id().with("text");
        let typed = ui.data(|data| data.get_temp(id)).filter(|_| ui.memory(|it| it.has_focus(id)));
        let mut typed: String = typed.unwrap_or_else(|| value.clone());
        let field = match has_lines {
            true => TextEdit::multiline(&mut typed).desired_rows(2),
            false => TextEdit::singleline(&mut typed),
        };
        let response = ui.add(field.id(id).desired_width(f32::INFINITY));
        if response.changed() {
            value.clone_from(&typed);
        }
        ui.data_mut(|data| data.insert_temp(id, typed));
        response
    })
}

/// A picture in a square of its own, so that the names after it line up.
pub fn icon(ui: &mut Ui, library: &Library, picture: Option<&Picture>) {
    let (area, _) = ui.allocate_exact_size(egui::Vec2::splat(ICON as f32), egui::Sense::hover());
    if let Some(picture) = picture.filter(|_| ui.is_rect_visible(area)) {
        let icon = library.icon(ui.ctx(), picture, ICON);
        let size = icon.size().unwrap_or_default();
        icon.paint_at(ui, egui::Rect::from_min_size((area.center() - size / 2.0).round(), size));
    }
}

/// One line of a menu. Returns whether it was chosen.
pub fn pictured(
    ui: &mut Ui,
    library: &Library,
    picture: Option<&Picture>,
    name: &str,
    is_chosen: bool,
) -> bool {
    let line = |ui: &mut Ui| {
        icon(ui, library, picture);
        let button = Button::selectable(is_chosen, (name, egui::Atom::grow())).truncate();
        ui.add(button.min_size(vec2(ui.available_width(), 0.0))).clicked()
    };
    ui.horizontal(line).inner
}

/// A name from an art folder, or one of `others`.
pub fn picture(
    ui: &mut Ui,
    label: &str,
    value: &mut Name,
    library: &Library,
    art_folder: ArtFolder,
    others: &[&str],
) {
    row(ui, label, |ui| {
        let list = menu(ui, caption(value)).show_ui(ui, |ui| {
            for name in others.iter().copied().chain(library.art.names(art_folder)) {
                let picture = library.art.series(art_folder, name).map(Series::first);
                if pictured(ui, library, picture, &caption(name), **value == *name) {
                    *value = name.into();
                }
            }
        });
        list.response
    });
}

/// What is asked of one entry of a list.
#[derive(Clone, Copy, PartialEq)]
pub enum Reordering {
    /// Towards the list's end, which is shown first.
    Raise,
    Lower,
    Remove,
}

impl Reordering {
    pub fn apply<T>(self, list: &mut Vec<T>, index: usize) {
        match self {
            Self::Raise => list.swap(index, index + 1),
            Self::Lower => list.swap(index, index - 1),
            Self::Remove => drop(list.remove(index)),
        }
    }
}

pub fn small_button(ui: &mut Ui, symbol: &str, name: &str, is_enabled: bool) -> bool {
    let response = ui.add_enabled(is_enabled, Button::new(symbol).frame_when_inactive(false));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, name));
    response.on_hover_text(name).clicked()
}

/// The title of entry `index` of `count`, with the buttons that move and remove it.
pub fn title(
    ui: &mut Ui,
    library: &Library,
    (picture, name): (Option<&Picture>, &str),
    (index, count): (usize, usize),
    more_buttons: impl FnOnce(&mut Ui),
) -> Option<Reordering> {
    let mut asked = None;
    ui.horizontal(|ui| {
        icon(ui, library, picture);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let buttons = [
                (Reordering::Remove, "🗑", "Remove", true),
                (Reordering::Lower, "⏷", "Lower", index > 0),
                (Reordering::Raise, "⏶", "Raise", index + 1 < count),
            ];
            for (request, symbol, verb, can) in
                buttons.into_iter().take(if count > 1 { 3 } else { 1 })
            {
                if small_button(ui, symbol, &format!("{verb} {name}"), can) {
                    asked = Some(request);
                }
            }
            more_buttons(ui);
            let name = Label::new(theme::heading(name)).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(name));
        });
    });
    asked
}
