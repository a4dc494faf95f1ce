//! The fields of devices and their links.

use super::cell::{CardContext, InspectorRequest};
use super::form::{self, choice, flag, number, optional};
use super::items;
use crate::authoring::edit::Trigger;
use crate::desktop::editor_ui::library::Library;
use crate::desktop::editor_ui::theme::{self, caption};
use crate::engine::art::ArtFolder;
use crate::engine::limits;
use crate::engine::world::{After, Device, DeviceKind, Effect, Hand, Link};
use egui::{CollapsingHeader, Ui};

pub fn fields(ui: &mut Ui, device: &mut Device, index: usize, context: &mut CardContext<'_>) {
    let library = context.library;
    kind_fields(ui, &mut device.kind, library);
    if device.kind == DeviceKind::Ornament {
        picture(ui, device, library);
    }
    if device.kind.holds_items() {
        items::stack(ui, &mut device.items, library, 0);
        items::add_button(ui, "Put an item in it…", &mut device.items, library);
    }
    let mut removed = None;
    for (number, link) in device.links.iter_mut().enumerate() {
        if ui.push_id(("link", number), |ui| link_fields(ui, link, context)).inner {
            removed = Some(number);
        }
    }
    if let Some(number) = removed {
        device.links.remove(number);
    }
    if device.kind.has_links() && ui.button("⚡ Wire to a target").clicked() {
        context.request = Some(InspectorRequest::Wire(Trigger::Device(context.place, index)));
    }
    CollapsingHeader::new("More settings")
        .show_unindented(ui, |ui| common_fields(ui, device, library));
}

fn kind_fields(ui: &mut Ui, kind: &mut DeviceKind, library: &Library) {
    match kind {
        DeviceKind::Ornament | DeviceKind::Torch | DeviceKind::Lever => {}
        DeviceKind::Inscription { text } | DeviceKind::Message { text } => words(ui, text, library),
        DeviceKind::Ending { text, item } => {
            words(ui, text, library);
            items::wanted(ui, "Enter with", item, library, Some("Nothing: walking in ends it"));
        }
        DeviceKind::Alcove { item } => {
            items::wanted(ui, "Goes on for", item, library, Some("Any item"))
        }
        DeviceKind::Holder { item } => items::wanted(ui, "Takes", item, library, Some("Any light")),
        DeviceKind::Dispenser { item } => items::wanted(ui, "Price", item, library, Some("Free")),
        DeviceKind::Button { hand, item } => {
            let had_item = item.is_some();
            items::wanted(ui, "Asks for", item, library, Some("No item"));
            if had_item != item.is_some() {
                *hand = if had_item { Hand::Any } else { Hand::Full };
            }
            choice(ui, "Hand", hand);
        }
        DeviceKind::Lock { key, uses_key } => {
            let mut wanted = Some(key.clone());
            items::wanted(ui, "Key", &mut wanted, library, None);
            *key = wanted.unwrap_or(key.clone());
            flag(ui, uses_key, "Uses up the key", "The key stays in the lock");
        }
        DeviceKind::Plate { by, item, weight, facing } => {
            choice(ui, "Pressed by", by);
            items::wanted(ui, "Asks for", item, library, Some("No item"));
            number(ui, "Least weight", weight, 0..=1_000_000, " g");
            optional(ui, "Party faces", facing, "Any way");
        }
        DeviceKind::Gate { has, wants } => {
            inputs(ui, "Wants on", wants);
            inputs(ui, "Start on", has);
        }
        DeviceKind::Counter { count } => drop(number(ui, "Count", count, 0..=511, "")),
    }
}

fn words(ui: &mut Ui, text: &mut String, library: &Library) {
    form::text(ui, "Text", text, true).on_hover_text("The words, or the id of a text in texts.xml");
    if let Some(meaning) = library.registry.texts.get(text) {
        ui.weak(meaning);
    }
}

fn inputs(ui: &mut Ui, label: &str, bits: &mut u8) {
    form::row(ui, label, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for bit in 0..8 {
            if ui
                .add(egui::Button::new((bit + 1).to_string()).selected(*bits >> bit & 1 == 1))
                .clicked()
            {
                *bits ^= 1 << bit;
            }
        }
        ui.response()
    });
}

fn picture(ui: &mut Ui, device: &mut Device, library: &Library) {
    let art_folder = if device.side.is_some() { ArtFolder::Ornaments } else { ArtFolder::Ground };
    let default = device.kind.default_image();
    let mut name = device.image.clone().unwrap_or(default.into());
    let before = name.clone();
    form::picture(ui, "Picture", &mut name, library, art_folder, &[Device::NO_IMAGE]);
    if name != before {
        // An ornament always names its picture.
        device.image =
            Some(name).filter(|name| **name != *default || device.kind == DeviceKind::Ornament);
    }
}

fn common_fields(ui: &mut Ui, device: &mut Device, library: &Library) {
    if device.kind != DeviceKind::Ornament {
        picture(ui, device, library);
    }
    match &mut device.side {
        Some(side) if device.kind.is_on_wall() => drop(choice(ui, "Wall's side", side)),
        side if device.kind.may_be_on_wall() => drop(optional(ui, "Wall's side", side, "None")),
        _ => {}
    }
    if device.side.is_some() || device.when_shown || device.after != After::Stay {
        let tip = "Once it has worked. Cycle brings the face's lowest device to the top.";
        choice(ui, "Afterwards", &mut device.after).on_hover_text(tip);
        flag(ui, &mut device.when_shown, "Works only while on top", "Of the devices on its face");
    }
    ui.horizontal_wrapped(|ui| {
        flag(ui, &mut device.on, "Starts on", "A lever pulled, a lock opened, a text showing");
        flag(ui, &mut device.once, "Once", "It works only once");
        flag(ui, &mut device.spent, "Spent", "It has worked its once already");
        flag(ui, &mut device.secret, "Secret", "It is left off the player's maps");
    });
}

/// Returns whether the link is to be removed.
fn link_fields(ui: &mut Ui, link: &mut Link, context: &mut CardContext<'_>) -> bool {
    let site = context.dungeon.site(link.target);
    let devices = || site.into_iter().flat_map(|site| &site.devices).map(|device| &device.kind);
    let feature = site.and_then(|site| site.feature.as_ref()).map(|feature| feature.tag());
    let target = feature.or(devices().find(|kind| kind.takes_signals()).map(DeviceKind::tag));
    let name = format!("{} {}", caption(target.unwrap_or("nothing")), link.target);
    let mut is_removed = false;
    let title = egui::RichText::new(format!("⚡ {}: {name}", caption(&link.effect.to_string())))
        .color(theme::LINK);
    CollapsingHeader::new(title).id_salt("link").show(ui, |ui| {
        let tip = "Hold opens while the trigger is on, and closes when it goes off";
        choice(ui, "Effect", &mut link.effect).on_hover_text(tip);
        if link.effect != Effect::Hold {
            choice(ui, "When it goes", &mut link.when);
        }
        number(ui, "Delay", &mut link.delay, 0..=limits::TICKS, " ticks")
            .on_hover_text("60 to a second");
        form::place(ui, "Target", &mut link.target);
        if link.input != 1 || devices().any(|kind| matches!(kind, DeviceKind::Gate { .. })) {
            number(ui, "Gate's input", &mut link.input, 1..=8, "");
        }
        if link.side.is_some()
            || devices().any(|kind| matches!(kind, DeviceKind::Inscription { .. }))
        {
            optional(ui, "Only side", &mut link.side, "All");
        }
        ui.horizontal(|ui| {
            if ui.button("➡ Go there").clicked() {
                context.request = Some(InspectorRequest::GoTo(link.target));
            }
            is_removed = ui.button("🗑 Remove the link").clicked();
        });
    });
    is_removed
}
