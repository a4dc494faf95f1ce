//! The fields of devices and their links.

use super::card::{CardContext, InspectorRequest};
use super::form::{self, choice, flag, number, optional};
use super::items;
use crate::authoring::edit::Trigger;
use crate::desktop::editor_ui::library::Library;
use crate::desktop::editor_ui::theme::{self, caption};
use crate::engine::art::ArtFolder;
use crate::engine::keyword::Keyword;
use crate::engine::limits;
use crate::engine::world::{
    After, Attribute, Device, DeviceForm, DeviceImage, DeviceKind, Effect, Link, Name, TypedValue,
};
use egui::{CollapsingHeader, Ui};
use std::ops::RangeInclusive;

pub fn fields(ui: &mut Ui, device: &mut Device, index: usize, context: &mut CardContext<'_>) {
    let library = context.library;
    device.fill(&mut KindFields { ui, library });
    if device.kind.needs_image() {
        picture(ui, device, library);
    }
    if device.kind.creature().is_some() && ui.button("👣 Click out its route").clicked() {
        context.request = Some(InspectorRequest::Route(index));
    }
    if device.kind.facts().holds_items {
        items::stack(ui, &mut device.state.items, library, 0);
        items::add_button(ui, "Put an item in it…", &mut device.state.items, library);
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

/// Shows the attributes that are particular to a device's kind.
struct KindFields<'a> {
    ui: &'a mut Ui,
    library: &'a Library,
}

impl DeviceForm for KindFields<'_> {
    fn text(&mut self, text: &mut String) {
        let tip = "The words, or the id of a text in texts.xml";
        form::text(self.ui, "Text", text, true).on_hover_text(tip);
        if let Some(meaning) = self.library.registry.texts.get(text) {
            self.ui.weak(meaning);
        }
    }

    fn item(&mut self, (_, label): Attribute, item: &mut Option<Name>, without: &str) {
        items::wanted(self.ui, label, item, self.library, Some(without));
    }

    fn required_item(&mut self, (_, label): Attribute, item: &mut Name) {
        let mut wanted = Some(item.clone());
        items::wanted(self.ui, label, &mut wanted, self.library, None);
        *item = wanted.unwrap_or(item.clone());
    }

    fn flag(&mut self, (_, label): Attribute, flag: &mut bool, _: bool) {
        self.ui.checkbox(flag, label);
    }

    fn word<K: Keyword>(&mut self, (_, label): Attribute, word: &mut K, _: K) {
        choice(self.ui, label, word);
    }

    fn optional_word<K: Keyword>(
        &mut self,
        (_, label): Attribute,
        word: &mut Option<K>,
        without: &str,
    ) {
        optional(self.ui, label, word, without);
    }

    fn number(
        &mut self,
        (_, label): Attribute,
        value: &mut u32,
        range: RangeInclusive<u32>,
        _: Option<u32>,
    ) {
        number(self.ui, label, value, range, "");
    }

    fn value<T: TypedValue>(
        &mut self,
        (_, label): Attribute,
        value: &mut Option<T>,
        example: &str,
    ) {
        let mut text = value.as_ref().map(T::to_string).unwrap_or_default();
        let response = form::text(self.ui, label, &mut text, false);
        // What is half typed leaves the last good value.
        match text.trim() {
            _ if !response.changed() => {}
            "" => *value = None,
            typed => *value = typed.parse().ok().or(value.take()),
        }
        response.on_hover_text(format!("As in {example}, or nothing"));
    }

    fn creature(&mut self, (_, label): Attribute, id: &mut Name) {
        let library = self.library;
        form::row(self.ui, label, |ui| {
            let list = form::menu(ui, library.item_name(id)).show_ui(ui, |ui| {
                for other in library.registry.creatures.keys() {
                    if form::pictured(
                        ui,
                        library,
                        library.creature_picture(other),
                        &library.item_name(other),
                        other == id,
                    ) {
                        id.clone_from(other);
                    }
                }
            });
            list.response
        });
    }

    fn inputs(&mut self, wants: &mut u8, has: &mut u8) {
        inputs(self.ui, "Wants on", wants);
        inputs(self.ui, "Start on", has);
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
    let art_folder = ArtFolder::of_device(device);
    let default = device.kind.facts().default_image.unwrap_or(DeviceImage::NONE);
    let mut name: Name = device.image.word().unwrap_or(default).into();
    let before = name.clone();
    form::picture(ui, "Picture", &mut name, library, art_folder, &[DeviceImage::NONE]);
    if name != before {
        let is_default = *name == *default && !device.kind.needs_image();
        device.image = if is_default { DeviceImage::Default } else { DeviceImage::from_word(name) };
    }
}

fn sound(ui: &mut Ui, value: &mut Option<Name>, library: &Library) {
    let shown = |name: Option<&str>| name.map_or("That of its kind".into(), caption);
    form::row(ui, "Sound", |ui| {
        let list = form::menu(ui, shown(value.as_deref())).show_ui(ui, |ui| {
            for name in [None].into_iter().chain(library.sounds.names().map(Some)) {
                ui.selectable_value(value, name.map(Name::from), shown(name));
            }
        });
        list.response
    });
}

fn common_fields(ui: &mut Ui, device: &mut Device, library: &Library) {
    let is_creature = device.kind.creature().is_some();
    if !(device.kind.needs_image() || is_creature) {
        picture(ui, device, library);
    }
    sound(ui, &mut device.sound, library);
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
        if !is_creature {
            flag(
                ui,
                &mut device.state.on,
                "Starts on",
                "A lever pulled, a lock opened, a text showing",
            );
        }
        flag(ui, &mut device.once, "Once", "It works only once");
        flag(ui, &mut device.state.spent, "Spent", "It has worked its once already");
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
