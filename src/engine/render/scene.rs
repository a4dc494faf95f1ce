//! What there is to draw at one moment.

use crate::engine::art::{Art, Picture};
use crate::engine::game::{Game, Viewpoint};
use crate::engine::grid::{Cell, Pose};
use crate::engine::pixels::Shade;
use crate::engine::world::{Dungeon, Item, Level, Lighting, Registry, Teleporter};

pub struct Scene<'a> {
    pub registry: &'a Registry,
    pub art: &'a Art,
    pub dungeon: &'a Dungeon,
    pub level_index: usize,
    pub viewpoint: Viewpoint,
    /// The time of idle animations.
    pub tick: u64,
    /// None where the level is fully lit.
    pub lighting: Option<Lighting>,
    /// None for a dungeon that nobody is playing, where nothing moves and nothing is secret.
    pub game: Option<&'a Game>,
    /// Whether only flames and the like are moving, so that the frame is in no hurry.
    pub is_idle: bool,
    pub(super) sub_tick: f64,
}

impl<'a> Scene<'a> {
    /// A game `sub_tick`, from 0 to 1, of the way to its next tick.
    pub fn of_game(game: &'a Game, art: &'a Art, sub_tick: f64) -> Self {
        let viewpoint = game.viewpoint(sub_tick);
        Self {
            viewpoint,
            tick: game.tick(),
            lighting: game.lighting(viewpoint.position, sub_tick),
            game: Some(game),
            sub_tick,
            ..Self::unplayed(game.registry(), art, game.dungeon(), game.party().pose)
        }
    }

    /// A dungeon as it is declared, fully lit. The pose's level must exist.
    pub fn unplayed(
        registry: &'a Registry,
        art: &'a Art,
        dungeon: &'a Dungeon,
        pose: Pose,
    ) -> Self {
        Self {
            registry,
            art,
            dungeon,
            level_index: pose.level,
            viewpoint: pose.into(),
            tick: 0,
            lighting: None,
            game: None,
            is_idle: false,
            sub_tick: 0.0,
        }
    }

    pub fn level(&self) -> &'a Level {
        &self.dungeon.levels[self.level_index]
    }

    /// From 0 to 1, for a door or a false wall that is heading for `open`.
    pub fn openness(&self, cell: Cell, open: bool) -> f64 {
        self.game.map_or(u8::from(open).into(), |game| game.openness(cell, open, self.sub_tick))
    }

    /// Each item in the air, with its position in cells and its height.
    pub fn flying(&self) -> impl Iterator<Item = (&'a Item, [f64; 2], f64)> + use<'a> {
        let sub_tick = self.sub_tick;
        self.game.into_iter().flat_map(move |game| game.flying(sub_tick))
    }

    /// The shade of something that distance leaves this bright, at a point given in cells.
    #[inline(always)]
    pub fn shade(&self, brightness: f64, point: impl FnOnce() -> [f64; 2]) -> Shade {
        match &self.lighting {
            Some(lighting) => {
                let point = point();
                let shade = Shade::new(brightness * lighting.at(point), true);
                lighting.colour_at(point).map_or(shade, |parts| shade.coloured(parts))
            }
            None => Shade::new(brightness, false),
        }
    }

    /// An item's first frame, for a map.
    pub fn sprite(&self, item: &Item) -> Option<&'a Picture> {
        Some(self.art.item_sprite(self.registry.kind(&item.id)?, self.registry)?.frame(0, 1))
    }

    /// Whether its lights make coloured pools.
    pub fn has_pools(&self) -> bool {
        self.lighting.is_some() && self.level().ambient.is_some()
    }

    pub fn shows_haze(&self, teleporter: &Teleporter) -> bool {
        teleporter.shows(self.sees_secrets())
    }

    pub fn sees_secrets(&self) -> bool {
        self.game.is_some_and(Game::sees_secrets)
    }
}
