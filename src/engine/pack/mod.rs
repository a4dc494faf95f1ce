//! Packs: mods laid over the built-in one.

pub mod archive;
mod creature_overlay;
pub mod file_names;
mod item_overlay;
mod layer;
mod likeness;
mod overlay;
pub mod pictures;
mod showroom;
pub mod sound_files;

pub use layer::{Content, Files, Layer, Layers, built_in_files, embedded_files};
pub use overlay::{Declarations, OverlaidPacks};

use crate::engine::art::Art;
use crate::engine::diagnostic::{Report, Source};
use crate::engine::formats;
use crate::engine::game::Game;
use crate::engine::grid::Pose;
use crate::engine::sound::Sounds;
use crate::engine::world::{Dungeon, Registry};
use file_names::{CREATURES, DUNGEON, ITEMS, TEXTS};
use std::sync::{Arc, LazyLock};

/// A pack, and its faults.
pub struct Loaded {
    /// As much as could be read. If the report has errors, its dungeon may have no levels.
    pub pack: Pack,
    pub report: Report,
    /// Its dungeon.xml.
    pub dungeon_source: Option<Source>,
}

impl Loaded {
    pub fn new(
        OverlaidPacks { art, sounds, registry, dungeon, .. }: OverlaidPacks,
        mut report: Report,
    ) -> Self {
        report.sort();
        let (dungeon, dungeon_source) = dungeon.unzip();
        let dungeon = Arc::new(dungeon.unwrap_or_default());
        Self {
            pack: Pack {
                registry: Arc::new(registry),
                art: Arc::new(art),
                sounds: Arc::new(sounds),
                dungeon,
            },
            report,
            dungeon_source,
        }
    }

    /// One pack with nothing under it, taken on trust.
    fn alone(layer: Layer, previous: Option<&Pack>) -> Self {
        let mut report = Report::default();
        Self::new(
            OverlaidPacks::of(
                &Layers::over(layer, []),
                previous.map(|it| (&*it.art, &*it.sounds)),
                &mut report,
            ),
            report,
        )
    }

    pub fn into_pack(self) -> Result<Pack, Report> {
        if self.report.has_errors() { Err(self.report) } else { Ok(self.pack) }
    }
}

/// Everything that a game is made from. Cheap to clone.
#[derive(Clone)]
pub struct Pack {
    pub(crate) registry: Arc<Registry>,
    pub(crate) art: Arc<Art>,
    pub(crate) sounds: Arc<Sounds>,
    pub(crate) dungeon: Arc<Dungeon>,
}

impl Pack {
    /// The pack that is embedded in the program.
    pub fn built_in() -> Self {
        static PACK: LazyLock<Pack> = LazyLock::new(|| Loaded::alone(Layer::built_in(), None).pack);
        PACK.clone()
    }

    /// A new game with the party at a pose, or why it cannot stand there.
    pub(crate) fn game_at(&self, pose: Pose) -> Result<Game, String> {
        self.dungeon.check_standing(pose.place())?;
        Ok(Game::new(self.registry.clone(), self.dungeon.clone(), pose))
    }

    /// The game that a save file holds, if it is of this pack's dungeon and items.
    pub(crate) fn saved_game(&self, save: &[u8]) -> anyhow::Result<Game> {
        Game::from_save(save, self.registry.clone(), &self.dungeon)
    }

    /// With a gallery for its dungeon: of the items that mods name or repaint or, if none, of all.
    pub(crate) fn with_showroom(self) -> Self {
        let gallery = showroom::gallery(&self.registry, &self.art, &Self::built_in().art);
        Self { dungeon: Arc::new(gallery), ..self }
    }

    /// The files of a pack that has nothing but a dungeon.
    pub(crate) fn files_of(dungeon: &Dungeon) -> Files {
        vec![(DUNGEON.into(), formats::dungeon::write(dungeon).into())]
    }

    /// The pack as it is after overlaying, without its sounds, for [`Pack::from_files`].
    pub(crate) fn files(&self) -> Files {
        let mut files = vec![
            (ITEMS.into(), formats::items::write(&self.registry).into()),
            (TEXTS.into(), formats::texts::write(&self.registry.texts).into()),
            (CREATURES.into(), formats::creatures::write(&self.registry).into()),
            (DUNGEON.into(), formats::dungeon::write(&self.dungeon).into()),
        ];
        let pictures = self.art.pictures();
        files.extend(
            pictures.map(|picture| (file_names::in_gfx(picture.path()), picture.bytes().into())),
        );
        files
    }

    /// Reads what [`Pack::files`] gave, with nothing under it. Every item's `pack` is `name`.
    /// Pictures that `lender` has too are shared, with all that drawing makes of them.
    pub(crate) fn from_files(
        name: &str,
        files: Files,
        lender: Option<&Self>,
    ) -> Result<Self, Report> {
        Loaded::alone(Layer::in_memory(name, files), lender).into_pack()
    }
}
