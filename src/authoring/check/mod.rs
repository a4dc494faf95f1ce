//! Finds what is wrong with packs that could be read.

mod behaviour;
mod creatures;
pub mod dungeon;
mod items;
mod misfits;
mod sounds;
mod stacking;
mod stray_texts;
mod texts;
mod unread;
mod unused;

pub use stacking::PackOrder;
pub use stray_texts::asked_for as texts_asked_for;
pub use unread::warn as unread_files;
pub use unused::without_unused_outside_pictures;

use crate::engine::diagnostic::{Report, Severity, Source};
use crate::engine::formats::dungeon::Locator;
use crate::engine::formats::xml::XmlDocument;
use crate::engine::pack::file_names::DUNGEON;
use crate::engine::pack::{Layers, OverlaidPacks};
use crate::engine::world::Dungeon;
use std::cell::OnceCell;

/// Nothing is said to be lacking that a broken file may have declared.
pub fn pack(layers: &Layers, overlay: &OverlaidPacks, report: &mut Report) {
    texts::check(overlay, report);
    items::check(layers, overlay, report);
    behaviour::check(overlay, report);
    creatures::check(overlay, report);
    sounds::check(overlay, report);
    let mut with_dungeons = layers.iter().filter(|(layer, _)| layer.find(DUNGEON).is_some());
    let Some((top, may_have_faults)) = with_dungeons.next_back() else { return };
    for (layer, _) in with_dungeons.filter(|(layer, _)| !std::ptr::eq(*layer, layers.base())) {
        let path = layer.find(DUNGEON).map_or(DUNGEON, |(path, _)| path);
        let message = format!(
            "this dungeon is not used: the later mod {} overrides it with its own",
            top.name
        );
        report.push(layer.fault(Severity::Warning, path, message));
    }
    if let Some((dungeon, source)) = &overlay.dungeon {
        if may_have_faults {
            dungeon_file(dungeon, source, overlay, report);
        }
        if overlay.items.is_whole && overlay.creatures.is_whole {
            sounds::warn_of_unused(layers, overlay, dungeon, report);
            unused::warn(layers, overlay, dungeon, report);
            stray_texts::warn(overlay, dungeon, report);
        }
    }
    misfits::warn(layers, &overlay.art, &overlay.registry, report);
}

/// The file is parsed again only if there is a fault to point at.
fn dungeon_file(dungeon: &Dungeon, source: &Source, overlay: &OverlaidPacks, report: &mut Report) {
    let OverlaidPacks { registry, art, sounds, items, creatures, .. } = overlay;
    let known = dungeon::KnownNames {
        registry,
        art,
        sounds,
        has_all_kinds: items.is_whole && creatures.is_whole,
    };
    let (document, mut locator) = (OnceCell::new(), None);
    dungeon::run(dungeon, known, &mut |fault| {
        let span = match document.get_or_init(|| XmlDocument::parse(source, "dungeon")) {
            Ok(document) if !report.is_full(fault.severity) => {
                locator.get_or_insert_with(|| Locator::new(document.root())).span(&fault.subject)
            }
            _ => 0..0,
        };
        report.add(fault.severity, source, span, fault.message_for_xml());
    });
}
