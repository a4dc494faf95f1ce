//! What each column of the viewport meets, laid out for painting.

use super::nearby::Nearby;
use super::pools::Pools;
use super::slice::{Paint, Slice, Strip, Wash};
use super::trace::{Tracer, Upright};
use crate::engine::grid::Cell;
use crate::engine::pixels::lanes::MOST_LANES;
use crate::engine::render::camera::Camera;
use crate::engine::render::scene::Scene;

/// A depth as a whole number that compares the same way. Nothing is nearer than 0.
#[inline(always)]
pub fn rank(depth: f64) -> u32 {
    (depth as f32).to_bits()
}

/// But for `slices`, each list has an entry for each column.
pub struct Columns<'a> {
    /// The wall that ends it, its texels, and its rows from the ceiling to the ground.
    pub walls: Vec<Upright<'a>>,
    pub strips: Vec<Strip<'a>>,
    pub tops: Vec<u32>,
    pub bottoms: Vec<u32>,
    /// The light on that wall, if the level has an ambient colour.
    pub washes: Vec<Wash>,
    /// The [`rank`] of the depth beyond which it hides objects. Padded.
    pub depths: Vec<u32>,
    /// Column by column, each nearest first.
    slices: Vec<Slice<'a>>,
    slice_ends: Vec<usize>,
}

impl<'a> Columns<'a> {
    pub fn trace(
        scene: &'a Scene<'a>,
        camera: &'a Camera,
        nearby: &'a Nearby<'a>,
        pools: Option<&'a Pools<'a>>,
    ) -> Self {
        let width = camera.width as usize;
        let slices = Vec::with_capacity(4 * width);
        let mut tracer = Tracer {
            scene,
            camera,
            nearby,
            pools,
            direction: [0.0; 2],
            cell: Cell::default(),
            slices,
        };
        let (mut depths, mut slice_ends) = (vec![0; width + MOST_LANES], vec![0; width]);
        let mut walls = Vec::with_capacity(width);
        let mut washes = Vec::with_capacity(pools.map_or(0, |_| width));
        for x in 0..width {
            tracer.direction = camera.direction(x as i32);
            let end = tracer.follow(camera.near(x as i32));
            (depths[x], slice_ends[x]) = (rank(end.hides_beyond), tracer.slices.len());
            walls.push(end.wall);
            washes.extend(tracer.wash(end.wall.depth));
        }
        // In a short loop of its own, the processor overlaps the divisions of several columns.
        let (mut tops, mut bottoms) = (vec![0; width], vec![0; width]);
        let strips = walls.iter().enumerate().map(|(x, wall)| {
            tracer.direction = camera.direction(x as i32);
            let (strip, rows) = tracer.lit_strip(wall);
            (tops[x], bottoms[x]) = (rows.start as u32, rows.end as u32);
            strip
        });
        let strips = strips.collect();
        Self { strips, washes, walls, tops, bottoms, depths, slices: tracer.slices, slice_ends }
    }

    /// A column's wall, as one more slice.
    pub fn wall_slice(&self, x: usize) -> Slice<'a> {
        Slice {
            depth: self.walls[x].depth,
            rows: self.tops[x] as i32..self.bottoms[x] as i32,
            origin: self.walls[x].origin(),
            paint: Paint::Upright(self.strips[x]),
            wash: self.washes.get(x).copied(),
            glow: None,
        }
    }

    /// Each column's slices, nearest first.
    pub fn slices(&self) -> impl Iterator<Item = &[Slice<'a>]> {
        let mut start = 0;
        self.slice_ends
            .iter()
            .map(move |&end| &self.slices[std::mem::replace(&mut start, end)..end])
    }
}
