//! Draws frames of a pack exactly as `render` does, on all cores.

use super::frame::{Frame, Print};
use crate::grid::Pose;
use crate::pack::Pack;
use crate::pixels::Image;
use crate::play::Game;
use crate::render::{Hud, SCREEN, Scene, Screen, Whereabouts, blank_screen};
use crate::world::Name;
use indicatif::ProgressBar;
use rayon::prelude::*;

/// One thread's means of drawing. Each method gives None if the party cannot stand at the frame.
pub struct Studio<'a> {
    pack: &'a Pack,
    hud: Hud,
    /// A game in which nothing has happened, which serves for every pose.
    resting: Option<Game>,
    image: Image,
}

/// An object that shows in the viewport.
#[derive(Clone)]
pub struct Sighting {
    pub item: Name,
    pub level: usize,
    pub whereabouts: Whereabouts,
}

pub struct Take<'a, T> {
    pub image: &'a Image,
    /// Where the party is by the time of the frame.
    pub pose: Pose,
    pub found: T,
}

impl<'a> Studio<'a> {
    pub fn new(pack: &'a Pack) -> Self {
        Self { pack, hud: Hud::default(), resting: None, image: Image::default() }
    }

    pub fn draw(&mut self, frame: Frame<'_>) -> Option<Take<'_, ()>> {
        self.shoot(frame, |screen, _, image| {
            screen.draw(image);
        })
    }

    pub fn hash(&mut self, frame: Frame<'_>) -> Option<u64> {
        self.draw(frame).map(|take| frame.hash(take.image))
    }

    pub fn print(&mut self, frame: Frame<'_>) -> Option<Take<'_, Print>> {
        self.shoot(frame, |screen, _, image| {
            let marks = screen.draw_marked(image);
            Print::new(image, &marks)
        })
    }

    pub fn sightings(&mut self, frame: Frame<'_>) -> Option<Take<'_, Vec<Sighting>>> {
        self.shoot(frame, |screen, level, image| {
            let marks = screen.draw_marked(image);
            let objects = marks.showing().filter_map(|it| screen.view.objects().get(it.object?));
            let sightings = objects.map(|object| Sighting {
                item: object.item.id.clone(),
                level,
                whereabouts: object.whereabouts,
            });
            sightings.collect()
        })
    }

    fn shoot<T>(
        &mut self,
        frame: Frame<'_>,
        paint: impl FnOnce(&Screen<'_>, usize, &mut Image) -> T,
    ) -> Option<Take<'_, T>> {
        let played;
        let (game, scale) = match (frame, &mut self.resting) {
            (Frame::Scene(scene), _) => {
                played = scene.play(self.pack).ok()?;
                (&played, scene.scale)
            }
            (Frame::Pose(pose), Some(game)) => {
                self.pack.dungeon.check_standing(pose.place()).ok()?;
                game.jump_to(pose);
                (&*game, 1)
            }
            (Frame::Pose(pose), unmade) => (&*unmade.insert(self.pack.game_at(pose).ok()?), 1),
        };
        if self.image.width() != SCREEN.width as usize * scale {
            self.image = blank_screen(scale);
        }
        let (scene, pose) = (Scene::of_game(game, &self.pack.art, 0.0), game.party.pose);
        let found =
            paint(&Screen::new(&scene, game, &self.hud, scale), pose.level, &mut self.image);
        Some(Take { image: &self.image, pose, found })
    }
}

/// Works on every job, in runs that each have their own studios, which are costly to start.
pub fn each<Job: Sync, Studios, Done: Send>(
    jobs: &[Job],
    bar: &ProgressBar,
    start: impl Fn() -> Studios + Sync,
    work: impl Fn(&mut Studios, &Job) -> Done + Sync,
) -> Vec<Done> {
    const SHORTEST_RUN: usize = 8;
    const RUNS_A_THREAD: usize = 16;
    let length = jobs.len().div_ceil(RUNS_A_THREAD * rayon::current_num_threads());
    let runs = jobs.par_chunks(length.max(SHORTEST_RUN)).flat_map_iter(|run| {
        let mut studios = start();
        let work = &work;
        run.iter().map(move |job| work(&mut studios, job)).inspect(|_| bar.inc(1))
    });
    runs.collect()
}
