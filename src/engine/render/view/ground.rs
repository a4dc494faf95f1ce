//! Floormaps the ground and the ceiling: each scanline is one stretched span through the map.

use super::band::Band;
use super::columns::Columns;
use super::ground_sampler::{BITS, CELL, Grain, GroundRun, Sampler};
use super::nearby::{Nearby, Tile};
use super::pools::Pools;
use super::reflection::Reflection;
use crate::engine::pixels::lanes::Lanes;
use crate::engine::pixels::{Rgba, Shade, colour, nearest};
use crate::engine::render::camera::{self, Camera};
use crate::engine::render::marks::{MarkSource, Marker, Surface};
use crate::engine::render::scene::Scene;
use fearless_simd::prelude::*;
use std::ops::Range;

/// In torchlight a span is shaded anew after this many pixels of the 320×200 screen.
const LIT_RUN: i32 = 4;
/// Pools of light are looked up this many of those pixels apart, and blended between.
const POOLED_RUN: i32 = 8;
/// So many of those points are looked up at a time. It is a whole number of registers.
const MOST_KNOTS: usize = 32;

pub struct Plane<'a> {
    pub scene: &'a Scene<'a>,
    pub camera: &'a Camera,
    pub nearby: &'a Nearby<'a>,
    pub pools: Option<&'a Pools<'a>>,
    pub reflection: &'a dyn Fn() -> &'a Reflection,
    /// The ground or the ceiling.
    pub surface: Surface,
}

impl Plane<'_> {
    /// Runs over the end of each span, where a wall is painted afterwards.
    #[inline(always)]
    pub fn paint<S: Simd>(
        &self,
        lanes: Lanes<S>,
        columns: &Columns<'_>,
        band: &mut Band<'_, impl Marker>,
    ) {
        let Range { start: top, end: bottom } = band.rows;
        let is_ground = self.surface == Surface::Ground;
        let edges = if is_ground { &columns.bottoms } else { &columns.tops };
        // Where the span of each row that is open began, counting rows from the edge of the band.
        let (mut starts, mut open) = (vec![0; band.rows.len()], 0);
        for x in 0..=edges.len() {
            let wanted = match edges.get(x).map(|&edge| (edge as i32).clamp(top, bottom)) {
                Some(edge) if is_ground => bottom - edge,
                Some(edge) => edge - top,
                None => 0,
            };
            while open > wanted {
                open -= 1;
                let y = if is_ground { bottom - 1 - open } else { top + open };
                self.scanline(lanes, y, starts[open as usize]..x as i32, band);
            }
            while open < wanted {
                starts[open as usize] = x as i32;
                open += 1;
            }
        }
    }

    #[inline(always)]
    fn scanline<S: Simd, M: Marker>(
        &self,
        lanes: Lanes<S>,
        y: i32,
        span: Range<i32>,
        band: &mut Band<'_, M>,
    ) {
        let (camera, corner, is_ground) =
            (self.camera, self.nearby.corner, self.surface == Surface::Ground);
        let (depth, covered) = camera.depth_at(if is_ground { 0.0 } else { 1.0 }, y);
        let depth = depth.clamp(0.0, camera.far);
        let (start, pixel) =
            (camera.point(camera.direction(span.start), depth), 0.5 * depth * camera.column_slope);
        let fixed = |cells: f64| nearest(cells * f64::from(CELL));
        let brightness = camera::brightness(depth);
        let is_torchlit = self.scene.lighting.is_some() && self.pools.is_none();
        let mut run = GroundRun {
            position: [
                fixed(start[0] - f64::from(corner.x)),
                fixed(start[1] - f64::from(corner.y)),
            ],
            step: [fixed(camera.right[0] * pixel), fixed(camera.right[1] * pixel)],
            footprint: 0.5 * pixel * covered,
        };
        let mut shade =
            if self.pools.is_some() { Shade::FULL } else { Shade::new(brightness, false) };
        let (row, marker) = band.row(y);
        let mut x = span.start;
        while x < span.end {
            let length = run.length_in_cell(span.end - x);
            let tile = self.nearby.tile_at([run.position[0] >> BITS, run.position[1] >> BITS]);
            let (base, overlays) = if is_ground {
                (tile.ground, self.nearby.overlays(tile))
            } else {
                (tile.ceiling, &[][..])
            };
            let columns = x as usize..(x + length) as usize;
            for layer in 0..=overlays.len() {
                let picture = if layer == 0 { base } else { &overlays[layer - 1].picture };
                let id = marker.begin(MarkSource { surface: self.surface, cell: tile.cell }, None);
                let (grain, mut piece) = (Grain::new(picture, &run), columns.start..columns.start);
                while piece.end < columns.end {
                    piece = piece.end..columns.end;
                    if is_torchlit {
                        (piece.end, shade) = self.torchlit_piece(&piece, (y, depth), brightness);
                    }
                    let sampler = grain.sampler(lanes, &run, piece.start - columns.start, shade);
                    self.lay(sampler, layer == 0, piece.clone(), row, |at, texels| {
                        if M::IS_ON {
                            let drawn = (at..piece.end)
                                .zip(texels.as_slice())
                                .filter(|(_, it)| layer == 0 || colour::alpha(**it) > 0);
                            drawn.for_each(|(x, _)| marker.mark(id, x, y));
                        }
                    });
                }
            }
            if let Some(pools) = self.pools {
                let longest = (MOST_KNOTS - 1) * (POOLED_RUN * camera.scale) as usize;
                let mut start = columns.start;
                while start < columns.end {
                    self.light(
                        lanes,
                        pools,
                        tile,
                        (y, depth),
                        start..columns.end.min(start + longest),
                        row,
                    );
                    start += longest;
                }
                for glow in overlays.iter().filter_map(|sprite| sprite.glow.as_deref()) {
                    let shade = Shade::new(camera::glare(depth), false);
                    let sampler = Grain::new(glow, &run).sampler(lanes, &run, 0, shade);
                    self.lay(sampler, false, columns.clone(), row, |_, _| {});
                }
            }
            run.position = run.position_after(length);
            x += length;
        }
    }

    /// Where the first piece of some columns ends, and the shade that all of it has.
    #[inline(always)]
    fn torchlit_piece(
        &self,
        columns: &Range<usize>,
        (y, depth): (i32, f64),
        brightness: f64,
    ) -> (usize, Shade) {
        let (camera, x, most) = (self.camera, columns.start as i32, LIT_RUN * self.camera.scale);
        // Rows take turns, so that the steps of the light do not line up.
        let length = (columns.len() as i32).min(most - (x + y % 2 * most / 2) % most);
        let middle = || camera.point(camera.direction(x + length / 2), depth);
        (columns.start + length as usize, self.scene.shade(brightness, middle))
    }

    /// Paints one layer of a run. `note` is given each register of texels, and its column.
    #[inline(always)]
    fn lay<S: Simd>(
        &self,
        mut sampler: Sampler<'_, S>,
        is_lowest: bool,
        columns: Range<usize>,
        row: &mut [Rgba],
        mut note: impl FnMut(usize, S::u32s),
    ) {
        let (lanes, mut at) = (sampler.lanes, columns.start);
        let width = if is_lowest { self.camera.width as usize } else { columns.end };
        if is_lowest && sampler.is_straight_and_enlarged() {
            // The commonest case by far has a loop of its own.
            let end = width.min(columns.start + columns.len().next_multiple_of(Lanes::<S>::COUNT));
            for register in row[at..end].chunks_exact_mut(Lanes::<S>::COUNT) {
                let texels = sampler.next_straight_and_enlarged();
                lanes.store(texels | colour::BLACK, register, 0);
                note(at, texels);
                at += Lanes::<S>::COUNT;
            }
        }
        while at < columns.end {
            let texels = sampler.next();
            let mut pixels = if is_lowest {
                texels | colour::BLACK
            } else {
                lanes.over(texels, lanes.load(row, at))
            };
            if at + Lanes::<S>::COUNT > width {
                let is_inside = lanes.ramp().simd_lt((width - at) as u32);
                pixels = is_inside.select(pixels, lanes.load(row, at));
            }
            lanes.store(pixels, row, at);
            note(at, texels);
            at += Lanes::<S>::COUNT;
        }
    }

    /// Lights a run that has been painted, and lays on it what it mirrors.
    #[inline(always)]
    fn light<S: Simd>(
        &self,
        lanes: Lanes<S>,
        pools: &Pools<'_>,
        tile: &Tile<'_>,
        (y, depth): (i32, f64),
        columns: Range<usize>,
        row: &mut [Rgba],
    ) {
        let (camera, is_ground) = (self.camera, self.surface == Surface::Ground);
        let (lattice, spacing) =
            (pools.lattice_of(tile.cell), (POOLED_RUN * camera.scale) as usize);
        let mirrored = (is_ground && tile.is_mirror).then(|| (self.reflection)().row(y, depth));
        let (mut knots, count) = ([0; MOST_KNOTS], columns.len().div_ceil(spacing) + 1);
        for first in (0..count).step_by(Lanes::<S>::COUNT) {
            let start = (columns.start + first * spacing) as i32;
            let lights = lattice.at_each(
                lanes,
                is_ground,
                #[inline(always)]
                |lane| {
                    let x = (start + lane * spacing as i32).min(columns.end as i32);
                    camera.point(camera.direction(x), depth)
                },
            );
            lanes.store(lights, &mut knots, first);
        }
        let mut next = lanes.load(row, columns.start);
        for (index, pair) in knots[..count].windows(2).enumerate() {
            let start = columns.start + index * spacing;
            let end = columns.end.min(start + spacing);
            let lights = [lanes.splat(pair[0]), lanes.splat(pair[1])];
            let step = 65_535 / (end - start) as u32;
            let (mut parts, mut at) = (lanes.ramp() * step, start);
            while at < end {
                // Read ahead, since a load that overlaps the last store has to wait for it.
                let after = end.min(at + Lanes::<S>::COUNT);
                let plain = std::mem::replace(&mut next, lanes.load(row, after));
                let mut pixels = lanes.lit_between(plain, lights, parts >> 8);
                if let Some(mirrored) = &mirrored {
                    pixels = mirrored.over(lanes, pixels, at);
                }
                if at + Lanes::<S>::COUNT > end {
                    pixels = lanes.ramp().simd_lt((end - at) as u32).select(pixels, plain);
                }
                lanes.store(pixels, row, at);
                (parts, at) = (parts + step * Lanes::<S>::COUNT as u32, after);
            }
        }
    }
}
