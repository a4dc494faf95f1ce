//! A resolved pack in one tar file, which is named by the hash of its bytes.

use crate::authoring::files;
use crate::engine::limits;
use crate::engine::pack::{Files, Pack};
use anyhow::{Context, Result, anyhow, ensure};
use std::io::Read;
use std::path::Path;
use xxhash_rust::xxh3::xxh3_64;

/// All that a pack may hold, and room for the headers.
const MOST_BYTES: u64 = limits::PNG_BYTES + limits::FONT_BYTES + 4 * limits::XML_BYTES;

pub fn file_name(hash: u64) -> String {
    format!("snapshot-{hash:016x}.tar")
}

/// The hash in a name that [`file_name`] made.
fn hash_in(name: &str) -> Option<u64> {
    let digits = name.strip_prefix("snapshot-")?.strip_suffix(".tar")?;
    u64::from_str_radix(digits, 16).ok().filter(|&hash| file_name(hash) == name)
}

/// The hashes of the snapshots in a folder.
pub fn all_in(folder: &Path) -> impl Iterator<Item = u64> + use<> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| hash_in(&entry.file_name().to_string_lossy()))
}

/// The hash and the bytes, which are the same for the same pack. They are not compressed, so that
/// git stores only what differs from the last snapshot.
pub fn make(pack: &Pack) -> Result<(u64, Vec<u8>)> {
    let mut archive = tar::Builder::new(Vec::new());
    for (path, bytes) in pack.files() {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, path, &bytes[..])?;
    }
    let bytes = archive.into_inner()?;
    Ok((xxh3_64(&bytes), bytes))
}

pub fn read(folder: &Path, hash: u64) -> Result<Pack> {
    let path = folder.join(file_name(hash));
    let attempt = || {
        let files = unpack(files::read(&path, MOST_BYTES)?, hash)?;
        Pack::from_files("snapshot", files).map_err(|report| {
            anyhow!(report.errors().next().map(|error| error.brief()).unwrap_or_default())
        })
    };
    attempt().with_context(|| format!("cannot read {}", path.display()))
}

fn unpack(bytes: Vec<u8>, hash: u64) -> Result<Files> {
    ensure!(xxh3_64(&bytes) == hash, "it is damaged: its bytes do not have the hash in its name");
    let mut archive = tar::Archive::new(&bytes[..]);
    let entries = archive.entries()?.map(|entry| {
        let (mut entry, mut content) = (entry?, Vec::new());
        ensure!(entry.header().entry_type().is_file(), "it holds something other than files");
        entry.read_to_end(&mut content)?;
        Ok((String::from_utf8_lossy(&entry.path_bytes()).into_owned(), content))
    });
    entries.collect()
}
