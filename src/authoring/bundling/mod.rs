//! One file to hand on: a ZIP of a pack with its mods laid in, or a page that plays it.

mod flattening;
mod page;

pub use flattening::flatten;
pub use page::{PLAYER_MARK, page};

use crate::engine::pack::Files;
use anyhow::Result;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

/// The same files give the same bytes.
pub fn zip(files: &Files) -> Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(
            path,
            SimpleFileOptions::default().last_modified_time(zip::DateTime::DEFAULT),
        )?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
