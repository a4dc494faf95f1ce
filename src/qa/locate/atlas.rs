//! A thumbnail of every pose, as a game starts and as play most often changes it.

use super::sampling::{Rgb, Squares, capped_distance};
use crate::engine::game::Game;
use crate::engine::grid::Pose;
use crate::engine::moment::Showing;
use crate::engine::pack::Pack;
use crate::engine::pixels::{Image, Rect};
use crate::engine::render::{SCREEN, VIEWPORT};
use crate::engine::world::{Feature, Item};
use crate::qa::{frame_renderer, progress};
use rayon::prelude::*;
use std::sync::Arc;

/// All but the inventory, in squares that the viewport's edges do not cut.
pub const THUMBNAIL: Squares =
    Squares { area: Rect::new(0, 1, SCREEN.width, VIEWPORT.bottom() - 1), side: 8 };
/// How far a door can be seen from.
const SIGHT: i32 = 5;

/// One way that a pose may look.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub pose: Pose,
    has_open_doors: bool,
    has_light: bool,
}

/// Draws outlooks.
#[derive(Clone)]
pub struct Easel {
    pack: Pack,
    /// With the doors as they start, and with all open.
    games: [Game; 2],
    /// The first item in the dungeon that shines.
    light: Option<Item>,
}

impl Easel {
    pub fn new(pack: &Pack) -> Self {
        let mut opened = pack.dungeon.clone();
        for (place, _) in pack.dungeon.sites().filter(|(_, site)| is_shut(site.feature.as_ref())) {
            Arc::make_mut(&mut opened).levels[place.level].edit_site(place.cell, |site| {
                site.feature.iter_mut().filter_map(Feature::open_mut).for_each(|open| *open = true);
            });
        }
        let mut items = pack.dungeon.sites().flat_map(|(_, site)| site.all_items());
        let light = items.find(|&item| pack.registry.light([item]).reach > 0).cloned();
        let games = [pack.dungeon.clone(), opened]
            .map(|it| Game::new(pack.registry.clone(), it, pack.dungeon.start));
        Self { pack: pack.clone(), games, light }
    }

    pub fn draw(&mut self, Outlook { pose, has_open_doors, has_light }: Outlook) -> Image {
        let game = &mut self.games[usize::from(has_open_doors)];
        game.restart_holding(pose, self.light.clone().filter(|_| has_light));
        Showing::default().draw(game, &self.pack.art)
    }

    fn outlooks(&self, pose: Pose) -> impl Iterator<Item = Outlook> + use<> {
        let level = &self.pack.dungeon.levels[pose.level];
        let (dx, dy) = pose.facing.offset();
        let ahead = (0..=SIGHT).flat_map(|steps| pose.cell.moved(dx * steps, dy * steps).around(1));
        let sees_door = ahead.into_iter().any(|cell| is_shut(level.feature(cell)));
        let is_dark = level.has_shadows() && self.light.is_some();
        let all = [(false, false), (true, false), (false, true), (true, true)].into_iter();
        let possible =
            all.filter(move |&(doors, light)| (sees_door || !doors) && (is_dark || !light));
        possible.map(move |(has_open_doors, has_light)| Outlook { pose, has_open_doors, has_light })
    }
}

fn is_shut(feature: Option<&Feature>) -> bool {
    matches!(feature, Some(it @ (Feature::Door(_) | Feature::FalseWall(_))) if it.is_open() == Some(false))
}

pub struct Atlas(Vec<(Outlook, Vec<Rgb>)>);

impl Atlas {
    pub fn new(easel: &Easel, poses: &[Pose]) -> Self {
        let outlooks = Vec::from_iter(poses.iter().flat_map(|&pose| easel.outlooks(pose)));
        let bar = progress::bar("Drawing", outlooks.len());
        let draw = |easel: &mut Easel, &it: &Outlook| (it, THUMBNAIL.of_frame(&easel.draw(it)));
        Self(frame_renderer::each(&outlooks, &bar, || easel.clone(), draw))
    }

    /// Some that are spread over the whole dungeon.
    pub fn sample(&self, count: usize) -> impl Iterator<Item = Outlook> {
        self.0.iter().step_by((self.0.len() / count) | 1).map(|(outlook, _)| *outlook)
    }

    /// The nearest first, judged by a part of the screen.
    pub fn nearest(&self, thumbnail: &[Rgb], part: Rect, count: usize) -> Vec<Outlook> {
        let (Squares { area, side }, [columns, _]) = (THUMBNAIL, THUMBNAIL.size());
        let is_in_part = |at: &usize| {
            part.contains((at % columns) as i32 * side, area.top + (at / columns) as i32 * side)
        };
        let squares = Vec::from_iter((0..thumbnail.len()).filter(is_in_part));
        let cost = |ours: &[Rgb]| -> u32 {
            squares.iter().map(|&at| capped_distance(ours[at], thumbnail[at])).sum()
        };
        let mut ranked: Vec<_> =
            self.0.par_iter().map(|(outlook, ours)| (cost(ours), *outlook)).collect();
        ranked.sort_by_key(|&(cost, _)| cost);
        ranked.into_iter().take(count).map(|(_, outlook)| outlook).collect()
    }
}
