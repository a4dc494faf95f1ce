//! All that a screenshot carries, so that its exact frame can be drawn again.

use crate::engine::art::Art;
use crate::engine::formats::{dungeon, png};
use crate::engine::game::Game;
use crate::engine::pack::Pack;
use crate::engine::pixels::Image;
use crate::engine::render::{Hud, Scene, Screen, ScreenShape, hud_layout};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// How a game was being shown.
#[derive(Clone, Serialize, Deserialize)]
pub struct Showing {
    pub hud: Hud,
    pub scale: usize,
    /// The size of a full view, which has no scale.
    #[serde(default)]
    pub full: Option<[usize; 2]>,
    pub language: Option<String>,
    /// Whether idle animations were held at tick 0.
    pub is_frozen: bool,
    /// Whether a map, the help or a menu was open.
    pub is_covered: bool,
}

impl Default for Showing {
    fn default() -> Self {
        Self {
            hud: Hud::default(),
            scale: 1,
            full: None,
            language: None,
            is_frozen: false,
            is_covered: false,
        }
    }
}

impl Showing {
    pub fn shape(&self) -> ScreenShape {
        self.full.map_or(ScreenShape::Classic(self.scale), ScreenShape::Full)
    }

    pub fn in_shape(self, shape: ScreenShape) -> Self {
        match shape {
            ScreenShape::Classic(scale) => Self { scale, full: None, ..self },
            ScreenShape::Full(size) => Self { scale: 1, full: Some(size), ..self },
        }
    }

    pub fn draw(&self, game: &Game, art: &Art) -> Image {
        let (mut scene, mut image) = (Scene::of_game(game, art, 0.0), self.shape().blank());
        scene.tick *= u64::from(!self.is_frozen);
        Screen::new(&scene, game, &self.hud, self.shape()).draw(&mut image);
        image
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Moment {
    pub showing: Showing,
    /// A hash of the pack's dungeon.
    dungeon: u64,
    save: String,
}

fn dungeon_hash(pack: &Pack) -> u64 {
    xxh3_64(dungeon::write(&pack.dungeon).as_bytes())
}

impl Moment {
    #[cfg(any(test, feature = "player"))]
    pub fn of(game: &Game, pack: &Pack, showing: Showing) -> Result<Self> {
        let save = String::from_utf8(game.to_exact_save()?)?;
        Ok(Self { showing, dungeon: dungeon_hash(pack), save })
    }

    /// The PNG file of a screenshot that carries it.
    #[cfg(any(test, feature = "player"))]
    pub fn encode(&self, image: &Image, game: &Game) -> Result<Vec<u8>> {
        png::encode_with_state(image, game.party().pose, serde_json::to_string(self)?)
    }

    /// None for a picture that carries none.
    pub fn in_png(bytes: &[u8]) -> Result<Option<Self>> {
        const DAMAGED: &str = "the game that it carries is damaged";
        let Some(text) = png::recorded_state(bytes) else { return Ok(None) };
        let moment: Self = serde_json::from_str(&text).context(DAMAGED)?;
        let showing = &moment.showing;
        ensure!(showing.shape().is_allowed() && showing.hud.page < hud_layout::PAGES, DAMAGED);
        Ok(Some(moment))
    }

    /// Whether the pack's dungeon is still as it was.
    pub fn is_of(&self, pack: &Pack) -> bool {
        self.dungeon == dungeon_hash(pack)
    }

    pub fn game(&self, pack: &Pack) -> Result<Game> {
        pack.saved_game(self.save.as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::game::Script;
    use crate::engine::solver::{Effort, Goal, Solution, solve};

    fn frame(game: &Game, pack: &Pack) -> Image {
        Showing::default().draw(game, &pack.art)
    }

    #[test]
    fn any_tick_of_a_whole_game_comes_back_as_its_frame_and_goes_on_alike() {
        let pack = Pack::built_in();
        let effort = Effort { for_traps: 0, ..Effort::USUAL };
        let Solution::Finishable(way) = solve(&pack.registry, &pack.dungeon, Goal::Ending, effort)
        else {
            panic!("the built-in dungeon can be finished");
        };
        let throwing = Script::read("", b"forward; take; throw; forward; forward").unwrap();
        let mut moving = 0;
        for (script, every) in [(&way.script, 29), (&throwing, 1)] {
            let mut check = |game: &Game| {
                if !game.tick().is_multiple_of(every) {
                    return;
                }
                let (showing, image) = (Showing::default(), frame(game, &pack));
                let png = Moment::of(game, &pack, showing).unwrap().encode(&image, game).unwrap();
                let back = Moment::in_png(&png).unwrap().unwrap().game(&pack).unwrap();
                assert!(frame(&back, &pack) == image, "tick {}", game.tick());
                let [later, back] = [game.clone(), back].map(|mut it| {
                    it.wait(40);
                    frame(&it, &pack)
                });
                // A key that has been pressed and is still waiting its turn is not kept.
                let has_waiting_action = !game.is_ready() && game.state().motion().is_none();
                assert!(later == back || has_waiting_action, "after tick {}", game.tick());
                moving += usize::from(game.state().motion().is_some());
            };
            script.watch(&mut pack.game_at(pack.dungeon.start).unwrap(), &mut check).unwrap();
        }
        assert!(moving > 100, "{moving}");
    }
}
