//! What stands between a lamp and a cell.

use crate::engine::grid::{Axis, Cell, Facing, Ray};
use crate::engine::render::scene::Scene;
use crate::engine::world::{Feature, Lighting};
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

const RADIUS: i32 = Lighting::RANGE + 1;
const SIDE: usize = 2 * RADIUS as usize + 1;
/// Where a cell is tried, along each side. Light is blended between, which softens its shadows.
const TRIED: [f64; 3] = [0.01, 0.5, 0.99];

/// How much of a wall lamp's light comes back from its room into the shadow of its own wall.
const BOUNCE: f32 = 0.5;

/// What a cell is to light, as [`Shadows`] keeps it.
const UNKNOWN: u8 = 0;
const CLEAR: u8 = 1;
const ROCK: u8 = 2;
const MOVABLE: u8 = 3;

pub struct Shadows<'a> {
    scene: &'a Scene<'a>,
    corner: Cell,
    cells: [AtomicU8; SIDE * SIDE],
}

/// How much of a lamp's light gets to each part of a cell, from 0 to 1.
pub struct Exposure([[f32; TRIED.len()]; TRIED.len()]);

/// Which of the eight cells round one are walls, by row from the north-west.
pub struct WallsRound([[bool; 3]; 3]);

impl<'a> Shadows<'a> {
    pub fn new(scene: &'a Scene<'a>) -> Self {
        let corner = Cell::containing(scene.viewpoint.position).moved(-RADIUS, -RADIUS);
        Self { scene, corner, cells: [const { AtomicU8::new(UNKNOWN) }; SIDE * SIDE] }
    }

    /// None if no light gets there.
    pub fn exposure(&self, lamp: [f64; 2], cell: Cell) -> Option<Exposure> {
        // A door's leaf is in the middle of its cell, and is lit on the side that the eye sees.
        let eye = self.scene.viewpoint.position;
        let tried = |inside: f64, start: i32, eye: f64| {
            let at = f64::from(start) + inside;
            at + 0.005f64.copysign(eye - at)
        };
        let middle = Cell::containing(lamp).middle();
        let opposite = [0, 1].map(|i| 2.0 * middle[i] - lamp[i]);
        let reaching = |point| match self.passing(lamp, point) {
            direct if direct >= BOUNCE || opposite == lamp => direct,
            direct => direct.max(BOUNCE * self.passing(opposite, point)),
        };
        let parts = TRIED
            .map(|y| TRIED.map(|x| reaching([tried(x, cell.x, eye[0]), tried(y, cell.y, eye[1])])));
        parts.as_flattened().iter().any(|&part| part > 0.0).then_some(Exposure(parts))
    }

    pub fn walls_round(&self, cell: Cell) -> WallsRound {
        let is_wall = |cell| match self.kind(cell) {
            MOVABLE => self.scene.level().looks_like_wall(cell),
            kind => kind == ROCK,
        };
        WallsRound([-1, 0, 1].map(|dy| [-1, 0, 1].map(|dx| is_wall(cell.moved(dx, dy)))))
    }

    /// The part of a lamp's light that gets to a point.
    fn passing(&self, lamp: [f64; 2], point: [f64; 2]) -> f32 {
        let mut ray = Ray::new(point, [lamp[0] - point[0], lamp[1] - point[1]]);
        let (mut cell, mut part) = (Cell::containing(point), 1.0);
        loop {
            match self.kind(cell) {
                CLEAR => {}
                ROCK => return 0.0,
                _ => part *= self.through_movable(cell, [lamp, point]),
            }
            let crossing = ray.advance();
            if crossing.distance >= 1.0 || crossing.distance.is_nan() {
                return part;
            }
            cell = crossing.cell;
        }
    }

    /// Light spills through a door or a false wall as it opens.
    fn through_movable(&self, cell: Cell, ends: [[f64; 2]; 2]) -> f32 {
        let level = self.scene.level();
        (match level.feature(cell) {
            Some(Feature::FalseWall(wall)) => self.scene.openness(cell, wall.open),
            Some(Feature::Door(door)) => {
                let along = usize::from(level.door_axis(cell, door) == Axis::NorthSouth);
                let [from, to] = ends.map(|end| end[along] < cell.middle()[along]);
                if from == to { 1.0 } else { self.scene.openness(cell, door.open) }
            }
            _ => 1.0,
        }) as f32
    }

    #[inline]
    fn kind(&self, cell: Cell) -> u8 {
        let (x, y) = ((cell.x - self.corner.x) as usize, (cell.y - self.corner.y) as usize);
        let Some(known) = self.cells.get(y.min(SIDE) * SIDE + x.min(SIDE)).filter(|_| x < SIDE)
        else {
            return ROCK;
        };
        if known.load(Relaxed) == UNKNOWN {
            let level = self.scene.level();
            let kind = match level.feature(cell) {
                Some(Feature::Door(door)) if !door.style.is_see_through => MOVABLE,
                Some(Feature::FalseWall(_)) => MOVABLE,
                _ if level.is_rock(cell) => ROCK,
                _ => CLEAR,
            };
            known.store(kind, Relaxed);
        }
        known.load(Relaxed)
    }
}

impl Exposure {
    /// At a point inside the cell, from 0 to 1 each way.
    #[inline]
    pub fn at(&self, [x, y]: [f32; 2]) -> f32 {
        let blend = |[first, middle, last]: [f32; 3], at: f32| {
            middle + (if at < 0.5 { first } else { last } - middle) * (2.0 * at - 1.0).abs()
        };
        blend([blend(self.0[0], x), blend(self.0[1], x), blend(self.0[2], x)], y)
    }
}

impl WallsRound {
    /// From a point inside the cell to the wall in each direction, or to the corner of one that
    /// juts out ahead on the left. 1 where there is neither.
    #[inline]
    pub fn distances(&self, [x, y]: [f32; 2]) -> [f32; 4] {
        let to_edge = [y, 1.0 - x, 1.0 - y, x];
        let is_wall = |(dx, dy): (i32, i32)| self.0[(dy + 1) as usize][(dx + 1) as usize];
        Facing::ALL.map(|way| {
            let left = way.turned(-1);
            let (ahead, beside) = (way.offset(), left.offset());
            let (along, across) = (to_edge[way as usize], to_edge[left as usize]);
            match () {
                () if is_wall(ahead) => along,
                () if !is_wall(beside) && is_wall((ahead.0 + beside.0, ahead.1 + beside.1)) => {
                    (along * along + across * across).sqrt()
                }
                () => 1.0,
            }
        })
    }
}
