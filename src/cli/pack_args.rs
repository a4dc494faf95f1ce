//! The arguments that choose a pack.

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
}
