//! Lays packs over each other: pictures, then texts, then items, then the dungeon. It reports only
//! what cannot be read, and keeps what a check needs to find the rest.

use super::file_names::{DUNGEON, ITEMS, TEXTS};
use super::layer::Layers;
use super::pictures::{self, sprite_name, sprite_path};
use crate::engine::art::Art;
use crate::engine::diagnostic::{Report, Severity, Source, Span};
use crate::engine::formats::items::{self, ItemEntry};
use crate::engine::formats::texts::{self, TextEntry};
use crate::engine::formats::{dungeon, xml::XmlDocument};
use crate::engine::limits;
use crate::engine::world::{Dungeon, ItemKind, Name, Registry};

/// What some packs come to, with the files that said so.
pub struct OverlaidPacks {
    pub art: Art,
    pub registry: Registry,
    pub texts: Declarations<TextEntry>,
    pub items: Declarations<ItemEntry>,
    /// None if it could not be read.
    pub dungeon: Option<(Dungeon, Source)>,
}

/// The entries of every pack's texts.xml, or of every items.xml.
pub struct Declarations<Entry> {
    /// Lowest first, without that of a base which is trusted.
    pub files: Vec<DeclaringFile<Entry>>,
    /// False if a file could not be read. What it would have declared is then not known.
    pub is_whole: bool,
}

pub struct DeclaringFile<Entry> {
    pub source: Source,
    pub is_base: bool,
    /// Each with whether it is known to be the first of its id.
    pub entries: Vec<(Entry, bool)>,
}

impl OverlaidPacks {
    /// Pictures that `previous` has are not decoded again.
    pub fn of(layers: &Layers, previous: Option<&Art>, report: &mut Report) -> Self {
        let (art, mut registry) = (pictures::load(layers, previous, report), Registry::default());
        let texts = declare(layers, TEXTS, texts::read, report, |entry, _| {
            Ok(match entry.text.is_empty() {
                true => registry.texts.remove(&entry.id).is_none(),
                false => registry.texts.insert(entry.id.clone(), entry.text.clone()).is_none(),
            })
        });
        let items = declare(layers, ITEMS, items::read, report, |entry, pack| {
            let earlier = registry.kind(&entry.values.id);
            let is_new = earlier.is_none();
            if is_new && registry.kinds().len() == limits::ITEMS {
                return Err((entry.id_span.clone(), items::too_many_items()));
            }
            let (id, pack) = (entry.values.id.clone(), pack.clone());
            let mut kind = ItemKind { id, pack, ..earlier.cloned().unwrap_or_default() };
            entry.lay_over(&mut kind);
            if entry.sets("floor_image")
                && let Some(picture) =
                    sprite_path(&kind.floor_image).ok().and_then(|path| art.picture(&path))
            {
                kind.floor_image = sprite_name(picture.path());
            }
            registry.insert(kind);
            Ok(is_new)
        });
        Self { dungeon: top_dungeon(layers, report), art, registry, texts, items }
    }
}

/// Reads one file of each pack, and gives its entries to `add` with the pack's name. That says
/// whether the entry is new, or why the rest of the file is refused.
fn declare<Entry>(
    layers: &Layers,
    name: &str,
    read: fn(&Source, &mut Report) -> Option<Vec<Entry>>,
    report: &mut Report,
    mut add: impl FnMut(&Entry, &Name) -> Result<bool, (Span, String)>,
) -> Declarations<Entry> {
    let (mut files, mut is_whole) = (Vec::new(), true);
    for (index, (layer, may_have_faults)) in layers.iter().enumerate() {
        let Some(source) = layer.xml(name, report) else { continue };
        let source = source.map_err(|fault| report.push(fault)).ok();
        let found = source.as_ref().and_then(|source| read(source, report));
        let Some((source, found)) = source.zip(found) else {
            is_whole = false;
            continue;
        };
        let (pack, mut entries) = (layer.name.as_str().into(), Vec::new());
        for entry in found {
            match add(&entry, &pack) {
                Ok(is_new) => entries.push((entry, is_new && is_whole)),
                Err((span, message)) => {
                    report.error(&source, span, message);
                    is_whole = false;
                    break;
                }
            }
        }
        files.extend(may_have_faults.then_some(DeclaringFile {
            source,
            is_base: index == 0,
            entries,
        }));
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
