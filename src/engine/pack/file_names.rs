//! The names of the files that make a pack, and of those that it ignores.

use std::path::Path;

pub const ITEMS: &str = "items.xml";
pub const TEXTS: &str = "texts.xml";
pub const DUNGEON: &str = "dungeon.xml";
pub const XML_FILES: [&str; 3] = [ITEMS, TEXTS, DUNGEON];
pub const GFX: &str = "gfx";

pub fn in_gfx(path: &str) -> String {
    format!("{GFX}/{path}")
}

pub fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

pub fn is_xml(path: &str) -> bool {
    XML_FILES.iter().any(|name| name.eq_ignore_ascii_case(path))
}

pub fn is_gfx(name: &str) -> bool {
    name.eq_ignore_ascii_case(GFX)
}

/// Whether a path inside a pack can make a difference to it.
pub fn is_read(path: &str) -> bool {
    is_xml(path) || path.split('/').next().is_some_and(is_gfx) && !is_ignored(path)
}

/// Hidden files, and what editors and file managers leave behind.
pub fn is_ignored(path: &str) -> bool {
    const ENDINGS: [&str; 9] =
        ["~", "~.png", "#", ".bak", ".orig", ".swp", ".tmp", "thumbs.db", "desktop.ini"];
    let path = path.to_lowercase();
    path.split('/').any(|part| part.starts_with('.') || part == "__macosx")
        || ENDINGS.iter().any(|ending| path.ends_with(ending))
}
