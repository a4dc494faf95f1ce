//! The files of one pack, before it is laid over the others.

use crate::art::Art;
use crate::diagnostic::{Diagnostic, Report, Severity, Source};
use crate::formats::{files, xml};
use crate::keyword::nearest;
use crate::limits;
use anyhow::{Context, Result, bail};
use include_dir::{Dir, DirEntry, include_dir};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::WalkDir;

pub const ITEMS: &str = "items.xml";
pub const TEXTS: &str = "texts.xml";
pub const DUNGEON: &str = "dungeon.xml";
pub const BUILT_IN_NAME: &str = "built-in";
const XML_FILES: [&str; 3] = [ITEMS, TEXTS, DUNGEON];
const GFX: &str = "gfx";

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");

/// Paths inside a pack, with `/` between their parts, and the bytes of each file.
pub type Files = Vec<(String, Vec<u8>)>;

pub enum Content {
    OnDisk(PathBuf),
    InMemory(Cow<'static, [u8]>),
}

impl Content {
    pub fn read(&self, limit: u64) -> io::Result<Cow<'static, [u8]>> {
        match self {
            Self::OnDisk(path) => files::read(path, limit).map(Cow::Owned),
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
        let relative = |path: &Path| slashed(path.strip_prefix(folder).unwrap_or(path));
        let walk = WalkDir::new(folder).min_depth(1).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| {
            let path = relative(entry.path());
            is_read(&path) || !entry.file_type().is_dir() && !is_ignored(&path)
        }) {
            match entry {
                Ok(entry) if entry.file_type().is_file() => {
                    layer.files.insert(relative(entry.path()), Content::OnDisk(entry.into_path()));
                }
                Ok(entry) if is_xml(&relative(entry.path())) => {
                    let message = "this should be an ordinary file".into();
                    report.push(layer.fault(Severity::Error, &relative(entry.path()), message));
                }
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().map(relative).unwrap_or_default();
                    if is_read(&path) {
                        let cause = error.io_error().map_or(
                            "it links to a folder that holds it".into(),
                            ToString::to_string,
                        );
                        report.push(layer.fault(
                            Severity::Error,
                            &path,
                            format!("cannot read this: {cause}"),
                        ));
                    }
                }
            }
        }
        layer.warn_of_strays(folder, report);
        Ok(layer)
    }

    /// Warns of files that were surely meant to be read and are not, and of a pack with nothing in it.
    fn warn_of_strays(&self, folder: &Path, report: &mut Report) {
        for path in self.files.keys().filter(|path| !path.contains('/') && !is_read(path)) {
            let key = Art::key(path);
            let doubled = key.strip_suffix(".txt").or(key.strip_suffix(".xml"));
            let meant = nearest(&key, XML_FILES).filter(|_| key.ends_with(".xml"));
            let meant = meant.or(XML_FILES.into_iter().find(|&name| doubled == Some(name)));
            if let Some(meant) = meant.filter(|meant| self.find(meant).is_none()) {
                report.push(self.fault(
                    Severity::Warning,
                    path,
                    format!("this file is not read: did you mean '{meant}'?"),
                ));
            }
        }
        if self.files.keys().any(|path| is_read(path)) {
            return;
        }
        let inside = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let inner =
            inside.filter(|path| XML_FILES.iter().any(|name| path.join(name).is_file())).min();
        let advice = inner
            .map_or_else(String::new, |inner| format!(": did you mean '{}'?", inner.display()));
        let message = format!(
            "this pack changes nothing, since it has no {ITEMS}, {TEXTS}, {DUNGEON} or pictures in {GFX}/{advice}"
        );
        report.push(Diagnostic::of_file(Severity::Warning, &self.name, message));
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

pub fn in_gfx(path: &str) -> String {
    format!("{GFX}/{path}")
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

pub fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

fn is_xml(path: &str) -> bool {
    XML_FILES.iter().any(|name| name.eq_ignore_ascii_case(path))
}

fn is_gfx(name: &str) -> bool {
    name.eq_ignore_ascii_case(GFX)
}

/// Whether a path inside a pack can make a difference to it.
pub fn is_read(path: &str) -> bool {
    is_xml(path) || path.split('/').next().is_some_and(is_gfx) && !is_ignored(path)
}

/// Hidden files, and what editors and file managers leave behind.
fn is_ignored(path: &str) -> bool {
    const ENDINGS: [&str; 9] =
        ["~", "~.png", "#", ".bak", ".orig", ".swp", ".tmp", "thumbs.db", "desktop.ini"];
    let path = path.to_lowercase();
    path.split('/').any(|part| part.starts_with('.') || part == "__macosx")
        || ENDINGS.iter().any(|ending| path.ends_with(ending))
}

fn advice_for_file(file: &Path) -> String {
    match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "dat" => format!("turn it into one with `flagstone import {} -o DIR`", file.display()),
        "zip" | "7z" | "rar" | "gz" | "tar" => "unpack it first".into(),
        _ => format!("give the folder that holds it, '{}'", files::folder_of(file).display()),
    }
}
