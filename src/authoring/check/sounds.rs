//! Checks that the sounds that are named exist, and that a mod's sounds are heard.

use crate::engine::diagnostic::{Report, Severity, Source, Span};
use crate::engine::formats::kind_entry::{Declared, KindEntry};
use crate::engine::formats::names::sound_name;
use crate::engine::keyword::did_you_mean;
use crate::engine::pack::file_names::SOUNDS;
use crate::engine::pack::sound_files::is_sound;
use crate::engine::pack::{Layers, OverlaidPacks};
use crate::engine::sound::{Sounds, is_asked_for};
use crate::engine::world::{Dungeon, Name};
use rustc_hash::FxHashSet;

pub fn missing(name: &str) -> String {
    format!("the sound '{name}' is missing: it should be {SOUNDS}/{name}.wav or .ogg")
}

/// Each sound that an item or a creature names, with where it does.
fn named(overlay: &OverlaidPacks) -> Vec<(Name, &Source, Span)> {
    fn in_element<Kind: Declared>(
        entry: &KindEntry<Kind>,
        element: &str,
        name: &Option<Name>,
    ) -> Option<(Name, Span)> {
        Some((name.clone()?, entry.given(element)?.1))
    }
    let mut all = Vec::new();
    for file in &overlay.items.files {
        for (entry, _) in &file.entries {
            let of_uses = entry.mentions.iter().filter(|it| it.attribute == "sound");
            let of_uses = of_uses.map(|it| (sound_name(&it.name), it.span.clone()));
            let names = of_uses.chain(in_element(entry, "sound", &entry.values.sound));
            all.extend(names.map(|(name, span)| (name, &file.source, span)));
        }
    }
    for file in &overlay.creatures.files {
        for (entry, _) in &file.entries {
            let fields = [("sound", &entry.values.sound), ("step_sound", &entry.values.step_sound)];
            let names =
                fields.into_iter().filter_map(|(element, name)| in_element(entry, element, name));
            all.extend(names.map(|(name, span)| (name, &file.source, span)));
        }
    }
    all
}

pub fn check(overlay: &OverlaidPacks, report: &mut Report) {
    for (name, source, span) in named(overlay).into_iter().filter(|it| !overlay.sounds.has(&it.0)) {
        let advice = report.suggest(&name, overlay.sounds.names());
        report.error(source, span, missing(&name) + &advice);
    }
}

pub fn warn_of_unused(
    layers: &Layers,
    overlay: &OverlaidPacks,
    dungeon: &Dungeon,
    report: &mut Report,
) {
    if layers.mods().iter().all(|layer| layer.sounds().next().is_none()) {
        return;
    }
    let devices = dungeon.sites_unordered().flat_map(|(_, site)| &site.devices);
    let used: FxHashSet<Name> = (layers.base().sounds().map(|(_, below, _)| sound_name(below)))
        .chain(named(overlay).into_iter().map(|(name, ..)| name))
        .chain(devices.filter_map(|device| device.sound.clone()))
        .collect();
    for layer in layers.mods() {
        for (path, below, _) in layer.sounds().filter(|(path, ..)| is_sound(path)) {
            let name = sound_name(below);
            if !(used.contains(&name)
                || used.contains(Sounds::family(&name))
                || is_asked_for(&name))
            {
                let mut known: Vec<_> = used.iter().map(|it| &**it).collect();
                known.sort_unstable();
                let advice = if report.count(Severity::Warning) < Report::MOST_ADVISED {
                    did_you_mean(&name, known)
                } else {
                    String::new()
                };
                let message =
                    format!("unused sound: no item, creature or device names '{name}'{advice}");
                report.push(layer.fault(Severity::Warning, path, message));
            }
        }
    }
}
