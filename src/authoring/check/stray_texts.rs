//! Warns of a mod's texts that never show because their ids are misspelt or out of date.
//!
//! An id that is near no other passes, since a translation may serve mods that are not loaded.
//! One that is itself a phrase does not: those words have probably been changed.

use crate::engine::diagnostic::Report;
use crate::engine::keyword::nearest;
use crate::engine::pack::OverlaidPacks;
use crate::engine::world::{Dungeon, Registry};
use rustc_hash::FxHashSet;

pub fn warn(
    OverlaidPacks { texts, translations, registry, sounds, .. }: &OverlaidPacks,
    dungeon: &Dungeon,
    report: &mut Report,
) {
    let files = translations.iter().chain([texts]).flat_map(|it| &it.files);
    let new = files.filter(|file| file.layer > 0).flat_map(|file| {
        let entries = file.entries.iter().filter(|(_, is_new)| *is_new);
        entries.map(|(entry, _)| (entry.id.as_str(), &file.source, &entry.id_span))
    });
    let is_caption =
        |id: &str| id.strip_prefix("SOUND_").is_some_and(|it| sounds.has(&it.to_lowercase()));
    let new: Vec<_> =
        new.filter(|(id, ..)| registry.kind(id).is_none() && !is_caption(id)).collect();
    if new.is_empty() || !texts.is_whole {
        return;
    }
    let new_ids: FxHashSet<_> = new.iter().map(|&(id, ..)| id).collect();
    let older_ids = registry.texts.keys().map(String::as_str).filter(|id| !new_ids.contains(id));
    let used: FxHashSet<_> = older_ids.chain(asked_for(registry, dungeon)).collect();
    let strays = new.into_iter().filter(|(id, ..)| !used.contains(id));
    for (id, source, span) in strays.take(Report::MOST_ADVISED) {
        // ITEM181 is another item, and not a slip for ITEM101.
        let alike = used.iter().copied().filter(|known| number(known).eq(number(id)));
        if let Some(near) = nearest(id, alike) {
            let message = format!("nothing uses the text '{id}': did you mean '{near}'?");
            report.warning(source, span.clone(), message);
        } else if id.contains(char::is_whitespace)
            || id.contains(char::is_lowercase) && id.starts_with(char::is_uppercase)
        {
            let message = format!(
                "nothing uses the text '{id}': if those words have been changed, change this id to match"
            );
            report.warning(source, span.clone(), message);
        }
    }
}

/// The ids or words that items, creatures and the dungeon look up.
pub fn asked_for<'a>(
    registry: &'a Registry,
    dungeon: &'a Dungeon,
) -> impl Iterator<Item = &'a str> {
    let kinds = registry.kinds().iter().flat_map(|kind| kind.texts().chain([&kind.id]));
    let levels = dungeon.levels.iter().map(|level| level.name.as_str());
    let sites = dungeon.sites_unordered().flat_map(|(_, site)| {
        let on_devices = site.devices.iter().filter_map(|device| device.kind.text());
        on_devices.chain(site.all_items().filter_map(|item| item.text.as_deref()))
    });
    let creatures = registry.creatures.values().flat_map(|kind| kind.say.iter().chain([&kind.id]));
    kinds.chain(creatures).map(|name| &**name).chain(levels).chain(sites)
}

/// The digits of an id, without leading zeros.
fn number(id: &str) -> impl Iterator<Item = char> {
    id.chars().filter(char::is_ascii_digit).skip_while(|&digit| digit == '0')
}
