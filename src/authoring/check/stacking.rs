//! Checks how packs go together: what each requires, and what two of them both define.

use crate::engine::art::Art;
use crate::engine::diagnostic::{Report, Severity, Source};
use crate::engine::formats::kind_entry::{Declared, KindEntry};
use crate::engine::formats::manifest::{self, Manifest, Requirement, version_order};
use crate::engine::formats::names::sound_name;
use crate::engine::keyword::did_you_mean;
use crate::engine::pack::file_names::{MANIFEST, is_read};
use crate::engine::pack::{Declarations, Layer, Layers, OverlaidPacks};
use rustc_hash::FxHashMap;
use std::path::Path;

/// The packs, in the order of their layers.
pub struct PackOrder<'a>(Vec<(&'a Layer, Option<(Manifest, Source)>)>);

impl<'a> PackOrder<'a> {
    pub fn read(layers: &'a Layers, report: &mut Report) -> Self {
        let manifest = |layer: &'a Layer| {
            let source = layer
                .xml(MANIFEST, report)
                .and_then(|it| it.map_err(|fault| report.push(fault)).ok());
            (layer, source.and_then(|source| Some((manifest::read(&source, report)?, source))))
        };
        Self(layers.all.iter().map(manifest).collect())
    }

    fn manifest(&self, layer: usize) -> Option<&Manifest> {
        self.0[layer].1.as_ref().map(|(manifest, _)| manifest)
    }

    /// The layers that a requirement names.
    fn named(&self, wanted: &'a Requirement) -> impl Iterator<Item = usize> {
        (1..self.0.len()).filter(|&index| {
            let path = crate::authoring::files::full_path(Path::new(&self.0[index].0.name));
            let file_names = [path.file_name(), path.file_stem()]
                .into_iter()
                .flatten()
                .map(|it| it.to_string_lossy());
            let title = self.manifest(index).and_then(|it| it.title.as_ref()).map(Into::into);
            file_names.chain(title).any(|name| name.to_lowercase() == wanted.pack.to_lowercase())
        })
    }

    /// Returns whether every pack has what it requires under it.
    pub fn check_requirements(&'a self, report: &mut Report) -> bool {
        let mut are_met = true;
        for (index, (layer, found)) in self.0.iter().enumerate() {
            let Some((manifest, source)) = found else { continue };
            for wanted in &manifest.requires {
                if let Some(cause) = self.unmet(wanted, index) {
                    report.error(
                        source,
                        wanted.span.clone(),
                        format!("{} requires '{}'{cause}", layer.name, wanted.pack),
                    );
                    are_met = false;
                }
            }
        }
        are_met
    }

    fn unmet(&self, wanted: &'a Requirement, by: usize) -> Option<String> {
        let Some(found) = self.named(wanted).find(|&index| index != by) else {
            let titles = (0..self.0.len())
                .filter(|&it| it != by)
                .filter_map(|it| self.manifest(it)?.title.as_deref());
            let advice = Some(did_you_mean(&wanted.pack, titles)).filter(|it| !it.is_empty());
            let usual = ": give that pack first, and then this one with --mod";
            return Some(format!(", which is not loaded{}", advice.as_deref().unwrap_or(usual)));
        };
        let name = &self.0[found].0.name;
        if found > by {
            return Some(format!(
                ", but the load order is wrong: {name} comes after it, and must come before"
            ));
        }
        let (least, version) =
            (wanted.version.as_ref()?, self.manifest(found).and_then(|it| it.version.as_ref()));
        let has = version.map_or("has no version".into(), |it| format!("is version {it}"));
        version
            .is_none_or(|it| version_order(it) < version_order(least))
            .then(|| format!(" {least} or later, but {name} {has}"))
    }

    /// The name of a mod that a later one overrides without requiring it.
    fn rival(&'a self, earlier: Option<usize>, later: usize) -> Option<&'a str> {
        let earlier = earlier.filter(|&it| it > 0 && it != later)?;
        let mut required = self.manifest(later).into_iter().flat_map(|it| &it.requires);
        (!required.any(|it| self.named(it).any(|index| index == earlier)))
            .then(|| &*self.0[earlier].0.name)
    }

    /// Two mods may give one item or creature different fields. A copy gives it the `picture`.
    fn warn_of_kinds<Kind: Declared>(
        &'a self,
        kinds: &Declarations<KindEntry<Kind>>,
        picture: &'static str,
        report: &mut Report,
    ) {
        let mut owners = FxHashMap::default();
        for file in &kinds.files {
            for (entry, _) in &file.entries {
                let (id, whole) = (entry.values.id(), entry.like.as_ref().map(|_| picture));
                let earlier: Vec<_> = entry
                    .elements()
                    .chain(whole)
                    .map(|it| owners.insert((id, it), file.layer))
                    .collect();
                if let Some(rival) = earlier.into_iter().find_map(|it| self.rival(it, file.layer)) {
                    report.warning(
                        &file.source,
                        entry.id_span.clone(),
                        clash(format!("the {} '{id}'", Kind::NOUN), rival),
                    );
                }
            }
        }
    }

    pub fn warn_of_clashes(&'a self, overlay: &OverlaidPacks, report: &mut Report) {
        self.warn_of_kinds(&overlay.items, "floor_image", report);
        self.warn_of_kinds(&overlay.creatures, "image", report);
        for language in overlay.translations.iter().chain([&overlay.texts]) {
            let mut owners = FxHashMap::default();
            for file in &language.files {
                for (entry, _) in &file.entries {
                    if let Some(rival) =
                        self.rival(owners.insert(&entry.id, file.layer), file.layer)
                    {
                        report.warning(
                            &file.source,
                            entry.id_span.clone(),
                            clash(format!("the text '{}'", entry.id), rival),
                        );
                    }
                }
            }
        }
        let mut owners = FxHashMap::default();
        for (index, (layer, _)) in self.0.iter().enumerate().skip(1) {
            let pictures =
                layer.art().map(|(path, below, _)| (path, "picture", Art::key(below), below));
            let sounds = layer
                .sounds()
                .map(|(path, below, _)| (path, "sound", sound_name(below).to_string(), below));
            for (path, noun, key, name) in pictures.chain(sounds).filter(|(path, ..)| is_read(path))
            {
                if let Some(rival) = self.rival(owners.insert((noun, key), index), index) {
                    report.push(layer.fault(
                        Severity::Warning,
                        path,
                        clash(format!("the {noun} '{name}'"), rival),
                    ));
                }
            }
        }
    }
}

fn clash(what: String, rival: &str) -> String {
    format!(
        "two mods define {what}: this one overrides {rival}. If it is meant to, require that in {MANIFEST}"
    )
}
