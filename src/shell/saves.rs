//! Save files, in the user's data folder.

use crate::formats::files;
use crate::limits;
use crate::pack::Pack;
use crate::play::Game;
use anyhow::{Context, Result};
use std::path::Path;

pub fn read(path: &Path, pack: &Pack) -> Result<Game> {
    // A save holds a dungeon.xml, with its quotes escaped, and all that was seen of it.
    let attempt = || {
        Game::from_save(
            &files::read(path, 4 * limits::XML_BYTES)?,
            pack.registry.clone(),
            &pack.dungeon,
        )
    };
    attempt().with_context(|| format!("cannot load {}", path.display()))
}
