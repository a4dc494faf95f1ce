//! pack.xml

use super::xml::{Fields, XmlDocument};
use crate::engine::diagnostic::{Diagnostic, Report, Severity, Source, Span};
use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Manifest {
    pub title: Option<String>,
    pub author: Option<String>,
    pub version: Option<String>,
    pub requires: Vec<Requirement>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Requirement {
    /// Its title, or the name of its folder or ZIP file.
    pub pack: String,
    /// The earliest that will do.
    pub version: Option<String>,
    #[serde(skip)]
    pub span: Span,
}

/// A file that is not a manifest at all only gets a warning, since the name was once free.
pub fn read(source: &Source, report: &mut Report) -> Option<Manifest> {
    let as_warning = |mut fault: Diagnostic| {
        fault.severity = Severity::Warning;
        report.push(fault);
    };
    let document = XmlDocument::parse(source, "pack").map_err(as_warning).ok()?;
    let mut fields = Fields::new(document.root(), report);
    let [title, author, version] =
        ["title", "author", "version"].map(|name| fields.value(name).map(|it| it.text.into()));
    let mut manifest = Manifest { title, author, version, requires: Vec::new() };
    for child in document.root().children() {
        match child.name() {
            "requires" => {
                let mut fields = Fields::new(child, fields.report);
                fields.require(&["pack"]);
                let version = fields.value("version").map(|it| it.text.into());
                let found = fields.value("pack").map(|it| Requirement {
                    pack: it.text.into(),
                    version,
                    span: it.span,
                });
                manifest.requires.extend(found);
            }
            name @ ("title" | "author" | "version") => {
                let message = format!("<{name}> is not read: write <pack {name}=\"…\">");
                fields.report.warning(source, child.name_span(), message);
            }
            _ => child.warn_unknown(&["requires"], fields.report),
        }
    }
    Some(manifest)
}

/// The numbers in a version, by which 1.10 comes after 1.9, and 1.0 is 1.
pub fn version_order(version: &str) -> Vec<u64> {
    let numbers = version.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let mut numbers: Vec<u64> = numbers.collect();
    while numbers.pop_if(|last| *last == 0).is_some() {}
    numbers
}
