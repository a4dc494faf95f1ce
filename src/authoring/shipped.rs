//! The second dungeon that comes with the program. It is an ordinary pack, with a name for a path.

use crate::engine::pack::{Files, embedded_files};
use include_dir::{Dir, include_dir};
use std::path::Path;

pub const SILENT_BELL: &str = "built-in:silent-bell";

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/dungeons/silent-bell");

pub fn is_shipped(path: &Path) -> bool {
    path == Path::new(SILENT_BELL)
}

pub fn files() -> Files {
    embedded_files(&FOLDER)
}
