//! Fields of items, and texts.

use super::influence::{Influence, Range};
use super::{Change, Changes, Version, wording};
use crate::engine::formats::item_fields::{ITEM_FIELDS, ItemField};
use crate::engine::world::{ItemKind, Registry};
use std::collections::BTreeSet;
use std::sync::Arc;

const SPRITE: &str = "floor_image";

/// A field's value in words.
fn shown(field: &ItemField, kind: &ItemKind) -> String {
    let (text, is_optional) = (field.written(kind), (field.json)(&ItemKind::default()).is_null());
    match () {
        () if text.is_empty() && field.name != SPRITE => "nothing".into(),
        () if is_optional => format!("\"{text}\""),
        () => text,
    }
}

/// A kind shows only where an item of it is placed, so adding or removing one is no change in itself.
pub fn with_old_kinds(old: &Registry, new: &Registry) -> Registry {
    let mut registry = new.clone();
    let dropped = old.kinds().iter().filter(|kind| new.kind(&kind.id).is_none());
    dropped.for_each(|kind| registry.insert(kind.clone()));
    for category in
        old.declared_categories.iter().filter(|it| !new.declared_categories.contains(it))
    {
        registry.declared_categories.push(category.clone());
    }
    registry
}

impl Changes {
    pub(super) fn compare_kinds(&mut self, old: &Registry, new: &Registry) {
        for (was, is) in new.kinds().iter().filter_map(|is| Some((old.kind(&is.id)?, is))) {
            for field in ITEM_FIELDS
                .iter()
                .filter(|field| was != is && (field.json)(was) != (field.json)(is))
            {
                let (name, show) =
                    (if field.name == SPRITE { "sprite" } else { field.name }, |kind| {
                        shown(field, kind)
                    });
                let [from, to] = [was, is].map(|kind| wording::shortened(&show(kind)));
                let change = Change::new(
                    self.item_name(&is.id),
                    wording::changed(&name.replace('_', " "), &from, &to),
                );
                let (ids, was) = ([is.id.clone()], was.clone());
                let is_drawn = [SPRITE, "tint", "glow", "icon"].contains(&field.element);
                let items = if is_drawn { ids.to_vec() } else { Vec::new() };
                let change = Change { items, ..change }.holding(show(is));
                let change = change.undone_by(move |draft, _| {
                    let registry = Arc::make_mut(&mut draft.pack.registry);
                    let mut kind = registry.kind(&was.id).unwrap_or(&was).clone();
                    (field.copy)(&mut kind, &was);
                    registry.insert(kind);
                });
                // A picture that one item names is no longer a frame of another's.
                let is_felt_afar = ["floor_image", "icon"].contains(&field.name)
                    && [&from, &to].iter().any(|it| it.contains('-'));
                self.add(
                    change,
                    if is_felt_afar {
                        Influence::Everywhere
                    } else {
                        Influence::Items(&ids, Range::Light)
                    },
                );
            }
        }
    }

    pub(super) fn compare_texts(&mut self, old: &Registry, new: &Registry) {
        for id in old.texts.keys().chain(new.texts.keys()).collect::<BTreeSet<_>>() {
            let (subject, noun) = match self.union_pack.registry.kind(id) {
                Some(_) => (self.item_name(id), "name"),
                None => (id.clone(), "text"),
            };
            let (was, is) = (old.texts.get(id).cloned(), new.texts.get(id));
            let (what, only_in) = match (&was, is) {
                (Some(was), Some(is)) if was != is => {
                    (wording::changed(noun, wording::quoted(was), wording::quoted(is)), None)
                }
                (None, Some(is)) => {
                    (format!("{noun} {} added", wording::quoted(is)), Some(Version::New))
                }
                (Some(_), None) => (format!("{noun} removed"), Some(Version::Old)),
                _ => continue,
            };
            let change = Change { only_in, ..Change::new(subject, what) };
            let id = id.clone();
            let change =
                change.holding(is.map_or("", String::as_str)).undone_by(move |draft, _| {
                    let texts = &mut Arc::make_mut(&mut draft.pack.registry).texts;
                    match &was {
                        Some(text) => texts.insert(id.clone(), text.clone()),
                        None => texts.remove(&id),
                    };
                });
            self.add(change, Influence::Everywhere);
        }
    }
}
