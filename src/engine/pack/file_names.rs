//! The names of the files that make a pack, and of those that it ignores.

use std::path::Path;

pub const ITEMS: &str = "items.xml";
pub const TEXTS: &str = "texts.xml";
pub const DUNGEON: &str = "dungeon.xml";
pub const CREATURES: &str = "creatures.xml";
pub const XML_FILES: [&str; 4] = [ITEMS, TEXTS, DUNGEON, CREATURES];
pub const MANIFEST: &str = "pack.xml";
pub const GFX: &str = "gfx";
pub const SOUNDS: &str = "sounds";

pub fn in_gfx(path: &str) -> String {
    format!("{GFX}/{path}")
}

pub fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

pub fn is_xml(path: &str) -> bool {
    XML_FILES.iter().chain(&[MANIFEST]).any(|name| name.eq_ignore_ascii_case(path))
        || language_of(path).is_some()
}

pub fn translation(language: &str) -> String {
    format!("texts.{language}.xml")
}

/// The code, in lower case, of the language that a file such as `texts.pt-BR.xml` is for.
pub fn language_of(path: &str) -> Option<String> {
    let code = path.to_lowercase().strip_prefix("texts.")?.strip_suffix(".xml")?.to_owned();
    let (language, region) = code.split_once(['-', '_']).unwrap_or((&code, ""));
    // People keep a copy as texts.old.xml.
    let is_code = (2..=3).contains(&language.len())
        && !["old", "new", "bak", "tmp"].contains(&language)
        && language.bytes().all(|it| it.is_ascii_lowercase())
        && region.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
    is_code.then_some(code)
}

/// Whether a path inside a pack can make a difference to it.
pub fn is_read(path: &str) -> bool {
    let is_media = |folder: &str| [GFX, SOUNDS].iter().any(|it| it.eq_ignore_ascii_case(folder));
    is_xml(path) || path.split('/').next().is_some_and(is_media) && !is_ignored(path)
}

/// Hidden files, and what editors and file managers leave behind.
pub fn is_ignored(path: &str) -> bool {
    const ENDINGS: [&str; 9] =
        ["~", "~.png", "#", ".bak", ".orig", ".swp", ".tmp", "thumbs.db", "desktop.ini"];
    let path = path.to_lowercase();
    path.split('/').any(|part| part.starts_with('.') || part == "__macosx")
        || ENDINGS.iter().any(|ending| path.ends_with(ending))
}
