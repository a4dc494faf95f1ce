//! Fields of items and creatures, and texts.

use super::influence::{Influence, Range};
use super::{Change, Changes, Version, wording};
use crate::engine::formats::{
    creatures::CREATURE_FIELDS, item_fields::ITEM_FIELDS, kind_fields::KindField,
};
use crate::engine::world::Registry;
use std::collections::BTreeSet;
use std::sync::Arc;

const SPRITE: &str = "floor_image";

/// A field's value in words.
fn shown<Kind: Default>(field: &KindField<Kind>, kind: &Kind) -> String {
    let (text, is_optional) = (field.written(kind), (field.json)(&Kind::default()).is_null());
    match () {
        () if text.is_empty() && field.name != SPRITE => "nothing".into(),
        () if is_optional => format!("\"{text}\""),
        () => text,
    }
}

/// A kind shows only where one of it is placed, so adding or removing one is no change in itself.
pub fn with_old_kinds(old: &Registry, new: &Registry) -> Registry {
    let mut registry = new.clone();
    let dropped = old.kinds().iter().filter(|kind| new.kind(&kind.id).is_none());
    dropped.for_each(|kind| registry.insert(kind.clone()));
    for (id, kind) in &old.creatures {
        registry.creatures.entry(id.clone()).or_insert_with(|| kind.clone());
    }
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

    pub(super) fn compare_creatures(&mut self, old: &Registry, new: &Registry) {
        for (was, is) in
            new.creatures.values().filter_map(|is| Some((old.creatures.get(&is.id)?, is)))
        {
            for field in
                CREATURE_FIELDS.iter().filter(|it| was != is && (it.json)(was) != (it.json)(is))
            {
                let [from, to] = [was, is].map(|kind| wording::shortened(&shown(field, kind)));
                let what = wording::changed(&field.name.replace('_', " "), from, to);
                let (change, was) = (Change::new(self.item_name(&is.id), what), was.clone());
                let change = change.holding(shown(field, is)).undone_by(move |draft, _| {
                    let creatures = &mut Arc::make_mut(&mut draft.pack.registry).creatures;
                    creatures
                        .get_mut(&was.id)
                        .into_iter()
                        .for_each(|kind| (field.copy)(kind, &was));
                });
                self.add(change, Influence::Items(std::slice::from_ref(&is.id), Range::Light));
            }
        }
    }

    pub(super) fn compare_texts(&mut self, old: &Registry, new: &Registry) {
        for id in old.texts.keys().chain(new.texts.keys()).collect::<BTreeSet<_>>() {
            let known = &self.union_pack.registry;
            let (subject, noun) =
                match known.kind(id).is_some() || known.creatures.contains_key(id.as_str()) {
                    true => (self.item_name(id), "name"),
                    false => (id.clone(), "text"),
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
            let change = Change { only_in, bears_on_play: false, ..Change::new(subject, what) };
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
