//! Lays one creatures.xml over the registry.

use super::likeness::{name_after, originals_first};
use crate::engine::diagnostic::{Report, Source};
use crate::engine::formats::creatures::{self, CreatureEntry};
use crate::engine::limits;
use crate::engine::world::{CreatureKind, Registry};

/// Gives each entry with whether its creature is new, or None if the file is refused.
/// `has_own_text` and `is_whole` are as for an [`ItemOverlay`](super::item_overlay::ItemOverlay).
pub fn lay(
    source: &Source,
    registry: &mut Registry,
    has_own_text: &dyn Fn(&str) -> bool,
    is_whole: bool,
    report: &mut Report,
) -> Option<Vec<(CreatureEntry, bool)>> {
    let entries = creatures::read(source, report)?;
    let are_new =
        Vec::from_iter(entries.iter().map(|it| !registry.creatures.contains_key(&it.values.id)));
    for entry in originals_first(&entries, source, report).into_iter().map(|at| &entries[at]) {
        let id = &entry.values.id;
        let original = entry.like.as_ref().and_then(|(like, span)| {
            let found = registry.creatures.get(like);
            if found.is_none() && is_whole {
                let advice = report.suggest(like, registry.creatures.keys().map(|id| &**id));
                report.error(source, span.clone(), format!("unknown creature '{like}'{advice}"));
            }
            found
        });
        let start = original.or(registry.creatures.get(id)).cloned().unwrap_or_default();
        let mut kind = CreatureKind { id: id.clone(), ..start };
        entry.lay_over(&mut kind);
        registry.creatures.insert(id.clone(), kind);
        if registry.creatures.len() > limits::CREATURES {
            report.error(source, entry.id_span.clone(), creatures::too_many_creatures());
            return None;
        }
        if !has_own_text(id) {
            name_after(entry, registry);
        }
    }
    Some(entries.into_iter().zip(are_new).collect())
}
