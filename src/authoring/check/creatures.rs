//! Checks that creatures have pictures, and that the items which they name exist.

use super::texts;
use crate::engine::art::{Art, CreatureArt};
use crate::engine::diagnostic::{Report, Source};
use crate::engine::formats::creatures::CreatureEntry;
use crate::engine::formats::kind_entry::Given;
use crate::engine::pack::OverlaidPacks;
use crate::engine::world::{CreatureKind, Registry};
use rustc_hash::FxHashSet;

pub fn check(overlay: &OverlaidPacks, report: &mut Report) {
    let OverlaidPacks { registry, art, .. } = overlay;
    for file in &overlay.creatures.files {
        let keys = registry.key_words();
        for (entry, is_new) in &file.entries {
            image(entry, *is_new, overlay, &file.source, report);
            if overlay.items.is_whole {
                items(entry, registry, &keys, &file.source, report);
            }
            let own_words =
                entry.values.say.as_deref().into_iter().chain(entry.name.iter().map(|it| &*it.0));
            for text in own_words.filter(|text| !registry.texts.contains_key(*text)) {
                for message in texts::warnings(art, text) {
                    report.warning(&file.source, entry.id_span.clone(), message);
                }
            }
        }
    }
}

fn image(
    entry: &CreatureEntry,
    is_new: bool,
    overlay: &OverlaidPacks,
    source: &Source,
    report: &mut Report,
) {
    let (id, art) = (&entry.values.id, &overlay.art);
    match (entry.given("image"), &entry.values.image) {
        (None, _) if is_new && entry.like.is_none() => {
            let others = overlay.registry.creatures.keys().filter(|known| *known != id);
            let advice = report.suggest(id, others.map(|it| &**it));
            report.error(
                source,
                entry.id_span.clone(),
                format!("the new creature '{id}' needs an <image>{advice}"),
            );
        }
        (Some((Given::Cleared, span)), _) => {
            report.warning(
                source,
                span,
                format!("the creature '{id}' has no image, so it cannot be seen"),
            );
        }
        (Some((_, span)), Some(name)) if art.creature(name).is_none() => {
            let loose = art.picture(&format!("{}/{name}.png", CreatureArt::FOLDER));
            let advice = match loose {
                Some(picture) => format!(": move gfx/{} there", picture.path()),
                None if has_other_view(art, name) => String::new(),
                None => report.suggest(name, art.creature_names()),
            };
            let message = format!(
                "the image '{name}' is missing: it should be gfx/{}/{name}/front.png{advice}",
                CreatureArt::FOLDER
            );
            report.error(source, span, message);
        }
        _ => {}
    }
}

fn has_other_view(art: &Art, name: &str) -> bool {
    ["side", "back"]
        .iter()
        .any(|view| art.picture(&format!("{}/{name}/{view}.png", CreatureArt::FOLDER)).is_some())
}

/// `keys` are the registry's `key` words, in lower case.
fn items(
    entry: &CreatureEntry,
    registry: &Registry,
    keys: &FxHashSet<String>,
    source: &Source,
    report: &mut Report,
) {
    let CreatureKind { likes, fears, drops, .. } = &entry.values;
    for (element, names) in [("likes", likes), ("fears", fears), ("drops", drops)] {
        let Some((_, span)) = entry.given(element) else { continue };
        for name in names.iter().filter(|name| registry.kind(name).is_none()) {
            if element == "drops" || !keys.contains(&name.to_ascii_lowercase()) {
                let advice =
                    if report.wants_advice() { registry.advice_for(name) } else { String::new() };
                report.error(source, span.clone(), format!("unknown item '{name}'{advice}"));
            }
        }
        if let Some(both) = likes.iter().find(|name| element == "fears" && names.contains(name)) {
            report.warning(
                source,
                span,
                format!("this creature both likes and fears '{both}', so it only fears it"),
            );
        }
    }
}
