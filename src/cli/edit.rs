//! `flagstone edit`

use super::{ExitStatus, pack_args::PackArgs};

/// Open the level editor; PACK may be a folder that is empty or does not exist yet
#[derive(clap::Args)]
#[command(after_help = "Example:\n  flagstone edit my-dungeon")]
pub struct Args {
    #[command(flatten)]
    packs: PackArgs,
}

impl Args {
    #[cfg(feature = "editor")]
    pub fn run(self) -> anyhow::Result<ExitStatus> {
        use super::{import, output};
        use crate::desktop::editor_ui::{Editor, Opening};

        let imported = self.packs.foreign_file().map(import::read).transpose()?;
        let opening = Opening {
            folder: self.packs.pack.filter(|_| imported.is_none()),
            mods: self.packs.mods,
            dungeon: imported.map(|imported| imported.dungeon),
        };
        let store = crate::desktop::storage::user_folders()
            .map_or_else(|| std::env::temp_dir().join("flagstone"), |it| it.data_dir().into());
        let mut editor = Editor::open(opening, &store.join("unsaved"))?;
        crate::desktop::window::edit(&mut editor, &|text| output::note(text))?;
        Ok(ExitStatus::Success)
    }

    #[cfg(not(feature = "editor"))]
    pub fn run(self) -> anyhow::Result<ExitStatus> {
        anyhow::bail!("this build has no editor: build it with the default features")
    }
}
