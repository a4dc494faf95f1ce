//! The files of one pack, before it is laid over the others.

use super::file_names::{is_gfx, is_read, is_xml, slashed};
use super::listing::{self, Entry, EntryKind};
use crate::diagnostic::{Diagnostic, Report, Severity, Source};
use crate::formats::{files, xml};
use crate::limits;
use anyhow::{Context, Result, bail};
use include_dir::{Dir, DirEntry, include_dir};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub const BUILT_IN_NAME: &str = "built-in";

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");

/// Paths inside a pack, with `/` between their parts, and the bytes of each file.
pub type Files = Vec<(String, Vec<u8>)>;

pub enum Content {
    /// It `is_outside` if a link brings it into the pack from elsewhere.
    OnDisk {
        path: PathBuf,
        is_outside: bool,
    },
    InMemory(Cow<'static, [u8]>),
}

impl Content {
    pub fn read(&self, limit: u64) -> io::Result<Cow<'static, [u8]>> {
        match self {
            Self::OnDisk { path, .. } => files::read(path, limit).map(Cow::Owned),
            Self::InMemory(bytes) => {
                files::within(bytes.len() as u64, limit).map(|()| bytes.clone())
            }
        }
    }
}

pub struct Layer {
    /// The folder as it was typed.
    pub name: String,
    files: BTreeMap<String, Content>,
}

impl Layer {
    pub fn built_in() -> Self {
        let files = embedded().map(|(path, bytes)| (path, Content::InMemory(bytes.into())));
        Self { name: BUILT_IN_NAME.into(), files: files.collect() }
    }

    pub fn in_memory(name: &str, files: Files) -> Self {
        let files = files.into_iter().map(|(path, bytes)| (path, Content::InMemory(bytes.into())));
        Self { name: name.into(), files: files.collect() }
    }

    /// Lists the files at the top of a folder, and all below its `gfx`.
    pub fn folder(folder: &Path, report: &mut Report) -> Result<Self> {
        let name = folder.display().to_string();
        if folder.is_file() {
            bail!("{name} is a file, but a pack is a folder: {}", advice_for_file(folder));
        }
        fs::read_dir(folder).with_context(|| format!("cannot open the pack {name}"))?;
        let mut layer = Self { name, files: BTreeMap::new() };
        for Entry { name, path, kind } in listing::list(folder) {
            let (severity, message) = match kind {
                EntryKind::File { is_outside } => {
                    layer.files.insert(name, Content::OnDisk { path, is_outside });
                    continue;
                }
                EntryKind::Folder | EntryKind::Special if is_xml(&name) => {
                    (Severity::Error, "this should be an ordinary file".into())
                }
                EntryKind::Unreadable(cause) if is_read(&name) => {
                    (Severity::Error, format!("cannot read this: {cause}"))
                }
                EntryKind::Repeated => {
                    let advice = "links give it too many other names, so remove this one";
                    (Severity::Warning, format!("this folder is not read: {advice}"))
                }
                _ => continue,
            };
            report.push(layer.fault(severity, &name, message));
        }
        Ok(layer)
    }

    /// A file's name as messages give it.
    pub fn shown(&self, path: &str) -> String {
        Path::new(&self.name).join(path).display().to_string()
    }

    /// A fault of a whole file.
    pub fn fault(&self, severity: Severity, path: &str, message: String) -> Diagnostic {
        Diagnostic::of_file(severity, &self.shown(path), message)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// One of the three XML files, in any letter case.
    pub fn find(&self, name: &str) -> Option<(&String, &Content)> {
        let other_case = || self.files.iter().find(|(path, _)| path.eq_ignore_ascii_case(name));
        self.files.get_key_value(name).or_else(other_case)
    }

    /// None if there is no such file, and an error if it cannot be read or decoded.
    pub fn xml(&self, name: &str, report: &mut Report) -> Option<Result<Source, Diagnostic>> {
        let (path, content) = self.find(name)?;
        if path != name {
            report.push(self.fault(
                Severity::Warning,
                path,
                format!("this file should be named '{name}', in lower case"),
            ));
        }
        Some(match content.read(limits::XML_BYTES) {
            Ok(bytes) => xml::decode(&self.shown(path), &bytes),
            Err(cause) => {
                Err(self.fault(Severity::Error, path, format!("cannot read this: {cause}")))
            }
        })
    }

    /// Each file below `gfx`: its path in the pack, its path below that folder, and its content.
    pub fn art(&self) -> impl Iterator<Item = (&str, &str, &Content)> {
        self.files.iter().filter_map(|(path, content)| {
            let (folder, below) = path.split_once('/')?;
            is_gfx(folder).then_some((path.as_str(), below, content))
        })
    }
}

pub fn built_in_files() -> Files {
    embedded().map(|(path, bytes)| (path, bytes.into())).collect()
}

fn embedded() -> impl Iterator<Item = (String, &'static [u8])> {
    let mut waiting: Vec<_> = BUILT_IN.entries().iter().collect();
    let entries =
        std::iter::from_fn(move || waiting.pop().inspect(|entry| waiting.extend(entry.children())));
    let files =
        entries.filter_map(DirEntry::as_file).map(|file| (slashed(file.path()), file.contents()));
    files.filter(|(path, _)| is_read(path))
}

fn advice_for_file(file: &Path) -> String {
    match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "dat" => format!("turn it into one with `flagstone import {} -o DIR`", file.display()),
        "zip" | "7z" | "rar" | "gz" | "tar" => "unpack it first".into(),
        _ => format!("give the folder that holds it, '{}'", files::folder_of(file).display()),
    }
}
