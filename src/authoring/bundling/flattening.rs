//! Makes one pack of several that are laid over each other.

use crate::authoring::loading;
use crate::engine::diagnostic::Report;
use crate::engine::formats::manifest::{self, Manifest};
use crate::engine::formats::{creatures, items, names::sound_name, texts, xml::Tag};
use crate::engine::limits;
use crate::engine::pack::file_names::{self, CREATURES, DUNGEON, ITEMS, MANIFEST, TEXTS, is_xml};
use crate::engine::pack::{Files, Layer, Pack};
use crate::engine::world::Texts;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// Files whose names start so carry the credit for a pack's work.
const CREDITS: [&str; 5] = ["readme", "licence", "license", "credits", "copying"];

/// The files of one mod that gives `pack`, which is `imported` and `folders` over the built-in one.
pub fn flatten(
    pack: &Pack,
    imported: Option<Files>,
    folders: &[PathBuf],
) -> Result<(Files, Manifest)> {
    let (layers, _) = loading::open(imported.map(|files| Layer::in_memory("", files)), folders)?;
    let (mods, mut files) = (layers.mods(), BTreeMap::new());
    for (index, layer) in mods.iter().enumerate() {
        for (_, below, content) in layer.art() {
            if let Some(used) = pack.art.picture(below)
                && used.bytes() == &*content.read(limits::PNG_BYTES)?
            {
                files.insert(file_names::in_gfx(used.path()), used.bytes().to_vec());
            }
        }
        for (path, below, content) in layer.sounds() {
            if let Some(used) = pack.sounds.clips.get(&sound_name(below))
                && used.bytes() == &*content.read(limits::SOUND_BYTES)?
            {
                files.insert(path.to_lowercase(), used.bytes().to_vec());
            }
        }
        for (path, content) in layer.paths().filter_map(|path| layer.find(path)) {
            let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
            let kept = match () {
                () if is_xml(path) => name,
                () if content.is_outside() || !CREDITS.iter().any(|it| name.starts_with(it)) => {
                    continue;
                }
                () if files.contains_key(path) => format!("credits-{index}-{name}"),
                () => path.clone(),
            };
            // What a ZIP has besides the pack is not unpacked.
            let bytes = Some(content.read(limits::XML_BYTES)?).filter(|it| !it.is_empty());
            files.extend(bytes.map(|bytes| (kept, bytes.into_owned())));
        }
    }
    let read_manifest = |layer: &Layer| {
        let source = layer.xml(MANIFEST, &mut Report::default())?.ok()?;
        manifest::read(&source, &mut Report::default())
    };
    let manifest = mods.iter().find_map(read_manifest).unwrap_or_default();
    let declares =
        |layer: &&Layer| layer.paths().any(|it| is_xml(it) && !it.eq_ignore_ascii_case(DUNGEON));
    if mods.iter().filter(declares).count() > 1 {
        files.extend(
            merged_xml(pack, &manifest).into_iter().map(|(name, text)| (name, text.into())),
        );
    }
    let files = Files::from_iter(files);
    let again = loading::load_files("the bundle", files.clone()).into_pack()?;
    ensure!(
        again.files() == pack.files() && again.sounds.names().eq(pack.sounds.names()),
        "these packs would not play the same as one pack: hand them on apart"
    );
    Ok((files, manifest))
}

/// What several packs declare, as the files of one. It needs none of them any more.
fn merged_xml(
    pack: &Pack,
    Manifest { title, author, version, .. }: &Manifest,
) -> Vec<(String, String)> {
    let (registry, built_in) = (&pack.registry, Pack::built_in().registry);
    let mut own: Texts = registry.texts.clone();
    own.retain(|id, text| built_in.texts.get(id) != Some(text));
    let removed = built_in.texts.keys().filter(|id| !registry.texts.contains_key(*id));
    own.extend(removed.map(|id| (id.clone(), String::new())));
    let manifest =
        Tag::new("pack").with_some("title", title.as_ref()).with_some("author", author.as_ref());
    let files = [
        (ITEMS.into(), items::write_over(registry, &built_in)),
        (CREATURES.into(), creatures::write_over(registry, &built_in)),
        (TEXTS.into(), texts::write(&own)),
        (MANIFEST.into(), manifest.with_some("version", version.as_ref()).to_document()),
    ];
    let translations = registry.translations.iter();
    files
        .into_iter()
        .chain(translations.map(|(code, it)| (file_names::translation(code), texts::write(it))))
        .collect()
}
