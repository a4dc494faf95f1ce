//! A pack in a ZIP file, with or without a top folder.

use super::file_names::{is_ignored, is_read};
use super::layer::Files;
use crate::engine::limits;
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::BTreeSet;
use std::io::{Read, Seek};
use zip::ZipArchive;

/// The files at the top of the pack and below its `gfx`. Those that are not wanted come empty.
pub fn unpack(file: impl Read + Seek, is_wanted: impl Fn(&str) -> bool) -> Result<Files> {
    let mut archive = ZipArchive::new(file)
        .map_err(|cause| anyhow!("it is damaged, or is not a ZIP file ({cause})"))?;
    let entries = list(&mut archive)?;
    let top = top_folder(entries.iter().map(|(_, path)| path.as_str()))?;
    let mut files = Files::new();
    for (index, path) in &entries {
        let Some(inside) = path.strip_prefix(top).filter(|it| is_read(it) || !it.contains('/'))
        else {
            continue;
        };
        let bytes = match is_read(inside) && is_wanted(inside) {
            true => {
                read(&mut archive, *index).with_context(|| format!("cannot unpack '{path}'"))?
            }
            false => Vec::new(),
        };
        files.push((inside.into(), bytes));
    }
    Ok(files)
}

/// Each file's index and path, once the whole is known to be within the limits.
fn list(archive: &mut ZipArchive<impl Read + Seek>) -> Result<Vec<(usize, String)>> {
    ensure!(
        archive.len() <= limits::ZIP_ENTRIES,
        "it has more entries than the limit of {}",
        limits::ZIP_ENTRIES
    );
    let (mut entries, mut unpacked) = (Vec::new(), 0u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).context("it is damaged")?;
        // macOS and Info-ZIP write UTF-8 without saying so.
        let name = match std::str::from_utf8(entry.name_raw()) {
            Ok(name) => name.replace('\\', "/"),
            Err(_) => entry.name()?.replace('\\', "/"),
        };
        let parts: Vec<_> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
        ensure!(
            !(name.starts_with('/') || name.get(1..2) == Some(":") || parts.contains(&"..")),
            "its entry '{name}' reaches outside the archive"
        );
        unpacked = unpacked.saturating_add(entry.size());
        ensure!(
            unpacked <= limits::ZIP_BYTES,
            "with '{name}', it unpacks to more than the limit of {} MiB",
            limits::ZIP_BYTES >> 20
        );
        let path = parts.join("/");
        if !name.ends_with('/') && !is_ignored(&path) {
            entries.push((index, path));
        }
    }
    Ok(entries)
}

/// The highest folder that holds a pack's files, with its slash.
fn top_folder<'a>(paths: impl Iterator<Item = &'a str>) -> Result<&'a str> {
    const DEEPEST: usize = 4;
    let holder = |path: &'a str| {
        let starts = [0].into_iter().chain(path.match_indices('/').map(|(at, _)| at + 1));
        let (depth, start) =
            starts.take(DEEPEST).enumerate().find(|&(_, at)| is_read(&path[at..]))?;
        Some((depth, &path[..start]))
    };
    let mut holders = paths.filter_map(holder).collect::<BTreeSet<_>>().into_iter();
    match (holders.next(), holders.next()) {
        (Some((depth, one)), Some((other_depth, other))) if depth == other_depth => {
            bail!(
                "it holds several packs, such as '{one}' and '{other}': give each a ZIP of its own"
            )
        }
        (first, _) => Ok(first.map_or("", |(_, folder)| folder)),
    }
}

fn read(archive: &mut ZipArchive<impl Read + Seek>, index: usize) -> Result<Vec<u8>> {
    let entry = archive.by_index(index)?;
    ensure!(!entry.is_symlink(), "it is a link, which may reach outside the archive");
    let (size, mut bytes) = (entry.size(), Vec::new());
    entry.take(size + 1).read_to_end(&mut bytes).context("it is damaged")?;
    ensure!(
        bytes.len() as u64 == size,
        "it is damaged: it is not of the size that the archive gives"
    );
    Ok(bytes)
}
