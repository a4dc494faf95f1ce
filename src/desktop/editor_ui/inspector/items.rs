//! Stacks of items, what is written on them and what is inside them.

use super::form;
use crate::desktop::editor_ui::library::Library;
use crate::engine::world::{Item, Name};
use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{PopupCloseBehavior, ScrollArea, TextEdit, Ui};

/// Containers nest no deeper than this from here, far within what a file allows.
const DEEPEST: usize = 6;
/// Of a stack's top, since a field for each of thousands would be slow.
const MOST_LISTED: usize = 100;

/// Top first, as it lies. `depth` counts the containers round it.
pub fn stack(ui: &mut Ui, items: &mut Vec<Item>, library: &Library, depth: usize) {
    let (count, mut asked) = (items.len(), None);
    for (index, item) in items.iter_mut().enumerate().rev().take(MOST_LISTED) {
        ui.push_id(index, |ui| {
            let title = (library.item_picture(&item.id), &*library.item_name(&item.id));
            let text_button = |ui: &mut Ui| {
                let name =
                    if item.text.is_some() { "Take its own text off" } else { "Write on it" };
                if form::small_button(ui, "✏", name, true) {
                    item.text = item.text.is_none().then(|| "".into());
                }
            };
            if let Some(request) = form::title(ui, library, title, (index, count), text_button) {
                asked = Some((request, index));
            }
            details(ui, item, library, depth);
        });
    }
    if count > MOST_LISTED {
        ui.weak(format!("and {} more below", count - MOST_LISTED));
    }
    asked.into_iter().for_each(|(request, index)| request.apply(items, index));
}

fn details(ui: &mut Ui, item: &mut Item, library: &Library, depth: usize) {
    if let Some(text) = &mut item.text {
        let mut typed = text.to_string();
        if form::text(ui, "It reads", &mut typed, true).changed() {
            *text = typed.into();
        }
    }
    if library.registry.capacity(item) > 0 {
        let has_room = item.contents.len() < library.registry.capacity(item) && depth < DEEPEST;
        ui.indent("contents", |ui| {
            stack(ui, &mut item.contents, library, depth + 1);
            if has_room {
                add_button(ui, "Put an item inside…", &mut item.contents, library);
            }
        });
    }
}

pub fn add_button(ui: &mut Ui, label: &str, items: &mut Vec<Item>, library: &Library) {
    let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    MenuButton::new(label)
        .config(config)
        .ui(ui, |ui| items.extend(search(ui, library, false).map(Item::new)));
}

/// A field for the item or the key that a device asks for. `none` is what having no value means.
pub fn wanted(
    ui: &mut Ui,
    label: &str,
    value: &mut Option<Name>,
    library: &Library,
    none: Option<&str>,
) {
    let shown = match value.as_deref() {
        Some(id) if library.registry.kind(id).is_some() => library.item_name(id),
        Some(word) => key_name(word),
        None => none.unwrap_or_default().into(),
    };
    form::row(ui, label, |ui| {
        let menu = form::menu(ui, shown)
            .height(400.0)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let list = menu.show_ui(ui, |ui| {
            if none.is_some_and(|none| ui.selectable_label(value.is_none(), none).clicked()) {
                *value = None;
                ui.close();
            }
            if let Some(name) = search(ui, library, true) {
                *value = Some(name);
            }
        });
        list.response
    });
}

fn key_name(word: &str) -> String {
    format!("Any '{word}' key")
}

/// A menu of the items' ids, after the keys' words if those are wanted too.
fn search(ui: &mut Ui, library: &Library, has_keys: bool) -> Option<Name> {
    let id = ui.id().with("search");
    let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    ui.set_width(220.0);
    ui.add(TextEdit::singleline(&mut typed).hint_text("🔍 Search").desired_width(f32::INFINITY))
        .request_focus();
    let kinds = library.registry.kinds();
    let keys =
        kinds.iter().filter(|_| has_keys).filter_map(|kind| Some((kind.key.as_ref()?, &kind.id)));
    let keys = keys.map(|(word, id)| (word, id, key_name(word)));
    let all =
        keys.chain(kinds.iter().map(|kind| (&kind.id, &kind.id, library.item_name(&kind.id))));
    let sought = typed.trim().to_lowercase();
    let found: Vec<_> = all
        .filter(|(value, _, name)| format!("{name} {value}").to_lowercase().contains(&sought))
        .collect();
    let mut chosen = None;
    let list =
        ScrollArea::vertical().max_height(260.0).min_scrolled_height(260.0).auto_shrink(false);
    list.show_rows(ui, ui.spacing().interact_size.y, found.len(), |ui, shown| {
        for (value, id, name) in &found[shown] {
            if form::pictured(ui, library, library.item_picture(id), name, false) {
                chosen = Some(Name::clone(value));
            }
        }
    });
    if chosen.is_some() {
        typed.clear();
        ui.close();
    }
    ui.data_mut(|data| data.insert_temp(id, typed));
    chosen
}
