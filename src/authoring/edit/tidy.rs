//! Makes texts as dungeon.xml would give them back, so that saving and loading changes nothing.

use crate::engine::world::{DeviceKind, Item, Site};
use unicode_normalization::UnicodeNormalization;

fn tidy(text: &str) -> String {
    let is_kept =
        |&c: &char| c >= ' ' && !matches!(c, '\u{fffe}' | '\u{ffff}') || matches!(c, '\n' | '\t');
    let text: String = text.chars().filter(is_kept).nfc().collect();
    text.trim().lines().map(str::trim).collect::<Vec<_>>().join("\n")
}

pub fn tidy_line(text: &str) -> String {
    tidy(text).replace(['\n', '\t'], " ")
}

pub fn tidy_site(site: &mut Site) {
    site.stacks.iter_mut().flatten().for_each(tidy_item);
    for device in &mut site.devices {
        device.state.items.iter_mut().for_each(tidy_item);
        device.shelve_items();
        if let DeviceKind::Inscription { text }
        | DeviceKind::Message { text, .. }
        | DeviceKind::Ending { text, .. }
        | DeviceKind::Talk { text, .. } = &mut device.kind
        {
            *text = tidy(text);
        }
    }
}

fn tidy_item(item: &mut Item) {
    item.text = item.text.as_deref().map(|text| tidy(text).into());
    item.contents.iter_mut().for_each(tidy_item);
}
