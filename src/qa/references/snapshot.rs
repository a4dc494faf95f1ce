//! A resolved pack in a tar file, which is named by the hash of its bytes. The first in a folder is
//! whole. A later one holds only the files that are new, and says where the others are.

use crate::authoring::files;
use crate::engine::limits;
use crate::engine::pack::{Pack, file_names::is_xml};
use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;
use std::path::Path;
use xxhash_rust::xxh3::xxh3_64;

/// All that a pack may hold, and room for the headers.
const MOST_BYTES: u64 = limits::PNG_BYTES + limits::FONT_BYTES + 4 * limits::XML_BYTES;
const BORROWED: &str = "borrowed.json";

/// Snapshots are named by their hashes.
#[derive(Default, Serialize, Deserialize)]
struct Borrowed {
    /// A whole one, which has every file that is not mentioned.
    base: u64,
    without: Vec<String>,
    from: BTreeMap<u64, Vec<String>>,
}

pub struct Snapshot {
    pub hash: u64,
    /// By path, each with the hash of the tar file that holds it.
    files: BTreeMap<String, (u64, Vec<u8>)>,
}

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

/// The hash of a pack's snapshot, and its bytes unless it is one of those that are `known`. The first
/// of those must be whole. Nothing is compressed, since git does that better.
pub fn make(pack: &Pack, known: &[Snapshot]) -> Result<(u64, Option<Vec<u8>>)> {
    let mut files = pack.files();
    if let Some(same) = known.iter().find(|it| it.has_only(&files)) {
        return Ok((same.hash, None));
    }
    if let Some(base) = known.first() {
        let paths = BTreeSet::from_iter(files.iter().map(|(path, _)| path));
        let without = base.files.keys().filter(|path| !paths.contains(path)).cloned().collect();
        let mut borrowed = Borrowed { base: base.hash, without, ..Borrowed::default() };
        files.retain(|(path, bytes)| {
            let holder = known.iter().find_map(|it| it.holder_of(path, bytes));
            // The XML that has changed is always here, so that it outlasts a revert of an earlier approval.
            let holder = holder.filter(|&it| it == base.hash || !is_xml(path));
            if let Some(holder) = holder.filter(|&it| it != base.hash) {
                borrowed.from.entry(holder).or_default().push(path.clone());
            }
            holder.is_none()
        });
        files.push((BORROWED.into(), serde_json::to_vec(&borrowed)?));
    }
    let mut archive = tar::Builder::new(Vec::new());
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, path, &bytes[..])?;
    }
    let bytes = archive.into_inner()?;
    Ok((xxh3_64(&bytes), Some(bytes)))
}

impl Snapshot {
    pub fn read(folder: &Path, hash: u64) -> Result<Self> {
        let mut own = Self::unpack(folder, hash)?;
        let Some((_, borrowed)) = own.files.remove(BORROWED) else { return Ok(own) };
        let Borrowed { base, without, from } =
            serde_json::from_slice(&borrowed).with_context(|| unreadable(folder, hash))?;
        let mut files = Self::unpack(folder, base)?.files;
        without.iter().for_each(|path| drop(files.remove(path)));
        for (lender, paths) in from {
            let mut lent = Self::unpack(folder, lender)?.files;
            files.extend(paths.iter().filter_map(|path| lent.remove_entry(path)));
        }
        files.extend(own.files);
        Ok(Self { hash, files })
    }

    fn unpack(folder: &Path, hash: u64) -> Result<Self> {
        let attempt = || {
            let bytes = files::read(&folder.join(file_name(hash)), MOST_BYTES)?;
            ensure!(
                xxh3_64(&bytes) == hash,
                "it is damaged: its bytes do not have the hash in its name"
            );
            let mut archive = tar::Archive::new(&bytes[..]);
            let entries = archive.entries()?.map(|entry| {
                let (mut entry, mut content) = (entry?, Vec::new());
                ensure!(
                    entry.header().entry_type().is_file(),
                    "it holds something other than files"
                );
                entry.read_to_end(&mut content)?;
                Ok((String::from_utf8_lossy(&entry.path_bytes()).into_owned(), (hash, content)))
            });
            Ok(Self { hash, files: entries.collect::<Result<_>>()? })
        };
        attempt().with_context(|| unreadable(folder, hash))
    }

    fn holder_of(&self, path: &str, bytes: &[u8]) -> Option<u64> {
        self.files.get(path).filter(|(_, held)| held == bytes).map(|&(holder, _)| holder)
    }

    pub fn has_only(&self, files: &[(String, Vec<u8>)]) -> bool {
        files.len() == self.files.len()
            && files.iter().all(|(path, bytes)| self.holder_of(path, bytes).is_some())
    }

    pub fn into_pack(self, folder: &Path, lender: Option<&Pack>) -> Result<Pack> {
        let files = self.files.into_iter().map(|(path, (_, bytes))| (path, bytes)).collect();
        Pack::from_files("snapshot", files, lender)
            .map_err(|report| anyhow!(report.first_error()))
            .with_context(|| unreadable(folder, self.hash))
    }
}

fn unreadable(folder: &Path, hash: u64) -> String {
    format!("cannot read {}", folder.join(file_name(hash)).display())
}
