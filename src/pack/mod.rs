//! Packs: mods laid over the built-in one, loaded and cross-checked.

mod cross_check;
mod file_names;
mod items;
mod layer;
mod listing;
mod load;
mod misfits;
mod pictures;
mod showroom;
pub mod starter;
mod stray_texts;
mod texts;
mod unread;
mod unused;
#[cfg(feature = "window")]
mod watch;

pub use cross_check::{Fault, check_dungeon};
pub use file_names::{DUNGEON, ITEMS, TEXTS};
pub use layer::Files;
pub use listing::files_read;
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

    /// The game that a save file holds, if it is of this pack's dungeon and items.
    pub(crate) fn saved_game(&self, save: &[u8]) -> anyhow::Result<Game> {
        Game::from_save(save, self.registry.clone(), &self.dungeon)
    }

    /// Without the pictures that links bring in from other folders and that nothing shows.
    pub(crate) fn without_unused_outside_pictures(self) -> Self {
        if !self.art.pictures().any(|picture| picture.is_outside) {
            return self;
        }
        let kinds = self.registry.kinds().iter();
        let sprites = kinds.filter_map(|kind| pictures::sprite_path(&kind.floor_image).ok());
        let sprites = sprites.map(|path| Art::key(&path)).collect();
        let used = unused::Used::new(&Layer::built_in(), &self.art, sprites, &self.dungeon);
        let kept = self.art.pictures().filter(|it| !it.is_outside || used.contains(it.path()));
        Self { art: Arc::new(Art::new(kept.cloned())), ..self }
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
            pictures.map(|picture| (file_names::in_gfx(picture.path()), picture.bytes().into())),
        );
        files
    }

    /// Reads what [`Pack::files`] gave, with nothing under it. Every item's `pack` is `name`.
    pub(crate) fn from_files(name: &str, files: Files) -> Result<Self, Report> {
        load::assemble(Layer::in_memory(name, files), Vec::new(), load::Options::default())
            .into_pack()
    }
}
