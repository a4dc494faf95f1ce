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
        use crate::authoring::import::Imported;
        use crate::desktop::editor_ui::{Editor, Opening};

        anyhow::ensure!(
            !self.packs.pack.as_deref().is_some_and(crate::authoring::shipped::is_shipped),
            "that dungeon is part of the program: copy it with `flagstone new DIR --silent-bell`, and edit DIR"
        );
        let file = self.packs.foreign_file().filter(|file| Some(file) == self.packs.pack.as_ref());
        let imported = file.as_deref().map(|file| import::read(file, None)).transpose()?;
        let (mut folder, mut mods) =
            (self.packs.pack.filter(|_| imported.is_none()), self.packs.mods);
        if let Some(archive) = folder.take_if(|path| crate::authoring::pack_source::is_zip(path)) {
            output::note(
                "A ZIP is not changed: saving asks for a folder, and writes the dungeon there.",
            );
            mods.insert(0, archive);
        }
        let opening =
            Opening { folder, mods, dungeon: imported.map(Imported::with_built_in_creatures) };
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
