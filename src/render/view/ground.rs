//! Floormaps the ground and the ceiling: each scanline is one stretched span through the map.

use super::band::Band;
use super::nearby::Nearby;
use super::trace::Columns;
use crate::art::Picture;
use crate::pixels::{Rgba, Shade, colour};
use crate::render::camera::{self, Camera};
use crate::render::marks::{Marker, Origin, Surface};
use crate::render::scene::Scene;
use std::ops::Range;

/// Positions are in fixed point with this many bits for the part of a cell.
const BITS: u32 = 24;
const CELL: i32 = 1 << BITS;
/// In torchlight a span is shaded anew after this many pixels of the 320×200 screen.
const LIT_RUN: i32 = 4;

pub fn paint(
    scene: &Scene<'_>,
    camera: &Camera,
    nearby: &Nearby<'_>,
    columns: &Columns<'_>,
    band: &mut Band<'_, impl Marker>,
) {
    let Range { start: top, end: bottom } = band.rows;
    let plane = |surface, height| Plane { scene, camera, nearby, surface, height };
    let (ground, ceiling) = (plane(Surface::Ground, 0.0), plane(Surface::Ceiling, 1.0));
    let below = columns.columns.iter().map(|column| bottom - column.rows.end.clamp(top, bottom));
    spans(below, |inset, span| ground.scanline(bottom - 1 - inset, span, band));
    let above = columns.columns.iter().map(|column| column.rows.start.clamp(top, bottom) - top);
    spans(above, |inset, span| ceiling.scanline(top + inset, span, band));
}

/// Turns how many rows each column has from an edge into runs of columns, row by row.
fn spans(heights: impl Iterator<Item = i32>, mut found: impl FnMut(i32, Range<i32>)) {
    let mut starts = Vec::with_capacity(128);
    for (x, height) in (0..).zip(heights.chain([0])) {
        while starts.len() > height as usize
            && let Some(start) = starts.pop()
        {
            found(starts.len() as i32, start..x);
        }
        starts.resize(height as usize, x);
    }
}

struct Plane<'a> {
    scene: &'a Scene<'a>,
    camera: &'a Camera,
    nearby: &'a Nearby<'a>,
    surface: Surface,
    height: f64,
}

/// Part of a span that lies in one cell.
#[derive(Clone, Copy)]
struct Run {
    position: [i32; 2],
    step: [i32; 2],
    footprint: f64,
    shade: Shade,
}

impl Plane<'_> {
    fn scanline(&self, y: i32, span: Range<i32>, band: &mut Band<'_, impl Marker>) {
        let (camera, corner) = (self.camera, self.nearby.corner);
        let (depth, covered) = camera.depth_at(self.height, y);
        let depth = depth.clamp(0.0, camera::FAR);
        let (start, pixel) =
            (camera.point(camera.direction(span.start), depth), 0.5 * depth * camera.column_slope);
        let fixed = |cells: f64| (cells * f64::from(CELL)) as i32;
        let brightness = camera::brightness(depth);
        let mut run = Run {
            position: [
                fixed(start[0] - f64::from(corner.x)),
                fixed(start[1] - f64::from(corner.y)),
            ],
            step: camera.right.map(|along| fixed(along * pixel)),
            footprint: 0.5 * pixel * covered,
            shade: Shade::new(brightness, false),
        };
        let (row, marker) = band.row(y);
        let mut x = span.start;
        while x < span.end {
            let mut length = (span.end - x).min(run.length_in_cell());
            if self.scene.lighting.is_some() {
                // Rows take turns, so that the steps of the light do not line up.
                let most = LIT_RUN * camera.scale;
                length = length.min(most - (x + y % 2 * most / 2) % most);
                let middle = || camera.point(camera.direction(x + length / 2), depth);
                run.shade = self.scene.shade(brightness, middle);
            }
            let tile =
                self.nearby.tile(corner.moved(run.position[0] >> BITS, run.position[1] >> BITS));
            let pixels = &mut row[x as usize..(x + length) as usize];
            let (base, overlays) = match self.surface {
                Surface::Ground => (tile.ground, self.nearby.overlays(tile)),
                _ => (tile.ceiling, &[][..]),
            };
            let origin =
                |picture| Origin { surface: self.surface, cell: tile.cell, picture: Some(picture) };
            let id = marker.begin(origin(base), None);
            run.sample(base, pixels, |index, pixel, texel| {
                *pixel = texel | colour::BLACK;
                marker.mark(id, x as usize + index, y);
            });
            for &overlay in overlays {
                let id = marker.begin(origin(overlay), None);
                run.sample(overlay, pixels, |index, pixel, texel| {
                    if colour::alpha(texel) > 0 {
                        *pixel = colour::over(texel, *pixel);
                        marker.mark(id, x as usize + index, y);
                    }
                });
            }
            run.position = [0, 1].map(|i| run.position[i] + run.step[i] * length);
            x += length;
        }
    }
}

impl Run {
    /// How many pixels are left before the next cell.
    #[inline]
    fn length_in_cell(&self) -> i32 {
        let along = |i: usize| {
            let inside = self.position[i] & (CELL - 1);
            let left = if self.step[i] < 0 { inside } else { CELL - 1 - inside };
            left.checked_div(self.step[i].abs()).unwrap_or(CELL)
        };
        along(0).min(along(1)) + 1
    }

    #[inline]
    fn sample(
        &self,
        picture: &Picture,
        pixels: &mut [Rgba],
        mut put: impl FnMut(usize, &mut Rgba, Rgba),
    ) {
        let mip = picture.square().mip(self.footprint);
        let side = mip.width as i64;
        let last = mip.width * mip.width - 1;
        let texels = &mip.shaded(self.shade)[..=last];
        // In 65536ths of an index, x counting whole columns. Steps round toward zero, so that a run
        // never leaves its texture.
        let units = [side * side, side];
        let scaled =
            |value: i32, i: usize| (i64::from(value) * units[i] / (1 << (BITS - 16))) as u32;
        let [mut x, mut y] = [0, 1].map(|i| scaled(self.position[i] & (CELL - 1), i));
        let [dx, dy] = [0, 1].map(|i| scaled(self.step[i], i));
        let column_mask = !((mip.width << 16) as u32 - 1);
        for (index, pixel) in pixels.iter_mut().enumerate() {
            put(index, pixel, texels[((x & column_mask | y) >> 16) as usize & last]);
            (x, y) = (x.wrapping_add(dx), y.wrapping_add(dy));
        }
    }
}
