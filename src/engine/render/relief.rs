//! Gives the ground view its light, and stands its walls up.

use super::floormap::Stretch;
use super::scene::Scene;
use super::tilemap::Tilemap;
use crate::engine::pixels::lanes::{Lanes, MOST_LANES};
use crate::engine::pixels::{Image, Rect, Rgba, colour};
use fearless_simd::{Level, dispatch, prelude::*};

/// A pixel with this alpha is of a wall, until the walls are raised.
const WALL_ALPHA: u32 = 254;
/// In tiles.
const WALL_HEIGHT: f64 = 0.34;
/// How bright a place that the party only remembers is, where there is no light at all.
const REMEMBERED: f64 = 0.22;
/// Gains, in [`colour::UNIT_GAIN`]s, of a wall's top, the edge of that, and its face.
const TOP: u8 = 200;
const EDGE: u8 = 255;
const FACE: u8 = 100;

/// A grey light for [`colour::lit`], at a point given in cells. None where all is lit.
pub fn light_at(scene: &Scene<'_>, point: [f64; 2]) -> Option<Rgba> {
    let lighting = scene.lighting.as_ref()?;
    let light = if lighting.covers(point) { lighting.at(point) } else { lighting.ambient.into() };
    // In a level with pools, the ambient light looks brighter than it says, and a lamp falls off faster.
    let (ambient, lamps) = (f64::from(lighting.ambient), light - f64::from(lighting.ambient));
    let light =
        if scene.has_pools() { (1.8 * ambient + 0.55 * lamps * lamps).min(1.0) } else { light };
    Some(grey(((REMEMBERED + (1.0 - REMEMBERED) * light) * f64::from(colour::UNIT_GAIN)) as u8))
}

#[inline]
fn grey(gain: u8) -> Rgba {
    colour::rgb(gain, gain, gain)
}

/// Darkens the known cells of a map that shows `window`, and marks its walls for [`raise_walls`].
pub fn shade(map: &Tilemap<'_>, image: &mut Image, window: Rect) {
    let (tile, half) = (map.tile, map.tile / 2);
    for cell in map.cells(window) {
        let alpha = if map.shows_wall(cell) { WALL_ALPHA } else { 255 };
        for (east, south) in Rect::new(0, 0, 2, 2).points() {
            let quarter =
                Rect::new(cell.x * tile + east * half, cell.y * tile + south * half, half, half);
            let area = quarter.moved(-window.left, -window.top).intersection(image.bounds());
            let point = [(cell.x, east), (cell.y, south)]
                .map(|(at, more)| f64::from(at) + 0.25 + 0.5 * f64::from(more));
            let light = if area.is_empty() { continue } else { light_at(map.scene, point) };
            for y in (area.top..area.bottom()).filter(|_| light.is_some() || alpha == WALL_ALPHA) {
                for pixel in
                    &mut image.row_mut(y as usize)[area.left as usize..area.right() as usize]
                {
                    *pixel = colour::with_alpha(
                        light.map_or(*pixel, |it| colour::lit(*pixel, it)),
                        alpha,
                    );
                }
            }
        }
    }
}

/// In a tilted picture, from far to near, so that each wall hides the ground behind it.
pub fn raise_walls(image: &mut Image, stretch: &Stretch, tile: i32) {
    let (width, rows) = (image.width(), image.height());
    // All round the picture is wall, so that a wall has no edge where the picture ends.
    let mut flat = Image::filled(width + 2 + MOST_LANES, rows + 2, WALL_ALPHA << 24);
    flat.paste(image, 1, 1);
    let mut raised = flat.clone();
    dispatch!(Level::new(), simd => for row in 0..rows {
        let height = (WALL_HEIGHT * f64::from(tile) * stretch.enlargement(row)) as usize;
        raise_row(Lanes(simd), &flat, row + 1, height, &mut raised);
    });
    image.paste(&raised, -1, -1);
}

#[inline(always)]
fn raise_row<S: Simd>(lanes: Lanes<S>, flat: &Image, y: usize, height: usize, raised: &mut Image) {
    let (further, line, nearer) = (flat.row(y - 1), flat.row(y), flat.row(y + 1));
    let is_nearest = S::mask32s::splat(lanes.0, y + 2 == flat.height());
    for x in (1..flat.width() - 1 - MOST_LANES).step_by(Lanes::<S>::COUNT) {
        let is_wall = are_walls(lanes, line, x);
        if !is_wall.any_true() {
            continue;
        }
        let (ground, is_hidden) = (lanes.load(line, x), are_walls(lanes, nearer, x));
        if y > height {
            let is_inner = is_hidden
                & are_walls(lanes, further, x)
                & are_walls(lanes, line, x - 1)
                & are_walls(lanes, line, x + 1);
            let top =
                lanes.lit(ground, is_inner.select(lanes.splat(grey(TOP)), lanes.splat(grey(EDGE))));
            let row = raised.row_mut(y - height);
            lanes.store(is_wall.select(top, lanes.load(row, x)), row, x);
        }
        let has_face = is_wall & (is_nearest | !is_hidden);
        for up in 0..if has_face.any_true() { height.min(y) } else { 0 } {
            let face = lanes.lit(ground, lanes.splat(grey(if up == 0 { FACE / 2 } else { FACE })));
            let row = raised.row_mut(y - up);
            lanes.store(has_face.select(face, lanes.load(row, x)), row, x);
        }
    }
}

#[inline(always)]
fn are_walls<S: Simd>(lanes: Lanes<S>, row: &[Rgba], x: usize) -> S::mask32s {
    (lanes.load(row, x) >> 24).simd_eq(WALL_ALPHA)
}
