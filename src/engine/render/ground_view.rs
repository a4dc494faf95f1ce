//! The tilted ground view: the map, heading up, stretched by scanline, with things standing on it.

use super::camera::unit_vector;
use super::floormap::Stretch;
use super::relief;
use super::scene::Scene;
use super::standing::Standing;
use super::tilemap::{MOST_STACKED, MapLayers, Tilemap};
use crate::engine::art::{ArtFolder, Picture};
use crate::engine::grid::{Cell, Facing, Place};
use crate::engine::pixels::{Image, Rect, Rgba, colour};
use crate::engine::world::visible_cells;

/// Where the party is in the flat buffer, from its top: most of the room is for what lies ahead.
const PARTY_ROW: f64 = 0.75;
/// How large things are drawn, in their own pixels, for each pixel of a tile's side.
const OBJECT_SCALE: f64 = 0.2 / 16.0;
const STANDING_SCALE: f64 = 0.13 / 16.0;
const FIGURE_SCALE: f64 = 0.6 / 16.0;

/// Props are drawn at most this many cells from the party.
const MOST_CELLS: i32 = 24;

pub struct GroundView {
    pub image: Image,
    pub is_animated: bool,
}

impl GroundView {
    /// `tile` is a tile's side before the stretch.
    pub fn new(scene: &Scene<'_>, [width, height]: [usize; 2], tile: i32) -> Self {
        let buffer = Buffer {
            party: [(width / 2) as f64, (height as f64 * PARTY_ROW).floor()],
            position: scene.viewpoint.position.map(|cells| cells * f64::from(tile)),
            ahead: unit_vector(scene.viewpoint.heading),
        };
        let up = Facing::North.turned(scene.viewpoint.heading.round() as i32);
        let map =
            Tilemap { scene, tile, layers: MapLayers { objects: false, ..MapLayers::ALL }, up };
        let window = buffer.window(width, height);
        let mut north_up = Image::filled(window.width as usize, window.height as usize, 0);
        let is_animated = map.draw(&mut north_up, [window.left, window.top]);
        relief::shade(&map, &mut north_up, window);
        let stretch = Stretch::new(width, height);
        let mut image = stretch.apply(|y| buffer.row(&north_up, window, y));
        relief::raise_walls(&mut image, &stretch, tile);

        let mut standing: Vec<([i32; 2], &Picture, f64)> = Vec::new();
        for (spot, items) in map.stacks(window) {
            let point = buffer.locate(spot.middle().map(|cells| cells * f64::from(tile)));
            let top = items[items.len().saturating_sub(MOST_STACKED)..].iter();
            standing
                .extend(top.filter_map(|item| Some((point, scene.sprite(item)?, OBJECT_SCALE))));
        }
        let radius = (window.width.max(window.height) / tile).min(MOST_CELLS);
        for figure in figures_known(scene, radius) {
            let point = buffer.locate(figure.point.map(|cells| cells * f64::from(tile)));
            standing.push(([point[0], point[1] + tile / 5], figure.picture, STANDING_SCALE));
        }
        // Towards the back of its cell, so that it hides less of what it faces.
        let feet = [buffer.party[0] as i32, buffer.party[1] as i32 + tile * 5 / 16];
        let figure = scene.art.series(ArtFolder::Map, "figure");
        standing.extend(figure.map(|it| (feet, it.first(), FIGURE_SCALE)));
        standing.sort_by_key(|([x, y], ..)| (*y, *x));
        for ([x, y], picture, scale) in standing {
            if let Some((column, row, enlarged)) = stretch.place(x, y) {
                let side = |side: usize| {
                    ((side as f64 * scale * f64::from(tile) * enlarged + 0.5) as usize)
                        .clamp(2, width)
                };
                let icon =
                    picture.icon(side(picture.image().width()), side(picture.image().height()));
                let point = buffer.on_map(x.into(), y.into()).map(|it| it / f64::from(tile));
                let light = relief::light_at(scene, point).filter(|_| [x, y] != feet);
                let lit =
                    light.map(|light| Image::clone(&icon).mapped(|it| colour::lit(it, light)));
                let (left, top) =
                    (column - icon.width() as i32 / 2, row + 1 - icon.height() as i32);
                image.draw(lit.as_ref().unwrap_or(&icon), left, top);
            }
        }
        Self { image, is_animated }
    }
}

/// The props and creatures that are in sight, and the fixed props that have been.
fn figures_known<'a>(scene: &Scene<'a>, radius: i32) -> Vec<Standing<'a>> {
    let mut figures = scene.standing(Cell::containing(scene.viewpoint.position), radius);
    let Some(game) = scene.game.filter(|_| !figures.is_empty()) else { return figures };
    let pose = game.party().pose;
    let in_sight = visible_cells(scene.level(), pose.cell, pose.facing, scene.lighting.as_ref());
    figures.retain(|figure| match Cell::containing(figure.point) {
        cell if scene.level().looks_like_wall(cell) => false,
        cell => {
            game.has_seen(Place::new(pose.level, cell))
                && (figure.is_fixed || in_sight.contains(&cell))
        }
    });
    figures
}

/// How the flat, heading-up buffer lies on the map. All is in pixels.
struct Buffer {
    party: [f64; 2],
    position: [f64; 2],
    ahead: [f64; 2],
}

impl Buffer {
    fn on_map(&self, x: f64, y: f64) -> [f64; 2] {
        let ([ax, ay], right, back) = (self.ahead, x - self.party[0], y - self.party[1]);
        [self.position[0] - ay * right - ax * back, self.position[1] + ax * right - ay * back]
    }

    fn locate(&self, point: [f64; 2]) -> [i32; 2] {
        let ([ax, ay], [dx, dy]) = (self.ahead, [0, 1].map(|i| point[i] - self.position[i]));
        [self.party[0] - ay * dx + ax * dy, self.party[1] - ax * dx - ay * dy]
            .map(|it| it.floor() as i32)
    }

    /// The part of the map that the buffer covers.
    fn window(&self, width: usize, height: usize) -> Rect {
        let corners = [(0, 0), (width, 0), (0, height), (width, height)];
        let corners = corners.map(|(x, y)| self.on_map(x as f64, y as f64));
        let extent = |i: usize, pick: fn(f64, f64) -> f64| {
            corners.iter().map(|it| it[i]).fold(corners[0][i], pick)
        };
        let [left, top] = [0, 1].map(|i| extent(i, f64::min).floor() as i32);
        let [right, bottom] = [0, 1].map(|i| extent(i, f64::max).ceil() as i32);
        Rect::new(left, top, right - left, bottom - top)
    }

    /// One of its rows, by column, from a picture of a window of the map.
    fn row<'a>(
        &self,
        north_up: &'a Image,
        window: Rect,
        y: usize,
    ) -> impl Fn(usize) -> Rgba + use<'a> {
        let fixed = |pixels: f64| (pixels * 65536.0) as i32;
        let step = [fixed(-self.ahead[1]), fixed(self.ahead[0])];
        let [left, top] = self.on_map(0.5, y as f64 + 0.5);
        let start = [fixed(left - f64::from(window.left)), fixed(top - f64::from(window.top))];
        let (pixels, width) = (north_up.pixels(), north_up.width() as i32);
        let index = move |x: i32| {
            ((start[1] + step[1] * x) >> 16) * width + ((start[0] + step[0] * x) >> 16)
        };
        // But for turns, each pixel is the same distance from the last.
        let stride = ((step[0] | step[1]) & 0xFFFF == 0).then(|| index(1) - index(0));
        let first = index(0);
        move |x| pixels[stride.map_or_else(|| index(x as i32), |it| first + it * x as i32) as usize]
    }
}
