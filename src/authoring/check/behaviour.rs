//! Checks that what items do names things that exist, is not ambiguous, and comes to an end.

use super::dungeon::idle_cause;
use crate::engine::art::{Art, ArtFolder};
use crate::engine::diagnostic::{Report, Severity, Source, Span};
use crate::engine::formats::items::ItemEntry;
use crate::engine::formats::kind_entry::Mention;
use crate::engine::grid::{Facing, Place};
use crate::engine::limits;
use crate::engine::pack::OverlaidPacks;
use crate::engine::world::{Dungeon, ItemKind, Name, Registry, UseLink};
use rustc_hash::{FxHashMap, FxHashSet};

/// What `on` can name that has no picture of that name.
const PLAIN_THINGS: [&str; 6] = ["wall", "door", "water", "pit", "stairs", "teleporter"];

/// The entries that are to be checked, by id. Of several, the last comes first.
type Entries<'a> = FxHashMap<&'a Name, Vec<(usize, &'a ItemEntry, &'a Source)>>;

struct BehaviourChecker<'a> {
    registry: &'a Registry,
    entries: Entries<'a>,
    report: &'a mut Report,
}

pub fn check(overlay: &OverlaidPacks, report: &mut Report) {
    let OverlaidPacks { registry, art, items, dungeon, .. } = overlay;
    if items.files.is_empty() || !items.is_whole {
        return;
    }
    let mut checker = BehaviourChecker { registry, entries: Entries::default(), report };
    let all =
        items.files.iter().flat_map(|file| file.entries.iter().map(|(it, _)| (it, &file.source)));
    let things = things_to_use_on(art, registry);
    for (order, (entry, source)) in all.enumerate() {
        checker.entries.entry(&entry.values.id).or_default().insert(0, (order, entry, source));
        let mentions = entry.mentions.iter().filter(|it| it.attribute != "sound");
        mentions.for_each(|mention| checker.mention(mention, source, &things));
        dungeon.iter().for_each(|(dungeon, _)| checker.links(entry, source, dungeon));
    }
    checker.recipes();
    checker.instant_circles();
    checker.copies_of_pictures(art);
}

/// In lower case.
fn things_to_use_on(art: &Art, registry: &Registry) -> FxHashSet<String> {
    let folders = [ArtFolder::Ornaments, ArtFolder::Ground, ArtFolder::Doors, ArtFolder::Props];
    let pictures = folders.into_iter().flat_map(|folder| art.names(folder));
    let ids = registry.kinds().iter().map(|kind| &kind.id).chain(registry.creatures.keys());
    let ids = ids.map(|id| &**id);
    pictures.chain(ids).chain(PLAIN_THINGS).map(str::to_lowercase).collect()
}

impl<'a> BehaviourChecker<'a> {
    fn mention(
        &mut self,
        Mention { attribute, name, span }: &Mention,
        source: &Source,
        things: &FxHashSet<String>,
    ) {
        let plain = name.to_lowercase();
        if *attribute == "on" {
            if !things.contains(plain.strip_suffix(".png").unwrap_or(&plain)) {
                let searched = || {
                    things
                        .iter()
                        .take_while(|_| self.report.count(Severity::Warning) < Report::MOST_ADVISED)
                };
                let longer = searched().filter(|thing| thing.contains(&plain)).min();
                let advice = longer.map_or_else(
                    || self.report.suggest(name, searched().map(String::as_str)),
                    |it| format!(": did you mean '{it}'?"),
                );
                let message = format!(
                    "nothing has the picture or the id '{name}', so this is never used{advice}"
                );
                self.report.warning(source, span.clone(), message);
            }
        } else if self.registry.kind(name).is_none() && (*attribute, &*plain) != ("becomes", "none")
        {
            let mut advice = if self.report.wants_advice() {
                self.registry.advice_for(name)
            } else {
                String::new()
            };
            if advice.is_empty() && *attribute == "becomes" {
                advice = ": give an item's id, or 'none' to use this one up".into();
            }
            self.report.error(source, span.clone(), format!("unknown item '{name}'{advice}"));
        }
    }

    fn links(&mut self, entry: &ItemEntry, source: &Source, dungeon: &Dungeon) {
        let links = entry.values.uses.iter().flat_map(|it| &it.links);
        for link @ &UseLink { level, cell, .. } in links {
            let Some(cell) = cell else { continue };
            let cause = |level| {
                idle_cause(dungeon, &link.sent_from(Place::new(level, cell).facing(Facing::North)))
            };
            let tried = if level.is_some() { 1 } else { dungeon.levels.len() };
            if let Some(causes) = (0..tried).map(cause).collect::<Option<Vec<_>>>() {
                let message = format!(
                    "a link of this item leads nowhere: {}",
                    causes.first().map_or("", |it| it)
                );
                self.report.warning(source, entry.id_span.clone(), message);
            }
        }
    }

    /// The latest place at which an item says that it becomes another or goes with it. Failing
    /// that, it has this from its original.
    fn place_of(
        &self,
        id: &Name,
        attribute: &str,
        other: &Name,
    ) -> Option<(usize, &'a Source, Span)> {
        let entries = self.entries.get(id)?;
        let stated = entries.iter().find_map(|&(order, entry, source)| {
            let mention =
                entry.mentions.iter().rfind(|it| it.attribute == attribute && it.name == *other)?;
            Some((order, source, mention.span.clone()))
        });
        stated.or(entries
            .first()
            .map(|&(order, entry, source)| (order, source, entry.id_span.clone())))
    }

    fn recipes(&mut self) {
        let partners = |kind: &'a ItemKind| {
            kind.uses.iter().filter_map(move |it| Some((&kind.id, it.occasion.with()?)))
        };
        let pairs: FxHashSet<_> = self.registry.kinds().iter().flat_map(partners).collect();
        for (one, other) in self.registry.kinds().iter().flat_map(partners) {
            if one < other && pairs.contains(&(other, one)) {
                let places = [self.place_of(one, "with", other), self.place_of(other, "with", one)];
                if let Some((_, source, span)) = places.into_iter().flatten().max_by_key(|it| it.0)
                {
                    let message = format!(
                        "two recipes for one pair: '{one}' has a <use> with '{other}', and '{other}' one with '{one}'. Either serves both ways round, so remove one"
                    );
                    self.report.error(source, span, message);
                }
            }
        }
    }

    fn instant_circles(&mut self) {
        let next = |kind: &ItemKind| {
            let lifetime = kind.after.as_ref().filter(|it| it.ticks == 0)?;
            self.registry.position(lifetime.becomes.id()?)
        };
        let kinds = self.registry.kinds();
        let mut reached_from = vec![None; kinds.len()];
        for first in 0..kinds.len() {
            let (mut chain, mut at) = (Vec::new(), Some(first));
            while let Some(index) = at.filter(|&index| reached_from[index].is_none()) {
                reached_from[index] = Some(first);
                chain.push(index);
                at = next(&kinds[index]);
            }
            let Some(start) = chain.iter().position(|&index| Some(index) == at) else { continue };
            let steps = chain[start..]
                .iter()
                .filter_map(|&index| Some((&kinds[index].id, &kinds[next(&kinds[index])?].id)));
            let placed =
                steps.filter_map(|(id, to)| Some((self.place_of(id, "becomes", to)?, id, to)));
            if let Some(((_, source, span), id, to)) = placed.max_by_key(|(place, ..)| place.0) {
                let message = format!(
                    "these items turn into each other at once, for ever: '{id}' becomes '{to}', which leads back to it. Give an <after> more than 0 ticks"
                );
                self.report.error(source, span, message);
            }
        }
    }

    /// Each tint, crop or scale of a picture is a copy of it in memory.
    fn copies_of_pictures(&mut self, art: &Art) {
        let (mut bytes, mut counted) = (0, FxHashSet::default());
        for kind in self
            .registry
            .kinds()
            .iter()
            .filter(|it| it.tint.is_some() || it.crop || it.scale.is_some())
        {
            if !counted.insert((&kind.floor_image, &kind.icon, kind.tint, kind.crop, kind.scale)) {
                continue;
            }
            let frames =
                art.item_sprite(kind, self.registry).into_iter().flat_map(|it| it.frames());
            let pictures = frames.chain(kind.icon.as_ref().and_then(|name| art.floor_sprite(name)));
            bytes += pictures.map(|it| 4 * it.image().pixels().len() as u64).sum::<u64>();
            if let (true, Some(entries)) =
                (bytes > 4 * limits::ART_BYTES, self.entries.get(&kind.id))
            {
                let (_, entry, source) = entries[0];
                let message = format!(
                    "with this item, the tinted, cropped and scaled pictures are over the limit of {} MiB",
                    limits::ART_BYTES >> 18
                );
                return self.report.error(source, entry.id_span.clone(), message);
            }
        }
    }
}
