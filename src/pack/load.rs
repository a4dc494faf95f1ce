//! Lays packs over each other: pictures, then texts, then items, then the dungeon.

use super::cross_check::{self, Context};
use super::file_names::DUNGEON;
use super::layer::{Files, Layer};
use super::{Pack, items, misfits, pictures, stray_texts, texts, unread, unused};
use crate::art::Art;
use crate::diagnostic::{Report, Severity};
use crate::formats::dungeon::{self, Locator};
use crate::formats::xml::Document;
use crate::world::{Dungeon, Registry};
use anyhow::Result;
use std::path::Path;
use std::sync::Arc;

pub struct Loaded {
    /// As much as could be read. If the report has errors, its dungeon may have no levels.
    pub pack: Pack,
    pub report: Report,
}

impl Loaded {
    pub fn into_pack(self) -> Result<Pack, Report> {
        if self.report.has_errors() { Err(self.report) } else { Ok(self.pack) }
    }
}

/// Lays folders over the built-in pack, later over earlier. Fails only if one cannot be opened.
pub fn load(folders: &[impl AsRef<Path>]) -> Result<Loaded> {
    load_folders(folders, Options::default())
}

/// Like [`load`], but does not decode again the pictures that `previous` has.
pub fn reload(folders: &[impl AsRef<Path>], previous: &Pack) -> Result<Loaded> {
    load_folders(folders, Options { previous: Some(&previous.art), ..Options::default() })
}

/// Like [`load`], but does not take the built-in pack on trust.
pub fn check(folders: &[impl AsRef<Path>]) -> Result<Loaded> {
    load_folders(folders, Options { checks_base: true, ..Options::default() })
}

/// Lays one mod that is in memory over the built-in pack. Messages call its folder `name`.
pub fn load_files(name: &str, files: Files) -> Loaded {
    let built_in = Pack::built_in();
    let options = Options { previous: Some(&built_in.art), ..Options::default() };
    assemble(Layer::built_in(), vec![Layer::in_memory(name, files)], options)
}

/// Like [`load`], with one more pack, which is in memory, under the folders.
pub fn load_over(name: &str, files: Files, folders: &[impl AsRef<Path>]) -> Result<Loaded> {
    load_folders(
        folders,
        Options { under: Some(Layer::in_memory(name, files)), ..Options::default() },
    )
}

#[derive(Default)]
pub(super) struct Options<'a> {
    checks_base: bool,
    previous: Option<&'a Art>,
    /// Goes between the built-in pack and the folders.
    under: Option<Layer>,
    /// What was found in listing the folders.
    report: Report,
}

fn load_folders(folders: &[impl AsRef<Path>], mut options: Options<'_>) -> Result<Loaded> {
    let (base, mut mods) = (Layer::built_in(), Vec::new());
    for folder in folders.iter().map(AsRef::as_ref) {
        let layer = Layer::folder(folder, &mut options.report)?;
        unread::warn(&layer, folder, &base, &mut options.report);
        mods.push(layer);
    }
    Ok(assemble(base, mods, options))
}

/// The base pack, then the mods.
pub(super) struct Layers {
    all: Vec<Layer>,
    checks_base: bool,
}

impl Layers {
    /// Bottom first, each with whether it is to be cross-checked.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&Layer, bool)> {
        self.all.iter().enumerate().map(|(index, layer)| (layer, index > 0 || self.checks_base))
    }

    pub fn base(&self) -> &Layer {
        &self.all[0]
    }

    pub fn mods(&self) -> &[Layer] {
        &self.all[1..]
    }
}

pub(super) fn assemble(base: Layer, mods: Vec<Layer>, options: Options<'_>) -> Loaded {
    let Options { checks_base, previous, under, mut report } = options;
    let layers =
        Layers { all: std::iter::once(base).chain(under).chain(mods).collect(), checks_base };
    let art = pictures::load(&layers, previous, &mut report);
    let mut registry = Registry::default();
    // What a broken file would have declared is not known, so nothing is said to be lacking from it.
    let texts = texts::overlay(&layers, &art, &mut registry, &mut report);
    let items = items::overlay(&layers, &art, texts.is_whole, &mut registry, &mut report);
    let context = Context { registry: &registry, art: &art, has_all_items: items.is_whole };
    let dungeon = top_dungeon(&layers, context, &mut report);
    if let Some(dungeon) = dungeon.as_ref().filter(|_| items.is_whole) {
        unused::warn(&layers, &art, items.pictures, dungeon, &mut report);
        stray_texts::warn(&texts, &registry, dungeon, &mut report);
    }
    misfits::warn(&layers, &art, &registry, &mut report);
    report.sort();
    let dungeon = Arc::new(dungeon.unwrap_or_default());
    Loaded { pack: Pack { registry: Arc::new(registry), art: Arc::new(art), dungeon }, report }
}

fn top_dungeon(layers: &Layers, context: Context<'_>, report: &mut Report) -> Option<Dungeon> {
    let Some((top, is_checked)) = layers.iter().rfind(|(layer, _)| layer.find(DUNGEON).is_some())
    else {
        report.push(layers.base().fault(Severity::Error, DUNGEON, "this file is missing".into()));
        return None;
    };
    for layer in layers.mods().iter().filter(|&layer| !std::ptr::eq(layer, top)) {
        if let Some((path, _)) = layer.find(DUNGEON) {
            let message = format!(
                "this dungeon is not used: the later mod {} overrides it with its own",
                top.name
            );
            report.push(layer.fault(Severity::Warning, path, message));
        }
    }
    let source = top.xml(DUNGEON, report)?.map_err(|fault| report.push(fault)).ok()?;
    let document = Document::parse(&source, "dungeon").map_err(|fault| report.push(fault)).ok()?;
    let dungeon = dungeon::read(document.root(), report)?;
    if is_checked {
        let mut locator = None;
        cross_check::run(&dungeon, context, &mut |fault| {
            let locator = locator.get_or_insert_with(|| Locator::new(document.root()));
            let span =
                if report.is_full(fault.severity) { 0..0 } else { locator.span(&fault.subject) };
            report.add(fault.severity, &source, span, fault.message);
        });
    }
    Some(dungeon)
}
