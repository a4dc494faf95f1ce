//! The pack that a page holds, or that files dropped on it make.

use crate::authoring::import::{self, Unreadable};
use crate::authoring::loading;
use crate::engine::limits;
use crate::engine::pack::{Pack, archive};
use anyhow::{Context, Result, anyhow, bail};

/// Each file is its name and its bytes.
pub fn pack_of(files: &[(&str, &[u8])]) -> Result<Pack> {
    let is_art = |name: &str| name.to_lowercase().contains("graphics");
    let (art, others): (Vec<_>, Vec<_>) = files.iter().copied().partition(|(name, _)| is_art(name));
    let (name, files) = match (&others[..], &art[..]) {
        (&[(name, bytes)], []) | ([], &[(name, bytes)]) if bytes.starts_with(b"PK") => {
            let unpacked = archive::unpack(std::io::Cursor::new(bytes), |_| true);
            (name, unpacked.with_context(|| format!("cannot open {name}"))?)
        }
        (&[(name, bytes)], [] | [_]) => {
            files
                .iter()
                .try_for_each(|(_, it)| limits::within(it.len() as u64, import::FILE_BYTES))?;
            let imported = match art.first() {
                None => import::import(bytes).map_err(Unreadable::Dungeon),
                Some((_, art)) => import::import_dressed(bytes, art),
            };
            let imported = imported.map_err(|fault| match fault {
                Unreadable::Dungeon(cause) => cause.context(format!("cannot open {name}")),
                Unreadable::Graphics(cause) => cause.context("cannot open the art file"),
            });
            (name, imported?.files)
        }
        _ => bail!("give one ZIP, or a DUNGEON.DAT with or without its GRAPHICS.DAT"),
    };
    if files.is_empty() && !name.is_empty() {
        bail!("{name} holds no pack");
    }
    loading::load_files(name, files).into_pack().map_err(|report| anyhow!(report.first_error()))
}
