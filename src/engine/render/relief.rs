//! Gives the ground view its light, and stands its walls up.

use super::floormap::Stretch;
use super::scene::Scene;
use super::tilemap::Tilemap;
use crate::engine::pixels::{Image, Rect, Rgba, colour};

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
    let is_wall = |pixel: Rgba| colour::alpha(pixel) == WALL_ALPHA;
    let (width, rows) = (image.width(), image.height());
    let (mut ground, mut nearer) = (Vec::new(), image.row(0).to_vec());
    for row in 0..rows {
        let further = std::mem::replace(&mut ground, nearer);
        nearer = if row + 1 < rows { image.row(row + 1).to_vec() } else { Vec::new() };
        let height = (WALL_HEIGHT * f64::from(tile) * stretch.enlargement(row)) as usize;
        for x in (0..width).filter(|&x| is_wall(ground[x])) {
            let is_open = |line: &[Rgba], x: usize| line.get(x).is_some_and(|&it| !is_wall(it));
            let has_face = nearer.is_empty() || is_open(&nearer, x);
            let is_edge = is_open(&nearer, x)
                || is_open(&further, x)
                || is_open(&ground, x.wrapping_sub(1))
                || is_open(&ground, x + 1);
            let shaded = |gain| colour::with_alpha(colour::lit(ground[x], grey(gain)), 255);
            if let Some(top) = row.checked_sub(height) {
                image.row_mut(top)[x] = shaded(if is_edge { EDGE } else { TOP });
            }
            for y in ((row + 1).saturating_sub(height)..=row).filter(|_| has_face) {
                image.row_mut(y)[x] = shaded(if y == row { FACE / 2 } else { FACE });
            }
        }
    }
}
