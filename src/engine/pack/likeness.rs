//! What items and creatures share in being laid over others: copies by `like`, and names.

use crate::engine::diagnostic::{Report, Source};
use crate::engine::formats::kind_entry::{Declared, KindEntry};
use crate::engine::world::Registry;
use rustc_hash::FxHashMap;

/// The entries' indexes, each after that of the one that it is like. Reports circles.
pub fn originals_first<Kind: Declared>(
    entries: &[KindEntry<Kind>],
    source: &Source,
    report: &mut Report,
) -> Vec<usize> {
    const MOST_NAMED: usize = 6;
    let by_id: FxHashMap<_, _> =
        entries.iter().enumerate().map(|(at, it)| (it.values.id(), at)).collect();
    let (mut order, mut is_reached) = (Vec::new(), vec![false; entries.len()]);
    for first in 0..entries.len() {
        let (mut chain, mut next) = (Vec::new(), Some(first));
        while let Some(at) = next.filter(|&at| !std::mem::replace(&mut is_reached[at], true)) {
            chain.push(at);
            next = entries[at].like.as_ref().and_then(|(id, _)| by_id.get(id).copied());
        }
        if let Some(start) = chain.iter().position(|&at| Some(at) == next)
            && let Some((_, span)) = &entries[chain[start]].like
        {
            let mut ids: Vec<_> =
                chain[start..].iter().map(|&at| &**entries[at].values.id()).collect();
            if ids.len() > MOST_NAMED {
                ids.splice(MOST_NAMED.., ["…"]);
            }
            let message =
                format!("a circle of 'like': {} is like {}", ids.join(" is like "), ids[0]);
            report.error(source, span.clone(), message);
        }
        order.extend(chain.into_iter().rev());
    }
    order
}

/// Gives a kind the `<name>` of its entry or, if it has no text yet, that of what it is like.
pub fn name_after<Kind: Declared>(entry: &KindEntry<Kind>, registry: &mut Registry) {
    let (id, texts) = (entry.values.id(), &registry.texts);
    let name = match (&entry.name, &entry.like) {
        (Some((name, _)), _) => Some(registry.text(name).to_owned()),
        (None, Some((original, _))) if !texts.contains_key(&**id) => {
            texts.get(&**original).cloned()
        }
        _ => None,
    };
    registry.texts.extend(name.map(|name| (id.to_string(), name)));
}
