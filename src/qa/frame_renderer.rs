//! Draws frames of a pack exactly as `render` does, on all cores.

use super::frame::{self, FrameHashes, TestFrame};
use crate::engine::game::Game;
use crate::engine::grid::Pose;
use crate::engine::pack::Pack;
use crate::engine::pixels::Image;
use crate::engine::render::{Hud, Scene, Screen, ScreenShape, Whereabouts};
use crate::engine::world::Name;
use indicatif::ProgressBar;
use rayon::prelude::*;

/// One thread's means of drawing. Each method gives None if the party cannot stand at the frame.
pub struct FrameRenderer<'a> {
    pack: &'a Pack,
    hud: Hud,
    /// A game in which nothing has happened, which serves for every pose.
    resting: Option<Game>,
    image: Image,
    /// The frames of a clip.
    sheet: Image,
}

/// An object that shows in the viewport.
#[derive(Clone)]
pub struct Sighting {
    pub item: Name,
    pub level: usize,
    pub whereabouts: Whereabouts,
}

pub struct Rendered<'a, T> {
    pub image: &'a Image,
    /// Where the party is by the time of the frame.
    pub pose: Pose,
    pub found: T,
}

impl<'a> FrameRenderer<'a> {
    pub fn new(pack: &'a Pack) -> Self {
        Self {
            pack,
            hud: Hud::default(),
            resting: None,
            image: Image::default(),
            sheet: Image::default(),
        }
    }

    pub fn draw(&mut self, frame: TestFrame<'_>) -> Option<Rendered<'_, ()>> {
        self.render(frame, |screen, _, image, _| _ = screen.draw(image))
    }

    pub fn hash(&mut self, frame: TestFrame<'_>) -> Option<u64> {
        self.draw(frame).map(|take| frame.hash(take.image))
    }

    pub fn hashes(&mut self, frame: TestFrame<'_>) -> Option<Rendered<'_, FrameHashes>> {
        let mut take = self.render(frame, |screen, _, image, earlier: Option<FrameHashes>| {
            let marks = screen.draw_marked(image);
            let hashes = FrameHashes::new(image, &marks, screen.shape);
            earlier.map_or(hashes, |earlier| earlier.followed_by(&hashes))
        })?;
        if frame.clip().is_some() {
            take.found.whole = frame::hash(take.image.pixels());
        }
        Some(take)
    }

    pub fn sightings(&mut self, frame: TestFrame<'_>) -> Option<Rendered<'_, Vec<Sighting>>> {
        self.render(frame, |screen, level, image, earlier: Option<Vec<_>>| {
            let marks = screen.draw_marked(image);
            let objects = marks.showing().filter_map(|it| screen.view.objects().get(it.object?));
            let sightings = objects.filter_map(|object| {
                Some(Sighting {
                    item: object.item?.id.clone(),
                    level,
                    whereabouts: object.whereabouts,
                })
            });
            earlier.into_iter().flatten().chain(sightings).collect()
        })
    }

    /// `paint` has the party's level, and what it found in the earlier frames of a clip.
    fn render<T>(
        &mut self,
        frame: TestFrame<'_>,
        paint: impl Fn(&Screen<'_>, usize, &mut Image, Option<T>) -> T,
    ) -> Option<Rendered<'_, T>> {
        let mut played;
        let (game, shape) = match (frame, &mut self.resting) {
            (TestFrame::Scene(scene), _) => {
                played = scene.play(self.pack).ok()?;
                (&mut played, scene.shape)
            }
            (TestFrame::Pose(pose), Some(game)) => {
                self.pack.dungeon.check_standing(pose.place()).ok()?;
                game.restart_at(pose);
                (game, ScreenShape::Classic(1))
            }
            (TestFrame::Pose(pose), unmade) => {
                (unmade.insert(self.pack.game_at(pose).ok()?), ScreenShape::Classic(1))
            }
        };
        if !shape.is_shape_of(&self.image) {
            self.image = shape.blank();
        }
        let (pose, art, hud) = (game.party().pose, &self.pack.art, &self.hud);
        let draw = |game: &Game, image: &mut Image, earlier| {
            let scene = Scene::of_game(game, art, 0.0);
            paint(&Screen::new(&scene, game, hud, shape), scene.level_index, image, earlier)
        };
        let Some(clip) = frame.clip() else {
            let found = draw(game, &mut self.image, None);
            return Some(Rendered { image: &self.image, pose, found });
        };
        let mut found = None;
        self.sheet = clip.blank_sheet();
        for tile in clip.tiles() {
            found = Some(draw(game, &mut self.image, found));
            self.sheet.paste(&self.image, tile.left, tile.top);
            game.wait(clip.every.into());
        }
        Some(Rendered { image: &self.sheet, pose, found: found? })
    }
}

/// Works on every job, in runs that each have their own renderers, which are costly to start.
pub fn each<FailingCase: Sync, Renderers, Done: Send>(
    jobs: &[FailingCase],
    bar: &ProgressBar,
    start: impl Fn() -> Renderers + Sync,
    work: impl Fn(&mut Renderers, &FailingCase) -> Done + Sync,
) -> Vec<Done> {
    const RUNS_A_THREAD: usize = 16;
    crate::engine::memory::keep_freed_memory();
    let share = jobs.len().div_ceil(rayon::current_num_threads());
    let length = share.div_ceil(RUNS_A_THREAD).max(share.clamp(8, 32));
    let runs = jobs.par_chunks(length).flat_map_iter(|run| {
        let mut renderers = start();
        let work = &work;
        run.iter().map(move |job| work(&mut renderers, job)).inspect(|_| bar.inc(1))
    });
    runs.collect()
}
