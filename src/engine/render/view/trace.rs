//! Follows each column's line of sight from cell to cell, until a wall or the dark ends it.

use super::band::overlap;
use super::nearby::{Body, Nearby, Tile};
use super::pools::Pools;

use super::slice::{Linear, Paint, Slice, Strip, Wash};
use crate::engine::art::{Picture, Sprite};
use crate::engine::grid::{Cell, Facing, Ray};
use crate::engine::pixels::{Mip, Shade, nearest};
use crate::engine::render::camera::{self, Camera, NEAR, WATER_LEVEL};
use crate::engine::render::marks::{MarkSource, Surface};
use crate::engine::render::scene::Scene;
use std::ops::Range;

/// What ends a column.
pub struct End<'a> {
    pub wall: Upright<'a>,
    /// Objects further away than this are hidden.
    pub hides_beyond: f64,
}

impl<'a> From<Upright<'a>> for End<'a> {
    #[inline(always)]
    fn from(wall: Upright<'a>) -> Self {
        Self { wall, hides_beyond: wall.depth }
    }
}

/// The line of sight in terms of one face of a cell, in cells.
#[derive(Clone, Copy)]
pub struct FaceFrame {
    /// From the left end of the face, as one looks at it.
    pub across: Linear,
    /// Into the cell.
    pub inward: Linear,
}

/// Where the line of sight meets an upright picture.
#[derive(Clone, Copy)]
pub struct Upright<'a> {
    pub picture: &'a Picture,
    pub surface: Surface,
    pub cell: Cell,
    pub depth: f64,
    /// Across the picture, from 0 to 1.
    pub u: f64,
    /// How fast the line of sight crosses its plane: a glancing one needs a smaller mip level.
    pub crossing: f64,
    /// The heights of its bottom and top edges.
    pub heights: [f64; 2],
    /// From 0 to 1, for a surface that light reaches less.
    pub light: f64,
}

impl<'a> Upright<'a> {
    /// A picture from floor to ceiling, parallel to a face.
    #[inline(always)]
    pub fn wall(picture: &'a Picture, cell: Cell, frame: FaceFrame, depth: f64) -> Self {
        Self {
            picture,
            surface: Surface::Walls,
            cell,
            depth,
            u: frame.across.at(depth),
            crossing: frame.inward.rate,
            heights: [0.0, 1.0],
            light: 1.0,
        }
    }

    #[inline(always)]
    pub fn origin(&self) -> MarkSource {
        MarkSource { surface: self.surface, cell: self.cell }
    }
}

pub struct Tracer<'a> {
    pub scene: &'a Scene<'a>,
    pub camera: &'a Camera,
    pub nearby: &'a Nearby<'a>,
    pub pools: Option<&'a Pools<'a>>,
    pub direction: [f64; 2],
    /// The cell that the line of sight is in, whose light falls on what it meets.
    pub cell: Cell,
    pub slices: Vec<Slice<'a>>,
}

impl<'a> Tracer<'a> {
    #[inline(always)]
    pub fn follow(&mut self, near: f64) -> End<'a> {
        let origin = self.camera.point(self.direction, near);
        let mut ray = Ray::new(origin, self.direction);
        let (mut tile, mut entry) = (self.nearby.tile(Cell::containing(origin)), near);
        loop {
            let crossing = ray.advance();
            let (exit, face) = (near + crossing.distance, crossing.face);
            self.cell = tile.cell;
            if (tile.has_hole || tile.has_relief || !matches!(tile.body, Body::Open))
                && let Some(end) = self.pass_through(tile, entry..exit.min(self.camera.far))
            {
                return end;
            }
            if exit >= self.camera.far {
                // Any wall is black there.
                let frame = self.frame(crossing.cell, face);
                return Upright::wall(
                    self.nearby.set.wall.first(),
                    crossing.cell,
                    frame,
                    self.camera.far,
                )
                .into();
            }
            let next = self.nearby.tile(crossing.cell);
            if tile.is_mirror && !next.is_mirror {
                self.bank(next.cell, face, entry..exit);
            }
            match (next.body, tile.body) {
                // A party that stands on stairs sees them go on behind it.
                (Body::Wall, Body::Stairs(direction, facing)) if face == facing => {
                    return self.stairway(next.cell, face, exit, direction);
                }
                (Body::Wall, _) => return self.wall(next, face, exit),
                (Body::Stairs(direction, _), _) => {
                    return self.stairway(next.cell, face, exit, direction);
                }
                (Body::Sinking(sunk), _) => self.sinking_face(next, face, exit, sunk),
                _ => {}
            }
            (tile, entry) = (next, exit);
        }
    }

    /// The wet stone between the floor and the water, on the far side of some depths.
    fn bank(&mut self, cell: Cell, face: Facing, depths: Range<f64>) {
        let stone =
            Upright::wall(self.nearby.set.trim.first(), cell, self.frame(cell, face), depths.end);
        let heights = [WATER_LEVEL, WATER_LEVEL + 1.0];
        let water = self.camera.row(0.0, depths.end)..self.camera.row(0.0, depths.start);
        self.add_upright(
            &Upright { surface: Surface::Ground, heights, light: 0.6, ..stone },
            &water,
        );
    }

    #[inline(always)]
    fn wall(&mut self, tile: &'a Tile<'a>, face: Facing, depth: f64) -> End<'a> {
        let frame = self.frame(tile.cell, face);
        let wall = Upright::wall(tile.faces[face as usize], tile.cell, frame, depth);
        let mut end = End::from(wall);
        if let Some(furnishing) = self.nearby.furnishing(tile, face) {
            if let Some(sprite) = &furnishing.sprite {
                self.decal(&wall, sprite);
            }
            if furnishing.is_alcove {
                end.hides_beyond = self.alcove(&wall, frame);
            }
        }
        end
    }

    #[inline(always)]
    pub fn frame(&self, cell: Cell, face: Facing) -> FaceFrame {
        let (eye, [dx, dy]) = (self.camera.eye, self.direction);
        let east = Linear { start: eye[0] - f64::from(cell.x), rate: dx };
        let south = Linear { start: eye[1] - f64::from(cell.y), rate: dy };
        let back = |way: Linear| Linear { start: 1.0 - way.start, rate: -way.rate };
        let (across, inward) = match face {
            Facing::North => (back(east), south),
            Facing::East => (back(south), back(east)),
            Facing::South => (east, back(south)),
            Facing::West => (south, east),
        };
        FaceFrame { across, inward }
    }

    /// The rows between a bottom and a top height at one depth.
    #[inline(always)]
    pub fn rows(&self, heights: &[f64; 2], depth: f64) -> Range<i32> {
        self.camera.row(heights[1], depth)..self.camera.row(heights[0], depth)
    }

    /// `light` is from 0 to 1. Pools dim with distance themselves, which saves a copy of each texture at each depth.
    #[inline(always)]
    pub fn shade(&self, depth: f64, light: f64) -> Shade {
        match self.pools {
            Some(_) => Shade::new(light, false),
            None => self.scene.shade(camera::brightness(depth) * light, || {
                self.camera.point(self.direction, depth)
            }),
        }
    }

    #[inline(always)]
    pub fn wash(&self, depth: f64) -> Option<Wash> {
        let column = self.pools?.column(self.cell, self.camera.point(self.direction, depth));
        Some(Wash::new(column, self.camera, depth))
    }

    /// The column of a sprite's glow that lies over one of its picture.
    pub fn glow(&self, over: &Upright<'a>, sprite: &'a Sprite) -> Option<Upright<'a>> {
        Some(Upright { picture: self.pools.and(sprite.glow.as_deref())?, ..*over })
    }

    /// Like [`Tracer::add`], with a glow.
    pub fn add_glowing(
        &mut self,
        like: &Upright<'a>,
        rows: Range<i32>,
        paint: Paint<'a>,
        glow: Option<Upright<'a>>,
    ) {
        if !rows.is_empty() {
            let (depth, origin) = (like.depth, like.origin());
            let glow =
                glow.map(|glow| self.strip(&glow, Shade::new(camera::glare(depth), false)).0);
            self.slices.push(Slice { depth, rows, origin, paint, wash: self.wash(depth), glow });
        }
    }

    /// The size of a picture that suits it, and where its bottom and top are on the screen.
    #[inline(always)]
    pub fn mip(&self, upright: &Upright<'a>) -> (&'a Mip, [f64; 2]) {
        let edge = |i: usize| self.camera.y(upright.heights[i], upright.depth);
        let per_row = 1.0 / (edge(0) - edge(1));
        let per_column = 0.25 * upright.depth * self.camera.column_slope / upright.crossing.abs();
        (upright.picture.texture().mip(per_row * per_column), [edge(0), edge(1)])
    }

    /// A column of a picture, and the rows that it covers.
    #[inline(always)]
    pub fn strip(&self, upright: &Upright<'a>, shade: Shade) -> (Strip<'a>, Range<i32>) {
        let (mip, [bottom, top]) = self.mip(upright);
        let rows = self.camera.row_below(top)..self.camera.row_below(bottom);
        let per_row = 1.0 / (bottom - top);
        // A shade short, so that rounding never reaches the next column's first texel.
        let step = per_row * (f64::from(mip.height as i32) * 65536.0 - 4.0);
        let first = nearest((f64::from(rows.start) + 0.5 - top) * step).max(0) as u32;
        let step = nearest(step - 0.5) as u32;
        let start = first.wrapping_sub(step.wrapping_mul(rows.start as u32));
        (Strip { texels: mip.column(shade, upright.u), start, step }, rows)
    }

    #[inline(always)]
    pub fn lit_strip(&self, upright: &Upright<'a>) -> (Strip<'a>, Range<i32>) {
        self.strip(upright, self.shade(upright.depth, upright.light))
    }

    #[inline]
    pub fn add(&mut self, depth: f64, rows: Range<i32>, origin: MarkSource, paint: Paint<'a>) {
        if !rows.is_empty() {
            self.slices.push(Slice {
                depth,
                rows,
                origin,
                paint,
                wash: self.wash(depth),
                glow: None,
            });
        }
    }

    /// Adds the part of a picture that is within some rows.
    pub fn add_upright(&mut self, upright: &Upright<'a>, window: &Range<i32>) {
        if !window.is_empty() {
            let (strip, rows) = self.lit_strip(upright);
            self.add(
                upright.depth,
                overlap(&rows, window),
                upright.origin(),
                Paint::Upright(strip),
            );
        }
    }

    /// The rows in which a picture that covers a wall is not clear, if it is not at `u`.
    pub fn drawn_rows(&self, upright: &Upright<'a>) -> Option<Range<i32>> {
        let [left, top, right, bottom] = upright.picture.drawn_part();
        let rows = || self.rows(&[1.0 - bottom, 1.0 - top], upright.depth);
        (left..right).contains(&upright.u).then(rows)
    }

    /// Lays a picture flat over a wall, but for the parts that its relief raises.
    pub fn decal(&mut self, wall: &Upright<'a>, sprite: &'a Sprite) {
        let decal = Upright { picture: &sprite.picture, surface: Surface::Ornaments, ..*wall };
        let glow = self.glow(&decal, sprite);
        let drawn = [Some(decal), glow].into_iter().filter_map(|it| self.drawn_rows(&it?));
        let Some(drawn) = drawn.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)) else {
            return;
        };
        let (strip, _) = self.lit_strip(&decal);
        let paint = sprite.relief.as_deref().map_or(Paint::Upright(strip), |picture| {
            Paint::Unraised(strip, self.strip(&Upright { picture, ..decal }, Shade::FULL).0)
        });
        self.add_glowing(&decal, drawn, paint, glow);
    }

    /// Adds a level surface, within some rows, with the picture of `like` lying along a face.
    pub fn add_flat(&mut self, like: &Upright<'a>, height: f64, uv: [Linear; 2], rows: Range<i32>) {
        if !rows.is_empty() {
            let (depth, covered) = self.camera.depth_at(height, rows.start.midpoint(rows.end - 1));
            let footprint = 0.25 * covered * depth * self.camera.column_slope;
            let (mip, [u, v]) = (like.picture.texture().mip(footprint), uv);
            let shade = self.shade(depth.clamp(NEAR, self.camera.far), like.light);
            self.add(like.depth, rows, like.origin(), Paint::Flat { mip, shade, height, u, v });
        }
    }
}
