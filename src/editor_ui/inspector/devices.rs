//! The fields of devices and their links.

use super::cell::{Context, Wish};
use super::form::{self, choice, flag, number, optional};
use super::items;
use crate::art::Shelf;
use crate::edit::Trigger;
use crate::editor_ui::library::Library;
use crate::editor_ui::theme::{self, caption};
use crate::limits;
use crate::world::{After, Device, Effect, Hand, Kind, Link};
use egui::{CollapsingHeader, Ui};

pub fn fields(ui: &mut Ui, device: &mut Device, index: usize, context: &mut Context<'_>) {
    let library = context.library;
    kind_fields(ui, &mut device.kind, library);
    if device.kind == Kind::Ornament {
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
        context.wish = Some(Wish::Wire(Trigger::Device(context.place, index)));
    }
    CollapsingHeader::new("More settings")
        .show_unindented(ui, |ui| common_fields(ui, device, library));
}

fn kind_fields(ui: &mut Ui, kind: &mut Kind, library: &Library) {
    match kind {
        Kind::Ornament | Kind::Torch | Kind::Lever => {}
        Kind::Inscription { text } | Kind::Message { text } => words(ui, text, library),
        Kind::Ending { text, item } => {
            words(ui, text, library);
            items::wanted(ui, "Enter with", item, library, Some("Nothing: walking in ends it"));
        }
        Kind::Alcove { item } => items::wanted(ui, "Goes on for", item, library, Some("Any item")),
        Kind::Holder { item } => items::wanted(ui, "Takes", item, library, Some("Any light")),
        Kind::Dispenser { item } => items::wanted(ui, "Price", item, library, Some("Free")),
        Kind::Button { hand, item } => {
            let had_item = item.is_some();
            items::wanted(ui, "Asks for", item, library, Some("No item"));
            if had_item != item.is_some() {
                *hand = if had_item { Hand::Any } else { Hand::Full };
            }
            choice(ui, "Hand", hand);
        }
        Kind::Lock { key, uses_key } => {
            let mut wanted = Some(key.clone());
            items::wanted(ui, "Key", &mut wanted, library, None);
            *key = wanted.unwrap_or(key.clone());
            flag(ui, uses_key, "Uses up the key", "The key stays in the lock");
        }
        Kind::Plate { by, item, weight, facing } => {
            choice(ui, "Pressed by", by);
            items::wanted(ui, "Asks for", item, library, Some("No item"));
            number(ui, "Least weight", weight, 0..=1_000_000, " g");
            optional(ui, "Party faces", facing, "Any way");
        }
        Kind::Gate { has, wants } => {
            inputs(ui, "Wants on", wants);
            inputs(ui, "Start on", has);
        }
        Kind::Counter { count } => drop(number(ui, "Count", count, 0..=511, "")),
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
    let shelf = if device.side.is_some() { Shelf::Ornaments } else { Shelf::Ground };
    let usual = device.kind.usual_image();
    let mut name = device.image.clone().unwrap_or(usual.into());
    let before = name.clone();
    form::picture(ui, "Picture", &mut name, library, shelf, &[Device::NO_IMAGE]);
    if name != before {
        // An ornament always names its picture.
        device.image = Some(name).filter(|name| **name != *usual || device.kind == Kind::Ornament);
    }
}

fn common_fields(ui: &mut Ui, device: &mut Device, library: &Library) {
    if device.kind != Kind::Ornament {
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
fn link_fields(ui: &mut Ui, link: &mut Link, context: &mut Context<'_>) -> bool {
    let site = context.dungeon.site(link.target);
    let devices = || site.into_iter().flat_map(|site| &site.devices).map(|device| &device.kind);
    let feature = site.and_then(|site| site.feature.as_ref()).map(|feature| feature.tag());
    let target = feature.or(devices().find(|kind| kind.takes_signals()).map(Kind::tag));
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
        if link.input != 1 || devices().any(|kind| matches!(kind, Kind::Gate { .. })) {
            number(ui, "Gate's input", &mut link.input, 1..=8, "");
        }
        if link.side.is_some() || devices().any(|kind| matches!(kind, Kind::Inscription { .. })) {
            optional(ui, "Only side", &mut link.side, "All");
        }
        ui.horizontal(|ui| {
            if ui.button("➡ Go there").clicked() {
                context.wish = Some(Wish::GoTo(link.target));
            }
            is_removed = ui.button("🗑 Remove the link").clicked();
        });
    });
    is_removed
}
