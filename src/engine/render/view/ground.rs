//! Floormaps the ground and the ceiling: each scanline is one stretched span through the map.

use super::band::Band;
use super::columns::Columns;
use super::nearby::{Nearby, Tile};
use super::pools::{HEIGHTS, Pools};
use super::reflection::Reflection;
use crate::engine::art::Picture;
use crate::engine::pixels::lanes::Lanes;
use crate::engine::pixels::{Rgba, Shade, TexelOrder, colour, nearest};
use crate::engine::render::camera::{self, Camera};
use crate::engine::render::marks::{MarkSource, Marker, Surface};
use crate::engine::render::scene::Scene;
use fearless_simd::prelude::*;
use std::ops::Range;

/// Positions are in fixed point with this many bits for the part of a cell.
const BITS: u32 = 24;
const CELL: i32 = 1 << BITS;
/// In torchlight a span is shaded anew after this many pixels of the 320×200 screen.
const LIT_RUN: i32 = 4;
/// Pools of light are looked up this many of those pixels apart, and blended between.
const POOLED_RUN: i32 = 8;

pub struct Plane<'a> {
    pub scene: &'a Scene<'a>,
    pub camera: &'a Camera,
    pub nearby: &'a Nearby<'a>,
    pub pools: Option<&'a Pools<'a>>,
    pub reflection: Option<&'a Reflection>,
    /// The ground or the ceiling.
    pub surface: Surface,
}

/// Part of a span that lies in one cell. Positions are x and y, from the corner of what is nearby.
#[derive(Clone, Copy)]
struct GroundRun {
    position: [i32; 2],
    step: [i32; 2],
    footprint: f64,
    shade: Shade,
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
        let mut run = GroundRun {
            position: [
                fixed(start[0] - f64::from(corner.x)),
                fixed(start[1] - f64::from(corner.y)),
            ],
            step: camera.right.map(|along| fixed(along * pixel)),
            footprint: 0.5 * pixel * covered,
            shade: if self.pools.is_some() { Shade::FULL } else { Shade::new(brightness, false) },
        };
        let (row, marker) = band.row(y);
        let mut x = span.start;
        while x < span.end {
            let mut length = run.length_in_cell(span.end - x);
            if self.scene.lighting.is_some() && self.pools.is_none() {
                // Rows take turns, so that the steps of the light do not line up.
                let most = LIT_RUN * camera.scale;
                length = length.min(most - (x + y % 2 * most / 2) % most);
                let middle = || camera.point(camera.direction(x + length / 2), depth);
                run.shade = self.scene.shade(brightness, middle);
            }
            let tile = self.nearby.tile_at(run.position.map(|it| it >> BITS));
            let (base, overlays) = if is_ground {
                (tile.ground, self.nearby.overlays(tile))
            } else {
                (tile.ceiling, &[][..])
            };
            let columns = x as usize..(x + length) as usize;
            for layer in 0..=overlays.len() {
                let picture = if layer == 0 { base } else { &overlays[layer - 1].picture };
                let id = marker.begin(MarkSource { surface: self.surface, cell: tile.cell }, None);
                self.lay(
                    Sampler::new(lanes, picture, &run),
                    layer == 0,
                    columns.clone(),
                    row,
                    |at, texels| {
                        if M::IS_ON {
                            let drawn = (at..columns.end)
                                .zip(texels.as_slice())
                                .filter(|(_, it)| layer == 0 || colour::alpha(**it) > 0);
                            drawn.for_each(|(x, _)| marker.mark(id, x, y));
                        }
                    },
                );
            }
            if let Some(pools) = self.pools {
                self.light(lanes, pools, tile, (y, depth), columns.clone(), row);
                for glow in overlays.iter().filter_map(|sprite| sprite.glow.as_deref()) {
                    let run = GroundRun { shade: Shade::new(camera::glare(depth), false), ..run };
                    self.lay(
                        Sampler::new(lanes, glow, &run),
                        false,
                        columns.clone(),
                        row,
                        |_, _| {},
                    );
                }
            }
            run.position = [0, 1].map(|i| run.position[i] + run.step[i] * length);
            x += length;
        }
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
        let (lanes, width, mut at) = (sampler.lanes, self.camera.width as usize, columns.start);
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
        let height = if is_ground { 0 } else { HEIGHTS - 1 };
        let light_at =
            |x: usize| pools.at(tile.cell, camera.point(camera.direction(x as i32), depth), height);
        let reflection = self.reflection.filter(|_| is_ground && tile.is_mirror);
        let (mut start, mut from) = (columns.start, light_at(columns.start));
        while start < columns.end {
            let end = columns.end.min(start + (POOLED_RUN * camera.scale) as usize);
            let (to, step) = (light_at(end), 65_535 / (end - start) as u32);
            for at in (start..end).step_by(Lanes::<S>::COUNT) {
                let (offsets, plain) = (lanes.ramp() + (at - start) as u32, lanes.load(row, at));
                let light = lanes.mixed(lanes.splat(from), lanes.splat(to), (offsets * step) >> 8);
                let mut pixels = lanes.lit(plain, light);
                if let Some(reflection) = reflection {
                    pixels = reflection.over(lanes, pixels, at, y, depth);
                }
                lanes.store(offsets.simd_lt((end - start) as u32).select(pixels, plain), row, at);
            }
            (start, from) = (end, to);
        }
    }
}

impl GroundRun {
    /// How many pixels are left before the next cell, or `most`.
    #[inline(always)]
    fn length_in_cell(&self, mut most: i32) -> i32 {
        for (position, step) in self.position.into_iter().zip(self.step) {
            if (position + step * (most - 1)) >> BITS != position >> BITS {
                let inside = position & (CELL - 1);
                most = (if step < 0 { inside } else { CELL - 1 - inside }) / step.abs() + 1;
            }
        }
        most
    }
}

/// Reads a run's texels, from a texture in the order that suits its direction.
struct Sampler<'a, S: Simd> {
    lanes: Lanes<S>,
    texels: &'a [Rgba],
    side_bits: u32,
    is_slanting: bool,
    /// Along a line and across the lines, in 65536ths of a texel: at the next pixel, and per pixel.
    position: [i32; 2],
    step: [i32; 2],
}

impl<'a, S: Simd> Sampler<'a, S> {
    #[inline(always)]
    fn new(lanes: Lanes<S>, picture: &'a Picture, run: &GroundRun) -> Self {
        let order = match run.step {
            [0, _] => TexelOrder::Columns,
            [_, 0] => TexelOrder::Rows,
            _ => TexelOrder::Blocks,
        };
        let mip = picture.square(order).mip(run.footprint);
        let side_bits = mip.width.trailing_zeros();
        let ordered = |[x, y]: [i32; 2]| if order == TexelOrder::Columns { [y, x] } else { [x, y] };
        // Steps round toward zero, so that a run never leaves its texture.
        let scaled = |value: i32| (value.abs() >> (BITS - 16 - side_bits)) * value.signum();
        Self {
            lanes,
            texels: mip.shaded(run.shade),
            side_bits,
            is_slanting: order == TexelOrder::Blocks,
            position: ordered(run.position).map(|it| scaled(it & (CELL - 1))),
            step: ordered(run.step).map(scaled),
        }
    }

    /// The texels past the end of the run are of no account.
    #[inline(always)]
    fn next(&mut self) -> S::u32s {
        let (lanes, count) = (self.lanes, Lanes::<S>::COUNT as i32);
        let ([along, across], [step, drift]) = (self.position, self.step);
        self.position = [along + step * count, across + drift * count];
        let offsets = (lanes.ramp() * step as u32 + along as u32) >> 16;
        let from = along.min(along + step * (count - 1)).max(0) >> 16;
        if !self.is_slanting {
            // A texel is always wider than half a pixel here, or a smaller mip level would be in use.
            let line = (across >> 16) << self.side_bits;
            return lanes.pick(self.texels, (line + from) as usize, offsets - from as u32);
        }
        let rows = (lanes.ramp() * drift as u32 + across as u32) >> 16;
        if step.abs() * (count - 1) >= (count / 2 - 1) << 16 || drift.abs() * (count - 1) >= 4 << 16
        {
            let indices = ((rows & !3) << self.side_bits) + (offsets << 2) + (rows & 3);
            return lanes.gather(self.texels, indices);
        }
        // Much enlarged, a register's texels lie in a short stretch of two rows of blocks.
        let inside = ((offsets - from as u32) << 2) + (rows & 3);
        let last_row = (1 << self.side_bits) - 1;
        let [first, last] =
            [across, across + drift * (count - 1)].map(|it| (it >> 16).clamp(0, last_row) & !3);
        let start = |blocks: i32| ((blocks << self.side_bits) + 4 * from) as usize;
        (rows & !3).simd_eq(first as u32).select(
            lanes.pick(self.texels, start(first), inside),
            lanes.pick(self.texels, start(last), inside),
        )
    }
}
