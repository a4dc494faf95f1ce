//! `flagstone edit`

use super::{Outcome, pack_args::PackArgs};

/// Open the level editor; PACK may be a folder that is empty or does not exist yet
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone edit my-dungeon")]
pub struct Args {
    #[command(flatten)]
    packs: PackArgs,
}

impl Args {
    #[cfg(feature = "window")]
    pub fn run(self) -> anyhow::Result<Outcome> {
        use super::{import, output};
        use crate::editor_ui::{Editor, Opening};

        let imported = self.packs.foreign_file().map(import::read).transpose()?;
        let opening = Opening {
            folder: self.packs.pack.filter(|_| imported.is_none()),
            mods: self.packs.mods,
            dungeon: imported.map(|imported| imported.dungeon),
        };
        let store = crate::platform::user_folders()
            .map_or_else(|| std::env::temp_dir().join("flagstone"), |it| it.data_dir().into());
        let mut editor = Editor::open(opening, &store.join("unsaved"))?;
        crate::platform::edit(&mut editor, &|text| output::note(text))?;
        Ok(Outcome::Success)
    }

    #[cfg(not(feature = "window"))]
    pub fn run(self) -> anyhow::Result<Outcome> {
        anyhow::bail!(
            "this build has no window, and so no editor: build it with the default features"
        )
    }
}
