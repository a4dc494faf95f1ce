//! Lists a pack's folder, through links, in time that grows no faster than the folder.

use crate::engine::pack::file_names::{is_ignored, is_read};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

/// Links may give one folder this many names. Without a limit, each one could double the work.
const MOST_NAMES: usize = 16;

pub struct FolderEntry {
    /// Inside the pack, with `/` between its parts.
    pub name: String,
    pub path: PathBuf,
    pub kind: EntryKind,
}

pub enum EntryKind {
    File {
        is_outside: bool,
    },
    Folder,
    /// A pipe, a socket or a device.
    Special,
    /// A folder that has been listed under too many other names.
    Repeated,
    Unreadable(String),
}

/// All that is at the top of a folder or below its `gfx` or `sounds`, nearest first.
pub fn list(root: &Path) -> Vec<FolderEntry> {
    let real_root = root.canonicalize().unwrap_or_default();
    let (mut entries, mut names) = (Vec::new(), FxHashMap::<PathBuf, usize>::default());
    // Each folder to list, with the real paths of the folders that lead to it.
    let mut waiting = VecDeque::from([(String::new(), root.to_owned(), vec![real_root.clone()])]);
    while let Some((name, folder, way)) = waiting.pop_front() {
        let mut children: Vec<_> = match fs::read_dir(&folder) {
            Ok(children) => children.flatten().collect(),
            Err(cause) => {
                let kind = EntryKind::Unreadable(cause.to_string());
                entries.push(FolderEntry { name, path: folder, kind });
                continue;
            }
        };
        children.sort_by_key(fs::DirEntry::file_name);
        for child in children {
            let (path, own) = (child.path(), child.file_name());
            let own_name = own.to_string_lossy();
            let name = if name.is_empty() { own_name.into() } else { format!("{name}/{own_name}") };
            let real = match child.file_type().is_ok_and(|it| it.is_symlink()) {
                true => path.canonicalize().unwrap_or_default(),
                false => way[way.len() - 1].join(&own),
            };
            let kind = match path.metadata() {
                _ if is_ignored(&name) => continue,
                Err(cause) => EntryKind::Unreadable(cause.to_string()),
                Ok(found) if found.is_file() => {
                    EntryKind::File { is_outside: !real.starts_with(&real_root) }
                }
                Ok(found) if !found.is_dir() => EntryKind::Special,
                Ok(_) if !is_read(&name) => continue,
                Ok(_) if way.contains(&real) => {
                    EntryKind::Unreadable("it links to a folder that holds it".into())
                }
                Ok(_) if names.get(&real) == Some(&MOST_NAMES) => EntryKind::Repeated,
                Ok(_) => {
                    *names.entry(real.clone()).or_default() += 1;
                    waiting.push_back((name.clone(), path.clone(), [&way[..], &[real]].concat()));
                    EntryKind::Folder
                }
            };
            entries.push(FolderEntry { name, path, kind });
        }
    }
    entries
}

/// The files of a folder that loading it as a pack reads.
pub fn files_read(root: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_used = |it: &FolderEntry| matches!(it.kind, EntryKind::File { .. }) && is_read(&it.name);
    list(root).into_iter().filter(is_used).map(|entry| entry.path)
}
