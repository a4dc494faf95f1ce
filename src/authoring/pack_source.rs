//! What a path that is given as a pack is: a folder, a ZIP file or a DUNGEON.DAT.

use super::{files, listing, shipped};
use crate::engine::diagnostic::Report;
use crate::engine::formats::manifest::{self, Manifest};
use crate::engine::formats::xml;
use crate::engine::limits;
use crate::engine::pack::file_names::{MANIFEST, is_xml};
use crate::engine::pack::{Files, archive};
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(name))
}

/// By its name or, since a download may lose that, by how it starts.
pub fn is_zip(path: &Path) -> bool {
    let mut start = [0; 4];
    let mut has_signature = || {
        File::open(path).and_then(|mut it| it.read_exact(&mut start)).is_ok()
            && start == *b"PK\x03\x04"
    };
    path.is_file() && (has_extension(path, "zip") || has_signature())
}

/// As [`archive::unpack`] gives them.
pub fn unzip(path: &Path, is_wanted: impl Fn(&str) -> bool) -> anyhow::Result<Files> {
    let file = File::open(path)?;
    limits::within(file.metadata()?.len(), limits::ZIP_BYTES)?;
    archive::unpack(BufReader::new(file), is_wanted)
}

/// The DUNGEON.DAT that a path is, or that a folder with no XML of a pack holds, itself or in its
/// DATA. An XML file is left to be told that it is not a pack.
pub fn foreign_file(path: &Path) -> Option<PathBuf> {
    if path.is_file() {
        return (!has_extension(path, "xml") && !is_zip(path)).then(|| path.into());
    }
    let is_pack = children(path)
        .iter()
        .any(|it| is_xml(&it.file_name().unwrap_or_default().to_string_lossy()));
    original_file(path, "dungeon.dat").filter(|_| !is_pack)
}

/// The GRAPHICS.DAT of a folder that has a DUNGEON.DAT.
pub fn graphics_file(path: &Path) -> Option<PathBuf> {
    foreign_file(path).and_then(|_| original_file(path, "graphics.dat"))
}

fn original_file(folder: &Path, name: &str) -> Option<PathBuf> {
    let own = children(folder);
    let below: Vec<_> =
        own.iter().filter(|it| is_named(it, "data")).flat_map(|it| children(it)).collect();
    own.into_iter().chain(below).find(|it| is_named(it, name) && it.is_file())
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
    paths.sort();
    paths
}

#[cfg(feature = "game")]
pub fn has_dungeon(path: &Path) -> bool {
    use crate::engine::pack::file_names::DUNGEON;
    match is_zip(path) {
        _ if shipped::is_shipped(path) => true,
        true => unzip(path, |_| false)
            .is_ok_and(|files| files.iter().any(|(it, _)| it.eq_ignore_ascii_case(DUNGEON))),
        false => {
            foreign_file(path).is_some()
                || listing::files_read(path).any(|it| is_named(&it, DUNGEON))
        }
    }
}

/// Without loading the pack. Its faults are for loading to tell.
pub fn manifest(path: &Path) -> Option<Manifest> {
    let is_manifest = |name: &str| name.eq_ignore_ascii_case(MANIFEST);
    let bytes = match is_zip(path) {
        _ if shipped::is_shipped(path) => {
            shipped::files().into_iter().find(|(name, _)| is_manifest(name))?.1
        }
        true => unzip(path, is_manifest).ok()?.into_iter().find(|(name, _)| is_manifest(name))?.1,
        false => files::read(
            &listing::files_read(path).find(|it| is_named(it, MANIFEST))?,
            limits::XML_BYTES,
        )
        .ok()?,
    };
    manifest::read(&xml::decode(MANIFEST, &bytes).ok()?, &mut Report::default())
}
