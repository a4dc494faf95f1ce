//! Packs: mods laid over the built-in one, loaded and cross-checked.

mod cross_check;
mod items;
mod layer;
mod load;
mod pictures;
mod showroom;
pub mod starter;
mod stray_texts;
mod texts;
mod unused;
#[cfg(feature = "window")]
mod watch;

pub use cross_check::{Fault, check_dungeon};
pub use layer::{DUNGEON, Files, ITEMS, TEXTS};
pub use load::{Loaded, check, load, load_files, load_over, reload};
#[cfg(feature = "window")]
pub use watch::Watcher;

use crate::art::Art;
use crate::diagnostic::Report;
use crate::formats;
use crate::grid::Pose;
use crate::play::Game;
use crate::world::{Dungeon, Registry};
use layer::Layer;
use std::sync::{Arc, LazyLock};

/// Everything that a game is made from. Cheap to clone.
#[derive(Clone)]
pub struct Pack {
    pub(crate) registry: Arc<Registry>,
    pub(crate) art: Arc<Art>,
    pub(crate) dungeon: Arc<Dungeon>,
}

impl Pack {
    /// The pack that is embedded in the program.
    pub fn built_in() -> Self {
        static PACK: LazyLock<Pack> = LazyLock::new(|| {
            load::assemble(Layer::built_in(), Vec::new(), load::Options::default()).pack
        });
        PACK.clone()
    }

    /// A new game with the party at a pose, or why it cannot stand there.
    pub(crate) fn game_at(&self, pose: Pose) -> Result<Game, String> {
        self.dungeon.check_standing(pose.place())?;
        Ok(Game::new(self.registry.clone(), Dungeon::clone(&self.dungeon), pose))
    }

    /// The files of a pack that has nothing but a dungeon.
    pub(crate) fn files_of(dungeon: &Dungeon) -> Files {
        vec![(DUNGEON.into(), formats::dungeon::write(dungeon).into())]
    }

    /// The whole pack as it is after overlaying, for [`Pack::from_files`].
    pub(crate) fn files(&self) -> Files {
        let mut files = vec![
            (ITEMS.into(), formats::items::write(self.registry.kinds()).into()),
            (TEXTS.into(), formats::texts::write(&self.registry.texts).into()),
            (DUNGEON.into(), formats::dungeon::write(&self.dungeon).into()),
        ];
        let pictures = self.art.pictures();
        files.extend(
            pictures.map(|picture| (layer::in_gfx(picture.path()), picture.bytes().into())),
        );
        files
    }

    /// Reads what [`Pack::files`] gave, with nothing under it. Every item's `pack` is `name`.
    pub(crate) fn from_files(name: &str, files: Files) -> Result<Self, Report> {
        load::assemble(Layer::in_memory(name, files), Vec::new(), load::Options::default())
            .into_pack()
    }
}
