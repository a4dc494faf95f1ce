//! The arguments that choose a pack.

use super::output;
use crate::pack::{self, Pack};
use std::path::PathBuf;

#[derive(clap::Args, Clone, Default)]
pub struct PackArgs {
    /// A folder to lay over the built-in pack
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub pack: Option<PathBuf>,
    /// Another pack to lay on top; may be repeated, later over earlier
    #[arg(long = "mod", value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub mods: Vec<PathBuf>,
}

impl PackArgs {
    /// Lowest first.
    pub fn folders(&self) -> Vec<PathBuf> {
        self.pack.iter().chain(&self.mods).cloned().collect()
    }

    /// Loads the packs and prints their warnings. Any error is a failure.
    pub fn load(&self) -> anyhow::Result<Pack> {
        const MOST_SHOWN: usize = 10;
        let loaded = pack::load(&self.folders())?;
        if !loaded.report.has_errors() {
            let warnings = loaded.report.diagnostics();
            warnings.iter().take(MOST_SHOWN).for_each(output::diagnostic);
            if warnings.len() > MOST_SHOWN {
                output::note("`flagstone check` lists the other warnings");
            }
        }
        Ok(loaded.into_pack()?)
    }
}
