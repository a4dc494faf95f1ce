//! Lays packs over each other: pictures and sounds, then texts, items, creatures and the dungeon. It
//! reports only what cannot be read, and keeps what a check needs to find the rest.

use super::file_names::{self, CREATURES, DUNGEON, ITEMS, TEXTS};
use super::item_overlay::ItemOverlay;
use super::layer::Layers;
use super::{creature_overlay, pictures, sound_files};
use crate::engine::art::Art;
use crate::engine::diagnostic::{Report, Severity, Source};
use crate::engine::formats::creatures::CreatureEntry;
use crate::engine::formats::items::{self, ItemEntry};
use crate::engine::formats::kind_entry::{Declared, KindEntry};
use crate::engine::formats::texts::{self, TextEntry};
use crate::engine::formats::{dungeon, xml::XmlDocument};
use crate::engine::sound::Sounds;
use crate::engine::world::{Dungeon, Name, Registry, Texts};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::sync::Arc;

/// What some packs come to, with the files that said so.
pub struct OverlaidPacks {
    pub art: Art,
    pub sounds: Sounds,
    pub registry: Registry,
    pub texts: Declarations<TextEntry>,
    /// For each language.
    pub translations: Vec<Declarations<TextEntry>>,
    pub items: Declarations<ItemEntry>,
    pub creatures: Declarations<CreatureEntry>,
    /// None if it could not be read.
    pub dungeon: Option<(Dungeon, Source)>,
}

/// The entries of every pack's texts.xml, items.xml or creatures.xml.
pub struct Declarations<Entry> {
    /// Lowest first, without that of a base which is trusted.
    pub files: Vec<DeclaringFile<Entry>>,
    /// False if a file could not be read. What it would have declared is then not known.
    pub is_whole: bool,
}

impl<Kind: Declared> Declarations<KindEntry<Kind>> {
    /// The ids of those that have a `<name>`, each with its layer.
    fn named(&self) -> impl Iterator<Item = (&Name, usize)> {
        self.files.iter().flat_map(|file| {
            let named = file.entries.iter().filter(|(entry, _)| entry.name.is_some());
            named.map(|(entry, _)| (entry.values.id(), file.layer))
        })
    }
}

pub struct DeclaringFile<Entry> {
    pub source: Source,
    /// Of its pack among the layers. The base is 0.
    pub layer: usize,
    /// Each with whether it is known to be the first of its id.
    pub entries: Vec<(Entry, bool)>,
}

impl OverlaidPacks {
    /// Pictures and sounds that `previous` has are not decoded again.
    pub fn of(layers: &Layers, previous: Option<(&Art, &Sounds)>, report: &mut Report) -> Self {
        let (previous, sounds) = previous.unzip();
        let sounds = sound_files::load(layers, sounds, report);
        let (art, mut registry) = (pictures::load(layers, previous, report), Registry::default());
        let mut text_layers = FxHashMap::default();
        let texts = declare(layers, TEXTS, report, |source, layer, _, report| {
            let lay = |entry: TextEntry| {
                text_layers.insert(entry.id.clone(), layer);
                let earlier = match entry.text.is_empty() {
                    true => registry.texts.remove(&entry.id),
                    false => registry.texts.insert(entry.id.clone(), entry.text.clone()),
                };
                let is_new = earlier.is_none();
                (TextEntry { replaced: earlier, ..entry }, is_new)
            };
            Some(texts::read(source, report)?.into_iter().map(lay).collect())
        });
        let items = declare(layers, ITEMS, report, |source, layer, is_whole, report| {
            let (file, pack) =
                (items::read(source, report)?, layers.all[layer].name.as_str().into());
            let has_own_text = &|id: &str| text_layers.get(id) >= Some(&layer);
            ItemOverlay {
                registry: &mut registry,
                art: &art,
                pack,
                source,
                has_own_text,
                is_whole,
                report,
            }
            .lay(file)
        });
        let creatures = declare(layers, CREATURES, report, |source, layer, is_whole, report| {
            let has_own_text = &|id: &str| text_layers.get(id) >= Some(&layer);
            creature_overlay::lay(source, &mut registry, has_own_text, is_whole, report)
        });
        for (id, named_in) in items.named().chain(creatures.named()) {
            let layer = text_layers.entry(id.to_string()).or_default();
            *layer = named_in.max(*layer);
        }
        let translations = translate(layers, &mut registry, &text_layers, report);
        Self {
            dungeon: top_dungeon(layers, report),
            art,
            sounds,
            registry,
            texts,
            translations,
            items,
            creatures,
        }
    }
}

/// `text_layers` has the last pack to give each text, since what was translated before that is stale.
fn translate(
    layers: &Layers,
    registry: &mut Registry,
    text_layers: &FxHashMap<String, usize>,
    report: &mut Report,
) -> Vec<Declarations<TextEntry>> {
    let paths = layers.all.iter().flat_map(|layer| layer.paths());
    let languages: BTreeSet<_> = paths.filter_map(file_names::language_of).collect();
    let read = |language: String| {
        let mut translation = Texts::new();
        let files = declare(
            layers,
            &file_names::translation(&language),
            report,
            |source, layer, _, report| {
                let lay = |entry: TextEntry| {
                    if !entry.text.is_empty() && text_layers.get(&entry.id) <= Some(&layer) {
                        translation.insert(entry.id.clone(), entry.text.clone());
                    }
                    let replaced = registry.texts.get(&entry.id).cloned();
                    let is_new = replaced.is_none();
                    (TextEntry { replaced, ..entry }, is_new)
                };
                Some(texts::read(source, report)?.into_iter().map(lay).collect())
            },
        );
        Arc::make_mut(&mut registry.translations).insert(language, translation);
        files
    };
    languages.into_iter().map(read).collect()
}

/// Gives one file of each pack to `lay`, with its layer and whether all before it could be read.
/// That returns the entries, each with whether it is new, or None if the file is refused.
fn declare<Entry>(
    layers: &Layers,
    name: &str,
    report: &mut Report,
    mut lay: impl FnMut(&Source, usize, bool, &mut Report) -> Option<Vec<(Entry, bool)>>,
) -> Declarations<Entry> {
    let (mut files, mut is_whole) = (Vec::new(), true);
    for (index, (layer, may_have_faults)) in layers.iter().enumerate() {
        let Some(source) = layer.xml(name, report) else { continue };
        let source = source.map_err(|fault| report.push(fault)).ok();
        let found = source.as_ref().and_then(|source| lay(source, index, is_whole, report));
        let Some((source, mut entries)) = source.zip(found) else {
            is_whole = false;
            continue;
        };
        entries.iter_mut().for_each(|(_, is_new)| *is_new &= is_whole);
        files.extend(may_have_faults.then_some(DeclaringFile { source, layer: index, entries }));
    }
    Declarations { files, is_whole }
}

fn top_dungeon(layers: &Layers, report: &mut Report) -> Option<(Dungeon, Source)> {
    let Some(top) = layers.all.iter().rfind(|layer| layer.find(DUNGEON).is_some()) else {
        report.push(layers.base().fault(Severity::Error, DUNGEON, "this file is missing".into()));
        return None;
    };
    let source = top.xml(DUNGEON, report)?.map_err(|fault| report.push(fault)).ok()?;
    let document =
        XmlDocument::parse(&source, "dungeon").map_err(|fault| report.push(fault)).ok()?;
    let dungeon = dungeon::read(document.root(), report)?;
    drop(document);
    Some((dungeon, source))
}
