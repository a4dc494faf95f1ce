//! The files of one pack, before it is laid over the others.

use super::file_names::{GFX, SOUNDS, is_read, language_of, slashed};
use crate::engine::diagnostic::{Diagnostic, Report, Severity, Source};
use crate::engine::formats::xml;
use crate::engine::limits;
use include_dir::{Dir, DirEntry, include_dir};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;
use std::path::Path;

pub const BUILT_IN_NAME: &str = "built-in";

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/data");

/// Paths inside a pack, with `/` between their parts, and the bytes of each file.
pub type Files = Vec<(String, Vec<u8>)>;

/// One file of a pack, which need not be read until it is wanted.
pub trait Content {
    /// Refuses it if it is longer than `limit`.
    fn read(&self, limit: u64) -> io::Result<Cow<'static, [u8]>>;

    /// Whether a link brings it into the pack from elsewhere.
    fn is_outside(&self) -> bool {
        false
    }
}

impl Content for Cow<'static, [u8]> {
    fn read(&self, limit: u64) -> io::Result<Self> {
        limits::within(self.len() as u64, limit).map(|()| self.clone())
    }
}

pub struct Layer {
    /// The folder as it was typed.
    pub name: String,
    files: BTreeMap<String, Box<dyn Content>>,
}

impl Layer {
    pub fn new<C: Content + 'static>(
        name: &str,
        files: impl IntoIterator<Item = (String, C)>,
    ) -> Self {
        let boxed = files.into_iter().map(|(path, content)| (path, Box::new(content) as _));
        Self { name: name.into(), files: boxed.collect() }
    }

    pub fn built_in() -> Self {
        Self::new(BUILT_IN_NAME, embedded(&BUILT_IN).map(|(path, bytes)| (path, Cow::from(bytes))))
    }

    pub fn in_memory(name: &str, files: Files) -> Self {
        Self::new(name, files.into_iter().map(|(path, bytes)| (path, Cow::from(bytes))))
    }

    /// A file's name as messages give it.
    pub fn shown(&self, path: &str) -> String {
        Path::new(&self.name)
            .join(path.replace('/', std::path::MAIN_SEPARATOR_STR))
            .display()
            .to_string()
    }

    /// A fault of a whole file.
    pub fn fault(&self, severity: Severity, path: &str, message: String) -> Diagnostic {
        Diagnostic::of_file(severity, &self.shown(path), message)
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// One of the XML files, in any letter case.
    pub fn find(&self, name: &str) -> Option<(&String, &dyn Content)> {
        let other_case = || self.files.iter().find(|(path, _)| path.eq_ignore_ascii_case(name));
        self.files.get_key_value(name).or_else(other_case).map(|(path, content)| (path, &**content))
    }

    /// None if there is no such file, and an error if it cannot be read or decoded.
    pub fn xml(&self, name: &str, report: &mut Report) -> Option<Result<Source, Diagnostic>> {
        let (path, content) = self.find(name)?;
        if path != name && language_of(name).is_none() {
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
    pub fn art(&self) -> impl Iterator<Item = (&str, &str, &dyn Content)> {
        self.below(GFX)
    }

    /// Like [`Layer::art`], for `sounds`.
    pub fn sounds(&self) -> impl Iterator<Item = (&str, &str, &dyn Content)> {
        self.below(SOUNDS)
    }

    fn below(&self, wanted: &str) -> impl Iterator<Item = (&str, &str, &dyn Content)> {
        self.files.iter().filter_map(move |(path, content)| {
            let (folder, below) = path.split_once('/')?;
            folder.eq_ignore_ascii_case(wanted).then_some((path.as_str(), below, &**content))
        })
    }
}

/// The base pack, then the mods.
pub struct Layers {
    pub all: Vec<Layer>,
    /// The built-in pack is usually taken on trust, which saves decoding all its pictures.
    pub trusts_base: bool,
}

impl Layers {
    pub fn over(base: Layer, mods: impl IntoIterator<Item = Layer>) -> Self {
        Self { all: std::iter::once(base).chain(mods).collect(), trusts_base: true }
    }

    /// Bottom first, each with whether it may have faults.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&Layer, bool)> {
        self.all.iter().enumerate().map(|(index, layer)| (layer, index > 0 || !self.trusts_base))
    }

    pub fn base(&self) -> &Layer {
        &self.all[0]
    }

    pub fn mods(&self) -> &[Layer] {
        &self.all[1..]
    }
}

pub fn built_in_files() -> Files {
    embedded_files(&BUILT_IN)
}

pub fn embedded_files(folder: &'static Dir<'_>) -> Files {
    embedded(folder).map(|(path, bytes)| (path, bytes.into())).collect()
}

fn embedded(folder: &'static Dir<'_>) -> impl Iterator<Item = (String, &'static [u8])> {
    let mut waiting: Vec<_> = folder.entries().iter().collect();
    let entries =
        std::iter::from_fn(move || waiting.pop().inspect(|entry| waiting.extend(entry.children())));
    let files =
        entries.filter_map(DirEntry::as_file).map(|file| (slashed(file.path()), file.contents()));
    files.filter(|(path, _)| is_read(path))
}
